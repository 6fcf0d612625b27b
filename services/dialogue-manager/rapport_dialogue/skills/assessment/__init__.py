"""Guides an outcome test that staff have asked for. They stand by, and have the last word on it."""

from dataclasses import dataclass, replace
from typing import Any, Literal

from rapport.events import desk
from rapport.events.programme import Assessment, AssessmentRequested, Test
from rapport.events.vision import PoseSeen
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Tick, Why
from rapport_dialogue.safety import gate

CHAIR_STAND_S, STAGE_S, STAGES = 30, 10, 4
_RISING, _BALANCING = "sit_to_stand", "heel_to_toe_stand"
_MOST = {"chair_stand_30s": 60, "five_times_sit_to_stand": 300, "balance_4_stage": STAGE_S}
_FIGURE: dict[str, Any] = {"expect": "open", "hint": "say_a_figure", "wait": "long"}
_FIGURE["takes"] = ("done", "time", "dispute")


@dataclass(repr=False)
class Assessing(Skill):
    notices = (Signal, Tick, PoseSeen)
    wakes_on = (AssessmentRequested,)

    test: Test = "chair_stand_30s"
    variant: str = "standard"
    by: str = ""
    then: Literal["ready", "go", "broken_off", "confirm", "figure", "over"] = "ready"
    since: float | None = None
    """When "go" had been said."""
    seen: int = 0
    stages_s: tuple[float, ...] = ()

    @property
    def _balances(self) -> bool:
        return self.test == "balance_4_stage"

    def proceed(self, step: Step) -> None:
        exercise = _BALANCING if self._balances else _RISING
        if self.then == "over":
            return
        if self.then in ("ready", "go") and gate.objection(step, exercise):
            step.say("test_ruled_out", "assessment")
        elif self.then == "broken_off":
            step.say("test_broken_off", "assessment")
        elif self.then == "ready":
            line = f"stage_{len(self.stages_s) + 1}" if self._balances else self.test
            details = {"variant": self.variant}
            takes = ("continue",)
            self.ask(
                step, "test_ready", line, "assessment", details=details, wait="long", takes=takes
            )
        elif self.then == "go":
            # Whatever closes this question but its own timer has broken the test off.
            self.then, self.since, self.seen = "broken_off", None, 0
            each, timed = step.coach.exercises[exercise], self.test != "five_times_sit_to_stand"
            self.ask(
                step,
                "exercise",
                "test_go",
                "assessment",
                expect="open",
                weight="open",
                takes=("done", "repeat", "wait"),
                wait="none" if timed else "long",
                buttons="exercise" if timed else "by_word",
                movement=desk.Attempt(exercise=each.id, name=each.name, demands=each.demands),
            )
        elif self.then == "confirm":
            line = "held_the_stage" if self._balances else "confirm_count"
            details, takes = {"count": str(self.seen)}, _FIGURE["takes"]
            self.ask(
                step, "test_result", line, "assessment", details=details, wait="long", takes=takes
            )
        else:
            self.ask(step, "test_figure", f"figure_{self.test}", "assessment", **_FIGURE)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        figure = heard.number if (heard.number or 0) <= _MOST[self.test] else None
        if question.movement:
            if question.wait == "long" and heard.has("done"):
                self.then = "figure"
            else:
                self.question = question  # nobody talks during a test
        elif question.id == "test_ready":
            if heard.answer == "no":
                step.say("take_your_time")
                self.question = question
            self.then = "go" if heard.answer == "yes" or heard.has("continue") else "ready"
            return self.then == "go" or heard.answer == "no"
        elif figure is not None and (figure or self.test != "five_times_sit_to_stand"):
            self._score(step, figure, "staff")
        elif question.id == "test_result" and heard.answer == "yes":
            self._score(step, *((STAGE_S, "staff") if self._balances else (self.seen, "camera")))
        elif question.id == "test_result" and heard.answer == "no":
            self.then = "figure"
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        self.then = "broken_off"

    def notice(self, step: Step, event: AssessmentRequested | Signal | Tick | PoseSeen) -> None:
        moving = self.question is not None and self.question.movement is not None
        if isinstance(event, AssessmentRequested):
            _begin(step, event)
        elif isinstance(event, Signal):
            if event.what in ("pain", "unwell") and self.then in ("ready", "broken_off"):
                self.then, self.question = "broken_off", None
        elif isinstance(event, PoseSeen):
            if moving and event.check and event.check.exercise == _RISING:
                self.seen = event.check.reps
        elif moving and self.question and self.question.wait == "none":
            self.since = self.since or step.now
            if step.now - self.since >= (STAGE_S if self._balances else CHAIR_STAND_S):
                step.say("stage_over" if self._balances else "test_over", "assessment")
                self.then = "confirm" if self._balances or self.seen else "figure"
                self.question = None

    def _score(self, step: Step, figure: float, witness: Literal["camera", "staff"]) -> None:
        if self._balances:
            self.stages_s += (figure,)
            if figure == STAGE_S and len(self.stages_s) < STAGES:
                self.then = "ready"
                return
            figure = self.stages_s.count(STAGE_S)
        how = {"test": self.test, "variant": self.variant, "stages_s": self.stages_s}
        step.keep(Assessment(time=step.now, score=figure, witness=witness, stood_by=self.by, **how))
        step.say("test_kept", "assessment")
        self.then = "over"


def _begin(step: Step, event: AssessmentRequested) -> None:
    visit = step.robot.visit
    if visit is None or visit.leaving or any(skill.guards for skill in step.stack):
        return
    step.hush()
    step.robot.before_turn, visit.undo = None, ()
    if visit.profile is None:
        step.say("test_needs_a_person", "assessment")
        if (front := visit.front) and front.question:
            front.question = replace(front.question, passed=True)
        return
    step.halt()
    step.stack.clear()
    step.stack.begin_task()
    visit.standing_by, visit.waiting, visit.prompted = True, None, False
    step.stack.start("assessment", test=event.test, variant=event.variant, by=event.by)
    if visit.pain != "known":
        step.stack.start("pain_check")
