"""Counting the other people in view.

python -m tests.benchmarks.vision_between
"""

from itertools import pairwise

import numpy as np

from rapport.settings import Settings
from rapport_vision.frames import fit
from rapport_vision.media import read_photo
from rapport_vision.others import count_others
from rapport_vision.pose import spot
from rapport_vision.sense import Sense
from tests.support import needs
from tests.unit.vision.pictures import side_by_side


def counts(sense, pictures):
    bodies = [(picture, spot(sense.networks, picture)) for picture in pictures]
    return np.array([count_others(sense.networks, p, body) for p, body in bodies if body])


def main(sense):
    rows = needs.labels("vision/poses")
    alone = counts(sense, [read_photo(row["path"]).picture for row in rows])
    print(f"pose photos with someone else counted: {(alone > 0).sum()} of {len(alone)}")
    upright = [read_photo(r["path"]).picture for r in rows if r["label"] in ("standing", "sitting")]
    pairs = counts(sense, [fit(side_by_side(*two)) for two in pairwise(upright)])
    print(f"two photos side by side, counted as two: {(pairs == 1).sum()} of {len(pairs)}")


if __name__ == "__main__":
    sense = Sense(Settings.load(vision={"detector": "none"}))
    try:
        sense.pose_thread.submit(main, sense).result()
    finally:
        sense.close()
