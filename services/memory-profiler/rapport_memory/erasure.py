"""Forgetting a person, down to the bytes."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from sqlite3 import Connection, OperationalError

from rapport_memory import marks, site_files
from rapport_memory.database import transaction

LIST = site_files.ERASURES


def erase(db: Connection, *people: str) -> None:
    """An id that is unknown here is listed too: an older backup may hold it."""
    list_beside(db, people)
    delete(db, people)
    scrub(db)


def delete(db: Connection, ids: Iterable[str]) -> None:
    """`ids` are those of a list: people, and the marks of single things."""
    ids = set(ids)
    items = {each for each in ids if each.startswith(marks.PREFIX)}
    rows = [[person] for person in ids - items]
    with transaction(db):
        db.executemany("DELETE FROM people WHERE id = ?", rows)
        db.executemany(
            "INSERT INTO erasures (person) VALUES (?) ON CONFLICT DO UPDATE SET expired = 0", rows
        )
        if marks.apply(db, items - marks.stored(db)):
            ask_for_scrub(db)


def expire(db: Connection, people: Iterable[str]) -> None:
    """In the caller's transaction. They are not listed, so a backup can bring them back."""
    rows = [[person] for person in people]
    db.executemany("DELETE FROM people WHERE id = ?", rows)
    db.executemany("INSERT OR REPLACE INTO erasures (person, expired) VALUES (?, 1)", rows)


def apply_list(db: Connection, folder: Path) -> None:
    """Erase what the database does not know to be erased, as when an old copy was put back."""
    if missed := listed(folder / LIST) - erased(db):
        delete(db, missed)


def list_beside(db: Connection, ids: Iterable[str]) -> None:
    add_to_list(Path(db.execute("PRAGMA database_list").fetchone()["file"]).parent, ids)


def listed(file: Path) -> set[str]:
    return ids_in(file.read_text("ascii", "replace")) if file.exists() else set()


def ids_in(text: str) -> set[str]:
    return set(re.findall(r"[A-Za-z0-9_-]{1,64}", text))


def add_to_list(folder: Path, people: Iterable[str]) -> None:
    if new := set(people) - listed(folder / LIST):
        handle = os.open(folder / LIST, os.O_CREAT | os.O_WRONLY | os.O_APPEND, 0o600)
        with os.fdopen(handle, "w") as file:
            # The line break comes first, in case a full disk cut the last entry short.
            file.writelines(f"\n{person}" for person in sorted(new))
            file.flush()
            os.fsync(handle)


def ask_for_scrub(db: Connection) -> None:
    """For rows that were deleted while their person stays."""
    db.execute("INSERT OR IGNORE INTO counters VALUES ('unscrubbed', 1)")


def scrub(db: Connection) -> None:
    """Rewrite the file and empty its log, if a deletion is still waiting for that."""
    waiting = db.execute("SELECT person FROM erasures WHERE NOT scrubbed").fetchall()
    if not (waiting or db.execute("SELECT 1 FROM counters WHERE name = 'unscrubbed'").fetchone()):
        return
    # secure_delete wipes a deleted row, but not the copies that splitting a page left behind.
    db.execute("VACUUM")
    if db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()["busy"]:
        raise OperationalError("another program is reading it, which holds up an erasure")
    with transaction(db):
        db.executemany("UPDATE erasures SET scrubbed = 1 WHERE person = ?", waiting)
        db.execute("DELETE FROM counters WHERE name = 'unscrubbed'")


def erased(db: Connection) -> set[str]:
    """What people asked to have erased, as the list has it."""
    people = db.execute("SELECT person FROM erasures WHERE NOT expired")
    return {row[0] for row in people} | marks.stored(db)


def is_erased(db: Connection, person: str) -> bool:
    return bool(db.execute("SELECT 1 FROM erasures WHERE person = ?", [person]).fetchone())


def maybe_cached(db: Connection) -> list[str]:
    """Those who are gone, and whom the cache has not yet been seen to drop."""
    gone = "SELECT person FROM erasures WHERE NOT uncached UNION SELECT person FROM evictions"
    return [row["person"] for row in db.execute(gone)]


def mark_uncached(db: Connection, person: str) -> None:
    db.execute("UPDATE erasures SET uncached = 1 WHERE person = ?", [person])
    db.execute("DELETE FROM evictions WHERE person = ?", [person])


def unannounced(db: Connection) -> list[str]:
    """The erased people of whom the other services have not been told."""
    return [row["person"] for row in db.execute("SELECT person FROM erasures WHERE NOT announced")]


def mark_announced(db: Connection, person: str) -> None:
    db.execute("UPDATE erasures SET announced = 1 WHERE person = ?", [person])
