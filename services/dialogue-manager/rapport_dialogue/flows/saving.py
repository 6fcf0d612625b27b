"""Telling the person and the staff that what was said cannot be stored."""

from rapport.events.alerts import AlertRaised
from rapport.events.memory import WriteDelayed
from rapport_dialogue.flows import asking, operating
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING

_REMEMBERED = 200  # visits whose writes may all be waiting at once


def delayed(step: Step, event: WriteDelayed) -> None:
    """Once for each visit, however often its writes are sent again."""
    robot, visit = step.robot, step.robot.visit
    line = "nearly_full" if event.on_reserve else "cannot_save"
    if (event.visit, line) in robot.told_of_storage:
        return
    robot.told_of_storage = (*robot.told_of_storage[-_REMEMBERED:], (event.visit, line))
    step.emit(AlertRaised, reason="storage")
    if visit is None:  # they have just said goodbye
        operating.dictate(step, step.coach.lines.render(line))
    elif visit.id == event.visit and visit.stage not in HELPING:
        step.say(Rule.STORAGE, line)
        if not visit.waiting:
            asking.carry_on(step)
