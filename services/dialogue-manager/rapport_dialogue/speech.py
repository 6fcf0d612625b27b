"""Follows the robot's voice, so that captions, motion and memory keep to what was played."""

from dataclasses import replace

from rapport.events.base import MAX_TEXT
from rapport.events.dialogue import CaptionShown, Decision, DecisionMade
from rapport.events.memory import Turn
from rapport.events.robot import DemonstrationRequested, PointingRequested
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport_dialogue import consulting
from rapport_dialogue.engine import Step
from rapport_dialogue.engine.visit import Sentence


def started(step: Step, event: SpeechStarted) -> None:
    sentence = _find(step, event.request)
    if sentence is None or sentence.started:
        return
    robot = step.robot
    robot.speech = tuple(replace(s, started=True) if s is sentence else s for s in robot.speech)
    robot.active_at = step.now
    action = sentence.decision.action if sentence.opens else None
    step.emit(CaptionShown, who="robot", text=sentence.shown, action=action)
    if sentence.opens:
        step.emit(DecisionMade, decision=sentence.decision)
        if not (sentence.cancelled or sentence.still):
            _accompany(step, sentence)


def finished(step: Step, event: SpeechFinished) -> None:
    sentence = _find(step, event.request)
    if sentence is None:
        return
    step.robot.speech = tuple(s for s in step.robot.speech if s is not sentence)
    step.robot.active_at = step.now
    spoken, decision, visit = event.spoken, sentence.decision, step.visit
    if not spoken or decision.rule == "count":
        return
    advice = decision.rule in ("advise", "model_reply")
    step.keep(Turn(time=step.now, who="robot", text=spoken, advice=advice))
    if decision.rule == "model_reply":
        consulting.played(step, spoken, cut_off=sentence.cancelled)
    for item in visit.unsaved:
        if isinstance(item, Decision) and item.id == decision.id:
            visit.unsaved = tuple(other for other in visit.unsaved if other is not item)
            spoken = f"{item.said} {spoken}"[:MAX_TEXT]
    step.keep(decision.model_copy(update={"said": spoken}))


def _accompany(step: Step, sentence: Sentence) -> None:
    """Ask for the motion that goes with a sentence, as it begins."""
    robot, question, thing = step.robot, step.visit.question, sentence.points_at
    movement = question.movement if question and sentence.decision.rule == "instruct" else None
    if thing and robot.capabilities.arm and thing.position is not None:
        request = step.emit(
            PointingRequested, label=thing.label, position=thing.position, speech=sentence.request
        )
        robot.pointing = request.id, thing
    elif movement and movement.exercise in robot.capabilities.demonstrates:
        step.emit(DemonstrationRequested, exercise=movement.exercise, speech=sentence.request)


def _find(step: Step, request: str) -> Sentence | None:
    return next((s for s in step.robot.speech if s.request == request), None)
