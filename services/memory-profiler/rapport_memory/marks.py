"""Opaque marks of the single things that a person had forgotten.

A mark is a digest of ids, so it says nothing. It keeps its item out of a write that is sent again,
an import and a restored backup.
"""

import hashlib
from collections.abc import Collection
from sqlite3 import Connection
from typing import Literal

from rapport_memory import directory, summaries

PREFIX = "item-"

Kind = Literal[
    "turns", "facts", "decisions", "exposures", "workouts", "recordings",
    "facts.words", "concerns.words", "recorded visit", "request",
]  # fmt: skip

# For each kind: its table, the column that is marked, and what becomes of the row.
_REMOVALS: dict[Kind, tuple[str, str, str]] = {
    "turns": ("turns", "id", "DELETE FROM turns"),
    "facts": ("facts", "id", "DELETE FROM facts"),
    "decisions": ("decisions", "id", "DELETE FROM decisions"),
    "exposures": ("exposures", "id", "DELETE FROM exposures"),
    "workouts": ("workouts", "id", "DELETE FROM workouts"),
    "recordings": ("recordings", "id", "DELETE FROM recordings"),
    "recorded visit": ("recordings", "visit", "DELETE FROM recordings"),
    "facts.words": ("facts", "id", "UPDATE facts SET words = subject"),
    "concerns.words": ("concerns", "id", "UPDATE concerns SET words = ''"),
}


def of(kind: Kind, person: str, item: str | None) -> str:
    return PREFIX + hashlib.sha256(f"{kind} {person} {item}".encode()).hexdigest()[:32]


def has(db: Connection, kind: Kind, person: str, item: str | None) -> bool:
    found = db.execute("SELECT 1 FROM forgotten WHERE mark = ?", [of(kind, person, item)])
    return found.fetchone() is not None


def stored(db: Connection) -> set[str]:
    return {row[0] for row in db.execute("SELECT mark FROM forgotten")}


def apply(db: Connection, marks: Collection[str], person: str | None = None) -> bool:
    """Keep the marks and remove what bears one, in the caller's transaction. True if any did."""
    db.executemany("INSERT OR IGNORE INTO forgotten VALUES (?)", [[mark] for mark in marks])
    changed = set()
    for kind, (table, column, removal) in _REMOVALS.items() if marks else ():
        query = f"SELECT rowid, person, {column} FROM {table} WHERE person = coalesce(?, person)"
        for row, owner, item in db.execute(query, [person]).fetchall():
            if of(kind, owner, item) in marks:
                db.execute(f"{removal} WHERE rowid = ?", [row])
                changed.add(owner)
    for owner in changed:  # whatever was made from those rows
        db.execute("DELETE FROM vectors WHERE person = ?", [owner])
        db.execute("UPDATE people SET note = '' WHERE id = ?", [owner])
        summaries.reopen(db, owner)
        directory.touch(db, owner)
    return bool(changed)
