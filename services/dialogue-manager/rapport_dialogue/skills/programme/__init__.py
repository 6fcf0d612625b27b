"""Offers a clinician's programme on its days, has it led, and asks about effort and pain after."""

from dataclasses import dataclass
from typing import Any, Literal

from rapport.events.memory import Activity
from rapport.events.programme import Prescription, Rating, StaffStandingBy
from rapport.knowledge.repertoire import Task
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why
from rapport_dialogue.safety import concerns, gate
from rapport_dialogue.skills.programme import sets

TOP_OF_THE_SCALE = 10
_RATED: dict[str, Any] = {"expect": "open", "tries": 2, "hint": "say_a_number"}
_RATED["takes"] = ("pain", "fine", "tired", "easier", "harder", "time", "done")


@dataclass(repr=False)
class Programme(Skill):
    rank = -1
    lasts = ("tried",)
    notices = (Signal,)
    wakes_on = (Activity, StaffStandingBy)

    then: Literal["open", "offer", "check", "lead", "effort", "pain", "over"] = "open"
    tried: tuple[Activity, ...] = ()
    """The sets of this visit."""
    before: int = 0
    """How many of those came before this session."""
    effort: int | None = None

    def hears(self, step: Step, heard: Heard) -> bool:
        question = step.visit.question
        if step.visit.asks == "offer_programme":
            return heard.has("purpose", "progress", "how_to") and not heard.mentions
        if not _prescription(step) or step.visit.underway or self in step.stack:
            return False
        idle = question is None or (question.expect == "open" and question.weight != "needed")
        goes_on = idle and heard.has("continue") and "stretches" not in heard.cues
        named = "prescribed" in heard.cues and not heard.has("why", "recall", "forget_that")
        return heard.has("my_programme") or named or (goes_on and bool(self._left(step)))

    def hear(self, step: Step, heard: Heard) -> None:
        prescription, self.then = _prescription(step), "offer"
        assert prescription
        if self.question:
            names = step.coach.names_of(task.exercise for task in self._left(step))
            step.say("programme_holds", "programme", exercises=names)
        elif not sets.is_due(prescription, step.now):
            days = step.coach.lines.listed([step.render(f"word_{d}") for d in prescription.days])
            step.say("not_a_programme_day", "programme", days=days)
        elif not self._left(step):
            step.say("programme_done_today", "programme")

    def proceed(self, step: Step) -> None:
        left = self._left(step)
        if self.then in ("effort", "pain"):
            self._ask_how_it_went(step, left)
        elif self.then == "over" or not left:
            return
        elif gate.pause(step.robot):
            concerns.refuse(step)
        elif self.then in ("open", "offer"):
            step.stack.begin_task()
            exercises = dict.fromkeys(task.exercise for task in left)
            begun = len(left) < len(self._left(step, of_all=True))
            self.ask(
                step,
                "offer_programme",
                "offer_the_rest" if begun else "offer_programme",
                "programme",
                details={"count": str(len(exercises))},
                weight="offer",
                takes=("continue", "tired", "my_programme"),
            )
        elif self.then == "check" and step.visit.pain != "known" and step.stack.start("pain_check"):
            self.then = "lead"
        else:
            step.visit.pain = "known" if step.visit.pain == "known" else "unclear"
            if caution := gate.caution(step.robot):
                step.say(f"gentle_{caution}", "gentle", caution=caution)
            self.then, self.before = "effort", len(self.tried)
            step.stack.start("exercise", plan=tuple(left), asks_how=False)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if question.id == "offer_programme":
            if heard.answer == "yes" or heard.has("continue", "conditional", "my_programme"):
                self.then = "check"
            elif heard.answer == "no" or heard.has("tired"):
                self.unanswered(step, question, "cancelled")
            return self.then != "offer" and self.then != "open"
        denied = question.id == "pain_score" and (heard.answer == "no" or heard.denies("pain"))
        none = denied or "nothing" in heard.cues
        score = _score(heard) if heard.number is not None or not none else 0
        if score is not None:
            self._rated(step, score)
        return score is not None

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if question.id != "offer_programme":
            self._rated(step, None)
            return
        self.then = "over"
        if why != "passed":
            step.say("programme_later", "programme")

    def notice(self, step: Step, event: Signal | Activity | StaffStandingBy) -> None:
        if step.robot.visit is None:
            return
        if isinstance(event, StaffStandingBy):
            step.visit.standing_by, step.robot.before_turn = event.present, None
        elif isinstance(event, Activity):
            self.tried = (*(each for each in self.tried if each.id != event.id), event)
        elif event.what == "cancel":
            self.then = "over"
            step.say("programme_later", "programme")
        elif event.what == "pain" and step.visit.asks == "pain_score" and step.heard:
            score = _score(step.heard)  # "a four, in my hip"
            if score is not None:
                self.question = None
                self._rated(step, score)

    def dropped(self, step: Step) -> None:
        if self.then == "pain" and self.effort is not None:
            step.keep(Rating(time=step.now, effort=self.effort))

    def _ask_how_it_went(self, step: Step, left: list[Task]) -> None:
        if self.then == "pain":
            self.ask(step, "pain_score", "ask_pain_score", "rating", **_RATED)
            return
        if not left:
            step.say("programme_finished", "programme", action="END_ROUTINE")
        elif any(not gate.objection(step, task.exercise, task) for task in left):
            step.say("programme_later", "programme", action="END_ROUTINE")
        else:
            step.say("programme_as_far_as_we_can", "programme", action="END_ROUTINE")
        if any(each.outcome != "skipped" for each in self.tried[self.before :]):
            self.ask(step, "effort", "ask_effort", "rating", **_RATED)

    def _rated(self, step: Step, score: int | None) -> None:
        if self.then == "effort":
            self.then, self.effort = "pain", score
            return
        self.then = "over"
        if (self.effort, score) != (None, None):
            step.keep(Rating(time=step.now, effort=self.effort, pain=score))
            step.say("rating_kept", "rating")

    def _left(self, step: Step, *, of_all: bool = False) -> list[Task]:
        profile, prescription = step.visit.profile, _prescription(step)
        if not (profile and prescription and sets.is_due(prescription, step.now)):
            return []
        tried = () if of_all else (*profile.prescribed_today, *self.tried)
        return sets.remaining(step.coach, prescription, tried)


def _prescription(step: Step) -> Prescription | None:
    """A study's condition is kept to, and so is never mixed with a programme."""
    profile = step.visit.profile
    return profile.prescription if profile and not step.visit.trial else None


def _score(heard: Heard) -> int | None:
    fits = heard.number is not None and heard.number <= TOP_OF_THE_SCALE
    return round(heard.number or 0) if fits else None
