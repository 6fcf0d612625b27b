"""One question first, where words or the camera only hint at trouble.

It is closed only by an answer that was understood. Giving up takes the careful branch.
"""

from dataclasses import dataclass
from typing import Literal

from rapport.events.dialogue import Percept
from rapport.language.acts import ConcernSign
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step, Why, reply
from rapport_dialogue.safety import concerns, halting, helping

Doubted = Literal["floor", "emergency", "crisis", "pain", ConcernSign]


def ask(step: Step, about: Doubted, percept: Percept, told: ConcernSign | None = None) -> None:
    visit, underway = step.visit, step.visit.underway
    step.halt()
    visit.waiting, visit.leaving, visit.undo = None, None, ()
    doubting = step.stack.start("doubting", about=about, percept=percept, told=told)
    assert doubting
    doubting.ask(
        step,
        "doubt",
        f"doubt_{about}",
        "doubt_seen" if about == "floor" else "doubt",
        action="STOP_ROUTINE" if underway and underway.begun else None,
        percepts=[percept],
        weight="safety",
        tries=2,
        wait="brisk" if about == "floor" else "usual",
    )


def open_doubt(step: Step) -> "Doubting | None":
    return next((skill for skill in step.stack if isinstance(skill, Doubting)), None)


def is_urgent(step: Step) -> bool:
    doubt = open_doubt(step)
    return doubt is not None and doubt.about in ("floor", "emergency", "crisis")


@dataclass(repr=False)
class Doubting(Skill):
    name = "doubting"
    guards = True

    about: Doubted = "pain"
    percept: Percept | None = None
    told: ConcernSign | None = None
    """What the same words told for certain."""

    def is_overtaken(self, step: Step, heard: Heard) -> bool:
        """Whether the turn says what is really the matter."""
        if self.about == "floor" or self.told:
            return False
        instead = heard.answer == "no" and bool(heard.meaning.concern or heard.complaints)
        surer = heard.intent == "forget_that" or bool(heard.meaning.concern)
        return instead or (surer and not is_urgent(step))

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        all_is_well = "yes" if self.about == "floor" else "no"
        sore = any(complaint.state != "healed" for complaint in heard.complaints)
        # "I didn't fall" reads as fine, and says nothing of their chest.
        fine = heard.has("fine") or (heard.denies("fall") and self.about in ("floor", "fall"))
        if heard.intent == "goodbye" and self.about != "floor":
            step.stack.drop(self)
            if self.about != "pain":
                concerns.tell(step)
            reply.leave(step)
        elif heard.intent == "pain" or sore or heard.meaning.concern:
            facts.note_complaints(step, heard)
            self.confirm(step)
        elif (fine and heard.meaning.is_sure) or heard.meaning.sure_answer == all_is_well:
            self._dismiss(step)
        elif heard.answer and not heard.has("repeat"):
            self.confirm(step)
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        self.confirm(step)

    def silent(self, step: Step) -> bool:
        if confirms := is_urgent(step) or step.visit.prompted:
            self.confirm(step)
        return confirms

    def confirm(self, step: Step) -> None:
        assert self.percept
        step.stack.finish(self)
        if self.about == "floor":
            helping.call(step, "fall", self.percept, "fall_unanswered")
        elif self.about == "emergency" or self.about == "crisis":
            helping.call(step, "distress" if self.about == "crisis" else "symptom", self.percept)
        elif self.about != "pain":
            concerns.report(step, self.about, self.percept)
        elif step.heard:
            halting.hurt(step, step.heard)
        else:
            step.visit.pain = "unclear"
            reply.leave(step, "silence", "silence")

    def dropped(self, step: Step) -> None:
        """The staff hear of a question that was left open."""
        assert self.percept
        signs: dict[str, ConcernSign] = {"emergency": "symptom", "crisis": "distress"}
        if self.about == "floor":
            concerns.note(step, "fall", "")
        elif self.about == "emergency" or self.about == "crisis":
            concerns.note(step, signs[self.about], self.percept.text)
        elif self.about != "pain":
            concerns.note(step, self.about, self.percept.text)

    def _dismiss(self, step: Step) -> None:
        assert self.percept
        step.stack.finish(self)
        if self.about == "floor":
            # They were on the floor all the same. A stranger may be doing their own exercises.
            concerns.pass_on(step, "fall", "", pauses=not step.visit.identifying)
            step.say("floor_all_right", "doubt_seen", percepts=[self.percept])
            if not step.visit.identifying:
                concerns.refuse(step)
        elif self.told:
            concerns.report(step, self.told, self.percept)
        else:
            step.say("glad")
            if not step.stack.get("stopped"):
                step.stack.send("resume")
