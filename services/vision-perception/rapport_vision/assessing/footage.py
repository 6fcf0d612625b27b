"""A clip's skeletons, and whether a stretch of them is clear enough to score."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from rapport.errors import RapportError
from rapport_vision.body import Body
from rapport_vision.falls.detector import FallDetector
from rapport_vision.perspective import Solid
from rapport_vision.placement import first_unseen

Series = NDArray[np.float64]

LONGEST_S = 300
GAP_S = 0.5  # the longest that the person may go unseen: a quick stand takes little more


class Unscorable(RapportError):
    """The message is the reason."""


class Footage:
    """`times` and `bodies` are those of the frames that show all the joints in `needs`."""

    def __init__(
        self, frames: Iterable[tuple[float, Body | None, bool]], needs: tuple[str, ...]
    ) -> None:
        self.bodies: list[Solid] = []
        self.end = 0.0
        self._cuts: list[float] = []
        self._falls: list[float] = []
        self._lacks: list[tuple[float, str]] = []
        times, falls = [], FallDetector()
        for time, body, cut in frames:
            if time > LONGEST_S:
                raise Unscorable(f"it is longer than the limit of {LONGEST_S // 60} minutes")
            self.end = time
            if cut:
                self._cuts.append(time)
                falls.cut()
            if (fall := falls.see(time, body)) and fall.sure:
                self._falls.append(time)
            if body and not (part := first_unseen(body, needs)):
                times.append(time)
                self.bodies.append(Solid(body))
            else:
                self._lacks.append((time, f"the {part} are hidden" if body else "nobody is seen"))
        if (fall := falls.finish()) and fall.sure:
            self._falls.append(self.end)
        self.times: Series = np.array(times)
        if self._falls:
            raise Unscorable(f"the person seems to fall, by {self._falls[0]:.1f} s")
        if len(times) < 2 or 2 * len(times) < len(self._lacks):
            raise Unscorable(f"{self._lack(0, self.end)}; film the whole person, head to feet")

    def check(self, start: float, end: float) -> None:
        """Raises unless the person is in view, in one shot, from `start` to `end`."""
        if cut := next((time for time in self._cuts if start < time <= end), None):
            raise Unscorable(f"at {cut:.1f} s the picture jumps, or another person is followed")
        inside = self.times[(self.times >= start) & (self.times <= end)]
        for before, after in pairwise([start, *inside, end]):
            if after - before > GAP_S:
                raise Unscorable(f"from {before:.1f} to {after:.1f} s {self._lack(before, after)}")

    def smoothed(self, values: Iterable[object], seconds: float) -> Series:
        """A running median of one value, or one row of values, for each body."""
        rows = np.array(list(values), dtype=np.float64)
        starts = np.searchsorted(self.times, self.times - seconds / 2)
        ends = np.searchsorted(self.times, self.times + seconds / 2, side="right")
        return np.array([np.median(rows[a:b], axis=0) for a, b in zip(starts, ends, strict=True)])

    def _lack(self, start: float, end: float) -> str:
        lacks = Counter(lack for time, lack in self._lacks if start <= time <= end)
        return lacks.most_common(1)[0][0] if lacks else "there are too few usable frames"
