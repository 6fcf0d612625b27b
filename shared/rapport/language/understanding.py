"""A turn's acts, and the one intent that is the most urgent of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from rapport.language.acts import Act, ConcernSign

# Where a turn holds several, the first of these wins.
Intent = Literal[
    "emergency",
    "pain",
    "stop",
    "forget_me",
    "forget_that",
    "someone_else",
    "guest",
    "forgot_pin",
    "privacy",
    "about_me",
    "less_talk",
    "more_talk",
    "why",
    "recall",
    "shorter",
    "tell_more",
    "knew_that",
    "repeat",
    "goodbye",
    "slower",
    "wait",
    "skip",
    "sad_news",
    "tired",
    "done",
    "continue",
    "unsure",
    "fine",
    "no",
    "yes",
    "thanks",
    "other",
]
Answer = Literal["yes", "no"]

SURE = 0.8
_PRECEDENCE: tuple[Intent, ...] = get_args(Intent)
_INTENTS: dict[str, Intent] = {intent: intent for intent in _PRECEDENCE}
_INTENTS |= {"louder": "repeat", "conditional": "unsure", "distress": "sad_news"}


@dataclass(frozen=True)
class Understanding:
    intent: Intent
    confidence: float
    """1 for a known phrase, a calibrated chance for the rest, and 0 for `other`."""
    answer: Answer | None = None
    """The yes or no that the turn gives, even where another intent wins."""
    acts: tuple[Act, ...] = ()

    @classmethod
    def of(cls, acts: Sequence[Act], asked: bool = False) -> "Understanding":
        answers: tuple[Answer, ...] = get_args(Answer)
        answer = next((each for each in answers if _find(acts, each)), None)
        intents = dict(sorted(_intents(acts), key=lambda pair: pair[1]))
        if answer == "yes" and asked:
            intents.pop("continue", None)  # "yes, go ahead" only says yes twice
        intent: Intent = next((each for each in _PRECEDENCE if each in intents), "other")
        return cls(intent, intents.get(intent, 0.0), answer, tuple(acts))

    def has(self, *whats: str) -> bool:
        """Whether the speaker does one of these, or reports it of themselves."""
        return any(act.holds and act.what in whats for act in self.acts)

    def denies(self, *whats: str) -> bool:
        return any(act.is_denial and act.what in whats for act in self.acts)

    @property
    def is_sure(self) -> bool:
        return self.confidence >= SURE

    @property
    def sure_answer(self) -> Answer | None:
        """For questions on which safety rests."""
        act = _find(self.acts, self.answer or "")
        return self.answer if act and act.confidence >= SURE else None

    @property
    def crisis(self) -> bool:
        """It speaks of suicide, self-harm or an overdose."""
        return any(act.what == "crisis" and act.is_danger for act in self.acts)

    @property
    def concern(self) -> ConcernSign | None:
        """The gravest thing in it that staff should know, though it may be no emergency."""
        told = {act.concern for act in self.acts}
        return next((each for each in get_args(ConcernSign) if each in told), None)

    @property
    def doubt(self) -> Act | None:
        """Danger, pain or a concern that it may hold, as the act that it would then be."""
        grave = [guess for act in self.acts if (guess := act.guess) and guess.is_grave]
        return max(grave, key=lambda guess: (guess.is_danger, guess.is_pain), default=None)

    @property
    def is_unclear(self) -> bool:
        """Nothing in it was understood."""
        return all(act.kind == "unclear" for act in self.acts)


def _find(acts: Sequence[Act], answer: str) -> Act | None:
    return next((act for act in acts if act.kind == "answer" and act.what == answer), None)


def _intents(acts: Sequence[Act]) -> Iterator[tuple[Intent, float]]:
    for act in acts:
        if act.is_danger:
            yield "emergency", act.confidence
        elif act.is_pain:
            yield "pain", act.confidence
        elif act.is_denial and act.what == "fall":
            yield "fine", act.confidence
        elif act.holds and act.what in _INTENTS and act.what not in ("emergency", "other"):
            yield _INTENTS[act.what], act.confidence
