"""What one frame shows of how the person is held up. Lengths are in metres."""

from enum import Enum, auto

from rapport_vision.falls.floor import is_standing
from rapport_vision.falls.levels import Levels

# Halfway between a trunk on the floor, at about 0.15, and one on a low bed.
_ON_THE_FLOOR_M = 0.4
_HYSTERESIS_M = 0.08
_FLAT_RISE_M, _FLAT_DEG = 0.2, 55
_BENT_ARMS_M, _STRAIGHT_ARMS_M = 0.3, 0.42  # shoulders over wrists


class Posture(Enum):
    STANDING = auto()
    RAISED = auto()
    """On a seat, crouched over the feet, or otherwise clear of the floor."""
    RESTING = auto()
    """Flat, but above the floor, as on a bed."""
    PROPPED = auto()
    """On the hands: a plank, or all fours."""
    KNEELING = auto()
    SITTING = auto()
    LYING = auto()

    @property
    def is_down(self) -> bool:
        return self not in (Posture.STANDING, Posture.RAISED, Posture.RESTING)


def posture_of(levels: Levels, floor: float | None, *, was_lying: bool) -> Posture:
    if is_standing(levels) and (floor is None or levels.hips - floor > _ON_THE_FLOOR_M):
        return Posture.STANDING
    flat, on_hands = is_flat(levels), is_on_hands(levels)
    if floor is not None and not _is_crouched(levels):
        shoulders, hips, knees = (v - floor for v in (levels.shoulders, levels.hips, levels.knees))
        lifted = hips > 0.22 or is_at_arms_length(levels)
        if flat and on_hands and lifted and knees < _ON_THE_FLOOR_M and shoulders < 0.8:
            return Posture.PROPPED
        # Seen from the feet, a lying trunk still rises in the picture.
        low = flat or shoulders < 0.3
        # The trunk's, less what a tilt towards the camera adds at either end.
        height = min(max(hips - 0.06, (shoulders + hips) / 2), max(hips, shoulders - 0.1))
        height -= _HYSTERESIS_M * was_lying
        if low and height < _ON_THE_FLOOR_M and (shoulders < 0.25 or not _is_hunched(levels)):
            return Posture.LYING
        feet_down = levels.body.sees("ankle") and levels.hips - levels.ankles > 0.28
        if hips < 0.34 and not (feet_down and levels.reach < 0.55):
            return Posture.SITTING
        if knees < 0.15 and levels.body.sees("knee") and levels.knees - levels.ankles < 0.12:
            return Posture.KNEELING
    bent = _is_folded(levels) and levels.hips - levels.ankles > 0.15
    return Posture.RESTING if flat and not (on_hands or bent) else Posture.RAISED


def is_flat(levels: Levels) -> bool:
    body = levels.body
    tilt = max(body.tilt("hips", "shoulders"), body.tilt("hips", "shoulders", depth=True))
    return levels.rise < _FLAT_RISE_M or (tilt >= _FLAT_DEG and levels.rise < 0.28)


def is_on_hands(levels: Levels) -> bool:
    return _over_wrists(levels) >= _BENT_ARMS_M


def is_at_arms_length(levels: Levels) -> bool:
    """The top of a push-up. Seen from the head, its height over the floor cannot be trusted."""
    straight = levels.body.angle("shoulders", "hips", "knees", depth=True) > 145
    return straight and is_flat(levels) and _over_wrists(levels) >= _STRAIGHT_ARMS_M


def _over_wrists(levels: Levels) -> float:
    """The model guesses well enough at wrists that are just out of the picture."""
    wrists = ("left_wrist", "right_wrist")
    seen = [wrist for wrist in wrists if levels.body.sees(wrist)] or wrists
    return levels.shoulders - max(levels.of(wrist) for wrist in seen)


def is_plank(levels: Levels) -> bool:
    """It slopes down to the legs, unlike someone in bed with an arm over the edge."""
    slopes = levels.shoulders - min(levels.knees, levels.ankles) >= 0.15
    straight = not (_is_folded(levels) or is_standing(levels))
    return is_flat(levels) and is_on_hands(levels) and slopes and straight


def _is_folded(levels: Levels) -> bool:
    return levels.body.angle("shoulders", "hips", "knees", depth=True) < 85


def _is_crouched(levels: Levels) -> bool:
    over_the_feet = levels.hips - levels.ankles > 0.15 and levels.reach < 0.35
    knees_up = levels.knees - levels.ankles > 0.1
    return over_the_feet and knees_up and _is_folded(levels) and levels.body.sees("ankle")


def _is_hunched(levels: Levels) -> bool:
    """Sitting, and bent over the legs."""
    return _is_folded(levels) and levels.rise > 0.12 and levels.shoulders - levels.knees > 0.1
