"""What the operator's commands have in common."""

import getpass
import os
import sys
import time
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from rapport.cli.options import print_json
from rapport.clock import parse_time
from rapport.errors import RapportError, first_fault
from rapport.events.memory import Name
from rapport.prescriptions import parse_date
from rapport.settings import Settings
from rapport_memory import ageing, database, directory, erasure, visits
from rapport_memory.names import sound_key
from rapport_memory.wording import local

Who = Annotated[str, typer.Argument(metavar="NAME", help="Their name, or their id.")]
By = Annotated[
    str | None, typer.Option(metavar="WHO", help="Who does this. Default: your login name.")
]
At = Annotated[
    str | None, typer.Option(metavar="TIME", help="Pretend it is then: ISO 8601 or seconds.")
]

_BUSY_S = 30
_NAME: TypeAdapter[str] = TypeAdapter(Name)


def has_data(settings: Settings) -> bool:
    return not database.is_new(database.database_in(settings.data))


@contextmanager
def opened(
    settings: Settings, *, create: bool = False, reads: bool = False
) -> Iterator[Connection]:
    """A command that only `reads` gets a copy in memory where the disk is read-only or full."""
    path = database.database_in(settings.data)
    with database.explained(path), ExitStack() as stack:
        if not (create or has_data(settings)):
            raise RapportError(f"{settings.data}: nobody is stored there; is --data right?")
        idle = database.is_idle(path)
        try:
            with database.explained(path):
                db = stack.enter_context(database.connected(path, _BUSY_S))
                _catch_up(db, path, idle)
        except (database.Damaged, database.WrongPlace):
            raise
        except database.StorageFailed:
            if not reads:
                raise
            db = stack.enter_context(database.copied(path))
            _catch_up(db, path, idle)
        if not reads:
            ageing.note(db, time.time())
        yield db


def _catch_up(db: Connection, path: Path, idle: bool) -> None:
    erasure.apply_list(db, path.parent)
    if idle:
        visits.close_all(db)


def one(db: Connection, wanted: str) -> tuple[str, str]:
    """The id and the name."""
    found = directory.find(db, wanted)
    if len(found) > 1:
        ids = ", ".join(person[: directory.SHORT_ID] for person in found)
        raise RapportError(
            f"{len(found)} people are called {wanted!r}; give an id in place of the name ({ids}). "
            "`rapport people list` tells them apart"
        )
    names = dict(db.execute("SELECT id, name FROM people"))
    if not found:
        alike = [name for name in names.values() if sound_key(name) == sound_key(wanted)]
        hint = (
            f"; did you mean {alike[0]!r}?" if alike else "; `rapport people list` names everyone"
        )
        raise RapportError(f"nobody is called {wanted!r}{hint}")
    return found[0], names[found[0]]


def whole_id(start: str, ids: Iterable[str], noun: str, command: str) -> str:
    """The one id that is `start` or begins with it. `rapport COMMAND` lists them."""
    found = [each for each in ids if start and each.startswith(start)]
    if start in found:
        return start
    if len(found) > 1:
        raise RapportError(f"{counted(len(found), noun)} begin with {start!r}; give more of the id")
    if not found:
        raise RapportError(f"found no {noun} {start!r}; `rapport {command}` lists them")
    return found[0]


def checked_name(name: str) -> str:
    try:
        return _NAME.validate_python(name)
    except ValidationError as error:
        raise RapportError(f"the name: {first_fault(error)}") from None


def secret(what: str, *, twice: bool) -> str:
    """From the terminal, unseen, or else the first line of standard input."""
    if sys.stdin.isatty():
        return str(typer.prompt(what, hide_input=True, confirmation_prompt=twice, err=True))
    return sys.stdin.buffer.readline(4096).decode("utf-8-sig", "replace").rstrip("\r\n")


def say(line: str = "", *, aside: bool = False) -> None:
    """What a person said stays text: it cannot start a new line, or steer the terminal."""
    unsafe = ("Cc", "Cs", "Zl", "Zp")
    plain = "".join(" " if unicodedata.category(c) in unsafe else c for c in line)
    print(plain, file=sys.stderr if aside else sys.stdout, flush=True)


def minute(when: float) -> str:
    return f"{local(when):%Y-%m-%d %H:%M}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def tell(as_json: bool, line: str, /, **fields: object) -> None:
    """A command's result, for a person or for a program."""
    if as_json:
        print_json(**fields)
    else:
        say(line)


def login() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # a container's user may have no name
        return f"user {os.getuid()}"


def author(by: str | None) -> str:
    if by is not None and not 0 < len(by.strip()) <= 100:
        raise RapportError("--by needs a name of at most 100 characters")
    return login() if by is None else by.strip()


def moment(at: str | None) -> float:
    return time.time() if at is None else parse_time(at)


def day(option: str, written: str | None) -> date | None:
    try:
        return None if written is None else parse_date(written)
    except ValueError as error:
        raise RapportError(f"{option}: {error}") from None
