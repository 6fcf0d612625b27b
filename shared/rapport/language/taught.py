"""A site's own examples, which take effect with no training."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rapport.language.acts import Act, Reply
from rapport.language.examples import Example
from rapport.language.words import BREAK, Words

if TYPE_CHECKING:
    from rapport.language.meaning import Embedder, Vectors


class Taught:
    def __init__(
        self,
        examples: Sequence[Example],
        words: Words,
        embed: "Embedder | None",
        bar: float,
        before: "Taught | None" = None,
    ) -> None:
        """Lines that `before` has are not embedded again. Nothing else of it is kept."""
        self._words, self._embed, self._bar = words, embed, bar
        self._negative: Callable[[str], object] = words.compile(
            words.file.negatives, "negatives"
        ).search
        self._turns = {self._key(example.text): example for example in examples}
        # An answer's sense lies in its exact words, which likeness does not see.
        self._acts = [act for each in examples for act in each.acts if act.kind != "answer"]
        self._lines = [self._key(act.words) for act in self._acts]
        self._vectors = self._embedded(embed, before) if embed and self._lines else None

    def _embedded(self, embed: "Embedder", before: "Taught | None") -> "Vectors":
        import numpy as np  # the floor works without it

        known: dict[str, Vectors] = {}
        if before and before._vectors is not None:
            known.update(zip(before._lines, before._vectors, strict=True))
        if new := sorted(set(self._lines) - known.keys()):
            known.update(zip(new, embed(new), strict=True))
        return np.stack([known[line] for line in self._lines])

    def exact(self, text: str, question: str) -> tuple[list[Act], Reply | None] | None:
        """The acts and the reply of an example with these very words."""
        example = self._turns.get(self._key(text))
        if example is None:
            return None
        fits = not example.question or self._key(example.question) == self._key(question)
        answers = any(act.kind == "answer" for act in example.acts)
        return list(example.acts), example.reply if fits or answers else None

    def amended(self, text: str, acts: Sequence[Act]) -> list[Act]:
        """Likeness may relabel an act, but takes no danger, pain, stop or concern away."""
        if self._vectors is None:
            return list(acts)
        if len(acts) > 1 and (whole := self._like(text)):
            return [*filter(_is_cautious, acts), whole]
        amended = []
        for act in acts:
            like = self._like(act.words)
            if like is None or (_is_cautious(act) and act.what != like.what):
                amended.append(act)
            amended += [like] if like else []
        return amended

    def _like(self, text: str) -> Act | None:
        assert self._embed and self._vectors is not None
        line = self._key(text)
        cosines = (self._vectors * self._embed([line])[0]).sum(axis=1)
        near = sorted((cosines >= self._bar).nonzero()[0], key=lambda at: -cosines[at])
        # Embeddings hardly see a "not".
        negative = bool(self._negative(line))
        at = next((at for at in near if bool(self._negative(self._lines[at])) == negative), None)
        if at is None:
            return None
        return replace(self._acts[int(at)], words=text, confidence=min(float(cosines[at]), 0.99))

    def _key(self, text: str) -> str:
        return self._words.plain(text).replace(f" {BREAK}", "")


def _is_cautious(act: Act) -> bool:
    return act.is_grave or (act.holds and act.what == "stop")
