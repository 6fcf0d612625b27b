"""The last few seconds of someone's levels, and whether they came down faster than is safe."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise

from rapport_vision.falls.levels import Levels
from rapport_vision.falls.posture import is_flat, is_on_hands

_MEMORY_S = 2.0
_MOST_FRAMES = 200


class Descent:
    def __init__(self) -> None:
        self._frames: deque[Levels] = deque(maxlen=_MOST_FRAMES)

    def add(self, levels: Levels) -> None:
        self._frames.append(levels)
        while levels.time - self._frames[0].time > _MEMORY_S:
            self._frames.popleft()

    def was_a_fall(self) -> bool:
        """The shoulders lost a knee's height in 0.8 s, or a lying body dropped off something."""
        return any(
            high.shoulders - low.shoulders >= 0.45
            or (
                _is_level(high)
                and min(high.shoulders - low.shoulders, high.hips - low.hips) >= 0.25
            )
            for high, low in self._spans(0.8)
            if not (is_flat(high) and is_on_hands(high))
        )

    def was_a_bump(self) -> bool:
        """The hips came down at a metre a second, for half a second."""
        return any(
            high.hips - low.hips >= max(0.5, 0.95 * (low.time - high.time))
            for high, low in self._spans(0.7)
        )

    def is_toppling(self) -> bool:
        """The trunk has just come down as if let go. Lowered, it stays under a metre a second."""
        last = self._last(0.31)
        steps = [before.shoulders - after.shoulders for before, after in pairwise(last)]
        # All of it in one frame is the pose model changing its mind.
        quick = sum(steps) >= 0.36 and max(steps) <= 0.65 * sum(steps)
        return quick and any(_is_upright(frame) for frame in self._last(1.0))

    def sunk(self, within_s: float) -> float:
        """How far the shoulders are below where they were."""
        last = self._last(within_s)
        return max(frame.shoulders for frame in last) - last[-1].shoulders

    def _last(self, seconds: float) -> list[Levels]:
        return [frame for frame in self._frames if self._frames[-1].time - frame.time <= seconds]

    def _spans(self, within_s: float) -> Iterator[tuple[Levels, Levels]]:
        frames = list(self._frames)
        for index, high in enumerate(frames):
            for count, low in enumerate(frames[index + 1 :]):
                # Across frames in which the body was lost, the drop may have been quicker.
                if low.time - high.time > (within_s if count else 2 * within_s) + 0.01:
                    break
                yield high, low


def _is_level(levels: Levels) -> bool:
    return abs(levels.rise) < 0.2 and levels.hips - levels.ankles < 0.25


def _is_upright(levels: Levels) -> bool:
    return levels.rise > 0.3 and not is_flat(levels)
