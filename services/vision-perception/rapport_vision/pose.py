"""Finds one body in a picture, or follows it through many."""

import math

import numpy as np

from rapport_vision.body import Body
from rapport_vision.frames import Picture
from rapport_vision.networks.pose import Joints, PoseNetworks
from rapport_vision.networks.region import Region
from rapport_vision.networks.smoothing import OneEuro

_SHORTEST_STEP_S, _LONGEST_STEP_S = 0.001, 1.0  # whatever the camera's clock does
_VISIBILITY_SHARE = 0.1  # of each frame, in the running average
_SOUGHT_S = 6.0


def spot(networks: PoseNetworks, picture: Picture) -> Body | None:
    joints = networks.search(picture, Region.whole(picture))
    return _body(joints, picture) if joints else None


class Tracker:
    """It looks where the body was in the last picture, and smooths over time."""

    def __init__(self, networks: PoseNetworks) -> None:
        self._networks = networks
        self.let_go()

    def let_go(self) -> None:
        """Search the whole of the next picture."""
        self._last: Joints | None = None
        self._seen_at, self._misses = -math.inf, 0

    def find(self, picture: Picture, time: float) -> Body | None:
        followed = None if self._misses else self._last
        joints = self._networks.read(picture, followed.region) if followed else None
        if joints is None:
            followed, joints = None, self._search(picture, time)
        if joints is None:
            self._misses += 1
            return None
        if followed is None:
            self._pixels, self._metres = OneEuro(0.05, 80), OneEuro(0.1, 40)
        step_s = min(max(time - self._seen_at, _SHORTEST_STEP_S), _LONGEST_STEP_S)
        seen = (followed or joints).visibility
        self._last = Joints(
            self._pixels.smooth(joints.pixels, step_s, joints.region.side),
            seen + _VISIBILITY_SHARE * (joints.visibility - seen),
            self._metres.smooth(joints.metres, step_s),
            joints.region,
        )
        self._seen_at, self._misses = time, 0
        return _body(self._last, picture)

    def _search(self, picture: Picture, time: float) -> Joints | None:
        joints = self._networks.search(picture, Region.whole(picture))
        if joints or self._last is None or abs(time - self._seen_at) > _SOUGHT_S:
            return joints
        # The detector knows upright faces best, so whoever was just lost is sought lying down.
        angle = (1 + self._misses % 3) * math.pi / 2
        x, y, side, _ = self._last.region
        side = max(side, len(picture))
        return self._networks.search(picture, Region(x, y, side, angle))


def _body(joints: Joints, picture: Picture) -> Body:
    height, width = picture.shape[:2]
    shares = np.column_stack([joints.pixels / (width, height, width), joints.visibility])
    return Body(
        [(x, y, z, seen) for x, y, z, seen in shares.tolist()],
        width / height,
        [(x, y, z) for x, y, z in joints.metres.tolist()],
    )
