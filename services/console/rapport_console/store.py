"""console.sqlite: accounts, signed-in browsers, paired screens, one-time codes and the access log.

A secret is stored only as its hash. The service and `rapport console` may have it open at once.
"""

import contextlib
import hashlib
import secrets
import sqlite3
import time
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel

from rapport import sqlite_files
from rapport.errors import RapportError, one_line
from rapport.events.base import new_id
from rapport.events.memory import Name

Job = Literal["staff", "clinician", "researcher", "operator"]

FILE = "console.sqlite"
FORMAT = 1
IDLE_S = 12 * 3600
INVITATION_S = 24 * 3600
PAIRING_S = 600
LOG_KEPT_S = 400 * 86400

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none is mistaken for another
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS accounts (
    id TEXT PRIMARY KEY, key TEXT UNIQUE NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL,
    password TEXT NOT NULL
);
CREATE TABLE IF NOT EXISTS sessions (
    secret TEXT PRIMARY KEY, account TEXT NOT NULL REFERENCES accounts ON DELETE CASCADE,
    used REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS screens (
    id TEXT PRIMARY KEY, secret TEXT UNIQUE NOT NULL, robot TEXT NOT NULL, body INTEGER NOT NULL,
    paired REAL NOT NULL
);
-- One without a name is that of the first start.
CREATE TABLE IF NOT EXISTS invitations (
    secret TEXT PRIMARY KEY, key TEXT UNIQUE NOT NULL, name TEXT NOT NULL, role TEXT NOT NULL,
    expires REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS pairings (
    secret TEXT PRIMARY KEY, robot TEXT NOT NULL, body INTEGER NOT NULL, expires REAL NOT NULL
);
CREATE TABLE IF NOT EXISTS accesses (
    time REAL NOT NULL, who TEXT NOT NULL, action TEXT NOT NULL, person TEXT
);
CREATE INDEX IF NOT EXISTS accesses_by_person ON accesses (person, time);
PRAGMA user_version = {FORMAT};
COMMIT;
"""


def _printable(name: str) -> str:
    if not name.isprintable():
        raise ValueError("use printable characters")
    return name


AccountName = Annotated[Name, AfterValidator(_printable)]


class StoreFailed(RapportError):
    pass


class Account(BaseModel):
    id: str
    name: str
    role: Job


class PairedScreen(BaseModel):
    id: str
    robot: str
    body: bool
    """It is the robot: its microphone, camera and speaker are used."""
    paired: float


class Access(BaseModel):
    time: float
    who: str
    action: str
    person: str | None


class Store:
    def __init__(self, folder: Path) -> None:
        self._path = path = folder / FILE
        with self._explained():
            self._db = db = sqlite_files.connect(path, _SCHEMA, FORMAT, timeout=1)
            db.row_factory = sqlite3.Row
            # NORMAL, so that no request makes the event loop wait for the disk.
            db.executescript("PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;")

    def close(self) -> None:
        self._db.close()

    def accounts(self) -> list[Account]:
        return [Account(**row) for row in self._run("SELECT * FROM accounts ORDER BY key")]

    def credentials(self, name: str) -> tuple[Account, str] | None:
        """The account and the hash of its password."""
        rows = self._run("SELECT * FROM accounts WHERE key = ?", name_key(name))
        return (Account(**rows[0]), rows[0]["password"]) if rows else None

    def remove_account(self, account: str) -> None:
        self._run(
            "DELETE FROM invitations WHERE key IN (SELECT key FROM accounts WHERE id = ?)", account
        )
        self._run("DELETE FROM accounts WHERE id = ?", account)

    def invite(self, name: str, role: Job) -> str:
        """A code with which `name` sets a password. It replaces their earlier one."""
        code = secrets.token_urlsafe(24)
        self._run(
            "INSERT OR REPLACE INTO invitations VALUES (?, ?, ?, ?, ?)",
            *(_hash(code), name_key(name), name, role, time.time() + INVITATION_S),
        )
        return code

    def invited(self, code: str) -> str | None:
        """Whom the code is for: empty at the first start, and None if it is not valid."""
        rows = self._run(
            "SELECT name FROM invitations WHERE secret = ? AND expires > ?",
            *(_hash(code), time.time()),
        )
        return rows[0]["name"] if rows else None

    def accept(self, code: str, name: str, password_hash: str) -> Account | None:
        """Use up an invitation. Whoever was signed in under that name is signed out."""
        with self._explained(), self._db:
            self._run("BEGIN IMMEDIATE")
            rows = self._run(
                "DELETE FROM invitations WHERE secret = ? AND expires > ? RETURNING name, role",
                *(_hash(code), time.time()),
            )
            if not rows:
                return None
            account = Account(id=new_id(), name=rows[0]["name"] or name, role=rows[0]["role"])
            self._run("DELETE FROM accounts WHERE key = ?", name_key(account.name))
            self._run(
                "INSERT INTO accounts VALUES (?, ?, ?, ?, ?)",
                *(account.id, name_key(account.name), account.name, account.role, password_hash),
            )
            if account.role == "operator":
                self._run("DELETE FROM invitations WHERE key = ''")
        self._settle()
        return account

    def sign_in(self, account: Account) -> str:
        secret, now = secrets.token_urlsafe(32), time.time()
        self._run("DELETE FROM sessions WHERE used < ?", now - IDLE_S)
        self._run("DELETE FROM accesses WHERE time < ?", now - LOG_KEPT_S)
        self._run("INSERT INTO sessions VALUES (?, ?, ?)", _hash(secret), account.id, now)
        return secret

    def sign_out(self, secret: str) -> None:
        self._run("DELETE FROM sessions WHERE secret = ?", _hash(secret))

    def signed_in(self, secret: str) -> Account | None:
        now = time.time()
        rows = self._run(
            "SELECT * FROM sessions JOIN accounts ON id = account WHERE secret = ? AND used > ?",
            *(_hash(secret), now - IDLE_S),
        )
        if rows and now - rows[0]["used"] > 60:
            with contextlib.suppress(StoreFailed):  # a full disk must not take the alerts away
                self._run("UPDATE sessions SET used = ? WHERE secret = ?", now, _hash(secret))
        return Account(**rows[0]) if rows else None

    def offer_pairing(self, robot: str, body: bool) -> str:
        code, now = "".join(secrets.choice(_CODE_LETTERS) for _ in range(8)), time.time()
        self._run("DELETE FROM pairings WHERE expires < ?", now)
        self._run(
            "INSERT INTO pairings VALUES (?, ?, ?, ?)", _hash(code), robot, body, now + PAIRING_S
        )
        return f"{code[:4]}-{code[4:]}"

    def take_pairing(self, code: str) -> tuple[str, bool] | None:
        """Use up a code, however it was typed. Gives the robot, and whether it is its body."""
        rows = self._run(
            "DELETE FROM pairings WHERE secret = ? AND expires > ? RETURNING robot, body",
            *(_hash("".join(filter(str.isalnum, code.upper()))), time.time()),
        )
        return (rows[0]["robot"], bool(rows[0]["body"])) if rows else None

    def pair(self, robot: str, body: bool) -> str:
        secret = secrets.token_urlsafe(32)
        self._run(
            "INSERT INTO screens VALUES (?, ?, ?, ?, ?)",
            *(new_id(), _hash(secret), robot, body, time.time()),
        )
        self._settle()
        return secret

    def unpair(self, screen: str) -> bool:
        return bool(self._run("DELETE FROM screens WHERE id = ? RETURNING id", screen))

    def screen(self, secret: str) -> PairedScreen | None:
        rows = self._run("SELECT * FROM screens WHERE secret = ?", _hash(secret))
        return PairedScreen(**rows[0]) if rows else None

    def screens(self) -> list[PairedScreen]:
        return [PairedScreen(**row) for row in self._run("SELECT * FROM screens ORDER BY paired")]

    def note_access(self, who: str, action: str, person: str | None) -> None:
        self._run("INSERT INTO accesses VALUES (?, ?, ?, ?)", time.time(), who, action, person)

    def accesses(self, person: str | None = None, limit: int = -1) -> list[Access]:
        """Newest first."""
        rows = self._run(
            "SELECT * FROM accesses WHERE ?1 IS NULL OR person = ?1 ORDER BY rowid DESC LIMIT ?2",
            *(person, limit),
        )
        return [Access(**row) for row in rows]

    def _settle(self) -> None:
        """Put it on the disk now: a power cut must not lose a password or a pairing."""
        self._run("PRAGMA wal_checkpoint(PASSIVE)")

    def _run(self, query: str, *values: object) -> Sequence[sqlite3.Row]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            raise StoreFailed(f"{self._path}: {one_line(error)}") from error


def name_key(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _hash(secret: str) -> str:
    # These are random and long, or else short-lived and rate-limited; passwords use argon2.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
