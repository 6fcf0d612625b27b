"""Carries visits across lost events, outages and replicas. It is used only on NATS."""

import asyncio
from collections import deque

from rapport.events.base import Event
from rapport.events.hearing import TurnEnded, TurnResent, TurnStarted
from rapport.events.robot import RobotAnnounced, TextTyped
from rapport.events.speech import SpeechRequested
from rapport.events.system import RobotTaken
from rapport.events.vision import CameraChanged, FallSeen
from rapport.leases.tenure import Tenure
from rapport_dialogue.engine.inputs import Outage, Recovered
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.shell.lookout import Lookout
from rapport_dialogue.shell.resender import Resender

_LINKS = ("robot-gateway", "dialogue-manager")


class Continuity:
    def __init__(self, tenure: Tenure) -> None:
        self._tenure = tenure
        self._lookouts: dict[str, Lookout] = {}
        self._resender = Resender()
        self._noted: deque[str] = deque(maxlen=1024)
        self._moment = asyncio.get_running_loop().time

    @property
    def linked(self) -> bool:
        """Otherwise this replica may have been replaced without knowing."""
        return self._tenure.linked

    def follow(self, robot: str, *, in_visit: bool) -> None:
        self._lookouts[robot] = Lookout(self._moment(), awaited=in_visit)

    def follows(self, robot: str) -> bool:
        return robot in self._lookouts

    def forget(self, robot: str) -> None:
        self._lookouts.pop(robot, None)
        self._resender.forget(robot)

    def has_heir(self, robot: str) -> bool:
        others = self._tenure.roster.others("dialogue-manager")
        return any(robot in other.standby for other in others)

    def is_repeat(self, event: Event) -> bool:
        """Whether this turn or fall has been taken in before."""
        if not isinstance(event, TurnEnded | FallSeen):
            return False
        if event.id in self._noted:
            return True
        self._noted.append(event.id)
        return False

    def decided(self, robot: Robot, commands: list[Command]) -> None:
        self._resender.note(robot, commands)

    def notice(self, robot: Robot, event: Event) -> tuple[list[SpeechRequested], list[Event]]:
        """What to send again because of this event, and what to tell the core first."""
        lookout, moment = self._lookouts[robot.id], self._moment()
        match event:
            case RobotAnnounced():
                lookout.announced(moment)
                again, over = self._resender.lost(robot, event)
                return [] if robot.outage and robot.outage.part == "link" else again, [*over]
            case RobotTaken(service="vision-perception") if not robot.camera_working:
                return [], [event.then(CameraChanged, working=True)]
            case RobotTaken(service="audio-ingest") if robot.capabilities.microphone:
                lookout.disturbed(moment)
            case RobotTaken() if event.service in _LINKS:
                lookout.disturbed(moment)
            case TurnResent():
                lookout.disturbed(moment)
            case TurnStarted() | TurnEnded() | TextTyped():
                lookout.heard()
        return [], []

    def check(self, robot: Robot, now: float) -> Outage | Recovered | None:
        running = self._tenure.roster.others
        listened_to = any(robot.id in report.robots for report in running("audio-ingest"))
        can_hear = not robot.capabilities.microphone or (listened_to and bool(running("stt")))
        lookout = self._lookouts.get(robot.id)
        return lookout.check(robot, self._moment(), now, can_hear=can_hear) if lookout else None
