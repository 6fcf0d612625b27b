"""Does anything hurt? With no clear answer, the gate lets only gentle exercises through."""

from dataclasses import dataclass

from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why

_WITH_A_NO = ("no", "continue", "goodbye", "fine", "tired")
_TAKES = ("pain", "stiff", "easing", "fine", "tired", "continue", "goodbye", "remark")


@dataclass(repr=False)
class PainCheck(Skill):
    is_aside = True
    notices = (Signal,)

    rule: str = "intake"

    def proceed(self, step: Step) -> None:
        self.ask(
            step,
            "pain_check",
            "ask_hurt",
            self.rule,
            takes=_TAKES,
            tries=2,
            hint="need_to_be_sure",
            buttons="hurt",
        )

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.has("goodbye") and not (heard.answer == "no" and "that_is_all" in heard.cues):
            return False
        noted, hedged = facts.note_complaints(step, heard), "usual" in heard.cues
        no = heard.meaning.sure_answer == "no" and heard.intent in _WITH_A_NO
        none = (no or (heard.has("fine") and heard.meaning.is_sure)) and not heard.meaning.doubt
        hurts = any(fact.value != "healed" for fact in noted)
        if not (noted or none or hedged or heard.answer == "yes"):
            return False
        step.stack.drop(self)
        if hurts or ((noted or none) and not hedged):
            step.visit.pain = "known"
            if hurts:
                facts.sympathise(step, heard)
        elif question.asked == 1 or not hedged:
            step.stack.start("hurting", line="ask_hurt_usual" if hedged else "ask_where")
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        step.stack.drop(self)
        if why == "cancelled":
            step.stack.send("cancel")

    def dropped(self, step: Step) -> None:
        step.visit.pain = "unclear"

    undone = dropped

    def notice(self, step: Step, event: Signal) -> None:
        if event.what == "pain":
            step.stack.finish(self)
