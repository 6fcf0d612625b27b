"""The SQLite file: checked, migrated, and used from one thread of its own."""

import asyncio
import errno
import fcntl
import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock

from rapport import data_folder
from rapport.errors import RapportError, one_line
from rapport_memory import site_files
from rapport_memory.private_files import write_private

P = ParamSpec("P")
T = TypeVar("T")

APPLICATION_ID = int.from_bytes(b"Rapp")
MIGRATIONS = sorted((Path(__file__).parent / "migrations").glob("[0-9][0-9][0-9]_*.sql"))
_PRAGMAS = """
PRAGMA journal_mode = WAL;
PRAGMA synchronous = FULL;
PRAGMA secure_delete = ON;
PRAGMA temp_store = MEMORY;  -- or VACUUM would copy people's data to a temporary file
"""
_JOURNAL_MODE = slice(18, 20)  # in SQLite's header
_FIRST_WITH_A_SITE = 3  # format
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StorageFailed(RapportError):
    pass


class Damaged(StorageFailed):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged ({cause}); it was left untouched: "
            "run `rapport restore` with a backup, or if there is none, move it away"
        )


class DiskFull(StorageFailed):
    """Or so it seems: SQLite reports some writes to a full disk as plain I/O errors."""


class WrongPlace(StorageFailed):
    """A mistake in the set-up, which waiting will not mend."""


class Emptied(WrongPlace):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} is empty, so its people are lost; "
            "run `rapport restore` with a backup, or if there is none, move it away"
        )


def database_in(folder: Path) -> Path:
    return folder.absolute() / "people.sqlite"


class Database:
    """Opens the file when it is first needed, and tries again whenever that has failed."""

    def __init__(self, path: Path, *, creates: bool = True) -> None:
        self._path, self._creates = path.absolute(), creates
        self._thread = ThreadPoolExecutor(1, "people")
        self._stack = ExitStack()
        self._db: sqlite3.Connection | None = None
        self._inode = 0
        self._refused: tuple[tuple[int, ...], Damaged] | None = None

    async def open(self) -> None:
        await self.run(lambda _: None)

    async def run(
        self,
        work: Callable[Concatenate[sqlite3.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        def job() -> T:
            before = _fingerprint(self._path)
            # An open file can be written long after it was deleted or replaced, to nobody's use.
            if self._db and not (before and before[0] == self._inode and before[1]):
                self._db = None
                self._stack.close()
            try:
                with explained(self._path):
                    return work(self._connection(), *args, **kwargs)
            except Damaged as error:
                self._db = None
                self._stack.close()
                self._refused = before, error
                raise

        return await asyncio.wrap_future(self._thread.submit(job))

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._stack.close))
        self._thread.shutdown()

    def _connection(self) -> sqlite3.Connection:
        if self._db is None:
            # Checking reads the whole file, so it is done again only once that has changed.
            now = _fingerprint(self._path)
            if self._refused and now == self._refused[0]:
                raise self._refused[1].with_traceback(None)
            self._db = self._stack.enter_context(connected(self._path, afresh=self._creates))
            self._inode = self._path.stat().st_ino
        return self._db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, and on the disk when the block ends."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        yield


def bookkeep(db: sqlite3.Connection, work: Callable[[], object]) -> None:
    """A transaction that does not wait for the disk, for what can be done again."""
    db.execute("PRAGMA synchronous = NORMAL")
    try:
        with transaction(db):
            work()
    finally:
        db.execute("PRAGMA synchronous = FULL")


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns what SQLite and the system raise into one line."""
    try:
        yield
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise Damaged(path, one_line(error)) from error
        hint = {
            sqlite3.SQLITE_FULL: "; free some space",
            sqlite3.SQLITE_IOERR: "; the disk may be full or failing",
        }
        full = code in hint or getattr(error, "errno", 0) in (errno.ENOSPC, errno.EDQUOT)
        kind = DiskFull if full else StorageFailed
        raise kind(f"{path}: {one_line(error)}{hint.get(code, '')}") from error


def _had_alone(lock: int) -> bool:
    """A service that has found the file damaged keeps trying it, a moment at a time."""
    for _ in range(30):
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(0.1)
        else:
            return True
    return False


@contextmanager
def using(path: Path, *, alone: bool = False) -> Iterator[None]:
    """Any number of programs may use the file, or one may replace it."""
    _make_folder(path)
    with os.fdopen(os.open(f"{path}.users", os.O_CREAT | os.O_RDWR, 0o600)) as users:
        if not alone:
            fcntl.flock(users, fcntl.LOCK_SH)
        elif not _had_alone(users.fileno()):
            raise StorageFailed(f"{path} is in use; stop Rapport first")
        yield


def is_idle(path: Path) -> bool:
    """Whether no program has it open, so that no visit can be under way."""
    try:
        with Path(f"{path}.users").open("rb") as users:
            fcntl.flock(users, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, FileNotFoundError)
    return True


@contextmanager
def connected(
    path: Path, busy_s: float = 2, *, afresh: bool = True
) -> Iterator[sqlite3.Connection]:
    _make_folder(path)
    # Two processes that start on one folder must not both create or migrate it.
    alone = FileLock(f"{path}.lock", timeout=60, mode=0o600)
    with alone:
        if afresh and is_new(path):
            _create(path)
    check_present(path)
    with using(path), ExitStack() as stack:
        with alone:
            # SQLite gives the write-ahead log the mode of the database.
            path.chmod(0o600)
            with read_only(path) as looking:
                version = checked_version(looking, path)
                _check_site(looking, path, version)
            check_present(path)  # a file that is emptied while it is being checked passes
            if version < _FIRST_WITH_A_SITE:
                site_files.vacate(path.parent)
            db = sqlite3.connect(path, timeout=busy_s, isolation_level=None)
            stack.callback(db.close)
            db.executescript(_PRAGMAS)
            prepare(db, version)
            data_folder.tighten(path.parent)
            site_files.settle(db, path.parent)
        yield db


@contextmanager
def copied(path: Path, *, of_any_site: bool = False) -> Iterator[sqlite3.Connection]:
    """A copy in memory, in the newest format. It writes nothing, so a read-only disk will do."""
    check_present(path)
    with closing(in_memory()) as copy:
        try:
            with read_only(path) as db:
                version, image = checked_version(db, path), db.serialize()
        except sqlite3.OperationalError:
            # SQLite could not make the log's index, a file. So no writer is at work either.
            logged = Path(f"{path}-wal").exists()
            with read_only(path, "&vfs=unix-none" if logged else "&immutable=1") as db:
                db.execute("PRAGMA locking_mode = EXCLUSIVE")  # keeps that index in memory
                version, image = checked_version(db, path), db.serialize()
        load(copy, image)
        if not of_any_site:
            _check_site(copy, path, version)
        prepare(copy, version)
        yield copy


def in_memory() -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    db.execute("PRAGMA temp_store = MEMORY")
    return db


def load(db: sqlite3.Connection, image: bytes) -> None:
    plain = bytearray(image.ljust(100))
    plain[_JOURNAL_MODE] = b"\1\1"  # a database in memory can have no write-ahead log
    db.deserialize(plain)


def is_new(path: Path) -> bool:
    """Whether there has never been a database there."""
    return not (os.path.lexists(path) or site_files.traces(path) or path.parent.is_file())


def check_present(path: Path) -> None:
    """Before SQLite sees it, which takes an empty file for a new one, and deletes its log."""
    if not path.exists():
        traces = ", ".join(site_files.traces(path))
        raise WrongPlace(
            f"{path} is missing; put it back, or run `rapport restore` with a backup"
            + f" (to start afresh with nobody, move away {traces})" * bool(traces)
        )
    if not path.stat().st_size:
        raise Emptied(path)


def _check_site(db: sqlite3.Connection, path: Path, version: int) -> None:
    if version >= _FIRST_WITH_A_SITE and not site_files.is_home(db, path.parent):
        raise WrongPlace(
            f"{path} is not the database that this folder had; put that back, run `rapport restore"
            f" --replace` with a backup, or remove {site_files.FILE} to go on with this one"
        )


def _make_folder(path: Path) -> None:
    try:
        data_folder.make_folder(path.parent)
    except (FileExistsError, NotADirectoryError):
        raise WrongPlace(f"{path.parent} is a file; the data folder must be a folder") from None


def _create(path: Path) -> None:
    """Whole or not at all, so that an empty file always means a loss."""
    with closing(in_memory()) as db:
        prepare(db, 0)
        try:
            write_private(path, db.serialize())
        except RapportError as error:
            raise StorageFailed(error) from error


def read_only(path: Path, options: str = "") -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{path.as_uri()}?mode=ro{options}", uri=True))


def prepare(db: sqlite3.Connection, version: int) -> None:
    """Bring a database of this format up to the newest."""
    db.row_factory = sqlite3.Row
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(
            f"BEGIN IMMEDIATE; {script.read_text(encoding='utf-8')};"
            f"PRAGMA application_id = {APPLICATION_ID};"
            f"PRAGMA user_version = {number}; COMMIT;"
        )
    db.execute("PRAGMA foreign_keys = ON")


def is_newer(path: Path) -> bool:
    """Whether it is Rapport's, in a format that this version cannot read."""
    if not path.exists() or not path.stat().st_size:
        return False
    try:
        with explained(path), read_only(path) as db:
            ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            return bool(ours and db.execute("PRAGMA user_version").fetchone()[0] > len(MIGRATIONS))
    except Damaged:
        return False


def checked_version(db: sqlite3.Connection, path: Path) -> int:
    application = db.execute("PRAGMA application_id").fetchone()[0]
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    tables = db.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    if not (tables or version):
        raise Emptied(path)
    if application != APPLICATION_ID:
        raise WrongPlace(f"{path} is another program's database; choose another data folder")
    if version > len(MIGRATIONS):
        raise WrongPlace(
            f"{path} has format {version}, and this Rapport reads up to {len(MIGRATIONS)}; "
            "upgrade Rapport"
        )
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(path, "it fails SQLite's check")
    return version


def _fingerprint(path: Path) -> tuple[int, ...]:
    try:
        found = path.stat()
    except OSError:
        return ()
    return found.st_ino, found.st_size, found.st_mtime_ns
