"""Answers what people ask in the middle of a routine."""

from rapport_dialogue import workouts
from rapport_dialogue.engine import Heard, Step, repair
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.skills.exercise.plan import Plan

ASKED = (
    "progress",
    "why_this",
    "doing_it_right",
    "how_long",
    "show_again",
    "whose_left",
    "can_i_relax",
)


def answer(step: Step, plan: Plan, heard: Heard) -> None:
    coach, task, attempt = step.coach, plan.plan[0], plan.attempt
    exercise, later = coach.exercises[task.exercise], plan.plan[bool(attempt) :]
    name = {"exercise": exercise.name}
    if heard.has("doing_it_right"):
        _how_it_looks(step, plan)
    elif heard.has("why_this", "purpose"):
        text, relations = workouts.works(coach, exercise.id)
        step.speak(text, "count_left", details=name, relations=relations)
    elif heard.has("can_i_relax"):
        step.say("may_relax", "count_left")
    elif heard.has("whose_left"):
        step.say("your_own_left", "count_left")
    elif heard.has("how_long"):
        step.speak(coach.amount(task), "count_left")
    elif heard.has("how_to", "show_again") and plan.question and plan.question.movement:
        repair.ask_again(step, action=Action.REPEAT)
    elif heard.has("how_to", "show_again"):
        plan.go(action=Action.NEXT)
    elif heard.has("what_is_next") and later:
        step.say("next_is", "count_left", exercise=coach.exercises[later[0].exercise].name)
    else:
        if attempt and attempt.reps and not heard.has("what_is_next"):
            step.say("reps_left", "count_left", count=task.reps - attempt.reps)
        elif attempt and exercise.kind == "reps" and not heard.has("what_is_next"):
            step.say("reps_in_all", "count_left", count=task.reps)
        line = ("left_after_this" if attempt else "left_to_do") if later else "this_is_the_last"
        step.say(line, "count_left", count=len(later))


def _how_it_looks(step: Step, plan: Plan) -> None:
    """Only what the camera shows."""
    sights, attempt = step.robot.sights, plan.attempt
    check = sights[-1].check if sights and attempt and not attempt.by_word else None
    if attempt and check and (check.matched or attempt.reps):
        step.say("looks_right", "count_left", exercise=step.coach.names_of([attempt.exercise]))
    elif attempt and check and check.cue:
        step.say("cue", "cue", cue=check.cue, exercise=step.coach.names_of([attempt.exercise]))
    elif not attempt and plan.last and plan.last_done and plan.last.witness == "camera":
        step.say("looked_right", "count_left")
    else:
        step.say("cannot_check", "take_word")
