"""What the engine is given besides events."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rapport.events.dialogue import Percept
from rapport.events.mood import Emotion
from rapport.knowledge.lexicon import Mention
from rapport.language import Act, Complaint, Understanding
from rapport_dialogue.knowledge.things import Thing

PIN_LENGTH = 4


def may_be_a_need(act: Act) -> bool:
    """Whether `Heard.resembles` can be about it."""
    return (act.holds and act.what in ("need", "tired", "change")) or act.kind == "unclear"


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
    """The text without anything that may be a PIN."""
    meaning: Understanding
    """Its acts are without their words, which may hold a PIN."""
    topics: tuple[tuple[Act, str], ...]
    """For an act that is like the examples of a skill's topic, that topic."""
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
    number: float | None
    """The first that it gives, unless that may be a PIN."""
    complaints: tuple[Complaint, ...]
    corrects: bool
    """Its complaint takes the place of that in the turn before."""
    emotion: dict[Emotion, float] | None

    @property
    def acts(self) -> tuple[Act, ...]:
        return self.meaning.acts

    @property
    def intent(self) -> str:
        return self.meaning.intent

    @property
    def answer(self) -> str | None:
        """`yes` or `no`, if it gives one."""
        return self.meaning.answer

    @property
    def topic(self) -> str | None:
        return self.topics[0][1] if self.topics else None

    def has(self, *whats: str) -> bool:
        """Whether it holds one of these acts or topics."""
        return self.meaning.has(*whats) or any(topic in whats for _, topic in self.topics)

    def denies(self, *whats: str) -> bool:
        return self.meaning.denies(*whats)

    def only(self, acts: Collection[Act]) -> "Heard":
        """The part of the turn that these acts make up."""
        if tuple(acts) == self.acts:
            return self
        return replace(
            self,
            meaning=Understanding.of(tuple(acts), asked=self.intent == "yes"),
            topics=tuple(pair for pair in self.topics if pair[0] in acts),
            mentions=tuple(m for m in self.mentions if m.act is None or m.act in acts),
        )

    @property
    def is_question(self) -> bool:
        kinds = {act.kind for act in self.acts}
        return "question" in kinds or (self.text.endswith("?") and kinds != {"answer"})

    @property
    def percept(self) -> Percept:
        return Percept(source="speech", text=self.masked, time=self.time)


@dataclass(frozen=True)
class Signal:
    """A word to the skills on the stack, such as `pain`, or an action for the routine."""

    what: str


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
