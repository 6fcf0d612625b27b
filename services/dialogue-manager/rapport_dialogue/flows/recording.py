"""Consent to be recorded. It is asked at each visit, and only once the PIN is behind them."""

from rapport.events.memory import Consent
from rapport_dialogue.flows import asking, returning, starting
from rapport_dialogue.inputs import Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage


def offer(step: Step) -> None:
    """What follows the greeting of someone who is known."""
    if step.coach.settings.record and not step.visit.alert:
        step.ask(Stage.RECORD, Rule.RECORD, "ask_recording")
    else:
        _go_on(step)


def answer(step: Step, heard: Heard) -> None:
    """Only a clear yes is one, and nobody is asked more than twice."""
    visit = step.visit
    if heard.consents and visit.person:
        visit.recording = Consent(time=heard.time, wording=step.coach.lines.render("ask_recording"))
        step.say(Rule.RECORD, "recording")
    elif heard.answer != "no" and not visit.unclear:
        visit.unclear += 1
        step.say(Rule.UNCLEAR, "say_yes_or_no")
        asking.again(step)
        return
    else:
        step.say(Rule.RECORD, "not_recording")
    _go_on(step)


def is_refusal(step: Step, heard: Heard) -> bool:
    return step.coach.settings.record and heard.has("no_recording")


def refused(step: Step, heard: Heard, *, urgent: bool) -> bool:
    """Whether the turn was about that alone. An `urgent` one still goes to safety."""
    visit = step.visit
    if not is_refusal(step, heard):
        return False
    line = "recording_deleted" if visit.recording else "not_recording"
    visit.recording = step.robot.before_turn = None
    if heard.intent != "emergency":
        step.say(Rule.RECORD, line)
    if urgent:
        return False
    if visit.stage is Stage.RECORD:
        _go_on(step)
    else:
        asking.carry_on(step)
    return True


def _go_on(step: Step) -> None:
    if profile := step.visit.profile:
        returning.catch_up(step, profile)
    else:
        starting.offer(step)
