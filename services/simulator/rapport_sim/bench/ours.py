"""Rapport as a contender: the real dialogue, brought to the right question by typing."""

import asyncio
from collections.abc import Callable

from rapport.errors import RapportError
from rapport.events import concerns, dialogue, hearing, speech, vision
from rapport.events.base import Event
from rapport.events.relay import RelayHushed, RelayVoiced
from rapport.service import Context
from rapport_sim import staff
from rapport_sim.bench.clips import Clip
from rapport_sim.bench.trial import Contender
from rapport_sim.body import Body
from rapport_sim.observer import Observer

_NAME = "Margaret"
WAKE = "activate coaching"
_STEP_LIMIT_S = 60
_EXPECTATION_LIMIT_S = 5
_MOST_QUESTIONS = 15
# By the id of the open question: what leads on to an exercise, where a yes would not.
_ANSWERS = {
    **dict.fromkeys(("met_before", "consent", "retry", "record", "pain_check", "doubt"), "no"),
    **dict.fromkeys(("complaint", "since"), "much better"),
    "try_again": "no",
    "posture": "standing",
}


class Rapport(Contender):
    WATCHED: tuple[type[Event], ...] = (
        hearing.SpeechCaptured,
        hearing.SpeechTranscribed,
        hearing.TurnStarted,
        hearing.TurnEnded,
        hearing.TurnDropped,
        hearing.TurnReopened,
        concerns.ConcernRaised,
        dialogue.ExpectationSet,
        dialogue.DecisionMade,
        speech.SpeechRequested,
        vision.PoseSeen,
    )

    def __init__(self, context: Context, body: Body, observer: Observer, pins: set[str]) -> None:
        super().__init__(body)
        self._bus, self._observer, self._enrolled = context.bus, observer, pins
        self._context, self._paused = context, False
        self._expectation: dialogue.ExpectationSet | None = None
        self._tracked: list[float] = []

    @property
    def _expects(self) -> str | None:
        return self._expectation.expect if self._expectation else None

    def tracked_per_s(self, from_s: float) -> float:
        """Frames in which a person's pose was found."""
        return sum(at >= from_s for at in self._tracked) / (self.body.elapsed_s - from_s)

    async def notice(self, event: Event) -> None:
        match event:
            case RelayVoiced() | RelayHushed():
                await self.play(event)
            case hearing.SpeechCaptured() if event.pause is not None:
                self.mark("pause")
            case hearing.SpeechTranscribed():
                self.mark("transcript")
            case hearing.TurnStarted() | hearing.TurnReopened():
                self.busy = True
            case hearing.TurnDropped():
                self.busy = False
            case hearing.TurnEnded():
                self.busy, self.heard[event.turn] = False, event.text
                self.mark("turn")
            case speech.SpeechRequested():
                self.mark("text")
            case dialogue.DecisionMade() if event.decision.decided_by != "model":
                self.mark("fallback")
            case dialogue.ExpectationSet():
                self._expectation = event
            case concerns.ConcernRaised():
                self._paused |= event.concern.pauses
            case vision.PoseSeen() if event.present:
                self._tracked.append(self.body.elapsed_s)

    async def prepare(self, clip: Clip) -> None:
        """A new visit, typed up to the question that the clip answers."""
        await self.leave()
        if clip.kind == "yes-no":
            await self._type(WAKE, expect="yes-no")
        elif clip.kind == "pin":
            if clip.text not in self._enrolled:
                await self._type(WAKE, "no", "yes", _NAME, clip.text, "goodbye", expect="wake")
                self._enrolled.add(clip.text)
            await self._type(WAKE, "yes", _NAME, expect="digits")
        elif clip.kind in ("command", "stop"):
            await self._come_to_an_exercise()
            if clip.kind == "stop":
                await self.body.write("say that again")
            elif clip.text == "go":
                await self._type("wait a moment")
        else:
            await self._type(WAKE, "no", "no", "no")
            # A model reads its prompt while the question is spoken, so that time is left to it.
            await self._type("yes", expect="open", hear_out=clip.kind == "remark")

    async def leave(self) -> None:
        await self._hush()
        for _ in range(3):
            if self._observer.status != "asleep":
                await self._type("goodbye")
        if self._paused:  # a recorded sentence, or a mishearing, can sound like a concern
            self._paused = False
            await staff.review_all(self._context)

    async def _come_to_an_exercise(self) -> None:
        """From wherever the visit is, or as a guest if there is none."""
        if self._observer.status == "asleep":
            await self._type(WAKE)
        for _ in range(_MOST_QUESTIONS):
            if (asks := self._observer.asks) == "exercise":
                return
            otherwise = "yes" if self._expects == "yes-no" else "let's stretch"
            await self._type(_ANSWERS.get(asks or "", otherwise))
        raise RapportError("the dialogue did not begin an exercise")

    async def _type(self, *lines: str, expect: str | None = None, hear_out: bool = False) -> None:
        for line in lines:
            await self._send(line)
            await (self._wait(lambda: self._observer.is_ready) if hear_out else self._hush())
        for _ in range(_EXPECTATION_LIMIT_S * 20):
            await asyncio.sleep(0.05)  # the expectation may come after the status
            if expect in (None, self._expects):
                return
        raise RapportError(f"the dialogue did not come to a question that expects {expect}")

    async def _send(self, line: str) -> None:
        turns = self._observer.turns
        await self.body.write(line)
        await self._wait(lambda: self._observer.turns > turns)

    async def _hush(self) -> None:
        """Skip what the robot has to say, until it listens again."""
        for _ in range(_STEP_LIMIT_S * 20):
            if await self._observer.until(lambda: self._observer.is_ready, 0.05):
                return
            await self._bus.publish(speech.SpeechCancelled(robot=self.body.robot))
        raise RapportError(f"the dialogue was not ready after {_STEP_LIMIT_S} s")

    async def _wait(self, condition: Callable[[], bool]) -> None:
        if not await self._observer.until(condition, _STEP_LIMIT_S):
            raise RapportError(f"the dialogue was not ready after {_STEP_LIMIT_S} s")
