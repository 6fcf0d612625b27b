"""Reads a turn by the floor, the plain phrases, a site's examples and the trained reader."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING

from rapport.content import Content
from rapport.errors import RapportError
from rapport.language import examples, model_file
from rapport.language.acts import Act, Reply
from rapport.language.examples import Example
from rapport.language.phrases import Clause, Phrases
from rapport.language.taught import Taught
from rapport.language.words import Words
from rapport.logs import logger

if TYPE_CHECKING:
    from rapport.language.meaning import Embedder
    from rapport.language.reader import Reader

Models = Callable[[str], Path]
"""Gives the folder of a model by its name, or raises `RapportError`."""

MAX_EXAMPLES = 20_000
_RETIRED = ("intents*.yaml", "distress/*.yaml", "words_distress.yaml")


class Layers:
    def __init__(
        self, content: Content, words: Words, phrases: Phrases, models: Models | None
    ) -> None:
        self._prompts, self._words, self._phrases, self._models = (
            content.prompts,
            words,
            phrases,
            models,
        )
        self.file = content.prompts.load(model_file.FILE, model_file.ModelFile)
        self.fault: str | None = None
        """Why the trained reader could not be loaded."""
        self._reader: Reader | None = None
        self._embed: Embedder | None = None
        self._loading = threading.Lock()
        self._own = _site_examples(content)
        self._taught = Taught((), words, None, self.file.bars.example)
        self.teach(())

    def teach(self, filed: Sequence[Example]) -> None:
        every = [*self._own, *filed]
        if every and self._models and self._embed is None:
            from rapport.language.meaning import Embedder

            try:
                self._embed = Embedder(self._models(self.file.embeddings))
            except RapportError as error:
                logger().warning("a site's examples count only word for word", cause=str(error))
        self._taught = Taught(every, self._words, self._embed, self.file.bars.example, self._taught)

    def reader(self) -> "Reader | None":
        with self._loading:
            if self._models and not (self._reader or self.fault):
                from rapport.language.encoder import shared_encoder  # needs onnxruntime
                from rapport.language.reader import Reader

                try:
                    folder = self._models(self.file.encoder)
                    adapter, replies = map(self._prompts.path, model_file.ADAPTERS)
                    encoder = shared_encoder(folder, adapter, replies if replies.exists() else None)
                    self._reader = Reader(encoder, self.file)
                except RapportError as error:
                    self.fault = str(error)
                    logger().warning("only set phrases are understood", cause=self.fault)
        return self._reader

    def read(self, text: str, question: str, asked: bool) -> list[Act]:
        """`asked` is whether a yes or no is wanted. If not, none is read between the lines."""
        clauses = self._phrases.clauses(text, asked)
        question = question or (self.file.any_question if asked else "")
        acts, reply, chance = self._unfloored(text, clauses, question, asked)
        for act in self._phrases.floor(clauses):
            if not any(_covers(each, act) for each in acts):
                acts = _in_order(text, [each for each in acts if not _contradicts(each, act)], act)
        direct = any(act.kind == "answer" or act.what in ("dispute", "take_back") for act in acts)
        # Nobody can be taken to imply a yes to a question that is not known.
        implied = asked and not (reply == "yes" and question == self.file.any_question)
        return _answered(text, acts, reply if direct or implied else None, chance)

    def _unfloored(
        self, text: str, clauses: Sequence[Clause], question: str, asked: bool
    ) -> tuple[list[Act], Reply | None, float]:
        if taught := self._taught.exact(text, question):
            return (*taught, 1.0)
        plain = [act for clause in clauses for act in clause.acts or ()]
        reply, whole = self._phrases.replied(plain), all(c.acts is not None for c in clauses)
        if whole and not self._needs_the_reader(text, plain, question if asked else ""):
            return plain, reply or "none", 1.0
        opening = self._phrases.opening(text)
        if (reader := self.reader()) is None:
            hinted = (c.acts if c.acts is not None else [self._phrases.hinted(c)] for c in clauses)
            return [*chain(*hinted)], reply if whole or reply == opening else None, 1.0
        acts, reply, chance = reader.read(question, text, outright=bool(opening))
        answers = [act for act in acts if act.kind == "answer" or act.what == "take_back"]
        alone = answers == acts[:1] and self._phrases.is_outright(acts[0].words)
        if opening and alone and reply not in ("conditional", "unsure", opening):
            reply, chance = opening, self.file.bars.reply  # a yes or no outweighs what is hinted
        return self._taught.amended(text, acts), reply, chance

    def _needs_the_reader(self, text: str, plain: Sequence[Act], question: str) -> bool:
        """Whether "I'm fine", "please" or "no, that's fine" is a yes depends on the question."""
        said = {act.what for act in plain}
        if not (question and text) or said & {"stop", "take_back"}:
            return False
        answers = said & {"yes", "no", "unsure"}
        hints = not plain or any(act.is_denial or act.what in ("fine", "tired") for act in plain)
        torn = len(answers) > 1 and not all(self._phrases.opening(act.words) for act in plain)
        return torn or (hints and not answers)


def _site_examples(content: Content) -> list[Example]:
    site = content.prompts.site
    if site is None:
        return []
    if old := [path for pattern in _RETIRED for path in sorted(site.glob(pattern))]:
        # To pass over it would lose the site's own words for danger, unnoticed.
        raise RapportError(
            f"{old[0]}: such files are no longer read. Move your own lines to "
            f"{site / 'examples'}, as docs/understanding.md shows, and delete it"
        )
    paths = sorted(site.glob(examples.FILES))
    own = [example for path in paths for example in examples.read_examples(path)]
    if len(own) > MAX_EXAMPLES:
        raise RapportError(f"{site / 'examples'}: more than {MAX_EXAMPLES} examples")
    return own


def _covers(act: Act, floor: Act) -> bool:
    if floor.is_danger:
        return act.is_danger and (act.what == "crisis" or floor.what != "crisis")
    if floor.is_pain:
        return act.is_pain or act.is_danger
    return act.holds and act.what == floor.what


def _contradicts(act: Act, floor: Act) -> bool:
    """Another reading of the floor's own words."""
    same = act.words.strip(" ,.!?") == floor.words.strip(" ,.!?")
    return (same and not act.is_grave) or (act.kind == "unclear" and act.what == floor.what)


def _in_order(text: str, acts: list[Act], added: Act) -> list[Act]:
    place = text.find(added.words)
    before = sum(text.find(act.words) <= place for act in acts)
    return [*acts[:before], added, *acts[before:]]


def _answered(text: str, acts: Sequence[Act], reply: Reply | None, chance: float) -> list[Act]:
    """One act holds the reply: the first words that only answer, or else the whole turn."""
    said = next((act for act in acts if act.kind == "answer"), None)
    rest = [act for act in acts if act.kind != "answer" or act is said]
    if reply not in (None, "none"):
        assert reply
        answer = Act("answer", reply, said.words if said else text, chance, implied=not said)
        # Words that answer are no longer unclear.
        rest = [a for a in rest if a.kind != "unclear" or (a.guess and a.guess.is_grave)]
        return [answer if act is said else act for act in rest] if said else [answer, *rest]
    if said is None:
        return rest
    other = replace(said, what="value") if reply else replace(said, kind="unclear", what="")
    return [
        other if act is said else act for act in rest if act is not said or reply or len(rest) == 1
    ]
