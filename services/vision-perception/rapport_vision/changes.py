"""How far a measure has moved since the last phase, for movements too small for a fixed limit."""

import math
from collections import deque

from rapport.exercises import Condition, Side
from rapport_vision.checks import DEGREES, meets, values
from rapport_vision.perspective import Solid

_WINDOW_S = 8.0  # a slower change is a shift of posture
_SMOOTHING_S = 0.1


class Change:
    """One condition's recent measures."""

    def __init__(self, condition: Condition, side: Side | None) -> None:
        self._condition, self._side = condition, side
        in_trunks = condition.per == "trunk" and not condition.depth
        self._in_trunks = in_trunks and condition.measure[0] not in DEGREES
        self._past: deque[tuple[float, float, list[float]]] = deque()

    def see(self, time: float, body: Solid) -> None:
        # The trunk looks shorter as it leans, so lengths are kept in the picture's own unit.
        unit = body.trunk if self._in_trunks else 1.0
        now = [value * unit for value in values(body, self._condition, self._side)]
        if not all(map(math.isfinite, now)):
            return
        past = self._past
        if past and len(past[-1][2]) != len(now):  # a limb came into view, or left it
            past.clear()
        if past:
            then, _, before = past[-1]
            kept = math.exp(min(0.0, then - time) / _SMOOTHING_S)
            now = [new + kept * (old - new) for new, old in zip(now, before, strict=True)]
        past.append((time, unit, now))
        while time - past[0][0] > _WINDOW_S:
            past.popleft()

    def restart(self) -> None:
        """From the latest measure."""
        self._past = deque(list(self._past)[-1:])

    @property
    def is_enough(self) -> bool:
        if not self._past:
            return False
        _, units, measures = zip(*self._past, strict=True)
        furthest, unit = max if self._condition.min is None else min, max(units)
        moved = [(side[-1] - furthest(side)) / unit for side in zip(*measures, strict=True)]
        return meets(self._condition, moved)
