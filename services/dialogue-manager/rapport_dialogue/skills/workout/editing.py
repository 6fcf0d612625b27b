"""Changing a workout by voice. A change is checked like the workout itself."""

from rapport.events.dialogue import Workout, WorkoutItem
from rapport_dialogue import facts, workouts
from rapport_dialogue.engine import Heard, Step
from rapport_dialogue.safety import gate

MAX_ITEMS, MAX_SETS, MAX_REPS, MAX_HOLD_S = 12, 5, 30, 60
_CHANGES = {"add", "remove", "swap"}
_STEP_REPS, _STEP_S = 2, 5

Items = list[WorkoutItem]


def is_asked_for(step: Step, heard: Heard) -> bool:
    cues, named = heard.cues, _named(step, heard)
    dislikes, effort = heard.denies("like"), heard.has("easier", "harder")
    asks = heard.has("change", "workout", "skip", "value") or effort or dislikes
    amounts = heard.amounts.keys() & {"sets", "reps", "seconds"}
    meant = step.visit.asks == "workout" or "workout" in cues or (named and step.visit.workout)
    another = not named and "workout" in cues and workouts.focus_among(step.coach, heard.mentions)
    if "new" in cues or another or step.visit.underway or not facts.latest_workout(step.visit):
        return False
    changes = cues & _CHANGES and (named or not heard.has("skip"))
    return bool(
        asks and (meant or (named and changes)) and (changes or amounts or effort or dislikes)
    )


def changed(step: Step, heard: Heard, workout: Workout) -> Items | None:
    """None, with the reason said, if what is to be added is ruled out."""
    named, held = _named(step, heard), [item.exercise for item in workout.items]
    inside, outside = [n for n in named if n in held], [n for n in named if n not in held]
    items, at = list(workout.items), len(held)
    if "swap" in heard.cues and inside:
        gentler = step.coach.exercises.substitute(inside[0], gate.limits(step), held)
        items, at = [item for item in items if item.exercise not in inside], held.index(inside[0])
        outside = outside or [*filter(None, [gentler])]
    elif ("remove" in heard.cues or heard.denies("like")) and named:
        items, outside = [item for item in items if item.exercise not in inside], []
    for name in outside:
        if objection := gate.objection(step, name):
            facts.say_spared(step, objection, "drop", exercise=step.coach.exercises[name].name)
            return None
    items[at:at] = [workouts.item(step.coach, name, gate.limits(step)) for name in outside]
    return [_amounted(item, heard, named) for item in items[:MAX_ITEMS]]


def _named(step: Step, heard: Heard) -> list[str]:
    return [name for m in heard.mentions for name in step.coach.exercises.meant_by(m.entity)]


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
