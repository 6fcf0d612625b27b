"""From an encoder's scores to acts. Below its bar an act is `unclear`."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

import numpy as np

from rapport.language import encoder as columns
from rapport.language.acts import KINDS, Act, Reply
from rapport.language.encoder import Encoder, Scores
from rapport.language.model_file import ModelFile
from rapport.language.statements import statement

WINDOW = 60  # words that are read at once
_OVERLAP = 8
MAX_WINDOWS = 12  # of a longer turn, the model reads the start and the end
_LEAST_SHARE = 0.15  # a milder level's own chance, before graver ones are added to it
_YES, _NO = columns.REPLIES.index("yes"), columns.REPLIES.index("no")
_WEIGHTS = (0.4, 0.7)  # of each adapter's log odds, fitted on turns that were not trained on


class Reader:
    def __init__(self, encoder: Encoder, file: ModelFile) -> None:
        self._encoder, self._file = encoder, file
        self._bars = bars = file.bars
        facets = list(product(columns.WHOSES, columns.WHENS, columns.STANCES))
        # Every act that there can be. Those that are no report repeat, and their chances add up.
        self._acts = [
            Act("report", what, "", 1.0, *each)
            if KINDS[what] == "report"
            else Act(KINDS[what], what)
            for what in encoder.whats
            for each in facets
        ]
        self._danger = self._where(lambda act: act.is_danger)
        self._chest = self._where(lambda act: act.is_danger and act.what == "chest")
        pain = self._where(lambda act: act.is_pain)
        concern = self._where(lambda act: bool(act.concern) and not act.is_danger)
        self._levels = ((self._danger, bars.danger), (pain, bars.pain), (concern, bars.concern))
        self._calm = 1 - self._danger - pain - concern

    def read(
        self, question: str, text: str, outright: bool = False
    ) -> tuple[list[Act], Reply | None, float]:
        """The acts, and the reply with its chance. The reply is None if it is in doubt.

        `outright` is whether the turn opens with a yes or no, which spares it the second adapter.
        """
        words = text.split()
        starts = list(range(0, max(len(words) - _OVERLAP, 1), WINDOW - _OVERLAP))
        del starts[MAX_WINDOWS // 2 : max(MAX_WINDOWS // 2, len(starts) - MAX_WINDOWS // 2)]
        windows = [words[start : start + WINDOW] for start in starts]
        scored = [self._encoder.scores(question, window) for window in windows]
        acts = [
            act
            for window, (_, rows) in zip(windows, scored, strict=True)
            for act in self._divided(window, rows)
        ]
        return acts, *self._reply(question, windows[0], scored[0][0][columns.REPLY], outright)

    def _reply(
        self, question: str, words: Sequence[str], scores: Scores, outright: bool
    ) -> tuple[Reply | None, float]:
        """The first adapter says whether it is a yes or no at all, and both say which."""
        chances, bars = _chances(scores), self._bars
        either = float(chances[_YES] + chances[_NO])
        if either >= bars.reply and not outright and question not in ("", self._file.any_question):
            second = self._encoder.agreement(statement(question, self._file.statements), words)
            if second is not None:
                odds = _WEIGHTS[0] * float(scores[_YES] - scores[_NO]) + _WEIGHTS[1] * second
                which = 1 / (1 + math.exp(-abs(odds)))
                reply: Reply = "yes" if odds > 0 else "no"
                return reply if which >= bars.yes_or_no else None, either * which
        best = float(chances.max())
        return columns.REPLIES[chances.argmax()] if best >= bars.reply else None, best

    def _divided(self, words: Sequence[str], rows: Scores) -> Iterator[Act]:
        begins = [at for at in range(1, len(words)) if rows[at, columns.BEGINS] > 0]
        begins = [at for at in begins if at < len(words) - 1 or _differs(rows[at - 1], rows[at])]
        for start, end in pairwise([0, *begins, len(words)]):
            for act in self._judged(rows[start:end].mean(axis=0)):
                yield replace(act, words=" ".join(words[start:end]))

    def _judged(self, scores: Scores) -> Iterator[Act]:
        """Torn between danger and pain, it is at least pain, and perhaps danger too."""
        groups = (columns.WHAT, columns.WHOSE, columns.WHEN, columns.STANCE)
        chances = np.einsum("a,b,c,d->abcd", *(_chances(scores[g]) for g in groups)).ravel()
        if (chances * self._chest).sum() >= self._bars.chest:
            yield self._best(chances * self._danger, float((chances * self._danger).sum()))
            return
        graver, doubt = 0.0, None
        for level, bar in self._levels:
            own = float((chances * level).sum())
            graver += own
            if graver >= bar and own >= _LEAST_SHARE:
                yield self._best(chances * level, graver)
                yield from filter(None, [doubt])
                return
            if graver >= self._bars.doubt and own >= _LEAST_SHARE and not doubt:
                doubt = replace(self._best(chances * level, own), kind="unclear")
        act = self._best(chances * self._calm)
        if doubt or act.confidence < (self._bars.stop if act.what == "stop" else self._bars.other):
            act = doubt or replace(act, kind="unclear")
        yield act

    def _best(self, chances: Scores, confidence: float | None = None) -> Act:
        by_what = chances.reshape(len(self._encoder.whats), -1)
        what = int(by_what.sum(axis=1).argmax())
        act = self._acts[what * by_what.shape[1] + int(by_what[what].argmax())]
        return replace(act, confidence=min(confidence or float(by_what[what].sum()), 0.99))

    def _where(self, test: Callable[[Act], bool]) -> Scores:
        return np.array([test(act) for act in self._acts], np.float32)


def _chances(scores: Scores) -> Scores:
    odds = np.exp(scores - scores.max())
    chances: Scores = odds / odds.sum()
    return chances


def _differs(one: Scores, other: Scores) -> bool:
    return bool(one[columns.WHAT].argmax() != other[columns.WHAT].argmax())
