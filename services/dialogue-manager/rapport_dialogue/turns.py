"""Takes a person's turn: safety first, then what may be said at any time, then the flow."""

from collections.abc import Callable
from dataclasses import replace

from rapport.events.dialogue import CaptionShown
from rapport.events.hearing import TurnReopened
from rapport.events.memory import Turn
from rapport.events.speech import SpeechResumed
from rapport.language import Understanding
from rapport_dialogue import safety
from rapport_dialogue.flows import (
    asides,
    complaints,
    correcting,
    facts,
    forgetting,
    greeting,
    identity,
    intake,
    offers,
    planning,
    recording,
    requests,
    returning,
    routine,
    starting,
    talk,
    workouts,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING, Stage, Wait

_UNBROKEN = (Wait.IDENTITY, Wait.FORGETTING)
_BESIDE_DONE = (
    *("need", "tired", "thing", "wait", "again", "easier", "harder", "sit", "stand", "slower"),
    *("less_talk", "more_talk", "sad_news", "goodbye", "forget_me", "restriction", "condition"),
)
_CONSENTS = (Stage.CONSENT, Stage.RECORD, Stage.FORGET)
_FLOWS: dict[Stage, Callable[[Step, Heard], None]] = {
    Stage.MET: identity.met,
    Stage.CONSENT: identity.consent,
    Stage.NAME: identity.name,
    Stage.CONFIRM_NAME: identity.confirm_name,
    Stage.PIN: identity.pin,
    Stage.CONFIRM_PIN: identity.confirm_pin,
    Stage.RETRY: identity.retry,
    Stage.RECORD: recording.answer,
    Stage.COMPLAINT: complaints.answer,
    Stage.SINCE: returning.since,
    Stage.HOW_MUCH: returning.how_much,
    Stage.OFFER_ROUTINE: starting.offered,
    Stage.POSTURE: intake.posture,
    Stage.HURT: intake.hurt,
    Stage.WHERE: complaints.where,
    Stage.PLACEMENT: planning.placement,
    Stage.EXERCISE: routine.during_exercise,
    Stage.NEXT: routine.ready,
    Stage.TRY_AGAIN: routine.try_again,
    Stage.OFFER_THING: offers.answer,
    Stage.OFFER_REST: offers.answer,
    Stage.RESTING: routine.resting,
    Stage.GO_ON: routine.go_on,
    Stage.STOPPED: safety.after_stop,
    Stage.FORGET: forgetting.confirm,
    Stage.CORRECT: correcting.answer,
    Stage.OFFER_WORKOUT: workouts.offered,
    Stage.GOAL: intake.goal,
    Stage.LEVEL: intake.level,
    Stage.EQUIPMENT: intake.equipment,
    Stage.WORKOUT: workouts.shown,
    Stage.TALK: talk.remark,
    Stage.ANYTHING_ELSE: talk.remark,
}


def take(step: Step, heard: Heard) -> None:
    robot = step.robot
    reopened = heard.turn == robot.last_turn
    robot.answered, robot.hearing, robot.active_at = heard.event, False, step.now
    step.heard, robot.outage = heard, None
    if not heard.text or (robot.visit is None and not greeting.wakes(heard)):
        return
    if not _is_for_the_robot(step, heard, reopened):
        step.emit(SpeechResumed)
        return
    if robot.speaking:
        step.hush()
    if robot.visit and not reopened and greeting.is_a_newcomer(step, heard):
        greeting.hand_over(step)
    step.robot.last_turn = heard.turn
    step.robot.before_turn = step.robot.visit and replace(step.robot.visit)
    if step.robot.visit is None:
        greeting.begin(step)
    _answer(step, heard)


def _answer(step: Step, heard: Heard) -> None:
    robot, visit = step.robot, step.visit
    visit.prompted, visit.waiting, visit.spoken = False, None, not heard.typed
    if heard.emotion:
        robot.mood = robot.mood.sensed("words", heard.emotion, heard.time)
    step.emit(CaptionShown, who="user", text=heard.masked)
    visit.named |= heard.parts
    if heard.intent != "forget_that":
        step.keep(Turn(time=heard.time, who="user", text=heard.masked))
        facts.note_restrictions(step, heard)
        for wrong in visit.last_complaints if heard.corrects else ():
            facts.keep(step, heard, wrong.kind, wrong.subject, "retracted")
        if heard.meaning.is_unclear:
            step.not_understood()
    _route(step, heard)
    if heard.intent != "forget_that":
        visit.last_said = heard.masked


def _route(step: Step, heard: Heard) -> None:
    visit = step.visit
    urgent = safety.is_urgent(heard) or visit.stage in (*HELPING, Stage.DOUBT)
    if recording.refused(step, heard, urgent=urgent or not visit.question) or safety.handle(
        step, heard
    ):
        return
    if visit.stage is Stage.EXERCISE and _is_done_and_more(step, heard):
        routine.credit_first(step, heard)
        rest = [act for act in heard.meaning.acts if act.what != "done" and act.kind != "answer"]
        step.heard = heard = replace(heard, meaning=Understanding.of(rest))
    if visit.question is None and not visit.leaving:
        complaints.note(step, heard)
        greeting.greet(step)
    elif not (asides.handle(step, heard) or requests.handle(step, heard)):
        assert visit.stage
        _FLOWS[visit.stage](step, heard)


def _is_done_and_more(step: Step, heard: Heard) -> bool:
    attempt = step.visit.attempt
    more = heard.has(*_BESIDE_DONE) or any(act.kind == "question" for act in heard.meaning.acts)
    return bool(attempt and attempt.by_word and heard.has("done") and more)


def reopen(step: Step, event: TurnReopened) -> None:
    """Withdraw the reply, unless the turn has already changed something outside the dialogue."""
    robot = step.robot
    robot.hearing, robot.active_at = True, step.now
    if event.turn == robot.last_turn and robot.before_turn:
        step.hush()
        robot.visit, robot.before_turn, robot.last_turn = robot.before_turn, None, None
        if robot.visit.waiting or robot.visit.leaving:
            robot.visit = replace(robot.visit, waiting=None)


def _is_for_the_robot(step: Step, heard: Heard, reopened: bool) -> bool:
    """Otherwise the robot carries on with what it was saying or waiting for."""
    robot, visit = step.robot, step.robot.visit
    if visit is None or heard.intent == "emergency":
        return True
    if visit.waiting and visit.waiting.on is Wait.ERASURE:
        return False
    if safety.is_urgent(heard) or recording.is_refusal(step, heard):
        return True
    if reopened and visit.stage is Stage.MET and not visit.waiting:
        return bool(heard.name or heard.digits)  # they went on after the wake phrase
    if reopened or visit.leaving or (visit.waiting and visit.waiting.on in _UNBROKEN):
        return False
    if not robot.holds_the_floor or heard.intent in asides.INTENTS or heard.wakes:
        return True
    if visit.stage in _CONSENTS and heard.answer == "yes":
        # A yes counts only for a question that the person has begun to hear.
        return all(sentence.started or sentence.cancelled for sentence in robot.speech)
    if heard.name or heard.has("take_back") or requests.is_one(step, heard):
        return True
    if visit.stage is Stage.EXERCISE:
        return heard.has("skip", "tired", "done", "harder", "stand")
    # A stray "thanks" or "okay then" is no reason to break off.
    wants_yes_or_no = visit.stage is not None and visit.stage.expect == "yes-no"
    return heard.intent != "thanks" and not (wants_yes_or_no and heard.intent == "other")
