"""Tells sitting from squatting, though the chair itself is not looked for.

In a squat the trunk leans most at the bottom, and the shoulders stay over the feet. On a seat the
trunk straightens while the hips are at their lowest, which shows even through a tilted camera.
"""

import math
from collections import deque

from rapport_vision.perspective import Solid

STANDING_DEG, LOW_DEG = 30, 55  # of the thighs, from hanging down
_DEEP_DEG = 93  # the hips are below the knees, as on few chairs
# Lengths are in trunks.
_STRAIGHTENED, _STRAIGHTENED_A_LITTLE = 0.28, 0.11
_MAY_HAVE_STRAIGHTENED = 0.18
_BEHIND, _A_LITTLE_BEHIND = -0.45, -0.1  # the shoulders, ahead of the ankles
_MOVED_BACK = -0.3  # the same, from where they were in standing
_BOTTOM, _SAME_SEAT = 0.08, 0.15
_WINDOW_S, _SURE_S = 4.0, 0.15


class Seat:
    """Both findings are about the latest time that the hips were low."""

    def __init__(self) -> None:
        self.sat = False
        """They plainly sat."""
        self.may_have_sat = False
        """There is some sign of it, or no way to tell."""
        self._low: deque[tuple[float, float, float, float]] = deque()
        self._plain_since: float | None = None
        self._standing: float | None = None  # the shoulders, ahead of the ankles
        self._height: float | None = None  # of the hips over the ankles, on the seat

    def see(self, time: float, body: Solid) -> None:
        trunk, thighs = body.trunk, body.raised("hips", "knees")
        hips, shoulders = (body.relative(j, "ankles").ahead / trunk for j in ("hips", "shoulders"))
        if thighs < LOW_DEG:
            self._low.clear()
            self._plain_since = None
            self._standing = shoulders if thighs < STANDING_DEG else self._standing
            return
        if not self._low:
            self.sat = self.may_have_sat = False
        height = body.offset("hips", "ankles")[1]
        self._low.append((time, height, shoulders - hips, thighs))
        while time - self._low[0][0] > _WINDOW_S:
            self._low.popleft()
        _, heights, leans, depths = zip(*self._low, strict=True)
        bottom = min(heights) + _BOTTOM * trunk
        at_bottom = [lean for at, lean in zip(heights, leans, strict=True) if at <= bottom]
        straightened = max(leans) - min(at_bottom)
        a_little = straightened > _STRAIGHTENED_A_LITTLE
        moved = shoulders - self._standing if self._standing is not None else -math.inf
        back = moved < _MOVED_BACK
        likely = a_little and (back or shoulders < _A_LITTLE_BEHIND) and max(depths) < _DEEP_DEG
        if not (likely or (straightened > _STRAIGHTENED and moved < 0) or shoulders < _BEHIND):
            self._plain_since = None
        elif self._plain_since is None:
            self._plain_since = time
        elif time - self._plain_since >= _SURE_S:
            self.sat = True
        if self.sat or self._standing is None:  # nobody begins in a squat
            self._height = min(heights)
        as_before = self._height is not None and abs(height - self._height) < _SAME_SEAT * trunk
        signs = back or as_before or straightened > _MAY_HAVE_STRAIGHTENED
        self.may_have_sat |= self.sat or signs or not body.has_depth
