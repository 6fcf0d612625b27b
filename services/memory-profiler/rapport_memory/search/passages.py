"""What can be recalled of a person, and the stored embeddings of it."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from sqlite3 import Connection
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from rapport.events.base import MAX_TEXT
from rapport.events.memory import Memory
from rapport_memory import facts, workouts
from rapport_memory.database import bookkeep
from rapport_memory.wording import Wording

Vector = NDArray[np.float32]

_OWN = ("robot", "user")


@dataclass(frozen=True)
class Passage:
    id: str
    time: float
    kind: Literal["turn", "advice", "fact", "workout"]
    speaker: str
    text: str
    visit: str | None
    heading: str = ""
    """More words to find it by."""

    @property
    def embedded(self) -> str:
        who = self.heading if self.speaker in _OWN else self.speaker
        return f"{who}: {self.text}" if who else self.text

    @cached_property
    def digest(self) -> bytes:
        return hashlib.blake2b(self.embedded.encode(), digest_size=16).digest()

    def memory(self, relevant: bool) -> Memory:
        text = self.text[:MAX_TEXT]
        return Memory(
            id=self.id,
            time=self.time,
            kind=self.kind,
            speaker=self.speaker,
            text=text,
            relevant=relevant,
        )


def load(db: Connection, wording: Wording, person: str, without: str | None) -> list[Passage]:
    """The turns of every visit but `without`, as spoken; the facts that hold; the workouts."""
    turns = db.execute(
        "SELECT turns.id, time, iif(advice, 'advice', 'turn'), who, text, visit"
        " FROM turns JOIN visits USING (person) WHERE visits.id = visit"
        " AND person = ? AND visit IS NOT ? ORDER BY told, time, seq",
        [person, without],
    )
    found = [Passage(*row) for row in turns]
    for fact in facts.holding(db, person):
        if fact.source == "person":
            heading = wording.line("fact", **dict(fact))
            found.append(Passage(fact.id, fact.time, "fact", "user", fact.words, None, heading))
    for _, plan in workouts.current(db, person):
        found.append(Passage(plan.id, plan.time, "workout", "robot", wording.workout(plan), None))
    return found


def stamp(db: Connection, person: str, without: str | None) -> tuple[object, ...]:
    """Changes whenever `load` would give something else, and not with each turn of `without`."""
    found = db.execute(
        "SELECT (SELECT count(*) FROM turns WHERE person = ?1)"
        "  - (SELECT count(*) FROM turns WHERE person = ?1 AND visit = ?2),"
        " (SELECT group_concat(id) FROM (SELECT id FROM visits WHERE person = ?1 AND id IS NOT ?2"
        "  ORDER BY id)),"
        " (SELECT count(*) || ' ' || max(seq) FROM facts WHERE person = ?1),"
        " (SELECT count(*) || ' ' || max(seq) FROM workouts WHERE person = ?1),"
        " (SELECT count(*) FROM forgotten)",
        [person, without],
    )
    return tuple(found.fetchone())


def vectors(db: Connection, person: str) -> dict[bytes, bytes]:
    """By digest, as half-precision floats."""
    return dict(db.execute("SELECT digest, vector FROM vectors WHERE person = ?", [person]))


def unembedded(db: Connection, wording: Wording, person: str) -> list[Passage]:
    have = {row[0] for row in db.execute("SELECT digest FROM vectors WHERE person = ?", [person])}
    return list(
        {p.digest: p for p in load(db, wording, person, None) if p.digest not in have}.values()
    )


def store(db: Connection, person: str, passages: Sequence[Passage], made: Vector) -> None:
    def insert() -> None:
        db.executemany(
            "INSERT OR IGNORE INTO vectors VALUES (?, ?, ?, ?)",
            [
                (person, passage.digest, passage.visit, vector.astype("<f2").tobytes())
                for passage, vector in zip(passages, made, strict=True)
                if _is_stored(db, person, passage)  # it may have been erased while the model ran
            ],
        )

    bookkeep(db, insert)


def _is_stored(db: Connection, person: str, passage: Passage) -> bool:
    table = {"fact": "facts", "workout": "workouts"}.get(passage.kind, "turns")
    query = f"SELECT * FROM {table} WHERE person = ? AND id = ?"
    row = db.execute(query, [person, passage.id]).fetchone()
    return row is not None and (table != "facts" or row["words"] == passage.text)


def unindexed(db: Connection) -> dict[str, int]:
    """The revision of each person who has changed and is not in a visit."""
    rows = db.execute(
        "SELECT id, revision FROM people WHERE indexed IS NOT revision"
        " AND NOT EXISTS (SELECT 1 FROM visits WHERE person = people.id AND NOT summarised)"
    )
    return dict(rows)


def mark_indexed(db: Connection, person: str, revision: int) -> None:
    mark = "UPDATE people SET indexed = ? WHERE id = ?"
    bookkeep(db, lambda: db.execute(mark, [revision, person]))
