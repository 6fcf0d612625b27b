"""Counts an exercise's repetitions from timed skeletons."""

from rapport.exercises import Exercise, Side
from rapport_vision.checks import SIDES
from rapport_vision.cycle import Cycle, Repetition
from rapport_vision.perspective import Solid
from rapport_vision.seat import Seat

_TOGETHER_S = 0.15  # two limbs that were at their furthest this close in time moved as one


class Counter:
    """With a `side`, only that side's repetitions count."""

    def __init__(self, exercise: Exercise, side: Side | None = None) -> None:
        self.count = 0
        self.range_of_motion: float | None = None
        self._exercise = exercise
        sides = SIDES if exercise.by_side and side is None else (side,)
        self._cycles = [Cycle(exercise, each) for each in sides]
        self._seat = Seat()
        self._unpaired: tuple[Cycle, Repetition] | None = None

    @property
    def under_way(self) -> bool:
        return any(cycle.under_way for cycle in self._cycles)

    @property
    def cue(self) -> str | None:
        return max(self._cycles, key=lambda cycle: cycle.progress).cue

    def interrupt(self) -> None:
        """Give up the repetition that has begun, and keep the count."""
        self._seat = Seat()
        for cycle in self._cycles:
            cycle.interrupt()

    def see(self, time: float, body: Solid | None) -> None:
        """`body` is none unless every joint that the exercise needs is in view."""
        if body and self._exercise.chair is not None:
            self._seat.see(time, body)
        for cycle in self._cycles:
            if (done := cycle.see(time, body)) and self._is_new(cycle, done):
                self._take(done)

    def _take(self, done: Repetition) -> None:
        chair, seat = self._exercise.chair, self._seat
        if chair is None or (seat.may_have_sat if chair else not seat.sat):
            self.count += 1
            self.range_of_motion = self.range_of_motion if done.degrees is None else done.degrees
        seat.sat = False  # the next may be a knee bend, in which the hips are never low

    def _is_new(self, cycle: Cycle, done: Repetition) -> bool:
        """Not the second limb of two that moved together, nor a hidden one."""
        if len(self._cycles) == 1:
            return True
        if not done.in_view:
            return False
        if self._unpaired and self._unpaired[0] is not cycle:
            starts, ends = zip(self._unpaired[1].furthest, done.furthest, strict=True)
            if max(starts) <= min(ends) + _TOGETHER_S:
                self._unpaired = None
                return False
        self._unpaired = cycle, done
        return True
