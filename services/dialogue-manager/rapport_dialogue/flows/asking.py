"""Repeating, putting off and taking up a question."""

from rapport_dialogue import gate
from rapport_dialogue.flows import concerns, farewell, identity, requests, routine, talk
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

MAX_UNCLEAR = 3

_ASIDE = (Stage.STOPPED, Stage.FORGET, Stage.WHERE, Stage.CORRECT, Stage.OFFER_THING, Stage.DOUBT)
_HINTS = {
    Stage.NAME: "say_name_again",
    Stage.PIN: "say_four_digits",
    Stage.CONFIRM_PIN: "say_four_digits",
    Stage.EXERCISE: "done_or_skip",
    Stage.RESTING: "resting",
    Stage.POSTURE: "say_posture",
}


def again(step: Step, action: str | None = None) -> None:
    """`action` goes with the repeat of an instruction."""
    question = step.visit.question
    if question is None:
        return
    if question.stage is Stage.EXERCISE:
        routine.instruct(step, action=action)
    else:
        step.speak(
            question.rule, question.text, percepts=question.percepts, details=question.details
        )


def carry_on(step: Step) -> None:
    """After an aside. A hold simply goes on, and "how do you feel?" is not asked twice."""
    stage = step.visit.stage
    if stage in (Stage.TALK, Stage.ANYTHING_ELSE):
        talk.anything_else(step)
    elif stage is not Stage.EXERCISE:
        again(step)


def put_off(step: Step) -> None:
    visit = step.visit
    if visit.stage not in _ASIDE:
        visit.resume = visit.question


def resume(step: Step) -> None:
    visit = step.visit
    visit.question, visit.resume, visit.unclear = visit.resume, None, 0
    if gate.pause(step.robot) and visit.plan:
        concerns.refuse(step)
    elif visit.plan and (visit.question is None or visit.stage in (Stage.NEXT, Stage.EXERCISE)):
        routine.carry_on(step)
    elif visit.question is None or visit.stage is Stage.EXERCISE:
        talk.anything_else(step)
    else:
        again(step)


def unclear(step: Step) -> None:
    """The turn was no answer. Nobody is asked the same thing for ever, a radio least of all."""
    visit = step.visit
    if step.heard and visit.stage is not Stage.FORGET and talk.off_topic(step, step.heard):
        return
    visit.unclear += 1
    step.not_understood()
    if step.heard and step.heard.wakes:
        again(step)
    elif visit.unclear < MAX_UNCLEAR and requests.defer(step):
        step.say(Rule.GREET, "in_a_moment")
        again(step)
    elif visit.unclear < MAX_UNCLEAR:
        hint = _HINTS.get(visit.stage or Stage.MET, "say_yes_or_no")
        step.say(Rule.UNCLEAR, hint)
        if hint == "say_yes_or_no":
            again(step)
    elif visit.identifying and visit.stage not in (Stage.MET, Stage.STOPPED):
        identity.as_guest(step, Rule.UNCLEAR, "give_up_identity")
    else:
        farewell.leave(step, "unheard", Rule.UNCLEAR)
