"""Changes to the plan: those that the person asks for, and those that a need calls for."""

from dataclasses import replace

from rapport.holds import Hold
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Step
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import gate
from rapport_dialogue.skills.exercise.plan import Attempt, Plan, halved

_LONGEST_HOLD_S, _MOST_REPS = 30.0, 15


def perform(step: Step, plan: Plan, action: str) -> None:
    exercise = step.coach.exercises[plan.plan[0].exercise]
    match action:
        case Action.NEXT if plan.then != "look":
            plan.go(action=None if plan.attempt else Action.NEXT)
        case Action.PAUSE:
            plan.go("rest")
        case Action.SKIP:
            plan.attempt = plan.attempt or Attempt(exercise.id, Hold(1), by_word=True)
            plan.close(step, "skipped")
            plan.swap(step, exercise.id, None)
            step.say("exercise_skipped", "skip", action=Action.SKIP, exercise=exercise.name)
            plan.go(action=Action.NEXT)
        case Action.STOP:
            line = "leave_that" if plan.plan[0].dose else "routine_ended"
            step.stack.drop(plan)
            step.say(line, "stop", action=Action.STOP)
        case Action.REPEAT if plan.last_done and plan.last_done.dose and not plan.attempt:
            step.say("keep_to_the_dose", "programme")
        case Action.REPEAT:
            if plan.attempt is None and plan.last_done:
                plan.plan = (plan.last_done, *plan.plan)
            plan.go(action=Action.REPEAT)
        case Action.SHORTEN:
            last = tuple(dict.fromkeys(plan.sides(step, exercise.id)))
            nothing_to_cut = last == plan.plan
            plan.plan = tuple(map(halved, last)) if nothing_to_cut else last
            step.say("shortened", "adapt", action=Action.SHORTEN)
            if plan.attempt and (nothing_to_cut or not plan.question):
                plan.go()
        case Action.GENTLER:
            other = plan.substitute(step, exercise.id)
            if other:
                plan.swap(step, exercise.id, other)
            else:
                plan.plan = (halved(plan.plan[0]), *plan.plan[1:])
            line = "gentler" if other else "gentler_amount"
            name = step.coach.exercises[other].name if other else ""
            step.say(line, "adapt", action=Action.GENTLER, exercise=exercise.name, other=name)
            plan.go()
        case Action.SEATED:
            if step.heard and step.heard.has("sit") and "for_a_while" not in step.heard.cues:
                facts.keep(step, step.heard, "preference", "posture", "seated")
            plan.sit_down(step)
            step.say("seated", "adapt", action=Action.SEATED)
            plan.go()


def harder(step: Step, plan: Plan) -> None:
    """They get what they ask for, or the reason why not."""
    task = plan.plan[0]
    hold_s, reps = min(_LONGEST_HOLD_S, task.hold_s * 2), min(_MOST_REPS, task.reps * 3 // 2)
    careful = facts.of_kind(step, "complaint", "sore") or gate.caution(step.robot)
    if task.dose:
        step.say("keep_to_the_dose", "programme")
    elif careful or (hold_s <= task.hold_s and reps <= task.reps):
        step.say("not_harder", "adapt")
    else:
        plan.plan = (replace(task, hold_s=hold_s, reps=reps), *plan.plan[1:])
        step.say("harder", "adapt")
        plan.go()


def stand(step: Step, heard: Heard) -> None:
    if seated := gate.must_sit(step):
        facts.keep(step, heard, "preference", "posture", "standing")
    allowed = "stand_next_time" if seated else "may_stand"
    step.say("stay_seated" if gate.must_sit(step) else allowed, "adapt")


def other_side(step: Step, plan: Plan) -> None:
    """Asking for the other side is no claim to have finished this one."""
    exercises, first = step.coach.exercises, plan.plan[0].exercise
    done = plan.last_done and plan.last_done.exercise
    dose, before = plan.plan[0].dose, plan.last_done.dose if plan.last_done else None
    if dose and dose.side and not (before and before.side != dose.side and before.set == dose.set):
        step.say("this_side_first", "programme", side=dose.side)
    elif (dose and dose.side) or (
        done and done != first and exercises[done].recap == exercises[first].recap
    ):
        if plan.attempt and plan.question:
            step.say("this_is_the_other_side", "adapt")
        else:
            plan.go(action=Action.NEXT)
    elif others := [task for task in plan.sides(step, first) if task.exercise != first]:
        plan.close(step, "stopped")
        rest = list(plan.plan)
        rest.remove(others[0])
        plan.plan = (others[0], *rest)
        step.say("other_side", "adapt")
        plan.go(action=Action.NEXT)
    else:
        step.say("no_other_side", "adapt")
