"""The four-stage balance test, from where the feet are and how long they stay there."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from rapport_vision.assessing.footage import GAP_S, Footage, Unscorable
from rapport_vision.assessing.score import Score
from rapport_vision.perspective import Solid

NEEDS = ("hip", "knee", "ankles")
_STAGE_S, _ROUNDING_S = 10.0, 0.15
_SHORTEST_S = 0.7  # of a stance; anything briefer is a step
_SETTLING_S = 3.0  # a briefer stance, followed by the same again, was them getting into position
# Lengths in trunks. A foot is about 0.5 long.
_MOVED, _LIFTED, _APART = 0.1, 0.18, 0.45
_HALF_A_FOOT, _A_FOOT, _A_STRIDE = 0.13, 0.36, 0.9  # the least for each


class Stance(IntEnum):
    OTHER = 0
    SIDE_BY_SIDE = 1
    INSTEP_TO_TOE = 2
    HEEL_TO_TOE = 3
    ON_ONE_FOOT = 4


class _Period(NamedTuple):
    stance: Stance
    start: float
    end: float

    @property
    def seconds(self) -> float:
        return self.end - self.start


def four_stages(footage: Footage, variant: str | None, go: float | None) -> Score:
    """The score is the number of stages held for 10 s, up to the first that is not."""
    periods = list(_periods(footage, go or 0.0))
    attempts: list[_Period] = []
    for stage in list(Stance)[1:]:
        attempts.append(attempt := _attempt(periods, stage))
        if attempt.seconds >= _STAGE_S - _ROUNDING_S:
            footage.check(attempt.start, attempt.start + _STAGE_S)
            periods = [period for period in periods if period.start >= attempt.end]
            continue
        if footage.end - attempt.end < GAP_S / 2:
            raise Unscorable(f"it ends while {_named(stage)} is still being held")
        if stage == Stance.SIDE_BY_SIDE and attempt.seconds < _SETTLING_S:
            raise Unscorable(f"{_named(stage)} is too brief to tell from a pause in walking")
        # The feet must have been seen to move, and not merely have been lost from view.
        footage.check(attempt.start, min(attempt.end + 2 * GAP_S, footage.end))
        break
    held = [a.seconds >= _STAGE_S - _ROUNDING_S for a in attempts]
    return Score(
        test="balance_4_stage",
        variant=variant or "standard",
        score=sum(held),
        unit="stages",
        go_s=round(attempts[0].start, 1),
        stages_s=tuple(
            _STAGE_S if whole else round(attempt.seconds, 1)
            for attempt, whole in zip(attempts, held, strict=True)
        ),
    )


def _attempt(periods: list[_Period], stage: Stance) -> _Period:
    for index, period in enumerate(periods):
        if period.stance == stage:
            tries = list(takewhile(lambda each: each.stance == stage, periods[index:]))
            longest = max(tries, key=lambda each: each.seconds)
            return next((each for each in tries if each.seconds >= _SETTLING_S), longest)
        if period.stance > stage and period.seconds >= _SETTLING_S:
            break
    raise Unscorable(
        f"{_named(stage)} is not seen in its turn; if they could not take up that position,"
        " enter the result by hand"
    )


def _named(stage: Stance) -> str:
    return f"stage {stage.value} ({stage.name.lower().replace('_', ' ')})"


def _periods(footage: Footage, go: float) -> Iterator[_Period]:
    """Each stretch in which the feet that bear weight stay where they are in the picture."""
    bodies, times = footage.bodies, footage.times
    trunk = float(np.median([body.trunk for body in bodies]))
    ankles = [(body.at("left_ankle"), body.at("right_ankle")) for body in bodies]
    feet = footage.smoothed(ankles, 0.5) / trunk
    gaps = footage.smoothed((b.relative("left_ankle", "right_ankle") for b in bodies), 0.5) / trunk
    lifted = np.sign(gaps[:, 2]) * (np.abs(gaps[:, 2]) >= _LIFTED)
    standing = np.array([_thigh(body) < 42 for body in bodies])
    start, bias = int(np.searchsorted(times, go)), None
    while start < len(times):
        bearing = [lifted[start] <= 0, lifted[start] >= 0]
        settled = max(start + 1, int(np.searchsorted(times, times[start] + _SHORTEST_S)))
        place = np.median(feet[start:settled], axis=0)
        moved = np.linalg.norm(feet[start:] - place, axis=2)[:, bearing].max(axis=1) > _MOVED
        changed = np.flatnonzero(moved | (lifted[start:] != lifted[start]))
        end = start + int(changed[0]) if len(changed) else len(times)
        if end == start or times[end - 1] - times[start] < _SHORTEST_S:
            start += 1
            continue
        ahead, wide, _ = np.median(gaps[start:end], axis=0)
        stance = Stance.ON_ONE_FOOT if lifted[start] else _stance(ahead, wide, bias)
        if standing[start:end].mean() < 0.8:
            stance = Stance.OTHER
        if stance == Stance.SIDE_BY_SIDE and bias is None:
            bias = ahead  # the model's depth puts one of two level feet a little ahead
        yield _Period(stance, float(times[start]), float(times[end - 1]))
        start = end


def _thigh(body: Solid) -> float:
    return min(body.raised(f"{side}_hip", f"{side}_knee") for side in ("left", "right"))


def _stance(ahead: float, wide: float, bias: float | None) -> Stance:
    ahead = abs(ahead - (bias or 0.0))
    if abs(wide) > _APART or ahead > _A_STRIDE:
        return Stance.OTHER
    if ahead < _HALF_A_FOOT * (1.5 if bias is None else 1):
        return Stance.SIDE_BY_SIDE
    return Stance.INSTEP_TO_TOE if ahead < _A_FOOT else Stance.HEEL_TO_TOE
