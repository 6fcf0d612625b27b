"""What the operator's desk reads and changes of people, through memory-profiler."""

from typing import Literal, Self

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text
from rapport.events.dialogue import Decision, Workout
from rapport.events.memory import Activity, Consent, Fact, Name, Pin

MAX_LISTED = 500


class Listing(Record):
    """A person as a list shows them."""

    id: Id
    name: Name
    visits: int
    last_visit: float | None = None
    pin: bool
    badge: bool


class PeopleRequested(Event):
    """Who is remembered? Answered by `PeopleListed`."""

    topic = "people.requested"
    search: Text = Field("", repr=False)
    """A part of a name, or the start of an id."""


class PeopleListed(Event):
    """The first 500, by name."""

    topic = "people.listed"
    people: tuple[Listing, ...] = Field(repr=False)
    total: int


class Series(Record):
    """The best that the camera measured of one exercise, on each of its latest 12 visits."""

    exercise: Id
    name: Text
    unit: Literal["reps", "seconds"]
    times: int
    """On how many visits it was measured."""
    values: tuple[float, ...]
    """Oldest first."""


class ProgressRequested(Event):
    """What a person's own screen may show. Answered by `ProgressListed`."""

    topic = "progress.requested"
    person: Id


class ProgressListed(Event):
    """It leaves out the visit that asks."""

    topic = "progress.listed"
    name: Name | None = Field(None, repr=False)
    """None if there is no such person."""
    visits: int = 0
    series: tuple[Series, ...] = Field((), repr=False)
    """The exercise that was done last comes first."""


class FactEntry(Fact):
    state: Literal["holds", "superseded", "withdrawn", "overruled", "retraction"]
    sentence: Text = ""
    """The fact in plain words, where its subject and value alone would say little."""
    choices: tuple[Text, ...] = ()
    """The values that staff may correct it to. With none, any words will do."""


class VisitEntry(Record):
    id: Id
    robot: Id
    started: float
    ended: float | None = None
    done: tuple[Text, ...] = ()
    """The names of up to ten exercises."""


class Dossier(Listing):
    """A person's page at the desk. Each list is newest first, and cut to what an event holds."""

    consents: tuple[Consent, ...]
    summary: Text
    note: Text
    """The end of the summary, which a language model or the staff wrote."""
    facts: tuple[FactEntry, ...]
    series: tuple[Series, ...]
    workout: Workout | None = None
    history: tuple[VisitEntry, ...]


class DossierRequested(Event):
    """Answered by `DossierGiven`."""

    topic = "dossier.requested"
    person: Id


class DossierGiven(Event):
    """None if there is no such person."""

    topic = "dossier.given"
    dossier: Dossier | None = Field(None, repr=False)
    subjects: tuple[Text, ...] = Field((), repr=False)
    """Some of what a restriction may name."""


class Moment(Record):
    """One line of a visit's timeline."""

    id: Text
    time: float
    who: Text = "user"
    """`user`, `robot`, the speaker of an imported turn, or empty for an activity."""
    text: str = Field("", max_length=20_000)
    decision: Decision | None = None
    activity: Activity | None = None

    @classmethod
    def of(cls, decision: Decision) -> Self:
        return cls(
            id=decision.id, time=decision.time, who="robot", text=decision.said, decision=decision
        )


class TimelineRequested(Event):
    """The timeline of the stored visit that `visit` names. Answered by `TimelineGiven`."""

    topic = "timeline.requested"
    person: Id
    skip: int = Field(0, ge=0)


class TimelineGiven(Event):
    """As many moments as an event holds."""

    topic = "timeline.given"
    name: Name | None = Field(None, repr=False)
    entry: VisitEntry | None = None
    """None if there is no such visit."""
    moments: tuple[Moment, ...] = Field((), repr=False)
    more: bool = False


class ExportRequested(Event):
    """A piece of what `rapport people export` writes. Answered by `ExportGiven`."""

    topic = "export.requested"
    person: Id
    offset: int = Field(0, ge=0)
    """In bytes."""


class ExportGiven(Event):
    """Pieces belong together only if their digests are the same."""

    topic = "export.given"
    payload = "piece"
    piece: bytes = Field(repr=False)
    size: int
    """Of the whole; 0 if there is no such person."""
    digest: Text = ""


class AdditionRequested(Event):
    """Add a person without a PIN. Answered by `ChangeMade`."""

    topic = "addition.requested"
    name: Name = Field(repr=False)
    consent: Consent
    namesake: bool = False
    """Add them although someone has that name."""


class StaffRequested(Event):
    """The profile of a member of staff, made if need be. Answered by `ChangeMade`.

    It is never that of a visitor who has the same name.
    """

    topic = "staff.requested"
    name: Name = Field(repr=False)


class Correction(Record):
    """A fact as it should be, in the person's words as staff have them."""

    subject: Text
    value: Text
    words: Text


class ChangeRequested(Event):
    """Staff change something of a person. Answered by `ChangeMade`."""

    topic = "change.requested"
    person: Id
    change: Literal["pin", "badge", "no_badge", "restrict", "correct", "withdraw", "note", "strike"]
    pin: Pin | None = Field(None, repr=False)
    target: Text = Field("", repr=False)
    """What to `restrict`, the fact to `correct` or `withdraw`, or the activity to `strike`."""
    text: Text = Field("", repr=False)
    """The reason for a restriction or a withdrawal, or the new `note`."""
    correction: Correction | None = Field(None, repr=False)


class ChangeMade(Event):
    """The change is committed, unless it was refused."""

    topic = "change.made"
    person: Id | None = None
    """None if there is no such person."""
    refused: Text | None = Field(None, repr=False)
    badge: str | None = Field(None, repr=False, max_length=100_000)
    """A new badge, as SVG."""
