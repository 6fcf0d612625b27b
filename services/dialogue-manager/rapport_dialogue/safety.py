"""Stop, pain, falls, concerns and calls for help. These come before any flow, and never wait."""

from rapport.events.dialogue import Percept
from rapport.events.memory import ConcernKind
from rapport.events.robot import RobotStopped
from rapport.events.vision import FallSeen
from rapport_dialogue import gate
from rapport_dialogue.flows import (
    asking,
    complaints,
    concerns,
    correcting,
    doubts,
    facts,
    farewell,
    greeting,
    helping,
    identity,
    routine,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import ABOUT_PAIN, HELPING, Doubt, Doubted, Stage, Wait


def is_urgent(heard: Heard) -> bool:
    meaning = heard.meaning
    return heard.intent in ("emergency", "stop", "pain") or bool(meaning.concern or meaning.doubt)


def handle(step: Step, heard: Heard) -> bool:
    """Whether the turn was a matter of safety."""
    visit = step.visit
    if heard.name and visit.identifying and is_urgent(heard):
        concerns.claim(step, heard.name[: identity.MAX_NAME])
    doubts.drop_if_overtaken(step, heard)
    if _is_an_emergency(step, heard):
        step.halt()
        complaints.note(step, heard)
        helping.call(step, _kind_of(heard), heard.percept)
    elif visit.stage in HELPING:
        if sign := heard.meaning.concern:
            concerns.note(step, sign, heard.masked)
        helping.answer(step, heard)
    elif visit.stage is Stage.DOUBT:
        doubts.answer(step, heard)
    else:
        return _handle_worry(step, heard) or _handle_halt(step, heard)
    return True


def _handle_worry(step: Step, heard: Heard) -> bool:
    """A concern, or a hint of one or of danger."""
    sign, doubt, hurts = heard.meaning.concern, heard.meaning.doubt, _hurts(step, heard)
    if heard.has("injury") and sign not in ("fall", "illness"):
        sign = "symptom"
    if doubt and doubt.is_danger:
        complaints.note(step, heard)
        about: Doubted = "crisis" if doubt.what == "crisis" else "emergency"
        doubts.ask(step, Doubt(about, heard.percept, sign))
    elif sign:
        if any(complaint.state == "sore" for complaint in heard.complaints):
            complaints.note(step, heard)
        elif hurts:
            step.visit.pain = "unclear"
        concerns.report(step, sign, heard.percept, parting=heard.has("goodbye"))
    elif doubt and doubt.concern:
        complaints.note(step, heard)
        doubts.ask(step, Doubt(doubt.concern, heard.percept))
    else:
        return False
    return True


def _handle_halt(step: Step, heard: Heard) -> bool:
    """Pain, or a stop. The words that open a visit have nothing to halt."""
    visit, hurts = step.visit, _hurts(step, heard)
    if visit.question is None and not visit.leaving:
        return False
    disputes = heard.has("dispute") and correcting.can_be_meant(step, visit.topic)
    if heard.complaints and not visit.plan and (disputes or visit.stage is Stage.CORRECT):
        return False  # they are putting the record right, and nothing is under way
    if not (hurts or heard.intent == "stop"):
        if asks := bool(heard.meaning.doubt and visit.stage not in ABOUT_PAIN):
            doubts.ask(step, Doubt("pain", heard.percept))
        return asks
    step.halt()
    if hurts:
        complaints.hurting(step, heard)
    else:
        complaints.note(step, heard)
        _stop(step)
    return True


def enforce(step: Step) -> None:
    """Break off an exercise that the gate has closed on since it began, whatever closed it."""
    attempt = step.visit.attempt if step.visit.stage is Stage.EXERCISE else None
    if attempt and gate.objection(step.coach.exercises, step.robot, attempt.exercise):
        step.hush()
        step.halt()
        routine.instruct(step, action=None)


def fell(step: Step, fall: FallSeen) -> None:
    if step.robot.visit is None:
        greeting.begin(step)
    if step.visit.stage in HELPING or (doubts.is_urgent(step) and not fall.sure):
        return
    step.hush()
    if fall.sure:
        step.halt()
        helping.call(step, "fall", Percept(source="camera", text="fall", time=fall.time), "fall")
    else:
        doubts.leave_a_note(step)
        doubts.ask(step, Doubt("floor", doubts.seen(fall.time)))


def stopped(step: Step, event: RobotStopped) -> None:
    """The gateway has halted the robot, on a touch or for the operator."""
    visit, step.robot.before_turn = step.visit, None
    if visit.leaving or (visit.waiting and visit.waiting.on is Wait.ERASURE):
        return
    step.hush()
    visit.waiting = None
    if visit.stage in (Stage.STOPPED, Stage.DOUBT, *HELPING):
        asking.again(step)
    else:
        with step.citing(percepts=[Percept(source="robot", text=event.source, time=event.time)]):
            asking.put_off(step)
            step.ask(Stage.STOPPED, Rule.STOP_BUTTON, "stopped", action=Action.STOP)


def after_stop(step: Step, heard: Heard) -> None:
    visit = step.visit
    if heard.answer == "yes" or heard.intent == "continue":
        step.say(Rule.REPLY, "carry_on")
        asking.resume(step)
    elif heard.intent == "skip" and visit.plan:
        routine.skip(step)
    elif heard.answer != "no":
        asking.unclear(step)
    elif visit.plan:
        routine.abandon(step)
    else:
        farewell.leave(step)


def _is_an_emergency(step: Step, heard: Heard) -> bool:
    """A second hint of danger is no longer a hint."""
    doubt = heard.meaning.doubt
    again = bool(doubt and doubt.is_danger) and step.visit.stage in (*HELPING, Stage.DOUBT)
    return heard.intent == "emergency" or again or _is_endangered(step, heard)


def _hurts(step: Step, heard: Heard) -> bool:
    sore = any(complaint.state == "sore" for complaint in heard.complaints)
    return heard.intent == "pain" or bool(step.visit.plan and sore and not heard.has("stiff"))


def _kind_of(heard: Heard) -> ConcernKind:
    if heard.meaning.crisis:
        return "distress"
    return "fall" if heard.has("fall") else "symptom"


def _is_endangered(step: Step, heard: Heard) -> bool:
    """Whether it is severe or sudden, in a part that a condition of theirs makes fragile."""
    graph = step.coach.graph
    conditions = (graph.named(fact.subject) for fact in facts.of_kind(step, "restriction", "yes"))
    fragile = {part for name in conditions for part in graph.targets(name or "", "endangers")}
    return heard.has("injury") and any(graph.named(part) in fragile for part in heard.parts)


def _stop(step: Step) -> None:
    if step.visit.stage is Stage.STOPPED or step.visit.leaving:
        farewell.leave(step)
    else:
        asking.put_off(step)
        step.ask(Stage.STOPPED, Rule.STOP, "stopped", action=Action.STOP)
