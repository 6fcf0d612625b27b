"""One of several people who talk at once, each to a robot of their own."""

import asyncio
import re
from collections.abc import Sequence
from dataclasses import dataclass

from rapport.errors import RapportError
from rapport.events import hearing, memory, speech
from rapport.events.base import Event
from rapport.service import Context
from rapport_sim.bench.clips import Clip
from rapport_sim.bench.ours import WAKE, Rapport
from rapport_sim.bench.trial import SETTLE_S, Result, answered
from rapport_sim.body import Body
from rapport_sim.observer import Observer

NAMES = (
    *("Margaret", "Arthur", "Beatrice", "Desmond", "Eleanor", "Frederick", "Gloria", "Humphrey"),
    *("Isabel", "Jonathan", "Lucinda", "Nicholas", "Olivia", "Patrick", "Rosemary", "Stanley"),
)
_TYPING_S = 3.5  # left for the typed lines between two spoken turns
_ENROL_LIMIT_S = 60


@dataclass(frozen=True)
class Spoken:
    """A turn, with when it was said, in Unix seconds."""

    robot: str
    began: float
    result: Result


class Visitor(Rapport):
    """A visit is a spoken yes or no, a spoken PIN and a spoken command. The rest is typed."""

    WATCHED = (*Rapport.WATCHED, memory.IdentityChecked)

    def __init__(self, context: Context, body: Body, observer: Observer, name: str) -> None:
        super().__init__(context, body, observer, set())
        self.name, self._clock = name, context.clock
        self.names_met: set[str] = set()
        """Of the people whom this robot has spoken of, or was told that it has before it."""
        self.strays = 0
        """Turns that began while this person was silent."""
        self._talking = False

    async def notice(self, event: Event) -> None:
        await super().notice(event)
        match event:
            case speech.SpeechRequested():
                self.names_met |= set(re.findall(r"\w+", event.text)) & set(NAMES)
            case memory.IdentityChecked() if event.profile:
                self.names_met.add(event.profile.name)
            case hearing.TurnStarted() if not self._talking:
                self.strays += 1

    async def enrol(self, pins: set[str]) -> None:
        consent = memory.Consent(time=self._clock.now(), wording="A simulated person.")
        for pin in pins:
            request = memory.EnrolmentRequested(
                robot=self.body.robot, name=self.name, pin=pin, consent=consent
            )
            reply = await self._bus.ask(request, memory.IdentityChecked, _ENROL_LIMIT_S)
            if reply.outcome != "enrolled":
                raise RapportError(f"a person could not be enrolled: {reply.outcome}")

    async def talk(self, clips: Sequence[Clip], times: Sequence[float]) -> list[Spoken]:
        """Say each clip at its time. The robot's reply, and its next question, are heard out."""
        spoken = []
        for clip, due in zip(clips, times, strict=True):
            await self._hear_out(due - _TYPING_S)
            await self.prepare(clip)
            await self._hear_out(due - SETTLE_S)
            await self._hush()
            await asyncio.sleep(max(SETTLE_S, due - self._clock.now()))
            began = self._clock.now()
            spoken.append(Spoken(self.body.robot, began, await self.say(clip)))
        return spoken

    async def say(self, clip: Clip) -> Result:
        self._talking = True
        try:
            return await answered(self, clip)
        finally:
            self._talking = False

    async def prepare(self, clip: Clip) -> None:
        """Go on with the visit if that leads to the question. A mishearing may have ended it."""
        await self._hush()
        if clip.kind == "yes-no":
            await self.leave()
            await self._send(WAKE)
        elif clip.kind == "pin":
            if self._observer.asks != "name":
                await self.leave()
                await self._type(WAKE, "yes")
            await self._send(self.name)
        else:
            await self._come_to_an_exercise()
            await self._send("wait a moment" if clip.text == "go" else "say that again")

    async def typed_visit(self, pin: str, *, returning: bool) -> None:
        """An enrolment or a return, a stretch, a complaint and a question, as fast as they go."""
        await self._type(WAKE, *(["yes"] if returning else ["no", "yes"]), self.name, pin)
        await self._come_to_an_exercise()
        await self._type("done", "my knee is a bit sore", "why did you stop?")
        await self.leave()

    async def _hear_out(self, until: float) -> None:
        if (left_s := until - self._clock.now()) > 0:
            await self._observer.until(lambda: self._observer.is_ready, left_s)
            await asyncio.sleep(max(0.0, until - self._clock.now()))
