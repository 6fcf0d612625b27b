"""The one gate before every movement instruction, whichever skill or model proposed it. Pure.

It weighs who this is, their restrictions, open alerts and concerns, and today's answers.
"""

from dataclasses import replace
from typing import Literal

from rapport.events.memory import Fact
from rapport.knowledge.repertoire import CAUTION, FRAILTY, NO_EXERCISE, Objection, Task
from rapport_dialogue.engine import Step
from rapport_dialogue.engine.visit import Robot, Visit

Pause = Literal["concern", "somebody"]
"""With `somebody`, the concern is about someone who may or may not be this person."""
Caution = Literal["unknown", "unwell", "pain"]

UNSUPERVISED = "unsupervised"
"""The value of the fact in an objection to what needs staff standing by."""

GENTLE_HOLD_S, GENTLE_REPS = 10.0, 10

_CALL_FOR_CARE = ("fall", "symptom", "illness")


def pause(robot: Robot) -> Pause | None:
    """Why there is no exercise at all."""
    visit = _visit(robot)
    if visit.alert or any(concern.pauses for concern in visit.concerns):
        return "concern"
    unknown, enrolled_today = _is_unknown(visit), bool(visit.profile and visit.returning is False)
    if unknown and (robot.guest_concern or robot.alert_concern):
        return "somebody"
    return "somebody" if enrolled_today and robot.guest_concern and robot.alert_concern else None


def caution(robot: Robot) -> Caution | None:
    """Why there is only what is seated and gentle."""
    visit = _visit(robot)
    if _is_unknown(visit):
        return "unknown"
    if any(concern.kind in _CALL_FOR_CARE for concern in visit.concerns):
        return "unwell"
    return "pain" if visit.pain == "unclear" else None


def limits(step: Step, task: Task | None = None) -> tuple[Fact, ...]:
    """The person's facts, and the pause or the caution as one more."""
    visit, paused = step.visit, pause(step.robot)
    known, task = visit.facts, task or (visit.underway.task if visit.underway else None)
    if task and task.dose and visit.pain == "known":
        # A prescription outranks their likes and old complaints, but no restriction.
        known = tuple(f for f in known if f.kind == "restriction" or f.time >= visit.started)
    if not (reason := paused or caution(step.robot)):
        return known
    return (_caution(visit, NO_EXERCISE if paused else FRAILTY, reason), *known)


def objection(step: Step, exercise: str, task: Task | None = None) -> Objection | None:
    support, supervised = (task.support, task.supervised) if task else (None, False)
    found = step.coach.exercises.objection(exercise, limits(step, task), support)
    needs_staff = supervised or step.coach.stated(exercise, "standby")
    if found or step.visit.standing_by or not needs_staff:
        return found
    return Objection(_caution(step.visit, exercise, UNSUPERVISED), ())


def must_sit(step: Step) -> bool:
    return step.coach.exercises.forbids("Standing", limits(step)) is not None


def dosed(robot: Robot, task: Task) -> Task:
    if not caution(robot):
        return task
    return replace(task, hold_s=min(task.hold_s, GENTLE_HOLD_S), reps=min(task.reps, GENTLE_REPS))


def _caution(visit: Visit, subject: str, why: str) -> Fact:
    return Fact(id=why, time=visit.started, kind=CAUTION, subject=subject, value=why, words="")


def _is_unknown(visit: Visit) -> bool:
    return visit.person is None or any(concern.kind == "namesake" for concern in visit.concerns)


def _visit(robot: Robot) -> Visit:
    assert robot.visit
    return robot.visit
