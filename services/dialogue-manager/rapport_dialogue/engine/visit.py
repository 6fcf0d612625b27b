"""The state of one robot and of its visit, besides what each skill keeps for itself.

Every field but the skills holds an immutable value, so `Visit.copy` is cheap.
"""

from collections.abc import Mapping
from copy import copy, deepcopy
from dataclasses import dataclass, field, replace
from typing import Literal

from rapport.events.dialogue import Decision, Mode, Status, Workout
from rapport.events.memory import Activity, Concern, Consent, Fact, Profile, Turn
from rapport.events.programme import Assessment, Rating
from rapport.events.robot import Capabilities
from rapport.events.study import Condition
from rapport.events.vision import PoseSeen
from rapport.mood import Mood
from rapport_dialogue.engine.inputs import Heard, Outage
from rapport_dialogue.engine.question import Question
from rapport_dialogue.engine.skill import Skill, Underway
from rapport_dialogue.knowledge.things import Thing

Kept = Turn | Fact | Activity | Decision | Workout | Rating | Assessment


@dataclass(frozen=True)
class Waiting:
    """A skill waits for a reply from outside."""

    skill: str
    on: str
    request: str
    until: float
    heeds: Literal["any", "urgent", "emergency"] = "any"
    """Which turns break the wait."""
    rest: Heard | None = None
    """The acts of the turn that come after it."""


@dataclass(frozen=True)
class Alert:
    id: str
    raised: float
    acknowledged: bool = False
    reached: bool | None = None
    """It is at an open desk, or a webhook took it. None until that is known."""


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

    stack: tuple[Skill, ...] = ()
    idle: tuple[Skill, ...] = ()
    """Those that are off the stack, and whose state lasts."""
    undo: tuple[Skill, ...] = field(default=(), compare=False)
    """The stack before the last turn, if that turn was an answer that can be taken back."""
    waiting: Waiting | None = None
    deferred: Heard | None = None
    """What they asked for before the robot knew who they were."""
    tasks: int = 0
    """How many they have asked for."""
    leaving: str | None = None
    """Why the visit ends once the goodbye has been said."""

    last_said: str = ""
    last_reply: tuple[tuple[str, str], ...] = ()
    """The rule and the text of each line that came before its question."""
    uses: Mapping[str, int] = field(default_factory=dict)
    """Of each line that has several wordings."""
    talk: tuple[tuple[str, str], ...] = ()
    """Role and text of the free talk, for a language model."""
    prompted: bool = False
    unhurried: bool = False
    """They typed the latest turn, or asked for time in it."""
    patience: float = 1.0
    pace: float = 1.0
    volume: float = 1.0
    mode: Mode = "adaptive"
    quiet: bool = False
    """They asked for less talking."""

    profile: Profile | None = None
    guest: bool = False
    returning: bool | None = None
    """Whether they say that they have met the robot."""
    claimed: str | None = None
    """The name that they gave. It outlasts their going on as a guest."""
    trial: Trial | None = None
    recording: Consent | None = None

    facts: tuple[Fact, ...] = ()
    """What holds of the person, as far as the robot knows."""
    named: frozenset[str] = frozenset()
    """The parts of the body that they have spoken of today, and so may be spoken of."""
    pain: Literal["unasked", "unclear", "known"] = "unasked"
    """Whether the robot has understood what hurts today, if anything does."""
    concerns: tuple[Concern, ...] = ()
    """Theirs that the staff have not reviewed, today's among them."""
    alert: Alert | None = None
    standing_by: bool = False
    """Staff have said that they are beside the person."""
    workout: Workout | None = None
    """The one on the screen."""
    completed: int = 0
    """Holds and sets."""
    unsaved: tuple[Kept, ...] = ()

    def copy(self) -> "Visit":
        return replace(self, stack=copied(self.stack), idle=copied(self.idle))

    @property
    def front(self) -> Skill | None:
        """The skill whose question is open."""
        return next((skill for skill in reversed(self.stack) if skill.question), None)

    @property
    def question(self) -> Question | None:
        return front.question if (front := self.front) else None

    @property
    def asks(self) -> str | None:
        return question.id if (question := self.question) else None

    @property
    def can_undo(self) -> bool:
        return bool(self.undo) and not (self.question and "take_back" in self.question.takes)

    @property
    def underway(self) -> Underway | None:
        return next(filter(None, (skill.underway for skill in reversed(self.stack))), None)

    @property
    def identifying(self) -> bool:
        return self.profile is None and not self.guest

    @property
    def person(self) -> str | None:
        """Whom something is kept of. A participant may be coached as a guest."""
        known = self.profile or self.trial
        return known.person if known else None

    def need(self, subject: str) -> str | None:
        """What staff have set for them, such as `sight` or `name`."""
        return next((f.value for f in self.facts if (f.kind, f.subject) == ("need", subject)), None)

    @property
    def called(self) -> str:
        return self.need("name") or (self.profile.name if self.profile else "")

    @property
    def mode_is_fixed(self) -> bool:
        return bool(self.trial and self.trial.condition.mode)


def is_built_in(skill: Skill) -> bool:
    return type(skill).__module__.startswith("rapport_dialogue.")


def copied(skills: tuple[Skill, ...]) -> tuple[Skill, ...]:
    """A lab's skill may hold lists."""
    return tuple(copy(each) if is_built_in(each) else deepcopy(each) for each in skills)


@dataclass(repr=False)
class Robot:
    id: str
    capabilities: Capabilities = field(default_factory=Capabilities)
    visit: Visit | None = None
    broken: frozenset[str] = frozenset()
    """Skills that failed. They are left out until the visit ends."""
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
    def shows(self) -> bool:
        """It has a screen, and the person can see one."""
        return self.capabilities.screen and not (self.visit and self.visit.need("sight"))

    @property
    def speaking(self) -> bool:
        return any(not sentence.cancelled for sentence in self.speech)

    @property
    def holds_the_floor(self) -> bool:
        """It is saying more than a count, which anyone may talk over."""
        return any(not s.cancelled and s.decision.rule != "count" for s in self.speech)
