"""Leads a plan from one task to the next."""

from dataclasses import dataclass, replace
from typing import Any

from rapport.events.vision import CameraChanged, PoseSeen
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Signal, Step, Tick, Why
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import concerns, gate
from rapport_dialogue.skills.exercise import (
    adapting,
    crediting,
    instructing,
    pacing,
    placing,
    questions,
    watching,
)
from rapport_dialogue.skills.exercise.plan import Plan

_GOES_ON = ("conditional", "continue", "done", "fine", "met_before")
_RESTING: dict[str, Any] = {"expect": "open", "weight": "open", "wait": "long"}
_RESTING |= {"takes": _GOES_ON, "hint": "still_resting"}
# The id, line and rule of the question for each value of `then`.
_QUESTIONS = {
    "next": ("next", "ask_next", "ask_next"),
    "again": ("next", "ask_ready_again", "ask_next"),
    "try_again": ("next", "ask_ready_again", "ask_next"),
    "pain": ("go_on", "ask_other_stretches", "pain"),
    "go_on": ("go_on", "ask_go_on", "concern"),
}


@dataclass(repr=False)
class Exercise(Plan):
    notices = (Signal, PoseSeen, CameraChanged, Tick)

    prepared: str = ""
    """What they were last told to get ready."""
    asks_how: bool = True
    """It ends by asking how they feel."""

    def proceed(self, step: Step) -> None:
        if self.then == "over":
            return
        if gate.pause(step.robot):
            concerns.refuse(step)
            return
        if self.then == "look":
            placing.look(step, self)
        if self.then == "look":
            return
        if self.then in ("go", "next"):
            self.spare(step)
        may_offer, self.may_offer = self.may_offer, False
        if not self.plan:
            self._end(step)
        elif may_offer and step.stack.start("needs", volunteers=True):
            return
        elif self.then in ("go", "next") and self.plan[0].prepare not in ("", self.prepared):
            self.then, self.prepared = "go", self.plan[0].prepare
            details, takes = {"what": self.prepared}, (*_GOES_ON, "equipment")
            self.ask(
                step,
                "prepare",
                "prepare",
                "programme",
                details=details,
                wait="long",
                takes=takes,
            )
        elif self.then == "go":
            instructing.instruct(step, self)
        elif self.then == "timed_rest":
            details = {"seconds": f"{self.plan[0].rest_s:g}"}
            how: dict[str, Any] = _RESTING | {"wait": "none", "details": details}
            self.ask(step, "resting", "timed_rest", "programme", **how)
        elif self.then in ("how_it_went", "how_many"):
            held = step.coach.exercises[self.plan[0].exercise].kind == "hold"
            amount = f"{self.plan[0].hold_s:g}" if held else str(self.plan[0].reps)
            how = {"expect": "open" if self.then == "how_many" else "yes-no", "tries": 2}
            how |= {"details": {"amount": amount}, "takes": ("done", "time", "tired", "easier")}
            self.ask(
                step, self.then, f"{self.then}_{'held' if held else 'reps'}", "take_word", **how
            )
        elif self.then == "rest":
            self.ask(step, "resting", "resting", "offer_rest", action=Action.PAUSE, **_RESTING)
        else:
            id, line, rule = _QUESTIONS[self.then]
            same = self.last_done and self.last_done.exercise == self.plan[0].exercise
            line = "ask_next_set" if line == "ask_next" and same else line
            self.ask(step, id, line, rule, takes=(*_GOES_ON, *["tired"] * (id == "go_on")))

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        goes_on = heard.answer == "yes" or heard.has(*_GOES_ON)
        if question.movement:
            return crediting.during(step, self, question, heard, goes_on)
        if question.id in ("how_it_went", "how_many"):
            return crediting.told(step, self, question, heard)
        if (
            question.id == "prepare"
            and goes_on
            and heard.answer != "no"
            and not crediting.amounts_of(heard)
        ):
            self.go(action=self.action)
        elif question.id == "prepare" and heard.denies("equipment"):
            self.then = "rest"
            self.ask(step, "resting", "not_to_hand", "programme", **_RESTING)
        elif heard.has("done") and crediting.amounts_of(heard) and self.last:
            crediting.correct(step, self, heard)
            self.question = replace(question, passed=True)
        elif question.id == "talk":
            if not facts.sympathise(step, heard):
                if heard.intent not in ("fine", "tired", "yes"):
                    return False
                step.say("well_earned" if heard.intent == "tired" else "glad")
        elif question.id == "placement" and (goes_on or heard.answer):
            placing.place(step, self, keep_to_visible=heard.answer != "no")
        elif heard.answer == "no" or heard.has("tired"):
            after = {"go_on": Action.STOP, "try_again": Action.SKIP}.get(question.id, Action.PAUSE)
            if question.id == "resting":
                return False
            adapting.perform(step, self, after)
        elif goes_on or heard.has("again"):
            if question.id == "go_on":
                step.say("carry_on")
            adapting.perform(
                step, self, Action.REPEAT if question.id == "try_again" else Action.NEXT
            )
        elif heard.intent == "unsure" and question.id == "next":
            self.go("rest")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if question.id == "talk":
            super().unanswered(step, question, why)
        elif question.id in ("how_it_went", "how_many"):  # what is not known is not credited
            self.close(step, "stopped")
            step.say("leave_that")
            self.go("next", Action.NEXT)
        elif question.id == "placement" and why != "cancelled":
            placing.place(step, self, keep_to_visible=False)
        elif why == "cancelled" and question.movement:
            step.halt()
            self.go("go_on")
        elif why == "cancelled" or (question.id == "go_on" and why != "skipped"):
            adapting.perform(step, self, Action.STOP)
        else:
            adapting.perform(step, self, Action.SKIP if why == "skipped" else Action.PAUSE)

    def hears(self, step: Step, heard: Heard) -> bool:
        if not (self.plan and step.stack.is_in_front(self)):
            return False
        exercises = step.coach.exercises
        named = {name for mention in heard.mentions for name in exercises.meant_by(mention.entity)}
        about_this = heard.has("how_to", "purpose") and named <= {self.plan[0].exercise}
        kinds = {step.coach.type_of(mention.entity) for mention in heard.mentions}
        vague = about_this and (named or kinds <= {"BodyPart", "Complaint"})
        return bool(vague) or heard.has("harder", "stand", "other_side", *questions.ASKED)

    def hear(self, step: Step, heard: Heard) -> None:
        if not self.plan:
            step.say("for_something_harder" if heard.has("harder") else "routine_over", "finish")
        elif heard.has("other_side"):
            adapting.other_side(step, self)
        elif heard.has("harder"):
            adapting.harder(step, self)
        elif heard.has("stand"):
            adapting.stand(step, heard)
        else:
            questions.answer(step, self, heard)

    def notice(self, step: Step, event: Signal | PoseSeen | CameraChanged | Tick) -> None:
        waiting = step.visit.waiting
        if not self.plan:
            return
        if isinstance(event, Signal):
            self._signalled(step, event.what)
        elif isinstance(event, Tick):
            watching.tick(step, self)
            pacing.tick(step, self)
        elif waiting and waiting.on == "camera":
            step.visit.waiting = None
        elif isinstance(event, CameraChanged):
            if not event.working:
                watching.go_by_word(step, self, event.reason)
        elif saw := watching.pose(step, self, event):
            step.visit.last_reply = ()
            crediting.credit(step, self, "credit_seen", saw)

    def dropped(self, step: Step) -> None:
        self.close(step, "stopped", "unwell" if gate.pause(step.robot) else "choice")

    def _signalled(self, step: Step, what: str) -> None:
        self.may_offer = False
        if what == "pain" and (attempt := self.attempt):
            name = step.coach.exercises[attempt.exercise].name
            step.say("pain_halt", "pain", action=Action.STOP, exercise=name)
            self.close(step, "stopped", "pain")
            self.leave_out(step, self.sides(step, attempt.exercise), "pain")
            self.go("pain")
        elif what == "pain":
            step.say("pain_wait", "pain", action=Action.STOP)
            self.go("pain")
        elif what == "ruled_out":  # safety sees to a movement that is under way
            if not self.attempt and self.then != "look":
                self.spare(step)
                self.question = self.question if self.plan else None
        elif what in ("unwell", "distress"):
            self.attempt = None if what == "unwell" else self.attempt
            self.sitting &= what != "unwell"
            self.go("go_on")
        elif what == Action.STOP or step.stack.is_in_front(self):
            if what == "resume" and self.then == "again" and not self.question:
                self.go()
            adapting.perform(step, self, what)
            self.sitting |= what == Action.SEATED

    def _end(self, step: Step) -> None:
        line, rule = "routine_done" if self.completed else "nothing_left", "finish"
        if self.then == "pain":
            line, rule = "ended_by_pain", "pain"
        self.attempt, self.then = None, "over"
        if not self.asks_how:
            return
        takes = ("done", "fine", "tired", "stiff", "easing", "pain")
        self.ask(
            step,
            "talk",
            line,
            rule,
            action=Action.END,
            expect="open",
            weight="passing",
            takes=takes,
        )
