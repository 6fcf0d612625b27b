"""Says that it has taken in what they tell of themselves. `turns.py` has stored it by then."""

from dataclasses import dataclass

from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Skill, Step

_LIMITS = ("condition", "restriction")
_TOLD = ("like", "equipment", "goal", "activity")
_OF_THE_BODY = ("easing", "pain", "stiff")


@dataclass(repr=False)
class Noting(Skill):
    rank = 3
    is_aside = True
    needs_person = False

    def hears(self, step: Step, heard: Heard) -> bool:
        own = {act.what for act in heard.acts if act.kind == "report" and act.whose == "self"}
        named = [step.coach.type_of(m.entity) for m in heard.mentions if m.act and not m.supposed]
        if heard.complaints and own.intersection(_OF_THE_BODY):
            return not (heard.has("stiff") and step.visit.underway)  # that is a need
        limit = heard.has(*_LIMITS) or ("Condition" in named and not heard.is_question)
        return limit or bool(named and own.intersection((*_TOLD, *_LIMITS)))

    def hear(self, step: Step, heard: Heard) -> None:
        staff = [
            f.subject for f in facts.of_kind(step, "restriction", "yes") if f.source == "staff"
        ]
        named = {m.entity for m in heard.mentions}
        named |= {facts.subject_of(step, entity) for entity in named}
        if heard.denies(*_LIMITS) and named.intersection(staff):
            step.say("staff_only", "note_fact")
        elif any((fact.kind, fact.value) == ("restriction", "yes") for fact in step.noted):
            facts.note_complaints(step, heard)
            step.say("note_restriction", "note_fact")
            step.stack.send("ruled_out")
        elif facts.sympathise(step, heard):
            pass
        elif heard.has("activity"):
            step.say("note_report")
        elif step.noted:
            step.say("note_fact", "note_fact")
        elif heard.has("restriction") and step.visit.asks == "exercise":
            step.say("as_far_as_is_easy")
        else:
            step.say("tell_the_staff" if heard.has("restriction") and not named else "acknowledge")
