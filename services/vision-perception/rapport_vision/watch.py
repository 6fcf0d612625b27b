"""From timed skeletons to percepts. No pictures, no clock and no I/O."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from rapport.events.vision import ExerciseCheck
from rapport.exercises import Exercise, Side
from rapport_vision.body import Body
from rapport_vision.checks import failed_hold
from rapport_vision.falls.detector import Fall, FallDetector
from rapport_vision.perspective import Solid
from rapport_vision.placement import lacking, unseen
from rapport_vision.reps import Counter

_BLIND_S = 2.0  # frames further apart than this show no movement, only two moments
_FLOOR_WORK = "FloorWork"


@dataclass(frozen=True)
class Reading:
    poses: tuple[str, ...] = ()
    checkable: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    check: ExerciseCheck | None = None
    fall: Fall | None = None


class Watch:
    """One person over time. With `count_all`, it counts without being told the exercise."""

    def __init__(
        self, exercises: Mapping[str, Exercise], cues: Mapping[str, str], *, count_all: bool = False
    ) -> None:
        self._exercises, self._cues = exercises, cues
        self._always = [
            key for key, e in exercises.items() if count_all and e.phases and not e.on_request
        ]
        self.counters = {key: Counter(exercises[key]) for key in self._always}
        self._expected: str | None = None
        self._side: Side | None = None
        self._falls = FallDetector()
        self._time = -math.inf

    def expect(self, key: str | None, side: Side | None = None) -> None:
        """A change of exercise or of side starts the count again."""
        if (key, side) == (self._expected, self._side):
            return
        self._expected, self._side = key, side
        self.counters = {kept: self.counters[kept] for kept in self._always}
        if key and key in self._exercises and self._exercises[key].phases:
            self.counters[key] = Counter(self._exercises[key], side)

    def see(self, time: float, body: Body | None, *, cut: bool = False) -> Reading:
        """With `cut`, this frame does not follow on from the one before."""
        # A stalled camera or an overloaded box may skip the fall itself, but the floor stays.
        if time < self._time:
            self._falls.forget()
        elif cut:
            self._falls.cut()
        if cut or not 0 <= time - self._time <= _BLIND_S:
            for counter in self.counters.values():
                counter.interrupt()
        self._time = time
        lacks = {k: lacking(body, e) if body else "nobody" for k, e in self._exercises.items()}
        solid = Solid(body) if body else None
        for key, counter in self.counters.items():
            counter.see(time, None if lacks[key] else solid)
        checkable = tuple(key for key, part in lacks.items() if part is None)
        check, asked = self._check(solid, lacks), self._exercises.get(self._expected or "")
        floor_work = asked is not None and _FLOOR_WORK in asked.demands
        # The bottom of a repetition is no place to stay, so only a hold excuses lying still.
        holding = bool(asked and not asked.phases and check and check.matched)
        return Reading(
            poses=tuple(key for key in checkable if solid and self._is_held(key, solid)),
            checkable=checkable,
            unseen=unseen(body) if body else (),
            check=check,
            fall=self._falls.see(time, body, floor_work=floor_work, holding=holding),
        )

    def finish(self) -> Fall | None:
        """At the end of a clip: a fall that there was no time to wait out."""
        return self._falls.finish()

    def _is_held(self, key: str, body: Solid) -> bool:
        exercise = self._exercises[key]
        wanted = not exercise.phases and (key == self._expected or not exercise.on_request)
        side = self._side if key == self._expected else None
        return wanted and not failed_hold(body, exercise, side)

    def _check(self, body: Solid | None, lacks: Mapping[str, str | None]) -> ExerciseCheck | None:
        key = self._expected
        if key is None or key not in self._exercises:
            return None
        part = lacks[key]
        cue = self._cues[part] if part else None
        if counter := self.counters.get(key):
            return ExerciseCheck(
                exercise=key,
                matched=counter.under_way,
                cue=cue or counter.cue,
                reps=counter.count,
                range_of_motion=counter.range_of_motion,
            )
        if body and not cue and (failed := failed_hold(body, self._exercises[key], self._side)):
            cue = failed.cue
        return ExerciseCheck(exercise=key, matched=cue is None, cue=cue)
