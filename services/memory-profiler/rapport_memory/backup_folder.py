"""A folder of scheduled backups: their names, how long they stay, and whether they work."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from sqlite3 import Connection

from rapport import backup_state
from rapport.errors import RapportError, one_line
from rapport.events.base import MAX_TEXT
from rapport.events.monitoring import BackupState
from rapport_memory import ageing, erasure
from rapport_memory.ageing import Horizon
from rapport_memory.private_files import write_private

SPARED = 3  # the latest, however old

_STAMP = "%Y%m%dT%H%M%SZ"
_OURS = re.compile(r"rapport-\d{8}T\d{6}Z\.age")


def next_file(folder: Path) -> Path:
    if not folder.is_dir():
        raise RapportError(f"{folder}: no such folder; is its disk mounted?")
    moment = time.time()
    while os.path.lexists(file := folder / _name(moment)):
        moment += 1
    return file


@dataclass(frozen=True)
class Pruning:
    """Which older backups may go, as the database that was just backed up sees it."""

    passed: Horizon
    since: float
    """When this database began."""


def pruning(db: Connection, keep_days: int) -> Pruning | None:
    """None if it holds nobody: the older backups are then all that there is."""
    if not db.execute("SELECT 1 FROM people").fetchone():
        return None
    now = time.time()
    return Pruning(ageing.horizon(db, now, keep_days), ageing.first_seen(db) or now)


def tidy(newest: Path, pruning: Pruning | None, erased: set[str]) -> int:
    """Bring the folder's list of erasures up to date, and count the old backups removed."""
    folder = newest.parent
    try:
        erasure.add_to_list(folder, erased)
        dated = {file: made for file in sorted(folder.iterdir()) if (made := _made(file))}
        expired = _expired(dated, newest, pruning) if pruning else []
        for file in expired:
            file.unlink()
    except OSError as error:
        raise RapportError(f"{folder}: {one_line(error)}") from error
    return len(expired)


def _expired(dated: dict[Path, float], newest: Path, pruning: Pruning) -> list[Path]:
    earlier = [file for file in dated if file.name < newest.name]
    # If the data was lost and the site began afresh, this one has the people of before.
    last_of_before = [file for file in dated if dated[file] < pruning.since - 1][-1:]
    spared = {newest, *earlier[1 - SPARED :], *last_of_before}
    return [file for file, made in dated.items() if file not in spared and pruning.passed(made)]


@contextmanager
def recorded(data: Path) -> Iterator[None]:
    """Leaves the outcome where the doctor, the desk and the metrics find it."""
    before = backup_state.read(data) or BackupState()
    try:
        yield
    except RapportError as error:
        _record(data, BackupState(succeeded=before.succeeded, fault=str(error)[:MAX_TEXT]))
        raise
    _record(data, BackupState(succeeded=time.time()))


def _record(data: Path, state: BackupState) -> None:
    file = data / backup_state.FILE
    with suppress(RapportError):  # on a full or read-only disk it shows as overdue instead
        write_private(file, state.model_dump_json().encode(), replacing=[file])


def _made(file: Path) -> float | None:
    with suppress(ValueError):
        if _OURS.fullmatch(file.name):
            return (
                datetime.strptime(file.name, f"rapport-{_STAMP}.age")
                .replace(tzinfo=UTC)
                .timestamp()
            )
    return None


def _name(moment: float) -> str:
    return f"rapport-{datetime.fromtimestamp(moment, UTC):{_STAMP}}.age"
