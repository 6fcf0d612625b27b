"""The two tests of rising from a chair, from the height of the hips over time."""

import math
from itertools import groupby
from typing import NamedTuple

import numpy as np

from rapport_vision.assessing.footage import Footage, Series, Unscorable
from rapport_vision.assessing.score import Score
from rapport_vision.perspective import Solid
from rapport_vision.seat import LOW_DEG, Seat

NEEDS = ("hip", "knee", "ankle", "shoulder")
_TEST_S, _TIMES = 30.0, 5
_SLOWEST_START_S = 3.0  # from "go" to the first movement
_ROUNDING_S = 0.25  # by which a clip of 30 s may end early
_SETTLED_S = 2.5  # nobody squats for so long before a test
# Shares of the way from the seat to standing.
_DOWN, _HALF_WAY, _UP, _ARRIVED = 0.3, 0.5, 0.85, 0.06
# Lengths in trunks.
_STILL, _STILL_S = 0.04, 0.4  # the head, before the first movement
_WALKED, _LEAST_RISE = 0.8, 0.2


class Rise(NamedTuple):
    """Indices of frames."""

    left: int
    half_way: int
    stood: int
    sat: int | None


def chair_stand(footage: Footage, variant: str | None, go: float | None) -> Score:
    """With no `variant`, it is `standard` only if the arms are seen to stay folded."""
    chair, times = _Chair(footage, go), footage.times
    if go is None:
        moved = chair.first_movement() if chair.rises else float(times[chair.first])
        # The clip may have been trimmed to the test, and "go" came before they moved.
        earliest = max(moved - _SLOWEST_START_S, float(times[chair.first]))
        go = max(earliest, min(moved, footage.end - _TEST_S))
    end = go + _TEST_S
    if footage.end < end - _ROUNDING_S:
        raise Unscorable(f"it ends {footage.end - go:.1f} s into a test that takes 30 s")
    chair.check(go, min(end, footage.end))
    rises = [rise for rise in chair.rises if times[rise.half_way] <= end]
    folded = chair.arms_folded(rises)
    return Score(
        test="chair_stand_30s",
        variant=variant or ("standard" if folded else "hands"),
        score=len(rises) + chair.is_rising(end, rises),
        unit="stands",
        go_s=round(go, 1),
        arms_folded=folded,
    )


def five_times(footage: Footage, variant: str | None, go: float | None) -> Score:
    chair = _Chair(footage, go)
    rises = chair.rises[:_TIMES]
    if go is None:
        go = chair.first_movement() if rises else float(footage.times[chair.first])
    if len(rises) < _TIMES:
        chair.check(go, footage.end)
        raise Unscorable(f"it shows {len(rises)} of the five full stands")
    last = rises[-1].stood if variant == "to_standing" else rises[-1].sat
    if last is None:
        raise Unscorable("the fifth sitting is not seen; --variant to_standing does without it")
    end = float(footage.times[last])
    chair.check(go, end)
    return Score(
        test="five_times_sit_to_stand",
        variant=variant or "standard",
        score=round(end - go, 1),
        unit="seconds",
        go_s=round(go, 1),
        arms_folded=chair.arms_folded(rises),
    )


class _Chair:
    """The person's own seated and standing heights set the scale, so the camera's place cancels."""

    def __init__(self, footage: Footage, go: float | None) -> None:
        self._footage, self._times, bodies = footage, footage.times, footage.bodies
        seated = np.array([_is_seated(body) for body in bodies])
        self.first = self._first_sitting(seated) if go is None else self._sitting_at(go, seated)
        self._trunk = float(np.median([body.trunk for body in bodies[self.first :]]))
        feet = footage.smoothed((body.at("ankles") for body in bodies), 0.5)
        self._away = np.linalg.norm(feet - feet[self.first], axis=1) > _WALKED * self._trunk
        heights = footage.smoothed((body.offset("hips", "ankles")[1] for body in bodies), 0.25)
        here = ~self._away & (np.arange(len(bodies)) >= self.first)
        self._standing = here & np.array([_is_standing(body) for body in bodies])
        seat = float(np.percentile(heights[here & seated], 25))
        stands = heights[self._standing]
        top = float(np.percentile(stands, 75)) if len(stands) else math.inf
        if top - seat < _LEAST_RISE * self._trunk:
            raise Unscorable("sitting cannot be told from standing in this view")
        self._height: Series = (heights - seat) / (top - seat)
        self.rises = self._find_rises()

    def check(self, start: float, end: float) -> None:
        self._footage.check(start, end)
        away = self._times[self._away & (self._times >= start) & (self._times <= end)]
        if len(away):
            raise Unscorable(f"at {away[0]:.1f} s the person leaves the chair, or the camera moves")

    def first_movement(self) -> float:
        """Rising begins with a lean, well before the hips leave the seat."""
        times, left = self._times, self.rises[0].left
        head = self._footage.smoothed((body.at("nose") for body in self._footage.bodies), 0.25)
        for index in range(left, self.first, -1):
            since = int(np.searchsorted(times, times[index] - _STILL_S, side="right")) - 1
            moved = np.linalg.norm(head[max(since, self.first) : index] - head[index], axis=1)
            if moved.max() < _STILL * self._trunk:
                return float(times[index - 1])
        return float(times[self.first])

    def is_rising(self, time: float, counted: list[Rise]) -> bool:
        """Over half way up, in a rise that the clip or the person does not finish."""
        sat = counted[-1].sat if counted else self.first
        now, before = np.interp([time, time - 0.3], self._times, self._height)
        return bool(sat is not None and self._times[sat] < time and now > max(before, _HALF_WAY))

    def arms_folded(self, rises: list[Rise]) -> bool:
        spans = [slice(rise.left, rise.stood + 1) for rise in rises] or [slice(self.first, None)]
        return all(np.mean([*map(_has_folded, self._footage.bodies[s])]) > 0.7 for s in spans)

    def _first_sitting(self, seated: Series) -> int:
        seat, index = Seat(), 0
        for is_seated, run in groupby(seated):
            start, index = index, index + len(list(run))
            for each in range(start, index):
                seat.see(self._times[each], self._footage.bodies[each])
            settled = self._times[index - 1] - self._times[start] >= _SETTLED_S
            if is_seated and (start == 0 or settled or seat.sat):
                return start
        raise Unscorable("the person is not seen sitting on a chair")

    def _sitting_at(self, go: float, seated: Series) -> int:
        index = int(np.searchsorted(self._times, go))
        if index == len(seated) or not seated[index]:
            raise Unscorable(f"the person is not seen sitting on a chair at {go:.1f} s")
        return index

    def _find_rises(self) -> list[Rise]:
        height, rises = self._height, []
        down, up = height < _DOWN, (height > _UP) & self._standing
        start = _next(down, self.first)
        while start is not None and (top := _next(up, start)) is not None:
            lowest = float(height[start:top].min())
            left = start + int(np.flatnonzero(height[start:top] <= max(lowest, 0) + _ARRIVED)[-1])
            start = _next(down, top)
            peak = min(float(height[top:start].max()), 1.0)
            stood = _next(height >= peak - _ARRIVED, top) or top
            sat = start
            if start is not None:
                trough = max(float(height[start : _next(up, start)].min()), 0.0)
                sat = _next(height <= trough + _ARRIVED, start)
            half_way = left + int(np.flatnonzero(height[left:top] <= _HALF_WAY)[-1]) + 1
            rises.append(Rise(left, half_way, stood, sat))
        return rises


def _next(flags: np.typing.NDArray[np.bool_], start: int) -> int | None:
    found = np.flatnonzero(flags[start:])
    return start + int(found[0]) if len(found) else None


def _is_seated(body: Solid) -> bool:
    """On something as high as a chair: the shins hang, and the trunk is not lying."""
    on_a_seat = body.raised("knees", "ankles") < 55 and body.raised("shoulders", "hips") < 65
    return on_a_seat and body.raised("hips", "knees") >= LOW_DEG


def _is_standing(body: Solid) -> bool:
    knees = (body.angle(f"{s}_hip", f"{s}_knee", f"{s}_ankle", True) for s in ("left", "right"))
    return body.raised("hips", "knees") < 35 and max(knees) > 140


def _has_folded(body: Solid) -> bool:
    """Hands that push on the knees, the seat or its arms are much further from the neck."""
    wrists = [wrist for wrist in ("left_wrist", "right_wrist") if body.sees(wrist)]
    trunk = body.distance("hips", "shoulders", depth=True)
    near = (body.distance(wrist, "shoulders", depth=True) < 0.75 * trunk for wrist in wrists)
    return bool(wrists) and all(near)
