"""Decides when someone is to be reported as down.

Whoever ends up on the floor is reported. How they got there sets how long that waits, and whether
it is sure: the more it looked like a choice, the longer they have to show that it was one.
"""

import math
from dataclasses import dataclass
from typing import NamedTuple

from rapport_vision.body import Body
from rapport_vision.falls.descent import Descent
from rapport_vision.falls.floor import Floor
from rapport_vision.falls.levels import Levels, Ruler
from rapport_vision.falls.posture import Posture, is_at_arms_length, is_flat, is_plank, posture_of

# Seconds down before the report:
_FELL_S = 1.0  # after a quick drop
_SANK_S = 2.0  # after a slow one, or lost from sight on the way
_LOWERED_S = 3.0  # lying, after being steady on the hands
_EXERCISED_S = 8.0  # lying, in or after floor exercise
_STAYED_S = 15.0  # sitting, kneeling or on the hands
_ASKED_S = 60.0  # the same after a floor exercise that was asked for
_DROPPED_OUT_S = 4.0  # gone through the bottom of a picture that shows no floor

_STEADY_S = 0.7  # on the hands for this long, they went down on purpose
_LANDING_S = 1.5  # from touching the floor to lying on it, in a fall
_RECOVERED_S = 1.0
_SEATED_S = 6.0  # since they last stood, to have come off a seat
_LONGEST_STEP_S = 1.0


class Fall(NamedTuple):
    sure: bool


@dataclass
class _Spell:
    """One stay on the floor."""

    since: float
    """Or since the last repetition."""
    off_a_seat: bool
    bumped: bool = False
    fell: bool = False
    lowered: bool = False
    exercised: bool = False
    asked: bool = False
    lowest: float = math.inf
    """The shoulders' level, lying."""
    lying_s: float = 0.0
    seen_lying: int = 0
    """In how many frames. One may be the pose model's last word on someone who left."""
    sitting_s: float = 0.0
    reported: bool = False
    reported_lying: bool = False

    @property
    def planned(self) -> bool:
        return self.lowered or self.exercised or self.asked

    def repeat(self, time: float) -> None:
        """They have raised themselves again, as in a repetition."""
        self.exercised, self.since, self.lying_s = True, time, 0.0
        self.lowest, self.fell = math.inf, False


class FallDetector:
    def __init__(self) -> None:
        self.forget()

    def cut(self) -> None:
        """The picture changed at a stroke: another view, unless someone near it was falling."""
        recent = self._last is not None and self._time - self._last.time < _FELL_S
        if not (recent and self._descent.sunk(0.6) >= 0.2):
            self.forget()

    def forget(self) -> None:
        self._ruler, self._floor, self._descent = Ruler(), Floor(), Descent()
        self._last: Levels | None = None
        self._posture, self._posture_since = Posture.RAISED, -math.inf
        self._spell: _Spell | None = None
        self._time = self._stood_at = self._down_at = self._steady_at = -math.inf
        self._on_hands_since = -math.inf  # whoever is first seen in a plank is steady in it
        self._toppled_at: float | None = None
        self._loss_told = False

    def see(
        self, time: float, body: Body | None, *, floor_work: bool = False, holding: bool = False
    ) -> Fall | None:
        """Once for each fall. `floor_work` says that an exercise on the floor has been asked for,
        and `holding` that this frame shows its pose being held."""
        step_s, self._time = min(time - self._time, _LONGEST_STEP_S), time
        if body:
            self._follow(time, body, floor_work)
        elif self._last is None:
            return None
        if spell := self._spell:
            # The model often loses a lying body, so the last posture stands.
            spell.asked |= floor_work
            spell.lying_s += step_s * (self._posture is Posture.LYING)
            spell.sitting_s += step_s * (self._posture is Posture.SITTING)
            if floor_work and (holding or self._posture is not Posture.LYING):
                spell.since, spell.lying_s = time, 0.0
        return self._verdict(haste=1.0)

    def finish(self) -> Fall | None:
        """The footage ends. Whoever has just gone down, and shown no control, is not waited for."""
        return self._verdict(haste=0.15) if self._last else None

    def _follow(self, time: float, body: Body, floor_work: bool) -> None:
        levels = self._last = self._ruler.measure(time, body, down=self._spell is not None)
        self._descent.add(levels)
        self._loss_told = False
        posture = posture_of(levels, self._floor.level, was_lying=self._posture is Posture.LYING)
        if floor_work and posture is Posture.RESTING:
            posture = Posture.LYING
        if posture is not self._posture:
            self._posture, self._posture_since = posture, time
        if posture is Posture.STANDING:
            self._stood_at = time
        on_hands = posture is Posture.PROPPED or is_plank(levels)
        self._on_hands_since = min(self._on_hands_since, time) if on_hands else math.inf
        if time - self._on_hands_since >= _STEADY_S:
            self._steady_at = time
        if not is_flat(levels) or posture in (Posture.STANDING, Posture.PROPPED):
            self._toppled_at = None
        elif posture is Posture.RESTING and self._descent.is_toppling():
            self._toppled_at = time
        if posture.is_down:
            self._down_at = time
            self._spell = self._spell or _Spell(time, time - self._stood_at > _SEATED_S)
        elif self._spell is None:
            self._floor.learn(levels, sinking=self._descent.sunk(0.4) > 0.1)
        elif time - self._down_at >= _RECOVERED_S:
            self._spell = None
        if self._spell:
            self._note(self._spell, levels)

    def _note(self, spell: _Spell, levels: Levels) -> None:
        posture, held_s = self._posture, levels.time - self._posture_since
        landing = levels.time - spell.since < _LANDING_S and not spell.exercised
        spell.lowered |= levels.time - self._steady_at < _LANDING_S
        if posture is Posture.LYING:
            spell.fell |= landing and not spell.lowered and self._descent.was_a_fall()
            spell.seen_lying += 1
            spell.lowest = min(spell.lowest, levels.shoulders)
        elif spell.lying_s and held_s > 0 and self._has_risen(spell, levels):
            # A push-up may be entered as quickly as a fall. After a fall, sitting up is no sit-up.
            if posture is Posture.PROPPED or not spell.fell:
                spell.repeat(levels.time)
        elif posture is Posture.SITTING and landing and levels.time - spell.since < 0.5:
            spell.bumped |= levels.reach > 0.55 and self._descent.was_a_bump()

    def _has_risen(self, spell: _Spell, levels: Levels) -> bool:
        floor = self._floor.level
        clear = floor is None or levels.shoulders - floor >= 0.45
        return is_at_arms_length(levels) or (clear and levels.shoulders - spell.lowest >= 0.2)

    def _verdict(self, haste: float) -> Fall | None:
        spell, lying = self._spell, self._posture is Posture.LYING
        if spell and spell.reported and (spell.reported_lying or not lying):
            return None
        fall = self._on_the_floor(spell, haste) if spell else None
        if fall is None and not (spell and (spell.reported or spell.planned)):
            fall = self._toppled() or self._lost(haste)
        if fall:
            self._toppled_at, self._loss_told = None, True
            spell = self._spell = spell or _Spell(self._time, off_a_seat=False)
            # Someone who was asked while they sat is asked again if they then sink down.
            spell.reported = True
            spell.reported_lying = lying or not self._posture.is_down
            self._down_at = self._time
        return fall

    def _on_the_floor(self, spell: _Spell, haste: float) -> Fall | None:
        if self._posture is Posture.LYING:
            if spell.exercised or spell.asked:
                wait_s = _EXERCISED_S
            elif spell.lowered:
                wait_s = _LOWERED_S * max(haste, 0.5)
            else:
                wait_s = (_FELL_S if spell.fell else _SANK_S) * haste
            if spell.lying_s >= wait_s:
                return Fall(sure=spell.fell and spell.seen_lying > 1 and not spell.planned)
        if spell.reported or not self._posture.is_down:
            return None
        unplanned = (spell.fell or spell.bumped or spell.off_a_seat) and not spell.planned
        if unplanned and spell.sitting_s >= (_FELL_S if spell.bumped else _SANK_S):
            return Fall(sure=False)
        stayed = self._time - spell.since >= (_ASKED_S if spell.asked else _STAYED_S)
        return Fall(sure=False) if stayed else None

    def _toppled(self) -> Fall | None:
        """On to a bed, or from sitting on what may be the floor."""
        at = self._toppled_at
        return Fall(sure=False) if at is not None and self._time - at >= _FELL_S else None

    def _lost(self, haste: float) -> Fall | None:
        """Lost on the way down, and not seen again."""
        last, floor = self._last, self._floor.level
        if last is None or self._loss_told or self._time == last.time:
            return None
        lost_s = self._time - last.time
        if floor is not None and lost_s >= _SANK_S * max(haste, 0.4):
            shoulders, hips = last.shoulders - floor, last.hips - floor
            low = min(shoulders, hips) < 0.45 and shoulders < 0.8
            sinking = low and self._descent.sunk(1.0) >= (0.15 if is_flat(last) else 0.3)
            plunging = self._descent.sunk(0.35) >= 0.35 and self._posture is not Posture.RESTING
            if sinking or plunging:
                return Fall(sure=False)
        at_the_bottom = last.body.at("hips")[1] > 0.9 and last.body.at("shoulders")[1] > 0.6
        dropped = at_the_bottom and self._descent.sunk(1.0) >= 0.3
        return Fall(sure=False) if dropped and lost_s >= _DROPPED_OUT_S * max(haste, 0.4) else None
