"""Opens the journal's and the console's SQLite files, and refuses those that it would harm."""

import contextlib
import os
import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path

from rapport import data_folder
from rapport.errors import RapportError


class Refused(RapportError):
    """The file has not been changed."""


def connect(path: Path, schema: str, newest: int, timeout: float = 5) -> sqlite3.Connection:
    """A file of format 0 gets `schema`, which must set `user_version`."""
    data_folder.make_folder(path.parent)
    data_folder.tighten(path.parent)
    if not check(path, newest):
        _create(path, schema)
    db = sqlite3.connect(path, timeout=timeout, isolation_level=None)
    try:
        db.execute("PRAGMA journal_mode = WAL")
        if not _format(db):
            db.executescript(schema)
    except BaseException:
        db.close()
        raise
    return db


def check(path: Path, newest: int) -> bool:
    """Whether there is such a file. Raises `Refused` if it is newer, emptied or half gone."""
    logged = _log_of(path).exists()
    if not path.exists():
        if logged:
            raise Refused(f"{path} is missing beside its -wal; put it back, or remove that too")
        return False
    if path.stat().st_size < 100:  # SQLite's header; it takes a file of 0 or 1 bytes for a new one
        raise Refused(
            f"{path} has been emptied; put it back from a backup, or to start afresh remove it "
            "and any -wal beside it"
        )
    with reading(path) as db:
        refuse_newer(path, _format(db), newest)
    return True


def refuse_newer(what: object, found: int, newest: int) -> None:
    if found > newest:
        raise Refused(
            f"{what} has format {found}, and this Rapport reads up to {newest}; upgrade Rapport"
        )


@contextlib.contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """It changes no byte of the database, and works on a read-only mount."""
    with contextlib.ExitStack() as stack:
        mode = "mode=ro"
        if not _log_of(path).exists():
            mode = "immutable=1"  # nobody has it open, and SQLite would leave a log behind
        elif not (Path(f"{path}-shm").exists() or os.access(path.parent, os.W_OK)):
            # A log is read through an index, which cannot be made there.
            scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            shutil.copy(_log_of(path), scratch)
            path = Path(shutil.copy(path, scratch))
        address = f"{path.absolute().as_uri()}?{mode}"
        yield stack.enter_context(contextlib.closing(sqlite3.connect(address, uri=True)))


def _create(path: Path, schema: str) -> None:
    """It gets its name once it is whole, so an empty file is never one that is just beginning."""
    handle, draft = tempfile.mkstemp(prefix=f".{path.name}.", dir=path.parent)
    os.close(handle)  # it is private, and SQLite gives the log the same mode
    try:
        with contextlib.closing(sqlite3.connect(draft, isolation_level=None)) as db:
            db.executescript(schema)
            db.execute("PRAGMA journal_mode = WAL")
        try:
            os.link(draft, path)
        except OSError:  # another process was first, or this file system has no links
            if not path.exists():
                Path(draft).rename(path)
    finally:
        Path(draft).unlink(missing_ok=True)


def _format(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _log_of(path: Path) -> Path:
    return Path(f"{path}-wal")
