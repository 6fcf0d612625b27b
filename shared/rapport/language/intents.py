"""The intent of a line, by the patterns of intents.yaml."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, get_args

from rapport.content import Content
from rapport.language.verdicts import Verdicts
from rapport.language.words import BREAK, Entry, Patterns, Span, Words, overlaps

FILES = (
    *("intents_safety.yaml", "intents_pain.yaml", "intents_other_languages.yaml"),
    *("intents_concerns.yaml", "intents.yaml", "intents_talk.yaml"),
)

# Where a line holds several intents, the first of these wins.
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
ConcernSign = Literal["fall", "illness", "symptom", "unsteady", "minor_illness", "distress"]
# What a line may show beside its intent.
Sign = Literal["crisis", "calm", "dispute", "severe", ConcernSign]
Answer = Literal["yes", "no"]
_Place = Literal["alone", "asked", "opening", "anywhere"]

_PRECEDENCE: tuple[Intent, ...] = get_args(Intent)
_LONGEST_CLAUSE = 160  # characters that are searched for phrases
_LONGEST_PHRASE = 10  # words
_VERDICT_CONFIDENCE = 0.9
_HALTING: tuple[Intent, ...] = ("emergency", "pain", "stop")
_EXPLAINING: tuple[Intent | Sign, ...] = (
    *_HALTING,
    *("crisis", "calm", "recall", "forgot_pin", "privacy", "about_me", "skip", "slower", "tired"),
)
_AGAINST_A_MILD_YES = {"stop", "wait", "goodbye", "repeat", "skip", "fine", "other"}  # "okay, wait"
_AGAINST_ANY_YES = {"forget_me", "forget_that", "why", "privacy", "guest", "someone_else"}
# What a mention is made of.
_SPOKEN_OF = {"why", "repeat", "recall", "privacy", "about_me", "forget_that"}
_BESIDE_A_YES = {"yes", "thanks", "continue", "fine"}


@dataclass(frozen=True)
class Understanding:
    intent: Intent
    confidence: float
    """From 0 to 1: 1 for a pattern, less for a looser match, 0 where nothing fits."""
    answer: Answer | None = None
    """The clear yes or no in the line, even where another intent wins."""


class Rule(Entry):
    alone: Patterns = ()
    asked: Patterns = ()
    opening: Patterns = ()
    anywhere: Patterns = ()
    unless: Patterns = ()


@dataclass(frozen=True)
class _Hit:
    intent: Intent
    place: _Place


class Intents:
    def __init__(self, content: Content, words: Words) -> None:
        files = {
            content.prompts.path(name): content.prompts.load(name, dict[Intent | Sign, Rule])
            for name in FILES
        }
        self._words = words
        self._doubts = words.compile(words.file.doubts, "doubts")
        self._verdicts = Verdicts(words)
        self._fillers = words.compile(words.file.fillers, "fillers")

        def compiled(key: str) -> dict[Intent | Sign, re.Pattern[str]]:
            patterns: dict[Intent | Sign, list[str]] = {}
            for path, rules in files.items():
                for intent, rule in rules.items():
                    if written := getattr(rule, key):
                        pattern = words.compile(written, f"{intent}.{key}", file=path)
                        patterns.setdefault(intent, []).append(pattern.pattern)
            return {intent: re.compile("|".join(each)) for intent, each in patterns.items()}

        self._anywhere, self._unless = compiled("anywhere"), compiled("unless")
        places: tuple[_Place, ...] = ("asked", "opening", "alone")  # in order of preference
        self._phrases = [
            (pattern, _Hit(intent, place))
            for place in places
            for key, pattern in compiled(place).items()
            if (intent := _intent_of(key))
        ]

    def read(self, plain: str, *, asked: bool) -> Understanding:
        """`asked` is whether the line answers a yes-no question."""
        hits: list[_Hit] = []
        all_known = True
        mentions = self._words.mentions(plain)
        anywhere = [
            (intent, at)
            for key in self._anywhere
            if (intent := _intent_of(key))
            for at in self._found(key, plain, mentions)
        ]
        start = 0
        for clause in plain.split(f" {BREAK} "):
            end = start + len(clause)
            phrases, whole = self._phrases_of(clause, asked)
            found = [_Hit(intent, "anywhere") for intent, at in anywhere if start <= at < end]
            hits += [hit for hit in phrases if whole or hit.place == "opening"] + found
            all_known &= whole or bool(found)
            start = end + len(BREAK) + 2
        in_doubt = bool(self._doubts.search(plain))
        meaning = _decide(hits, all_known, in_doubt, asked)
        verdict = self._verdicts.of(plain) if not meaning.confidence else None
        if verdict == "unsure":
            return Understanding(verdict, _VERDICT_CONFIDENCE)
        if verdict == "no" or (verdict and not in_doubt):
            return Understanding(verdict, _VERDICT_CONFIDENCE, verdict)
        return meaning

    def shows(self, sign: Sign, plain: str) -> bool:
        return any(True for _ in self._found(sign, plain, self._words.mentions(plain)))

    def only_assents(self, clause: str) -> bool:
        """Whether there is nothing in it but ways of saying yes."""
        hits, whole = self._phrases_of(clause, True)
        return whole and {hit.intent for hit in hits} <= _BESIDE_A_YES

    def ruled_out(self, plain: str) -> set[Intent]:
        """What a line without an intent must not be taken for, however like the examples it is."""
        denied = any(self._anywhere[i].search(plain) for i in _HALTING if i in self._anywhere)
        barred = {i for i in _PRECEDENCE if i in self._anywhere and self._anywhere[i].search(plain)}
        if denied or self._words.mentions(plain):
            barred.update(_HALTING)
        if self._doubts.search(plain):
            barred.add("yes")
        return barred

    def unexplained(
        self, plain: str, explaining: Iterable[Intent | Sign] = _EXPLAINING
    ) -> list[str]:
        """The clauses that may still hide distress: no known phrase, denial or mere mention."""
        void = self._words.mentions(plain)
        for key in explaining:
            for pattern in filter(None, (self._anywhere.get(key), self._unless.get(key))):
                void += [found.span() for found in pattern.finditer(plain)]
        return [
            found[0].strip()
            for found in re.finditer(f"[^{BREAK}]+", plain)
            if not overlaps(found.span(), void) and not self._phrases_of(found[0].strip(), True)[1]
        ]

    def _phrases_of(self, clause: str, asked: bool) -> tuple[list[_Hit], bool]:
        """The known phrases that the clause begins with, and whether they are all of it."""
        clause, too_long = clause[:_LONGEST_CLAUSE], len(clause) > _LONGEST_CLAUSE
        ends = [word.end() for word in re.finditer(r"\S+", clause)]
        # For each place that can be reached, the fewest phrases that reach it.
        reached: dict[int, list[_Hit | None]] = {-1: []}
        for number, before in enumerate([-1, *ends]):
            for end in ends[number : number + _LONGEST_PHRASE] if before in reached else ():
                shorter = end not in reached or len(reached[before]) + 1 < len(reached[end])
                if shorter and (phrase := self._phrase(clause, before + 1, end, asked)):
                    reached[end] = reached[before] + phrase
        furthest = max(reached)
        return [hit for hit in reached[furthest] if hit], furthest == len(clause) and not too_long

    def _phrase(self, clause: str, start: int, end: int, asked: bool) -> list[_Hit | None]:
        """What this stretch is: one hit, one `None` for a filler, or nothing."""
        for pattern, hit in self._phrases:
            if (asked or hit.place != "asked") and pattern.fullmatch(clause, start, end):
                return [hit]
        return [None] if self._fillers.fullmatch(clause, start, end) else []

    def _found(self, key: Intent | Sign, plain: str, mentions: list[Span]) -> Iterator[int]:
        """Where each `anywhere` match begins that is meant: not denied, cancelled or mentioned."""
        pattern, unless = self._anywhere.get(key), self._unless.get(key)
        if not pattern or not (matches := list(pattern.finditer(plain))):
            return
        void = [found.span() for found in unless.finditer(plain)] if unless else []
        void += [] if key in _SPOKEN_OF else mentions
        for found in matches:
            if not (overlaps(found.span(), void) or self._words.negated(plain, found.start())):
                yield found.start()


def outranks(one: Intent, other: Intent) -> bool:
    return _PRECEDENCE.index(one) < _PRECEDENCE.index(other)


def _intent_of(key: Intent | Sign) -> Intent | None:
    if key == "crisis":
        return "emergency"
    return next((intent for intent in _PRECEDENCE if intent == key), None)


def _decide(hits: list[_Hit], all_known: bool, in_doubt: bool, asked: bool) -> Understanding:
    answer, torn = _answer(hits, all_known, in_doubt)
    intents = {hit.intent for hit in hits} - {"yes", "no"}
    if answer:
        intents.add(answer)
    if torn:
        intents.add("unsure")
    # "Yes, go ahead" only says yes twice; "okay, let's stretch" asks for something.
    if answer == "yes" and (asked or _Hit("continue", "anywhere") not in hits):
        intents.discard("continue")
    intent = next((intent for intent in _PRECEDENCE if intent in intents), None)
    return Understanding(intent, 1.0, answer) if intent else Understanding("other", 0.0)


def _answer(hits: list[_Hit], all_known: bool, in_doubt: bool) -> tuple[Answer | None, bool]:
    """The clear answer, or else whether the person was torn between the two."""
    intents = {hit.intent for hit in hits}
    if "unsure" in intents:
        return None, True
    said = [hit for hit in hits if hit.intent in ("yes", "no")]
    # A plain "yes" or "no" outweighs the "okay" or the "I don't" beside it.
    if outright := [hit.intent for hit in said if hit.place == "opening"]:
        if outright[-1] == "no":
            return "no", False
        if "no" in outright or in_doubt:
            return None, "no" in intents
    elif "no" in intents:
        return "no", False
    elif not said or in_doubt or not all_known or intents & _AGAINST_A_MILD_YES:
        return None, False
    return (None, False) if intents & _AGAINST_ANY_YES else ("yes", False)
