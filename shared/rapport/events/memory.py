"""Talking to memory-profiler, the only owner of data about people.

Each reply has its request's id as `cause`. A request that is sent again changes nothing more.
"""

from typing import Annotated, Literal, Self

from pydantic import Field, StringConstraints

from rapport.events.base import Event, Id, Record, Text, new_id
from rapport.events.dialogue import Decision, Workout
from rapport.events.programme import Adherence, Assessment, Dose, Prescription, Rating

Name = Annotated[str, StringConstraints(min_length=1, max_length=100, strip_whitespace=True)]
Pin = Annotated[str, StringConstraints(pattern=r"^[0-9]{4}$")]
NOTHING_FOUND = "nothing on that subject was found"
"""The refusal of a `ForgettingRequested` that had nothing to erase."""
VOLUMES = ("quietest", "quieter", "normal", "louder", "loudest")
"""The values of the preference `volume`."""
PACES = ("slowest", "slower", "normal", "faster", "fastest")
"""The values of the preference `pace`."""
NEWS = ("good", "bad", "coming", "asked")
"""The values of `news`. `asked` means that the robot has followed it up."""


class Consent(Record):
    time: float
    wording: Text
    """The question that the person said yes to."""
    by: Text | None = None
    """Who consented on their behalf, as staff recorded it."""


class Turn(Record):
    id: Id = Field(default_factory=new_id)
    time: float
    who: Literal["robot", "user"]
    text: Text
    """With PINs masked; for the robot, only what was played."""
    advice: bool = False
    """The robot's own suggestion. It is never a fact about the person."""
    unclear: bool = False
    """The robot did not understand it, so staff may file it as an example."""
    question: Text = ""
    """What the robot had asked. It is set only on an unclear turn."""


class Fact(Record):
    """Something that the person said of themselves. A newer one of the same kind and subject
    supersedes it."""

    id: Id = Field(default_factory=new_id)
    time: float
    kind: Id
    """`complaint`, `restriction`, `goal`, `level`, `equipment`, `like`, `preference`,
    `report` (of what they did between visits) or `news` (from small talk)."""
    subject: Text
    """Such as `knee`, the preferences `patience`, `volume` and `pace`, or a topic of news."""
    value: Text
    """Such as `sore`, `healed`, `yes` or `no`. `retracted` withdraws the fact before it."""
    words: Text
    """The person's own words, or the staff's note."""
    source: Literal["person", "staff"] = "person"
    """Nothing that the person says supersedes a fact from staff."""


class Activity(Record):
    """One try at an exercise. Written again with its id, it replaces what was stored."""

    id: Id = Field(default_factory=new_id)
    time: float
    exercise: Id
    outcome: Literal["done", "skipped", "stopped"]
    held_s: float = 0
    reps: int = 0
    witness: Literal["camera", "word"] = "camera"
    """Whether the camera saw it or the person said so."""
    dose: Dose | None = None
    """Set for a set of a prescription."""
    stopped: Literal["pain", "unwell", "choice", "ruled_out", "unsupervised"] | None = None
    """Why such a set was left out or cut short."""
    revision: int = Field(0, ge=0)
    """How often it was corrected. A lower one, arriving late, never replaces a higher."""

    def corrected(self, **changes: object) -> Self:
        """The same activity as it should have been, such as `corrected(reps=4, witness="word")`."""
        return self.model_validate({**dict(self), **changes, "revision": self.revision + 1})


ConcernKind = Literal[
    "fall", "symptom", "illness", "distress", "absence", "namesake", "missed", "pain", "review"
]


class Concern(Record):
    """What staff should know of a person, and look into."""

    id: Id = Field(default_factory=new_id)
    time: float
    kind: ConcernKind
    """`namesake`: they enrolled under a name that was in use, and may be that person. Of a
    programme: days were `missed`, the `pain` score rose, or the `review` date has passed."""
    words: Text = Field("", repr=False)
    """The person's own. Empty for a guest, and for what the robot noticed by itself."""
    pauses: bool = False
    """No exercise until it is reviewed."""
    alerted: bool = False
    """An alert was raised for it too."""


class VisitSummary(Record):
    started: float
    activities: tuple[Activity, ...] = ()


class Progress(Record):
    """What the camera has measured of one exercise, over all earlier visits."""

    exercise: Id
    times: int
    """On how many visits it was done."""
    first: float
    """The most repetitions, or seconds held, on the first of them."""
    latest: float
    """The same on the latest."""


class Profile(Record):
    """What the dialogue needs of a person. It is what the cache holds."""

    person: Id
    name: Name
    visits: int = 0
    """Earlier visits."""
    last_visit: VisitSummary | None = None
    facts: tuple[Fact, ...] = ()
    """Those that nothing has superseded, oldest first."""
    summary: Text = ""
    """The earlier visits, in at most 800 characters."""
    workouts: tuple[Workout, ...] = ()
    """The latest 20, oldest first."""
    progress: tuple[Progress, ...] = ()
    concerns: tuple[Concern, ...] = ()
    """Those that nobody has reviewed, oldest first."""
    prescription: Prescription | None = None
    prescribed_today: tuple[Activity, ...] = ()
    """The sets of it that earlier visits had today, by the local calendar."""
    adherence: Adherence | None = None
    assessments: tuple[Assessment, ...] = ()
    """The first and the latest of each test and variant, oldest first."""


class EnrolmentRequested(Event):
    """Remember a new person, who has consented. Answered by `IdentityChecked`."""

    topic = "enrolment.requested"
    name: Name = Field(repr=False)
    pin: Pin = Field(repr=False)
    consent: Consent


class IdentityClaimed(Event):
    """Someone gave a name and a PIN. Answered by `IdentityChecked`."""

    topic = "identity.claimed"
    name: Name = Field(repr=False)
    pin: Pin = Field(repr=False)


class PinChangeRequested(Event):
    """Someone who has given their PIN chooses another. Answered by `IdentityChecked`."""

    topic = "pin.requested"
    person: Id
    pin: Pin = Field(repr=False)


class IdentityChecked(Event):
    """`unknown` stands for a wrong name, a wrong PIN and a lock alike, so it reveals nothing.

    `guessable` refuses a new PIN such as 1234. No outcome depends on another person's PIN.
    """

    topic = "identity.checked"
    outcome: Literal["known", "enrolled", "changed", "unknown", "guessable", "unavailable"]
    profile: Profile | None = Field(None, repr=False)


class VisitRequested(Event):
    """Staff vouch for this person at this robot. Answered by `PersonAdmitted`."""

    topic = "visit.requested"
    person: Id


class BadgeSeen(Event):
    """The camera read a person's QR badge. A valid one is answered by `PersonAdmitted`."""

    topic = "badge.seen"
    token: Text = Field(repr=False)


class PersonAdmitted(Event):
    """Known without a PIN. It starts their visit, unless the robot is with someone already."""

    topic = "person.admitted"
    by: Literal["staff", "badge"]
    profile: Profile = Field(repr=False)


class PersonRequested(Event):
    """An operator's tool looks someone up by name or id. Answered by `PersonFound`."""

    topic = "person.requested"
    name: Name = Field(repr=False)
    create: bool = False
    """Add them, without a PIN, if there is nobody of that name."""


class PersonFound(Event):
    """Everyone who has that name."""

    topic = "person.found"
    people: tuple[Id, ...]


class NamesRequested(Event):
    """Which names should the recogniser expect? Answered by `NamesListed`."""

    topic = "names.requested"


class NamesListed(Event):
    """The names of those who visited last. They steer recognition and are never said or shown."""

    topic = "names.listed"
    names: tuple[Name, ...] = Field(max_length=500, repr=False)


class MemoryWriteRequested(Event):
    """Add to the visit of a person who has consented. Answered by `MemoryWritten`."""

    topic = "memory.requested"
    person: Id
    started: float
    ended: float | None = None
    turns: tuple[Turn, ...] = Field((), repr=False)
    facts: tuple[Fact, ...] = Field((), repr=False)
    activities: tuple[Activity, ...] = Field((), repr=False)
    decisions: tuple[Decision, ...] = Field((), repr=False)
    workouts: tuple[Workout, ...] = Field((), repr=False)
    ratings: tuple[Rating, ...] = Field((), repr=False)
    assessments: tuple[Assessment, ...] = Field((), repr=False)


class ErasureRequested(Event):
    """Forget this person altogether. Answered by `MemoryWritten`."""

    topic = "erasure.requested"
    person: Id


class ForgettingRequested(Event):
    """Erase what this person said on one subject. Answered by `MemoryWritten`."""

    topic = "forgetting.requested"
    person: Id
    facts: tuple[Id, ...] = Field((), max_length=300)
    """Facts of theirs on it. Each goes with its history, and with the turns that told it."""
    terms: tuple[Text, ...] = Field((), max_length=50, repr=False)
    """Words that name the subject, such as `knee`. Whatever else holds one of them goes too."""


class WriteDelayed(Event):
    """The request that is its `cause` could not be stored, as on a full disk. Send it again."""

    topic = "write.delayed"
    on_reserve: bool = False
    """The disk is full, but this did fit in the room held back. Staff should still be told."""


class MemoryWritten(Event):
    """The change is committed, or can never be, so the sender stops repeating it."""

    topic = "memory.written"
    refused: Text | None = None
    """Why it was not stored, such as an unknown person."""


class DecisionsRequested(Event):
    """A person's latest decision records. Answered by `DecisionsRecalled`."""

    topic = "decisions.requested"
    person: Id
    limit: int = Field(200, ge=1, le=500)
    since: float | None = None
    until: float | None = None


class DecisionsRecalled(Event):
    """Oldest first."""

    topic = "decisions.recalled"
    decisions: tuple[Decision, ...] = Field(repr=False)


class Memory(Record):
    id: Text
    time: float
    kind: Literal["turn", "advice", "fact", "workout"]
    speaker: Text = ""
    """`robot`, `user`, or the name in an imported turn."""
    text: Text
    relevant: bool = True
    """It shares a word with the question or is near it in meaning; else it only fills the list."""


class RecallRequested(Event):
    """Search a person's past by word, meaning and date. Answered by `MemoriesRecalled`."""

    topic = "recall.requested"
    person: Id
    question: Text = Field(repr=False)
    limit: int = Field(10, ge=1, le=50)


class MemoriesRecalled(Event):
    """Best first, without the turns of the visit that asks."""

    topic = "memories.recalled"
    memories: tuple[Memory, ...] = Field(repr=False)


class Exposure(Record):
    """A time that a person met one topic of the robot's behaviour."""

    id: Id = Field(default_factory=new_id)
    time: float
    topic: Id
    kind: Literal["question", "alarm", "use", "knew", "more", "shorter"]
    """They asked, handled an alarm, used an app, or said what they thought of an answer."""
    question: Text = ""
    answer: Text = ""
    summary: Text = ""
    """What the log showed at that moment."""


class ExposureReported(Event):
    """Add to what a person knows of the robot. Answered by `MemoryWritten`."""

    topic = "exposure.reported"
    person: Id
    exposures: tuple[Exposure, ...] = Field(min_length=1, max_length=50, repr=False)


class ExposuresRequested(Event):
    """What does this person know of the robot? Answered by `ExposuresRecalled`."""

    topic = "exposures.requested"
    person: Id


class ExposuresRecalled(Event):
    """The latest 20 of each topic, oldest first."""

    topic = "exposures.recalled"
    exposures: tuple[Exposure, ...] = Field(repr=False)


class PersonErased(Event):
    """Whoever holds something of this person in passing lets it go."""

    topic = "person.erased"
    person: Id
