"""A 3-D skeleton that acts falls and daily life, before a camera with a pose model's faults.

The movements are model-written from the descriptions of the GMDCSA24 clips; none is motion capture.
"""

import math
from typing import NamedTuple

import numpy as np

from rapport_vision.body import Body

# Degrees forwards: the trunk from straight up, limbs from straight down. `roll` tips the whole body
# to its left. Metres: `on` is the height of what bears it, and `x` and `y` are forward and left.
STAND = {"trunk": 0, "thigh": 0, "shin": 0, "arm": 5, "forearm": 15, "roll": 0, "on": 0}
BEND = STAND | {"trunk": 105, "thigh": 15, "shin": -5, "arm": 0, "forearm": 0}
CROUCH = STAND | {"trunk": 45, "thigh": 105, "shin": -38, "arm": 25, "forearm": 30}
SEATED = STAND | {"trunk": 5, "thigh": 85, "forearm": 70}
REACH = SEATED | {"trunk": 80, "arm": 10, "forearm": 5}
LEGS_OUT = STAND | {"trunk": -10, "thigh": 90, "shin": 88, "arm": -25, "forearm": -20}
LEGS_IN = STAND | {"trunk": 15, "thigh": 105, "shin": -70, "arm": 25, "forearm": 70}
WRITING = LEGS_IN | {"trunk": 50, "arm": 45, "forearm": 80}
SUPINE = STAND | {"trunk": -90, "thigh": 90, "shin": 90, "arm": 88, "forearm": 88}
KNEES_UP = SUPINE | {"thigh": 135, "shin": 42}
PRONE = STAND | {"trunk": 90, "thigh": -90, "shin": -90, "arm": -85, "forearm": 90}
SIDE = STAND | {"trunk": 15, "thigh": 35, "shin": -25, "arm": 50, "forearm": 100, "roll": 90}
ALL_FOURS = STAND | {"trunk": 80, "thigh": 0, "shin": -90, "arm": 0, "forearm": 0}
PLANK = STAND | {"trunk": 68, "thigh": -68, "shin": -68, "arm": 0, "forearm": 0}
CHEST_DOWN = PLANK | {"trunk": 85, "thigh": -85, "shin": -85, "arm": -100, "forearm": 10}
BED = 0.5


def at(pose, x=0, y=0, on=0):
    return pose | {"x": x, "y": y, "on": on}


def bed(pose, x=-0.5, y=0):
    return at(pose, x, y, BED)


# Each is a first pose, held for 1.5 s, and then (seconds to reach it, pose).
_PUSH_UP = [(0.9, at(CHEST_DOWN, 0.5)), (0.3, at(CHEST_DOWN, 0.5)), (0.9, at(PLANK, 0.5))]
_SIT_UP = [(1.2, KNEES_UP), (0.3, KNEES_UP), (1.2, KNEES_UP | {"trunk": 10})]
FALLS = {
    "forwards": [STAND, (0.6, at(ALL_FOURS, 0.4)), (0.5, at(PRONE, 0.7))],
    "backwards": [STAND, (0.6, at(LEGS_OUT, -0.5)), (0.5, at(KNEES_UP, -0.5))],
    "sideways": [STAND, (1.0, at(SIDE, 0, 0.7))],
    "on to the seat": [STAND, (0.7, at(LEGS_OUT, -0.5))],
    "while picking up": [STAND, (1.2, BEND), (0.5, BEND), (0.9, at(PRONE, 0.7))],
    "off a chair": [SEATED, (1.0, at(SIDE, 0, 0.6))],
    "forwards off a chair": [SEATED, (0.8, REACH), (0.9, at(PRONE, 0.9))],
    "sinking": [STAND, (2.5, CROUCH), (1.5, at(LEGS_OUT, -0.3)), (2, at(SUPINE, -0.3))],
    "sinking to the side": [STAND, (2.5, CROUCH), (2.5, at(SIDE, 0, 0.3))],
    "sliding off a chair": [SEATED, (3, at(LEGS_OUT, 0.4))],
    "rolling off a bed": [bed(SUPINE, 0), (1, bed(SUPINE, 0, 0.3)), (0.6, at(SUPINE, 0, 0.8))],
    "slipping off a bed": [bed(SIDE, 0), (3, at(SIDE, 0.7))],
    "to bed, then off it": [
        STAND, (1.2, SEATED), (1.8, bed(SIDE)), (2, bed(SIDE)), (0.8, at(SIDE, 0.3))
    ],
}  # fmt: skip
EVERYDAY = {
    "sitting down": [STAND, (1.0, at(SEATED, -0.4))],
    "picking up": [STAND, (1.0, BEND), (1.5, BEND), (1.0, STAND)],
    "crouching": [STAND, (0.9, CROUCH), (3, CROUCH), (1.0, STAND)],
    "reaching from a chair": [SEATED, (1.0, REACH), (2, REACH), (1.0, SEATED)],
    "squats": [STAND, *[(0.8, CROUCH), (0.8, STAND)] * 3],
    "going to bed": [STAND, (1.2, SEATED), (1, SEATED), (1.8, bed(SIDE))],
    "lying back on a bed": [SEATED, (1.4, bed(SUPINE, -0.3))],
    "lying down from reading": [bed(LEGS_OUT), (1.4, bed(SUPINE))],
    "crawling into bed": [STAND, (1.5, bed(ALL_FOURS, 0.5)), (1.5, bed(PRONE, 0.7))],
    "turning over in bed": [bed(SUPINE), (2, bed(KNEES_UP, y=0.3)), (2, bed(SUPINE, y=-0.2))],
    "getting out of bed": [bed(SIDE), (2, SEATED), (1, SEATED), (1.2, STAND)],
    "sitting on the floor": [STAND, (1.2, CROUCH), (0.8, LEGS_IN), (2, WRITING)],
    "getting off the floor": [SUPINE, (1.5, LEGS_OUT), (1.5, CROUCH), (1.2, STAND)],
    "push-ups": [STAND, (1, CROUCH), (0.8, at(PLANK, 0.5)), (0.5, at(PLANK, 0.5)), *_PUSH_UP * 3],
    "sit-ups": [
        STAND,
        (1.5, CROUCH),
        (1.5, KNEES_UP | {"trunk": 10}),
        (1, KNEES_UP | {"trunk": 10}),
        *_SIT_UP * 3,
    ],
}


class Camera(NamedTuple):
    height: float = 1.1
    distance: float = 3.2
    pitch: float = 0
    """Degrees down."""
    facing: float = 90
    """Degrees by which the person is turned away from it."""
    focal: float = 0.95
    """In picture heights: 70 degrees across."""

    def sees(self, joints, rng=None, size=1):
        """MediaPipe's 33 joints, in metres forward, left and up. `size` is the model's error."""
        turn, down = math.radians(self.facing), math.radians(self.pitch)
        right, towards = (joints[:, :2] @ _rotation(-turn).T)[:, ::-1].T
        away, below = self.distance - towards, self.height - joints[:, 2]
        deep, below = (np.column_stack([away, below]) @ _rotation(-down).T).T
        points = np.column_stack([right, below, deep])
        flat = self.focal * points[:, :2] / points[:, 2:] / (4 / 3, 1) + 0.5
        world = (points - points[23:25].mean(axis=0)) * size
        if rng:
            flat = flat + rng.normal(0, 0.02 * self.focal / self.distance, flat.shape)
            world = world + rng.normal(0, (0.02, 0.02, 0.05), world.shape)
        return Body([(x, y, 0, 1) for x, y in flat.tolist()], 4 / 3, world.tolist())


def _rotation(angle):
    return np.array([[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]])


def joints_of(pose):
    def step(name, metres, up=False):
        angle = math.radians(pose[name])
        return metres * np.array([math.sin(angle), 0, math.cos(angle) * (1 if up else -1)])

    joints = np.tile(step("trunk", 0.68, up=True), (33, 1))
    for index, left in enumerate((1, -1)):
        shoulder = joints[11 + index] = step("trunk", 0.5, up=True) + np.array([0, 0.17 * left, 0])
        elbow = joints[13 + index] = shoulder + step("arm", 0.27)
        joints[15 + index : 23 : 2] = elbow + step("forearm", 0.25)
        hip = joints[23 + index] = np.array([0, 0.1 * left, 0])
        knee = joints[25 + index] = hip + step("thigh", 0.4)
        joints[27 + index :: 2] = knee + step("shin", 0.38)
    joints[:, 1:] = joints[:, 1:] @ _rotation(-math.radians(pose["roll"])).T
    lift = pose["on"] + 0.08 - joints[:, 2].min()
    return joints + np.array([pose.get("x", 0), pose.get("y", 0), lift])


def act(script, camera=None, *, rate=10, pace=1, stays_s=3, rng=None):
    """(time, body). With `rng`, joints jitter, and a lying body is misjudged in size and lost."""
    first, *moves = script
    moves = [(1.5, first), *((seconds * pace, pose) for seconds, pose in moves)]
    moves.append((stays_s, moves[-1][1]))
    ends = np.cumsum([seconds for seconds, _ in moves])
    poses = [{"x": 0, "y": 0} | pose for pose in (first, *(pose for _, pose in moves))]
    misjudged, lost_until = rng.uniform(-0.1, 0.2) if rng else 0, 0
    for time in np.arange(0, ends[-1] - 1e-6, 1 / rate).tolist():
        index = int(np.searchsorted(ends, time, side="right"))
        share = 1 - (ends[index] - time) / moves[index][0]
        share = share * share * (3 - 2 * share)
        start, end = poses[index : index + 2]
        joints = joints_of({key: start[key] + share * (end[key] - start[key]) for key in start})
        flatness = 1 - abs(joints[11:13, 2].mean() - joints[23:25, 2].mean()) / 0.5
        if rng and flatness > 0.6 and rng.random() < 0.3 / rate:
            lost_until = time + rng.exponential(0.8)
        body = (camera or Camera()).sees(joints, rng, 1 + misjudged * flatness)
        shown = time >= lost_until and (body.sees("shoulder") or body.sees("hip"))
        yield time, body if shown else None


def takes(script, seed, count):
    """Through cameras 0.5 to 1.4 m high, from any side, at several paces and frame rates."""
    rng = np.random.default_rng(seed)
    for _ in range(count):
        height = rng.uniform(0.5, 1.4)
        pitch = rng.uniform(-5, 5) + 10 * (height - 0.7)
        camera = Camera(height, rng.uniform(2.6, 4), pitch, rng.uniform(0, 360))
        rate, pace, stays_s = rng.choice([5, 10, 15]), rng.uniform(0.85, 1.4), rng.uniform(1.5, 4)
        yield list(act(script, camera, rate=rate, pace=pace, stays_s=stays_s, rng=rng))
