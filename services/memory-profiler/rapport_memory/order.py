"""The order in which things were told. A clock can jump, so their times do not decide it."""

import heapq
from sqlite3 import Connection, Cursor, Row
from typing import Literal

Table = Literal["visits", "facts", "workouts", "exposures"]

_LATE_S = 60
_OVERTAKEN_WITHIN_S = 86400
_COLUMNS = {"visits": "started AS time, id AS visit", "exposures": "time, NULL AS visit"}


def place(db: Connection, table: Table, person: str, now: float | None = None) -> None:
    """Put the rows that were just added last, or with `now`, before those that overtook them."""
    for new in _rows(db, table, person, "told = 0 ORDER BY rowid").fetchall():
        last = f"SELECT max(told) + 1 FROM {table} WHERE person = ?"
        (told,) = db.execute(last, [person]).fetchone()
        if now is not None:
            stored = _rows(db, table, person, "told > 0 ORDER BY told DESC")
            while (row := stored.fetchone()) and _overtook(row, new, now):
                told = row["told"]
            stored.close()
        later = f"UPDATE {table} SET told = told + 1 WHERE person = ? AND told >= ?"
        db.execute(later, [person, told])
        db.execute(f"UPDATE {table} SET told = ? WHERE rowid = ?", [told, new["row"]])


def interleave(db: Connection, table: Table, person: str, now: float) -> None:
    """Put imported rows among the others by their dates. Each side keeps its own order."""
    stored = _rows(db, table, person, "told > 0 ORDER BY told").fetchall()
    added = _rows(db, table, person, "told = 0 ORDER BY rowid").fetchall()
    # A date that is still to come is wrong, and must not hold back what follows it.
    merged = heapq.merge(stored, added, key=lambda row: row["time"] if row["time"] <= now else 0)
    db.executemany(
        f"UPDATE {table} SET told = ? WHERE rowid = ?",
        [(told, row["row"]) for told, row in enumerate(merged, 1)],
    )


def _overtook(stored: Row, new: Row, now: float) -> bool:
    """`new` was lost on the way and sent again, and `stored` was told meanwhile."""
    late = now - new["time"] > _LATE_S or (new["visit"] and stored["visit"] == new["visit"])
    return bool(
        late and new["time"] < stored["time"] <= min(now, new["time"] + _OVERTAKEN_WITHIN_S)
    )


def _rows(db: Connection, table: Table, person: str, which: str) -> Cursor:
    columns = _COLUMNS.get(table, "time, visit")
    query = f"SELECT rowid AS row, told, {columns} FROM {table} WHERE person = ? AND {which}"
    return db.execute(query, [person])
