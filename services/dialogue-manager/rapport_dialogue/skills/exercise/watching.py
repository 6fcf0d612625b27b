"""Times a hold by the camera's frames, and gives cues without nagging."""

from dataclasses import replace

from rapport.events.dialogue import HoldProgressed, Percept
from rapport.events.vision import PoseSeen
from rapport_dialogue.engine import Step
from rapport_dialogue.skills.exercise.plan import Attempt, Plan

EVERY_SECOND_S = 10  # a longer hold is counted in fives
BLIND_S = 8  # without a checked frame for this long, vision-perception itself is away


def pose(step: Step, plan: Plan, seen: PoseSeen) -> Percept | None:
    """What the camera saw, once the task is done."""
    attempt, check, question = _watched(step, plan), seen.check, plan.question
    if attempt is None or attempt.since is None or (check and check.exercise != attempt.exercise):
        return None
    exercise, task, before = step.coach.exercises[attempt.exercise], plan.plan[0], attempt
    if exercise.kind == "hold":
        progress = bool(check and check.matched)
        attempt = replace(attempt, hold=attempt.hold.seen(seen.time, progress))
        done, saw = attempt.hold.done, f"held for {attempt.hold.held_s:.1f} s"
    else:
        attempt = replace(attempt, reps=check.reps if check else attempt.reps)
        progress = attempt.reps > before.reps
        done, saw = attempt.reps >= task.reps, f"{attempt.reps} repetitions"
    plan.attempt = attempt = replace(attempt, since=step.now) if progress else attempt
    if question and question.movement and attempt.reps != before.reps:
        movement = question.movement.model_copy(update={"counted": attempt.reps})
        plan.question = replace(question, movement=movement)
    if (held_s := attempt.hold.held_s) != before.hold.held_s:
        step.emit(HoldProgressed, exercise=exercise.id, held_s=held_s, target_s=task.hold_s)
    if not (done or step.robot.speaking or step.robot.hearing):
        _remark(step, plan, attempt, seen)
    return Percept(source="camera", text=saw, time=seen.time) if done else None


def tick(step: Step, plan: Plan) -> None:
    attempt, sights = _watched(step, plan), step.robot.sights
    if attempt and attempt.since is None:  # the hold counts from the end of its instruction
        plan.attempt = replace(attempt, since=step.now)
    elif attempt and step.now - max(attempt.since or 0, sights[-1].time if sights else 0) > BLIND_S:
        go_by_word(step, plan, "no frames were checked")


def go_by_word(step: Step, plan: Plan, reason: str) -> None:
    step.robot.camera_working = False
    if (attempt := _watched(step, plan)) and plan.question:
        plan.attempt = replace(attempt, by_word=True)
        plan.question = replace(plan.question, wait="long", buttons="by_word")
        percepts = [Percept(source="robot", text=reason, time=step.now)]
        step.say("camera_lost", "take_word", percepts=percepts)
        step.say("tell_when_done", "take_word", percepts=percepts)


def _watched(step: Step, plan: Plan) -> Attempt | None:
    moving = step.visit.front is plan and plan.question and plan.question.movement
    if not moving or step.visit.waiting or step.robot.outage:
        return None
    return None if plan.attempt is None or plan.attempt.by_word else plan.attempt


def _remark(step: Step, plan: Plan, attempt: Attempt, seen: PoseSeen) -> None:
    assert attempt.since is not None
    settings, name = step.coach.settings, step.coach.exercises[attempt.exercise].name
    out_s = step.now - attempt.since
    cue = (seen.check and seen.check.cue) if seen.present else step.render("cannot_see_you")
    percepts = [Percept(source="camera", text=cue or "in the pose", time=seen.time)]
    if out_s >= settings.correct_after_s:
        plan.attempt, plan.then = replace(attempt, hold=attempt.hold.reset()), "try_again"
        details, takes = {"exercise": name}, ("tired", "continue", "again")
        plan.ask(
            step,
            "try_again",
            "correction",
            "not_seen",
            percepts=percepts,
            details=details,
            takes=takes,
        )
    elif (count := _count(attempt)) > attempt.counted and not step.visit.quiet:
        plan.attempt = replace(attempt, counted=count)
        step.say("count", "count", percepts=percepts, exercise=name, count=count)
    elif cue and attempt.cues < 2 and out_s >= settings.cue_after_s * 3**attempt.cues:
        plan.attempt, step.visit.last_reply = replace(attempt, cues=attempt.cues + 1), ()
        line = "cue_again" if attempt.cues else "cue"
        step.say(line, "cue", percepts=percepts, cue=cue, exercise=name)


def _count(attempt: Attempt) -> int:
    seconds = int(attempt.hold.held_s)
    in_fives = attempt.hold.target_s > EVERY_SECOND_S
    return attempt.reps or (seconds - seconds % 5 if in_fives else seconds)
