"""What is still to do, and how it is fitted to the person and to what the camera can see."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Literal

from rapport.events.memory import Activity, Fact
from rapport.holds import Hold
from rapport.knowledge.repertoire import Task
from rapport_dialogue import facts
from rapport_dialogue.engine import Skill, Step
from rapport_dialogue.engine.skill import Underway
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import gate

_SHORTEST_HOLD_S = 3.0

Then = Literal[
    "look", "go", "next", "rest", "timed_rest", "how_it_went", "how_many", "try_again", "pain",
    "go_on", "again", "over",
]  # fmt: skip
Stopped = Literal["pain", "unwell", "choice", "ruled_out", "unsupervised"]


@dataclass(frozen=True)
class Attempt:
    """The first task of the plan, while it is being done."""

    exercise: str
    hold: Hold
    by_word: bool
    since: float | None = None
    """When the instruction ended, or the camera last saw the pose or a repetition."""
    reps: int = 0
    counted: int = 0
    """The last second or repetition that was said aloud."""
    cues: int = 0
    paced: bool = False
    """The robot counts it aloud by the clock."""
    doubted: bool = False
    """They have said once that it is done, though the camera has not seen it."""


@dataclass(repr=False)
class Plan(Skill):
    plan: tuple[Task, ...] = ()
    """The current task first."""
    then: Then = "look"
    """What to do when no question is open."""
    action: str | None = Action.START
    """That of the next instruction."""
    attempt: Attempt | None = None
    last: Activity | None = None
    last_done: Task | None = None
    """The task before this one, unless it was skipped or stopped."""
    completed: int = 0
    unwatched: frozenset[str] = frozenset()
    rest_until: float | None = None
    wishes: tuple[str, ...] = ()
    how: tuple[str, ...] = ()
    """What was last said of how long to hold, and who checks it."""
    sitting: bool = False
    """They have been asked to sit down, and not to stand since."""
    may_offer: bool = False

    @property
    def underway(self) -> Underway | None:
        if not self.plan:
            return None
        now, done = self.attempt, self.last_done.exercise if self.last_done else None
        status = f"{now.exercise}: {now.hold.held_s:.1f} s, {now.reps} reps" if now else ""
        task = self.plan[0]
        return Underway(task.exercise, bool(now), done, status, task)

    def go(self, then: Then = "go", action: str | None = None) -> None:
        """Close the open question, for what comes next."""
        self.question, self.then, self.rest_until = None, then, None
        self.action = self.action if self.action == Action.START else action

    def close(
        self, step: Step, outcome: Literal["done", "skipped", "stopped"], why: Stopped = "choice"
    ) -> None:
        """Record how the current task ended, and take it off the plan."""
        if not (attempt := self.attempt):
            return
        task, done = self.plan[0], outcome == "done"
        counts = step.coach.exercises[task.exercise].kind == "reps"
        whole = done and attempt.by_word
        self.last = Activity(
            time=step.now,
            exercise=attempt.exercise,
            outcome=outcome,
            held_s=task.hold_s
            if whole and task.dose and not counts
            else round(attempt.hold.held_s, 1),
            reps=task.reps if whole and counts else attempt.reps,
            witness="word" if attempt.by_word else "camera",
            dose=task.dose,
            stopped=why if task.dose and not done else None,
        )
        keep(step, self.last)
        self.attempt, self.plan, self.last_done = None, self.plan[1:], task if done else None
        self.completed += done
        step.visit.completed += done

    def leave_out(self, step: Step, tasks: Collection[Task], why: Stopped) -> None:
        """The clinician is to see each set of theirs that was not done, and why."""
        for task in tasks:
            if task.dose:
                how = {"exercise": task.exercise, "dose": task.dose, "stopped": why}
                keep(step, Activity(time=step.now, outcome="skipped", witness="word", **how))
        self.plan = tuple(task for task in self.plan if task not in tasks)

    def spare(self, step: Step) -> None:
        """Swap or drop the next exercises while they are ruled out for this person."""
        exercises = step.coach.exercises
        while self.plan and (
            objection := gate.objection(step, self.plan[0].exercise, self.plan[0])
        ):
            exercise, prescribed, self.attempt = self.plan[0].exercise, self.plan[0].dose, None
            other = None if prescribed else self.substitute(step, exercise)
            facts.say_spared(
                step,
                objection,
                "swap" if other else "drop",
                action=Action.GENTLER if other else Action.SKIP,
                exercise=exercises[exercise].name,
                other=exercises[other].name if other else "",
            )
            alone = objection.fact.value == gate.UNSUPERVISED
            self.swap(step, exercise, other, "unsupervised" if alone else "ruled_out")

    def substitute(self, step: Step, exercise: str) -> str | None:
        taken = [task.exercise for task in (*self.plan, self.last_done) if task]
        other = step.coach.exercises.substitute(exercise, gate.limits(step), taken)
        return None if other and gate.objection(step, other) else other

    def swap(self, step: Step, exercise: str, other: str | None, why: Stopped = "choice") -> None:
        """For every set of it. Without an `other` it is left out."""
        plan, coach = self.plan, step.coach
        self.leave_out(step, [task for task in plan if task.exercise == exercise], why)
        if other is None:
            return
        alike = coach.exercises[other].kind == coach.exercises[exercise].kind
        self.plan = tuple(
            task
            if task.exercise != exercise
            else (Task(other, task.hold_s, task.reps) if alike else coach.task(other))
            for task in plan
        )
        if step.robot.sights and other not in checkable(step):
            self.unwatched |= {other}

    def sides(self, step: Step, exercise: str) -> tuple[Task, ...]:
        """Every set of it that is left, on either side."""
        exercises = step.coach.exercises
        return tuple(
            t for t in self.plan if exercises[t.exercise].recap == exercises[exercise].recap
        )

    def sit_down(self, step: Step) -> None:
        """For the rest of the visit. Only their own wish for it is stored."""
        exercises = step.coach.exercises
        if not gate.must_sit(step):
            words = step.render("seated_by_default")
            how = {"kind": "preference", "subject": "posture", "value": "seated"}
            facts.hold(step, Fact(time=step.now, words=words, **how))
        sitting = [fact for fact in gate.limits(step) if exercises.forbids("Standing", [fact])]
        for exercise in dict.fromkeys(task.exercise for task in self.plan):
            if exercises.objection(exercise, sitting):
                self.swap(step, exercise, self.substitute(step, exercise))
            elif other := exercises.seated(exercise, gate.limits(step)):
                self.swap(step, exercise, other)

    def hidden(self, step: Step) -> list[str]:
        seen, exercises = checkable(step), step.coach.exercises
        planned = dict.fromkeys(task.exercise for task in self.plan)
        return [name for name in planned if exercises[name].watched and name not in seen]


def keep(step: Step, activity: Activity) -> None:
    step.keep(activity)
    if activity.dose:
        step.stack.tell(activity)


def visible(step: Step, exercise: str) -> str | None:
    choices, seen = (exercise, *step.coach.exercises[exercise].alternatives), checkable(step)
    return next((name for name in choices if name in seen), None)


def checkable(step: Step) -> set[str]:
    """Seen well enough in most of the recent frames."""
    counts = Counter(name for seen in step.robot.sights for name in seen.checkable)
    return {name for name, count in counts.items() if 2 * count >= len(step.robot.sights)}


def halved(task: Task) -> Task:
    hold_s = min(task.hold_s, max(_SHORTEST_HOLD_S, task.hold_s // 2))
    return replace(task, hold_s=hold_s, reps=(task.reps + 1) // 2)
