"""What passes between the shell and the core besides events."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from rapport.events.dialogue import Percept
from rapport.events.mood import Emotion
from rapport.knowledge.lexicon import Mention
from rapport.language import Complaint, Understanding
from rapport_dialogue.things import Thing


@dataclass(frozen=True, repr=False)
class Heard:
    """A turn, spoken or typed, with all that could be read from its words."""

    event: str
    turn: str
    time: float
    ended: float
    """When the last word did."""
    typed: bool
    text: str
    masked: str
    meaning: Understanding
    """Its acts are without their words, which may hold a PIN."""
    wakes: bool
    doubtful: bool
    """The recogniser was unsure of the words."""
    consents: bool
    """It is a yes, with nothing beside it that might take it back."""
    to_forget: str
    """The subject of a request to forget one thing."""
    parts: frozenset[str]
    """The parts of the body that it names."""
    digits: str
    name: str | None
    mentions: tuple[Mention, ...]
    resembles: tuple[str, float] | None
    cues: frozenset[str]
    amounts: Mapping[str, int]
    complaints: tuple[Complaint, ...]
    corrects: bool
    """Its complaint takes the place of that in the turn before."""
    emotion: dict[Emotion, float] | None

    @property
    def intent(self) -> str:
        return self.meaning.intent

    @property
    def answer(self) -> str | None:
        return self.meaning.answer

    def has(self, *whats: str) -> bool:
        return self.meaning.has(*whats)

    def denies(self, *whats: str) -> bool:
        return self.meaning.denies(*whats)

    @property
    def is_question(self) -> bool:
        return any(act.kind == "question" for act in self.meaning.acts) or self.text.endswith("?")

    @property
    def wants_a_workout(self) -> bool:
        return self.has("workout") or (
            "workout" in self.cues and not self.has("activity", "remark")
        )

    @property
    def percept(self) -> Percept:
        return Percept(source="speech", text=self.masked, time=self.time)


@dataclass(frozen=True)
class Sighted:
    """All the objects that are in view."""

    things: tuple[Thing, ...]


@dataclass(frozen=True)
class Tick:
    """Time has passed."""


@dataclass(frozen=True)
class Outage:
    """Nothing comes from the robot, or nothing is there to hear it."""

    part: Literal["link", "hearing", "microphone"]
    since: float


@dataclass(frozen=True)
class Recovered:
    """Every part is there again, and events may have been lost."""


@dataclass(frozen=True)
class Shutdown:
    """The service is stopping."""


@dataclass(frozen=True)
class Compose:
    """Ask the language model, or with `warm_only` just have it read the messages."""

    request: str
    messages: tuple[tuple[str, str], ...] = field(repr=False)
    actions: tuple[str, ...] = ()
    """What it may choose from. None are given where it only has to answer."""
    warm_only: bool = False


@dataclass(frozen=True)
class Composed:
    """A clause from the language model, or none when it has ended or failed."""

    request: str
    clause: str | None = field(repr=False)
    action: str | None = None
    written: str = field(default="", repr=False)
    """The reply's words so far, markup and all."""
    doubted: bool = False
    """The second check did not pass it."""
