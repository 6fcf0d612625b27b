"""Lessons as tensors, and how far a network's scores are from them."""

import random
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import Any

import torch
from torch.nn import functional

from rapport.language import encoder as columns
from rapport.language.acts import ALERTS, HURTS, KINDS
from rapport.language.tokens import Pair, Tokens
from rapport.language.training.lessons import Lesson

WHATS = list(KINDS)

_TOKENS = 640  # in a batch
_LONGEST = 80  # words
_UNKNOWN = -100  # which torch's losses pass over
_ALARMING = [WHATS.index(what) for what in (*ALERTS, *HURTS, "fall")]
_REPLY = 1.5  # the weight of the reply
_PER_WORD = 0.2  # the weight of each word's own label, which saves a turn that is divided wrongly


Paired = Sequence[tuple[Lesson, Pair]]


class Batch(ABC):
    def __init__(self, paired: Paired) -> None:
        length = max(len(pair.ids) for _, pair in paired)

        def padded(rows: Sequence[list[int]]) -> Any:
            return torch.tensor([row + [0] * (length - len(row)) for row in rows])

        self.inputs = (
            padded([pair.ids for _, pair in paired]),
            padded([pair.types for _, pair in paired]),
            padded([[1] * len(pair.ids) for _, pair in paired]).bool(),
        )
        self.numbers = [lesson.number for lesson, _ in paired]

    @abstractmethod
    def losses(self, scores: Any) -> dict[str, Any]:
        """Each has a value for every line."""


class ReplyBatch(Batch):
    """Its one score is the log of the odds of a yes against a no."""

    def __init__(self, paired: Paired) -> None:
        super().__init__(paired)
        self._signs = torch.tensor([1 if lesson.reply == "yes" else -1 for lesson, _ in paired])

    def losses(self, scores: Any) -> dict[str, Any]:
        return {"yes": functional.softplus(-self._signs * scores[:, 0, 0])}


class ActBatch(Batch):
    def __init__(self, paired: Paired) -> None:
        super().__init__(paired)
        length = self.inputs[0].shape[1]
        self._replies = _numbers([lesson.reply for lesson, _ in paired], columns.REPLIES)
        pieces = [piece for lesson, _ in paired for piece in lesson.pieces]
        self._allowed = torch.tensor([[w in p.whats or not p.whats for w in WHATS] for p in pieces])
        counts = torch.tensor([len(lesson.pieces) for lesson, _ in paired])
        self._lines = torch.eye(len(paired)).repeat_interleave(counts, dim=1)
        self._calm = torch.tensor([piece.calm for piece in pieces])
        reports = [piece.report for piece in pieces]
        self._facets = {
            "whose": _numbers([r and r.whose for r in reports], columns.WHOSES),
            "when": _numbers([r and r.when for r in reports], columns.WHENS),
            "stance": _numbers([r and r.stance for r in reports], columns.STANCES),
        }
        spans: list[tuple[int, int]] = []
        self._sizes = [len(piece.words.split()) for piece in pieces]
        begins: list[float] = []
        for line, (lesson, pair) in enumerate(paired):
            spans += [(line * length + a, line * length + b) for a, b in pairwise(pair.starts)]
            firsts = set(accumulate(len(piece.words.split()) for piece in lesson.pieces))
            words = range(len(pair.starts) - 1)
            begins += [at in firsts if at and lesson.divided else _UNKNOWN for at in words]
        self._spans, self._begins = spans, torch.tensor(begins).float()

    def losses(self, scores: Any) -> dict[str, Any]:
        words = _means(self._spans, scores.shape[0] * scores.shape[1]) @ scores.flatten(0, 1)
        of_words = _means(list(pairwise([0, *accumulate(self._sizes)])), len(words))
        pieces, known = of_words @ words, self._begins != _UNKNOWN
        allowed = self._allowed.repeat_interleave(torch.tensor(self._sizes), dim=0)
        alarming = pieces[:, columns.WHAT].softmax(1)[:, _ALARMING].sum(1)
        alarming = alarming * pieces[:, columns.STANCE].softmax(1)[:, 0]
        begins = functional.binary_cross_entropy_with_logits(
            words[:, columns.BEGINS], self._begins.clamp(0), known.float(), reduction="none"
        )
        of_pieces = {
            "what": _outside(pieces[:, columns.WHAT], self._allowed),
            "whose": _miss(pieces[:, columns.WHOSE], self._facets["whose"]),
            "when": _miss(pieces[:, columns.WHEN], self._facets["when"]),
            "stance": _miss(pieces[:, columns.STANCE], self._facets["stance"]),
            "begins": (of_words > 0).float() @ begins,
            "words": _PER_WORD * of_words @ _outside(words[:, columns.WHAT], allowed),
            "calm": -torch.log((1 - alarming).clamp(1e-3)) * self._calm,
        }
        reply = _REPLY * _miss(scores[:, 0, columns.REPLY], self._replies)
        return {name: self._lines @ loss for name, loss in of_pieces.items()} | {"reply": reply}


def batches(
    kind: type[Batch], lessons: Sequence[Lesson], tokens: Tokens, order: random.Random
) -> Iterator[Batch]:
    """Lines of one length go together, so little is padding."""
    short = [each for each in lessons if len(each.text.split()) <= _LONGEST]
    paired = [(each, tokens.pair(each.question, each.text.split())) for each in short]
    order.shuffle(paired)
    groups: list[list[tuple[Lesson, Pair]]] = [[]]
    for each in sorted(paired, key=lambda each: len(each[1].ids)):
        if len(groups[-1]) * len(each[1].ids) >= _TOKENS:
            groups.append([])
        groups[-1].append(each)
    order.shuffle(groups)
    return map(kind, groups)


def _numbers(values: Sequence[object], among: Sequence[object]) -> Any:
    return torch.tensor([among.index(value) if value else _UNKNOWN for value in values])


def _means(spans: Sequence[tuple[int, int]], length: int) -> Any:
    """The matrix that averages each span of rows."""
    starts, ends = torch.tensor(spans).T[..., None]
    places = torch.arange(length)
    return ((starts <= places) & (places < ends)) / (ends - starts)


def _miss(scores: Any, right: Any) -> Any:
    return functional.cross_entropy(scores, right, reduction="none")


def _outside(scores: Any, allowed: Any) -> Any:
    """Minus the log of the chance that is given to the allowed labels."""
    return scores.logsumexp(1) - scores.masked_fill(~allowed, -torch.inf).logsumexp(1)
