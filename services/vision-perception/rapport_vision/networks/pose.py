"""BlazePose: a detector finds a body, and a second model places its joints."""

import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from rapport_vision.frames import Picture
from rapport_vision.networks.detector import Detector
from rapport_vision.networks.litert import Floats, Network, sigmoid
from rapport_vision.networks.region import Region

BUNDLE = "pose_landmarker_full.task"
_JOINTS = 33  # the two points after them give the region for the next frame
_MARGIN = 1.25
_PRESENT = 0.5
_HEAT_REACH, _LEAST_HEAT = 3, 0.5  # cells to either side of a joint; the peak among them


class Joints(NamedTuple):
    pixels: Floats
    """x, y and depth."""
    visibility: Floats
    metres: Floats
    """From the middle of the hips."""
    region: Region
    """Where to look for this body next."""


class PoseNetworks:
    def __init__(self, folder: Path) -> None:
        detector = Network(folder / BUNDLE, "pose_detector.tflite", "pose")
        self._detector = Detector(detector, anchors={8: 2, 16: 2, 32: 6})
        self._landmarks = Network(folder / BUNDLE, "pose_landmarks_detector.tflite", "pose")

    def search(self, picture: Picture, within: Region) -> Joints | None:
        found = self._detector.find(picture, within)
        return self.read(picture, _around(*found[0].keypoints[:2])) if found else None

    def read(self, picture: Picture, region: Region) -> Joints | None:
        side = self._landmarks.side
        raw, presence, _, heat, world = self._landmarks.run(region.crop(picture, side))
        if not presence.item() >= _PRESENT:
            return None
        points = raw.reshape(-1, 5).astype(np.float64)
        flat = region.place(_refined(points[:, :2] / side, heat))
        metres = world.reshape(-1, 3)[:_JOINTS].astype(np.float64)
        metres[:, :2] = metres[:, :2] @ region.turn.T
        return Joints(
            np.column_stack([flat, points[:, 2] / side * region.side])[:_JOINTS],
            sigmoid(points[:_JOINTS, 3]),
            metres,
            _around(flat[_JOINTS], flat[_JOINTS + 1]),
        )


def _around(hips: Floats, top: Floats) -> Region:
    """The square in which the body stands upright, with its hips in the middle."""
    across, down = top - hips
    side = 2 * _MARGIN * math.hypot(across, down)
    return Region(hips[0], hips[1], max(side, 1.0), math.atan2(across, -down))


def _refined(shares: Floats, heat: NDArray[np.float32]) -> Floats:
    """Each point moves to the middle of the heat around it, where its heat map has a peak."""
    cells, reach = len(heat), np.arange(-_HEAT_REACH, _HEAT_REACH + 1)
    at = (shares * cells).astype(int)
    columns, rows = at[:, 0, None, None] + reach, at[:, 1, None, None] + reach[:, None]
    inside = (columns >= 0) & (columns < cells) & (rows >= 0) & (rows < cells)
    maps = np.arange(len(shares))[:, None, None]
    near = inside * sigmoid(heat[rows.clip(0, cells - 1), columns.clip(0, cells - 1), maps])
    middles = np.column_stack([(near * index).sum(axis=(1, 2)) for index in (columns, rows)])
    middles /= cells * near.sum(axis=(1, 2)).clip(1e-9)[:, None]
    peaked = inside[:, _HEAT_REACH, _HEAT_REACH] & (near.max(axis=(1, 2)) >= _LEAST_HEAT)
    return np.where(peaked[:, None], middles, shares)
