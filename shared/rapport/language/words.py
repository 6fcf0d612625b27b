"""words.yaml: the vocabulary of one language, and the plain form that patterns are matched on."""

import re
import unicodedata
from collections.abc import Iterable
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rapport.content import Content
from rapport.errors import RapportError

FILE = "words.yaml"
BREAK = ","  # stands between two clauses of the plain form

Patterns = tuple[Annotated[str, Field(min_length=1)], ...]
Span = tuple[int, int]

_SET = re.compile(r"\{([a-z_]+)\}")
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2018\u2019\u02bc\u00b4`", "'"))
_PUNCTUATION = re.compile(r"[,.;:!?\u2013\u2014\n()\[\]]+|\s-+\s|--")


class Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class NumberWords(Entry):
    values: dict[str, int]
    sound_alikes: dict[str, Annotated[int, Field(ge=0, le=9)]]
    repeats: dict[str, Annotated[int, Field(ge=2, le=4)]]
    joiners: Patterns
    corrections: Patterns
    idioms: Patterns
    masked_too: Patterns


class BodyWords(Entry):
    parts: dict[str, str]
    left: str
    right: str
    side_after: str
    lone_side: str
    ruled_out: str
    circumstances: Patterns
    not_parts: Patterns


class WakeWords(Entry):
    phrases: Patterns
    likeness: float = Field(gt=0.5, le=1)
    also: Patterns
    unless: Patterns


class WordsFile(Entry):
    sets: dict[str, str]
    rewrites: dict[str, str | None]
    negation: Patterns
    negatives: Patterns
    forgetting: Patterns
    backchannels: Patterns
    courtesies: Patterns
    unfinished: Patterns
    finished: Patterns
    wake: WakeWords
    numbers: NumberWords
    body: BodyWords


def tidy(text: str) -> str:
    """One way to write each letter and apostrophe, and no invisible characters."""
    text = unicodedata.normalize("NFKC", text.translate(_APOSTROPHES))
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(start < span[1] and span[0] < end for start, end in others)


class Words:
    def __init__(self, content: Content) -> None:
        self.file = content.prompts.load(FILE, WordsFile)
        self._path = content.prompts.path(FILE)
        # The shipped patterns use the shipped sets, so a site may reword one but not lose it.
        shipped = Content().prompts.load(FILE, WordsFile) if content.prompts.site else self.file
        self._sets = (
            {"part": "|".join(self.file.body.parts.values())} | shipped.sets | self.file.sets
        )
        self._rewrites = [
            (self.compile([old], "rewrites"), new or "") for old, new in self.file.rewrites.items()
        ]
        self._negation = self.compile(self.file.negation, "negation", then=" $")

    def compile(
        self, patterns: Iterable[str], key: str, *, then: str = "", file: object = None
    ) -> re.Pattern[str]:
        """Any of the patterns, as whole words. `key` and `file` are named if one is wrong."""
        where = f"{file or self._path}: {key}"
        either = "|".join(f"(?:{self._expand(pattern, where)})" for pattern in patterns)
        try:
            return re.compile(rf"(?<![\w'])(?:{either or '(?!)'})(?![\w']){then}")
        except re.error as error:
            raise RapportError(f"{where}: not a regular expression: {error.msg}") from error

    def plain(self, text: str) -> str:
        """Lower case, contractions written out, single spaces and a lone comma between clauses."""
        text = _PUNCTUATION.sub(f" {BREAK} ", tidy(text).casefold())
        text = " ".join(re.findall(rf"[^\W_]+(?:'[^\W_]+)*|{BREAK}", text))
        for old, new in self._rewrites:
            text = old.sub(new, text)
        clauses = (" ".join(clause.split()) for clause in text.split(BREAK))
        return f" {BREAK} ".join(filter(None, clauses))

    def negated(self, plain: str, start: int) -> bool:
        """Whether what begins at `start` lies in the scope of a "not"."""
        return bool(self._negation.search(plain, max(0, start - 100), start))

    def _expand(self, pattern: str, where: str, within: tuple[str, ...] = ()) -> str:
        def members(found: re.Match[str]) -> str:
            name = found[1]
            if name not in self._sets:
                raise RapportError(f"{where}: {{{name}}} is not among the sets of {FILE}")
            if name in within:
                raise RapportError(f"{where}: the set {{{name}}} contains itself")
            return f"(?:{self._expand(self._sets[name], where, (*within, name))})"

        return _SET.sub(members, pattern.replace("\n", ""))
