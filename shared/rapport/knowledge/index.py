"""ConceptNet's edges in a SQLite file: the imported index, or the web API's cache."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from rapport import data_folder
from rapport.errors import RapportError, one_line
from rapport.knowledge.edges import MOST, USEFUL, Edge

_SCHEMA = """
CREATE TABLE IF NOT EXISTS edges (
    start TEXT, relation TEXT, end TEXT, weight REAL, PRIMARY KEY (start, relation, end)
) WITHOUT ROWID;
CREATE INDEX IF NOT EXISTS edges_by_end ON edges (end, relation, weight);
CREATE TABLE IF NOT EXISTS asked (term TEXT PRIMARY KEY, time REAL);
"""
_ADD = """
INSERT INTO edges VALUES (?, ?, ?, ?)
ON CONFLICT DO UPDATE SET weight = max(weight, excluded.weight)
"""
# "person" has thousands of edges, and only the strongest of a kind can be among the best.
_TOUCHING = " UNION ALL ".join(
    f"SELECT * FROM (SELECT * FROM edges WHERE {side} = :term AND relation = '{relation}' "
    f"ORDER BY weight DESC LIMIT {MOST})"
    for side in ("start", "end")
    for relation in USEFUL
)


class Index:
    """Every call opens the file, so any thread may call, and a new import is seen at once."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def touching(self, term: str) -> list[Edge]:
        return [Edge(*row) for row in self._select(_TOUCHING, term)]

    def asked_at(self, term: str) -> float | None:
        rows = self._select("SELECT time FROM asked WHERE term = :term", term)
        return rows[0][0] if rows else None

    def add(self, edges: Iterable[Edge], asked: tuple[str, float] | None = None) -> None:
        """All or nothing. `asked` is the term that the web API gave them for, and when."""
        with self._opened("rwc") as db, db:
            db.executescript(_SCHEMA)
            db.executemany(_ADD, edges)
            if asked:
                db.execute("INSERT OR REPLACE INTO asked VALUES (?, ?)", asked)

    def _select(self, query: str, term: str) -> list[Any]:
        if not self.path.exists():
            return []
        with self._opened("ro") as db:
            return db.execute(query, {"term": term}).fetchall()

    @contextmanager
    def _opened(self, mode: str) -> Iterator[sqlite3.Connection]:
        try:
            if mode != "ro":
                data_folder.make_folder(self.path.parent)
                data_folder.make_file(self.path)
            address = f"{self.path.absolute().as_uri()}?mode={mode}"
            with closing(sqlite3.connect(address, uri=True, timeout=0.1)) as db:
                yield db
        except (sqlite3.Error, OSError) as error:
            raise RapportError(f"{self.path}: {one_line(error)}") from error
