"""The player against a make-believe robot, on virtual time."""

import asyncio
import json

import pytest

from rapport.clock import Clock
from rapport.events.dialogue import CaptionShown, StatusChanged
from rapport.events.relay import RelayOpened, RelayTyped
from rapport.events.robot import TextTyped
from rapport.events.speech import SpeechRequested
from rapport.events.vision import LandmarksCaptured, PoseSeen
from rapport.runner import embedded
from rapport.settings import Settings
from rapport_sim.commands.chat import _Printer
from rapport_sim.figure import POSES
from rapport_sim.player import UNSEEN_S, play
from rapport_sim.props import prepare
from rapport_sim.scenario import Scenario
from rapport_sim.transcript import Transcript

pytestmark = pytest.mark.looptime

WAKE = {"pose": "standing", "type": "hello"}


class Robot:
    """It answers at once. Like the real one, it looks at frames only during a visit."""

    def __init__(self, *, looks_after_s=0.0, voices=({},)):
        self.looks_after_s, self.voices = looks_after_s, voices
        self.status, self.answered, self.woke = "asleep", None, 0.0
        self.seen, self.seen_at_turns = None, []

    async def take(self, event):
        if isinstance(event, LandmarksCaptured):
            if self.status != "asleep" and event.time - self.woke >= self.looks_after_s:
                self.seen = next(k for k, pose in POSES.items() if tuple(pose) == event.landmarks)
                await self.bus.publish(event.then(PoseSeen, time=event.time, present=True))
            return
        if isinstance(event, RelayTyped):
            await self._answer(event)
        await self.bus.publish(
            event.then(StatusChanged, status=self.status, answered=self.answered)
        )

    async def _answer(self, event):
        self.seen_at_turns.append(self.seen)
        await self.bus.publish(turn := event.then(TextTyped, text=event.text))
        self.status, self.answered, self.woke = "listening", turn.id, self.woke or event.time
        for number, voice in enumerate(self.voices):
            await self.bus.publish(event.then(SpeechRequested, text=f"Line {number}.", **voice))
        for number in range(len(self.voices)):
            await self.bus.publish(event.then(CaptionShown, who="robot", text=f"Line {number}."))

    async def meet(self, *steps, on_line=lambda _: None):
        scenario, settings, self.told = Scenario(steps=steps), Settings.load(), []
        async with embedded(settings, Clock(virtual=True)) as context:
            self.bus = context.bus
            await self.bus.subscribe((RelayOpened, RelayTyped, LandmarksCaptured), self.take)
            props = prepare(scenario, settings)
            return await play(scenario, props, context, on_line, on_wait=self.told.append)


@pytest.mark.parametrize("looks_after_s", [0, 3])
async def test_a_typed_line_waits_until_the_robot_has_seen_the_present_pose(looks_after_s):
    robot = Robot(looks_after_s=looks_after_s)
    await robot.meet(WAKE, {"type": "yes"}, {"pose": "toe_touch", "type": "like this?"})
    assert robot.seen_at_turns == [None, "standing", "toe_touch"]
    assert robot.told == []


async def test_a_robot_that_never_looks_is_noted_and_the_scenario_goes_on():
    began = asyncio.get_running_loop().time()
    outcome = await Robot(looks_after_s=1000).meet(WAKE, {"type": "yes"})
    assert outcome.failure is None
    assert any("looked at no frame" in line.text for line in outcome.lines)
    assert asyncio.get_running_loop().time() - began == pytest.approx(UNSEEN_S, abs=0.5)


async def test_a_long_wait_is_told_every_five_seconds_with_what_is_awaited():
    robot = Robot()
    outcome = await robot.meet({"type": "hi", "expect": {"rule": "credit_seen"}, "within_s": 17})
    awaited = "step 1: waiting up to 17 s for rule 'credit_seen'; the robot is listening"
    assert robot.told == [f"{awaited} ({seconds} s)" for seconds in (5, 10, 15)]
    assert "did not happen" in outcome.failure


def voices_printed(capsys):
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    return [{key: line[key] for key in ("volume", "pace") if key in line} for line in lines]


async def test_run_gives_each_lines_volume_and_pace_unless_they_are_the_usual(capsys):
    voices = [{}, {"volume": 1.4}, {"volume": 0.5, "pace": 0.7}]
    await Robot(voices=voices).meet({"type": "hi"}, on_line=Transcript(json=True))
    assert voices_printed(capsys) == voices


@pytest.mark.parametrize("voice", [{}, {"volume": 2, "pace": 1.25}])
async def test_chat_gives_a_replys_volume_and_pace_unless_they_are_the_usual(capsys, voice):
    printer = _Printer(json=True)
    await Robot(voices=[voice] * 2).meet({"type": "hi"}, on_line=printer.take)
    printer.finish(None)
    assert voices_printed(capsys) == [voice]
