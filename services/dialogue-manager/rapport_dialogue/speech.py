"""Follows the robot's voice, so that captions and memory hold only what was played."""

from dataclasses import replace

from rapport.events.base import MAX_TEXT
from rapport.events.dialogue import CaptionShown, Decision, DecisionMade
from rapport.events.memory import Turn
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport_dialogue.flows import consulting, moving
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Sentence

_ADVICE = (Rule.ADVISE, Rule.MODEL_REPLY)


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
        if not sentence.cancelled:
            moving.accompany(step, sentence)


def finished(step: Step, event: SpeechFinished) -> None:
    sentence = _find(step, event.request)
    if sentence is None:
        return
    step.robot.speech = tuple(s for s in step.robot.speech if s is not sentence)
    step.robot.active_at = step.now
    spoken, decision, visit = event.spoken, sentence.decision, step.visit
    if not spoken or decision.rule == Rule.COUNT:
        return
    step.keep(Turn(time=step.now, who="robot", text=spoken, advice=decision.rule in _ADVICE))
    if decision.rule == Rule.MODEL_REPLY:
        consulting.played(step, spoken, cut_off=sentence.cancelled)
    for item in visit.unsaved:
        if isinstance(item, Decision) and item.id == decision.id:
            visit.unsaved = tuple(other for other in visit.unsaved if other is not item)
            spoken = f"{item.said} {spoken}"[:MAX_TEXT]
    step.keep(decision.model_copy(update={"said": spoken}))


def _find(step: Step, request: str) -> Sentence | None:
    return next((s for s in step.robot.speech if s.request == request), None)
