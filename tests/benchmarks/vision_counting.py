"""Repetitions counted, and counted for the wrong exercise, from cameras in several places.

    python -m tests.benchmarks.vision_counting [--subjects 3 7] [--noise] [--no-world] [--poor]

UI-PRMD's motion capture is projected at 10 frames a second, and shown to every counted exercise.
"""

import argparse
from collections import Counter

import numpy as np

from rapport.content import Content
from rapport.exercises import load_exercises
from tests.unit.vision.captured import PLACES, SHOWS, recordings, tally


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--subjects", type=int, nargs="+", default=[1, 3, 5, 7, 9])
    parser.add_argument("--noise", action="store_true", help="add jitter, and errors of depth")
    parser.add_argument("--no-world", action="store_true", help="use the landmarks' own depth")
    parser.add_argument("--poor", action="store_true", help="use the recordings of poor form")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="use every Nth place")
    options = parser.parse_args()
    form = "poor" if options.poor else "correct"
    rows = [row for row in recordings(*options.subjects) if row["form"] == form]
    exercises, rng = load_exercises(Content()), np.random.default_rng(0) if options.noise else None
    faults, found, wrong = Counter(), [], []
    for place in PLACES[:: options.every]:
        total = Counter()
        for row in rows:
            counted, strays = tally(row, place, exercises, world=not options.no_world, rng=rng)
            made = int(row["reps"])
            total.update(made=made, wrong=strays.total())
            faults.update({f"{row['file']} as {key}": count for key, count in strays.items()})
            if row["movement"] in SHOWS:
                total.update(due=made, found=min(counted, made), wrong=max(0, counted - made))
                faults[f"{row['file']} miscounted"] += abs(made - counted)
        found.append(total["found"] / total["due"])
        wrong.append(total["wrong"] / total["made"])
        print(
            f"{place.height:4} m, {place.side:3} degrees, {'aimed' if place.aimed else 'level'}:"
            f" counted {total['found']} of {total['due']},"
            f" wrong {total['wrong']} in {total['made']}",
            flush=True,
        )
    print(f"counted: at worst {min(found):.1%}, on average {np.mean(found):.1%}")
    print(f"for the wrong exercise: at worst {max(wrong):.1%}, on average {np.mean(wrong):.1%}")
    for fault, count in (+faults).most_common():
        print(f"  {count:3} {fault}")


if __name__ == "__main__":
    main()
