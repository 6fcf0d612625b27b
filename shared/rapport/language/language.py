"""One language's rules, put together."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from rapport.content import Content
from rapport.events.mood import Emotion
from rapport.language.complaints import Complaint, Complaints
from rapport.language.intents import ConcernSign, Intent, Intents, Understanding, outranks
from rapport.language.names import Names
from rapport.language.numbers import Numbers
from rapport.language.turns import TurnCues
from rapport.language.words import BREAK, Words

if TYPE_CHECKING:
    from rapport.language.distress import Alarm

_MOST_CLAUSES = 12  # of one line that are embedded; the patterns see them all


@dataclass(frozen=True)
class Report:
    """Something that staff should know of."""

    sign: ConcernSign
    confidence: float
    """1 for a pattern, and less for a likeness."""


class Language:
    """Reads a person's words. It keeps no state, so robots and threads may share one.

    `embeddings` is the folder of the `minilm` model. Without it only the patterns are used.
    `cache` is a folder in which the examples' vectors are kept, for a quicker start next time.
    """

    def __init__(
        self, content: Content, embeddings: Path | None = None, cache: Path | None = None
    ) -> None:
        self._words = words = Words(content)
        self._intents = Intents(content, words)
        self._cues = TurnCues(words)
        self._forget = words.compile(["{forget}"], "sets.forget")
        self._numbers = Numbers(words)
        self._complaints = Complaints(words)
        self._names = Names(content, words, self._numbers, self._has_intent)
        self._likeness = None
        if embeddings:
            from rapport.language.likeness import Likeness  # needs numpy and onnxruntime

            self._likeness = Likeness(content, words, embeddings, cache)

    def understand(self, text: str, expect: str = "open") -> Understanding:
        """The line's intent. Safety wins whatever is expected."""
        plain = self._words.plain(text)
        by_rule = self._intents.read(plain, asked=expect == "yes-no")
        if outranks("pain", by_rule.intent) and (alarm := self._alarm(plain)):
            intent: Intent = "pain" if alarm.kind == "pain" else "emergency"
            return Understanding(intent, alarm.confidence, by_rule.answer)
        if outranks("someone_else", by_rule.intent) and self._names.is_denied(text):
            return Understanding("someone_else", 1.0, "no" if expect == "yes-no" else None)
        if by_rule.confidence or not self._likeness or not plain:
            return by_rule
        if expect in ("digits", "name") and (self.digits(text) or self.name(text)):
            return by_rule
        barred = self._intents.ruled_out(plain)
        barred.update(("pain", "emergency"))  # the alarm has had its say
        if "?" in text:
            barred |= {"yes", "no", "done"}
        return self._likeness.intent(plain, barred)

    def emotion(self, text: str) -> dict[Emotion, float] | None:
        """The words channel of mood. `None` without embeddings, or if the line gives no hint."""
        plain = self._words.plain(text)
        return self._likeness.emotion(plain) if self._likeness and plain else None

    def is_wake(self, text: str) -> bool:
        return self._cues.is_wake(self._words.plain(text))

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the person is listening: "mm-hm", "okay"."""
        return self._cues.is_backchannel(self._words.plain(text))

    def is_unfinished(self, text: str) -> bool:
        """Whether the words stop short, whatever full stop the recogniser put after them."""
        return self._cues.is_unfinished(text, self._words.plain(text))

    def digits(self, text: str) -> str:
        return self._numbers.digits(text)

    def mask_digits(self, text: str) -> str:
        """The text with four dots in place of each run of numbers."""
        return self._numbers.mask(text)

    def name(self, text: str, heard: str | None = None) -> str | None:
        """The answer to "what is your name?". `heard` is the name that "double T" would correct."""
        return self._names.find(text, heard)

    def introduction(self, text: str) -> str | None:
        """A name that was not asked for, so only where the words leave no doubt that it is one."""
        return self._names.introduced(text)

    def complaints(
        self, text: str, about: str | None = None, asked: bool = False
    ) -> list[Complaint]:
        """`about` is the part that was asked after, which "it's much better" then refers to.

        `asked` is whether the question was what hurts, so that "just my knee" is a complaint.
        """
        return self._complaints.find(self._words.plain(text), about, asked)

    def is_crisis(self, text: str) -> bool:
        """Whether it speaks of suicide, self-harm or an overdose. Its intent is `emergency`."""
        plain = self._words.plain(text)
        if self._intents.shows("crisis", plain):
            return True
        alarm = self._alarm(plain)
        return bool(
            alarm and alarm.kind == "crisis" and self.understand(text).intent == "emergency"
        )

    def concern(self, text: str) -> Report | None:
        """What staff should know of, though it may be no emergency: "I had a fall yesterday"."""
        plain = self._words.plain(text)
        signs: tuple[ConcernSign, ...] = get_args(ConcernSign)
        if shown := next((sign for sign in signs if self._intents.shows(sign, plain)), None):
            return Report(shown, 1.0)
        clauses = self._intents.unexplained(plain, signs)[-_MOST_CLAUSES:]
        found = self._likeness and self._likeness.distress.concern(clauses)
        return Report(*found) if found else None

    def is_severe(self, text: str) -> bool:
        """Whether the pain that it tells of is severe, or came suddenly."""
        return self._intents.shows("severe", self._words.plain(text))

    def consents(self, text: str, name: str | None = None) -> bool:
        """Whether it is a yes with nothing beside it but their `name` or a PIN."""
        plain = self._words.plain(text)
        own = self._words.plain(name) if name else None
        return self._intents.read(plain, asked=True).answer == "yes" and all(
            self._intents.only_assents(clause) or self.digits(clause) or (own and own in clause)
            for clause in plain.split(f" {BREAK} ")
        )

    def to_forget(self, text: str) -> str:
        """The subject of a `forget_that`. It is empty for "forget what I just said"."""
        plain = self._words.plain(text)
        request = self._forget.search(plain)
        return plain[request.end() :].partition(BREAK)[0].strip() if request else ""

    def disputes(self, text: str) -> bool:
        """Whether it says that the robot has something wrong: "I never said that"."""
        return self._intents.shows("dispute", self._words.plain(text))

    def _alarm(self, plain: str) -> "Alarm | None":
        return self._likeness.distress.alarm(self._open_clauses(plain)) if self._likeness else None

    def _open_clauses(self, plain: str) -> list[str]:
        return [
            clause
            for clause in self._intents.unexplained(plain)[-_MOST_CLAUSES:]
            if all(found.state == "sore" for found in self._complaints.find(clause))
        ]

    def _has_intent(self, text: str) -> bool:
        return self._intents.read(self._words.plain(text), asked=True).intent != "other"
