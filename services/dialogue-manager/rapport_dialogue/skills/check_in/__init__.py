"""The opening of a return visit: last time, progress, what hurt, and what they have done since."""

from dataclasses import dataclass
from typing import Any

from rapport.knowledge.graph import spoken
from rapport_dialogue import facts, history
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why
from rapport_dialogue.safety import gate

SINCE_S = 12 * 3600  # after a shorter gap, nobody is asked what they have done since

_WORKOUT = "workout"
_ABOUT_THEM: dict[str, Any] = {
    "expect": "open",
    "takes": ("activity", "done", "pain", "easing", "stiff", "fine", "tired"),
}


@dataclass(repr=False)
class CheckIn(Skill):
    notices = (Signal,)

    asked: int = 0
    exercises: tuple[str, ...] = ()
    """Those whose amounts it has asked for."""

    def proceed(self, step: Step) -> None:
        profile = step.visit.profile
        if profile is None:
            return
        last = profile.last_visit
        if self.asked == 0:
            self.asked = 1
            history.recap(step, profile)
            history.progress(step, profile, of_last_visit=True)
            since = last.started if last else 0
            if any(c.kind == "absence" and c.time > since for c in profile.concerns):
                step.say("absence", "absence")
            self._ask_after_a_complaint(step)
        if self.asked == 1 and not self.question:
            self.asked = 2
            if last and step.now - last.started >= SINCE_S and not gate.pause(step.robot):
                self.ask(step, "since", "ask_since", "ask_since", weight="passing", **_ABOUT_THEM)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.is_question and not heard.complaints:
            return False
        if question.id == "complaint":
            _note_how_it_is(step, question, heard)
            return True
        done = _done(step, heard) or (self.exercises if heard.amounts else ())
        _report(step, heard, done)
        counted = any(e != _WORKOUT and step.coach.type_of(e) in facts.EXERCISES for e in done)
        vague = (counted and not heard.amounts) or (not done and heard.intent == "yes")
        if vague and question.id == "since":
            self.exercises, line = done, "ask_how_much" if done else "ask_which"
            self.ask(step, "how_much", line, "ask_since", weight="passing", **_ABOUT_THEM)
        elif facts.sympathise(step, heard):
            pass
        elif done:
            step.say("note_report", "note_fact")
        else:
            none = heard.answer == "no" or heard.denies("activity")
            step.say("note_no_report" if none else "acknowledge")
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if why != "passed":
            step.say("leave_that")

    def notice(self, step: Step, event: Signal) -> None:
        if event.what in ("pain", "unwell", "distress", "forgotten"):
            self.question = None

    def _ask_after_a_complaint(self, step: Step) -> None:
        """The latest that the person has not brought up today."""
        for fact in [f for f in facts.complaints(step) if f.time < step.visit.started][-1:]:
            by_name = facts.may_name(step, fact)
            line, rule = ("ask_complaint", "follow_up_complaint") if by_name else ("check_in",) * 2
            how: dict[str, Any] = {"percepts": [facts.recalled(fact)], **_ABOUT_THEM}
            how["details"] = {"part": fact.subject}
            self.ask(step, "complaint", line, rule, weight="offer", **how)


def _note_how_it_is(step: Step, question: Question, heard: Heard) -> None:
    in_general = question.decision.rule == "check_in"
    # "Fine, thank you" is good manners, and no news of a knee that nobody named.
    if in_general and not (heard.parts or heard.has("easing", "stiff") or heard.denies("pain")):
        well = heard.intent == "fine" or any(c.state == "healed" for c in heard.complaints)
        step.say("glad" if well else "acknowledge")
    elif not facts.sympathise(step, heard):
        line = "acknowledge" if in_general else "note_unsure"
        step.say(line, "note_complaint", part=question.decision.details["part"])


def _done(step: Step, heard: Heard) -> tuple[str, ...]:
    kinds = (*facts.EXERCISES, "Activity")
    said = (m for m in heard.mentions if m.stands and m.what in ("activity", "done", "value", ""))
    done = tuple(m.entity for m in said if step.coach.type_of(m.entity) in kinds)
    named = heard.cues & {"workout", "the_same"} and heard.has("activity", "done")
    return done or ((_WORKOUT,) if named else ())


def _report(step: Step, heard: Heard, done: tuple[str, ...]) -> None:
    """With several exercises, the words tell which amount is whose."""
    amounts = heard.amounts.items() if len(done) == 1 else ()
    amount = ", ".join(f"{n} {'reps' if unit == 'count' else unit}" for unit, n in amounts)
    for entity in done:
        facts.keep(step, heard, "report", spoken(entity), amount or "yes")
