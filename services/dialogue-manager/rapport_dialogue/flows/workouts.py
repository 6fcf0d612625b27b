"""Making a workout, showing it as a table, and starting it."""

from rapport.events.dialogue import Workout, WorkoutShown
from rapport_dialogue import gate, programme
from rapport_dialogue.flows import (
    asking,
    concerns,
    editing,
    facts,
    intake,
    planning,
    starting,
    talk,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.repertoire import Objection
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import INTAKE, Stage, Task

_SPARED = 2  # exercises that are named as left out, for each reason


def handle(step: Step, heard: Heard) -> bool:
    """Whether the turn asks for a workout, or for something to be done with one."""
    visit, cues, kept = step.visit, heard.cues, latest(step)
    focus = focus_of(step, heard)
    if heard.wants_a_workout and gate.pause(step.robot):
        concerns.refuse(step)
        return True
    if kept and "new" not in cues and editing.handle(step, heard, kept):
        return True
    one = any(step.coach.exercises.meant_by(m.entity) for m in heard.mentions)
    if one and heard.is_question and "workout" not in cues:
        return False  # "can I do squats?" is for advice to answer
    if not heard.wants_a_workout or any(
        step.coach.type_of(m.entity) == "Topic" for m in heard.mentions
    ):
        return False
    if kept and "new" not in cues and (not focus or "the_same" in cues):
        if "begin" in cues or heard.intent == "continue":
            starting.prepare(step, tasks(step, kept))
        else:
            show(step, kept, "workout_again")
    elif heard.intent == "continue" and not focus and "stretches" in cues:
        return False
    else:
        if visit.stage in INTAKE:
            visit.asked |= {Stage.GOAL, Stage.LEVEL, Stage.EQUIPMENT}  # they have asked twice
        visit.focus = focus or visit.focus or ()
        intake.proceed(step)
    return True


def focus_of(step: Step, heard: Heard) -> tuple[str, ...]:
    return programme.focus_among(step.coach, (m.entity for m in heard.mentions if not m.denied))


def latest(step: Step) -> Workout | None:
    visit = step.visit
    return visit.workout or next(reversed(visit.profile.workouts if visit.profile else ()), None)


def tasks(step: Step, workout: Workout) -> tuple[Task, ...]:
    return tuple(
        step.coach.task(item.exercise, item.hold_s, item.reps)
        for item in workout.items
        if item.exercise in step.coach.exercises
        for _ in range(item.sets)
    )


def offer(step: Step) -> None:
    if gate.pause(step.robot):
        concerns.refuse(step)
        return
    step.ask(Stage.OFFER_WORKOUT, Rule.INTERVIEW, "offer_workout")


def offered(step: Step, heard: Heard) -> None:
    if heard.answer == "yes":
        step.visit.focus = step.visit.focus or ()
        intake.proceed(step)
    elif heard.answer == "no" or heard.intent in ("skip", "thanks", "unsure"):
        step.visit.focus = None
        talk.anything_else(step)
    elif heard.intent == "continue":
        starting.offer(step)
    else:
        asking.unclear(step)


def make(step: Step) -> None:
    visit, coach = step.visit, step.coach
    goals = (coach.graph.named(fact.subject) for fact in facts.of_kind(step, "goal", "yes"))
    focus = visit.focus or tuple(filter(None, goals))[-2:] or (programme.GENERAL,)
    visit.focus = None
    choice = programme.choose(coach, focus, step.limits)
    _say_left_out(step, choice.left_out)
    if not choice.exercises:
        step.say(Rule.REFER, "nothing_suits")
        talk.anything_else(step)
        return
    items = tuple(programme.item(coach, name, step.limits) for name in choice.exercises)
    workout = Workout(time=step.now, focus=programme.focus_name(coach, focus), items=items)
    step.keep(workout)
    with step.citing(relations=choice.relations):
        present(step, workout, "workout_made")


def show(step: Step, workout: Workout, line: str) -> None:
    """A kept workout stays as it was. What no longer suits is named, and is swapped when begun."""
    if gate.pause(step.robot):
        concerns.refuse(step)
        return
    exercises, known = step.coach.exercises, step.limits
    names = (item.exercise for item in workout.items if item.exercise in exercises)
    objections = {name: exercises.objection(name, known) for name in names}
    _say_left_out(step, {name: why for name, why in objections.items() if why})
    present(step, workout, line)


def present(step: Step, workout: Workout, line: str) -> None:
    coach = step.coach
    step.visit.workout = workout
    step.emit(WorkoutShown, workout=workout)
    step.say(
        Rule.WORKOUT,
        line,
        action=Action.SHOW_WORKOUT,
        focus=workout.focus,
        when=coach.lines.ago(workout.time, step.now),
        exercises=coach.lines.listed([item.name for item in workout.items]),
    )
    if not step.robot.capabilities.screen:
        rows = [f"{item.name}, {programme.amount(coach, item)}" for item in workout.items]
        step.say(Rule.WORKOUT, "workout_aloud", focus=workout.focus, rows="; ".join(rows))
    step.ask(Stage.WORKOUT, Rule.OFFER_ROUTINE, "ask_start")


def shown(step: Step, heard: Heard) -> None:
    assert step.visit.workout
    if heard.answer == "yes" or heard.intent == "continue":
        starting.wish(step, heard)
        starting.prepare(step, tasks(step, step.visit.workout))
    elif heard.answer == "no" or heard.intent in ("skip", "thanks", "unsure", "tired"):
        step.say(Rule.REPLY, "routine_declined" if step.visit.guest else "workout_kept")
        talk.anything_else(step)
    else:
        asking.unclear(step)


def _say_left_out(step: Step, left_out: dict[str, Objection]) -> None:
    reasons = {objection.fact.id: objection for objection in reversed(left_out.values())}
    for objection in reasons.values():
        if objection.fact.kind != "preference":
            names = [name for name, why in left_out.items() if why.fact.id == objection.fact.id]
            exercise = step.coach.names_of(names[:_SPARED])
            every = step.coach.names_of(names)
            planning.say_spared(step, objection, "drop", exercise=exercise, every=every)
