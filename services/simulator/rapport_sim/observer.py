"""Watches a visit from outside, as the person and the operator would see it."""

import asyncio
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
from rapport_sim.body import Body


@dataclass(frozen=True)
class Line:
    at_s: float
    who: Literal["robot", "user", "note"]
    text: str
    action: str | None = None
    delay_s: float | None = None
    """From the end of the person's speech to the first sound of this reply."""
    rule: str | None = None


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
        self._changed = asyncio.Event()

    @property
    def is_ready(self) -> bool:
        """The robot has taken in all that was said, and has finished its reply."""
        caught_up = not self._hearing and self._asked in (None, self._answered)
        return caught_up and self.status in ("listening", "asleep")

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
                if event.status != self.status:
                    self.signs.append(("status", event.status))
                if event.asks and event.asks != self.asks:
                    self.signs.append(("asks", event.asks))
                self.status, self._answered, self.asks = event.status, event.answered, event.asks
            case TurnStarted() | TurnReopened():
                self._hearing = True
            case TurnDropped():
                self._hearing, self.turns = False, self.turns + 1
            case TurnEnded() | TextTyped():
                self._hearing, self._asked, self.turns = False, event.id, self.turns + 1
        self._changed.set()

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
        self._add(Line(at_s, caption.who, caption.text, caption.action, delay_s))

    def _add(self, line: Line) -> None:
        self.lines.append(line)
        self._on_line(line)


def _table(workout: Workout) -> list[str]:
    width = max((len(item.name) for item in workout.items), default=0)
    return [
        f"{item.name:<{width}}  {item.sets} x {item.reps or f'{item.hold_s or 0:g} s'}"
        for item in workout.items
    ]
