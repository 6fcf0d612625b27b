"""The versions of a person's programme, and which of them applies on a day."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise
from sqlite3 import Connection

from rapport.events.clinic import Version
from rapport.events.programme import Prescription
from rapport_memory import directory
from rapport_memory.ageing import Horizon
from rapport_memory.wording import day_of


def of_person(db: Connection, person: str) -> list[Version]:
    """Oldest first."""
    rows = db.execute("SELECT * FROM prescriptions WHERE person = ? ORDER BY seq", [person])
    return [
        Version(
            **row,
            by=row["author"],
            prescription=row["record"] and Prescription.model_validate_json(row["record"]),
        )
        for row in rows
    ]


def latest(db: Connection, person: str) -> Prescription | None:
    query = "SELECT record FROM prescriptions WHERE person = ? ORDER BY seq DESC LIMIT 1"
    row = db.execute(query, [person]).fetchone()
    return Prescription.model_validate_json(row[0]) if row and row[0] else None


def everyone(db: Connection) -> list[str]:
    """All who have ever had a programme."""
    return [row[0] for row in db.execute("SELECT DISTINCT person FROM prescriptions")]


def add(db: Connection, person: str, version: Version) -> int:
    """Inside the caller's transaction. 0 if it is there already."""
    record = version.prescription and version.prescription.model_dump_json()
    directory.touch(db, person)
    return db.execute(
        "INSERT OR IGNORE INTO prescriptions (person, id, time, author, note, record)"
        " VALUES (?, ?, ?, ?, ?, ?)",
        [person, version.id, version.time, version.by, version.note, record],
    ).rowcount


def to_deliver(versions: Sequence[Version], today: date) -> Prescription | None:
    """The latest that has started, unless the programme was ended after it."""
    started = (v for v in versions[::-1] if not v.prescription or v.prescription.start <= today)
    return next((version.prescription for version in started), None)


def timeline(versions: Sequence[Version]) -> list[tuple[date, Prescription | None]]:
    """The day from which each version counts. A later entry overrides the earlier ones.

    One with no later start counts from the day of saving, so an edit leaves the past alone.
    """
    found: list[tuple[date, Prescription | None]] = []
    for version in versions:
        plan, begins = version.prescription, day_of(version.time)
        if plan:
            is_new = not found or plan.start > found[-1][0]
            begins = plan.start if is_new else max(plan.start, begins)
        found.append((begins, plan))
    return found


def expire(db: Connection, person: str, passed: Horizon) -> None:
    """Before retention deletes their visits: note the sets that go, and drop spent versions."""
    visits = db.execute(
        "SELECT started, max(time) FROM activities JOIN visits USING (person)"
        " WHERE visits.id = visit AND person = ? AND prescription NOT NULL GROUP BY visit",
        [person],
    ).fetchall()
    if going := [last for started, last in visits if passed(started)]:
        db.execute(
            "UPDATE people SET sets_expired = max(?, coalesce(sets_expired, 0)) WHERE id = ?",
            [max(going), person],
        )
    for old, new in pairwise(of_person(db, person)):
        start = new.prescription.start if new.prescription else date.min
        if not (passed(new.time) and start <= day_of(passed.before)):
            break
        db.execute("DELETE FROM prescriptions WHERE person = ? AND id = ?", [person, old.id])
