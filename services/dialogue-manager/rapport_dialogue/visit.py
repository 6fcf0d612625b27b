"""The state of one robot and of its visit.

Every field holds an immutable value, so a shallow copy is a whole copy.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from rapport.events.dialogue import Decision, Edit, Expect, Mode, Percept, Status, Workout
from rapport.events.memory import Activity, Concern, Consent, Fact, Profile, Turn
from rapport.events.robot import Capabilities
from rapport.events.study import Condition
from rapport.events.vision import PoseSeen
from rapport.holds import Hold
from rapport.language.acts import ConcernSign
from rapport.mood import Mood
from rapport_dialogue.inputs import Heard, Outage
from rapport_dialogue.options import Option
from rapport_dialogue.rules import Rule
from rapport_dialogue.things import Thing

Kept = Turn | Fact | Activity | Decision | Workout


class Stage(StrEnum):
    """What the robot has asked, and so which flow reads the answer."""

    MET = auto()
    CONSENT = auto()
    NAME = auto()
    CONFIRM_NAME = auto()
    PIN = auto()
    CONFIRM_PIN = auto()
    RETRY = auto()
    RECORD = auto()
    COMPLAINT = auto()
    SINCE = auto()
    HOW_MUCH = auto()
    OFFER_ROUTINE = auto()
    POSTURE = auto()
    HURT = auto()
    WHERE = auto()
    PLACEMENT = auto()
    EXERCISE = auto()
    NEXT = auto()
    TRY_AGAIN = auto()
    OFFER_THING = auto()
    OFFER_REST = auto()
    RESTING = auto()
    GO_ON = auto()
    STOPPED = auto()
    DOUBT = auto()
    FELL = auto()
    HELP = auto()
    FORGET = auto()
    CORRECT = auto()
    OFFER_WORKOUT = auto()
    GOAL = auto()
    LEVEL = auto()
    EQUIPMENT = auto()
    WORKOUT = auto()
    TALK = auto()
    ANYTHING_ELSE = auto()

    @property
    def expect(self) -> Expect:
        if self in _OPEN:
            return "open"
        return "name" if self is Stage.NAME else "digits" if self in PINS else "yes-no"

    @property
    def public_id(self) -> str:
        """What `StatusChanged.asks` calls it."""
        return _PUBLIC_IDS.get(self, self.value)


Doubted = Literal["floor", "emergency", "crisis", "pain", ConcernSign]

PINS = (Stage.PIN, Stage.CONFIRM_PIN)
HELPING = (Stage.FELL, Stage.HELP)
ABOUT_PAIN = (Stage.HURT, Stage.WHERE, Stage.COMPLAINT)
INTAKE = frozenset({Stage.POSTURE, Stage.HURT, Stage.GOAL, Stage.LEVEL, Stage.EQUIPMENT})
_PUBLIC_IDS = {Stage.MET: "met_before", Stage.CONFIRM_PIN: "pin", Stage.HURT: "pain_check"}
_OPEN = {
    *(Stage.COMPLAINT, Stage.SINCE, Stage.HOW_MUCH, Stage.POSTURE, Stage.WHERE, Stage.CORRECT),
    *(Stage.EXERCISE, Stage.RESTING, Stage.GOAL, Stage.LEVEL, Stage.EQUIPMENT),
    *(Stage.TALK, Stage.ANYTHING_ELSE),
}


class Wait(StrEnum):
    """Whose reply the robot is waiting for."""

    IDENTITY = auto()
    ERASURE = auto()
    FORGETTING = auto()
    EXPLANATION = auto()
    RECALL = auto()
    MODEL = auto()


@dataclass(frozen=True)
class Question:
    stage: Stage
    rule: Rule
    text: str = field(repr=False)
    """What to say when it has to be asked again."""
    details: Mapping[str, str] = field(default_factory=dict, repr=False)
    percepts: tuple[Percept, ...] = field(default=(), repr=False)


@dataclass(frozen=True, repr=False)
class Consultation:
    """A turn that a language model is answering."""

    said: str
    options: tuple[Option, ...]
    percepts: tuple[Percept, ...]
    chosen: Option | None = None
    """The proposed action, once it has passed the verifier."""
    words: str = ""
    """What has passed, and is being spoken."""
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Waiting:
    on: Wait
    request: str
    until: float
    consultation: Consultation | None = None
    heard: Heard | None = None
    """The question that a search of memory is for."""


@dataclass(frozen=True)
class Alert:
    id: str
    raised: float
    acknowledged: bool = False
    reached: bool | None = None
    """It is at an open desk, or a webhook took it. None until that is known."""
    called_out: float | None = None
    """When the robot last called for help aloud."""
    attended: bool = False
    """They say that someone is with them."""


@dataclass(frozen=True, repr=False)
class Doubt:
    """A hint of trouble that the robot is asking about."""

    about: Doubted
    percept: Percept
    report: ConcernSign | None = None
    """What the same words told for certain."""


@dataclass(frozen=True)
class Task:
    """One hold, or one set of repetitions."""

    exercise: str
    hold_s: float
    reps: int


@dataclass(frozen=True)
class Attempt:
    """The first task of the plan, while it is being done."""

    exercise: str
    hold: Hold
    by_word: bool
    since: float | None = None
    """When the instruction ended, or the camera last saw the pose or a repetition."""
    reps: int = 0
    counted: int = 0
    """The last second or repetition that was said aloud."""
    cues: int = 0


@dataclass(frozen=True)
class Sentence:
    """Sent to the robot's voice, and not finished yet."""

    request: str
    shown: str = field(repr=False)
    decision: Decision = field(repr=False)
    opens: bool
    """It is the first sentence of its decision."""
    points_at: Thing | None = None
    still: bool = False
    """No motion goes with it."""
    started: bool = False
    cancelled: bool = False


@dataclass(frozen=True)
class Trial:
    """The step of a study that a visit is."""

    study: str
    step: int
    person: str
    condition: Condition


@dataclass(repr=False)
class Visit:
    id: str
    started: float
    question: Question | None = None
    resume: Question | None = None
    """The question that a stop or an aside put off."""
    waiting: Waiting | None = None
    leaving: str | None = None
    """Why the visit ends once the goodbye has been said."""
    prompted: bool = False
    unclear: int = 0
    spoken: bool = False
    """The latest turn was spoken. Someone who types needs far longer."""
    patience: float = 1.0

    mode: Mode = "adaptive"
    quiet: bool = False
    """The person asked for less talking."""
    alert: Alert | None = None
    doubt: Doubt | None = None
    concerns: tuple[Concern, ...] = ()
    """Theirs that the staff have not reviewed, today's among them."""
    pain: Literal["unasked", "unclear", "known"] = "unasked"
    """Whether the robot has understood what hurts today, if anything does."""
    named: frozenset[str] = frozenset()
    """The parts of the body that they have spoken of today, and so may be spoken of."""
    last_said: str = ""

    returning: bool | None = None
    consent: Consent | None = None
    name: str | None = None
    claimed: str | None = None
    """The name that they gave. It outlasts their going on as a guest."""
    name_doubtful: bool = False
    pin: str | None = None
    pin_doubtful: bool = False
    misses: int = 0
    profile: Profile | None = None
    changing_pin: Profile | None = None
    """They are known, and are choosing a better PIN first."""
    guest: bool = False
    trial: Trial | None = None
    recording: Consent | None = None
    deferred: Heard | None = None
    """What they asked for before the robot knew who they were."""

    facts: tuple[Fact, ...] = ()
    """What holds of the person, as far as the robot knows."""
    asked: frozenset[Stage] = frozenset()
    """The questions about them that this visit has had."""
    focus: tuple[str, ...] | None = None
    """The entities that a workout is being made for."""
    workout: Workout | None = None
    """The one on the screen."""
    offered: tuple[Task, ...] = ()
    """The routine that is on offer, or about to begin."""
    wishes: tuple[str, ...] = ()
    """Adaptations that were asked for before it began."""

    plan: tuple[Task, ...] = ()
    """What is still to do, the current task first."""
    unwatched: frozenset[str] = frozenset()
    attempt: Attempt | None = None
    last_done: Task | None = None
    """The task before this one, unless it was skipped or stopped."""
    how: tuple[str, ...] = ()
    """What was last said of how long to hold, and who checks it."""
    sitting: bool = False
    """They have been asked to sit down, and not to stand since."""
    completed: int = 0
    offer: Option | None = None
    refused: frozenset[tuple[str, str | None]] = frozenset()
    """Each action that was offered and declined, with the need that it was for."""
    volunteered: frozenset[str] = frozenset()
    """What has been offered unasked, or taken."""

    talk: tuple[tuple[str, str], ...] = ()
    """Role and text of the free talk, for a language model."""
    topic: Rule | None = None
    """The rule of the last answer, if "tell me more" or "that's wrong" can be about it."""

    unsaved: tuple[Kept, ...] = ()

    @property
    def last_complaints(self) -> list[Fact]:
        """Those of the turn before."""
        return [f for f in self.facts if (f.kind, f.words) == ("complaint", self.last_said)]

    @property
    def stage(self) -> Stage | None:
        return self.question.stage if self.question else None

    @property
    def identifying(self) -> bool:
        return self.profile is None and not self.guest

    @property
    def person(self) -> str | None:
        """Whom something is kept of. A participant may be coached as a guest."""
        known = self.profile or self.trial
        return known.person if known else None

    @property
    def mode_is_fixed(self) -> bool:
        return bool(self.trial and self.trial.condition.mode)

    @property
    def what_a_guest_leaves(self) -> str:
        """The line that says so."""
        if self.trial:
            return "study_and_recording_kept" if self.recording else "study_kept"
        return "nothing_kept"


@dataclass(repr=False)
class Robot:
    id: str
    capabilities: Capabilities = field(default_factory=Capabilities)
    visit: Visit | None = None
    names: tuple[str, ...] = ()
    lost_at: float | None = None
    outage: Outage | None = None
    mode: Mode | None = None
    """The operator's choice, in place of the setting."""
    guest_concern: bool = False
    alert_concern: bool = False
    """As in `PausesListed`. They outlast a visit, in case memory-profiler is away at the next."""
    told_of_storage: tuple[tuple[str | None, str], ...] = ()
    """The visits that have been told of a full disk, each with the line."""

    speech: tuple[Sentence, ...] = ()
    active_at: float = 0
    """When either side last began or finished speaking."""
    hearing: bool = False
    answered: str | None = None
    last_turn: str | None = None
    before_turn: Visit | None = None
    """The visit as it was before `last_turn`, for as long as the reply can be withdrawn."""

    camera_working: bool = True
    sights: tuple[PoseSeen, ...] = ()
    things: tuple[Thing, ...] = ()
    pointing: tuple[str, Thing] | None = None
    """The request for the motion under way, and what it points at."""
    mood: Mood = field(default_factory=Mood)

    told_status: tuple[Status, str | None, str | None] | None = None
    told_expectation: Mapping[str, object] | None = None
    told_scene: Mapping[str, object] | None = None

    @property
    def can_move(self) -> bool:
        return self.capabilities.arm or bool(self.capabilities.demonstrates)

    @property
    def speaking(self) -> bool:
        return any(not sentence.cancelled for sentence in self.speech)

    @property
    def holds_the_floor(self) -> bool:
        """It is saying more than a count, which anyone may talk over."""
        return any(not s.cancelled and s.decision.rule != Rule.COUNT for s in self.speech)
