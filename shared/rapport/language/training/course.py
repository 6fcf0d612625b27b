"""What a language's two adapters are taught, and in what order."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from math import inf
from pathlib import Path

import numpy as np
import torch

from rapport.content import Folder
from rapport.errors import RapportError
from rapport.language import encoder as columns
from rapport.language.acts import KINDS
from rapport.language.examples import FILES, read_examples
from rapport.language.model_file import ADAPTER, ModelFile
from rapport.language.statements import statement
from rapport.language.tokens import Tokens
from rapport.language.training import public
from rapport.language.training.batches import WHATS, ActBatch, Batch, ReplyBatch, batches
from rapport.language.training.fitting import calibrate, fit
from rapport.language.training.lessons import DEV, Lesson, part_of
from rapport.language.training.network import Network
from rapport.language.training.variety import Variety

_SEED = 1
_SAMPLES = 12  # batches
_RESUMED_PACE = 0.4
_CALIBRATED = {
    "reply": columns.REPLY,
    "what": columns.WHAT,
    "whose": columns.WHOSE,
    "when": columns.WHEN,
    "stance": columns.STANCE,
}


class Course:
    def __init__(self, prompts: Folder, file: ModelFile, encoder: Path, sets: Path | None) -> None:
        self._file, self._encoder, self._tokens = file, encoder, Tokens(encoder)
        self._prompts = prompts
        examples = [each for path in prompts.paths(FILES) for each in read_examples(path)]
        own = [Lesson.of(each) for each in examples if all(act.what in KINDS for act in each.acts)]
        taught = [each for each in own if part_of(each.text, DEV) == "train"]
        self._held = [each for each in own if part_of(each.text, DEV) == "dev"]
        shown, self._asides = public.lessons(sets, "train") if sets else ([], [])
        self._held += public.lessons(sets, "dev")[0] if sets else []
        numbers = count()
        self._taught, self._shown = (
            [replace(each, number=next(numbers)) for each in group] for group in (taught, shown)
        )
        self._order, self._variety = random.Random(_SEED), Variety(self._taught, file, _SEED)
        torch.manual_seed(_SEED)

    def acts(self, out: Path, steps: int, adding: str | None) -> None:
        """Fit the adapter that reads acts: from scratch, unless `adding` matches new files."""
        losses = self._as_if_learned(adding) if adding else {}
        network = Network(self._encoder, columns.STANCE.stop + len(WHATS), rank=24)
        self._centre(network, self._batches(ActBatch, self._taught))
        if adding:
            network.resume(self._prompts.path(ADAPTER))
        rounds = (self._variety.round(self._shown, self._asides, losses) for _ in count())
        plan = chain.from_iterable(self._batches(ActBatch, each) for each in rounds)
        fit(network, plan, steps, losses, _RESUMED_PACE if adding else 1.0)
        calibrate(network, list(self._batches(ActBatch, self._held)), _CALIBRATED)
        np.savez(out, whats=np.array(WHATS), **network.arrays())

    def replies(self, out: Path, steps: int) -> None:
        """Fit the adapter that only tells an implied yes from an implied no."""
        own, shown = self._implied(self._taught), self._implied(self._shown)
        network = Network(self._encoder, 1, rank=8, frozen=1)
        self._centre(network, self._batches(ReplyBatch, own))
        # People's own answers count for twice as much as those that a model wrote.
        rounds = ([*shown, *self._order.sample(own, (len(own) + 1) // 2)] for _ in count())
        worn = ([*map(self._variety.worn, each)] for each in rounds)
        fit(network, chain.from_iterable(self._batches(ReplyBatch, e) for e in worn), steps, {})
        held = list(self._batches(ReplyBatch, self._implied(self._held)))
        calibrate(network, held, {"yes": slice(0, 1)})
        np.savez(out, **network.arrays())

    def _as_if_learned(self, adding: str) -> dict[int | None, float]:
        """Losses by which the new examples are hard, and the rest easy."""
        if not (paths := self._prompts.paths(f"examples/{adding}")):
            raise RapportError(f"--adding {adding}: no file in examples/ has such a name")
        new = {each.text for path in paths for each in read_examples(path)}
        return {e.number: inf if e.text in new else 0.0 for e in (*self._taught, *self._shown)}

    def _implied(self, lessons: Sequence[Lesson]) -> list[Lesson]:
        outright = {word for words in self._file.speech.answers.values() for word in words}
        return [
            replace(each, question=statement(each.question, self._file.statements))
            for each in lessons
            if each.question and each.reply in ("yes", "no")
            if each.text.casefold().split()[0].strip(",.!") not in outright
        ]

    def _batches(self, kind: type[Batch], lessons: Sequence[Lesson]) -> Iterator[Batch]:
        return batches(kind, lessons, self._tokens, self._order)

    def _centre(self, network: Network, samples: Iterator[Batch]) -> None:
        network.centre(batch.inputs for batch in islice(samples, _SAMPLES))
