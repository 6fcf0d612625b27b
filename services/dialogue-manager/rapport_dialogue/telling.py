"""Publishes the expectation, the status and the scene, where they have changed."""

from rapport.events.desk import SceneShown
from rapport.events.dialogue import ExpectationSet, Status, StatusChanged
from rapport_dialogue import consulting
from rapport_dialogue.engine import Question, Step
from rapport_dialogue.safety import helping


def tell(step: Step) -> None:
    question = step.robot.visit.question if step.robot.visit else None
    _expectation(step, question)
    _status(step, question)
    _scene(step, question)


def _expectation(step: Step, question: Question | None) -> None:
    robot, visit = step.robot, step.robot.visit
    exercise = question.movement.exercise if question and question.movement else None
    expectation = {
        "expect": question.expect if question else "open" if visit else "wake",
        "hints": _hints(step, question) if question else (),
        "patience": visit.patience if visit else 1.0,
        "exercise": exercise if exercise and step.coach.exercises[exercise].watched else None,
        "side": question.movement.side if question and question.movement else None,
        "in_visit": visit is not None,
    }
    if expectation != robot.told_expectation:
        robot.told_expectation = expectation
        step.emit(ExpectationSet, **{k: v for k, v in expectation.items() if k != "in_visit"})


def _status(step: Step, question: Question | None) -> None:
    robot, visit = step.robot, step.robot.visit
    status: Status = "asleep"
    if visit:
        busy = visit.waiting or helping.awaits_routing(step)
        status = "speaking" if robot.holds_the_floor else "processing" if busy else "listening"
        if visit.leaving:
            status = "speaking"
    asks = question.id if question else None
    if (status, robot.answered, asks) != robot.told_status:
        changed = robot.told_status is not None and robot.told_status[0] != status
        if changed and asks in consulting.FREE_TALK and status == "listening":
            consulting.warm(step)
        robot.told_status = status, robot.answered, asks
        step.emit(StatusChanged, status=status, answered=robot.answered, asks=asks)


def _scene(step: Step, question: Question | None) -> None:
    robot, visit = step.robot, step.robot.visit
    scene = {
        "mode": visit.mode if visit else robot.mode or step.coach.settings.mode,
        "person": visit.profile.person if visit and visit.profile else None,
        "attempt": question.movement if question else None,
        "choices": step.coach.buttons(question) if question else (),
    }
    if scene != robot.told_scene:
        robot.told_scene = scene
        step.emit(SceneShown, **scene)


def _hints(step: Step, question: Question) -> tuple[str, ...]:
    coach = step.coach
    if question.hints == "exercises":
        return tuple(coach.exercises[task.exercise].name for task in coach.script)
    return {"names": step.robot.names, "buttons": coach.buttons(question)}.get(question.hints, ())
