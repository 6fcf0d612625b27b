"""The outcome tests, scored from cameras in several places, with jitter and errors of depth.

    python -m tests.benchmarks.vision_assessing

The chair tests use UI-PRMD's motion capture. No public data shows the balance test, so it uses
a simulated skeleton.
"""

from contextlib import suppress

import numpy as np

from rapport_vision.assessing import balance, chair
from rapport_vision.assessing.footage import Footage, Unscorable
from tests.unit.vision.captured import PLACES, as_chair_test, recordings
from tests.unit.vision.mannequin import balance_test

BALANCES = ((5,), (11, 7), (11, 11, 4), (11, 11, 11, 6), (11, 11, 11, 11))


def filmed(metres, place, needs, rng):
    return Footage(((*frame, False) for frame in place.film(metres, rate=10, rng=rng)), needs)


def report(name, errors, tried, within):
    right = sum(abs(error) <= within + 1e-6 for error in errors)
    print(
        f"{name}: {right} of {tried} within {within:g}, {tried - len(errors)} refused,"
        f" worst error {max(map(abs, errors)):.1f}",
        flush=True,
    )


def chairs(rng):
    rows = [row for row in recordings(1, 3, 5, 7, 9) if row["movement"] == "sit_to_stand"]
    rows = [row for row in rows if row["form"] == "correct"]
    counts, told, untold = [], [], []
    for row in rows:
        metres, seconds, stands = as_chair_test(row["metres"])
        for place in PLACES:
            with suppress(Unscorable):
                footage = filmed(metres[::2], place, chair.NEEDS, rng)
                counts.append(chair.chair_stand(footage, None, None).score - stands)
                told.append(chair.five_times(footage, None, 2.0).score - seconds)
                untold.append(chair.five_times(footage, None, None).score - seconds)
    tried = len(rows) * len(PLACES)
    report("30-second chair stand, in stands", counts, tried, 0)
    report("five times sit to stand with --go, in seconds", told, tried, 0.5)
    report("five times sit to stand without it, in seconds", untold, tried, 0.5)


def balances(rng):
    errors = []
    for held_s in BALANCES:
        metres, true = balance_test(*held_s), np.minimum(held_s, 10)
        for place in PLACES:
            with suppress(Unscorable):
                footage = filmed(metres, place, balance.NEEDS, rng)
                found = balance.four_stages(footage, None, None).stages_s
                errors.append(np.abs(found - true).max() if len(found) == len(true) else 10)
    report("four-stage balance, every stage in seconds", errors, len(BALANCES) * len(PLACES), 0.5)


if __name__ == "__main__":
    chairs(np.random.default_rng(0))
    balances(np.random.default_rng(0))
