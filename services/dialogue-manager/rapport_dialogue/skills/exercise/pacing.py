"""Keeps time for a prescribed set that the camera cannot check: counts aloud, and times rests."""

from dataclasses import replace

from rapport_dialogue.engine import Step
from rapport_dialogue.skills.exercise.plan import Plan

HOLD_BEAT_S = 5  # a hold is counted in fives


def tick(step: Step, plan: Plan) -> None:
    attempt, question = plan.attempt, plan.question
    if question is None or step.visit.front is not plan:
        return
    if plan.then == "timed_rest":
        plan.rest_until = plan.rest_until or step.now + plan.plan[0].rest_s
        if step.now >= plan.rest_until:
            step.visit.last_reply, step.visit.prompted = (), False
            plan.go("next", plan.action)
    elif attempt and attempt.paced and question.movement:
        task, exercise = plan.plan[0], step.coach.exercises[attempt.exercise]
        held, since = exercise.kind == "hold", attempt.since or step.now
        target = task.hold_s if held else task.reps
        gain = min(HOLD_BEAT_S, target - attempt.counted) if held else 1
        if step.now - since < (gain if held else step.coach.tempo_s(exercise.id)):
            plan.attempt = replace(attempt, since=since)
            return
        count = attempt.counted + gain
        plan.attempt = replace(attempt, since=step.now, counted=round(count))
        if not step.visit.quiet:
            step.say("count", "count", exercise=exercise.name, count=f"{count:g}")
        if count >= target:
            step.visit.last_reply = ()
            plan.go("how_it_went")
