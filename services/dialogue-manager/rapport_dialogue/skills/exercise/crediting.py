"""Takes the camera's word or the person's for how much of a task was done."""

from dataclasses import replace

from rapport.events.dialogue import Percept
from rapport_dialogue.engine import Heard, Question, Step, repair
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.skills.exercise.plan import Plan, keep


def during(step: Step, plan: Plan, question: Question, heard: Heard, goes_on: bool) -> bool:
    attempt, plan.question = plan.attempt, question
    assert attempt
    name = step.coach.names_of([attempt.exercise])
    is_whole = heard is step.heard and len(heard.acts) == 1
    if is_whole and heard.text.endswith("?") and heard.acts[0].kind in ("report", "unclear"):
        repair.ask_again(step, action=Action.REPEAT)  # "both of them?" is no claim to be done
    elif heard.has("done") and (attempt.by_word or attempt.doubted or amounts_of(heard)):
        plan.attempt = replace(attempt, by_word=True)
        credit(step, plan, "credit_word", heard.percept, heard)
    elif heard.has("done"):
        plan.attempt = replace(attempt, doubted=True)
        partly = attempt.hold.held_s or attempt.reps
        step.say("nearly_there" if partly else "not_seen_yet", "not_seen", exercise=name)
    elif attempt.by_word and (heard.answer == "no" or heard.denies("done")):
        step.say("take_your_time")
    elif attempt.by_word and goes_on:  # "okay" only says that they have heard
        if heard is step.heard:
            step.say("glad" if heard.has("fine") else "go_ahead", "take_word")
    else:  # talk goes unanswered while the camera watches: people mutter as they stretch
        return not (attempt.by_word or heard.is_question)
    return True


def credit(step: Step, plan: Plan, rule: str, percept: Percept, heard: Heard | None = None) -> None:
    assert plan.attempt
    exercises = step.coach.exercises
    done, line = exercises[plan.attempt.exercise], "exercise_done"
    line += "_again" * (plan.completed % 2)
    plan.close(step, "done")
    if heard and amounts_of(heard):
        correct(step, plan, heard)
    else:
        step.say(line, rule, percepts=[percept], exercise=done.name)
    if f"after_{done.id}" in step.coach.lines and rule == "credit_seen":
        step.say(f"after_{done.id}")
    plan.spare(step)
    following = exercises[plan.plan[0].exercise] if plan.plan else done
    dose = plan.plan[0].dose if plan.plan else None
    turns_round = bool(
        dose and dose.side == "right" and following is done and not plan.plan[0].rest_s
    )
    other_side = turns_round or (following.recap == done.recap and following is not done)
    # Between two sets there is always a pause, in which the camera's count starts afresh.
    pauses = not other_side and (following is done or not step.visit.quiet)
    rests = bool(plan.plan and plan.plan[0].rest_s and following is done)
    plan.go("timed_rest" if rests else "next" if pauses else "go", Action.NEXT)
    plan.may_offer = not (other_side or rests)


def told(step: Step, plan: Plan, question: Question, heard: Heard) -> bool:
    """After a set that the robot only counted, their word says how much of it was done."""
    assert plan.attempt
    held = step.coach.exercises[plan.attempt.exercise].kind == "hold"
    if heard.number:
        amounts = {"seconds" if held else "count": round(heard.number)}
        credit(step, plan, "credit_word", heard.percept, replace(heard, amounts=amounts))
    elif heard.number == 0 or (question.id == "how_many" and heard.answer == "no"):
        plan.unanswered(step, question, "skipped")
    elif heard.answer == "no" or heard.has("tired", "easier") or heard.denies("done"):
        plan.go("how_many")
    elif question.id == "how_it_went" and (heard.answer == "yes" or heard.has("done")):
        credit(step, plan, "credit_word", heard.percept)
    else:
        return False
    return True


def correct(step: Step, plan: Plan, heard: Heard) -> None:
    """What they say that they did is what is stored."""
    assert plan.last
    amounts, exercise = amounts_of(heard), step.coach.exercises[plan.last.exercise]
    old, plan.last = (
        plan.last,
        plan.last.corrected(witness="word", outcome="done", stopped=None, **amounts),
    )
    step.visit.unsaved = tuple(item for item in step.visit.unsaved if item != old)
    keep(step, plan.last)
    line = "note_seconds" if "held_s" in amounts else "note_reps"
    step.say(line, "credit_word", exercise=exercise.name, count=next(iter(amounts.values())))


def amounts_of(heard: Heard) -> dict[str, int]:
    """As fields of an `Activity`."""
    if seconds := heard.amounts.get("seconds"):
        return {"held_s": seconds}
    count = heard.amounts.get("reps") or heard.amounts.get("count")
    return {"reps": count} if count else {}
