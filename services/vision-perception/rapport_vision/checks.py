"""Compares a body with an exercise's conditions."""

import itertools
import math
from collections.abc import Iterable
from functools import cache

from rapport.exercises import Condition, Exercise, Side
from rapport_vision.body import PAIRED, Body
from rapport_vision.perspective import Solid

SIDES: tuple[Side, Side] = ("left", "right")
DEGREES = ("angle", "tilt", "lean", "turn", "raised")
_OTHER = {"left": "right", "right": "left"}


def first_failed(
    body: Solid, conditions: Iterable[Condition], side: Side | None = None
) -> Condition | None:
    """With a `side`, joints that name none are that side's."""
    return next((c for c in conditions if not meets(c, values(body, c, side))), None)


def failed_hold(body: Solid, exercise: Exercise, side: Side | None) -> Condition | None:
    """Where either side will do, the fault of the one that comes nearer."""
    sides = SIDES if exercise.by_side and side is None else (side,)
    faults = [first_failed(body, exercise.pose, each) for each in sides]
    return max(faults, key=lambda fault: exercise.pose.index(fault) if fault else math.inf)


def values(body: Solid, condition: Condition, side: Side | None = None) -> list[float]:
    """The condition's measure, for each side of the body that it applies to."""
    kind, joints = condition.measure
    per = condition.per if isinstance(condition.per, tuple) else ()
    choices = _with_sides(joints + per, condition.sides == "any", side)
    if condition.if_seen and kind in ("ahead", "outward") and not body.has_depth:
        return []  # a flat skeleton does not show which way the person faces
    if condition.if_seen:
        choices = tuple(named for named in choices if all(map(body.sees, named)))
    elif len(choices) > 1 and condition.sides != "both" and condition.per != "picture":
        # A hidden limb is only the model's guess, so it neither earns nor spoils anything.
        seen = tuple(named for named in choices if all(map(body.sees, named)))
        choices = seen or (max(choices, key=lambda named: sum(map(body.visibility, named))),)
    count = len(joints)
    return [_measure(body, condition, kind, named[:count], named[count:]) for named in choices]


def meets(condition: Condition, measured: list[float]) -> bool:
    low = -math.inf if condition.min is None else condition.min
    high = math.inf if condition.max is None else condition.max
    enough = any if measured and condition.sides in ("either", "any") else all
    return enough(low <= value <= high for value in measured)


@cache
def on_side(joint: str, side: Side) -> str:
    if joint.startswith("other_"):
        return joint.replace("other", _OTHER[side])
    return f"{side}_{joint}" if joint in PAIRED else joint


@cache
def _with_sides(
    joints: tuple[str, ...], mixed: bool, only: Side | None
) -> tuple[tuple[str, ...], ...]:
    count, sides = len(joints), (only,) if only else SIDES
    ways = itertools.product(sides, repeat=count) if mixed else [(s,) * count for s in sides]
    return tuple(dict.fromkeys(tuple(map(on_side, joints, way)) for way in ways))


def _measure(
    solid: Solid, condition: Condition, kind: str, joints: tuple[str, ...], per: tuple[str, ...]
) -> float:
    depth, in_picture = condition.depth, condition.per == "picture"
    body = Body(solid.landmarks, aspect=1.0) if in_picture else solid
    if kind == "angle":
        return body.angle(joints[0], joints[1], joints[2], depth)
    if kind == "tilt":
        return body.tilt(joints[0], joints[1], depth)
    if kind == "raised":
        return solid.raised(joints[0], joints[1])
    if kind in ("ahead", "outward", "higher"):
        ahead, leftward, up = solid.relative(joints[0], joints[1])
        outward = -leftward if joints[0].startswith("right_") else leftward
        length, depth = {"ahead": ahead, "outward": outward, "higher": up}[kind], False
    else:
        x, y, z = body.offset(joints[0], joints[1], depth or kind == "turn")
        if kind == "turn":
            return math.degrees(math.atan2(abs(z), math.hypot(x, y)))
        left = 1 if in_picture else body.left
        if kind == "lean":
            if in_picture and y > 0:  # StretchBot's arctangent knows no upside down
                x, y = -x, -y
            return math.degrees(math.atan2(x * left, -y))
        length = {
            "distance": math.hypot(x, y, z),
            "above": y,
            "apart": math.hypot(x, z),
            "leftward": -x * left,
        }[kind]
    if per:
        unit = body.distance(per[0], per[1], depth)
    elif in_picture:
        unit = 1.0
    else:
        unit = body.distance("hips", "shoulders", depth) if depth else body.trunk
    return length / unit if unit else math.nan
