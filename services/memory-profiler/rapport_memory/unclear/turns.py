"""Listing the unclear turns, and what staff do with one: file it, dismiss it or withdraw it."""

import hashlib
from sqlite3 import Connection, Row

from rapport.errors import RapportError
from rapport.events import examples as e
from rapport.events.base import MAX_TEXT
from rapport_memory.database import transaction
from rapport_memory.unclear import examples

_UNCLEAR = """
FROM turns JOIN people ON people.id = turns.person
LEFT JOIN examples ON (examples.person, turn) = (turns.person, turns.id)
WHERE unclear AND who != 'robot'
"""
_ENTRIES = f"""
SELECT turns.person, turns.id, name, time, question, turns.text AS words,
    label, examples.text, reply {_UNCLEAR}
"""
_WAITS = "AND label IS NULL AND NOT dismissed"
_IS_FILED = "AND label NOT NULL"


def entries(db: Connection, filed: bool, offset: int = 0, limit: int = -1) -> list[e.UnclearTurn]:
    """Those that are filed, or else those that wait. The latest come first."""
    which = f"{_IS_FILED} ORDER BY examples.seq" if filed else f"{_WAITS} ORDER BY turns.seq"
    rows = db.execute(f"{_ENTRIES} {which} DESC LIMIT ? OFFSET ?", [limit, offset])
    return [_entry(row) for row in rows]


def page(db: Connection, request: e.UnclearRequested) -> e.UnclearListed:
    if request.turn is None:
        found = entries(db, request.filed, request.offset, e.PAGE)
    else:
        found = [entry] if (entry := find(db, request.turn)) else []
    waiting, filed = (
        db.execute(f"SELECT count(*) {_UNCLEAR} {which}").fetchone()[0]
        for which in (_WAITS, _IS_FILED)
    )
    return request.then(e.UnclearListed, turns=found, waiting=waiting, filed=filed)


def keys(db: Connection) -> dict[str, tuple[str, str]]:
    """The person and the turn's own id, by the id that staff know each unclear turn by."""
    rows = db.execute("SELECT person, id FROM turns WHERE unclear AND who != 'robot'")
    return {_id_for(person, turn): (person, turn) for person, turn in rows}


def find(db: Connection, unclear: str) -> e.UnclearTurn | None:
    key = keys(db).get(unclear)
    return _at(db, key) if key else None


def file(
    db: Connection, unclear: str, label: str, text: str | None, reply: e.FiledReply | None
) -> e.UnclearTurn:
    with transaction(db):
        key, entry = _located(db, unclear)
        example = examples.checked(label, entry.words if text is None else text, reply)
        examples.put(db, *key, example)
        db.execute("UPDATE turns SET dismissed = 0 WHERE (person, id) = (?, ?)", key)
    return entry.model_copy(update={"example": example})


def dismiss(db: Connection, unclear: str) -> e.UnclearTurn:
    with transaction(db):
        key, entry = _located(db, unclear)
        if entry.example:
            raise RapportError("that turn is filed as an example; withdraw the example first")
        db.execute("UPDATE turns SET dismissed = 1 WHERE (person, id) = (?, ?)", key)
    return entry


def withdraw(db: Connection, unclear: str) -> e.UnclearTurn:
    with transaction(db):
        key, entry = _located(db, unclear)
        if not entry.example:
            raise RapportError("that turn is not filed as an example")
        db.execute("DELETE FROM examples WHERE (person, turn) = (?, ?)", key)
    return entry.model_copy(update={"example": None})


def _located(db: Connection, unclear: str) -> tuple[tuple[str, str], e.UnclearTurn]:
    if (key := keys(db).get(unclear)) and (entry := _at(db, key)):
        return key, entry
    raise RapportError("that turn is no longer stored")


def _at(db: Connection, key: tuple[str, str]) -> e.UnclearTurn | None:
    row = db.execute(f"{_ENTRIES} AND (turns.person, turns.id) = (?, ?)", key).fetchone()
    return _entry(row) if row else None


def _id_for(person: str, turn: str) -> str:
    """One export can be imported for two people, whose turns then share their ids."""
    return hashlib.sha256(f"unclear {person} {turn}".encode()).hexdigest()[:32]


def _entry(row: Row) -> e.UnclearTurn:
    return e.UnclearTurn(
        id=_id_for(row["person"], row["id"]),
        person=row["person"],
        name=row["name"],
        time=row["time"],
        question=row["question"],
        words=row["words"][:MAX_TEXT],  # an imported turn may be longer
        example=e.FiledExample(**row) if row["label"] else None,
    )
