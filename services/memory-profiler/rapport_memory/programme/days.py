"""A programme day by day: what was due, what was done, and the tallies of that."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from sqlite3 import Connection

from rapport.events.clinic import Tally, Version
from rapport.events.memory import Activity
from rapport.events.programme import Dose, Prescription
from rapport.prescriptions import DAYS
from rapport_memory import activities
from rapport_memory.programme import sets, versions
from rapport_memory.programme.sets import Slot, Try
from rapport_memory.wording import day_of

RECENT_DAYS = 28
MAX_DAYS = 3660
_MAX_TODAY = 1000  # sets in a profile


@dataclass(frozen=True)
class Day:
    """One that was a programme day, or had a try at a prescribed set."""

    date: date
    plan: Prescription | None
    slots: Mapping[Slot, int]
    """The sets of `plan`."""
    due: bool
    paused: bool
    tries: Sequence[Try]
    best: Mapping[Slot, Try]

    @property
    def exercised(self) -> bool:
        return any(each.done for each in self.tries)


@dataclass(frozen=True)
class Course:
    """A person's programme over a period."""

    versions: Sequence[Version]
    since: date
    until: date
    days: Sequence[Day]

    @property
    def prescription(self) -> Prescription | None:
        """The one to deliver on the last day."""
        return versions.to_deliver(self.versions, self.until)


def recent(db: Connection, person: str, today: date, without: str | None = None) -> Course:
    """The 28 days before today, and today so far."""
    return load(db, person, today - timedelta(RECENT_DAYS), today, today, without)


def load(
    db: Connection,
    person: str,
    since: date | None,
    until: date,
    today: date,
    without: str | None = None,
) -> Course:
    """`today` is not over, so it counts only once a set has been tried on it."""
    saved = versions.of_person(db, person)
    if not (timeline := versions.timeline(saved)):
        return Course(saved, since or until, until, ())
    by_day: dict[date, list[Try]] = {}
    for each in sets.tries(db, person, saved, since, until, without):
        by_day.setdefault(each.day, []).append(each)
    since = since or min(until, *by_day, *(begins for begins, _ in timeline))
    since = max(since, until - timedelta(MAX_DAYS))
    plans = {version.id: version.prescription for version in saved}
    slots = {plan.id: sets.slots(plan) for plan in plans.values() if plan}
    pauses, unknown_until = _pauses(db, person), _unknown_until(db, person)
    found = []
    for day in (since + timedelta(number) for number in range((until - since).days + 1)):
        tried = by_day.get(day, [])
        plan = plans.get(tried[-1].prescription) if tried else None
        plan = plan or next((plan for begins, plan in timeline[::-1] if begins <= day), None)
        due = bool(plan and DAYS[day.weekday()] in plan.days)
        if tried or (due and unknown_until < day < today):
            paused = any(first <= day <= last for first, last in pauses)
            wanted = slots[plan.id] if plan else {}
            found.append(Day(day, plan, wanted, due, paused, tried, sets.best(tried)))
    return Course(saved, since, until, found)


def tally(days: Iterable[Day]) -> Tally:
    every = list(days)
    due = [day for day in every if day.due]
    done = [t for day in due for slot, t in day.best.items() if slot in day.slots and t.in_full]
    return Tally(
        days_due=len(due),
        days_done=sum(day.exercised for day in due),
        days_paused=sum(day.paused and not day.exercised for day in due),
        other_days=sum(day.exercised and not day.due for day in every),
        sets_prescribed=sum(len(day.slots) for day in due),
        sets_done=len(done),
        sets_seen=sum(each.witness == "camera" for each in done),
    )


def missed_in_a_row(course: Course) -> list[date]:
    """The programme days since their last exercise, but for today and those that were paused."""
    found = []
    for day in reversed(course.days):
        if day.exercised:
            break
        if day.due and not day.paused and day.date < course.until:
            found.append(day.date)
    return found[::-1]


def last_exercised(db: Connection, person: str) -> date | None:
    row = db.execute(
        "SELECT time FROM activities WHERE person = ? AND prescription NOT NULL"
        " AND (reps OR held_s) ORDER BY time DESC LIMIT 1",
        [person],
    ).fetchone()
    return day_of(row["time"]) if row else None


def done_today(db: Connection, person: str, course: Course) -> tuple[Activity, ...]:
    """As sets of the version to deliver, so that an edit at noon does not repeat the morning."""
    plan = course.prescription
    if not (plan and course.days and course.days[-1].date == course.until):
        return ()
    found, places = [], sets.slots(plan)
    for each in course.days[-1].tries[-_MAX_TODAY:]:
        if each.slot in places:
            query = "SELECT * FROM activities WHERE person = ? AND id = ?"
            done = activities.read(db.execute(query, [person, each.id]).fetchone())
            dose = Dose(
                **dict(done.dose or ()) | {"prescription": plan.id, "item": places[each.slot]}
            )
            found.append(done.model_copy(update={"dose": dose}))
    return tuple(found)


def _pauses(db: Connection, person: str) -> list[tuple[date, date]]:
    rows = db.execute("SELECT time, reviewed FROM concerns WHERE person = ? AND pauses", [person])
    return [(day_of(raised), day_of(ended) if ended else date.max) for raised, ended in rows]


def _unknown_until(db: Connection, person: str) -> date:
    row = db.execute("SELECT sets_expired FROM people WHERE id = ?", [person]).fetchone()
    return day_of(row[0]) if row and row[0] else date.min
