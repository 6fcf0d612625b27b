"""What staff should know of a person, though it is no emergency."""

import hashlib
from collections.abc import Iterable
from sqlite3 import Connection

from rapport.events import concerns as c
from rapport.events.base import Id, Text
from rapport.events.dialogue import VisitStarted
from rapport.events.memory import Concern, ConcernKind
from rapport_memory import directory
from rapport_memory.database import transaction

_BACK_WITHIN_S = 12 * 3600
_CLAIMED = "Told by someone who gave this name without its PIN. It may have been them."


class KeptConcern(Concern):
    """A concern in an export."""

    visit: Id | None = None
    robot: Id | None = None
    about: Text = ""
    reviewed: float | None = None
    reviewed_by: Text = ""
    note: Text = ""


def keep(db: Connection, raised: c.ConcernRaised) -> str | None:
    """Commit it, or say why it can never be stored."""
    person = raised.person
    row = dict(raised.concern) | {"person": person, "robot": raised.robot}
    # A guest has not agreed to be remembered.
    row |= {"visit": raised.visit} if person else {"visit": None, "words": ""}
    with transaction(db):
        if person and not directory.exists(db, person):
            return "unknown person"
        changed = db.execute(
            "INSERT INTO concerns (id, person, visit, robot, time, kind, words, pauses, alerted)"
            " VALUES (:id, :person, :visit, :robot, :time, :kind, :words, :pauses, :alerted)"
            " ON CONFLICT (id) DO UPDATE SET person = :person, visit = :visit, words = :words,"
            "  pauses = max(pauses, :pauses), alerted = max(alerted, :alerted)"
            " WHERE person IS NULL AND :person NOT NULL",
            row,
        )
        if person and changed.rowcount:
            directory.touch(db, person)
        if person:
            _withdraw_claims(db, raised.visit)
        elif raised.claimed and raised.concern.pauses and owner(db, raised.concern.id) is None:
            _pass_to_namesakes(db, raised, raised.claimed)
    return None


def _pass_to_namesakes(db: Connection, raised: c.ConcernRaised, name: str) -> None:
    concern = raised.concern
    for person in directory.lookalikes(db, name):
        notice(
            db,
            *(id_for(person, concern.id), person, concern.kind, _CLAIMED, concern.time),
            robot=raised.robot,
            visit=raised.visit,
            pauses=True,
        )


def _withdraw_claims(db: Connection, visit: str | None) -> None:
    """It is now known who was there."""
    query = (
        "DELETE FROM concerns WHERE visit = ? AND about = ? AND reviewed IS NULL RETURNING person"
    )
    for row in db.execute(query, [visit, _CLAIMED]).fetchall():
        directory.touch(db, row["person"])


def id_for(*parts: str) -> str:
    """The same each time, so that a repeat raises nothing more."""
    return hashlib.sha256(" ".join(("concern", *parts)).encode()).hexdigest()[:32]


def notice(
    db: Connection,
    concern: str,
    person: str,
    kind: ConcernKind,
    about: str,
    now: float,
    *,
    robot: str | None = None,
    visit: str | None = None,
    pauses: bool = False,
) -> None:
    """Raise one that rests on no words of theirs, inside the caller's transaction."""
    db.execute(
        "INSERT OR IGNORE INTO concerns (id, person, visit, robot, time, kind, about, pauses)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        [concern, person, visit, robot, now, kind, about, pauses],
    )
    directory.touch(db, person)


def exists(db: Connection, concern: str) -> bool:
    return bool(db.execute("SELECT 1 FROM concerns WHERE id = ?", [concern]).fetchone())


def waiting(db: Connection, person: str) -> list[Concern]:
    query = "SELECT * FROM concerns WHERE person = ? AND reviewed IS NULL ORDER BY seq"
    return [Concern(**row) for row in db.execute(query, [person])]


def pauses(db: Connection, started: VisitStarted, now: float) -> c.PausesListed:
    # One that is stamped in the future counts too: the clock may have been set back.
    rows = db.execute(
        "SELECT person, alerted FROM concerns"
        " WHERE robot = ? AND pauses AND reviewed IS NULL AND time > ?",
        [started.robot, now - _BACK_WITHIN_S],
    ).fetchall()
    return started.then(
        c.PausesListed,
        of_a_guest=any(row["person"] is None for row in rows),
        alerted=any(row["alerted"] for row in rows),
    )


def entries(db: Connection, person: str | None = None, limit: int = -1) -> list[c.ConcernEntry]:
    """Those that wait for a review, then the others, each newest first."""
    rows = db.execute(
        "SELECT concerns.*, name FROM concerns LEFT JOIN people ON people.id = person"
        " WHERE ?1 IS NULL OR person = ?1 ORDER BY reviewed NOT NULL, seq DESC LIMIT ?2",
        [person, limit],
    ).fetchall()
    found = []
    for row in rows:
        alike = directory.lookalikes(db, row["name"] or "") if row["kind"] == "namesake" else []
        others = [each for each in alike if each != row["person"]]
        found.append(c.ConcernEntry(**row, namesakes=tuple(others)))
    return found


def count_waiting(db: Connection, person: str | None = None) -> int:
    query = "SELECT count(*) FROM concerns WHERE reviewed IS NULL AND (?1 IS NULL OR person = ?1)"
    return int(db.execute(query, [person]).fetchone()[0])


def review(db: Connection, concern: str, by: str, note: str, now: float) -> bool:
    """False if it had been reviewed already. The first review stands."""
    with transaction(db):
        rows = db.execute(
            "UPDATE concerns SET reviewed = ?, reviewed_by = ?, note = ?"
            " WHERE id = ? AND reviewed IS NULL RETURNING person",
            [now, by, note, concern],
        ).fetchall()
        for row in rows:
            directory.touch(db, row["person"])
    return bool(rows)


def owner(db: Connection, concern: str) -> str | None:
    row = db.execute("SELECT person FROM concerns WHERE id = ?", [concern]).fetchone()
    return row["person"] if row else None


def of_person(db: Connection, person: str) -> tuple[KeptConcern, ...]:
    rows = db.execute("SELECT * FROM concerns WHERE person = ? ORDER BY seq", [person])
    return tuple(KeptConcern(**row) for row in rows)


def merge(db: Connection, person: str, concerns: Iterable[KeptConcern]) -> int:
    """Add those of an export that are new, and count them."""
    added = 0
    for concern in concerns:
        row = dict(concern) | {"person": person}
        if exists(db, concern.id) and owner(db, concern.id) != person:
            row["id"] = id_for(person, concern.id)
        columns, values = ", ".join(row), ", ".join(f":{column}" for column in row)
        added += db.execute(
            f"INSERT OR IGNORE INTO concerns ({columns}) VALUES ({values})", row
        ).rowcount
    return added
