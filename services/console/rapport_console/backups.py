"""What a backup takes of the console's folder. It imports none of the console's libraries,
because it runs in memory-profiler's image."""

import sqlite3
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path

from rapport import sqlite_files
from rapport.errors import RapportError, one_line
from rapport.files import read_bytes
from rapport_console.store import FILE, FORMAT

AUTHORITY = "https-authority.pem"
_JOURNAL_MODE = slice(18, 20)  # in SQLite's header
_FORMAT = slice(60, 64)


def take(folder: Path) -> dict[str, bytes]:
    """Files by name. Sessions and one-time codes are left out, or a restore would revive them."""
    files = {}
    try:
        if sqlite_files.check(path := folder / FILE, FORMAT):
            files[FILE] = _without_secrets(path)
    except (sqlite3.Error, OSError) as error:
        raise RapportError(f"{folder / FILE}: {one_line(error)}") from error
    if (path := folder / AUTHORITY).exists():
        try:
            files[AUTHORITY] = read_bytes(path)
        except RapportError as error:
            raise RapportError(f"{path}: {error}") from error
    return files


def is_newer(folder: Path) -> bool:
    return _number(folder, "PRAGMA user_version") > FORMAT


def has_accounts(folder: Path) -> bool:
    """A file that is missing or damaged has none."""
    return bool(_number(folder, "SELECT count(*) FROM accounts"))


def to_write(folder: Path, files: Mapping[str, bytes]) -> dict[Path, bytes]:
    found = int.from_bytes(files.get(FILE, b"")[_FORMAT], "big")
    sqlite_files.refuse_newer(f"the backup's {FILE}", found, FORMAT)
    return {folder / name: files[name] for name in (FILE, AUTHORITY) if name in files}


def _without_secrets(path: Path) -> bytes:
    with sqlite_files.reading(path) as db, closing(sqlite3.connect(":memory:")) as copy:
        db.backup(copy)
        image = bytearray(copy.serialize())
        image[_JOURNAL_MODE] = b"\1\1"  # a database in memory has no write-ahead log
        copy.deserialize(image)
        copy.executescript(
            "PRAGMA temp_store = MEMORY; DELETE FROM sessions; DELETE FROM invitations;"
            " DELETE FROM pairings; VACUUM;"
        )
        return copy.serialize()


def _number(folder: Path, query: str) -> int:
    if not ((path := folder / FILE).exists() and path.stat().st_size):
        return 0
    try:
        with sqlite_files.reading(path) as db:
            return int(db.execute(query).fetchone()[0])
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:  # no such table
            return 0
        raise RapportError(f"{path}: {one_line(error)}") from error
    except sqlite3.DatabaseError:
        return 0
