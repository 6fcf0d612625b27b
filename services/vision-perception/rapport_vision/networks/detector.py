"""The single-shot detectors that find a body or a face for its landmark model."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from rapport_vision.frames import Picture
from rapport_vision.networks.litert import Floats, Network, sigmoid
from rapport_vision.networks.region import Region

_LEAST_SCORE = 0.5
_OVERLAP = 0.3  # boxes that overlap more are of one thing, and are averaged


class Found(NamedTuple):
    """In the picture's pixels."""

    centre: Floats
    size: Floats
    keypoints: Floats


class Detector:
    def __init__(self, network: Network, anchors: Mapping[int, int]) -> None:
        """`anchors` gives the number in each cell of each grid, by the grid's stride."""
        self._network = network
        grids = []
        for stride, count in anchors.items():
            cells = network.side // stride
            rows, columns = np.mgrid[:cells, :cells].reshape(2, -1)
            grids.append(np.repeat((np.column_stack([columns, rows]) + 0.5) / cells, count, axis=0))
        self._anchors = np.vstack(grids)

    def find(self, picture: Picture, within: Region) -> list[Found]:
        """The likeliest first."""
        side = self._network.side
        offsets, logits = self._network.run(within.crop(picture, side, black=-1, pad=True))
        scores = sigmoid(logits)
        likely = np.flatnonzero(scores >= _LEAST_SCORE)
        # Each row holds the centre, the size and then the keypoints.
        rows = offsets.reshape(len(offsets), -1, 2)[likely].astype(np.float64) / side
        rows[:, 0] += self._anchors[likely]
        rows[:, 2:] += self._anchors[likely, None]
        scores, found = scores[likely], []
        while len(rows):
            best = int(scores.argmax())
            same = _overlaps(rows, rows[best]) > _OVERLAP
            same[best] = True
            mean = np.average(rows[same], axis=0, weights=scores[same])
            found.append(
                Found(within.place(mean[0]), mean[1] * within.side, within.place(mean[2:]))
            )
            rows, scores = rows[~same], scores[~same]
        return found


def _overlaps(rows: Floats, box: Floats) -> Floats:
    starts = np.maximum(rows[:, 0] - rows[:, 1] / 2, box[0] - box[1] / 2)
    ends = np.minimum(rows[:, 0] + rows[:, 1] / 2, box[0] + box[1] / 2)
    shared = (ends - starts).clip(0).prod(axis=1)
    return np.asarray(shared / (rows[:, 1].prod(axis=1) + box[1].prod() - shared).clip(1e-9))
