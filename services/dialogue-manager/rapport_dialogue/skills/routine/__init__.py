"""Offers a routine, asks how they would like to do it, and hands it to `exercise`."""

from dataclasses import dataclass, replace
from typing import Any

from rapport.knowledge.repertoire import Task
from rapport_dialogue import consulting, facts, workouts
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why
from rapport_dialogue.safety import concerns, gate

_WISHES = {"sit": "seated", "stand": "standing", "easier": "gentler"}


@dataclass(repr=False)
class Routine(Skill):
    notices = (Signal,)
    lasts = ("passed_over",)

    tasks: tuple[Task, ...] = ()
    agreed: bool = False
    own: bool = True
    """Their own latest workout is offered before the site's routine."""
    wishes: tuple[str, ...] = ()
    asked_of_pain: bool = False
    passed_over: tuple[Task, ...] = ()
    """What was on offer when they spoke of something else. "Go on, then" still means it."""

    def hears(self, step: Step, heard: Heard) -> bool:
        question, named = step.visit.question, workouts.asked_for(step.coach, step.heard or heard)
        if named and heard.has("workout", "continue", "again"):
            return True
        asks_what = heard.has("progress", "how_to", "purpose") and not heard.mentions
        if self in step.stack:
            return heard.has(*_WISHES, "reluctant") or asks_what
        idle = question is None or (question.expect == "open" and question.weight != "needed")
        wanted = heard.has("continue") and (idle or "stretches" in heard.cues)
        wanted |= idle and heard.has("how_many_left")
        return wanted and not step.visit.underway

    def hear(self, step: Step, heard: Heard) -> None:
        coach = step.coach
        if named := workouts.asked_for(coach, step.heard or heard):
            self.tasks, self.agreed, self.question = tuple(map(coach.task, named)), True, None
        elif self._wish(step, heard):
            if not step.visit.last_reply:
                step.say("carry_on")
        elif heard.has("reluctant"):
            step.say("no_obligation", "offer_routine")
        elif not heard.has("continue"):
            names = coach.recap_of(task.exercise for task in self.tasks or coach.script)
            step.say("routine_holds", "offer_routine", exercises=names)
        elif "workout" in heard.cues and (own := facts.latest_workout(step.visit)):
            self.tasks, self.agreed, self.question = workouts.tasks(coach, own), True, None
        elif tasks := coach.script if "stretches" in heard.cues else self.passed_over:
            self.tasks, self.agreed, self.passed_over, self.question = tasks, True, (), None

    def proceed(self, step: Step) -> None:
        visit, pause = step.visit, gate.pause(step.robot)
        # As a visit begins, what is known of other people's concerns may be out of date.
        if pause and (pause == "concern" or self.agreed or step.now > visit.started):
            concerns.refuse(step)
        elif not self.agreed:
            self._offer(step)
        elif not (facts.value(step, "preference", "posture") or self._sits(step)):
            takes = ("sit", "stand", "condition", "restriction")
            how: dict[str, Any] = {"expect": "open", "hints": "buttons", "hint": "say_posture"}
            self.ask(step, "posture", "ask_posture", "intake", takes=takes, tries=2, **how)
        else:
            if visit.pain != "known" and not self.asked_of_pain:
                self.asked_of_pain = True
                if step.stack.start("pain_check"):
                    return
            visit.pain = "known" if visit.pain == "known" else "unclear"
            step.stack.finish(self)
            if caution := gate.caution(step.robot):
                step.say(f"gentle_{caution}", "gentle", caution=caution)
            step.stack.start("exercise", plan=self.tasks, wishes=self.wishes)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if question.id == "posture":
            return self._posture(step, heard)
        own, wished = self.tasks != step.coach.script, self._wish(step, heard)
        refused = any(act.what == "no" and not act.implied for act in heard.acts)
        if "stretches" in heard.cues and own and heard.intent != "no":
            self.tasks, self.agreed = step.coach.script, True
        elif (
            heard.answer == "yes"
            or heard.has("continue", "conditional")
            or (wished and not refused)
        ):
            self.agreed = True
        elif own and heard.answer == "no" and not heard.has("tired"):
            self.own = False
        elif heard.answer == "no" or heard.intent == "tired":
            self.unanswered(step, question, "cancelled")
        elif heard.intent == "unsure" and not step.follows("offer_routine"):
            step.say("no_obligation", "offer_routine")
            self.question = replace(question, passed=True)
        else:
            return False
        if self.agreed:
            consulting.warm(step, for_choices=True)
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if question.id == "posture" and why != "cancelled":
            step.say("seated_by_default", "intake")
            self.wishes += ("seated",)
            return
        self.passed_over = self.tasks if why == "passed" else ()
        step.stack.finish(self)
        if why != "passed":
            step.say("leave_that" if why == "unclear" else "routine_declined")

    def notice(self, step: Step, event: Signal) -> None:
        if event.what == "cancel":
            step.say("routine_declined")
            step.stack.finish(self)

    def _offer(self, step: Step) -> None:
        coach, workout = step.coach, facts.latest_workout(step.visit) if self.own else None
        if workout and (tasks := workouts.tasks(coach, workout)):
            self.tasks, line, details = tasks, "offer_own", {"focus": workout.focus}
        else:
            self.tasks, line = coach.script, "offer_routine"
            details = {"routine": coach.routine.name}
        takes = ("continue", "tired", *_WISHES)
        self.ask(
            step,
            "offer_routine",
            line,
            "offer_routine",
            details=details,
            weight="offer",
            takes=takes,
        )

    def _wish(self, step: Step, heard: Heard) -> bool:
        """Note "yes, but sitting down" for the routine to come."""
        wishes = [wish for what, wish in _WISHES.items() if heard.has(what)]
        wishes += ["shorter" for m in heard.mentions if m.stands and m.entity == "ShortenRoutine"]
        for posture in [wish for wish in wishes if wish in ("seated", "standing")][:1]:
            facts.keep(step, heard, "preference", "posture", posture)
        self.wishes += tuple(wish for wish in wishes if wish in ("gentler", "shorter"))
        return bool(wishes)

    def _sits(self, step: Step) -> bool:
        return "seated" in self.wishes or gate.must_sit(step)

    def _posture(self, step: Step, heard: Heard) -> bool:
        said = {m.entity: m.stands and m.what != "restriction" for m in heard.mentions}
        sits = heard.has("sit") or said.get("Wheelchair") or said.get("Standing") is False
        stands = heard.has("stand")
        if not (sits or stands):
            sits, stands = "sit" in heard.cues, "stand" in heard.cues
        if sits or stands:
            facts.keep(step, heard, "preference", "posture", "seated" if sits else "standing")
        elif heard.intent == "unsure":
            step.say("seated_by_default", "intake")
            self.wishes += ("seated",)
        else:
            return False
        facts.sympathise(step, heard)
        return True
