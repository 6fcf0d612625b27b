"""From everyday words to entities, by their names and by examples."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Annotated

from pydantic import BeforeValidator

from rapport.content import Content
from rapport.errors import RapportError
from rapport.knowledge.graph import Graph, key
from rapport.language.acts import Act
from rapport.language.words import BREAK, Entry, Patterns, Span, Words

FILE, EXAMPLES = "entities.yaml", "entities_examples.yaml"
NOTHING = "nothing"  # the group of examples that are about no entity

_LONGEST_NAME = 8  # words
_SHORTEST_CLAUSE, _MOST_CLAUSES = 4, 3  # that are compared with the examples by themselves
_LONGEST_AMOUNT = 3  # digits; four may be a PIN
_ABOUT = ("why", "recall", "rule", "whether", "forget_that", "sad_news")
_OneOrMore = Annotated[Patterns, BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class _File(Entry):
    cues: dict[str, _OneOrMore]
    amounts: dict[str, _OneOrMore]
    words: dict[str, _OneOrMore]
    empty_words: str


@dataclass(frozen=True)
class Mention:
    entity: str
    denied: bool
    """As in "I'm not thirsty"."""
    act: Act | None = None
    """The act that it is part of, if a person said it."""

    @property
    def what(self) -> str:
        return self.act.what if self.act and self.act.kind != "unclear" else ""

    @property
    def supposed(self) -> bool:
        """It is only talked about, or is somebody else's: "if I get tired", "my wife is hungry"."""
        act = self.act
        return bool(act and (act.whose != "self" or act.stance == "asked" or self.what in _ABOUT))

    @property
    def stands(self) -> bool:
        return not (self.denied or self.supposed)


class Lexicon:
    """`embeddings` is the folder of the `minilm` model. Without it nothing resembles anything."""

    def __init__(
        self,
        content: Content,
        graph: Graph,
        embeddings: Path | None = None,
        cache: Path | None = None,
    ) -> None:
        path, file = content.prompts.path(FILE), content.prompts.load(FILE, _File)
        examples = content.prompts.load(EXAMPLES, dict[str, Patterns])
        places = {f"{path}: words.": file.words, f"{content.prompts.path(EXAMPLES)}: ": examples}
        for place, names in places.items():
            if unknown := names.keys() - graph.entities.keys() - {NOTHING}:
                raise RapportError(f"{place}{min(unknown)}: no such entity")
        self._graph, self._words = graph, (words := Words(content))
        # The flows rest on the cues, so a site may reword one but not lose it.
        cues = (
            Content().prompts.load(FILE, _File).cues | file.cues
            if content.prompts.site
            else file.cues
        )
        self._cues = {n: words.compile(p, f"cues.{n}", file=path) for n, p in cues.items()}
        self._amounts = {
            unit: words.compile(patterns, f"amounts.{unit}", file=path)
            for unit, patterns in file.amounts.items()
        }
        self._patterns = {
            name: words.compile(patterns, f"words.{name}", file=path)
            for name, patterns in file.words.items()
        }
        self._by_name = {key(name): name for name in graph.entities.keys() - file.words.keys()}
        self._empty_words = set(file.empty_words.split())
        self._embedder = None
        if embeddings:
            from rapport.language.meaning import Embedder  # needs onnxruntime

            self._embedder = Embedder(embeddings, cache)
        self._likeness = self.likeness(examples)

    def likeness(self, groups: Mapping[str, Iterable[str]]) -> Callable[[str], dict[str, float]]:
        """Gives a text's cosine to each group of examples. With no model, it is 1 or 0."""
        plain = self._words.plain
        lines = {name: [*map(plain, group)] for name, group in groups.items()}
        if self._embedder is None or not lines:
            return lambda text: {name: float(plain(text) in group) for name, group in lines.items()}
        from rapport.language.meaning import Examples

        negative = self._words.compile(self._words.file.negatives, "negatives")
        examples = Examples(self._embedder, lines, lambda line: bool(negative.search(line)))
        return lambda text: examples.likeness(plain(text))

    def mentions(self, text: str) -> list[Mention]:
        """In the order of the text. Of two that overlap, the longer counts."""
        plain = self._words.plain(text)
        found = self._found(plain)
        return [
            Mention(name, self._words.negated(plain, span[0]))
            for span, name in sorted(found)
            if not any(a <= span[0] and span[1] <= b and (a, b) != span for (a, b), _ in found)
        ]

    def mentioned(self, text: str) -> list[str]:
        return list(dict.fromkeys(m.entity for m in self.mentions(text) if not m.denied))

    def subjects(self, text: str) -> set[str]:
        """What the text is about: its entities, and the stems of its other telling words."""
        words = self.telling_words(text)
        stems = {re.sub(r"(?<=\w{3})(ing|ed|es|e|s)$", "", word) for word in words}
        return stems | {mention.entity for mention in self.mentions(text)}

    def telling_words(self, text: str) -> list[str]:
        words = re.findall(r"[^\W\d_]{3,}", self._words.plain(text))
        return [word for word in words if word not in self._empty_words]

    def complaints_of(self, part: str) -> list[str]:
        sources = self._graph.sources("affects", self._graph.named(part) or "")
        return [name for name in sources if self._graph.entities[name].type == "Complaint"]

    def cues(self, text: str) -> frozenset[str]:
        plain = self._words.plain(text)
        return frozenset(cue for cue, pattern in self._cues.items() if pattern.search(plain))

    def after(self, cue: str, text: str) -> str:
        """The plain words that follow a cue."""
        found = self._cues[cue].search(plain := self._words.plain(text))
        return plain[found.end() :].strip(f" {BREAK}").replace(f" {BREAK}", BREAK) if found else ""

    def amounts(self, text: str) -> tuple[dict[str, int], str]:
        """The first number of each unit, such as `sets`, and the words without any amounts."""
        values = self._words.file.numbers.values
        said = re.sub(r"(?<=\d)x(?=\d)", " x ", self._words.plain(text))
        plain = " ".join(str(values.get(word, word)) for word in said.split())
        plain = re.sub(r"\b([2-9])0 ([1-9])\b", r"\1\2", plain)
        found: dict[str, int] = {}
        rest = list(plain)
        for unit, pattern in self._amounts.items():
            for match in pattern.finditer(plain):
                number = next(filter(None, match.groups()), "")
                if number.isdecimal() and len(number) <= _LONGEST_AMOUNT:
                    found.setdefault(unit, int(number))
                    rest[match.start() : match.end()] = " " * len(match[0])
        return found, "".join(rest)

    def resembled(self, text: str) -> tuple[str, float] | None:
        """The entity whose examples are most like the text or a clause of it, and the cosine."""
        plain = self._words.plain(text)
        if self._embedder is None or not plain:
            return None
        clauses = [c for c in plain.split(f" {BREAK} ") if len(c.split()) >= _SHORTEST_CLAUSE]
        pieces = dict.fromkeys([plain, *clauses[:_MOST_CLAUSES]])
        best = (max(self._likeness(p).items(), key=itemgetter(1)) for p in pieces)
        return max((pair for pair in best if pair[0] != NOTHING), key=itemgetter(1), default=None)

    def _found(self, plain: str) -> set[tuple[Span, str]]:
        found = {
            (match.span(), name)
            for name, pattern in self._patterns.items()
            for match in pattern.finditer(plain)
        }
        words = list(re.finditer(r"\S+", plain))
        for at, first in enumerate(words):
            for last in words[at : at + _LONGEST_NAME]:
                if last[0] == BREAK or first[0] == BREAK:
                    break
                said = key(plain[first.start() : last.end()])
                forms = (said, said.removesuffix("s"), said.removesuffix("es"))
                if name := next(filter(None, map(self._by_name.get, forms)), None):
                    found.add(((first.start(), last.end()), name))
        return found
