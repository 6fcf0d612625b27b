"""Recordings of visits. Their content is dialogue-manager's, and is not read here."""

from collections.abc import Iterator
from sqlite3 import Connection

from rapport.events.base import Id, Record
from rapport.events.recording import RecordingCaptured, RecordingDiscarded
from rapport_memory import directory, erasure, marks
from rapport_memory.ageing import Horizon
from rapport_memory.database import transaction


class Recording(Record):
    id: Id
    person: Id
    visit: Id | None
    robot: Id
    started: float


def add(db: Connection, part: RecordingCaptured) -> None:
    """A part that comes after an erasure or a discard is dropped."""
    with transaction(db):
        if _ensure(db, part, part.started):
            db.execute(
                "INSERT OR IGNORE INTO recorded SELECT id, ?, ? FROM recordings"
                " WHERE id = ? AND person = ? AND NOT discarded",
                [part.part, part.lines, part.recording, part.person],
            )


def discard(db: Connection, request: RecordingDiscarded) -> None:
    with transaction(db):
        _ensure(db, request, request.time)
    delete(db, request.recording)


def delete(db: Connection, recording: str) -> None:
    """Its row stays, to keep out the parts that are still on their way."""
    with transaction(db):
        db.execute("UPDATE recordings SET discarded = 1 WHERE id = ?", [recording])
        db.execute("DELETE FROM recorded WHERE recording = ?", [recording])
        erasure.ask_for_scrub(db)
    erasure.scrub(db)


def expire(db: Connection, passed: Horizon) -> None:
    rows = db.execute("SELECT id, started FROM recordings")
    if old := [[recording] for recording, started in rows if passed(started)]:
        with transaction(db):
            db.executemany("DELETE FROM recordings WHERE id = ?", old)
            erasure.ask_for_scrub(db)


def listed(db: Connection, person: str | None = None) -> list[Recording]:
    rows = db.execute(
        "SELECT * FROM recordings WHERE NOT discarded AND person = coalesce(?, person)"
        " ORDER BY started",
        [person],
    )
    return [Recording(**row) for row in rows]


def parts(db: Connection, recording: str) -> Iterator[bytes]:
    """Up to the first that is missing."""
    rows = db.execute("SELECT * FROM recorded WHERE recording = ? ORDER BY part", [recording])
    for number, row in enumerate(rows.fetchall()):
        if row["part"] != number:
            return
        yield row["lines"]


def _ensure(db: Connection, event: RecordingCaptured | RecordingDiscarded, started: float) -> bool:
    if marks.has(db, "recordings", event.person, event.recording):
        return False
    if marks.has(db, "recorded visit", event.person, event.visit):
        return False
    if known := directory.exists(db, event.person):
        db.execute(
            "INSERT OR IGNORE INTO recordings VALUES (?, ?, ?, ?, ?, 0)",
            [event.recording, event.person, event.visit, event.robot, started],
        )
    return known
