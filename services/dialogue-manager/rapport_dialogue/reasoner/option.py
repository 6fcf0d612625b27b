"""What the coach can do about a turn."""

from dataclasses import dataclass, field
from enum import StrEnum

from rapport.events.dialogue import Relation
from rapport_dialogue.knowledge.things import Thing

NEEDS = ("PhysicalState", "MentalState")
"""The types of the graph's entities that a person may have a need of seeing to."""


class Action(StrEnum):
    """Besides these there is a `POINT_<OBJECT>` for each object in view."""

    START = "START_ROUTINE"
    NEXT = "NEXT_EXERCISE"
    END = "END_ROUTINE"
    STOP = "STOP_ROUTINE"
    PAUSE = "PAUSE_ROUTINE"
    REPEAT = "REPEAT_EXERCISE"
    SKIP = "SKIP_EXERCISE"
    SHORTEN = "SHORTEN_ROUTINE"
    GENTLER = "GENTLER_EXERCISE"
    SEATED = "SEATED_EXERCISE"
    SHOW_WORKOUT = "SHOW_WORKOUT"
    NONE = "NONE"


@dataclass(frozen=True)
class Option:
    action: str
    lead: str = field(repr=False)
    """What the rules say first. A language model's sentence takes its place."""
    relations: tuple[Relation, ...] = ()
    sure: bool = True
    """Otherwise the words only resemble it, and the rules alone would not act."""
    need: str | None = None
    """The state that it answers. None where the person asked for this very thing."""
    thing: Thing | None = None
    advice: bool = False
    """`lead` is the graph's answer to a question."""
