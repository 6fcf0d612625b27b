"""The journal of a single process, in a SQLite file."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from rapport import sqlite_files
from rapport.errors import RapportError, one_line
from rapport.events.alerts import AlertNote
from rapport.events.explanation import LogEntry
from rapport.journal.base import FORMAT, KEEP_S, Journal

_PAGE = 500
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS entries (
    seq INTEGER PRIMARY KEY, id TEXT UNIQUE, robot TEXT, time REAL, stored REAL, event TEXT
);
CREATE INDEX IF NOT EXISTS entries_by_robot ON entries (robot, seq);
CREATE INDEX IF NOT EXISTS entries_by_age ON entries (stored);
CREATE TABLE IF NOT EXISTS alerts (seq INTEGER PRIMARY KEY AUTOINCREMENT, stored REAL, note TEXT);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


class SqliteJournal(Journal):
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "journal")
        self._db: sqlite3.Connection | None = None

    async def append(self, entry: LogEntry) -> None:
        now = time.time()
        await self._run("DELETE FROM entries WHERE stored < ?", now - KEEP_S)
        await self._run(
            "INSERT OR IGNORE INTO entries VALUES (NULL, ?, ?, ?, ?, ?)",
            *(entry.id, entry.robot, entry.time, now, entry.model_dump_json()),
        )

    async def read(self, robot: str, since: float = 0) -> AsyncIterator[LogEntry]:
        query = (
            "SELECT seq, event FROM entries WHERE robot = ? AND seq > ? AND time >= ? "
            "ORDER BY seq LIMIT ?"
        )
        last = 0
        while page := await self._run(query, robot, last, since, _PAGE):
            last = page[-1][0]
            for _, event in page:
                yield LogEntry.model_validate_json(event)

    async def note_alert(self, note: AlertNote) -> None:
        now = time.time()
        await self._run("DELETE FROM alerts WHERE stored < ?", now - KEEP_S)
        await self._run("INSERT INTO alerts VALUES (NULL, ?, ?)", now, note.model_dump_json())

    async def alert_notes(self, after: int = 0) -> AsyncIterator[tuple[int, AlertNote]]:
        query = "SELECT seq, note FROM alerts WHERE seq > ? ORDER BY seq"
        for position, note in await self._run(query, after):
            yield position, AlertNote.model_validate_json(note)

    async def close(self) -> None:
        if self._db:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._db.close)
        self._thread.shutdown()

    async def _run(self, query: str, *values: object) -> list[Any]:
        def run() -> list[Any]:
            if self._db is None:
                self._db = sqlite_files.connect(self._path, _SCHEMA, FORMAT)
            return self._db.execute(query, values).fetchall()

        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except (sqlite3.Error, OSError) as error:
            raise RapportError(f"{self._path}: {one_line(error)}") from error
