"""Notices, for one robot, that a part has gone or has come back."""

import math

from rapport_dialogue.engine.inputs import Outage, Recovered
from rapport_dialogue.engine.visit import Robot

UNANNOUNCED_S = 5.5  # two announcements missed
DEAF_S = 3  # beyond the reports missed, so that a replica can take over unnoticed
SETTLE_S = 1  # parts come back one by one


class Lookout:
    """Its `moment`s are the event loop's, which no scenario can move."""

    def __init__(self, moment: float, *, awaited: bool = False) -> None:
        self._announced_at = moment
        self._awaited = awaited
        """The robot has yet to show that it is still there."""
        self._hearing_at = moment
        self._disturbed_at: float | None = None
        self._told_deaf: str | None = None

    def announced(self, moment: float) -> None:
        self._announced_at, self._awaited = moment, False

    def disturbed(self, moment: float) -> None:
        """Events may have been lost."""
        self._disturbed_at = moment

    def heard(self) -> None:
        """The person has been heard since, so nothing needs to be asked again."""
        self._disturbed_at = None

    def check(
        self, robot: Robot, moment: float, now: float, *, can_hear: bool
    ) -> Outage | Recovered | None:
        if can_hear:
            self._hearing_at, self._told_deaf = moment, None
        if robot.visit is None:
            self._disturbed_at = None
            return None
        part, unseen_s = robot.outage and robot.outage.part, moment - self._announced_at
        lost = robot.lost_at is not None
        if self._awaited or unseen_s >= UNANNOUNCED_S or (part and lost):
            self._disturbed_at, self._told_deaf = moment, None
            known = part == "link" or lost
            return None if known else Outage("link", now - unseen_s)
        if not can_hear and self._told_deaf != robot.visit.id:
            if moment - self._hearing_at < DEAF_S:
                return None
            self._told_deaf = robot.visit.id
            return Outage("hearing", now)
        if part == "microphone":
            return None  # the gateway says when that is back
        if part and (self._disturbed_at is None or not can_hear):
            self._disturbed_at = moment
        settled_s = moment - (math.inf if self._disturbed_at is None else self._disturbed_at)
        if can_hear and settled_s >= SETTLE_S:
            self._disturbed_at = None
            return Recovered()
        return None
