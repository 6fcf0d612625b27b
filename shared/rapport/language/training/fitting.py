"""Gradient descent on a network's adapter, and the calibration that follows it."""

import time
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

import numpy as np
import torch

from rapport.language.training.batches import Batch
from rapport.language.training.network import Network

_RATES = (1e-3, 3e-4)  # of the low-rank matrices, and of the head
_WARMING = 0.02  # of the steps


def fit(
    network: Network,
    plan: Iterable[Batch],
    steps: int,
    losses: dict[int | None, float],
    pace: float = 1.0,
) -> None:
    """`losses` is kept up to date with each lesson's latest. `pace` scales the rates."""
    low_rank = [values for name, values in network.adapter.items() if "head" not in name]
    head = [values for name, values in network.adapter.items() if "head" in name]
    groups = [{"params": low_rank}, {"params": head}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.05, fused=True)
    began, recent = time.monotonic(), []
    for step, batch in enumerate(islice(plan, steps), 1):
        done = step / (steps + 1)
        for group, rate in zip(optimiser.param_groups, _RATES, strict=True):
            group["lr"] = pace * rate * min(done / _WARMING, (1 - done) / (1 - _WARMING))
        lines = torch.stack(list(batch.losses(network.scores(*batch.inputs)).values())).sum(0)
        optimiser.zero_grad()
        lines.mean().backward()
        torch.nn.utils.clip_grad_norm_(low_rank, 1.0)
        optimiser.step()
        losses.update(zip(batch.numbers, lines.tolist(), strict=True))
        recent.append(lines.mean().item())
        if step % 50 == 0:
            seconds = time.monotonic() - began
            print(f"{done:4.0%}  {seconds:5.0f} s  loss {np.mean(recent[-50:]):.3f}", flush=True)


def calibrate(network: Network, held: Sequence[Batch], groups: Mapping[str, slice]) -> None:
    """Scale each group of scores so that its chances fit turns that were not trained on."""
    with torch.no_grad():
        scored = [(batch, network.scores(*batch.inputs)) for batch in held]
        tried: dict[float, list[dict[str, Any]]] = {
            factor: [batch.losses(scores * factor) for batch, scores in scored]
            for factor in np.geomspace(0.3, 1.5, 17).tolist()
        }
        for name, group in groups.items():
            totals = {
                factor: sum(float(e[name].sum()) for e in each) for factor, each in tried.items()
            }
            best = min(totals, key=totals.__getitem__)
            network.adapter["head"][:, group] *= best
            network.adapter["head.bias"][group] *= best
            print(f"{name}: scaled by {best:.2f}, loss {totals[best]:.0f}")
