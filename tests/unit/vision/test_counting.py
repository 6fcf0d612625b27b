"""Counting from wherever the camera stands, by side, and not for the wrong exercise."""

import pytest

from rapport.content import Content
from rapport_vision.placement import load_cues
from rapport_vision.watch import Watch
from tests.unit.vision.captured import SHOWS, Place, recordings, tally
from tests.unit.vision.mannequin import COUNTED, HELD, SIT, STAND, acted, feet, repeated

CORNERS = (Place(0.4, -45, aimed=True), Place(1.5, 45), Place(1.2, 0))
ONE_LIMB = [key for key, (_, change) in COUNTED.items() if "left_" in "".join(change)]


def check(watch, metres, key, side=None, place=CORNERS[2]):
    """What is made of the last frame."""
    watch.expect(None)
    watch.expect(key, side)
    return [watch.see(*frame) for frame in place.film(metres, rate=10)][-1].check


@pytest.fixture
def watch(exercises):
    """As in a visit, where only the exercise that is asked for is counted."""
    return Watch(exercises, load_cues(Content()))


@pytest.mark.parametrize("place", CORNERS[:2], ids=["low", "high"])
def test_captured_movements_are_counted_as_what_they_are(exercises, place):
    rows = [row for row in recordings(7) if row["form"] == "correct"]
    due = found = wrong = 0
    for row in rows:
        counted, strays = tally(row, place, exercises)
        wrong += strays.total()
        if row["movement"] in SHOWS:
            assert counted <= int(row["reps"]), row["file"]
            due, found = due + int(row["reps"]), found + counted
    assert found >= 0.97 * due
    assert wrong <= 0.02 * sum(int(row["reps"]) for row in rows)


@pytest.mark.parametrize("key", COUNTED)
def test_repetitions_are_counted_from_any_place_and_token_efforts_are_not(watch, key):
    rest, change = COUNTED[key]
    metres = repeated(rest, change, times=2)
    assert [check(watch, metres, key, place=place).reps for place in CORNERS] == [2, 2, 2]
    before = {name: rest[name.removeprefix("left_").removeprefix("right_")] for name in change}
    token = {name: at + (change[name] - at) / 5 for name, at in before.items()}
    barely = check(watch, repeated(rest, token, times=1), key)
    assert barely.reps == 0
    assert barely.cue


@pytest.mark.parametrize("key", ONE_LIMB)
def test_only_the_side_that_is_asked_for_counts(watch, key):
    metres = repeated(*COUNTED[key], times=1)
    assert [check(watch, metres, key, side).reps for side in ("left", "right")] == [1, 0]


@pytest.mark.parametrize("key", HELD)
def test_a_stance_is_held_on_its_own_side_from_any_place(watch, key):
    pose, side = HELD[key]
    other = "left" if side == "right" else "right"
    for place in CORNERS:
        assert check(watch, acted(pose), key, side, place).matched
        assert check(watch, acted(pose), key, None, place).matched
        assert "other" in check(watch, acted(pose), key, other, place).cue
        assert not check(watch, acted(feet(0, 0.1)), key, None, place).matched


def test_the_count_starts_again_when_the_side_changes(watch):
    metres = repeated(*COUNTED["knee_extension"], times=1)
    assert check(watch, metres, "knee_extension", "left").reps == 1
    watch.expect("knee_extension", "left")
    assert watch.counters["knee_extension"].count == 1
    watch.expect("knee_extension", "right")
    assert watch.counters["knee_extension"].count == 0


def test_limbs_in_turn_count_one_each_and_both_together_count_once(watch):
    left, right = STAND | {"left_forearm": 150}, STAND | {"right_forearm": 150}
    in_turn = acted(STAND, (1, left), (1, right), (1, left), (1, right), (1, STAND), (1, STAND))
    assert check(watch, in_turn, "curl").reps == 4
    assert check(watch, repeated(STAND, {"forearm": 150}), "curl").reps == 3


def test_marching_with_a_good_swing_of_the_arms_is_not_curls(watch):
    left = STAND | {"left_thigh": 70, "right_arm": 30, "right_forearm": 150}
    right = STAND | {"right_thigh": 70, "left_arm": 30, "left_forearm": 150}
    steps = [(0.6, left), (0.6, STAND), (0.6, right), (0.6, STAND)] * 2
    metres = acted(STAND, (1, STAND), *steps, (1, STAND))
    assert [check(watch, metres, key).reps for key in ("marching", "curl")] == [4, 0]


def test_a_last_rise_counts_without_sitting_down_again(watch):
    metres = acted(SIT, (1, SIT), (1, STAND), (1, SIT), (1, STAND), (0.5, STAND))
    assert check(watch, metres, "sit_to_stand").reps == 2


@pytest.mark.parametrize("key", ["knee_extension", "seated_marching", "seated_side_step"])
def test_a_seated_exercise_is_not_counted_standing(watch, key):
    _, change = COUNTED[key]
    standing = check(watch, repeated(STAND, change, times=1), key)
    assert (standing.reps, standing.cue) == (0, "Sit down on a chair.")
