"""Which of one camera's frames are looked at."""

import math

from rapport.allowance import Allowance, Refusals
from rapport.events.robot import FrameCaptured
from rapport_vision.frames import megapixels

_FRAMES_A_SECOND = 33
_BACKLOG = 100
_MEGAPIXELS_A_FRAME = 4  # decoding so many costs as much as finding a pose
_FALLS_NEED, _REPETITIONS_NEED = 3, 10  # frames a second
_ASLEEP, _SHED = 5, 6


class Pacing:
    """Frames are thinned by the camera's clock, so that no stretch of what it saw is left out.
    A flood is refused by the box's own."""

    def __init__(self, robot: str) -> None:
        self._refusals = Refusals(robot)
        self._usual = Allowance(_FRAMES_A_SECOND, _BACKLOG)
        self._due = -math.inf

    def admits(
        self, frame: FrameCaptured, *, shedding: bool, asleep: bool = False, exercise: bool = False
    ) -> bool:
        decoding = megapixels(frame.jpeg) / _MEGAPIXELS_A_FRAME
        rate: float | None
        if shedding:
            least = _REPETITIONS_NEED if exercise else _FALLS_NEED
            rate = least if asleep else max(least, _SHED / max(1, decoding))
        else:
            rate = _ASLEEP if asleep else None
        if rate and not self._is_due(frame.time, 1 / rate):
            return False
        if self._usual.take(1 + decoding):
            return True
        self._refusals.note("frames", "too many or too large; 640 by 480, ten a second, is enough")
        return False

    def _is_due(self, time: float, every_s: float) -> bool:
        """A frame may come half a step early, so that jitter costs a slow camera nothing."""
        early_s = self._due - time
        if every_s / 2 < early_s <= 2 * every_s:
            return False
        self._due = (self._due if abs(early_s) <= every_s else time) + every_s
        return True
