"""Follows one limb, or the whole body, through the phases of a repetition."""

import math
from typing import NamedTuple

from rapport.exercises import Condition, Exercise, Side
from rapport_vision.body import PAIRED
from rapport_vision.changes import Change
from rapport_vision.checks import first_failed, on_side, values
from rapport_vision.perspective import Solid

_DWELL_S = 0.09  # in a phase before it is believed: three frames at 30 Hz, one at 10 Hz
_OUT_OF_FORM_S, _OUT_OF_VIEW_S = 0.6, 1.5  # before the repetition is given up
_STRICT_S = 0.15  # the same, for a strict condition
_SHORTEST_S = 0.25  # from leaving the first phase to being back in it
_LONGEST_S = 20.0
_DRIFT = 0.5  # trunks that a steady joint may move


class Repetition(NamedTuple):
    furthest: tuple[float, float]
    """From when to when it was in its last phase."""
    in_view: bool
    """Its side was seen at some time, and not only guessed at."""
    degrees: float | None


class Cycle:
    def __init__(self, exercise: Exercise, side: Side | None) -> None:
        self.cue: str | None = None
        self.progress = (0, 0)
        """The phase reached, and how many conditions of the next are met before one fails."""
        self._exercise, self._side = exercise, side
        self._main = next((c for c in exercise.phases[1] if c.angle or c.tilt or c.raised), None)
        self._strict = [c for c in exercise.pose if c.strict]
        self._at_rest = [c for c in exercise.phases[0] if not c.change]
        self._far_end = [c for c in exercise.phases[1] if not c.change]
        self._fresh = not exercise.count_on_arrival
        self._needs = [on_side(joint, side) for joint in exercise.needs] if side else []
        self._time: float | None = None
        self._good_at = -math.inf
        self._out_of_form_s = self._lapse_s = 0.0
        self._start_at = 0.0
        self._furthest = (0.0, 0.0)
        self._in_view = False
        self._angles: tuple[float, ...] = ()  # the least and the most in this repetition
        self.interrupt()

    @property
    def under_way(self) -> bool:
        return self._start is not None and self._phase > 0 and self._good_at == self._time

    def interrupt(self) -> None:
        """Give up the repetition that has begun."""
        self._start: Solid | None = None
        self._phase, self._dwell_s = 0, 0.0
        conditions = (c for phase in self._exercise.phases for c in phase if c.change)
        self._changes = {id(c): Change(c, self._side) for c in conditions}

    def see(self, time: float, body: Solid | None) -> Repetition | None:
        """The repetition that this frame completes."""
        step = 0.0 if self._time is None else time - self._time
        self._time = time
        failed = first_failed(body, self._exercise.pose, self._side) if body else None
        if body is None or failed:
            self._fresh = False
            self.cue, self.progress = failed.cue if failed else None, (0, -1)
            self._dwell_s = 0.0
            if body and self._start:
                self._out_of_form_s += step
                self._lapse_s += step if first_failed(body, self._strict, self._side) else 0.0
            spoilt = self._out_of_form_s > _OUT_OF_FORM_S or self._lapse_s > _STRICT_S
            if self._start and (spoilt or time - self._good_at > _OUT_OF_VIEW_S):
                self.interrupt()
            return None
        self._good_at, self._out_of_form_s, self._lapse_s = time, 0.0, 0.0
        if self._start and (time - self._start_at > _LONGEST_S or self._drifted(self._start, body)):
            self.interrupt()
        return self._advance(time, step, body)

    def _advance(self, time: float, step: float, body: Solid) -> Repetition | None:
        phases, last = self._exercise.phases, len(self._exercise.phases) - 1
        for change in self._changes.values():
            change.see(time, body)
        if self._phase == 0 and self._may_begin(body):
            if self._start is None:
                self._angles = ()
            self._start, self._start_at, self._in_view = body, time, False
        self._in_view = self._in_view or all(map(body.sees, self._needs))
        self._note_angle(body)
        following = (self._phase + 1) % len(phases) if self._start else 0
        wanted = phases[following] if self._start else self._at_rest
        met = next((n for n, c in enumerate(wanted) if not self._meets(body, c)), len(wanted))
        self.cue = wanted[met].cue if met < len(wanted) else None
        self.progress = self._phase, met
        self._dwell_s = 0.0 if self.cue else self._dwell_s + step
        if self._phase == last and all(self._meets(body, c) for c in phases[last]):
            self._furthest = self._furthest[0], time
        if self._start is None or self._dwell_s < _DWELL_S:
            return None
        self._phase, self._dwell_s = following, 0.0
        for condition in phases[(following + 1) % len(phases)]:
            if condition.change:
                self._changes[id(condition)].restart()
        if following == last:
            self._furthest = time, time
        if self._exercise.count_on_arrival:
            done = following == last
        else:
            done = following == 0 and time - self._start_at >= _SHORTEST_S
        degrees = round(self._angles[1] - self._angles[0]) if self._angles else None
        if following == 0:
            self._start, self._start_at, self._angles = body, time, ()
        return Repetition(self._furthest, self._in_view, degrees) if done else None

    def _may_begin(self, body: Solid) -> bool:
        """At rest; or at first sight anywhere short of the far end, as they may have set off."""
        first_sight, self._fresh = self._fresh, False
        if not first_failed(body, self._at_rest, self._side):
            return True
        return first_sight and bool(first_failed(body, self._far_end, self._side))

    def _meets(self, body: Solid, condition: Condition) -> bool:
        if condition.change:
            return self._changes[id(condition)].is_enough
        return not first_failed(body, (condition,), self._side)

    def _note_angle(self, body: Solid) -> None:
        now = values(body, self._main, self._side) if self._main else []
        if angles := [angle for angle in (*self._angles, *now) if not math.isnan(angle)]:
            self._angles = min(angles), max(angles)

    def _drifted(self, start: Solid, body: Solid) -> bool:
        joints = (f"{joint}s" if joint in PAIRED else joint for joint in self._exercise.steady)
        limit = _DRIFT * max(start.trunk, body.trunk)
        return any(
            start.sees(j) and body.sees(j) and math.dist(start.at(j), body.at(j)) > limit
            for j in joints
        )
