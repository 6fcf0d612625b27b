"""Overload and floods in vision-perception."""

import asyncio
import io

import pytest
from PIL import Image

from rapport.events.dialogue import ExpectationSet
from rapport.events.robot import FrameCaptured
from rapport.events.vision import FallSeen, LandmarksCaptured, PoseSeen
from rapport.overload import Shed
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_vision.pacing import Pacing
from tests.support import needs
from tests.support.events import watch
from tests.unit.vision.figure import moving
from tests.unit.vision.footage import View, clips, filmed
from tests.unit.vision.pictures import jpeg, photo
from tests.unit.vision.test_falls import LYING, UP


@pytest.mark.looptime
@pytest.mark.parametrize(
    ("size", "sent", "state", "looked_at"),
    [
        ((640, 480), 30, "", 30),
        ((640, 480), 200, "", 30.7),
        ((4800, 3600), 30, "", 6.2),
        ((4800, 3600), 30, "shedding", 3),
        *(((1920, 1080), sent, "shedding", min(sent, 6)) for sent in (5, 7, 10, 30)),
        *(((640, 480), sent, "shedding exercise", 10) for sent in (10, 30)),
        *(((640, 480), sent, "asleep", 5) for sent in (5, 6, 30)),
        ((640, 480), 10, "shedding asleep", 3),
    ],
)
async def test_frames_a_second(size, sent, state, looked_at):
    Image.new("L", size).save(raw := io.BytesIO(), "JPEG")
    pacing, admitted = Pacing("r"), []
    state = {"shedding": False} | dict.fromkeys(state.split(), True)
    for count in range(15 * sent):
        frame = FrameCaptured(robot="r", time=count / sent, jpeg=raw.getvalue())
        admitted.append(pacing.admits(frame, **state))
        await asyncio.sleep(1 / sent)
    assert sum(admitted[-10 * sent :]) / 10 == pytest.approx(looked_at, abs=0.2)


async def live(vision, name, **expected):
    """A real clip as a robot's ten frames a second, to a service that sheds all that it can."""
    vision._overload.level = Shed.FRAME_RATE
    await vision._expect(ExpectationSet(robot="r", expect="open", **expected))
    for time, picture, _ in filmed(clips()[name]["path"], View()):
        await vision._on_frame(FrameCaptured(robot="r", time=time, jpeg=jpeg(picture)))


@pytest.fixture
async def vision(context):
    needs.model("pose")
    async with running(context, ["vision-perception"]) as (vision,):
        yield vision


@pytest.mark.parametrize(("name", "visit"), [("fall_crumple", "v"), ("fall_sideways", None)])
async def test_a_real_fall_is_seen_while_shedding(context, vision, name, visit):
    falls = await watch(context.bus, FallSeen)
    await live(vision, name, visit=visit)
    assert (await falls.next()).visit == visit


async def test_quick_repetitions_are_counted_while_shedding(context, vision):
    poses = await watch(context.bus, PoseSeen)
    await live(vision, "jumping_jack_front", visit="v", exercise="jumping_jack")
    assert poses.seen[-1].check.reps == 6


async def test_each_level_gives_up_one_more_thing_and_none_gives_up_falls():
    needs.model("pose")
    picture, asked = jpeg(photo("sitting_04")), set()

    class Faces:
        every_s = 1

        def read(self, _):
            asked.add("mood")

    async with (
        embedded(Settings.load(vision={"detector": "none"})) as context,
        running(context, ["vision-perception"]) as (vision,),
    ):
        vision._sense.faces = Faces()
        vision._sense.finder.find = lambda *_: asked.add("objects") or []
        seen, done = await watch(context.bus, PoseSeen, FallSeen), {}
        for level in Shed:
            vision._overload.level, robot = level, level.name
            asked.clear()
            await vision._expect(ExpectationSet(robot=robot, visit="v", expect="open"))
            for tenths in range(0, 6, 2):
                await vision._on_frame(FrameCaptured(robot=robot, time=tenths / 10, jpeg=picture))
                await vision._visits[robot].aside
            done[level] = set(asked)
        for time, body in moving((10, UP), (11, LYING), (13, LYING), rate=5):
            skeleton = {"landmarks": body.landmarks, "aspect": body.aspect}
            await context.bus.publish(LandmarksCaptured(robot=robot, time=time, **skeleton))
        assert (await seen.next(FallSeen)).robot == "FRAME_RATE"
    assert list(done.values()) == [{"objects", "mood"}, {"mood"}, set(), set()]
