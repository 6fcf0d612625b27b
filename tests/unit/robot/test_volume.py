"""The limiter, and the volume of a robot's own voice on virtual time."""

import asyncio
import contextlib

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport import RapportError
from rapport.adapter import Adapter
from rapport.clock import Clock
from rapport.events.dialogue import ExpectationSet
from rapport.events.robot import Capabilities, RobotAnnounced, RobotLost
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport.sound import to_pcm
from rapport_robot import links
from rapport_robot.service import RobotGateway
from rapport_robot.volume import CEILING, at_volume
from tests.support.events import watch

RATE = 8000


@given(st.lists(st.integers(-32768, 32767), min_size=1, max_size=300), st.floats(1.01, 2))
def test_no_sound_is_raised_past_the_ceiling(samples, gain):
    louder = np.frombuffer(at_volume(np.array(samples, "<i2").tobytes(), RATE, gain), "<i2")
    assert len(louder) == len(samples)
    assert np.abs(louder / 32768).max() <= CEILING + 1e-4


def test_a_limited_tone_keeps_its_shape():
    tone = (0.8 * np.sin(2 * np.pi * 110 * np.arange(RATE) / RATE)).astype(np.float32)
    louder = np.frombuffer(at_volume(to_pcm(tone), RATE, 2), "<i2") / 32768
    assert np.abs(louder - tone * CEILING / 0.8)[100:-100].max() < 0.01


class Talker(Adapter):
    """It has no volume, like the adapter in the manual."""

    level = 0.5

    async def start(self):
        self.heard = []
        await self.report(RobotAnnounced(robot="r", capabilities=Capabilities(own_voice=True)))

    async def stop(self):
        pass

    async def say(self, robot, text, pace):
        self.heard.append(self.level)

    async def hush(self, robot):
        pass


class Settable(Talker):
    async def set_volume(self, robot, volume):
        self.level = volume


class Readable(Settable):
    async def get_volume(self, robot):
        return self.level


class Refusing(Readable):
    async def set_volume(self, robot, volume):
        raise RapportError("not now")


class Hanging(Readable):
    async def set_volume(self, robot, volume):
        await asyncio.Event().wait()


class Rig:
    def __init__(self, bus, robot, seen):
        self.bus, self.robot, self.seen = bus, robot, seen

    async def say(self, volume):
        await self.bus.publish(SpeechRequested(robot="r", text="Hello.", volume=volume))
        assert not (await self.seen.next(SpeechFinished)).interrupted

    async def wait(self, seconds, visit):
        for _ in range(seconds):
            await self.bus.publish(ExpectationSet(robot="r", visit=visit, expect="open"))
            await asyncio.sleep(1)


@pytest.fixture
def rig_with(monkeypatch):
    @contextlib.asynccontextmanager
    async def start(kind, **table):
        monkeypatch.setattr(links, "adapter_for", lambda url: kind)
        settings = Settings.load(gateway={"voice": "robot", **table})
        async with embedded(settings, Clock(virtual=True)) as context:
            seen = await watch(context.bus, RobotAnnounced, SpeechFinished)
            async with running(context, [RobotGateway]) as [gateway]:
                await seen.next(RobotAnnounced)
                yield Rig(context.bus, gateway._links.adapters["robot"], seen)

    return start


@pytest.mark.looptime
@pytest.mark.parametrize(
    ("kind", "table", "can", "heard"),
    [
        (Talker, {"volume": 0.8}, False, [0.5, 0.5, 0.5]),
        (Settable, {}, False, [0.5, 0.5, 0.5]),
        (Settable, {"volume": 0.8}, True, [0.4, 0.88, 1]),
        (Readable, {}, True, [0.25, 0.7, 1]),
    ],
)
async def test_a_robot_is_announced_to_set_its_volume_only_if_it_does(
    rig_with, kind, table, can, heard
):
    async with rig_with(kind, **table) as rig:
        for volume in (0.5, 1.4, 2):
            await rig.say(volume)
    assert rig.seen.all(RobotAnnounced)[0].capabilities.sets_volume == can
    assert rig.robot.heard == pytest.approx(heard)


@pytest.mark.looptime
async def test_the_usual_volume_is_back_after_the_visit_and_is_then_the_staffs_to_change(rig_with):
    async with rig_with(Readable) as rig:
        await rig.wait(1, "visit")
        await rig.say(2)
        await rig.wait(5, "visit")
        assert rig.robot.level == 1
        await rig.wait(3, None)
        assert rig.robot.level == 0.5
        rig.robot.level = 0.2
        await rig.say(2)
    assert rig.robot.heard == [1, 0.4]


@pytest.mark.looptime
async def test_a_raised_volume_is_not_taken_for_the_usual_one_after_a_lost_link(rig_with):
    async with rig_with(Readable) as rig:
        await rig.say(1.4)
        await rig.robot.report(RobotLost(robot="r"))
        await rig.robot.start()
        await rig.say(1.4)
        await rig.say(1)
    assert rig.robot.heard == [0.7, 0.5]


@pytest.mark.looptime
async def test_a_warning_that_the_dialogue_is_away_is_as_loud_as_the_person_asked(rig_with):
    async with rig_with(Readable) as rig:
        await rig.wait(1, "visit")
        await rig.say(2)
        await rig.seen.next(SpeechFinished)
    assert len(rig.robot.heard) > 1
    assert set(rig.robot.heard) == {1}


@pytest.mark.looptime
@pytest.mark.parametrize("kind", [Refusing, Hanging])
async def test_a_line_is_said_although_its_volume_cannot_be_set(rig_with, kind):
    async with rig_with(kind) as rig:
        await rig.say(2)
    assert rig.robot.heard == [0.5]
