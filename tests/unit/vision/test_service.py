import asyncio

import numpy as np
import pytest

from rapport.events.dialogue import ExpectationSet, VisitEnded
from rapport.events.mood import EmotionSensed
from rapport.events.robot import FrameCaptured
from rapport.events.vision import CameraChanged, FallSeen, LandmarksCaptured, ObjectsSeen, PoseSeen
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_vision.frames import Unusable, decode, flipped, thumbnail
from tests.support import needs
from tests.support.events import watch
from tests.unit.vision.captured import Place
from tests.unit.vision.figure import figure, moving
from tests.unit.vision.mannequin import ONE_FOOT, acted
from tests.unit.vision.pictures import jpeg, photo
from tests.unit.vision.test_falls import LYING, UP

BLACK = jpeg(np.zeros((240, 320, 3), np.uint8))


@pytest.fixture
def settings(tmp_path):
    needs.model("pose")
    (tmp_path / "objects.yaml").write_text("robots: {gym: {fixed: {towel: [1, 0.5, 0.8]}}}")
    vision = {"detector": "none", "camera_timeout_s": 0.5, "max_visits": 2}
    return Settings.load(kg=tmp_path, vision=vision)


@pytest.fixture
async def seen(context):
    async with running(context, ["vision-perception"]):
        yield await watch(context.bus, PoseSeen, FallSeen, ObjectsSeen, CameraChanged)


async def tell(context, event):
    await context.bus.publish(event)
    await asyncio.sleep(0.01)  # frames come by another subscription, and could overtake it


async def expect(context, exercise=None, robot="r", visit="v"):
    await tell(context, ExpectationSet(robot=robot, visit=visit, expect="open", exercise=exercise))


def skeleton(body, robot="r", time=1):
    return LandmarksCaptured(robot=robot, time=time, landmarks=body.landmarks, aspect=body.aspect)


async def test_a_frame_gives_a_pose_with_its_time_and_visit(context, seen):
    await expect(context, "lean_left")
    mirror = jpeg(flipped(photo("side_bend_left_01")))
    frame = FrameCaptured(robot="r", time=12.5, jpeg=mirror, mirrored=True)
    await context.bus.publish(frame)
    pose = await seen.next(PoseSeen)
    assert (pose.time, pose.visit, pose.cause) == (12.5, "v", frame.id)
    assert (pose.present, pose.poses, pose.check.matched) == (True, ("lean_left",), True)
    assert pose.landmarks[0][0] < pose.landmarks[23][0], "they lie over the frame as it came"


async def test_an_empty_room_is_nobody(context, seen):
    await expect(context, "toe_touch")
    await context.bus.publish(FrameCaptured(robot="r", jpeg=jpeg(photo("standing_02")[:, :220])))
    pose = await seen.next(PoseSeen)
    assert (pose.present, pose.checkable, pose.check.matched) == (False, (), False)
    assert "can't see you" in pose.check.cue


async def test_no_pose_is_told_outside_a_visit_or_past_the_limit(context, seen):
    await expect(context, robot="asleep", visit=None)
    await expect(context, robot="ended")
    await tell(context, VisitEnded(robot="ended", visit="v", reason="goodbye"))
    for robot in ("first", "second", "third"):
        await expect(context, robot=robot)
    for robot in ("unknown", "asleep", "ended", "third", "first", "second"):
        await context.bus.publish(skeleton(figure(), robot))
    assert [(await seen.next(PoseSeen)).robot for _ in range(2)] == ["first", "second"]


async def test_each_robot_has_its_own_exercise(context, seen):
    await expect(context, "arms_overhead", robot="a")
    await expect(context, "toe_touch", robot="b")
    for robot in "ab":
        await context.bus.publish(skeleton(figure(arm=170), robot))
    assert [(await seen.next(PoseSeen)).check.matched for _ in "ab"] == [True, False]


async def test_a_one_sided_exercise_is_checked_for_the_side_that_is_expected(context, seen):
    ((_, body),) = Place(1.2, 0).film(acted(ONE_FOOT), world=False)
    for time, (side, matched) in enumerate([("right", True), ("left", False)]):
        how = {"expect": "open", "exercise": "one_leg_stand", "side": side}
        await tell(context, ExpectationSet(robot="r", visit="v", **how))
        await context.bus.publish(skeleton(body, time=time))
        assert (await seen.next(PoseSeen)).check.matched is matched


async def test_a_fall_is_published(context, seen):
    await expect(context)
    for time, body in moving((0, UP), (1, LYING), (3, LYING), rate=10):
        await context.bus.publish(skeleton(body, time=time))
    assert (await seen.next(FallSeen)).visit == "v"


async def test_under_load_frames_are_dropped_and_the_newest_is_seen(context, seen):
    await expect(context)
    picture = jpeg(photo("standing_11"))
    for time in range(200):
        await context.bus.publish(FrameCaptured(robot="r", time=time / 30, jpeg=picture))
        await asyncio.sleep(0)
    while (await seen.next(PoseSeen)).time < 199 / 30:
        pass
    times = [pose.time for pose in seen.all(PoseSeen)]
    assert times == sorted(times)
    assert len(times) < 100


async def test_a_camera_that_stops_is_reported_and_so_is_its_return(context, seen):
    await expect(context)
    picture = jpeg(photo("standing_11"))
    await context.bus.publish(FrameCaptured(robot="r", time=100, jpeg=picture))
    stopped = await seen.next(CameraChanged)
    assert (stopped.working, stopped.reason) == (False, "no frames are arriving")
    await context.bus.publish(FrameCaptured(robot="r", time=5, jpeg=picture))  # its clock restarted
    assert (await seen.next(CameraChanged)).working
    assert (await seen.next(PoseSeen)).present


async def test_a_covered_camera_is_reported_with_the_reason_and_gives_no_pose(context, seen):
    await expect(context)
    await context.bus.publish(FrameCaptured(robot="r", jpeg=BLACK))
    assert (await seen.next(CameraChanged)).reason == "the picture is black"
    assert not seen.all(PoseSeen)


async def test_fixed_objects_are_told_without_any_frame(context, seen):
    await expect(context, robot="gym")
    (towel,) = (await seen.next(ObjectsSeen)).objects
    assert (towel.label, towel.position) == ("towel", (1, 0.5, 0.8))


async def test_the_persons_face_is_read_once_a_second(tmp_path):
    (tmp_path / "pose").symlink_to(needs.model("pose"))
    settings = Settings.load(
        models=needs.data("models"),
        model_cache=tmp_path,
        vision={"detector": "none"},
        mood={"weights": {"face": 1}},
    )
    async with embedded(settings) as context, running(context, ["vision-perception"]):
        poses, moods = await watch(context.bus, PoseSeen), await watch(context.bus, EmotionSensed)
        await expect(context)
        picture, time = jpeg(photo("sitting_04")), 0
        while len(moods.seen) < 2 and time < 30:
            await context.bus.publish(FrameCaptured(robot="r", time=time, jpeg=picture))
            await poses.next()
            time += 0.25
    first, second = moods.seen[:2]
    assert (first.channel, first.visit) == ("face", "v")
    assert second.time - first.time >= 1


def claiming(side):
    at = BLACK.index(b"\xff\xc0") + 5
    return BLACK[:at] + side.to_bytes(2) * 2 + BLACK[at + 4 :]


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (b"", "damaged"),
        (b"not a picture", "damaged"),
        (BLACK[:900], "damaged"),
        (BLACK, "black"),
        (jpeg(np.full((240, 320, 3), 255, np.uint8)), "blank"),
        (jpeg(np.zeros((2, 2, 3), np.uint8)), "too small"),
        (claiming(6000), "20 megapixels"),
        (claiming(60000), "20 megapixels"),
        (BLACK + bytes(2**23), "8 MiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_frame_is_refused_with_a_reason(raw, reason):
    with pytest.raises(Unusable, match=reason):
        thumbnail(decode(raw)[0])
