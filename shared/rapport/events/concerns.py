"""What staff should know, though it is no emergency. memory-profiler keeps it."""

from pydantic import Field

from rapport.events.base import Event, Id, Text
from rapport.events.memory import Concern, Name

MAX_LISTED = 200


class ConcernRaised(Event):
    """Keep this for the staff. Answered by `MemoryWritten`.

    One that came before the person was known is raised again, under its id, with who it is.
    """

    topic = "concern.raised"
    person: Id | None = None
    """None for a guest, whose words are not kept."""
    concern: Concern = Field(repr=False)
    claimed: Name | None = Field(None, repr=False)
    """The name that a guest gave without its PIN. It is not kept, but a pause then holds for
    everyone of that name too."""


class PausesListed(Event):
    """Whether someone who should not exercise may be back unrecognised. It answers `VisitStarted`.

    It counts the concerns of the last 12 hours at this robot that pause and are not reviewed.
    """

    topic = "pauses.listed"
    of_a_guest: bool = False
    """One is a guest's."""
    alerted: bool = False
    """One, whoever's it is, came with an alert."""


class ConcernEntry(Concern):
    """A concern as the desk shows it."""

    person: Id | None = None
    name: Name | None = None
    """Both are none for a guest."""
    robot: Id | None = None
    about: Text = ""
    """What the robot noticed, where there are no words of the person's."""
    namesakes: tuple[Id, ...] = ()
    """For a `namesake`, the other people of that name."""
    reviewed: float | None = None
    reviewed_by: Text = ""
    note: Text = ""
    """What the reviewer wrote."""


class ConcernsRequested(Event):
    """Answered by `ConcernsListed`."""

    topic = "concerns.requested"
    person: Id | None = None
    """Only theirs."""


class ConcernsListed(Event):
    """Up to 200: those that wait for a review, then the others, each newest first."""

    topic = "concerns.listed"
    concerns: tuple[ConcernEntry, ...] = Field(repr=False)
    waiting: int
    """How many have not been reviewed."""


class ReviewRequested(Event):
    """Staff have looked into a concern. Answered by `ChangeMade`. The first review stands."""

    topic = "review.requested"
    concern: Id
    by: Text = Field(min_length=1, repr=False)
    note: Text = Field("", repr=False)
