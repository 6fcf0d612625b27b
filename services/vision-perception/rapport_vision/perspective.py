"""A skeleton with the camera's perspective taken out, and in the person's own directions.

From a high camera, a knee that comes forward also moves down the picture, so a deep squat looks
shallow. The picture is precise and the pose model's depth is coarse, so positions are taken from
the picture, and depth only moves each joint along its own line of sight.
"""

import math
from functools import cached_property
from typing import NamedTuple

from rapport_vision.body import Body, Point

_FOCAL = 0.83  # in the picture's longer side: 62 degrees across, between a webcam and a phone
_NEAREST = 0.5  # of the hips' distance, whatever the model says of a joint
_RULER = (0, 11, 12, 23, 24, 25, 26, 27, 28)  # nose, shoulders, hips, knees and ankles
_ACROSS = (11, 23)  # the left shoulder and hip
_GUESSED = 0.05  # the weight of a joint that is not seen


class Offset(NamedTuple):
    """In picture heights, at the distance of the hips."""

    ahead: float
    left: float
    up: float


class Solid(Body):
    """A body with measures that stay the same wherever a roughly level camera stands."""

    def __init__(self, body: Body) -> None:
        super().__init__(body.landmarks, body.aspect, body.world)
        scale = self._scale() if body.world else 1.0
        hips = self.at("hips", depth=True)[2]
        focal, middle = _FOCAL * max(1.0, body.aspect), body.aspect / 2
        self._points: list[Point] = []
        for (x, y, _), (_, _, z) in zip(self._flat, self._deep, strict=True):
            deep = (z - hips) * scale
            further = max(_NEAREST, 1 + deep / focal)
            self._points.append(((x - middle) * further, (y - 0.5) * further, deep))

    @cached_property
    def has_depth(self) -> bool:
        """A skeleton that was found elsewhere may be flat."""
        return any(z for _, _, z in self._points)

    def relative(self, joint: str, to: str) -> Offset:
        (x, y, z), (u, v, w) = self._among(self._points, joint), self._among(self._points, to)
        left_x, left_z = self._leftwards
        x, z = x - u, z - w
        return Offset(x * left_z - z * left_x, x * left_x + z * left_z, v - y)

    def raised(self, start: str, end: str) -> float:
        """Degrees from hanging straight down, whatever the length of the limb."""
        (x, y, z), (u, v, w) = self._among(self._points, start), self._among(self._points, end)
        return math.degrees(math.atan2(math.hypot(u - x, w - z), v - y))

    @cached_property
    def _leftwards(self) -> tuple[float, float]:
        points = self.world or self._points
        x, z = (
            sum(points[left][axis] - points[left + 1][axis] for left in _ACROSS) for axis in (0, 2)
        )
        length = math.hypot(x, z) or math.nan
        return x / length, z / length

    def _scale(self) -> float:
        """Picture heights to the metre."""
        weights = [self.landmarks[index][3] + _GUESSED for index in _RULER]
        seen, true = (
            _spread([points[index] for index in _RULER], weights)
            for points in (self._flat, self._deep)
        )
        return seen / true if true else 0.0


def _spread(points: list[Point], weights: list[float]) -> float:
    total = sum(weights) or 1.0
    pairs = list(zip(points, weights, strict=True))
    x, y = (sum(point[axis] * weight for point, weight in pairs) / total for axis in (0, 1))
    return math.sqrt(abs(sum(w * ((u - x) ** 2 + (v - y) ** 2) for (u, v, _), w in pairs)))
