"""A recording as JSON Lines: an opening, and then a line for each input to the core."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import Field, ValidationError

from rapport.errors import RapportError, first_fault
from rapport.events.base import Id, Record, Text
from rapport.events.dialogue import DecisionMade, Mode
from rapport.events.memory import Consent, Fact, Profile
from rapport.events.robot import Capabilities
from rapport.events.study import Condition
from rapport.events.vision import SeenObject
from rapport.files import decode_text
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Robot


class Choice(Record):
    """What is compared of a decision."""

    rule: Id
    action: Id | None = None
    said: Text = ""


class Opening(Record):
    """What the robot knew when the person agreed to be recorded."""

    format: Literal["rapport-recording-1"]
    time: float = Field(ge=0, lt=1e11)
    consent: Consent
    typed: bool = False
    """The yes was."""
    robot: Id
    capabilities: Capabilities
    started: float
    mode: Mode
    condition: Condition | None = None
    profile: Profile | None = None
    facts: tuple[Fact, ...] = ()
    patience: float = Field(1, ge=0.5, le=4)
    quiet: bool = False
    camera_working: bool = True
    objects: tuple[SeenObject, ...] = ()
    has_model: bool = False
    settings: dict[str, Any] = Field(default_factory=dict)
    carried_over: bool = False
    """The robot went on to a request from before the PIN, which is not recorded."""
    choices: tuple[Choice, ...] = ()


class Moment(Record):
    time: float = Field(ge=0, lt=1e11)
    kind: str = "tick"
    data: dict[str, Any] = Field(default_factory=dict)
    speaking: bool = False
    """Afterwards the robot still had sentences to play."""
    low_mood: bool = False
    """Mood prompted a question. Nothing else of it is kept."""
    choices: tuple[Choice, ...] = ()


def choices(before: Robot, after: Robot, commands: Sequence[Command]) -> tuple[Choice, ...]:
    """The decisions of one step, whether or not they are ever spoken."""
    queued = {sentence.decision.id for sentence in before.speech}
    spoken = (s.decision for s in after.speech if s.opens and s.decision.id not in queued)
    silent = (c.decision for c in commands if isinstance(c, DecisionMade) and not c.decision.said)
    return tuple(Choice(rule=d.rule, action=d.action, said=d.said) for d in (*silent, *spoken))


def mood_was_low(made: Sequence[Choice]) -> bool:
    return any(choice.rule == "mood_rest" for choice in made)


def parse(content: bytes) -> tuple[Opening, list[Moment]]:
    lines = [each for each in enumerate(decode_text(content).split("\n"), 1) if each[1].strip()]
    if not lines or "rapport-recording-" not in lines[0][1]:
        raise RapportError("not a recording; `rapport recordings export` writes one")
    number, moments = lines[0][0], []
    try:
        opening = Opening.model_validate_json(lines[0][1])
        for number, line in lines[1:]:  # noqa: B007
            moments.append(Moment.model_validate_json(line))
    except ValidationError as error:
        raise RapportError(f"line {number}: {first_fault(error)}") from None
    return opening, moments
