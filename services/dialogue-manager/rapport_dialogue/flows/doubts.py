"""One question first, where words or the camera only hint at trouble.

It is closed only by an answer that was understood. Giving up takes the careful branch.
"""

from rapport.events.dialogue import Percept
from rapport_dialogue.flows import asking, complaints, concerns, farewell, greeting, helping
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Doubt, Stage

_URGENT = ("floor", "emergency", "crisis")


def ask(step: Step, doubt: Doubt) -> None:
    visit = step.visit
    step.halt()
    asking.put_off(step)
    visit.doubt, visit.waiting, visit.leaving = doubt, None, None
    line, action = f"doubt_{doubt.about}", Action.STOP if visit.attempt else None
    rule = Rule.DOUBT_SEEN if doubt.about == "floor" else Rule.DOUBT
    step.ask(Stage.DOUBT, rule, line, action=action, percepts=[doubt.percept])


def drop_if_overtaken(step: Step, heard: Heard) -> None:
    """The turn says what is really the matter, and is taken at the question that was put off."""
    visit, doubt = step.visit, step.visit.doubt
    if doubt is None or doubt.about == "floor" or doubt.report:
        return
    instead = heard.answer == "no" and bool(heard.meaning.concern or heard.complaints)
    surer = heard.intent == "forget_that" or bool(heard.meaning.concern)
    if instead or (surer and not is_urgent(step)):
        visit.doubt, visit.question, visit.resume = None, visit.resume, None


def answer(step: Step, heard: Heard) -> None:
    visit, doubt = step.visit, step.visit.doubt
    assert doubt
    all_is_well = "yes" if doubt.about == "floor" else "no"
    if heard.intent == "goodbye" and doubt.about != "floor":
        if leave_a_note(step):
            concerns.tell(step)
        farewell.leave(step)
    elif heard.intent == "pain" or _is_sore(heard) or heard.meaning.concern:
        complaints.note(step, heard)
        confirm(step)
    elif heard.intent == "fine" or heard.meaning.sure_answer == all_is_well:
        _dismiss(step, doubt)
    elif heard.answer or visit.unclear:
        confirm(step)
    else:
        visit.unclear += 1
        step.say(Rule.UNCLEAR, "say_yes_or_no")
        asking.again(step)


def confirm(step: Step) -> None:
    visit, doubt = step.visit, step.visit.doubt
    assert doubt
    visit.doubt = None
    if doubt.about == "floor":
        helping.call(step, "fall", doubt.percept, "fall_unanswered")
        return
    if doubt.about == "emergency" or doubt.about == "crisis":
        helping.call(step, "distress" if doubt.about == "crisis" else "symptom", doubt.percept)
        return
    visit.question, visit.resume = visit.resume, None
    if doubt.about != "pain":
        concerns.report(step, doubt.about, doubt.percept)
    elif step.heard:
        complaints.hurting(step, step.heard)
    else:
        visit.pain = "unclear"
        farewell.leave(step, "silence", Rule.SILENCE)


def is_urgent(step: Step) -> bool:
    return step.visit.doubt is not None and step.visit.doubt.about in _URGENT


def leave_a_note(step: Step) -> bool:
    """For a visit that ends with the question open. Whether there was anything to pass on."""
    doubt, step.visit.doubt = step.visit.doubt, None
    if doubt is None or doubt.about == "pain":
        return False
    if doubt.about == "floor":
        concerns.note(step, "fall", "")
    elif doubt.about == "emergency":
        concerns.note(step, "symptom", doubt.percept.text)
    else:
        concerns.note(
            step, "distress" if doubt.about == "crisis" else doubt.about, doubt.percept.text
        )
    return True


def _dismiss(step: Step, doubt: Doubt) -> None:
    visit = step.visit
    visit.doubt = None
    if doubt.about == "floor":
        # They were on the floor all the same. A stranger may be doing their own exercises.
        concerns.pass_on(step, "fall", "", pauses=not visit.identifying)
        step.say(Rule.DOUBT_SEEN, "floor_all_right", percepts=[doubt.percept])
        if not visit.identifying:
            concerns.refuse(step)
            return
    elif doubt.report:
        visit.question, visit.resume = visit.resume, None
        concerns.report(step, doubt.report, doubt.percept)
        return
    else:
        step.say(Rule.REPLY, "glad")
    if visit.resume or visit.plan:
        asking.resume(step)
    else:
        greeting.greet(step)


def seen(time: float) -> Percept:
    return Percept(source="camera", text="on the floor", time=time)


def _is_sore(heard: Heard) -> bool:
    return any(complaint.state != "healed" for complaint in heard.complaints)
