"""Fits the plan to the person, and to what the camera can see."""

from collections import Counter
from dataclasses import replace

from rapport.events.vision import PoseSeen
from rapport_dialogue import gate
from rapport_dialogue.flows import asking, facts, routine
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.repertoire import CAUTION, Objection
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

SIGHT_S = 1.5  # how long a frame counts towards the placement check


def remember_sight(step: Step, seen: PoseSeen) -> None:
    step.robot.sights = (*_recent_sights(step)[-60:], seen)


def spare(step: Step) -> None:
    """Swap or drop the next exercises while they are ruled out for this person."""
    visit, exercises = step.visit, step.coach.exercises
    while visit.plan and (
        objection := gate.objection(exercises, step.robot, visit.plan[0].exercise)
    ):
        exercise = visit.plan[0].exercise
        other = substitute(step, exercise)
        say_spared(
            step,
            objection,
            "swap" if other else "drop",
            action=Action.GENTLER if other else Action.SKIP,
            exercise=exercises[exercise].name,
            other=exercises[other].name if other else "",
        )
        swap(step, exercise, other)


def say_spared(
    step: Step, objection: Objection, line: str, action: str | None = None, **details: str
) -> None:
    fact = objection.fact
    rule = Rule.SPARE_COMPLAINT if fact.kind == "complaint" else Rule.SPARE_WISH
    rule = Rule.SPARE_RESTRICTION if fact.source == "staff" else rule
    details["reason"] = facts.reason(step, objection)
    if fact.kind == CAUTION:
        rule, details["caution"] = Rule.GENTLE, fact.value
    else:
        details["part"] = facts.named(step, fact)
    with step.citing(relations=objection.relations):
        step.say(rule, line, action=action, percepts=[facts.recalled(fact)], **details)


def substitute(step: Step, exercise: str) -> str | None:
    taken = [task.exercise for task in (*step.visit.plan, step.visit.last_done) if task]
    return step.coach.exercises.substitute(exercise, step.limits, taken)


def swap(step: Step, exercise: str, other: str | None) -> None:
    """For every set of it. Without an `other` it is left out."""
    visit, exercises = step.visit, step.coach.exercises
    if other is None:
        visit.plan = tuple(task for task in visit.plan if task.exercise != exercise)
        return
    alike = exercises[other].kind == exercises[exercise].kind
    visit.plan = tuple(
        task
        if task.exercise != exercise
        else (replace(task, exercise=other) if alike else step.coach.task(other))
        for task in visit.plan
    )
    if step.robot.sights and other not in _checkable(step):
        visit.unwatched |= {other}


def drop(step: Step, exercise: str) -> None:
    """Its other sets and its other side too."""
    exercises = step.coach.exercises
    recap = exercises[exercise].recap
    step.visit.plan = tuple(t for t in step.visit.plan if exercises[t.exercise].recap != recap)


def check_placement(step: Step) -> None:
    visit, robot = step.visit, step.robot
    hidden = _hidden(step)
    if not robot.capabilities.camera or not robot.camera_working or not hidden:
        routine.begin(step)
        return
    unseen = Counter(part for seen in _recent_sights(step) for part in seen.unseen)
    if unseen and any(_visible(step, task.exercise) for task in visit.plan):
        step.ask(
            Stage.PLACEMENT,
            Rule.PLACEMENT,
            "offer_visible",
            unseen=step.coach.lines.listed([part for part, _ in unseen.most_common(2)]),
            exercises=step.coach.names_of(hidden),
        )
    else:
        visit.unwatched = frozenset(hidden)
        step.say(Rule.TAKE_WORD, "out_of_sight")
        routine.begin(step)


def placement(step: Step, heard: Heard) -> None:
    """The person may have stepped back meanwhile, so the camera is consulted afresh."""
    visit = step.visit
    if heard.answer is None and heard.intent != "continue":
        asking.unclear(step)
        return
    visit.unwatched = frozenset()
    if heard.answer != "no" and any(_visible(step, task.exercise) for task in visit.plan):
        for exercise in _hidden(step):
            other = _visible(step, exercise)
            swap(step, exercise, None if any(t.exercise == other for t in visit.plan) else other)
    elif hidden := _hidden(step):
        visit.unwatched = frozenset(hidden)
        step.say(Rule.TAKE_WORD, "take_word")
    routine.begin(step)


def _recent_sights(step: Step) -> list[PoseSeen]:
    sights = step.robot.sights
    return [seen for seen in sights if seen.time >= sights[-1].time - SIGHT_S]


def _checkable(step: Step) -> set[str]:
    """Seen well enough in most of the recent frames."""
    sights = _recent_sights(step)
    counts = Counter(name for seen in sights for name in seen.checkable)
    return {name for name, count in counts.items() if 2 * count >= len(sights)}


def _hidden(step: Step) -> list[str]:
    checkable, exercises = _checkable(step), step.coach.exercises
    planned = dict.fromkeys(task.exercise for task in step.visit.plan)
    return [name for name in planned if exercises[name].watched and name not in checkable]


def _visible(step: Step, exercise: str) -> str | None:
    checkable = _checkable(step)
    choices = (exercise, *step.coach.exercises[exercise].alternatives)
    return next((name for name in choices if name in checkable), None)
