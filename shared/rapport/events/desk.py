"""Between the dialogue and the console: what a screen shows, and what the operator does."""

from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text
from rapport.events.dialogue import Mode


class Attempt(Record):
    """The exercise under way."""

    exercise: Id
    name: Text
    demands: tuple[Text, ...] = ()
    """The movements that it takes, such as `Standing`."""
    side: Literal["left", "right"] | None = None
    hold_s: float | None = None
    reps: int | None = None
    """A counted exercise has this in place of `hold_s`."""
    counted: int = 0
    """Repetitions so far."""


class SceneShown(Event):
    """Where the visit stands. Sent when it changes, and again with each `RobotAnnounced`."""

    topic = "scene.shown"
    mode: Mode
    person: Id | None = None
    """Who it is, once they are known."""
    attempt: Attempt | None = Field(None, repr=False)
    choices: tuple[Text, ...] = Field((), max_length=6)
    """Answers besides yes and no that a screen may offer. Each is understood when it is typed."""


class SpeechDictated(Event):
    """The operator speaks for the robot: it says this as it is, in a visit or between visits."""

    topic = "speech.dictated"
    text: Text = Field(repr=False)


class VisitClosed(Event):
    """The operator ends the visit: the robot says goodbye, and saves it."""

    topic = "visit.closed"
