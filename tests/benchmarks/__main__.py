"""`make evals`: accuracy on the public sets, as the docs quote it.

python -m tests.benchmarks [NAME...]

The other programs in this folder measure time or memory, or need a language model or containers.
"""

import argparse
import subprocess
import sys
import time

from tests.support import needs

# Each name's page under docs/, its module, and any arguments.
EVALS = {
    "understanding": ("understanding.md", "tests.benchmarks.understanding"),
    "coaching": ("coaching.md", "tests.benchmarks.coaching"),
    "explaining": ("explaining.md", "tests.unit.explainer.labelled"),
    "recall": ("memory.md", "tests.benchmarks.recall"),
    "mood": ("mood.md", "tests.benchmarks.mood"),
    "vision_accuracy": ("vision.md", "tests.benchmarks.vision_accuracy"),
    "vision_counting": ("vision.md", "tests.benchmarks.vision_counting"),
    "vision_assessing": ("vision.md", "tests.benchmarks.vision_assessing"),
    "vision_falls": ("vision.md", "tests.benchmarks.vision_falls"),
    "vision_between": ("vision.md", "tests.benchmarks.vision_between"),
    "vision_objects": (
        "vision.md",
        "tests.benchmarks.vision_objects",
        needs.DATA / "models" / "yolov8n_int8_640.onnx",
    ),
    "recognition": ("hearing.md", "tests.benchmarks.recognition"),
    "turn_taking": ("hearing.md", "tests.benchmarks.turn_taking"),
    "distress": ("hearing.md", "tests.benchmarks.distress"),
    "pointing": ("pointing.md", "tests.benchmarks.pointing"),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(EVALS))
    names = parser.parse_args().names or list(EVALS)
    if unknown := [name for name in names if name not in EVALS]:
        parser.error(f"no evaluation is called {unknown[0]}; choose from {', '.join(EVALS)}")
    if not needs.DATA.is_dir():
        parser.error(f"no test data at {needs.DATA}; set RAPPORT_TEST_DATA")
    failed = []
    for name in names:
        page, *command = EVALS[name]
        print(f"== {name}, for docs/{page}", flush=True)
        began = time.monotonic()
        if subprocess.run([sys.executable, "-m", *command], cwd=needs.ROOT).returncode:
            failed.append(name)
        print(f"== {name} took {time.monotonic() - began:.0f} s\n", flush=True)
    if failed:
        sys.exit(f"These did not finish: {', '.join(failed)}")


if __name__ == "__main__":
    main()
