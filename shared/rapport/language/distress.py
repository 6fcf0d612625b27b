"""Pain, an emergency or a concern in words that no pattern knows, learnt from distress/*.yaml."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

import numpy as np

from rapport.language.meaning import Embedder, Vectors

Urgent = Literal["pain", "emergency", "crisis"]
Worrying = Literal["fall", "illness", "symptom", "distress"]
Kind = Literal["harmless", Urgent, Worrying]

_KINDS: tuple[Kind, ...] = get_args(Kind)
_WORRYING: tuple[Worrying, ...] = get_args(Worrying)
_URGENT_COLUMNS, _WORRYING_COLUMNS = slice(3), slice(3, None)
_SHARPNESS = 2.0  # of the kernel
_RIDGE = 0.3
_PER_DIFFERENCE = 0.1
_KINDS_ALONE = 0.2
_LEAST = 0.42  # below one half, as a miss costs more than a needless question
_LEAST_FOR_A_CLAUSE = 0.55  # a line has several, so each has to be surer
_LEAST_FOR_AN_ALERT = 0.5  # below this it counts as pain, which halts and asks but calls nobody
_LEAST_FOR_A_CONCERN = 0.45
_NEAREST = 0.5  # cosine of the nearest alarming example; further off, the fit only guesses
_FEWEST_WORDS = 3  # in a clause that is judged by itself


@dataclass(frozen=True)
class Alarm:
    kind: Kind
    confidence: float


class Distress:
    """Kernel ridge regression on sentence embeddings, fitted at start-up."""

    def __init__(
        self,
        embed: Embedder,
        examples: Mapping[Kind, Sequence[str]],
        cues: Sequence[re.Pattern[str]],
    ) -> None:
        lines = [line for group in examples.values() for line in group]
        kinds = np.array([kind for kind, group in examples.items() for _ in group])
        self._embed, self._cues = embed, cues
        self._vectors = embed.examples(lines)
        self._marks = self._marked(lines)
        self._targets = kinds[:, None] == np.array(_KINDS[1:])
        marks = self._marks
        kernel = _kernel(
            self._vectors @ self._vectors.T, marks @ (1 - marks).T + (1 - marks) @ marks.T
        )
        kernel[np.diag_indices_from(kernel)] += _RIDGE
        self._weights = np.linalg.solve(kernel, self._targets.astype(np.float32))

    def alarm(self, clauses: Sequence[str]) -> Alarm | None:
        scores = self._strongest(clauses, _URGENT_COLUMNS, _LEAST)
        if scores is None:
            return None
        pain, emergency, crisis = scores
        confidence = min(float(pain + emergency + crisis), 0.99)
        if emergency + crisis < max(pain, _LEAST_FOR_AN_ALERT):
            return Alarm("pain", confidence)
        return Alarm("crisis" if crisis > emergency else "emergency", confidence)

    def concern(self, clauses: Sequence[str]) -> tuple[Worrying, float] | None:
        """Its kind, and the confidence."""
        scores = self._strongest(clauses, _WORRYING_COLUMNS, _LEAST_FOR_A_CONCERN)
        if scores is None:
            return None
        return _WORRYING[scores.argmax()], min(float(scores.sum()), 0.99)

    def _strongest(self, clauses: Sequence[str], columns: slice, least: float) -> Vectors | None:
        """Judges the clauses together, then each alone, which small talk cannot water down."""
        if not clauses:
            return None
        alone = [c for c in clauses if len(clauses) > 1 and len(c.split()) >= _FEWEST_WORDS]
        lines = [" , ".join(clauses), *alone]
        # einsum, because the threads behind a matrix product cost more than these few rows do.
        cosines = np.einsum("ld,ed->le", self._embed(lines), self._vectors)
        marks = self._marked(lines)
        differences = np.abs(marks[:, None] - self._marks).sum(axis=2)
        scores = np.einsum("le,ek->lk", _kernel(cosines, differences), self._weights[:, columns])
        examples = self._targets[:, columns].any(axis=1)
        scores[cosines[:, examples].max(axis=1, initial=0) < _NEAREST] = 0
        margins = scores.sum(axis=1) - [least, *[_LEAST_FOR_A_CLAUSE] * len(alone)]
        return scores[margins.argmax()] if margins.max() >= 0 else None

    def _marked(self, lines: Sequence[str]) -> Vectors:
        """For each line, 1 for each kind of word that it has."""
        return np.array([[bool(c.search(line)) for c in self._cues] for line in lines], np.float32)


def _kernel(cosines: Vectors, differences: Vectors) -> Vectors:
    """Two lines are alike by their kinds of word, and much more so by their meaning as well."""
    meaning = np.exp(_SHARPNESS * (cosines - 1))
    kernel: Vectors = (meaning + _KINDS_ALONE) * np.exp(-_PER_DIFFERENCE * differences)
    return kernel
