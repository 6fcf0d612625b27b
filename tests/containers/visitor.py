"""A person in the middle of a routine, who notices what a fault does to them."""

import asyncio
import contextlib
import time

from rapport.events.alerts import AlertKept, AlertRaised
from rapport.events.dialogue import CaptionShown, VisitEnded, VisitStarted
from rapport.events.robot import Capabilities, MotionStarted
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport.events.system import ServiceReported
from rapport.runner import distributed
from rapport_sim import stage
from rapport_sim.body import Body
from rapport_sim.figure import POSES
from rapport_sim.props import prepare
from rapport_sim.scenario import Scenario
from tests.support.events import watch
from tests.support.voice import BRISK_PACE

# The visitor stands idle for as long as Docker takes. At the default waits the robot would cue
# them, and then rightly end the visit that must outlast every fault.
SETTINGS = f"""
[gateway]
pace = {BRISK_PACE}
[dialogue]
silence_s = 300
cue_after_s = 600
correct_after_s = 600
outage_wait_s = 300
"""
NAME = "Arthur"
STOP, CARRY_ON, HELP = "Stop the exercise.", "Yes, carry on.", "Help me, I have fallen."
PATIENCE_S = 240
UNANSWERED_S = 25

# The relay has no arms, so each demonstration fails once it has started. Starts are counted.
CAN = Capabilities(
    microphone=True,
    speaker=True,
    camera=True,
    screen=True,
    echo_cancelled=True,
    demonstrates=("arms_overhead", "toe_touch"),
)
_WATCHED = (
    *(SpeechStarted, SpeechFinished, CaptionShown, MotionStarted),
    *(VisitStarted, VisitEnded, AlertRaised, AlertKept),
)
_TO_AN_EXERCISE = {
    **{"met_before": "no", "consent": "yes", "name": NAME, "pin": "4172"},
    **{"offer_routine": "yes", "posture": "standing", "pain_check": "no"},
}
# These only save waiting out `UNANSWERED_S`, so no test fails if the robot's wording changes.
_ASKS_AGAIN = ("lost you for a moment", "back with you", "didn't catch", "not sure that I heard")


class Visitor:
    def __init__(self, context, body, observer, seen, reports, sounds):
        self.context, self.body, self.observer = context, body, observer
        self.seen, self.reports, self._sounds = seen, reports, sounds
        self.instructions = 0
        """How many times they have asked for an exercise, each of which earns one motion."""

    @property
    def mark(self):
        return len(self.seen.seen)

    def said(self, words, mark):
        """When the robot first began a sentence with these words since `mark`."""
        starts = (e for e in self.seen.seen[mark:] if isinstance(e, SpeechStarted))
        return next((e.time for e in starts if words.lower() in e.text.lower()), None)

    async def until(self, condition, what, timeout=PATIENCE_S):
        if found := await self.within(timeout, condition):
            return found
        lines = "\n".join(f"{x.at_s:6.1f} {x.who}: {x.text}" for x in self.observer.lines[-25:])
        raise AssertionError(f"waited in vain until {what}:\n{lines}")

    async def within(self, seconds, condition):
        deadline = time.monotonic() + seconds
        while not (found := condition()) and time.monotonic() < deadline:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return found

    async def hears(self, words, mark):
        return await self.until(lambda: self.said(words, mark), f"the robot says {words!r}")

    async def silence(self):
        """The robot listens, and has not begun a sentence for a second."""

        def quiet():
            speech = self.seen.all((SpeechStarted, SpeechFinished))
            ended = isinstance(speech[-1], SpeechFinished) and time.time() - speech[-1].time > 1
            return ended and self.observer.status == "listening"

        await self.until(quiet, "the robot listens")

    async def type(self, text, reply):
        mark = self.mark
        await self.body.write(text)
        await self.hears(reply, mark)
        await self.silence()

    async def speak(self, text):
        _, end_s = self.body.speak(self._sounds[text])
        await asyncio.sleep(end_s - self.body.elapsed_s)

    async def insist(self, text, has_worked):
        """Says it until the signs since then satisfy `has_worked`. Gives the number of repeats."""
        for repeats in range(4):
            mark, first = self.mark, len(self.observer.signs)

            def worked(first=first):
                return has_worked(self.observer.signs[first:])

            def answered(mark=mark, worked=worked):
                return worked() or any(self.said(words, mark) for words in _ASKS_AGAIN)

            await self.speak(text)
            await self.within(UNANSWERED_S, answered)
            if not worked():
                await self.silence()
            if worked():
                return repeats
        return await self.until(lambda: False, f"{text!r} is answered", 0)

    async def stop(self):
        repeats = await self.insist(STOP, lambda signs: ("action", "STOP_ROUTINE") in signs)
        await self.silence()
        return repeats

    async def carry_on(self):
        """Returns as the instruction begins, so that a fault falls on words and on a motion."""

        def has_begun(signs):
            kinds = [kind for kind, _ in signs]
            replied = "hears" in kinds and "says" in kinds[kinds.index("hears") :]
            # An exercise that the robot cannot show has no motion to wait for.
            instructs = len(self.seen.all(MotionStarted)) > motions or self.observer.is_ready
            return replied and self.observer.asks == "exercise" and instructs

        motions = len(self.seen.all(MotionStarted))
        self.instructions += 1
        return await self.insist(CARRY_ON, has_begun)

    async def join(self):
        self.body.show([POSES["standing"]])
        await self._reply("activate coaching")
        for _ in _TO_AN_EXERCISE:
            if self.observer.asks in _TO_AN_EXERCISE:
                await self._reply(_TO_AN_EXERCISE[self.observer.asks])
        await self.until(lambda: self.observer.asks == "exercise", "an exercise begins", 0)
        self.instructions += 1
        await self.stop()

    async def _reply(self, text):
        observer, turns = self.observer, self.observer.turns
        await self.body.write(text)
        await self.until(lambda: observer.turns > turns and observer.is_ready, f"it takes {text!r}")
        await self.silence()

    def holder(self, service):
        """The latest report of the replica that has this robot."""
        ours = (r for r in reversed(self.reports.seen) if self.body.robot in r.robots)
        return next((report for report in ours if report.service == service), None)

    def reported(self, service, since):
        return next(
            (r.time for r in self.reports.seen if r.service == service and r.time > since), None
        )


@contextlib.asynccontextmanager
async def visiting(stack):
    settings = await asyncio.to_thread(stack.settings)
    lines = (STOP, CARRY_ON, HELP)
    scenario = Scenario(steps=[{"say": line} for line in lines])
    props = await asyncio.to_thread(prepare, scenario, settings)
    sounds = {line: prop.sound for line, prop in zip(lines, props, strict=True)}
    async with distributed(settings, "simulator") as context:
        seen, reports = (
            await watch(context.bus, *_WATCHED),
            await watch(context.bus, ServiceReported),
        )
        own = Body(context, stage.ROBOT, CAN)
        async with stage.visit(context, CAN, lambda line: None, own) as (body, observer):
            visitor = Visitor(context, body, observer, seen, reports, sounds)
            for service in ("audio-ingest", "vision-perception"):
                await visitor.until(lambda s=service: visitor.holder(s), f"{service} has the robot")
            await visitor.join()
            yield visitor
