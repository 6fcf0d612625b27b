"""Carries out the option that was chosen, by the rules or by a verified model."""

from dataclasses import replace

from rapport.events.memory import Fact
from rapport_dialogue import gate
from rapport_dialogue.flows import asking, facts, offers, planning, routine, talk
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action, Option
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Task

_SHORTEST_HOLD_S, _LONGEST_HOLD_S, _MOST_REPS = 3.0, 30.0, 15


def perform(step: Step, option: Option, *, introduced: bool = False) -> None:
    """If it was `introduced`, a model's sentence has stood in for its lead."""
    with step.citing(relations=option.relations):
        if option.lead and not introduced:
            step.speak(Rule.ADVISE if option.advice else Rule.REPLY, option.lead)
        if option.thing or (option.action == Action.PAUSE and option.need):
            offers.make(step, option)
        elif option.action == Action.NONE:
            talk.after_answer(step, option)
        else:
            _adapt(step, Action(option.action))


def sit_down(step: Step) -> None:
    """For the rest of the visit. Only their own wish for it is stored."""
    visit, exercises = step.visit, step.coach.exercises
    if not exercises.forbids("Standing", step.limits):
        words = step.coach.lines.render("seated_by_default")
        seated = Fact(
            time=step.now, kind="preference", subject="posture", value="seated", words=words
        )
        others = (fact for fact in visit.facts if fact.subject != "posture")
        visit.facts = (*others, seated)
    sitting = [fact for fact in step.limits if exercises.forbids("Standing", [fact])]
    for exercise in dict.fromkeys(task.exercise for task in visit.plan):
        if exercises.objection(exercise, sitting):
            planning.swap(step, exercise, planning.substitute(step, exercise))
        elif other := exercises.seated(exercise, step.limits):
            planning.swap(step, exercise, other)


def raise_effort(step: Step, heard: Heard) -> bool:
    """A request to work harder or to stand gets what it asks for, or the reason why not."""
    visit, task = step.visit, step.visit.plan[0]
    if heard.has("harder"):
        more = replace(
            task,
            hold_s=min(_LONGEST_HOLD_S, task.hold_s * 2),
            reps=min(_MOST_REPS, task.reps * 3 // 2),
        )
        sore = facts.of_kind(step, "complaint", "sore")
        if (
            sore
            or gate.caution(step.robot)
            or (more.hold_s <= task.hold_s and more.reps <= task.reps)
        ):
            step.say(Rule.ADAPT, "not_harder")
        else:
            visit.plan = (more, *visit.plan[1:])
            step.say(Rule.ADAPT, "harder")
            routine.instruct(step, action=None)
            return True
    elif heard.has("stand") and not heard.has("sit"):
        seated = step.coach.exercises.forbids("Standing", step.limits)
        if seated:
            facts.keep(step, heard, "preference", "posture", "standing")
        barred = step.coach.exercises.forbids("Standing", step.limits)
        step.say(
            Rule.ADAPT, "stay_seated" if barred else "stand_next_time" if seated else "may_stand"
        )
    else:
        return False
    asking.carry_on(step)
    return True


def halved(task: Task) -> Task:
    hold_s = min(task.hold_s, max(_SHORTEST_HOLD_S, task.hold_s // 2))
    return replace(task, hold_s=hold_s, reps=(task.reps + 1) // 2)


def _adapt(step: Step, action: Action) -> None:
    visit = step.visit
    match action:
        case Action.NEXT:
            routine.carry_on(step)
        case Action.PAUSE:
            routine.rest(step)
        case Action.SKIP:
            routine.skip(step)
        case Action.STOP:
            routine.abandon(step)
        case Action.REPEAT:
            if visit.attempt is None and visit.last_done:
                visit.plan = (visit.last_done, *visit.plan)
            routine.instruct(step, action=Action.REPEAT)
        case Action.SHORTEN:
            _shorten(step)
        case Action.GENTLER:
            _ease(step)
        case _:
            if step.heard and step.heard.has("sit") and "for_a_while" not in step.heard.cues:
                facts.keep(step, step.heard, "preference", "posture", "seated")
            sit_down(step)
            step.say(Rule.ADAPT, "seated", action=Action.SEATED)
            visit.sitting = True
            routine.instruct(step, action=None)


def _shorten(step: Step) -> None:
    visit, exercises = step.visit, step.coach.exercises
    first = visit.plan[0]
    sides = [
        t for t in visit.plan if exercises[t.exercise].recap == exercises[first.exercise].recap
    ]
    last = tuple(dict.fromkeys(sides))
    nothing_to_cut = last == visit.plan
    visit.plan = tuple(map(halved, last)) if nothing_to_cut else last
    step.say(Rule.ADAPT, "shortened", action=Action.SHORTEN)
    if nothing_to_cut and visit.attempt:
        routine.instruct(step, action=None)
    else:
        asking.carry_on(step)


def _ease(step: Step) -> None:
    visit, exercises = step.visit, step.coach.exercises
    exercise = exercises[visit.plan[0].exercise]
    if other := planning.substitute(step, exercise.id):
        planning.swap(step, exercise.id, other)
        name = exercises[other].name
        step.say(Rule.ADAPT, "gentler", action=Action.GENTLER, exercise=exercise.name, other=name)
    else:
        visit.plan = (halved(visit.plan[0]), *visit.plan[1:])
        step.say(Rule.ADAPT, "gentler_amount", action=Action.GENTLER, exercise=exercise.name)
    routine.instruct(step, action=None)
