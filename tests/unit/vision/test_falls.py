"""Falls, acted by skeletons. test_footage.py has the real ones."""

import pytest

from rapport.content import Content
from rapport_vision.body import Body
from rapport_vision.placement import load_cues
from rapport_vision.watch import Watch
from tests.unit.vision import acting
from tests.unit.vision.acting import EVERYDAY, FALLS, Camera, act, at
from tests.unit.vision.figure import figure, moving
from tests.unit.vision.footage import falls_in

UP = {"trunk": 0, "arm": 5, "forearm": 5, "thigh": 0, "shin": 0, "side_on": 1}
LYING = UP | {"trunk": 88, "arm": -85, "forearm": -85, "thigh": -88, "shin": -88}
PLANK = UP | {"trunk": 65, "arm": 0, "forearm": 0, "thigh": -65, "shin": -65}
CROUCHED = UP | {"trunk": 65, "thigh": 105, "shin": -35, "arm": 70, "forearm": 120}
ON_THE_FLOOR = UP | {"trunk": -15, "thigh": 90, "shin": 90, "arm": -30, "forearm": -30}

CAMERAS = [Camera(0.5, facing=60), Camera(0.9, facing=140), Camera(1.3, pitch=6, facing=300)]


def alarms(watch, frames):
    """When each fall was reported, and whether it was sure."""
    return [(time, fall.sure) for time, body in frames if (fall := watch.see(time, body).fall)]


@pytest.mark.parametrize("name", FALLS)
def test_each_way_of_falling_is_reported_once_from_any_height_of_camera(name):
    for camera in CAMERAS:
        assert len(falls_in(act(FALLS[name], camera, rate=5, stays_s=5))) == 1, camera


@pytest.mark.parametrize("name", EVERYDAY)
def test_sitting_going_to_bed_and_floor_exercise_are_not(name):
    for camera in CAMERAS:
        assert not falls_in(act(EVERYDAY[name], camera, rate=5)), camera


@pytest.mark.parametrize(
    ("name", "sure"),
    [
        ("backwards", True),
        ("rolling off a bed", True),
        ("sinking", False),
        ("on to the seat", False),
    ],
)
def test_only_a_plain_fall_is_sure(name, sure):
    assert [fall.sure for fall in falls_in(act(FALLS[name]))] == [sure]


@pytest.mark.parametrize("rate", [3, 10, 30])
@pytest.mark.parametrize("down", [LYING, ON_THE_FLOOR])
def test_a_fall_is_reported_once_and_soon(watch, rate, down):
    ((time, _),) = alarms(watch, moving((0, UP), (1, UP), (2, down), (6, down), rate=rate))
    assert 2 <= time <= 3.1


def test_however_slowly_someone_ends_up_lying_on_the_floor_they_are_asked():
    assert [f.sure for f in falls_in(act(FALLS["sinking to the side"], rate=3, pace=12))] == [False]


@pytest.mark.parametrize("pose", [acting.LEGS_IN, acting.ALL_FOURS], ids=["sitting", "all fours"])
def test_someone_who_stays_on_the_floor_is_asked_in_the_end(pose):
    script = [acting.STAND, (1.5, acting.CROUCH), (1.5, pose)]
    assert not falls_in(act(script, rate=3, stays_s=10))
    assert [fall.sure for fall in falls_in(act(script, rate=3, stays_s=40))] == [False]


def test_someone_who_was_asked_while_sitting_is_asked_again_when_they_sink_down():
    script = [*FALLS["on to the seat"], (5, at(acting.LEGS_OUT, -0.5)), (3, acting.SUPINE)]
    assert len(falls_in(act(script))) == 2


def test_toppling_over_on_a_bed_is_asked_about():
    script = [acting.bed(acting.LEGS_OUT), (0.45, acting.bed(acting.SUPINE))]
    assert [fall.sure for fall in falls_in(act(script))] == [False]


def test_a_second_fall_is_reported_after_getting_up(watch):
    keys = (0, UP), (1, LYING), (3, LYING), (5, UP), (7, UP), (8, LYING), (10, LYING)
    assert len(alarms(watch, moving(*keys, rate=10))) == 2


@pytest.mark.parametrize("lost_at", [1.7, 2])
def test_a_fall_counts_when_the_body_is_lost_on_the_way_down_or_on_the_floor(watch, lost_at):
    frames = moving((0, UP), (1, UP), (2, LYING), (9, LYING), rate=10)
    assert len(alarms(watch, ((t, body if t <= lost_at else None) for t, body in frames))) == 1


def test_losing_sight_of_someone_in_bed_is_no_fall():
    frames = act(EVERYDAY["going to bed"], stays_s=10)
    assert not falls_in((time, body if time < 6 else None) for time, body in frames)


def test_a_fall_that_the_frames_skipped_is_asked_about(watch):
    frames = [(t, body) for t, body in act(FALLS["forwards"], stays_s=8) if not 1.4 < t < 6]
    assert [sure for _, sure in alarms(watch, frames)] == [False]


def test_a_fall_so_near_that_it_looks_like_a_cut_is_still_one():
    assert falls_in((time, body, 2 <= time < 2.5) for time, body in act(FALLS["backwards"]))


def test_dropping_out_of_a_picture_that_shows_no_floor_is_asked_about():
    frames = act(FALLS["backwards"], Camera(1.3, distance=1, facing=0), stays_s=6)
    assert [fall.sure for fall in falls_in(frames)] == [False]


def test_a_clip_that_ends_just_after_the_fall_shows_it(watch):
    assert not alarms(watch, act(FALLS["rolling off a bed"], stays_s=0.2))
    assert watch.finish()


@pytest.mark.parametrize(
    "keys",
    [
        pytest.param([(2, PLANK), (3, PLANK), (3.5, LYING), (5, LYING), (6, PLANK)], id="push-up"),
        pytest.param([(1.6, CROUCHED), (5, CROUCHED)], id="crouching"),
        pytest.param([(1.6, UP | {"thigh": 90}), (5, UP | {"thigh": 90})], id="sitting down"),
        pytest.param([(1.6, UP | {"trunk": 130}), (5, UP | {"trunk": 130})], id="toe touch"),
    ],
)
def test_getting_low_on_purpose_is_no_fall_in_a_flat_skeleton_either(watch, keys):
    assert not alarms(watch, moving((0, UP), (1, UP), *keys, rate=10))


def test_leaving_the_picture_is_no_fall(watch):
    assert not alarms(watch, ((n / 10, figure() if n < 10 else None) for n in range(80)))


def test_a_skeleton_of_no_size_is_survived(watch):
    point = Body([(0.5, 0.5, 0, 1)] * 33, 4 / 3)
    assert not alarms(watch, ((n / 5, point) for n in range(20)))


def test_resting_on_the_floor_in_an_exercise_that_was_asked_for_is_no_fall(watch):
    watch.expect("pushup")
    down = [(2, acting.CROUCH), (2, acting.ALL_FOURS), (20, acting.ALL_FOURS)]
    rest = [(2, acting.PRONE), (4, acting.PRONE), (2, acting.ALL_FOURS)]
    assert not alarms(watch, act([acting.STAND, *down, *rest], rate=3))


@pytest.mark.parametrize("asked", ["pushup", None])
def test_collapsing_in_push_ups_is_asked_about(watch, asked):
    watch.expect(asked)
    script = [*EVERYDAY["push-ups"], (0.4, at(acting.PRONE, 0.5))]
    assert [sure for _, sure in alarms(watch, act(script, rate=5, stays_s=10))] == [False]


def test_a_lying_hold_is_no_fall_until_it_is_over(exercises):
    flat = exercises["pushup"].model_copy(update={"phases": (), "needs": ()})
    watch = Watch({"lie_flat": flat}, load_cues(Content()))
    frames = list(act(FALLS["sinking"], rate=3, stays_s=40))
    watch.expect("lie_flat")
    assert not alarms(watch, frames[:90])
    watch.expect(None)
    assert len(alarms(watch, frames[90:])) == 1
