"""A backup is the database as it stood at one moment, in an age file with a passphrase."""

import sqlite3
import time
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import pyrage

from rapport import data_folder
from rapport.errors import RapportError, one_line
from rapport_memory import ageing, database, erasure, site_files
from rapport_memory.database import Damaged, Emptied, WrongPlace
from rapport_memory.private_files import write_private

_AGE = b"age-encryption.org/"
_BESIDE = "CREATE TABLE IF NOT EXISTS beside (name TEXT PRIMARY KEY, content BLOB NOT NULL)"


class ConsoleFiles(Protocol):
    """The console's share of a backup, which travels in a table of its own."""

    def take(self, folder: Path) -> dict[str, bytes]: ...
    def is_newer(self, folder: Path) -> bool: ...
    def has_accounts(self, folder: Path) -> bool: ...
    def to_write(self, folder: Path, files: Mapping[str, bytes]) -> dict[Path, bytes]: ...


@dataclass(frozen=True)
class Restored:
    people: int
    erased_again: int
    knew_of_erasures: bool
    """Whether there was any record of the time since the backup."""
    accounts: bool


def make(db: sqlite3.Connection, passphrase: str, beside: Mapping[str, bytes]) -> bytes:
    """It is put together in memory, so nothing reaches a disk unencrypted."""
    with closing(database.in_memory()) as copy:
        db.backup(copy)
        database.load(copy, copy.serialize())
        # A restore must not bring back a recording whose consent was taken back.
        for table in ("summons", "recorded", "recordings"):
            copy.execute(f"DELETE FROM {table}")
        copy.execute(_BESIDE)
        copy.executemany("INSERT INTO beside VALUES (?, ?)", beside.items())
        copy.execute("VACUUM")  # leaves behind what a deletion left in the pages
        encrypted: bytes = pyrage.passphrase.encrypt(copy.serialize(), passphrase)
    return encrypted


def read(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            if opened.read(len(_AGE)) != _AGE:
                raise RapportError(f"{file}: not a backup made by `rapport backup`")
            return _AGE + opened.read()
    except OSError as error:
        raise RapportError(f"{file}: {one_line(error)}") from error


def restore(
    file: Path,
    backup: bytes,
    passphrase: str,
    path: Path | None,
    also_erased: set[str],
    replace: bool,
    place: Callable[[Mapping[str, bytes]], Mapping[Path, bytes]],
) -> Restored:
    """Nothing on the disk changes until the backup is decrypted, checked and cleaned.

    Without a `path` the people stay as they are. `place` says where the console's files go.
    """
    with ExitStack() as stack:
        db = stack.enter_context(closing(database.in_memory()))
        beside = place(_open(db, file, backup, passphrase))
        if path is None:
            return Restored(0, 0, True, _put(beside))
        stack.enter_context(database.explained(path))
        stack.enter_context(database.using(path, alone=True))
        knew = path.exists() or (path.parent / erasure.LIST).exists()
        present, erased = _present(path, replace)
        erased |= also_erased | erasure.listed(path.parent / erasure.LIST)
        before = _people(db)
        erasure.delete(db, erased)
        after = _people(db)
        db.execute("UPDATE people SET revision = random()")
        db.execute("DELETE FROM evictions")
        db.executemany("INSERT INTO evictions VALUES (?)", [[gone] for gone in present - after])
        db.execute("UPDATE site SET restored = ?", [now := time.time()])
        ageing.note(db, now)
        db.execute("VACUUM")
        erasure.add_to_list(path.parent, erasure.erased(db))
        site_files.vacate(path.parent)
        _put({path: db.serialize()})
        site_files.settle(db, path.parent)
        return Restored(len(after), len(before - after), knew, _put(beside))


def _put(files: Mapping[Path, bytes]) -> bool:
    for path, content in files.items():
        with database.explained(path):
            data_folder.make_folder(path.parent)
        # The old file's log would otherwise be played into the new one.
        stale = [path.with_name(path.name + ending) for ending in ("-wal", "-shm")]
        write_private(path, content, replacing=[path, *stale])
    return bool(files)


def _open(db: sqlite3.Connection, file: Path, backup: bytes, passphrase: str) -> dict[str, bytes]:
    """Loads the people into `db`, and gives the files that came with them."""
    try:
        database.load(db, pyrage.passphrase.decrypt(backup, passphrase))
        version = database.checked_version(db, file)
        db.execute(_BESIDE)
        beside = dict(db.execute("SELECT name, content FROM beside"))
        db.execute("DROP TABLE beside")
        database.prepare(db, version)
    except pyrage.DecryptError:
        raise RapportError(f"{file}: the passphrase is wrong, or the file is damaged") from None
    except (sqlite3.Error, Damaged, Emptied):
        raise RapportError(f"{file}: it does not hold a sound database of Rapport's") from None
    return beside


def _present(path: Path, replace: bool) -> tuple[set[str], set[str]]:
    """Who is in the database that is there, and whom it erased. Losing any takes `replace`."""
    if not path.exists() or not path.stat().st_size:
        return set(), set()
    try:
        with database.explained(path), database.copied(path, of_any_site=True) as db:
            people, erased = _people(db), erasure.erased(db)
        held = f"already holds people ({len(people)})" if people else ""
    except Emptied:
        return set(), set()
    except WrongPlace:
        if not database.is_newer(path):
            raise
        # Its tables may differ from ours, but every erasure is also in the list beside it.
        held, people, erased = "is from a newer Rapport", set(), set()
    except Damaged:
        held, people, erased = "is damaged", set(), set()
    if held and not replace:
        raise RapportError(f"{path} {held}; add --replace to overwrite it for good")
    return people, erased


def _people(db: sqlite3.Connection) -> set[str]:
    return {row[0] for row in db.execute("SELECT id FROM people")}
