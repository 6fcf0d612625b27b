"""Takes a person's turn: whose it is, what it tells, safety, and then the skills."""

import re

from rapport.events.dialogue import CaptionShown
from rapport.events.hearing import TurnReopened
from rapport.events.memory import Turn
from rapport.events.speech import SpeechResumed
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Step, acts, repair, reply
from rapport_dialogue.safety import doubting, outages, watch

_TITLES = {"mr", "mrs", "ms", "miss", "dr"}
_NO_OPENING = ("stop", "goodbye", "thanks", "yes", "no", "done")


def take(step: Step, heard: Heard) -> None:
    robot = step.robot
    reopened = heard.turn == robot.last_turn
    robot.answered, robot.hearing, robot.active_at = heard.event, False, step.now
    step.heard, robot.outage = heard, None
    if not heard.text or (robot.visit is None and not _wakes(heard)):
        return
    if robot.visit and not robot.visit.stack:
        outages.end_politely(step)
    if not _is_for_the_robot(step, heard, reopened):
        step.emit(SpeechResumed)
        return
    if robot.speaking:
        step.hush()
    if robot.visit and not reopened and _is_a_newcomer(step, heard):
        if robot.visit.underway:
            step.halt()
        reply.end(step, "handed_over")
        step.robot.things = robot.things
    step.robot.last_turn = heard.turn
    step.robot.before_turn = step.robot.visit and step.robot.visit.copy()
    if step.robot.visit is None:
        reply.begin(step)
        step.opening = True
    _answer(step, heard)


def reopen(step: Step, event: TurnReopened) -> None:
    """Withdraw the reply, unless the turn has already changed something outside the dialogue."""
    robot = step.robot
    robot.hearing, robot.active_at = True, step.now
    if event.turn == robot.last_turn and robot.before_turn:
        step.hush()
        robot.visit, robot.before_turn, robot.last_turn = robot.before_turn.copy(), None, None
        robot.visit.waiting = None


def _answer(step: Step, heard: Heard) -> None:
    robot, visit = step.robot, step.visit
    visit.prompted, visit.waiting, visit.unhurried = False, None, heard.typed
    visit.named, visit.last_reply = visit.named | heard.parts, ()
    if heard.emotion:
        robot.mood = robot.mood.sensed("words", heard.emotion, heard.time)
    step.emit(CaptionShown, who="user", text=heard.masked)
    if heard.intent != "forget_that":
        step.keep(Turn(time=heard.time, who="user", text=heard.masked))
        step.noted = [] if heard.has("dispute") else facts.note(step, heard)
        for wrong in facts.last_complaints(visit) if heard.corrects else ():
            facts.keep(step, heard, wrong.kind, wrong.subject, "retracted")
        if heard.meaning.is_unclear:
            repair.mark_unclear(step, heard)
    asked = visit.front
    if (left := watch.take(step, heard)) is None:
        acts.take(step, heard)
    else:
        visit.undo = ()
        if asked is visit.front:
            reply.pass_over(step)
        acts.take_asides(step, left)
    if heard.intent != "forget_that":
        visit.last_said = heard.masked


def _wakes(heard: Heard) -> bool:
    """Talk in the room wakes nobody, but whoever types is addressing the robot."""
    if heard.wakes or heard.intent == "emergency":
        return True
    return heard.typed and bool(heard.name or heard.intent not in _NO_OPENING)


def _is_for_the_robot(step: Step, heard: Heard, reopened: bool) -> bool:
    """Otherwise the robot carries on with what it was saying or waiting for."""
    robot, visit = step.robot, step.robot.visit
    if visit is None or heard.intent == "emergency":
        return True
    heeds, question = visit.waiting.heeds if visit.waiting else "any", visit.question
    if heeds != "emergency" and (watch.is_urgent(heard) or heard.has("no_recording")):
        return True
    if reopened and visit.asks == "met_before" and not visit.waiting:
        return bool(heard.name or heard.digits)  # they went on after the wake phrase
    if reopened or visit.leaving or heeds != "any":
        return False
    if not robot.holds_the_floor or heard.wakes or question is None:
        return True
    if question.weight == "consent" and heard.answer == "yes":
        # A yes counts only for a question that the person has begun to hear.
        return all(sentence.started or sentence.cancelled for sentence in robot.speech)
    if heard.name or heard.has(*question.takes) or acts.is_wanted(step, heard):
        return True
    # A stray "thanks" or "okay then" is no reason to break off.
    stray = heard.intent == "thanks" or (question.expect == "yes-no" and heard.intent == "other")
    return not (stray or question.movement)


def _is_a_newcomer(step: Step, heard: Heard) -> bool:
    """Somebody else has stepped up, and must not be written into this person's record."""
    visit = step.visit
    if step.stack.get("helping") or doubting.is_urgent(step):
        return False
    if visit.identifying:
        told = visit.asks != "met_before" or visit.claimed or visit.facts or visit.concerns
        return heard.wakes and bool(told)
    if heard.wakes:
        return True
    if visit.profile and heard.name:
        return not _is_called(f"{visit.profile.name} {visit.called}", heard.name)
    stranger = heard.denies("met_before") and visit.profile and visit.profile.visits
    return heard.has("someone_else") or bool(stranger)


def _is_called(own: str, name: str) -> bool:
    """Mary Lee may call herself Mary or Mrs Lee. A mere likeness may be somebody else."""
    said = set(re.findall(r"\w+", name.casefold())) - _TITLES
    return said <= set(re.findall(r"\w+", own.casefold()))
