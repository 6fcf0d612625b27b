"""Watches a visit from outside, as the person and the operator would see it."""

import asyncio
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from rapport import waiting
from rapport.events.alerts import AlertRaised
from rapport.events.base import Event
from rapport.events.concerns import ConcernRaised
from rapport.events.desk import SceneShown
from rapport.events.dialogue import (
    CaptionShown,
    DecisionMade,
    Status,
    StatusChanged,
    Workout,
    WorkoutShown,
)
from rapport.events.hearing import TurnDropped, TurnEnded, TurnReopened, TurnStarted
from rapport.events.robot import TextTyped
from rapport.events.speech import SpeechRequested
from rapport.events.vision import CameraChanged, PoseSeen
from rapport_sim.body import Body

_REQUESTS_KEPT = 64
_FRAMES_TO_BE_SEEN = 2  # by the second, the dialogue has had the first, whatever its queue


@dataclass(frozen=True)
class Line:
    at_s: float
    who: Literal["robot", "user", "note"]
    text: str
    action: str | None = None
    delay_s: float | None = None
    """From the end of the person's speech to the first sound of this reply."""
    rule: str | None = None
    volume: float = 1.0
    pace: float = 1.0

    @property
    def voice(self) -> dict[str, float]:
        """Its volume and pace, each only if it is not the usual one."""
        both = {"volume": self.volume, "pace": self.pace}
        return {name: round(factor, 3) for name, factor in both.items() if factor != 1}


class Observer:
    KINDS = (
        AlertRaised,
        ConcernRaised,
        SceneShown,
        WorkoutShown,
        CaptionShown,
        DecisionMade,
        StatusChanged,
        TurnStarted,
        TurnEnded,
        TurnDropped,
        TurnReopened,
        TextTyped,
        SpeechRequested,
        PoseSeen,
        CameraChanged,
    )

    def __init__(self, body: Body, on_line: Callable[[Line], None]) -> None:
        self.lines: list[Line] = []
        self.signs: list[tuple[str, str]] = []
        """In the terms of a scenario's `expect`."""
        self.status: Status | None = None
        self.asks: str | None = None
        self.alerts: set[str] = set()
        self._concerns: set[str] = set()
        self.turns = 0
        """How many times the robot has been spoken or typed to, with or without an answer."""
        self._body, self._on_line = body, on_line
        self._hearing = False
        self._asked: str | None = None
        self._answered: str | None = None
        self._spoke: tuple[float, float] | None = None
        self._replying_to: float | None = None
        self._sights: deque[float] = deque(maxlen=_FRAMES_TO_BE_SEEN)
        """When the latest frames that were looked at in this visit were taken."""
        self._camera_works = True
        self._requests: deque[SpeechRequested] = deque(maxlen=_REQUESTS_KEPT)
        """The latest first."""
        self._changed = asyncio.Event()

    @property
    def is_ready(self) -> bool:
        """The robot has taken in all that was said, and has finished its reply."""
        caught_up = not self._hearing and self._asked in (None, self._answered)
        return caught_up and self.status in ("listening", "asleep")

    def has_seen(self, since_s: float) -> bool:
        """The robot has looked at what its camera has shown since then, or is not going to."""
        if self.status == "asleep" or not self._camera_works:
            return True
        return sum(at_s >= since_s for at_s in self._sights) == _FRAMES_TO_BE_SEEN

    def spoke(self, start_s: float, end_s: float) -> None:
        self._spoke = start_s, end_s

    def note(self, text: str) -> None:
        self._add(Line(self._body.elapsed_s, "note", text))

    async def until(self, condition: Callable[[], bool], timeout: float | None) -> bool:
        return await waiting.until(condition, self._changed, timeout)

    async def take(self, event: Event) -> None:
        match event:
            case CaptionShown():
                self._caption(event)
            case SpeechRequested():
                self._requests.appendleft(event)
            case PoseSeen():
                self._sights.append(self._body.position(event.time))
            case CameraChanged():
                self._camera_works = event.working
            case WorkoutShown():
                for row in _table(event.workout):
                    self.signs.append(("shows", row))
                    self.note(row)
            case AlertRaised() if event.id not in self.alerts:
                self.alerts.add(event.id)
                self.signs.append(("alert", event.reason))
                self.note(f"staff alert: {event.reason}")
            case ConcernRaised() if event.concern.id not in self._concerns:
                self._concerns.add(event.concern.id)
                self.signs.append(("concern", event.concern.kind))
                self.note(f"concern for the staff: {event.concern.kind}")
            case SceneShown() if event.attempt:
                self.signs.append(("movement", event.attempt.exercise))
                self.signs += [("movement", demand) for demand in (*event.attempt.demands, "any")]
            case DecisionMade():
                self.signs.append(("rule", event.decision.rule))
                if self.lines and self.lines[-1].who == "robot" and event.decision.said:
                    self.lines[-1] = replace(self.lines[-1], rule=event.decision.rule)
            case StatusChanged():
                self._status(event)
            case TurnStarted() | TurnReopened():
                self._hearing = True
            case TurnDropped():
                self._hearing, self.turns = False, self.turns + 1
            case TurnEnded() | TextTyped():
                self._hearing, self._asked, self.turns = False, event.id, self.turns + 1
        self._changed.set()

    def _status(self, event: StatusChanged) -> None:
        if event.status != self.status:
            self.signs.append(("status", event.status))
        if event.asks and event.asks != self.asks:
            self.signs.append(("asks", event.asks))
        if event.status == "asleep":
            self._sights.clear()
            self._camera_works = True
        self.status, self._answered, self.asks = event.status, event.answered, event.asks

    def _caption(self, caption: CaptionShown) -> None:
        at_s, delay_s = self._body.position(caption.time), None
        self.signs.append(("says" if caption.who == "robot" else "hears", caption.text))
        if caption.action:
            self.signs.append(("action", caption.action))
        if caption.who == "user" and self._spoke:
            at_s, self._replying_to = self._spoke
        elif caption.who == "robot" and self._replying_to is not None and at_s >= self._replying_to:
            # A reply that began before the person had finished is withdrawn, and is not timed.
            delay_s, self._replying_to, self._spoke = at_s - self._replying_to, None, None
        line = Line(at_s, caption.who, caption.text, caption.action, delay_s)
        if caption.who == "robot" and self._requests:
            # A caption differs from its request where something in it is masked.
            said = next((r for r in self._requests if r.text == caption.text), self._requests[0])
            line = replace(line, volume=said.volume, pace=said.pace)
        self._add(line)

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self._on_line(line)


def _table(workout: Workout) -> list[str]:
    width = max((len(item.name) for item in workout.items), default=0)
    return [
        f"{item.name:<{width}}  {item.sets} x {item.reps or f'{item.hold_s or 0:g} s'}"
        for item in workout.items
    ]
