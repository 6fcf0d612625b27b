"""phrases.yaml: the safety floor and the plain answers. Neither needs a model."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from pydantic import BaseModel, ConfigDict

from rapport.content import Content
from rapport.errors import RapportError
from rapport.files import read_yaml
from rapport.language.acts import Act, Reply
from rapport.language.body import Body
from rapport.language.examples import labelled
from rapport.language.words import BREAK, Patterns, Words

FILE = "phrases.yaml"

_LONGEST_CLAUSE = 16  # words; a longer one is not plain
_CLAUSE = re.compile(r"(?:[^,.;:!?\u2013\u2014\n]|(?<=\b\w)\.(?=\w\b))+[,.;:!?\u2013\u2014\s]*")
_ECHOED = ("report", "answer")
_BESIDE_A_YES = ("yes", "thanks", "continue", "fine", "greeting", "met_before", "value")

_Phrase = tuple[str, ...]


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")

    floor: dict[str, Patterns] = {}
    cancels: Patterns = ()
    hints: dict[str, Patterns] = {}
    outright: dict[Reply, Patterns] = {}
    answers: dict[Reply, Patterns] = {}
    replies: dict[Reply, Patterns] = {}
    plain: dict[str, Patterns] = {}
    fillers: Patterns = ()


@dataclass(frozen=True, repr=False)
class Clause:
    words: str
    acts: tuple[Act, ...] | None
    """None unless it is made of known phrases and fillers."""


class Phrases:
    """A site's file adds to the shipped one, so the floor cannot be lost."""

    def __init__(
        self, content: Content, words: Words, body: Body, names: Callable[[str], bool]
    ) -> None:
        """`names` says whether a clause gives a name or a number, and nothing else."""
        self._words, self._body, self._names = words, body, names
        self._floor: dict[_Phrase, Act] = {}
        self._hints: dict[_Phrase, Act] = {}
        self._plain: dict[_Phrase, Act | None] = {}
        self._replies: dict[_Phrase, Act | None] = {}
        self._outright: dict[_Phrase, Reply] = {}
        self._cancels: set[str] = set()
        for path in content.prompts.layers(FILE):
            try:
                self._add(read_yaml(path, _File))
            except RapportError as error:
                raise RapportError(f"{path}: {str(error).removeprefix(f'{path}: ')}") from None
        self._replies = self._plain | self._replies

    def clauses(self, text: str, asked: bool) -> list[Clause]:
        """`asked` is whether the turn answers a yes-no question."""
        known = self._replies if asked else self._plain
        return [Clause(c.strip(), self._acts(c, known)) for c in _CLAUSE.findall(text) if c.strip()]

    def floor(self, clauses: Sequence[Clause]) -> Iterator[Act]:
        """What acts whatever a model makes of the turn."""
        for clause in clauses:
            yield from (
                a for a in clause.acts or () if a.is_danger or a.is_pain or a.what == "stop"
            )
            yield from self._within(clause.words, self._floor) if clause.acts is None else ()

    def hinted(self, clause: Clause) -> Act:
        """With no model, the unclear act of a clause that is not plain."""
        guess = next(self._within(clause.words, self._hints), None)
        return Act("unclear", guess.what if guess else "", clause.words, 0.0)

    def opening(self, text: str) -> Reply | None:
        """The outright yes or no that it begins with, after any fillers."""
        words = self._without_fillers(text)
        return self._outright.get(words[:2]) or self._outright.get(words[:1])

    def is_outright(self, text: str) -> bool:
        """Whether it is one such word, with nothing but fillers."""
        return self._without_fillers(text) in self._outright

    def replied(self, acts: Sequence[Act]) -> Reply | None:
        """What plain acts answer. An "okay" beside "wait" is no yes."""
        said = {act.what for act in acts}
        if said & {"no", "take_back", "dispute"} and "yes" not in said:
            return "no"
        if "unsure" in said or ("yes" in said and said & {"no", "take_back"}):
            return "no" if acts[-1].what in ("no", "take_back") else "unsure"
        outright = any(act.what == "yes" and self.opening(act.words) for act in acts)
        return "yes" if "yes" in said and (outright or said <= {*_BESIDE_A_YES}) else None

    def only_assents(self, clause: Clause) -> bool:
        return clause.acts is not None and all(
            act.holds and act.what in _BESIDE_A_YES for act in clause.acts
        )

    def _add(self, file: _File) -> None:
        for table, groups in ((self._floor, file.floor), (self._hints, file.hints)):
            table |= {self._key(p): labelled(label) for label, ps in groups.items() for p in ps}
        self._plain |= dict.fromkeys(map(self._key, file.fillers))
        for label, phrases in (*file.floor.items(), *file.plain.items()):
            self._plain |= dict.fromkeys(map(self._key, phrases), labelled(label))
        for reply, phrases in (*file.outright.items(), *file.answers.items()):
            self._plain |= dict.fromkeys(map(self._key, phrases), Act("answer", reply))
        for reply, phrases in file.replies.items():
            self._replies |= dict.fromkeys(map(self._key, phrases), Act("answer", reply))
        self._outright |= {self._key(p): reply for reply, ps in file.outright.items() for p in ps}
        self._cancels.update(file.cancels)

    def _key(self, text: str) -> _Phrase:
        plain = self._body.unnamed(self._words.plain(text))
        return tuple(word for word in plain.split() if word != BREAK)

    def _without_fillers(self, text: str) -> _Phrase:
        return tuple(word for word in self._key(text) if self._plain.get((word,), True) is not None)

    def _within(self, text: str, table: dict[_Phrase, Act]) -> Iterator[Act]:
        for clause in self._words.plain(text).split(BREAK):
            words = self._body.unnamed(clause).split()
            for start, word in enumerate(words):
                for end in range(start + 1, min(start + _LONGEST_CLAUSE, len(words)) + 1):
                    if act := table.get(tuple(words[start:end])):
                        yield replace(act, words=text)
                if word in self._cancels:
                    break

    def _acts(self, text: str, known: dict[_Phrase, Act | None]) -> tuple[Act, ...] | None:
        words = self._key(text)
        if len(words) > _LONGEST_CLAUSE:
            return None
        # For each place that can be reached, the fewest phrases that reach it.
        reached: dict[int, list[_Phrase]] = {0: []}
        for end in range(1, len(words) + 1):
            ways = [[*way, words[at:end]] for at, way in reached.items() if words[at:end] in known]
            if ways:
                reached[end] = min(ways, key=len)
        if len(words) not in reached:
            return (Act("answer", "value", text.strip()),) if self._names(text) else None
        found = {phrase: act for phrase in reached[len(words)] if (act := known[phrase])}
        acts = list(dict.fromkeys(found.values()))
        meant = [act for phrase, act in found.items() if phrase not in self._outright]
        if "?" in text and any(act.kind in _ECHOED for act in acts):
            return None  # "Chest pain?" may only echo the question
        # Phrases side by side may be one thought: "no" + "chest pain", "I can't" + "stop".
        apart = len({*meant}) == 1 and not (meant[0].kind in _ECHOED or meant[0].is_danger)
        if (
            len(acts) > 1
            and meant
            and not (apart or all(act.what in _BESIDE_A_YES for act in acts))
        ):
            return None
        return tuple(replace(act, words=text.strip()) for act in acts)
