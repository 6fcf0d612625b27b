"""Keeping each person's summary. What is left to do is stored, so a restart loses nothing."""

from sqlite3 import Connection, Row

from rapport_memory import activities, directory, facts, summary, workouts
from rapport_memory.database import bookkeep
from rapport_memory.summary import Summary
from rapport_memory.wording import Wording

_AT_ONCE = 20  # visits, since requests wait meanwhile


def reopen(db: Connection, person: str, visit: str | None = None) -> None:
    """Have the summary made afresh: always, or if it is already past the visit that changed."""
    past = (
        "SELECT 1 FROM visits WHERE person = ?1 AND summarised"
        " AND told >= (SELECT told FROM visits WHERE person = ?1 AND id = ?2)"
    )
    if visit is None or db.execute(past, [person, visit]).fetchone():
        db.execute("UPDATE visits SET summarised = 0 WHERE person = ? AND summarised", [person])
        db.execute("UPDATE people SET summary = NULL WHERE id = ?", [person])


def text(db: Connection, wording: Wording, person: str, without: str | None = None) -> str:
    """With any visit that has not been taken in yet, so someone who comes straight back has it."""
    waiting = [visit for visit in _waiting(db, person) if visit["id"] != without]
    note = db.execute("SELECT note FROM people WHERE id = ?", [person]).fetchone()["note"]
    subjects = db.execute("SELECT DISTINCT subject FROM facts WHERE person = ?", [person])
    rolled = _rolled(db, wording, person, waiting[-_AT_ONCE:])
    return summary.render(wording, rolled, note, [row["subject"] for row in subjects])


def take_in(db: Connection, wording: Wording) -> bool:
    """Add some finished visits to one person's summary. False if there were none."""
    last = db.execute(
        "SELECT person FROM visits WHERE NOT summarised AND ended NOT NULL LIMIT 1"
    ).fetchone()
    if last is None:
        return False
    person = last["person"]

    def store() -> None:
        waiting = _waiting(db, person)
        while waiting and waiting[-1]["ended"] is None:
            waiting.pop()
        over = waiting[:_AT_ONCE]
        if len(waiting) > _AT_ONCE:  # a profile that was made meanwhile lacks some of these
            directory.touch(db, person)
        rolled = _rolled(db, wording, person, over)
        db.execute("UPDATE people SET summary = ? WHERE id = ?", [rolled.model_dump_json(), person])
        db.executemany(
            "UPDATE visits SET summarised = 1 WHERE person = ? AND id = ?",
            [(person, visit["id"]) for visit in over],
        )

    bookkeep(db, store)
    return True


def _waiting(db: Connection, person: str) -> list[Row]:
    return db.execute(
        "SELECT id, started, ended FROM visits WHERE person = ? AND NOT summarised ORDER BY told",
        [person],
    ).fetchall()


def _rolled(db: Connection, wording: Wording, person: str, visits: list[Row]) -> Summary:
    row = db.execute("SELECT summary FROM people WHERE id = ?", [person]).fetchone()
    rolled = Summary.model_validate_json(row["summary"] if row and row["summary"] else "{}")
    if not visits:
        return rolled
    meant = [e.fact for e in facts.history(db, person) if e.state in ("holds", "superseded")]
    plans = workouts.current(db, person)
    for visit in visits:
        here = "WHERE person = ? AND visit = ? ORDER BY time, seq", [person, visit["id"]]
        said = {row["id"] for row in db.execute(f"SELECT id FROM facts {here[0]}", here[1])}
        done = [
            activities.read(row)
            for row in db.execute(f"SELECT * FROM activities {here[0]}", here[1])
        ]
        entry = summary.entry(
            wording,
            visit["started"],
            [fact for fact in meant if fact.id in said],
            done,
            [workout for changed_in, workout in plans if changed_in == visit["id"]],
        )
        rolled = summary.roll(wording, rolled, entry)
    return rolled
