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
from rapport_dialogue.visit import ABOUT_PAIN, HELPING, Doubt, Stage, Wait

# Below these, the classifier's guess is put to the person as a question.
_SURE_OF_DANGER, _SURE_OF_A_CONCERN = 0.6, 0.7
_MILD = ("unsteady", "minor_illness", "distress")


def is_urgent(heard: Heard) -> bool:
    return heard.intent in ("emergency", "stop", "pain") or heard.report is not None


def handle(step: Step, heard: Heard) -> bool:
    """Whether the turn was a matter of safety."""
    visit, report = step.visit, heard.report
    if heard.name and visit.identifying and is_urgent(heard):
        concerns.claim(step, heard.name[: identity.MAX_NAME])
    sign = report.sign if report and report.confidence >= _SURE_OF_A_CONCERN else None
    # Words that a pattern for something milder explains need a pattern to be an emergency.
    least = 1 if sign in _MILD and not heard.crisis else _SURE_OF_DANGER
    guessed = heard.meaning.confidence < least and visit.stage not in (*HELPING, Stage.DOUBT)
    hurts = heard.intent == "pain" or bool(visit.plan and _newly_sore(heard))
    endangered = heard.severe and _is_endangered(step, heard)
    if (heard.intent == "emergency" and not guessed) or (hurts and endangered):
        step.halt()
        complaints.note(step, heard)
        helping.call(step, _kind_of(heard), heard.percept)
    elif visit.stage in HELPING:
        if sign:
            concerns.note(step, sign, heard.masked)
        helping.answer(step, heard)
    elif (
        visit.stage is Stage.DOUBT and heard.intent == "forget_that" and not doubts.is_urgent(step)
    ):
        visit.doubt, visit.question, visit.resume = None, visit.resume, None
        return False
    elif visit.stage is Stage.DOUBT:
        doubts.answer(step, heard)
    elif heard.intent == "emergency" or endangered:
        doubts.ask(step, Doubt("crisis" if heard.crisis else "emergency", heard.percept, sign))
    elif sign or (hurts and heard.severe):
        if any(complaint.state == "sore" for complaint in heard.complaints):
            complaints.note(step, heard)
        if hurts and not heard.complaints:
            visit.pain = "unclear"
        if sign is None or (hurts and heard.severe and sign not in ("fall", "illness")):
            sign = "symptom"
        concerns.report(step, sign, heard.percept, parting=heard.parting)
    elif report:
        complaints.note(step, heard)
        doubts.ask(step, Doubt(report.sign, heard.percept))
    elif visit.question is None and not visit.leaving:
        return False
    elif hurts and guessed and not (heard.complaints or visit.stage in ABOUT_PAIN):
        doubts.ask(step, Doubt("pain", heard.percept))
    elif hurts:
        step.halt()
        complaints.hurting(step, heard)
    elif heard.intent == "stop":
        step.halt()
        complaints.note(step, heard)
        _stop(step)
    else:
        return False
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


def _kind_of(heard: Heard) -> ConcernKind:
    if heard.crisis:
        return "distress"
    return "fall" if heard.report and heard.report.sign == "fall" else "symptom"


def _is_endangered(step: Step, heard: Heard) -> bool:
    """Whether it is about a part that a condition of theirs makes fragile."""
    graph = step.coach.graph
    conditions = (graph.named(fact.subject) for fact in facts.of_kind(step, "restriction", "yes"))
    fragile = {part for name in conditions for part in graph.targets(name or "", "endangers")}
    return any(graph.named(part) in fragile for part in heard.parts)


def _newly_sore(heard: Heard) -> bool:
    stiff = any(mention.entity == "Stiffness" for mention in heard.mentions)
    return not stiff and any(complaint.state == "sore" for complaint in heard.complaints)


def _stop(step: Step) -> None:
    if step.visit.stage is Stage.STOPPED or step.visit.leaving:
        farewell.leave(step)
    else:
        asking.put_off(step)
        step.ask(Stage.STOPPED, Rule.STOP, "stopped", action=Action.STOP)
