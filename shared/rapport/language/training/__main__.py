"""Fits a language's adapter from scratch, calibrates it, and writes it beside its examples."""

import random
import sys
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count, islice
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import torch
import typer

from rapport.errors import RapportError
from rapport.language import encoder as columns
from rapport.language.acts import KINDS
from rapport.language.examples import FILES, read_examples
from rapport.language.model_file import ADAPTER, FILE, ModelFile
from rapport.language.tokens import Tokens
from rapport.language.training import public
from rapport.language.training.batches import WHATS, Batch, batches
from rapport.language.training.lessons import DEV, Lesson, part_of
from rapport.language.training.network import Network
from rapport.language.training.variety import Variety
from rapport.models import ModelStore
from rapport.settings import Settings

_SEED = 1
_RATES = (1e-3, 3e-4)  # of the low-rank matrices, and of the head
_WARMING = 0.02  # of the steps
_SAMPLES = 12  # batches
_CALIBRATED = {
    "reply": columns.REPLY,
    "what": columns.WHAT,
    "whose": columns.WHOSE,
    "when": columns.WHEN,
    "stance": columns.STANCE,
}


def train(
    sets: Annotated[Path | None, typer.Option(help="The folder of the public sets.")] = None,
    steps: Annotated[int, typer.Option(min=1, help="Of about 640 tokens each.")] = 5000,
) -> None:
    """Write the adapter of the `locale` setting, into the `prompts` folder if one is set."""
    settings = Settings.load()
    prompts = settings.content().prompts
    file = prompts.load(FILE, ModelFile)
    folder = ModelStore(settings).fetch(file.encoder)
    examples = [each for path in prompts.paths(FILES) for each in read_examples(path)]
    own = [Lesson.of(each) for each in examples if all(act.what in KINDS for act in each.acts)]
    taught = [each for each in own if part_of(each.text, DEV) == "train"]
    held = [each for each in own if part_of(each.text, DEV) == "dev"]
    shown, asides = public.lessons(sets, "train") if sets else ([], [])
    held += public.lessons(sets, "dev")[0] if sets else []

    numbers = count()
    taught, shown = ([replace(e, number=next(numbers)) for e in group] for group in (taught, shown))

    torch.manual_seed(_SEED)
    order, tokens, variety = random.Random(_SEED), Tokens(folder), Variety(taught, file, _SEED)
    network = Network(folder, columns.STANCE.stop + len(WHATS))
    network.centre(batch.inputs for batch in islice(batches(taught, tokens, order), _SAMPLES))
    losses: dict[int | None, float] = {}
    rounds = (batches(variety.round(shown, asides, losses), tokens, order) for _ in count())
    _fit(network, chain.from_iterable(rounds), steps, losses)
    _calibrate(network, list(batches(held, tokens, order)))
    out = (prompts.site or prompts.shipped) / ADAPTER
    np.savez(out, whats=np.array(WHATS), **network.arrays())
    print(f"Wrote {out}, from {len(taught)} examples and {len(shown) + len(asides)} public rows")


def _fit(
    network: Network, plan: Iterable[Batch], steps: int, losses: dict[int | None, float]
) -> None:
    """`losses` is kept up to date with each lesson's latest."""
    low_rank = [values for name, values in network.adapter.items() if "head" not in name]
    head = [values for name, values in network.adapter.items() if "head" in name]
    groups = [{"params": low_rank}, {"params": head}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    began, recent = time.monotonic(), []
    for step, batch in enumerate(islice(plan, steps), 1):
        done = step / (steps + 1)
        for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
            group["lr"] = rate * min(done / _WARMING, (1 - done) / (1 - _WARMING))
        lines = torch.stack(list(batch.losses(network.scores(*batch.inputs)).values())).sum(0)
        optimiser.zero_grad()
        lines.mean().backward()
        torch.nn.utils.clip_grad_norm_(low_rank, 1.0)
        optimiser.step()
        losses.update(zip(batch.numbers, lines.tolist(), strict=True))
        recent.append(lines.mean().item())
        if step % 100 == 0:
            seconds = time.monotonic() - began
            print(f"{done:4.0%}  {seconds:5.0f} s  loss {np.mean(recent[-100:]):.3f}", flush=True)


def _calibrate(network: Network, held: Sequence[Batch]) -> None:
    """Scale each group of scores so that its chances fit turns that were not trained on."""
    with torch.no_grad():
        scored = [(batch, network.scores(*batch.inputs)) for batch in held]
        tried: dict[float, list[dict[str, Any]]] = {
            factor: [batch.losses(scores * factor) for batch, scores in scored]
            for factor in np.geomspace(0.3, 1.5, 17).tolist()
        }
        for name, group in _CALIBRATED.items():
            totals = {
                factor: sum(float(e[name].sum()) for e in each) for factor, each in tried.items()
            }
            best = min(totals, key=totals.__getitem__)
            network.adapter["head"][:, group] *= best
            network.adapter["head.bias"][group] *= best
            print(f"{name}: scaled by {best:.2f}, loss {totals[best]:.0f}")


if __name__ == "__main__":
    try:
        typer.run(train)
    except RapportError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
