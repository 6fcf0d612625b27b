"""Watches the core decide, to measure a study's visits and to record those that may be."""

from collections.abc import Sequence

from rapport.events.base import Event
from rapport.events.dialogue import VisitEnded
from rapport.events.recording import RecordingDiscarded
from rapport.logs import logger
from rapport_dialogue.coach import Coach
from rapport_dialogue.core import Input
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.replay.tape import Tape
from rapport_dialogue.shell.meter import Meter


class Witness:
    def __init__(self, coach: Coach) -> None:
        self._coach = coach
        self._meters: dict[str, Meter] = {}
        self._tapes: dict[str, Tape] = {}
        self._inherited: dict[str, RecordingDiscarded | None] = {}
        """Visits that another replica began. They are no longer measured or recorded."""

    def inherit(self, robot: str, withdrawal: RecordingDiscarded | None) -> None:
        self._inherited[robot] = withdrawal

    def withdrawal(self, robot: str) -> RecordingDiscarded | None:
        tape = self._tapes.get(robot)
        return tape.discarded() if tape else self._inherited.get(robot)

    def forget(self, robot: str) -> None:
        for kept in (self._meters, self._tapes, self._inherited):
            kept.pop(robot, None)

    def see(
        self, before: Robot, given: Input, now: float, after: Robot, commands: Sequence[Command]
    ) -> list[Event]:
        """What is to go to memory-profiler because of this step."""
        try:
            return self._see(before, given, now, after, commands)
        except Exception:  # a fault here must not swallow the step's commands, a stop least of all
            logger().exception("a visit's measures or recording are lost", robot=before.id)
            self._meters.pop(before.id, None)
            tape = self._tapes.pop(before.id, None)
            return [tape.discarded()] if tape else []

    def _see(
        self, before: Robot, given: Input, now: float, after: Robot, commands: Sequence[Command]
    ) -> list[Event]:
        visit, name = before.visit, before.id
        if visit is None:
            return []
        same = after.visit if after.visit and after.visit.id == visit.id else None
        if name in self._inherited:
            withdrawal = self._inherited[name]
            if same is None:
                del self._inherited[name]
            elif withdrawal and not same.recording:
                self._inherited[name] = None
                return [withdrawal]
            return []
        ended = next((command for command in commands if isinstance(command, VisitEnded)), None)
        found: list[Event | None] = []
        if visit.trial and same:
            self._meters.setdefault(name, Meter()).see(given, same, commands)
        elif ended:
            found.append(self._meters.pop(name, Meter()).close(visit, ended))
        if same and same.recording and not visit.recording:
            self._tapes[name] = Tape(self._coach, before, now, after, commands)
        elif tape := self._tapes.get(name):
            if same and not same.recording:
                found.append(self._tapes.pop(name).discarded())
            elif same:
                tape.add(before, given, now, after, commands)
                found.append(tape.part(now) if tape.is_due(now) else None)
            else:
                if after.visit is None:  # else the turn is that of the next person
                    tape.add(before, given, now, after, commands)
                found.append(self._tapes.pop(name).part(now))
        return [event for event in found if event]
