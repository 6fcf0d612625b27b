"""A robot with its own link whose dialogue, broker or microphone goes away in mid-exercise."""

import asyncio
import contextlib

import pytest

from rapport.content import Content
from rapport.events.dialogue import ExpectationSet
from rapport.events.robot import (
    HEARTBEAT_S,
    Capabilities,
    DemonstrationRequested,
    HearingChanged,
    HeartbeatSent,
    MotionFinished,
    RobotAnnounced,
    StopRequested,
)
from rapport.events.speech import SpeechCancelled, SpeechPaused, SpeechRequested
from rapport.lines import Lines
from rapport.linked import LinkedAdapter
from rapport.runner import distributed, embedded, running
from rapport.settings import Settings
from rapport.testing import StandIn
from rapport_robot import links
from rapport_robot.service import RobotGateway
from rapport_robot.watchdog import Watchdog
from tests.support.events import watch

BRAIN_AWAY, HEARING_LOST = map(Lines(Content()).render, ("brain_away", "hearing_lost"))
INSTRUCTIONS = "Reach down as far as you can and stay there. " * 20
GATEWAY = {"robot": "coach://", "voice": "robot"}


class Coach(StandIn):
    word_s = 0.3

    def __init__(self):
        super().__init__()
        self.can = Capabilities(microphone=True, own_voice=True, demonstrates=("toe_touch",))
        self.microphone_works, self.mutes = True, False

    def times_said(self, line):
        return " ".join(self.said).count(line)


class Dialogue:
    """As much of one as the gateway can tell."""

    def __init__(self, bus):
        self.bus, self.visit, self.there = bus, "visit", True

    async def answer(self, _):
        if self.there:
            await self.send(ExpectationSet, expect="open" if self.visit else "wake")

    async def beat(self):
        while True:
            await self.send(HeartbeatSent)
            await asyncio.sleep(HEARTBEAT_S)

    async def send(self, kind, **fields):
        await self.bus.publish(kind(robot="robot", visit=self.visit, **fields))

    async def lead_an_exercise(self):
        await self.send(SpeechRequested, text=INSTRUCTIONS)
        await self.send(SpeechRequested, text="Now the other side.")
        await self.send(DemonstrationRequested, exercise="toe_touch")


@pytest.fixture
def robot(monkeypatch):
    robot = Coach()

    class Link(LinkedAdapter):
        async def connect(self, link):
            robot.adapter = self
            self.spawn(self.listen())
            return robot.can

        async def listen(self):
            while True:
                await asyncio.sleep(0.1)
                if robot.microphone_works and not (robot.mutes and robot.speaking):
                    self.heard(bytes(3200))

        async def check(self):
            pass

        async def say(self, _, text, pace):
            await robot.utter(text)

        async def hush(self, _):
            robot.silence()

        async def gesture(self, _, name):
            await asyncio.shield(robot.travel([(50, {})]))  # a robot goes on unless halted

        async def halt(self, _):
            robot.freeze()

    monkeypatch.setattr(links, "adapter_for", lambda _: Link)
    yield robot
    robot.freeze()


@contextlib.asynccontextmanager
async def visit(way=embedded, **settings):
    async with way(Settings.load(gateway=GATEWAY, **settings)) as context:
        dialogue = Dialogue(context.bus)
        await context.bus.subscribe(RobotAnnounced, dialogue.answer)
        dialogue.seen = await watch(context.bus, HearingChanged, MotionFinished, ExpectationSet)
        beating = asyncio.create_task(dialogue.beat())
        try:
            async with running(context, [RobotGateway]):
                await dialogue.seen.next(ExpectationSet)
                yield dialogue
        finally:
            beating.cancel()


def hearing(dialogue):
    return [event.working for event in dialogue.seen.all(HearingChanged)]


async def until(condition):
    async with asyncio.timeout(60):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.05)


@pytest.mark.looptime
async def test_without_the_dialogue_the_exercise_ends_and_the_person_is_told_now_and_then(robot):
    async with visit() as dialogue:
        await dialogue.lead_an_exercise()
        await asyncio.sleep(5)
        assert robot.moving
        dialogue.there = False
        await asyncio.sleep(6.5)
        assert not robot.moving
        assert robot.said[-1] in BRAIN_AWAY
        await asyncio.sleep(100)
        assert robot.times_said(BRAIN_AWAY) == 3
        assert not robot.times_said("other side")
        dialogue.there = True
        await asyncio.sleep(300)
        assert robot.times_said(BRAIN_AWAY) == 3
        assert hearing(dialogue)[-2:] == [False, True]


@pytest.mark.looptime
async def test_a_link_that_comes_back_before_the_dialogue_still_warns(robot):
    async with visit() as dialogue:
        await asyncio.sleep(1)
        dialogue.there = False
        robot.adapter.dropped("the network went")
        await asyncio.sleep(20)
        assert robot.times_said(BRAIN_AWAY) == 1


@pytest.mark.looptime
@pytest.mark.parametrize("mutes", [False, True])
async def test_without_sound_the_robot_halts_says_so_and_moves_no_more_until_it_is_back(
    robot, mutes
):
    robot.mutes = mutes
    async with visit() as dialogue:
        await dialogue.send(SpeechRequested, text="Reach down as far as you can.")
        await dialogue.send(DemonstrationRequested, exercise="toe_touch")
        await asyncio.sleep(5)
        robot.microphone_works = False
        await asyncio.sleep(4.5)
        assert (robot.moving, hearing(dialogue)) == (0, [False])
        for kind in (SpeechPaused, SpeechCancelled):
            await dialogue.send(kind)
        await dialogue.send(StopRequested, source="voice")
        await asyncio.sleep(15)
        assert robot.times_said(HEARING_LOST) == 1
        await dialogue.send(DemonstrationRequested, exercise="toe_touch")
        await asyncio.sleep(40)
        assert dialogue.seen.all(MotionFinished)[-1].outcome == "refused"
        assert robot.times_said(HEARING_LOST) == 2
        robot.microphone_works = True
        await asyncio.sleep(100)
        assert (hearing(dialogue)[-2:], robot.times_said(HEARING_LOST)) == ([False, True], 2)
        await dialogue.send(DemonstrationRequested, exercise="toe_touch")
        await asyncio.sleep(1)
        assert robot.moving


@pytest.mark.looptime
async def test_a_dialogue_that_talks_on_is_told_again_that_it_cannot_hear(robot):
    robot.microphone_works = False
    async with visit() as dialogue:
        await asyncio.sleep(20)
        await dialogue.send(SpeechRequested, text="Now the other side.")
        await asyncio.sleep(0.1)
        assert hearing(dialogue) == [False, False]


@pytest.mark.looptime
async def test_a_microphone_that_dies_in_a_long_instruction_cuts_it_short(robot):
    async with visit() as dialogue:
        await dialogue.lead_an_exercise()
        await asyncio.sleep(5)
        robot.microphone_works = False
        await asyncio.sleep(4.5)
        assert robot.said[-1] in HEARING_LOST
        await dialogue.send(StopRequested, source="console")
        await asyncio.sleep(20)
        assert robot.times_said(HEARING_LOST) == robot.times_said("other side") == 0


@pytest.mark.looptime
@pytest.mark.parametrize(
    "harmless", ["mutes", "own_hearing", "no_microphone", "stutters", "between_visits"]
)
async def test_no_false_alarm(robot, harmless):
    robot.mutes = harmless == "mutes"
    robot.microphone_works = harmless in ("mutes", "stutters")
    changes = {"own_hearing": {"own_hearing": True}, "no_microphone": {"microphone": False}}
    robot.can = robot.can.model_copy(update=changes.get(harmless, {}))
    async with visit() as dialogue:
        if harmless == "between_visits":
            dialogue.visit = None
            await dialogue.answer(None)
            dialogue.there = False
        await dialogue.send(SpeechRequested, text=INSTRUCTIONS)
        for _ in range(40):
            await asyncio.sleep(3)
            if harmless == "stutters":
                dialogue.there = robot.microphone_works = not robot.microphone_works
        assert (" ".join(robot.said), hearing(dialogue)) == (INSTRUCTIONS.strip(), [])


def test_a_microphone_that_is_switched_off_in_a_visit_is_told_of_once():
    watchdog, told = Watchdog(), []
    watchdog.linked(Capabilities(microphone=True))
    watchdog.answered("first")
    watchdog.linked(Capabilities())
    for name in ["first"] * 1000 + ["second"] * 1000:
        watchdog.answered(name)
        told.append(watchdog.tick(broker=True, speaking=False))
    assert list(filter(None, told)) == ["hearing_lost"]


async def test_with_nats_stopped_the_gateway_ends_the_exercise_by_itself(robot, nats, redis):
    async with visit(distributed, nats_url=nats.url, redis_url=redis.url) as dialogue:
        await dialogue.lead_an_exercise()
        await until(lambda: robot.moving and robot.speaking)
        await asyncio.to_thread(nats.stop)
        await until(lambda: robot.times_said(BRAIN_AWAY))
        assert (robot.moving, robot.times_said("other side")) == (0, 0)
        await asyncio.to_thread(nats.start)
        answers = len(dialogue.seen.seen)
        await until(lambda: len(dialogue.seen.seen) > answers + 1)
        await dialogue.send(DemonstrationRequested, exercise="toe_touch")
        await until(lambda: robot.moving)
        assert hearing(dialogue) == []
