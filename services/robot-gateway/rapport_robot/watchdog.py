"""Notices when a cry for help would go unheard in one robot's visit. No I/O and no clock.

Time is counted in ticks, so that a stall of this process is not blamed on anything else.
"""

from typing import Literal

from rapport.events.robot import Capabilities

TICK_S = 0.25
BROKER_LIMIT_S = 2  # longer than it takes to move to another broker
DIALOGUE_LIMIT_S = 6  # it answers an announcement every 2 s
MICROPHONE_LIMIT_S = 4
REPEAT_AFTER_S = 30
_MUTES_WITHIN_S = 1

Fault = Literal["brain_away", "hearing_lost"]
"""Each is also the key of the line that tells the person."""


class Watchdog:
    def __init__(self) -> None:
        self.visit: str | None = None
        self.fault: Fault | None = None
        self.deaf = False
        """From when the sound stopped in a visit until it is back, which may be after the visit."""
        self._has_microphone = self._had_microphone = self._hears_while_speaking = False
        self._no_broker_s = self._no_answer_s = self._no_sound_s = 0.0
        self._speaking_s = self._quiet_s = 0.0

    def linked(self, can: Capabilities) -> None:
        """The robot has appeared, or what it can do has changed."""
        # A robot with its own hearing sends nothing while nobody speaks.
        self._has_microphone = can.microphone and not can.own_hearing
        if self._has_microphone:
            self._had_microphone, self._no_sound_s = True, 0.0

    def answered(self, visit: str | None) -> None:
        """The dialogue is there."""
        if visit != self.visit:
            self.visit, self.fault = visit, None
            self._had_microphone, self._no_sound_s = self._has_microphone, 0.0
            self.deaf &= visit is None  # a new visit is judged afresh
        self._no_answer_s = 0.0
        if self.fault == "brain_away":
            self.fault = None

    def heard(self) -> None:
        self._no_sound_s, self.deaf = 0.0, False
        self._hears_while_speaking |= self._speaking_s > _MUTES_WITHIN_S
        if self.fault == "hearing_lost":
            self.fault = None

    def tick(self, *, broker: bool, speaking: bool) -> Fault | None:
        """The fault that the person must be told of now, for the first time or again."""
        self._speaking_s = self._speaking_s + TICK_S if speaking else 0.0
        self._quiet_s = 0.0 if speaking else self._quiet_s + TICK_S
        if self.visit is None:
            return None
        self._no_answer_s += TICK_S
        self._no_broker_s = 0.0 if broker else self._no_broker_s + TICK_S
        if not broker:
            self._no_sound_s = 0.0  # a browser's sound comes through it
        elif self._hears_while_speaking or not speaking:  # some robots mute it as they speak
            self._no_sound_s += TICK_S
        before, self.fault = self.fault, self._found()
        self.deaf |= self.fault == "hearing_lost"
        # Once a microphone is known to be off, the screen says so and the person can type.
        lasting = self.fault == "brain_away" or self._has_microphone
        if self.fault and (self.fault != before or (lasting and self._quiet_s >= REPEAT_AFTER_S)):
            self._quiet_s = 0.0
            return self.fault
        return None

    def _found(self) -> Fault | None:
        away = self._no_broker_s >= BROKER_LIMIT_S or self._no_answer_s >= DIALOGUE_LIMIT_S
        if away or self.fault == "brain_away":
            return "brain_away"
        silent = self._had_microphone and self._no_sound_s >= MICROPHONE_LIMIT_S
        return "hearing_lost" if silent or self.deaf else None
