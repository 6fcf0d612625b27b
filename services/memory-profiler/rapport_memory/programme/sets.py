"""The prescribed sets that a person tried, and which try of each counts."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from sqlite3 import Connection
from typing import Literal, NamedTuple

from rapport.events.clinic import Version
from rapport.events.programme import Item, Prescription
from rapport_memory.wording import day_of

Unit = Literal["reps", "seconds"]
Slot = tuple[str, int, int, str | None]
"""A set of a day, in whichever version: the exercise, which of the items of that exercise it is,
the set and the side."""


class Try(NamedTuple):
    id: str
    time: float
    day: date
    prescription: str
    slot: Slot
    exercise: str
    prescribed: float
    done: float
    unit: Unit
    witness: str
    stopped: str | None

    @property
    def set(self) -> int:
        return self.slot[2]

    @property
    def side(self) -> str | None:
        return self.slot[3]

    @property
    def in_full(self) -> bool:
        return self.done >= self.prescribed


def unit_of(item: Item) -> Unit:
    return "reps" if item.reps else "seconds"


def amount_of(item: Item) -> float:
    return item.reps or item.hold_s or 0


def slots(plan: Prescription) -> dict[Slot, int]:
    """Every set of one day, with the place of its item."""
    return {
        (item.exercise, nth, number, side): place
        for place, (item, nth) in enumerate(_numbered(plan))
        for number in range(1, item.sets + 1)
        for side in (("left", "right") if item.side == "each" else (item.side,))
    }


def _numbered(plan: Prescription) -> list[tuple[Item, int]]:
    seen: Counter[str] = Counter()
    found = []
    for item in plan.items:
        found.append((item, seen[item.exercise]))
        seen[item.exercise] += 1
    return found


def tries(
    db: Connection,
    person: str,
    versions: Sequence[Version],
    since: date | None = None,
    until: date | None = None,
    without: str | None = None,
) -> list[Try]:
    """Oldest first, of every visit but `without`."""
    items = {
        (version.id, place): (item.exercise, nth, unit_of(item))
        for version in versions
        if version.prescription
        for place, (item, nth) in enumerate(_numbered(version.prescription))
    }
    rows = db.execute(
        "SELECT id, time, prescription, item, set_number, side, exercise, prescribed, reps, held_s,"
        " witness, coalesce(stopped, nullif(outcome, 'done')) FROM activities"
        " WHERE person = ? AND prescription NOT NULL AND time BETWEEN ? AND ? AND visit IS NOT ?"
        " ORDER BY time, seq",
        [
            person,
            datetime.combine(since, time.min).timestamp() if since else float("-inf"),
            datetime.combine(until, time.max).timestamp() if until else float("inf"),
            without,
        ],
    )
    found = []
    for id_, when, plan, place, number, side, exercise, wanted, reps, held_s, seen, why in rows:
        unit: Unit = "seconds" if held_s else "reps"
        name, nth, unit = items.get((plan, place)) or (exercise, 0, unit)
        done = reps if unit == "reps" else round(held_s, 1)
        slot = name, nth, number, side
        found.append(
            Try(id_, when, day_of(when), plan, slot, exercise, wanted, done, unit, seen, why)
        )
    return found


def best(of_one_day: Iterable[Try]) -> dict[Slot, Try]:
    """The try of each set with the most done. Of two that are equal, the later."""
    found: dict[Slot, Try] = {}
    for each in of_one_day:
        if each.slot not in found or each.done >= found[each.slot].done:
            found[each.slot] = each
    return found


def counting(every: Sequence[Try]) -> list[Try]:
    """The best try of each set on each day, in the order given."""
    by_day: dict[date, list[Try]] = {}
    for each in every:
        by_day.setdefault(each.day, []).append(each)
    kept = {each.id for day in by_day.values() for each in best(day).values()}
    return [each for each in every if each.id in kept]
