"""Stays with one person when another comes into the picture.

The pose model follows a body from frame to frame, and someone who crosses in front can carry it
off. So the person's place and clothes are remembered, and while the followed body is away from
that place, the detector looks there. If the person is still in it, they are followed again.
"""

import math

import numpy as np
from numpy.typing import NDArray

from rapport_vision.body import Body
from rapport_vision.frames import Picture
from rapport_vision.networks.pose import PoseNetworks
from rapport_vision.pose import Tracker, spot

_NEAR = 0.9  # trunks to either side that are still the same place
_SAME_CLOTHES = 45  # RGB levels
_SETTLING_S = 2.0  # how slowly place and clothes follow the person
_LOOK_BACK_EVERY_S = 0.29
_STRANGER_S = 0.5  # somebody else is ignored for this long, in case the person is only hidden
_REMEMBER_S = 4.0


class _Person:
    def __init__(self, time: float, picture: Picture, body: Body) -> None:
        self.x, self.y, self.trunk = _place(body), body.centre[1], body.trunk
        self.clothes = _clothes(picture, body)
        self.seen_at = time

    def is_near(self, body: Body) -> bool:
        return abs(_place(body) - self.x) <= _NEAR * self.trunk and (
            0.6 <= body.trunk / self.trunk <= 1.6
        )

    def unlikeness(self, picture: Picture, body: Body) -> float:
        return float(np.abs(_clothes(picture, body) - self.clothes).mean(axis=1).max())

    def settle(self, time: float, picture: Picture, body: Body) -> None:
        share = 1 - math.exp(-min(abs(time - self.seen_at), 0.2) / _SETTLING_S)
        self.x += share * (_place(body) - self.x)
        self.y += share * (body.centre[1] - self.y)
        self.trunk += share * (body.trunk - self.trunk)
        self.clothes += share * (_clothes(picture, body) - self.clothes)
        self.seen_at = time


class Follower:
    def __init__(self, networks: PoseNetworks) -> None:
        self._networks, self._tracker = networks, Tracker(networks)
        self._person: _Person | None = None
        self._last: Body | None = None
        self._looked_at = -math.inf

    def restart(self, *, forget: bool) -> None:
        """Search the next picture afresh; with `forget`, for anyone."""
        self._tracker.let_go()
        if forget:
            self._person = self._last = None

    def find(self, picture: Picture, time: float) -> tuple[Body | None, bool]:
        """The person, and whether that is another body than the one last returned."""
        body = self._tracker.find(picture, time)
        person, swapped = self._person, False
        if person is None or abs(time - person.seen_at) > _REMEMBER_S:
            self._person = _Person(time, picture, body) if body else None
        elif body and person.is_near(body):
            person.settle(time, picture, body)
        elif body and not _could_be_walking(body):
            pass  # no passer-by, and perhaps the person falling: never look away from that
        elif found := self._look_back(person, picture, time, body):
            body, swapped = found, body is not None
            person.seen_at = time
        elif body and self._is_stranger(person, picture, body):
            body, swapped = (None, False) if time - person.seen_at < _STRANGER_S else (body, True)
        self._last = body or self._last
        return body, swapped

    def _is_stranger(self, person: _Person, picture: Picture, body: Body) -> bool:
        """Further off than anyone moves between two frames, and dressed otherwise."""
        last = self._last
        leapt = last is not None and abs(body.centre[0] - last.centre[0]) > 2 * last.trunk
        return leapt and person.unlikeness(picture, body) > _SAME_CLOTHES

    def _look_back(
        self, person: _Person, picture: Picture, time: float, followed: Body | None
    ) -> Body | None:
        if abs(time - self._looked_at) < _LOOK_BACK_EVERY_S:
            return None
        if followed and abs(_place(followed) - person.x) <= _NEAR * person.trunk:
            return None  # whoever that is stands in the way
        self._looked_at = time
        alone = _only_around(picture, person, followed)
        found = spot(self._networks, alone)
        # The model sees people in empty chairs, so the find must fit in every way.
        if not (found and person.is_near(found) and abs(found.centre[1] - person.y) < person.trunk):
            return None
        if followed and math.dist(found.centre, followed.centre) < _NEAR * person.trunk:
            return None
        if person.unlikeness(picture, found) > _SAME_CLOTHES:
            return None
        self._tracker.let_go()
        return self._tracker.find(alone, time)


def _could_be_walking(body: Body) -> bool:
    return body.tilt("hips", "shoulders") < 30


def _place(body: Body) -> float:
    return body.at("hips")[0]


def _clothes(picture: Picture, body: Body) -> NDArray[np.float64]:
    """The colours of the chest and of the waist."""
    height, width = picture.shape[:2]
    (x, y, _), (dx, dy, _) = body.at("hips"), body.offset("hips", "shoulders")
    half = max(1, round(0.12 * body.trunk * height))
    colours = []
    for share in (0.7, 0.2):
        column = min(max(round((x + share * dx) * height), half), width - 1)
        row = min(max(round((y + share * dy) * height), half), height - 1)
        step = max(1, half // 3)
        patch = picture[
            max(0, row - half) : row + half : step, max(0, column - half) : column + half : step
        ]
        colours.append(patch.mean(axis=(0, 1)) if patch.size else np.zeros(3))
    return np.array(colours)


def _only_around(picture: Picture, person: _Person, other: Body | None) -> Picture:
    """The picture greyed out but for the person's place, which ends short of the other body."""
    start, end = person.x - 2 * person.trunk, person.x + 2 * person.trunk
    if other:
        between = (person.x + _place(other)) / 2
        start, end = (
            (start, min(end, between)) if between > person.x else (max(start, between), end)
        )
    columns = slice(*(max(0, round(x * picture.shape[0])) for x in (start, end)))
    alone = np.full_like(picture, 127)
    alone[:, columns] = picture[:, columns]
    return alone
