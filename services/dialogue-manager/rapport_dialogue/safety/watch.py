"""What safety makes of a turn, a fall or a stop button. None of it ever waits."""

from rapport.events.dialogue import Percept
from rapport.events.memory import ConcernKind
from rapport.events.robot import RobotStopped
from rapport.events.vision import FallSeen
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Step, repair, reply
from rapport_dialogue.safety import concerns, doubting, gate, halting, helping

MAX_NAME = 100
_SEEN_TO = ("stop", "stiff", "easing", "condition", "restriction", "tired", "wait", "skip", "done")


def is_urgent(heard: Heard) -> bool:
    meaning = heard.meaning
    return heard.intent in ("emergency", "stop", "pain") or bool(meaning.concern or meaning.doubt)


def has_the_floor(step: Step) -> bool:
    return bool(step.stack.get("helping") or doubting.open_doubt(step))


def take(step: Step, heard: Heard) -> Heard | None:
    """None if the turn was no matter for safety. Otherwise what is left of it for the skills."""
    if heard.name and step.visit.identifying and is_urgent(heard):
        concerns.claim(step, heard.name[:MAX_NAME])
    if (doubt := doubting.open_doubt(step)) and doubt.is_overtaken(step, heard):
        step.stack.finish(doubt)
    if _is_an_emergency(step, heard):
        step.halt()
        facts.note_complaints(step, heard)
        helping.call(step, _kind_of(heard), heard.percept)
    elif has_the_floor(step):
        if step.stack.get("helping") and (sign := heard.meaning.concern):
            concerns.note(step, sign, heard.masked)
        return None
    elif not (_worries(step, heard) or _halts(step, heard)):
        return None
    left = [a for a in heard.acts if a.kind in ("request", "question") or a.what == "goodbye"]
    return heard.only([act for act in left if not act.is_grave and act.what not in _SEEN_TO])


def enforce(step: Step) -> None:
    """Break off a movement that the gate has closed on since it began, whatever closed it."""
    front, question = step.visit.front, step.visit.question
    movement = question.movement if question else None
    task = front.underway.task if front and front.underway else None
    if front and question and movement and gate.objection(step, movement.exercise, task):
        if question.asked and not step.heard:
            step.hush()
        if question.asked:
            step.halt()
        front.question = None
        step.stack.send("resume")
        reply.advance(step)
        if front.question and front.question.movement == movement:
            step.stack.drop(front)


def fell(step: Step, fall: FallSeen) -> None:
    if step.robot.visit is None:
        reply.begin(step)
    if step.stack.get("helping") or (doubting.is_urgent(step) and not fall.sure):
        return
    step.hush()
    if fall.sure:
        step.halt()
        helping.call(step, "fall", Percept(source="camera", text="fall", time=fall.time), "fall")
    else:
        doubting.ask(step, "floor", Percept(source="camera", text="on the floor", time=fall.time))


def stopped(step: Step, event: RobotStopped) -> None:
    """The gateway has halted the robot, on a touch or for the operator."""
    visit = step.visit
    if visit.leaving or (visit.waiting and visit.waiting.heeds == "emergency"):
        return
    step.hush()
    visit.waiting, visit.undo = None, ()
    if has_the_floor(step) or visit.asks == "stopped":
        repair.resume(step)
    else:
        with step.citing(percepts=[Percept(source="robot", text=event.source, time=event.time)]):
            halting.stop(step, "stop_button")


def _worries(step: Step, heard: Heard) -> bool:
    """A concern, or a hint of one or of danger."""
    sign, doubt = heard.meaning.concern, heard.meaning.doubt
    if heard.has("injury") and sign not in ("fall", "illness"):
        sign = "symptom"
    if doubt and doubt.is_danger:
        facts.note_complaints(step, heard)
        doubting.ask(step, "crisis" if doubt.what == "crisis" else "emergency", heard.percept, sign)
    elif sign:
        if _is_sore(heard):
            facts.note_complaints(step, heard)
        elif _hurts(step, heard):
            step.visit.pain = "unclear"
        concerns.report(step, sign, heard.percept)
    elif doubt and doubt.concern:
        facts.note_complaints(step, heard)
        doubting.ask(step, doubt.concern, heard.percept)
    else:
        return False
    return True


def _halts(step: Step, heard: Heard) -> bool:
    """Pain, or a stop. The words that open a visit have nothing to stop."""
    visit, hurts = step.visit, _hurts(step, heard)
    if (
        heard.complaints
        and not visit.underway
        and (heard.has("dispute") or visit.asks == "correct")
    ):
        return False  # they are putting the record right, and nothing is under way
    if not hurts and (heard.intent != "stop" or step.opening):
        if asks := bool(heard.meaning.doubt and visit.asks not in halting.ABOUT_PAIN):
            doubting.ask(step, "pain", heard.percept)
        return asks
    step.halt()
    facts.note_complaints(step, heard)
    enough = heard.has("enough") or "for_today" in heard.cues
    if hurts:
        halting.hurt(step, heard)
    elif visit.underway and enough:
        step.stack.send("STOP_ROUTINE")
    elif visit.asks == "stopped" or visit.leaving or (enough and not visit.stack[1:]):
        reply.leave(step)
    else:
        halting.stop(step, "stop")
    return True


def _is_an_emergency(step: Step, heard: Heard) -> bool:
    """A second hint of danger is no longer a hint."""
    doubt = heard.meaning.doubt
    again = bool(doubt and doubt.is_danger) and has_the_floor(step)
    return heard.intent == "emergency" or again or _is_endangered(step, heard)


def _is_sore(heard: Heard) -> bool:
    return any(complaint.state == "sore" for complaint in heard.complaints)


def _hurts(step: Step, heard: Heard) -> bool:
    moving = bool(step.visit.underway and _is_sore(heard) and not heard.has("stiff"))
    return heard.intent == "pain" or moving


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
