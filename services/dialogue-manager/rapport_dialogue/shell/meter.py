"""Counts and times a participant's visit."""

from collections.abc import Sequence

from rapport.events.dialogue import CaptionShown, DecisionMade, VisitEnded
from rapport.events.explanation import ExplanationRequested
from rapport.events.speech import SpeechRequested, SpeechStarted
from rapport.events.study import MAX_DELAYS, Measures, VisitMeasured
from rapport_dialogue.engine.inputs import Heard
from rapport_dialogue.engine.step import Command
from rapport_dialogue.engine.visit import Visit

_CUT_SHORT = ("shutdown", "robot_lost", "restarted")


class Meter:
    def __init__(self) -> None:
        self._turns: set[str] = set()
        self._delays: dict[str, float] = {}
        self._edits = self._whys = 0
        self._unanswered: Heard | None = None
        self._reply: str | None = None

    def see(self, given: object, after: Visit, commands: Sequence[Command]) -> None:
        if isinstance(given, Heard) and any(isinstance(c, CaptionShown) for c in commands):
            self._turns.add(given.turn)
            self._unanswered, self._reply = given, None
        for command in commands:
            if isinstance(command, ExplanationRequested):
                self._whys += 1
            elif isinstance(command, DecisionMade) and command.decision.rule == "verify":
                self._edits += len(command.decision.edits)
            elif isinstance(command, SpeechRequested):
                self._reply = self._reply or command.id
        turn = self._unanswered
        if turn and isinstance(given, SpeechStarted) and given.request == self._reply:
            self._delays[turn.turn] = round(max(0, given.time - turn.ended), 3)
            self._unanswered = None
        elif not (self._reply or after.waiting):
            self._unanswered = None  # it needed no reply, and a later cue is none

    def close(self, visit: Visit, ended: VisitEnded) -> VisitMeasured | None:
        """A visit that a fault cut short is not counted, and can be started again."""
        if visit.trial is None or ended.reason in _CUT_SHORT:
            return None
        measures = Measures(
            duration_s=round(ended.time - visit.started, 1),
            turns=len(self._turns),
            holds_completed=visit.completed,
            verifier_edits=self._edits,
            questions_why=self._whys,
            delays_s=tuple(self._delays.values())[:MAX_DELAYS],
        )
        trial = visit.trial
        return ended.then(
            VisitMeasured,
            time=ended.time,
            study=trial.study,
            person=trial.person,
            step=trial.step,
            measures=measures,
        )
