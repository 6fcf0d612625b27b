"""Turns that were not understood, and the examples that staff file from them.

They hold people's words, so none of these events is journalled or logged.
"""

from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text
from rapport.events.memory import Name

MAX_EXAMPLES = 2000
MAX_EXAMPLE = 300  # characters
MAX_LABEL = 60  # characters
PAGE = 25  # turns

FiledReply = Literal["yes", "no", "unsure"]


class FiledExample(Record):
    """What staff say that some words mean."""

    label: str = Field(min_length=1, max_length=MAX_LABEL, repr=False)
    """An act as an example file names it, such as `pain denied`."""
    text: str = Field(min_length=1, max_length=MAX_EXAMPLE, repr=False)
    reply: FiledReply | None = None
    """Set for the label `answer`, and for no other."""


class ExamplesRequested(Event):
    """For the whole site. Answered by `ExamplesListed`."""

    topic = "examples.requested"


class ExamplesListed(Event):
    """Every filed example of the site, oldest first, without names. It replaces any earlier list.

    It is also sent when memory-profiler starts or regains the broker, and when the list changes.
    """

    topic = "examples.listed"
    examples: tuple[FiledExample, ...] = Field(max_length=MAX_EXAMPLES, repr=False)


class UnclearTurn(Record):
    """A turn that was not understood, as the desk shows it."""

    id: Id
    """Unique in the site, which the turn's own id need not be."""
    person: Id
    name: Name
    time: float
    question: Text
    """What the robot had asked, if anything."""
    words: Text
    example: FiledExample | None = None


class UnclearRequested(Event):
    """The turns that wait to be filed or dismissed. Answered by `UnclearListed`."""

    topic = "unclear.requested"
    filed: bool = False
    """Those that are filed instead."""
    offset: int = Field(0, ge=0, le=10**9)
    turn: Id | None = None
    """Only this one, whatever has become of it."""


class UnclearListed(Event):
    """Up to 25, of which the one that was said or filed last comes first."""

    topic = "unclear.listed"
    turns: tuple[UnclearTurn, ...] = Field(repr=False)
    waiting: int
    filed: int
    """How many there are of each in all."""


class FilingRequested(Event):
    """File an unclear turn, in place of any earlier example of it. Answered by `ChangeMade`."""

    topic = "filing.requested"
    turn: Id
    label: Text = Field(repr=False)
    text: Text | None = Field(None, repr=False)
    """By default, the turn's own words."""
    reply: FiledReply | None = None


class DismissalRequested(Event):
    """Take an unclear turn off the list. It stays in its visit. Answered by `ChangeMade`."""

    topic = "dismissal.requested"
    turn: Id


class WithdrawalRequested(Event):
    """Remove a turn's example, so that the turn waits again. Answered by `ChangeMade`."""

    topic = "withdrawal.requested"
    turn: Id
