"""Letting go of what is older than the retention period."""

from sqlite3 import Connection

from rapport_memory import ageing, directory, erasure, facts, summaries
from rapport_memory.ageing import Horizon
from rapport_memory.database import transaction
from rapport_memory.programme import versions

GUEST_CONCERN_DAYS = 90
_AFTER_A_RESTORE_DAYS = 30  # or it would remove again what was just brought back
_DATED = {
    "visits": "started",
    "exposures": "time",
    "participants": "time",
    "recordings": "started",
    "concerns": "reviewed",
    "assessments": "time",
}


def apply(db: Connection, now: float, days: int) -> int:
    """Counts the people who were removed."""
    (restored,) = db.execute("SELECT restored FROM site").fetchone()
    if restored and not ageing.horizon(db, now, min(days, _AFTER_A_RESTORE_DAYS))(restored):
        return 0
    return expire(db, ageing.horizon(db, now, days))


def expire(db: Connection, passed: Horizon) -> int:
    """Remove those not seen within the period, and the others' older past."""
    with transaction(db):
        people = [row["id"] for row in db.execute("SELECT id FROM people")]
        absent = {person for person in people if all(map(passed, _seen(db, person)))}
        erasure.expire(db, absent)
        for person in set(people) - absent:
            _trim(db, person, passed)
    erasure.scrub(db)
    return len(absent)


def expire_guests(db: Connection, now: float) -> None:
    passed = ageing.horizon(db, now, GUEST_CONCERN_DAYS)
    rows = db.execute(
        "SELECT id, reviewed FROM concerns WHERE person IS NULL AND reviewed NOT NULL"
    )
    if old := [[concern] for concern, reviewed in rows if passed(reviewed)]:
        with transaction(db):
            db.executemany("DELETE FROM concerns WHERE id = ? AND person IS NULL", old)
            erasure.ask_for_scrub(db)


def _seen(db: Connection, person: str) -> list[float]:
    rows = db.execute(
        "SELECT enrolled FROM people WHERE id = ?1"
        " UNION ALL SELECT started FROM visits WHERE person = ?1"
        " UNION ALL SELECT time FROM exposures WHERE person = ?1"
        " UNION ALL SELECT time FROM prescriptions WHERE person = ?1"
        " UNION ALL SELECT time FROM assessments WHERE person = ?1"
        " UNION ALL SELECT time FROM participants WHERE person = ?1",
        [person],
    )
    return [row[0] for row in rows]


def _trim(db: Connection, person: str, passed: Horizon) -> None:
    changes = db.total_changes
    versions.expire(db, person, passed)
    for table, column in _DATED.items():
        query = f"SELECT rowid, {column} FROM {table} WHERE person = ? AND {column} NOT NULL"
        old = [[row] for row, time in db.execute(query, [person]) if passed(time)]
        db.executemany(f"DELETE FROM {table} WHERE rowid = ?", old)
    # A fact that holds stays while the person does: a restriction must not lapse unnoticed.
    db.executemany(
        "DELETE FROM facts WHERE person = ? AND id = ?",
        [(person, fact) for fact in _spent(facts.history(db, person), passed)],
    )
    if db.total_changes != changes:
        db.execute("DELETE FROM vectors WHERE person = ? AND visit IS NULL", [person])
        db.execute("UPDATE people SET note = '' WHERE id = ?", [person])
        summaries.reopen(db, person)
        directory.touch(db, person)
        erasure.ask_for_scrub(db)


def _spent(history: list[facts.Standing], passed: Horizon) -> set[str]:
    """A withdrawn fact goes with its retraction, which alone would withdraw some other."""
    old = {entry.fact.id: entry for entry in history if passed(entry.fact.time)}
    needed = {e.by for e in history if e.state == "withdrawn" and e.fact.id not in old}
    return {
        fact
        for fact, entry in old.items()
        if entry.state == "superseded"
        or (entry.state == "retraction" and fact not in needed)
        or (entry.state == "withdrawn" and entry.by in old)
    }
