"""UI-PRMD's motion capture (Vakanski et al. 2018), as cameras in several places would see it."""

import itertools
import math
from collections import Counter as Tally
from typing import NamedTuple

import numpy as np

from rapport_vision.body import Body
from rapport_vision.perspective import Solid
from rapport_vision.reps import Counter
from tests.support import needs

RATE = 20
# Where UI-PRMD's 21 joints go among MediaPipe's 33. The rest of the face follows the nose.
UIPRMD = [*[0] * 7, 1, 2, 0, 0, 3, 4, 5, 6, 7, 8, *[9, 10] * 3, *range(11, 21)]
SHOWS = {
    "deep_squat": "squat",
    "sit_to_stand": "sit_to_stand",
    "hurdle_step": "marching",
    "inline_lunge": "lunge",
    "shoulder_abduction": "arm_raise",
}
# These go through the other exercise's movement, so a count is neither asked for nor wrong.
ALIKE = {"deep_squat": "half_squat", "shoulder_scaption": "arm_raise"}
_ASPECT = 4 / 3
_AIM_M = 0.9
_JITTER_M, _DEPTH_JITTER_M, _DEPTH_DRIFT_M = 0.008, 0.02, 0.04


class Place(NamedTuple):
    height: float
    side: float
    """Degrees round the person, from straight in front."""
    aimed: bool = False
    """Tilted to look at the hips. Otherwise it is level, with a lens wide enough for the feet."""
    distance: float = 3.0

    def film(self, metres, *, rate=RATE, world=True, rng=None):
        """(time, body), from joints in metres forward, left and up.

        Without `world` there is only the landmarks' depth, as in `landmarks.captured`. With `rng`,
        joints jitter, and each one's depth is also wrong by an amount that drifts by the second.
        """
        turn = math.radians(self.side)
        down = math.atan2(self.height - _AIM_M, self.distance) if self.aimed else 0
        forward, left, up = np.moveaxis(metres, -1, 0)
        right = left * math.cos(turn) - forward * math.sin(turn)
        away = self.distance - forward * math.cos(turn) - left * math.sin(turn)
        below = self.height - up
        deep = away * math.cos(down) + below * math.sin(down)
        points = np.stack([right, below * math.cos(down) - away * math.sin(down), deep], axis=-1)
        hips = points[:, 23:25].mean(axis=1, keepdims=True)
        if rng:
            points[..., :2] += rng.normal(0, _JITTER_M, points[..., :2].shape)
        focal = 1.05 if self.aimed else 0.8  # in picture heights
        flat = focal * points[..., :2] / points[..., 2:] / (_ASPECT, 1) + 0.5
        points -= hips
        if rng:
            points[..., 2] += rng.normal(0, _DEPTH_JITTER_M, deep.shape) + _drift(rng, deep, rate)
        depth = points[..., 2:] * focal / hips[..., 2:] / _ASPECT
        marks = np.concatenate([flat, depth, np.ones_like(depth)], axis=-1).tolist()
        return [
            (n / rate, Body(each, _ASPECT, solid if world else None))
            for n, (each, solid) in enumerate(zip(marks, points.tolist(), strict=True))
        ]


def _drift(rng, like, rate):
    seconds = np.arange(len(like)) / rate
    knots = rng.normal(0, _DEPTH_DRIFT_M, (like.shape[1], int(seconds[-1]) + 2))
    knots[23:25] /= 4  # the model's depths are measured from the hips
    return np.stack([np.interp(seconds, range(len(each)), each) for each in knots], axis=-1)


PLACES = [
    Place(height, side, aimed)
    for height, side, aimed in itertools.product((0.4, 0.95, 1.5), (-45, 0, 45), (False, True))
    if height != 0.95 or not aimed
]


def recordings(*subjects):
    """Each row of labels, with its joints as `metres`, standing over the origin."""
    rows = [row for row in needs.labels("motion/uiprmd") if int(row["subject"]) in subjects]
    for row in rows:
        metres = np.load(row["path"])[:, UIPRMD] / 1000
        metres[..., :2] -= metres[:, 27:29, :2].mean(axis=(0, 1))
        yield row | {"metres": metres}


def counts(frames, counters):
    """What each of a dictionary of counters makes of (time, body) pairs."""
    for time, body in frames:
        solid = Solid(body)
        for counter in counters.values():
            counter.see(time, solid)
    return Tally({key: counter.count for key, counter in counters.items()})


def tally(row, place, exercises, **how):
    """The count for the recording's own exercise, and the counts of all that it is not."""
    movement = row["movement"]
    own, alike = SHOWS.get(movement), ALIKE.get(movement)
    counters = {key: Counter(e) for key, e in exercises.items() if e.phases and key != alike}
    if movement.startswith("shoulder") and alike != "arm_raise":
        # One arm moves, so it is asked for by side, and so is the arm that rests.
        moves, rests = _arms(row["metres"])
        counters["arm_raise"] = Counter(exercises["arm_raise"], moves)
        counters["the other arm"] = Counter(exercises["arm_raise"], rests)
    found = counts(place.film(row["metres"][::2], rate=RATE / 2, **how), counters)
    return found.pop(own, 0), +found


def _arms(metres):
    left, right = np.ptp(metres[:, 15:17, 2], axis=0)
    return ("left", "right") if left > right else ("right", "left")


def as_chair_test(metres):
    """A recording of sit to stand, cut to begin after 2 s of sitting still, and to last 34 s.

    With it come the seconds from "go" to the fifth sitting, and the stands that are half way by
    30 s. Both are read from the height of the hips in three dimensions.
    """
    hips, shoulders = metres[:, 23:25].mean(axis=1), metres[:, 11:13].mean(axis=1)
    low = hips[:, 2] < (hips[:, 2].min() + hips[:, 2].max()) / 2
    downs, ups = (np.flatnonzero(np.diff(low.astype(int)) == way) + 1 for way in (1, -1))
    ups = ups[ups > downs[0]]
    go = downs[0] + shoulders[downs[0] : ups[0], 0].argmin()  # sitting furthest back
    sixth = hips[downs[5] : ups[5], 2]
    sat = downs[5] + np.flatnonzero(sixth < sixth.min() + 0.02)[0]
    frames = np.clip(np.arange(go - 2 * RATE, go + 32 * RATE), go, len(metres) - 1)
    return metres[frames], (sat - go) / RATE, int((ups <= go + 30 * RATE).sum())
