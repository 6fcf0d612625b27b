"""Where the floor is: under the feet of someone standing, and well below a seat or a bed."""

from collections import deque
from statistics import median

from rapport_vision.falls.levels import Levels

_ANKLE_M, _KNEE_M = 0.08, 0.43  # above the floor, standing
_STRAIGHT_THIGH_M, _STRAIGHT_SHIN_M = 0.28, 0.2  # the least that each falls, standing
_SEATED_THIGH_M = 0.15  # the most that it falls, seated
_SEAT_M, _HIGHEST_SEAT_M = 0.64, 0.74  # of the hips over the floor, on a chair or a bed
_EVERY_S = 0.09
_FOOTPRINTS, _RESTS = 20, 150
_SETTLED_S = 0.2


def is_standing(levels: Levels) -> bool:
    """On straight legs, whatever the trunk does."""
    shins = levels.knees - levels.ankles >= _STRAIGHT_SHIN_M or not levels.body.sees("ankle")
    thighs = levels.hips - levels.knees >= _STRAIGHT_THIGH_M
    # From above, legs that lie towards the camera fall in the picture too.
    upright = levels.body.tilt("ankles", "hips", depth=True) < 55
    return levels.body.sees("knee") and thighs and shins and upright


def _rest(levels: Levels) -> float:
    """The level that the hips would have, sitting on whatever bears them."""
    # On all fours, kneeling or with the legs unseen, they are well above it.
    thigh = max(0.0, levels.hips - levels.knees - _SEATED_THIGH_M)
    shins_down = levels.body.sees("ankle") and levels.knees - levels.ankles >= _STRAIGHT_SHIN_M
    # Feet that hang less far than from a bed are probably on the floor, before a chair.
    chair = min(max(levels.ankles + 0.5 - levels.hips, 0.0), 0.07) if shins_down else 0.0
    return levels.hips - 1.3 * thigh + chair


class Floor:
    def __init__(self) -> None:
        self._footprints: deque[float] = deque(maxlen=_FOOTPRINTS)
        self._rests: deque[tuple[float, float]] = deque(maxlen=_RESTS)
        self._time: float | None = None

    @property
    def level(self) -> float | None:
        """Whoever has not been seen standing is taken to be on furniture, the harmless reading."""
        stood = median(self._footprints) if self._footprints else None
        if not self._rests or self._rests[-1][0] - self._rests[0][0] < _SETTLED_S:
            return stood
        rest = median(level for _, level in self._rests)
        return rest - _SEAT_M if stood is None else max(stood, rest - _HIGHEST_SEAT_M)

    def learn(self, levels: Levels, *, sinking: bool) -> None:
        """From someone who is not on it."""
        if self._time is not None and levels.time - self._time < _EVERY_S:
            return
        self._time = levels.time
        if not is_standing(levels):
            if not sinking:
                self._rests.append((levels.time, _rest(levels)))
        elif levels.body.sees("ankle"):
            self._stood(min(levels.of("left_ankle"), levels.of("right_ankle")) - _ANKLE_M)
        else:
            self._stood(levels.knees - _KNEE_M)

    def _stood(self, level: float) -> None:
        self._footprints.append(level)
        for _ in range(min(len(self._rests), _RESTS // _FOOTPRINTS)):
            self._rests.popleft()  # they have left that seat
