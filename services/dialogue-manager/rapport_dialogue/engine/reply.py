"""Ends a reply with at most one question, and a visit with a goodbye."""

from dataclasses import replace

from rapport.events.base import new_id
from rapport.events.dialogue import Decision, VisitEnded, VisitStarted, Workout
from rapport.events.memory import Activity, Fact, MemoryWriteRequested, NamesRequested, Turn
from rapport.events.programme import Assessment, Rating
from rapport_dialogue.engine.question import MAX_ASKINGS, Question, Why
from rapport_dialogue.engine.skill import Skill
from rapport_dialogue.engine.stack import SkillFailed
from rapport_dialogue.engine.step import Step
from rapport_dialogue.engine.visit import Robot, Trial, Visit

_MAX_MOVES = 50  # in one step; more is a skill that starts itself for ever


def begin(step: Step, trial: Trial | None = None) -> None:
    settings, condition = step.coach.settings, trial.condition if trial else None
    mode = (condition and condition.mode) or step.robot.mode or settings.mode
    guest = not (condition or settings).personalised
    step.robot.visit = Visit(new_id(), step.now, mode=mode, guest=guest, trial=trial)
    step.before = ()
    step.stack.start(step.coach.root)
    step.emit(VisitStarted)
    if not (guest or trial):
        step.emit(NamesRequested)


def pass_over(step: Step) -> None:
    front, question = step.visit.front, step.visit.question
    if front and question and question.asked:
        front.question = replace(question, passed=True)


def give_up(step: Step, skill: Skill, why: Why) -> None:
    question, skill.question = skill.question, None
    step.passed_over |= why == "passed"
    step.stack.call(skill, "unanswered", question, why)


def advance(step: Step) -> None:
    """Let the skills go on, from the top down, until one asks or waits for something."""
    visit = step.visit
    if step.failed and not (visit.leaving or any(skill.guards for skill in visit.stack)):
        step.say("skill_failed", "skill_failed")
        step.failed = False
        pass_over(step)
    for _ in range(_MAX_MOVES):
        if visit.waiting or visit.leaving or not visit.stack:
            return
        top = visit.stack[-1]
        if (question := top.question) is None:
            step.stack.call(top, "proceed")
            if visit.stack[-1] is top and not (top.question or visit.waiting):
                step.stack.finish(top)
        elif not question.passed or question.weight == "open":
            return
        elif question.is_spent:
            give_up(step, top, "passed")
        else:
            top.question = replace(question, passed=False, due=True)
    raise SkillFailed(visit.stack[-1].name, "proceed")


def close(step: Step) -> None:
    """Ask the question that is due, which makes it the last thing said."""
    advance(step)
    visit, front, question = step.visit, step.visit.front, step.visit.question
    if visit.waiting or front is None or question is None or not question.due:
        return
    if (before := step.asked) and _is_the_same(before, question):
        front.question = question = replace(question, asked=before.asked)
        if question.asked >= MAX_ASKINGS and visit.last_reply:
            front.question = replace(question, due=False)
            return
        if question.asked >= MAX_ASKINGS:
            step.asked = None
            give_up(step, front, "unclear")
            close(step)
            return
    decision = question.decision.model_copy(update={"id": new_id(), "time": step.now})
    unacted = decision.model_copy(update={"action": None})
    front.question = replace(
        question, decision=unacted, asked=question.asked + 1, due=False, passed=False
    )
    step.voice(front.question.text, decision)
    for below in visit.stack[: [each is front for each in visit.stack].index(True)]:
        _cover(below, by_safety=front.guards)


def _is_the_same(before: Question, new: Question) -> bool:
    """A skill that asks its last question anew gets the next wording of it, and no fourth."""
    alike = (before.id, before.wordings[0]) == (new.id, new.wordings[0])
    return alike and not new.asked and new.weight not in ("open", "safety")


def _cover(skill: Skill, *, by_safety: bool) -> None:
    """Another skill has asked something. A movement is never taken up again unasked."""
    question = skill.question
    if question is None or not question.asked:
        return
    if question.movement:
        skill.question = None
    elif by_safety:
        skill.question = replace(question, asked=1, due=True, passed=False)
    else:
        asked = question.asked if question.is_optional else 1
        skill.question = replace(question, asked=asked, passed=True)


def leave(step: Step, reason: str = "goodbye", rule: str = "goodbye") -> None:
    """The visit ends once the goodbye has been said."""
    visit = step.visit
    action = "STOP_ROUTINE" if visit.underway else None
    step.stack.clear()
    visit.waiting, visit.leaving, visit.undo = None, reason, ()
    if rule != "goodbye":
        step.say("goodbye_unheard", rule, action=action)
    elif visit.profile:
        step.say("goodbye_by_name", rule, action=action, name=visit.called)
    else:
        step.say("goodbye", rule, action=action)


def end(step: Step, reason: str) -> None:
    """Nothing of the visit stays behind for the next person."""
    step.stack.clear()
    save(step, ended=step.now)
    step.emit(VisitEnded, reason=reason)
    old = step.robot
    lasting = ("answered", "lost_at", "mode", "guest_concern", "alert_concern", "told_of_storage")
    step.robot = Robot(old.id, old.capabilities, **{name: getattr(old, name) for name in lasting})


def save(step: Step, ended: float | None = None) -> None:
    visit = step.visit
    if visit.profile and (visit.unsaved or ended):
        kinds = {"turns": Turn, "facts": Fact, "activities": Activity}
        kinds |= {"decisions": Decision, "workouts": Workout}
        kinds |= {"ratings": Rating, "assessments": Assessment}
        items = {
            name: [item for item in visit.unsaved if isinstance(item, kind)]
            for name, kind in kinds.items()
        }
        person = visit.profile.person
        step.emit(MemoryWriteRequested, person=person, started=visit.started, ended=ended, **items)
        visit.unsaved = ()
