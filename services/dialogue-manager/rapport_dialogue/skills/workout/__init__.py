"""Makes a workout from a short interview, shows it as a table, changes it, and starts it."""

from dataclasses import dataclass
from typing import Literal

from rapport.events.base import new_id
from rapport.events.dialogue import Workout, WorkoutShown
from rapport.knowledge.repertoire import Objection
from rapport_dialogue import facts, workouts
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import concerns, gate
from rapport_dialogue.skills.workout import editing

_SPARED = 2  # exercises that are named as left out, for each reason
_INTERVIEW = ("goal", "level", "equipment")
_ANSWERS = ("goal", "activity", "equipment", "like", "thing", "remark", "tired")
_LEVELS = {"hardly": "beginner", "somewhat": "moderate", "greatly": "active"}


@dataclass(repr=False)
class Workouts(Skill):
    rank = 1
    notices = (Signal,)

    then: Literal["offer", "make", "show", "nothing"] = "nothing"
    focus: tuple[str, ...] = ()
    """The entities that it is for."""
    kept: Workout | None = None
    """The one to show."""
    asked: tuple[str, ...] = ()

    def hears(self, step: Step, heard: Heard) -> bool:
        coach, cues = step.coach, heard.cues
        if editing.is_asked_for(step, heard) or _asks_what_it_has(step, heard):
            return True
        if heard.has("goal") and not step.visit.underway:
            return bool(workouts.focus_among(coach, heard.mentions))
        wanted = heard.has("workout") or ("workout" in cues and not heard.has("activity", "remark"))
        topical = any(coach.type_of(mention.entity) == "Topic" for mention in heard.mentions)
        one = workouts.asked_for(coach, step.heard or heard)  # that is for advice, or to be led
        return wanted and not topical and not one

    def hear(self, step: Step, heard: Heard) -> None:
        cues, kept = heard.cues, facts.latest_workout(step.visit)
        focus = workouts.focus_among(step.coach, heard.mentions)
        if kept and editing.is_asked_for(step, heard) and not gate.pause(step.robot):
            self._edit(step, heard, kept)
            return
        if kept and _asks_what_it_has(step, heard):
            _read_out(step, kept)
            return
        asked_before, self.question = step.visit.asks in _INTERVIEW, None
        if heard.has("goal") and not (heard.has("workout") or "workout" in cues):
            step.say("note_fact", "note_fact")
            self.then, self.focus = "offer", focus
        elif kept and "new" not in cues and (not focus or "the_same" in cues):
            self.then, self.kept = "show", kept
            if "begin" in cues or heard.intent == "continue":
                self._start(step, kept)
        else:
            self.then, self.focus = "make", focus or self.focus
            self.asked += _INTERVIEW if asked_before else ()  # they have asked twice

    def proceed(self, step: Step) -> None:
        if self.then != "nothing" and gate.pause(step.robot):
            concerns.refuse(step)
        elif self.then == "offer":
            self.ask(step, "offer_workout", "offer_workout", "interview", weight="offer")
        elif self.then == "show" and self.kept:
            # It stays as it was. What no longer suits is named, and is swapped when begun.
            names = (i.exercise for i in self.kept.items if i.exercise in step.coach.exercises)
            _say_left_out(step, {n: why for n in names if (why := gate.objection(step, n))})
            self._present(step, self.kept, "workout_again")
        elif self.then == "make":
            missing = next((each for each in self._unknown(step) if each not in self.asked), None)
            self.asked += (missing or "",)
            if missing == "pain":
                step.stack.start("pain_check", rule="interview")
            elif missing:
                self.ask(
                    step, missing, f"ask_{missing}", "interview", expect="open", takes=_ANSWERS
                )
            else:
                self._make(step)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        workout, told = step.visit.workout, {fact.kind for fact in step.noted}
        if question.id in _INTERVIEW and heard.is_question:
            return False
        if question.id == "goal":
            self.focus = workouts.focus_among(step.coach, heard.mentions)
        elif question.id == "level":
            levels = [level for cue, level in _LEVELS.items() if cue in heard.cues]
            if levels and "level" not in told:
                facts.keep(step, heard, "level", "activity", levels[0])
        elif question.id == "equipment":
            if not told and (heard.answer == "no" or "hardly" in heard.cues):
                facts.keep(step, heard, "equipment", "equipment", "no")
        elif workout and question.id == "workout" and editing.is_asked_for(step, heard):
            self.question = question
            self._edit(step, heard, workout)
        elif heard.answer == "yes" or heard.has("continue", "conditional", "sit"):
            if heard.has("sit"):
                facts.keep(step, heard, "preference", "posture", "seated")
            self.then = "make"
            if workout and question.id == "workout":
                self._start(step, workout)
        elif heard.answer == "no" or heard.intent in ("thanks", "unsure", "tired"):
            self.unanswered(step, question, "cancelled")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if question.id in _INTERVIEW and why != "cancelled":
            return
        step.stack.finish(self)
        if why != "passed":
            kept = question.id == "workout" and not step.visit.guest
            step.say("workout_kept" if kept else "routine_declined")

    def notice(self, step: Step, event: Signal) -> None:
        if event.what == "cancel":
            step.say("routine_declined")
            step.stack.finish(self)

    def _unknown(self, step: Step) -> list[str]:
        first = not facts.latest_workout(step.visit)
        unknown = {
            "goal": not self.focus and not facts.of_kind(step, "goal", "yes"),
            "level": first and not facts.of_kind(step, "level"),
            "equipment": first and not facts.of_kind(step, "equipment"),
            "pain": first and step.visit.pain != "known" and not facts.complaints(step),
        }
        return [each for each, ask in unknown.items() if ask]

    def _make(self, step: Step) -> None:
        coach, limits, self.then = step.coach, gate.limits(step), "nothing"
        goals = (coach.graph.named(fact.subject) for fact in facts.of_kind(step, "goal", "yes"))
        focus = self.focus or tuple(filter(None, goals))[-2:] or (workouts.GENERAL,)
        choice = workouts.choose(coach, focus, limits)
        _say_left_out(step, choice.left_out)
        if not choice.exercises:
            step.say("nothing_suits", "refer")
            return
        items = tuple(workouts.item(coach, name, limits) for name in choice.exercises)
        workout = Workout(time=step.now, focus=workouts.focus_name(coach, focus), items=items)
        step.keep(workout)
        with step.citing(relations=choice.relations):
            self._present(step, workout, "workout_made")

    def _edit(self, step: Step, heard: Heard, workout: Workout) -> None:
        if (items := editing.changed(step, heard, workout)) is None:
            return
        if not items or tuple(items) == workout.items:
            step.say("cannot_change", "unclear")
            return
        # An earlier visit's workout stays on record as it was.
        id = workout.id if workout.time >= step.visit.started else new_id()
        changed = Workout(id=id, time=step.now, focus=workout.focus, items=tuple(items))
        step.keep(changed)
        self._present(step, changed, "workout_changed")

    def _present(self, step: Step, workout: Workout, line: str) -> None:
        coach, step.visit.workout, self.then, self.focus = step.coach, workout, "nothing", ()
        step.emit(WorkoutShown, workout=workout)
        step.say(
            line,
            "workout",
            action=Action.SHOW_WORKOUT,
            focus=workout.focus,
            when=coach.lines.ago(workout.time, step.now),
            exercises=coach.lines.listed([item.name for item in workout.items]),
        )
        if not step.robot.shows:
            _read_out(step, workout)
        takes = ("continue", "tired", "sit")
        self.ask(step, "workout", "ask_start", "offer_routine", weight="offer", takes=takes)

    def _start(self, step: Step, workout: Workout) -> None:
        step.stack.finish(self)
        step.stack.start("routine", tasks=workouts.tasks(step.coach, workout), agreed=True)


def _asks_what_it_has(step: Step, heard: Heard) -> bool:
    vague = any(act.what in ("purpose", "how_to", "progress") for act in heard.acts)
    return step.visit.asks == "workout" and vague and not heard.mentions


def _read_out(step: Step, workout: Workout) -> None:
    rows = [f"{item.name}, {workouts.amount(step.coach, item)}" for item in workout.items]
    step.say("workout_aloud", "workout", focus=workout.focus, rows="; ".join(rows))


def _say_left_out(step: Step, left_out: dict[str, Objection]) -> None:
    reasons = {objection.fact.id: objection for objection in reversed(left_out.values())}
    for objection in reasons.values():
        if objection.fact.kind != "preference":
            names = [name for name, why in left_out.items() if why.fact.id == objection.fact.id]
            some, every = step.coach.names_of(names[:_SPARED]), step.coach.names_of(names)
            facts.say_spared(step, objection, "drop", exercise=some, every=every)
