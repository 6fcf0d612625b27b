"""What the operator does from the desk, and what the person must be told of a full disk."""

from dataclasses import dataclass

from rapport.events.alerts import AlertRaised
from rapport.events.desk import SpeechDictated, VisitClosed
from rapport.events.dialogue import CaptionShown
from rapport.events.memory import WriteDelayed
from rapport.events.speech import SpeechRequested
from rapport_dialogue.engine import Skill, Step, repair, reply

_REMEMBERED = 200  # visits whose writes may all be waiting at once


@dataclass(repr=False)
class Operator(Skill):
    wakes_on = (SpeechDictated, VisitClosed, WriteDelayed)

    def notice(self, step: Step, event: SpeechDictated | VisitClosed | WriteDelayed) -> None:
        visit = step.robot.visit
        if isinstance(event, WriteDelayed):
            _tell_of_storage(step, event)
        elif isinstance(event, SpeechDictated):
            _dictate(step, event.text)
        elif visit and not visit.leaving:
            step.hush()
            step.halt()
            step.robot.before_turn = None
            step.record("operator")
            reply.leave(step, "operator")


def _dictate(step: Step, text: str) -> None:
    """The question that was open stays open."""
    if not text.strip():
        return
    if step.robot.visit is None:
        step.emit(SpeechRequested, text=text)
        step.emit(CaptionShown, who="robot", text=text)
        return
    step.hush()
    step.robot.before_turn, step.visit.prompted, step.visit.last_reply = None, False, ()
    step.speak(text, "operator")


def _tell_of_storage(step: Step, event: WriteDelayed) -> None:
    """Once for each visit, however often its writes are sent again."""
    robot, visit = step.robot, step.robot.visit
    line = "nearly_full" if event.on_reserve else "cannot_save"
    if (event.visit, line) in robot.told_of_storage:
        return
    robot.told_of_storage = (*robot.told_of_storage[-_REMEMBERED:], (event.visit, line))
    step.emit(AlertRaised, reason="storage")
    if visit is None:  # they have just said goodbye
        _dictate(step, step.coach.lines.render(line))
    elif visit.id == event.visit and not step.stack.get("helping"):
        step.say(line, "storage")
        if visit.question and visit.question.weight != "open":
            repair.resume(step)
