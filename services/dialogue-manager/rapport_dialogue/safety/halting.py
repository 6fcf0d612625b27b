"""Stopping when asked to, and when something hurts."""

from dataclasses import dataclass

from rapport.events.dialogue import Relation
from rapport.language.understanding import SURE
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step, Why, reply

ABOUT_PAIN = ("pain_check", "where", "complaint")
"""The questions at which the name of a part of the body is a complaint."""

_PAIN_STOPS = Relation(subject="Pain", relation="suggests", object="StopExercise")


def stop(step: Step, rule: str, line: str = "stopped") -> None:
    stopped = step.stack.start("stopped")
    assert stopped
    action = "STOP_ROUTINE" if line == "stopped" else None
    stopped.ask(step, "stopped", line, rule, action=action, takes=("continue", "skip", "tired"))


def hurt(step: Step, heard: Heard) -> None:
    """They are in pain now."""
    visit, asked = step.visit, step.visit.asks
    if hurting := step.stack.get("hurting"):
        step.stack.finish(hurting)
    else:
        with step.citing(relations=(_PAIN_STOPS,)):
            step.stack.send("pain")
    if stopped := step.stack.get("stopped"):
        step.stack.finish(stopped)
    noted = facts.sympathise(step, heard)
    if not noted:
        step.say("note_pain", "note_complaint", part="")
    visit.pain, visit.undo = "known" if noted else "unclear", ()
    has_a_place = noted or asked in ("where", "complaint")
    if not (has_a_place or visit.identifying or visit.leaving or asked == "forget"):
        step.stack.start("hurting")


@dataclass(repr=False)
class Stopped(Skill):
    name = "stopped"
    guards = True

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.answer == "yes" or heard.intent == "continue":
            step.say("carry_on")
            step.stack.send("NEXT_EXERCISE")
        elif heard.intent == "skip" and step.visit.underway:
            step.stack.send("SKIP_EXERCISE")
        elif heard.answer == "no" or heard.intent in ("skip", "tired"):
            self.unanswered(step, question, "cancelled")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        """What was stopped is over. If nothing was under way, the visit is."""
        step.stack.finish(self)
        if step.visit.underway:
            step.stack.send("STOP_ROUTINE")
        elif tasks := [s for s in step.stack if not s.is_aside and not _is_idle(s)]:
            step.stack.drop(tasks[0])
            step.say("leave_that")
        else:
            reply.leave(step, *(("unheard", "unclear") if why == "unclear" else ()))


def _is_idle(skill: Skill) -> bool:
    return not skill.needs_person or bool(skill.question and skill.question.is_optional)


@dataclass(repr=False)
class Hurting(Skill):
    """Until the place is understood, the gate lets only gentle exercises through."""

    name = "hurting"
    guards = True

    line: str = "ask_where"

    def proceed(self, step: Step) -> None:
        takes = ("pain", "stiff", "easing", "condition", "remark")
        self.ask(step, "where", self.line, "pain", expect="open", takes=takes, tries=1)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        denied = any(a.is_denial and a.what == "pain" and a.confidence >= SURE for a in heard.acts)
        denied &= "usual" not in heard.cues
        step.visit.pain = "known" if facts.sympathise(step, heard) or denied else "unclear"
        if denied and not step.visit.last_reply:
            step.say("misheard_pain")
        step.stack.finish(self)
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        step.stack.finish(self)
