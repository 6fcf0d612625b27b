"""Staying with someone who needs help, while the staff are called."""

from dataclasses import replace

from rapport.events.alerts import AlertEased, AlertRaised, AlertRouted
from rapport.events.dialogue import Percept
from rapport.events.memory import ConcernKind
from rapport_dialogue.flows import (
    asking,
    complaints,
    concerns,
    explaining,
    farewell,
    greeting,
    routine,
    talk,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING, Alert, Stage

HELP_S = 30 * 60  # how long a visit stays open once somebody knows that help is needed
ROUTING_S = 6  # an alert that has reached nobody by now is taken to be lost
_ROUTED_AT_ONCE_S = 1  # unless it goes to a webhook
CALL_OUT_S, CALL_OUT_ATTENDED_S = 20, 120
_ANEW_S = 5 * 60  # after this long, another call for help is another alert


def call(step: Step, kind: ConcernKind, percept: Percept, line: str = "") -> None:
    """Raise an alert, and a concern that keeps exercise paused after it."""
    visit, seen = step.visit, percept.source == "camera"
    if not (visit.stage in HELPING and visit.alert and step.now - visit.alert.raised < _ANEW_S):
        raised = step.emit(AlertRaised, reason="fall" if seen else "emergency")
        visit.alert = Alert(raised.id, step.now)
    concerns.pass_on(step, kind, "" if seen else percept.text, pauses=True, alerted=True)
    routine.close(step, "stopped")
    if visit.stage not in HELPING:
        asking.put_off(step)
    visit.plan, visit.focus, visit.waiting, visit.leaving, visit.pin = (), None, None, None, None
    visit.doubt, line = None, line or ("crisis" if kind == "distress" else "emergency")
    stage, rule = (
        Stage.FELL if line == "fall" else Stage.HELP,
        Rule.FALL if seen else Rule.EMERGENCY,
    )
    step.ask(stage, rule, line, action=Action.STOP, percepts=[percept])


def answer(step: Step, heard: Heard) -> None:
    """After a fall, anything but a clear "I'm all right" is taken for a need of help."""
    visit = step.visit
    assert visit.question and visit.alert
    fell = visit.stage is Stage.FELL
    complaints.note(step, heard)
    if heard.intent == "fine" or (fell and heard.intent in ("yes", "continue")):
        _stand_down(step, visit.question.rule)
    elif fell:
        _stay(step)
    elif heard.intent == "why":
        explaining.explain(step, heard)
    elif heard.intent == "goodbye":
        _say_what_is_passed_on(step)
        farewell.leave(step, "help")
    elif heard.intent in ("yes", "thanks", "stop"):
        # A yes may mean the cat, so the alert stands and the robot stays.
        visit.alert = replace(visit.alert, attended=True)
        step.say(visit.question.rule, "help_came" if heard.intent == "yes" else "staying")
    else:
        visit.alert = replace(visit.alert, attended=False)
        _stay(step)


def routed(step: Step, event: AlertRouted) -> None:
    visit, alert = step.visit, step.visit.alert
    if alert and alert.id == event.alert and alert.reached is not event.reached:
        visit.alert, step.robot.before_turn = replace(alert, reached=event.reached), None
        if visit.stage in HELPING and _call_out_is_due(step):
            _call_out(step)


def awaits_routing(step: Step) -> bool:
    """The reply to a call for help is not over until it is known whether to call out."""
    alert = step.visit.alert
    return bool(alert and alert.reached is None and step.now - alert.raised < _ROUTED_AT_ONCE_S)


def acknowledged(step: Step, alert: str) -> None:
    visit = step.visit
    if visit.alert and visit.alert.id == alert and not visit.alert.acknowledged:
        visit.alert, step.robot.before_turn = replace(visit.alert, acknowledged=True), None
        if visit.stage in HELPING:
            step.say(Rule.ALERT, "alert_seen")


def tick(step: Step, silent: bool) -> None:
    alert = step.visit.alert
    assert alert
    if step.now - alert.raised >= HELP_S and (alert.acknowledged or alert.attended):
        farewell.leave(step, "help", Rule.SILENCE)
    elif _call_out_is_due(step) or (silent and not alert.attended):
        _stay(step)


def _call_out_is_due(step: Step) -> bool:
    alert = step.visit.alert
    assert alert
    wait_s = {True: step.coach.settings.alert_wait_s, None: ROUTING_S, False: 0}[alert.reached]
    if alert.acknowledged or step.now - alert.raised < wait_s:
        return False
    every_s = CALL_OUT_ATTENDED_S if alert.attended else CALL_OUT_S
    return alert.called_out is None or step.now - alert.called_out >= every_s


def _call_out(step: Step) -> None:
    alert = step.visit.alert
    assert alert
    if alert.called_out is None:
        step.say(Rule.CALL_OUT, "alert_unanswered" if alert.reached else "alert_unreached")
    step.say(Rule.CALL_OUT, "call_out")
    step.visit.alert = replace(alert, called_out=step.now)


def _stay(step: Step) -> None:
    alert, question = step.visit.alert, step.visit.question
    assert question and alert
    if _call_out_is_due(step):
        _call_out(step)
    elif alert.acknowledged or alert.reached:
        step.say(Rule.ALERT, "alert_seen" if alert.acknowledged else "alert_waiting")
    down = any(
        c.kind == "fall" and c.alerted and c.time >= alert.raised for c in step.visit.concerns
    )
    line = "lie_still" if down else "ask_company"
    step.ask(Stage.HELP, question.rule, line, percepts=question.percepts)


def _stand_down(step: Step, rule: Rule) -> None:
    assert step.visit.alert
    step.emit(AlertEased, alert=step.visit.alert.id)
    step.say(rule, "false_alarm")
    _say_what_is_passed_on(step)
    if step.visit.identifying and step.visit.resume:
        asking.resume(step)
    elif step.visit.identifying:
        greeting.greet(step)
    else:
        talk.anything_else(step)


def _say_what_is_passed_on(step: Step) -> None:
    alert = step.visit.alert
    assert alert
    step.say(Rule.CONCERN, "alert_noted")
    if not (alert.acknowledged or alert.reached):
        step.say(Rule.ALERT, "alert_tell_them")
