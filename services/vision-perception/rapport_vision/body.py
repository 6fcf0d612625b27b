"""One skeleton, and the measures that exercises are written in."""

import math
from collections.abc import Sequence
from functools import cached_property

from rapport.events.vision import Landmark

Point = tuple[float, float, float]

VISIBLE = 0.5
_EDGE = 0.02  # of the picture: a joint on its very edge still counts as in view

# MediaPipe's number for the left one of each pair; the right one follows it.
_LEFT = {
    "ear": 7, "shoulder": 11, "elbow": 13, "wrist": 15, "hand": 19,
    "hip": 23, "knee": 25, "ankle": 27, "toe": 31,
}  # fmt: skip
PAIRED = frozenset(_LEFT)
_INDICES: dict[str, tuple[int, ...]] = {
    "nose": (0,),
    **{f"left_{joint}": (left,) for joint, left in _LEFT.items()},
    **{f"right_{joint}": (left + 1,) for joint, left in _LEFT.items()},
    **{f"{joint}s": (left, left + 1) for joint, left in _LEFT.items()},
}
# The most that each is of an adult's trunk, so that none of them outvotes a trunk in full view.
_SHARES = (
    ("hips", "shoulders", 1.0),
    ("left_shoulder", "right_shoulder", 0.85),
    ("hips", "knees", 0.95),
    ("shoulders", "elbows", 0.7),
)


class Body:
    """Positions are in picture heights, with y downwards, so that angles are true.

    `world` is the pose model's own 3-D estimate. Without it, the landmarks' depth is used.
    """

    def __init__(
        self, landmarks: Sequence[Landmark], aspect: float, world: Sequence[Point] | None = None
    ) -> None:
        self.landmarks = tuple(landmarks)
        self.aspect = aspect
        self.world = world
        self._flat = [(x * aspect, y, 0.0) for x, y, _, _ in landmarks]
        self._deep: Sequence[Point] = world or [
            (x * aspect, y, z * aspect) for x, y, z, _ in landmarks
        ]

    def at(self, joint: str, depth: bool = False) -> Point:
        """A plural, such as `hips`, is the middle of the pair."""
        return self._among(self._deep if depth else self._flat, joint)

    @staticmethod
    def _among(points: Sequence[Point], joint: str) -> Point:
        indices = _INDICES[joint]
        if len(indices) == 1:
            return points[indices[0]]
        a, b = points[indices[0]], points[indices[1]]
        return (a[0] + b[0]) / 2, (a[1] + b[1]) / 2, (a[2] + b[2]) / 2

    def sees(self, joint: str) -> bool:
        """A joint that names no side may be seen on either; a plural must be seen on both."""
        if joint in PAIRED:
            return self.in_view[_LEFT[joint]] or self.in_view[_LEFT[joint] + 1]
        return all(self.in_view[index] for index in _INDICES[joint])

    def visibility(self, joint: str) -> float:
        return min(self.landmarks[index][3] for index in _INDICES[joint])

    @cached_property
    def in_view(self) -> list[bool]:
        """The model guesses the joints outside the picture, at times with confidence."""
        return [
            visibility >= VISIBLE and -_EDGE <= x <= 1 + _EDGE and -_EDGE <= y <= 1 + _EDGE
            for x, y, _, visibility in self.landmarks
        ]

    @cached_property
    def trunk(self) -> float:
        """Hips to shoulders; judged from the limbs when the trunk points at the camera."""
        return max(1e-6, *(self.distance(a, b) / share for a, b, share in _SHARES))

    @cached_property
    def centre(self) -> tuple[float, float]:
        (x, y, _), (u, v, _) = self.at("hips"), self.at("shoulders")
        return (x + u) / 2, (y + v) / 2

    @cached_property
    def left(self) -> int:
        """The sign of x towards the person's left: it turns round with them."""
        across = sum(
            self.at(f"left_{j}")[0] - self.at(f"right_{j}")[0] for j in ("shoulder", "hip")
        )
        return 1 if across >= 0 else -1

    def offset(self, start: str, end: str, depth: bool = False) -> Point:
        a, b = self.at(start, depth), self.at(end, depth)
        return b[0] - a[0], b[1] - a[1], b[2] - a[2]

    def distance(self, a: str, b: str, depth: bool = False) -> float:
        return math.dist(self.at(a, depth), self.at(b, depth))

    def angle(self, a: str, middle: str, b: str, depth: bool = False) -> float:
        return _between(self.offset(middle, a, depth), self.offset(middle, b, depth))

    def tilt(self, start: str, end: str, depth: bool = False) -> float:
        return _between(self.offset(start, end, depth), (0, -1, 0))


def _between(u: Point, v: Point) -> float:
    """Not a number for a line of no length, which then meets no limit."""
    lengths = math.hypot(*u) * math.hypot(*v)
    if not lengths:
        return math.nan
    cosine = (u[0] * v[0] + u[1] * v[1] + u[2] * v[2]) / lengths
    return math.degrees(math.acos(max(-1.0, min(1.0, cosine))))
