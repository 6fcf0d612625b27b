"""Publishes the expectation, the status and the scene, where they have changed."""

from rapport.events.desk import Attempt, SceneShown
from rapport.events.dialogue import ExpectationSet, Status, StatusChanged
from rapport_dialogue.flows import consulting, helping
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage


def tell(step: Step) -> None:
    _expectation(step)
    _status(step)
    _scene(step)


def _expectation(step: Step) -> None:
    robot, visit = step.robot, step.robot.visit
    stage = visit.stage if visit else None
    expectation = {
        "expect": stage.expect if stage else "open" if visit else "wake",
        "hints": _hints(step, stage),
        "patience": visit.patience if visit else 1.0,
        "exercise": _watched(step) if stage is Stage.EXERCISE else None,
        "in_visit": visit is not None,
    }
    if expectation != robot.told_expectation:
        robot.told_expectation = expectation
        step.emit(ExpectationSet, **{k: v for k, v in expectation.items() if k != "in_visit"})


def _status(step: Step) -> None:
    robot, visit = step.robot, step.robot.visit
    stage = visit.stage if visit else None
    status: Status = "asleep"
    if visit:
        busy = visit.waiting or helping.awaits_routing(step)
        status = "speaking" if robot.holds_the_floor else "processing" if busy else "listening"
        if visit.leaving:
            status = "speaking"
    asks = stage.public_id if stage else None
    if (status, robot.answered, asks) != robot.told_status:
        changed = robot.told_status is not None and robot.told_status[0] != status
        if changed and stage in (Stage.TALK, Stage.ANYTHING_ELSE) and status == "listening":
            consulting.warm(step)
        robot.told_status = status, robot.answered, asks
        step.emit(StatusChanged, status=status, answered=robot.answered, asks=asks)


def _scene(step: Step) -> None:
    robot, visit = step.robot, step.robot.visit
    scene = {
        "mode": visit.mode if visit else robot.mode or step.coach.settings.mode,
        "person": visit.profile.person if visit and visit.profile else None,
        "attempt": _attempt(step) if visit else None,
        "choices": _choices(step) if visit else (),
    }
    if scene != robot.told_scene:
        robot.told_scene = scene
        step.emit(SceneShown, **scene)


def _attempt(step: Step) -> Attempt | None:
    visit = step.visit
    if visit.stage is not Stage.EXERCISE or visit.attempt is None:
        return None
    task, exercise = visit.plan[0], step.coach.exercises[visit.attempt.exercise]
    held = exercise.kind == "hold"
    return Attempt(
        exercise=exercise.id,
        name=exercise.name,
        demands=exercise.demands,
        hold_s=task.hold_s if held else None,
        reps=None if held else task.reps,
        counted=visit.attempt.reps,
    )


def _choices(step: Step) -> tuple[str, ...]:
    visit = step.visit
    stage = visit.stage.name.lower() if visit.stage else ""
    by_word = visit.stage is Stage.EXERCISE and visit.attempt and visit.attempt.by_word
    return step.coach.choices.get("by_word" if by_word else stage, ())


def _watched(step: Step) -> str | None:
    attempt = step.visit.attempt
    return attempt.exercise if attempt and step.coach.exercises[attempt.exercise].watched else None


def _hints(step: Step, stage: Stage | None) -> tuple[str, ...]:
    if stage is Stage.NAME and step.visit.returning and not step.visit.pin:
        return step.robot.names
    if stage is Stage.POSTURE:
        return step.coach.choices.get("posture", ())
    if stage in (Stage.EXERCISE, Stage.TALK, Stage.ANYTHING_ELSE):
        return tuple(step.coach.exercises[task.exercise].name for task in step.coach.script)
    return ()
