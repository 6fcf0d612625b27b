"""Changing a workout by voice. A change is checked like the workout itself."""

from rapport.events.base import new_id
from rapport.events.dialogue import Workout, WorkoutItem
from rapport_dialogue import programme
from rapport_dialogue.flows import asking, planning, workouts
from rapport_dialogue.inputs import Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

MAX_ITEMS, MAX_SETS, MAX_REPS, MAX_HOLD_S = 12, 5, 30, 60
_CHANGES = {"add", "remove", "swap"}
_STEP_REPS, _STEP_S = 2, 5

Items = list[WorkoutItem]


def handle(step: Step, heard: Heard, workout: Workout) -> bool:
    exercises, cues = step.coach.exercises, heard.cues
    named = [name for m in heard.mentions for name in exercises.meant_by(m.entity)]
    held = {item.exercise for item in workout.items}
    inside, outside = [n for n in named if n in held], [n for n in named if n not in held]
    dislikes, effort = heard.denies("like"), heard.has("easier", "harder")
    asks = heard.has("change", "workout", "skip", "value") or effort or dislikes
    amounts = heard.amounts.keys() & {"sets", "reps", "seconds"}
    on_screen = step.visit.workout is not None
    meant = step.visit.stage is Stage.WORKOUT or "workout" in cues or (named and on_screen)
    if not (asks and (meant or (named and cues & _CHANGES))):
        return False
    if not (cues & _CHANGES or amounts or effort or dislikes):
        return False
    if not named and "workout" in cues and workouts.focus_of(step, heard):
        return False
    items: Items | None = list(workout.items)
    if "swap" in cues and inside:
        items = _swapped(step, list(workout.items), inside, outside)
    elif ("remove" in cues or dislikes) and named:
        items = [item for item in workout.items if item.exercise not in inside]
    elif outside:
        items = _added(step, list(workout.items), outside)
    if items is not None:
        _save(step, workout, [_amounted(item, heard, named) for item in items])
    return True


def _swapped(step: Step, items: Items, old: list[str], new: list[str]) -> Items | None:
    held = [item.exercise for item in items]
    new = new or [*filter(None, [step.coach.exercises.substitute(old[0], step.limits, held)])]
    at = held.index(old[0])
    added = _added(step, [], new)
    rest = [item for item in items if item.exercise not in old]
    return None if added is None else [*rest[:at], *added, *rest[at:]]


def _added(step: Step, items: Items, names: list[str]) -> Items | None:
    """None, with the reason said, if one of them is ruled out."""
    coach, known = step.coach, step.limits
    for name in names:
        if objection := coach.exercises.objection(name, known):
            planning.say_spared(step, objection, "drop", exercise=coach.exercises[name].name)
            asking.carry_on(step)
            return None
    return [*items, *(programme.item(coach, name, known) for name in names)][:MAX_ITEMS]


def _amounted(item: WorkoutItem, heard: Heard, named: list[str]) -> WorkoutItem:
    if named and item.exercise not in named:
        return item
    amounts = heard.amounts
    sign = 0 if amounts else heard.has("harder") - heard.has("easier")
    update: dict[str, float] = {"sets": min(max(amounts.get("sets", item.sets), 1), MAX_SETS)}
    if item.reps:
        reps = amounts.get("reps", item.reps + sign * _STEP_REPS)
        update["reps"] = min(max(reps, 1), MAX_REPS)
    elif item.hold_s:
        seconds = amounts.get("seconds", item.hold_s + sign * _STEP_S)
        update["hold_s"] = float(min(max(seconds, _STEP_S), MAX_HOLD_S))
    return item.model_copy(update=update)


def _save(step: Step, workout: Workout, items: Items) -> None:
    if not items or tuple(items) == workout.items:
        step.say(Rule.UNCLEAR, "cannot_change")
        asking.carry_on(step)
        return
    # An earlier visit's workout stays on record as it was.
    id = workout.id if workout.time >= step.visit.started else new_id()
    changed = Workout(id=id, time=step.now, focus=workout.focus, items=tuple(items))
    step.keep(changed)
    workouts.present(step, changed, "workout_changed")
