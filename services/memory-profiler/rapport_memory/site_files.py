"""Telling a new data folder from one whose database was lost or swapped."""

from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport_memory.private_files import write_private

FILE = "site.id"
ERASURES = "erasures.txt"
"""The erased ids, beside the database, so that a restore has them when that is lost."""


def traces(database: Path) -> list[str]:
    """The files that show that there has been a database here."""
    names = (FILE, ERASURES, f"{database.name}.users", f"{database.name}-wal")
    return [name for name in names if database.with_name(name).exists()]


def is_home(db: Connection, folder: Path) -> bool:
    """False if the folder has been that of another database."""
    try:
        noted = (folder / FILE).read_text("ascii", "replace").strip()
    except FileNotFoundError:
        return True
    return noted in ("", _id(db))


def settle(db: Connection, folder: Path) -> None:
    if not (folder / FILE).exists():
        with suppress(RapportError):  # on a full disk, the next time
            write_private(folder / FILE, f"{_id(db)}\n".encode())


def vacate(folder: Path) -> None:
    """The next database that is opened here is taken for the right one."""
    (folder / FILE).unlink(missing_ok=True)


def _id(db: Connection) -> str:
    return str(db.execute("SELECT id FROM site").fetchone()[0])
