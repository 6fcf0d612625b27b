"""Staying with someone who needs help, while the staff are called."""

from dataclasses import dataclass, replace
from typing import Any

from rapport.events.alerts import AlertAcknowledged, AlertEased, AlertRaised, AlertRouted
from rapport.events.dialogue import Percept
from rapport.events.memory import ConcernKind
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step, Tick, Why, reply
from rapport_dialogue.engine.visit import Alert
from rapport_dialogue.safety import concerns

HELP_S = 30 * 60  # how long a visit stays open once somebody knows that help is needed
ROUTING_S = 6  # an alert that has reached nobody by now is taken to be lost
_ROUTED_AT_ONCE_S = 1  # unless it goes to a webhook
CALL_OUT_S, CALL_OUT_ATTENDED_S = 20, 120
_ANEW_S = 5 * 60  # after this long, another call for help is another alert
_NO_REPAIRS = ("wait", "skip", "take_back", "dispute")


def call(step: Step, kind: ConcernKind, percept: Percept, line: str = "") -> None:
    """Raise an alert, and a concern that keeps exercise paused after it."""
    visit, seen, before = step.visit, percept.source == "camera", step.stack.get("helping")
    helping = Helping(rule="fall" if seen else "emergency", percept=percept)
    if isinstance(before, Helping) and visit.alert and step.now - visit.alert.raised < _ANEW_S:
        helping.called_out = before.called_out
    else:
        raised = step.emit(AlertRaised, reason="fall" if seen else "emergency")
        visit.alert = Alert(raised.id, step.now)
    concerns.pass_on(step, kind, "" if seen else percept.text, pauses=True, alerted=True)
    if doubting := step.stack.get("doubting"):
        step.stack.finish(doubting)
    # Someone who turns out to be all right may go on signing in.
    step.stack.clear(keep=lambda s: visit.identifying and not (s.guards or s.needs_person))
    step.stack.send("alert")
    visit.waiting, visit.leaving, visit.undo = None, None, ()
    step.stack.push(helping)
    line = line or ("crisis" if kind == "distress" else "emergency")
    helping.put(step, line, action="STOP_ROUTINE")


def awaits_routing(step: Step) -> bool:
    """The reply to a call for help is not over until it is known whether to call out."""
    alert = step.visit.alert
    return bool(alert and alert.reached is None and step.now - alert.raised < _ROUTED_AT_ONCE_S)


def _alert(step: Step) -> Alert:
    assert step.visit.alert
    return step.visit.alert


@dataclass(repr=False)
class Helping(Skill):
    name = "helping"
    guards = True
    notices = (Tick,)
    wakes_on = (AlertRouted, AlertAcknowledged)

    rule: str = "emergency"
    percept: Percept | None = None
    called_out: float | None = None
    """When the robot last called for help aloud."""
    attended: bool = False
    """They say that someone is with them."""

    def put(self, step: Step, line: str, **how: Any) -> None:
        id, percepts = "fell" if line == "fall" else "help", [self.percept] if self.percept else []
        how |= {"weight": "safety", "wait": "brisk", "takes": _NO_REPAIRS, "percepts": percepts}
        self.ask(step, id, line, self.rule, **how)

    def proceed(self, step: Step) -> None:
        alert = _alert(step)
        if self._call_out_is_due(step):
            self._call_out(step)
        elif alert.acknowledged or alert.reached:
            step.say("alert_seen" if alert.acknowledged else "alert_waiting", "alert")
        down = any(
            c.kind == "fall" and c.alerted and c.time >= alert.raised for c in step.visit.concerns
        )
        self.put(step, "lie_still" if down else "ask_company")

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        """After a fall, anything but a clear "I'm all right" is taken for a need of help."""
        fell = question.id == "fell"
        facts.note_complaints(step, heard)
        if heard.has("repeat"):
            return False
        well = heard.has("fine") or (fell and heard.intent in ("yes", "continue"))
        well = well and heard.meaning.is_sure and heard.intent in ("fine", "yes", "continue")
        # To turn help down is no sign of being well after a fall, or in despair.
        only_symptom = {c.kind for c in step.visit.concerns if c.alerted} == {"symptom"}
        declines = "needs_no_help" in heard.cues and only_symptom and not heard.meaning.concern
        if well or (declines and not heard.complaints and heard.intent != "pain"):
            step.emit(AlertEased, alert=_alert(step).id)
            step.say("false_alarm", self.rule)
            self._say_what_is_passed_on(step)
            step.stack.finish(self)
        elif fell:
            pass
        elif heard.intent == "why" and (explain := step.stack.start("explain")):
            self.question = replace(question, passed=True, asked=1)
            step.stack.call(explain, "hear", heard)
        elif heard.intent == "goodbye":
            self._say_what_is_passed_on(step)
            reply.leave(step, "help")
        elif heard.intent in ("yes", "thanks", "stop"):
            # A yes may mean the cat, so the alert stands and the robot stays.
            self.attended, self.question = True, question
            step.say("help_came" if heard.intent == "yes" else "staying", self.rule)
        else:
            self.attended = False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        """It stays, whatever happens."""

    def silent(self, step: Step) -> bool:
        self.question = self.question if self.attended else None
        return True

    def notice(self, step: Step, event: Tick | AlertRouted | AlertAcknowledged) -> None:
        robot, visit = step.robot, step.robot.visit
        if visit is None or (alert := visit.alert) is None:
            return
        if isinstance(event, Tick):
            if step.now - alert.raised >= HELP_S and (alert.acknowledged or self.attended):
                reply.leave(step, "help", "silence")
            elif self._call_out_is_due(step):
                self.question = None
        elif event.alert != alert.id:
            return
        elif isinstance(event, AlertRouted) and alert.reached is not event.reached:
            visit.alert, robot.before_turn = replace(alert, reached=event.reached), None
            if self in step.stack and self._call_out_is_due(step):
                self._call_out(step)
        elif isinstance(event, AlertAcknowledged) and not alert.acknowledged:
            visit.alert, robot.before_turn = replace(alert, acknowledged=True), None
            if self in step.stack:
                step.say("alert_seen", "alert")

    def _call_out_is_due(self, step: Step) -> bool:
        alert = _alert(step)
        wait_s = {True: step.coach.settings.alert_wait_s, None: ROUTING_S, False: 0}[alert.reached]
        if alert.acknowledged or step.now - alert.raised < wait_s:
            return False
        every_s = CALL_OUT_ATTENDED_S if self.attended else CALL_OUT_S
        return self.called_out is None or step.now - self.called_out >= every_s

    def _call_out(self, step: Step) -> None:
        if self.called_out is None:
            step.say("alert_unanswered" if _alert(step).reached else "alert_unreached", "call_out")
        step.say("call_out", "call_out")
        self.called_out = step.now

    def _say_what_is_passed_on(self, step: Step) -> None:
        step.say("alert_noted", "concern")
        if not (_alert(step).acknowledged or _alert(step).reached):
            step.say("alert_tell_them", "alert")
