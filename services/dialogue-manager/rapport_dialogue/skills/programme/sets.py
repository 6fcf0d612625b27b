"""From a prescription to the sets that are still to do today."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Literal

from rapport.events.memory import Activity
from rapport.events.programme import Dose, Item, Prescription
from rapport.knowledge.repertoire import Task
from rapport.prescriptions import DAYS
from rapport_dialogue.coach import Coach


def is_due(prescription: Prescription, now: float) -> bool:
    today = datetime.fromtimestamp(now).date()
    return today >= prescription.start and DAYS[today.weekday()] in prescription.days


def remaining(coach: Coach, prescription: Prescription, tried: Collection[Activity]) -> list[Task]:
    done = {(a.dose.item, a.dose.set, a.dose.side) for a in tried if a.dose and a.outcome == "done"}
    return [
        task
        for at, item in enumerate(prescription.items)
        if item.exercise in coach.exercises
        for task in _tasks(coach, prescription, at, item)
        if task.dose and (at, task.dose.set, task.dose.side) not in done
    ]


def _tasks(coach: Coach, prescription: Prescription, at: int, item: Item) -> Iterator[Task]:
    usual = coach.task(item.exercise, item.hold_s, item.reps)
    amount = usual.hold_s if coach.exercises[item.exercise].kind == "hold" else usual.reps
    sides: tuple[Literal["left", "right"] | None, ...]
    sides = ("left", "right") if item.side == "each" else (item.side,)
    for number in range(1, item.sets + 1):
        for side in sides:
            yield Task(
                item.exercise,
                usual.hold_s,
                usual.reps,
                Dose(
                    prescription=prescription.id, item=at, set=number, side=side, prescribed=amount
                ),
                rest_s=item.rest_s if number > 1 and side == sides[0] else 0,
                prepare=_preparation(coach, item, usual),
                support=item.support,
                supervised=item.supervised,
            )


def _preparation(coach: Coach, item: Item, task: Task) -> str:
    """The dose, and what they must have to hand."""
    lines, exercise = coach.lines, coach.exercises[item.exercise]
    amount = f"{task.hold_s:g}" if exercise.kind == "hold" else task.reps
    said = [
        lines.render(
            "dose",
            exercise=exercise.name,
            sets=item.sets,
            amount=amount,
            unit="seconds" if exercise.kind == "hold" else coach.unit(exercise.id),
            side=item.side or "",
        )
    ]
    if item.weight_kg:
        said.append(lines.render("put_on_weights", kilos=f"{item.weight_kg:g}"))
    if support := item.support or coach.stated(item.exercise, "support"):
        said.append(coach.how_to_hold_on(item.exercise, support))
    return " ".join(said)
