"""What a clinician's desk reads and changes of programmes, through memory-profiler."""

from datetime import date
from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text
from rapport.events.memory import Name
from rapport.events.programme import Adherence, Assessment, Day, Item, Prescription

MAX_AT_ONCE = 200

Sex = Literal["female", "male"]
Volume = Literal["quietest", "quieter", "normal", "louder", "loudest"]
Pace = Literal["slowest", "slower", "normal", "faster", "fastest"]


class Version(Record):
    """One change of a person's programme."""

    id: Id
    """That of its prescription."""
    time: float
    by: Text
    """Who saved it, which need not be the prescriber."""
    note: Text = ""
    prescription: Prescription | None = None
    """None where the programme was ended."""


class Details(Record):
    """What the norms of the outcome tests go by."""

    born: date | None = None
    sex: Sex | None = None


class Needs(Record):
    """What staff have set for a person. The dialogue gets them as facts."""

    volume: Volume | None = None
    pace: Pace | None = None
    captions: bool = False
    poor_sight: bool = False
    short_steps: bool = False
    wheelchair: bool = False
    walking_aid: bool = False
    name: Name | None = None
    """What they like to be called."""


class Tally(Adherence):
    """Adherence over some days. A day is done with any exercise, and a set only in full."""

    sets_seen: int = 0
    """Of the sets done, those that the camera saw."""
    days_paused: int = 0
    """Of the days not done, those on which a concern paused exercise."""
    other_days: int = 0
    """Days with exercise that were no programme days. They count towards nothing else here."""


class Screening(Record):
    """An outcome test beside its norm. It is screening, and no diagnosis."""

    assessment: Assessment
    name: Text
    result: Text
    reading: Text
    flagged: bool = False
    limit: float | None = None
    """The score that the norm asks for."""


class Suggestion(Record):
    """A step up that a clinician may accept. Nothing else ever applies it."""

    item: int
    exercise: Text
    harder: Item
    change: Text
    evidence: Text


class Overview(Record):
    """A person's row in the home's table."""

    person: Id
    name: Name
    prescription: Id | None = None
    review: date | None = None
    tally: Tally
    last_session: date | None = None
    pain: int | None = None
    """The latest score."""
    attention: tuple[Text, ...] = ()
    """Why a clinician should look."""
    suggestions: int = 0


class Offered(Record):
    """An exercise that can be prescribed."""

    id: Id
    name: Text
    kind: Literal["hold", "reps"]
    amount: float
    """Its usual repetitions, or seconds."""
    sided: bool = False


class Template(Record):
    name: Text
    about: Text = ""
    days: tuple[Day, ...]
    items: tuple[Item, ...]


class OverviewRequested(Event):
    """The home's table, over the last 28 days. Answered by `OverviewGiven`."""

    topic = "overview.requested"


class OverviewGiven(Event):
    """Everyone with a programme, as far as an event holds. Those who need attention come first."""

    topic = "overview.given"
    rows: tuple[Overview, ...] = Field(repr=False)
    total: int


class CatalogueRequested(Event):
    """What can be prescribed? Answered by `CatalogueGiven`."""

    topic = "catalogue.requested"


class CatalogueGiven(Event):
    """The exercises by name, and the templates."""

    topic = "catalogue.given"
    exercises: tuple[Offered, ...] = ()
    templates: tuple[Template, ...] = ()


class Chart(Record):
    """A person's page for a clinician."""

    overview: Overview
    prescription: Prescription | None = None
    """The latest, though it may not have started."""
    exercises: dict[Id, Text] = Field(default_factory=dict)
    """The names of those in `versions`."""
    versions: tuple[Version, ...] = ()
    """The latest 30, newest first."""
    suggestions: tuple[Suggestion, ...] = ()
    tests: tuple[Screening, ...] = ()
    """The latest 30, newest first."""
    restrictions: tuple[Text, ...] = ()
    needs: Needs
    details: Details


class ChartRequested(Event):
    """Answered by `ChartGiven`."""

    topic = "chart.requested"
    person: Id


class ChartGiven(Event):
    """None if there is no such person."""

    topic = "chart.given"
    chart: Chart | None = Field(None, repr=False)


class ReportRequested(Event):
    """A piece of what `rapport programme report` writes. Answered by `ExportGiven`."""

    topic = "report.requested"
    person: Id | None = None
    """None for the home's table."""
    form: Literal["html", "csv", "fhir"] = "html"
    offset: int = Field(0, ge=0)
    """In bytes."""


class PrescribingRequested(Event):
    """Give each of these people a new version, or none of them. Answered by `ChangeMade`."""

    topic = "prescribing.requested"
    people: tuple[Id, ...] = Field(min_length=1, max_length=MAX_AT_ONCE)
    prescription: Prescription | None = Field(None, repr=False)
    """None ends their programmes."""
    by: Text = Field(min_length=1, repr=False)
    note: Text = Field("", repr=False)


class ProgressionAccepted(Event):
    """A clinician takes a suggestion, if it still stands. Answered by `ChangeMade`."""

    topic = "progression.accepted"
    person: Id
    prescription: Id
    """The version that they were looking at."""
    item: int = Field(ge=0)
    by: Text = Field(min_length=1, repr=False)


class EntryRequested(Event):
    """Staff enter whichever of these is given. Answered by `ChangeMade`."""

    topic = "entry.requested"
    person: Id
    by: Text = Field(min_length=1, repr=False)
    needs: Needs | None = Field(None, repr=False)
    details: Details | None = Field(None, repr=False)
    assessment: Assessment | None = Field(None, repr=False)
    wrong_assessment: Id | None = None
    """The id of one to remove."""
