"""Saying goodbye, and handing the visit to memory."""

from rapport.events.dialogue import Decision, VisitEnded, Workout
from rapport.events.memory import Activity, Fact, MemoryWriteRequested, Turn
from rapport_dialogue.flows import doubts, routine
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Robot


def leave(step: Step, reason: str = "goodbye", rule: Rule = Rule.GOODBYE) -> None:
    visit = step.visit
    action = Action.STOP if visit.plan else None
    doubts.leave_a_note(step)
    routine.close(step, "stopped")
    visit.plan, visit.question, visit.waiting, visit.leaving = (), None, None, reason
    if rule is not Rule.GOODBYE:
        step.say(rule, "goodbye_unheard", action=action)
    elif visit.profile:
        step.say(rule, "goodbye_by_name", action=action, name=visit.profile.name)
    else:
        step.say(rule, "goodbye", action=action)


def end(step: Step, reason: str) -> None:
    """Nothing of the visit stays behind for the next person."""
    routine.close(step, "stopped")
    doubts.leave_a_note(step)
    save(step, ended=step.now)
    step.emit(VisitEnded, reason=reason)
    old = step.robot
    step.robot = Robot(
        old.id,
        old.capabilities,
        answered=old.answered,
        lost_at=old.lost_at,
        mode=old.mode,
        guest_concern=old.guest_concern,
        alert_concern=old.alert_concern,
        told_of_storage=old.told_of_storage,
    )


def save(step: Step, ended: float | None = None) -> None:
    visit = step.visit
    if visit.profile and (visit.unsaved or ended):
        step.emit(
            MemoryWriteRequested,
            person=visit.profile.person,
            started=visit.started,
            ended=ended,
            turns=[item for item in visit.unsaved if isinstance(item, Turn)],
            facts=[item for item in visit.unsaved if isinstance(item, Fact)],
            activities=[item for item in visit.unsaved if isinstance(item, Activity)],
            decisions=[item for item in visit.unsaved if isinstance(item, Decision)],
            workouts=[item for item in visit.unsaved if isinstance(item, Workout)],
        )
        visit.unsaved = ()
