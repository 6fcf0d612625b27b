"""Counts the other people in view: each body found is painted out, and the model looks again."""

import math

import cv2
import numpy as np

from rapport_vision.body import Body
from rapport_vision.frames import Picture
from rapport_vision.networks.pose import PoseNetworks
from rapport_vision.pose import spot

EVERY_S = 2.0
MOST = 3
_MARGIN = 0.4  # trunks around the joints, which takes in the head and the clothes
_GREY = (127, 127, 127)


def count_others(networks: PoseNetworks, picture: Picture, person: Body) -> int:
    """Use it on the pose thread."""
    rest, bodies = picture.copy(), [person]
    while len(bodies) <= MOST:
        _paint_out(rest, bodies[-1])
        found = spot(networks, rest)
        if not (found and found.sees("nose") and found.sees("shoulders")):
            break
        # What is left of a body, or its grey shape, can be found again.
        if any(_is_within(found, body) for body in bodies):
            break
        bodies.append(found)
    return len(bodies) - 1


def _outline(body: Body) -> cv2.typing.MatLike:
    """Around its joints, in picture heights."""
    joints = [(x * body.aspect, y) for x, y, _, _ in body.landmarks]
    return cv2.convexHull(np.array(joints, np.float32).clip(-10, 10))


def _is_within(found: Body, body: Body) -> bool:
    inside = cv2.pointPolygonTest(_outline(body), found.at("nose")[:2], measureDist=True)
    return inside > -_MARGIN * body.trunk


def _paint_out(picture: Picture, body: Body) -> None:
    corners = (_outline(body) * len(picture)).astype(np.int32)
    cv2.fillConvexPoly(picture, corners, _GREY)
    width = round(2 * _MARGIN * min(body.trunk, 1) * len(picture))
    cv2.polylines(picture, [corners], True, _GREY, max(1, width))


class Company:
    """The count rises at once and falls after two looks, as the model often misses someone."""

    def __init__(self) -> None:
        self.counted_at = -math.inf
        self._last = (0, 0)

    @property
    def others(self) -> int:
        return max(self._last)

    def take(self, count: int) -> None:
        self._last = self._last[1], count
