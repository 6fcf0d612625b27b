"""Outcome tests scored from clips: one through the pose model, the rest from skeletons."""

import numpy as np
import pytest

from rapport_vision.assessing import balance, chair
from rapport_vision.assessing.footage import Footage, Unscorable
from tests.support import needs
from tests.support.cli import json_lines, rapport
from tests.unit.vision.captured import Place, as_chair_test, recordings
from tests.unit.vision.mannequin import SIT, STAND, acted, balance_test, chair_stands, repeated
from tests.unit.vision.pictures import clip, write_clip

PLACE = Place(1.2, 40)


def filmed(metres, needs=chair.NEEDS, place=PLACE, lost=(0, 0), cut=None):
    frames = place.film(metres, rate=10, rng=np.random.default_rng(0))
    seen = ((t, None if lost[0] < t < lost[1] else body, t == cut) for t, body in frames)
    return Footage(seen, needs)


def test_real_footage_is_scored_and_what_cannot_be_gets_its_reason(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "pose").symlink_to(needs.model("pose"))
    # A man sits down on a bed in 1.4 s, and lands 0.2 s before the end. Backwards, he stands up.
    down = [still.picture for still in clip("normal_walk_sit") if 6.15 < still.time < 7.65]
    cycle = down[:0:-1] + down[:-1]
    good = write_clip(tmp_path / "five.mp4", [down[-1]] * 10 + cycle * 5 + [down[-1]] * 5)
    bad = {
        write_clip(tmp_path / "one.mp4", [down[-1]] * 5 + cycle): "shows 1 of the five",
        write_clip(tmp_path / "dark.mp4", [down[0] * 0] * 5): "nobody is seen",
        needs.data("vision/poses/sitting_02.jpg"): "it is a photo",
        tmp_path / "gone.mp4": "no such file",
    }
    env = {"RAPPORT_MODEL_CACHE": tmp_path / "cache"}

    done = rapport("assess", good, *bad, "--test", "five_times_sit_to_stand", "--json", env=env)

    (line,) = json_lines(done)
    assert (line["test"], line["unit"]) == ("five_times_sit_to_stand", "seconds")
    assert (line["variant"], line["arms_folded"]) == ("standard", False)
    assert line["score"] == pytest.approx(5 * 2.8 - 0.2, abs=0.5)
    assert done.returncode == 2
    for (path, reason), said in zip(bad.items(), done.stderr.splitlines(), strict=True):
        assert str(path) in said
        assert reason in said


def test_a_variant_of_another_test_is_refused():
    done = rapport("assess", "a.mp4", "--test", "balance_4_stage", "--variant", "hands")
    assert done.returncode == 2
    assert "balance_4_stage takes standard" in done.stderr


@pytest.mark.parametrize("place", [Place(0.4, -45, aimed=True), Place(1.5, 0)], ids=["low", "high"])
def test_captured_stands_are_counted_and_timed(place):
    (row,) = (row for row in recordings(7) if row["file"] == "sit_to_stand_s07.npy")
    metres, seconds, stands = as_chair_test(row["metres"])
    footage = filmed(metres[::2], place=place)
    assert chair.chair_stand(footage, None, None).score == stands
    assert chair.five_times(footage, None, 2.0).score == pytest.approx(seconds, abs=0.5)


@pytest.mark.parametrize(("before_s", "stands"), [(1.3, 7), (0.6, 8)])
def test_a_stand_counts_if_it_is_over_half_way_at_thirty_seconds(before_s, stands):
    """The eighth is half way 29.1 s after the first lean. The clip ends with the test."""
    score = chair.chair_stand(filmed(chair_stands(8, 4, before_s=before_s)[:301]), None, 0.0)
    assert (score.score, score.unit, score.variant) == (stands, "stands", "standard")


def test_hands_on_the_knees_make_it_the_variant_that_allows_them():
    score = chair.chair_stand(filmed(chair_stands(3, 6, after_s=14, arms={})), None, None)
    assert (score.score, score.variant, score.arms_folded) == (3, "hands", False)


def test_someone_who_never_gets_all_the_way_up_scores_nothing():
    half = SIT | {"trunk": 35, "thigh": 55, "shin": -15}
    metres = acted(SIT, (2, SIT), (2, half), (2, SIT), (27, SIT))
    assert chair.chair_stand(filmed(metres), None, None).score == 0


def test_five_times_ends_on_sitting_or_by_its_variant_on_standing():
    whole, short = filmed(chair_stands(5, 3)), filmed(chair_stands(5, 3)[:157])
    assert chair.five_times(whole, None, None).score == pytest.approx(14.55, abs=0.5)
    assert chair.five_times(short, "to_standing", None).score == pytest.approx(13.35, abs=0.5)
    with pytest.raises(Unscorable, match="fifth sitting is not seen"):
        chair.five_times(short, None, None)


@pytest.mark.parametrize(
    ("spoilt", "reason"),
    [({"lost": (8, 10)}, "from 8.0 to 10.0 s nobody is seen"), ({"cut": 9.0}, "picture jumps")],
)
def test_a_test_that_is_not_seen_throughout_is_not_scored(spoilt, reason):
    with pytest.raises(Unscorable, match=reason):
        chair.five_times(filmed(chair_stands(6, 3), **spoilt), None, None)


def test_a_short_clip_and_squats_are_no_chair_stand():
    with pytest.raises(Unscorable, match="into a test that takes 30 s"):
        chair.chair_stand(filmed(chair_stands(5, 3)), None, None)
    squats = repeated(STAND, {"trunk": 35, "thigh": 95, "shin": -35}, times=5)
    with pytest.raises(Unscorable, match="not seen sitting on a chair"):
        chair.five_times(filmed(squats), None, None)


@pytest.mark.parametrize(("held_s", "stages"), [((11, 11, 6), 2), ((11, 11, 11, 11), 4)])
def test_balance_is_timed_up_to_the_first_stage_that_is_lost(held_s, stages):
    score = balance.four_stages(filmed(balance_test(*held_s), balance.NEEDS), None, None)
    assert (score.score, score.unit) == (stages, "stages")
    assert score.stages_s == pytest.approx(np.minimum(held_s, 10), abs=0.5)


@pytest.mark.parametrize(
    ("metres", "lost", "reason"),
    [
        (balance_test(11), (0, 0), r"stage 2 \(instep to toe\) is not seen"),
        (balance_test(11, 11)[:220], (0, 0), "ends while stage 2"),
        (balance_test(11, 6), (4, 7), "nobody is seen"),
        (balance_test(1), (0, 0), "a pause in walking"),
    ],
    ids=["left out", "cut short", "hidden", "passing by"],
)
def test_a_balance_test_that_is_not_shown_whole_gets_the_reason(metres, lost, reason):
    with pytest.raises(Unscorable, match=reason):
        balance.four_stages(filmed(metres, balance.NEEDS, lost=lost), None, None)
