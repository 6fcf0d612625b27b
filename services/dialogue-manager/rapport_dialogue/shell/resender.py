"""Mends speech whose request or whose end was lost between the dialogue and the gateway."""

from collections.abc import Iterable

from rapport.events.robot import RobotAnnounced
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport_dialogue.engine.visit import Robot

IN_FLIGHT_S = 1.5


class Resender:
    def __init__(self) -> None:
        self._requests: dict[str, dict[str, SpeechRequested]] = {}

    def note(self, robot: Robot, commands: Iterable[object]) -> None:
        known = self._requests.pop(robot.id, {})
        known |= {sent.id: sent for sent in commands if isinstance(sent, SpeechRequested)}
        if robot.speech:
            self._requests[robot.id] = {
                sentence.request: known[sentence.request]
                for sentence in robot.speech
                if sentence.request in known
            }

    def forget(self, robot: str) -> None:
        self._requests.pop(robot, None)

    def lost(
        self, robot: Robot, announced: RobotAnnounced
    ) -> tuple[list[SpeechRequested], list[SpeechFinished]]:
        """What to request again, under its old id, and what to take as over."""
        again, over = [], []
        if announced.idle and announced.time - robot.active_at >= IN_FLIGHT_S:
            requests = self._requests.get(robot.id, {})
            for sentence in robot.speech:
                if not sentence.cancelled and sentence.request in requests:
                    again.append(requests[sentence.request])
                else:
                    end = {"request": sentence.request, "spoken": "", "interrupted": True}
                    over.append(announced.then(SpeechFinished, **end))
        return again, over
