"""Holds a typed conversation with the real dialogue, on virtual time and with no server.

It is public, for the tests of a lab's own skill: docs/skills.md.
"""

import builtins
from functools import cache
from typing import TypeVar

from rapport.events.alerts import AlertRaised
from rapport.events.memory import PersonAdmitted, Profile
from rapport.events.robot import Capabilities, RobotAnnounced, TextTyped
from rapport.events.speech import SpeechCancelled, SpeechFinished, SpeechRequested, SpeechStarted
from rapport.settings import Settings
from rapport_dialogue.coach import Coach
from rapport_dialogue.core import Input, decide
from rapport_dialogue.engine.inputs import Tick
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.loading import load_coach
from rapport_dialogue.reading import read

__all__ = ["Chat"]

C = TypeVar("C")


@cache
def _installed() -> Coach:
    return load_coach(Settings.load())


class Chat:
    """It has every installed skill. A method that makes the robot speak returns what it said."""

    def __init__(self, coach: Coach | None = None, now: float = 1_800_000_000.0) -> None:
        self.coach, self.state, self.now = coach or _installed(), Robot("r1"), now
        self.commands: list[Command] = []
        self.played: list[str] = []
        self.unplayed: list[SpeechRequested] = []
        self.give(RobotAnnounced(robot="r1", capabilities=Capabilities(screen=True)))

    def admit(self, name: str = "Ada") -> str:
        """Staff begin a visit for someone, who so needs no PIN."""
        profile = Profile(person="p1", name=name)
        return self.give(PersonAdmitted(robot="r1", by="staff", profile=profile))

    def type(self, line: str) -> str:
        event = TextTyped(robot="r1", time=self.now, text=line)
        return self.give(read(event, self.state.visit, self.coach))

    def wait(self, seconds: float) -> str:
        mark = len(self.played)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.give(Tick())
        return " ".join(self.played[mark:])

    @property
    def asks(self) -> str | None:
        """The id of the open question."""
        return self.state.visit.asks if self.state.visit else None

    @property
    def alerts(self) -> list[str]:
        """The reason of each call for the staff."""
        return [alert.reason for alert in self.all(AlertRaised)]

    def all(self, kind: builtins.type[C]) -> list[C]:
        """The events of this class that the dialogue has sent."""
        return [command for command in self.commands if isinstance(command, kind)]

    def give(self, given: Input, play: bool = True) -> str:
        """Any event. Without `play`, the reply stays unspoken in `unplayed`."""
        mark, cancelled = len(self.played), list[SpeechRequested]()
        self.state, commands = decide(self.coach, self.state, given, self.now)
        self.commands += commands
        for command in commands:
            if isinstance(command, SpeechCancelled):
                cancelled, self.unplayed = cancelled + self.unplayed, []
            elif isinstance(command, SpeechRequested):
                self.unplayed.append(command)
        for request in cancelled:
            self._finish(request, "")
        while play and self.unplayed:
            self.play()
        return " ".join(self.played[mark:])

    def begin_sentence(self) -> None:
        request = self.unplayed[0]
        self.give(request.then(SpeechStarted, request=request.id, text=request.text), play=False)

    def play(self, only: str | None = None) -> None:
        """The next sentence, or `only` these words of it."""
        self.begin_sentence()
        request = self.unplayed.pop(0)
        self.played.append(only or request.text)
        self._finish(request, self.played[-1])

    def _finish(self, request: SpeechRequested, spoken: str) -> None:
        end = {"request": request.id, "spoken": spoken, "interrupted": spoken != request.text}
        self.give(request.then(SpeechFinished, **end), play=False)
