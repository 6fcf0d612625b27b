"""A 3-D skeleton that moves each limb by itself, for the exercises that no public data shows.

The movements are model-written, and modest in size, as an older person's would be.
"""

import math

import numpy as np

# Degrees forwards from hanging down; `out` and `arm_out` are to the side. `left_thigh` replaces
# `thigh` for one leg. `heel` tips the feet.
STAND = {"trunk": 3, "thigh": 3, "shin": -3, "out": 1, "heel": 0}
STAND |= {"arm": 5, "forearm": 15, "arm_out": 5}
SIT = STAND | {"thigh": 85, "shin": -5, "forearm": 70}
FOLDED = {"arm": 25, "forearm": 160, "arm_out": -10}
_LIMBS = ("thigh", "shin", "out", "arm", "forearm", "arm_out")


def _whole(pose):
    sided = {f"{side}_{limb}": pose[limb] for side in ("left", "right") for limb in _LIMBS}
    return sided | pose


def _bone(metres, forwards, outwards=0):
    forwards, outwards = math.radians(forwards), math.radians(outwards)
    flat = math.cos(outwards)
    return metres * np.array(
        [math.sin(forwards) * flat, math.sin(outwards), -math.cos(forwards) * flat]
    )


def joints_of(pose, planted):
    """MediaPipe's 33 joints in metres forward, left and up. The `planted` toes stay in place."""
    neck, skull = (_bone(metres, 180 - pose["trunk"]) for metres in (0.52, 0.68))
    joints = np.tile(skull + _bone(0.1, 90 - pose["trunk"]), (33, 1))
    for index, (side, sign) in enumerate((("left", 1), ("right", -1))):
        thigh, shin, out, arm, forearm, arm_out = (pose[f"{side}_{limb}"] for limb in _LIMBS)
        joints[7 + index] = skull + np.array([0, 0.075 * sign, 0])
        shoulder = joints[11 + index] = neck + np.array([0, 0.17 * sign, 0])
        elbow = joints[13 + index] = shoulder + _bone(0.28, arm, arm_out * sign)
        joints[15 + index : 23 : 2] = elbow + _bone(0.25, forearm, arm_out * sign)
        hip = joints[23 + index] = np.array([0, 0.09 * sign, 0])
        knee = joints[25 + index] = hip + _bone(0.4, thigh, out * sign)
        ankle = joints[27 + index : 31 : 2] = knee + _bone(0.4, shin, out * sign)
        joints[31 + index] = ankle + _bone(0.17, 70 - pose["heel"] + min(0, shin + 20))
    toes = joints[31 + (planted == "right")]
    return joints - (toes[0] - 0.15, toes[1] - (0.1 if planted == "left" else -0.1), toes[2])


def acted(first, *moves, planted="right", rate=10):
    """Frames of joints, from a first pose and then (seconds to reach it, pose)."""
    frames, start = [], _whole(first)
    for seconds, pose in moves:
        end, count = _whole(pose), round(seconds * rate)
        for frame in range(count):
            share = (1 - math.cos(math.pi * frame / count)) / 2
            now = {key: start[key] + share * (end[key] - start[key]) for key in start}
            frames.append(joints_of(now, planted))
        start = end
    return np.array([*frames, joints_of(start, planted)])


def repeated(rest, change, times=3):
    once = [(1.2, rest | change), (0.3, rest | change), (1.2, rest), (0.5, rest)]
    return acted(rest, (1, rest), *once * times)


def feet(ahead_m, apart_m):
    """Standing, with the left foot ahead of the right and apart from it."""
    forwards = math.degrees(math.asin(ahead_m / 1.6))
    legs = {"left_thigh": forwards, "left_shin": forwards}
    legs |= {"right_thigh": -forwards, "right_shin": -forwards}
    return STAND | legs | {"out": math.degrees(math.asin((apart_m - 0.18) / 1.6))}


ONE_FOOT = STAND | {"left_thigh": 25, "left_shin": -50}
# Each exercise's rest and what changes. Where one limb works, it is the left.
COUNTED = {
    "half_squat": (STAND, {"trunk": 15, "thigh": 32, "shin": -22}),
    "knee_extension": (SIT, {"left_shin": 70}),
    "knee_flexion": (STAND, {"left_thigh": 8, "left_shin": -75}),
    "side_leg_raise": (STAND, {"left_out": 22, "right_out": -3}),
    "heel_raise": (STAND, {"heel": 25}),
    "marching": (STAND, {"left_thigh": 55, "left_shin": -10}),
    "seated_marching": (SIT, {"left_thigh": 100}),
    "seated_side_step": (SIT, {"left_out": 18}),
    "lunge": (STAND, {"left_thigh": 60, "left_shin": -5, "right_thigh": -8, "right_shin": -58}),
    "curl": (SIT | {"forearm": 15}, {"left_forearm": 150}),
    "dumbbell_curl": (STAND, {"forearm": 150}),
    "dumbbell_press": (SIT | {"arm": 45, "forearm": 175}, {"arm": 165}),
    "band_pull": (SIT | {"arm": 70, "forearm": 95}, {"arm_out": 50}),
    "arm_raise": (SIT | {"forearm": 10}, {"arm_out": 80}),
}
HELD = {"one_leg_stand": (ONE_FOOT, "right"), "heel_to_toe_stand": (feet(0.26, 0.02), "left")}


def chair_stands(times, seconds, *, before_s=2.0, after_s=2.0, arms=FOLDED):
    """Each stand and sitting takes `seconds`. The first lean begins after `before_s`."""
    sit, stand = SIT | arms, STAND | arms
    lean = sit | {"trunk": 30, "shin": -12}
    shares = ((0.15, lean), (0.3, stand), (0.1, stand), (0.3, lean), (0.15, sit))
    once = [(share * seconds, pose) for share, pose in shares]
    return acted(sit, (before_s, sit), *once * times, (after_s, sit), rate=20)[::2]


def balance_test(*held_s):
    """Each stage for so long. The last ends with a step to the side."""
    stances = (feet(0, 0.1), feet(0.13, 0.09), feet(0.26, 0.02), ONE_FOOT)
    apart = feet(0, 0.35)
    moves = [
        move
        for stance, seconds in zip(stances, held_s, strict=False)
        for move in ((0.4, stance), (seconds, stance), (0.4, apart), (2, apart))
    ]
    return acted(apart, (2, apart), *moves)
