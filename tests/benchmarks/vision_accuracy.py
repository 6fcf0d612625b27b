"""Poses and repetitions on the public test data, with StretchBot's rules beside ours.

python -m tests.benchmarks.vision_accuracy [photos|clips] [--flip] [--fps 10] [--shrink 2]
"""

import argparse
from contextlib import closing

import cv2

from rapport.exercises import load_exercises
from rapport.settings import Settings
from rapport_vision.frames import flipped
from rapport_vision.media import read_clip, read_photo
from rapport_vision.placement import load_cues
from rapport_vision.review import review_stills
from rapport_vision.sense import Sense
from rapport_vision.watch import Watch
from tests.support import needs
from tests.unit.vision.scores import score_photos

COUNTED = ("squat", "pushup", "jumping_jack", "curl")


def altered(stills, options):
    due = 0
    for still in stills:
        if still.time >= due - 1e-3:
            due += 1 / options.fps
            picture = flipped(still.picture) if options.flip else still.picture
            share = 1 / options.shrink
            smaller = cv2.resize(picture, None, fx=share, fy=share, interpolation=cv2.INTER_AREA)
            yield still._replace(picture=smaller)


def photos(sense, content, options):
    bodies = []
    for row in needs.labels("vision/poses"):
        label = row["label"]
        if options.flip:
            label = label.replace("left", "*").replace("right", "left").replace("*", "right")
        stills = altered([read_photo(row["path"])], options)
        review_stills(sense, stills, each=lambda s, _, label=label: bodies.append((label, s.body)))
    for rules in ("rapport", "stretchbot"):
        exercises, cues = load_exercises(content, rules), load_cues(content)
        table = score_photos(
            (label, Watch(exercises, cues).see(0, body).poses) for label, body in bodies
        )
        print(f"{rules:11}", ", ".join(f"{group} {a}/{b}" for group, (a, b) in table.items()))


def clips(sense, options):
    errors, strays = [], 0
    for row in needs.labels("vision/videos"):
        review = review_stills(sense, altered(read_clip(row["path"]), options))
        reps = {key: count for key, count in review.reps.items() if count}
        print(f"{row['file']:26} {row['reps']:2} {reps} {review.poses}")
        if row["activity"] in COUNTED:
            errors.append(abs(reps.pop(row["activity"], 0) - int(row["reps"])))
        strays += sum(reps.values())
    print(f"repetitions exact {errors.count(0)}/{len(errors)}, worst error {max(errors)}")
    print(f"repetitions of an exercise that was not done {strays}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", choices=("photos", "clips"))
    parser.add_argument("--flip", action="store_true", help="swap left and right")
    parser.add_argument("--fps", type=float, default=60, help="drop frames down to this rate")
    parser.add_argument("--shrink", type=float, default=1, help="divide width and height by this")
    options = parser.parse_args()
    settings = Settings.load(vision={"detector": "none"})
    with closing(Sense(settings)) as sense:
        if options.only != "clips":
            photos(sense, settings.content(), options)
        if options.only != "photos":
            clips(sense, options)


if __name__ == "__main__":
    main()
