"""How high the joints are, in metres, from one camera that was never calibrated.

A body is its own ruler: its size in the picture says how many picture heights a metre is at its
distance. A joint's offset from the middle of the picture, over that, is its level above or below a
roughly level camera, and stays the same when the person comes nearer or goes away.
"""

import math
from dataclasses import dataclass

import numpy as np

from rapport_vision.body import Body

_TRUNK_M = 0.5
_FRAME = [0, 11, 12, 23, 24, 25, 26, 27, 28]  # nose, shoulders, hips, knees and ankles
_GUESSED = 0.05  # the weight of a joint that is not seen
_GROWTH_PER_S = 0.6  # of the logarithm of the scale: a brisk walk, two metres from the camera
_LEEWAY = 1.35  # by which a body on the floor may seem larger or smaller than it stood


@dataclass(frozen=True)
class Levels:
    """Metres above the camera, of the middle of each pair of joints."""

    time: float
    body: Body
    scale: float
    """Picture heights to the metre."""
    shoulders: float
    hips: float
    knees: float
    ankles: float

    def of(self, joint: str) -> float:
        return _level(self.body, joint, self.scale)

    @property
    def rise(self) -> float:
        """Of the shoulders over the hips."""
        return self.shoulders - self.hips

    @property
    def reach(self) -> float:
        """From the hips to the ankles along the floor, towards the camera too."""
        across, _, deep = self.body.offset("hips", "ankles", depth=True)
        return math.hypot(across, deep) / (1 if self.body.world else self.scale)


class Ruler:
    """The pose model can shrink or stretch a lying body; the person's distance cannot so change."""

    def __init__(self) -> None:
        self._scale: float | None = None
        self._time = 0.0

    def measure(self, time: float, body: Body, *, down: bool) -> Levels:
        scale = _scale(body)
        if self._scale is not None:
            most = math.exp(_GROWTH_PER_S * min(time - self._time, 10))
            most = _LEEWAY if down else most
            scale = min(max(scale, self._scale / most), self._scale * most)
        if not down or self._scale is None:
            self._scale = scale
        self._time = time
        joints = ("shoulders", "hips", "knees", "ankles")
        return Levels(time, body, scale, *(_level(body, joint, scale) for joint in joints))


def _level(body: Body, joint: str, scale: float) -> float:
    return (0.5 - body.at(joint)[1]) / scale


def _scale(body: Body) -> float:
    if body.world is None:
        return body.trunk / _TRUNK_M
    marks = np.array(body.landmarks)[_FRAME]
    weights = marks[:, 3] + _GUESSED
    spreads = [
        np.trace(np.cov(points.T, aweights=weights, bias=True))
        for points in (marks[:, :2] * (body.aspect, 1), np.array(body.world)[_FRAME, :2])
    ]
    return math.sqrt(max(spreads[0], 1e-9) / max(spreads[1], 1e-9))
