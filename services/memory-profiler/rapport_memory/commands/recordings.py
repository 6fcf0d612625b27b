"""`rapport recordings list`, `export` and `delete`, and where `rapport replay` gets them."""

import gzip
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, settings_for
from rapport.errors import RapportError
from rapport.settings import Settings
from rapport_memory import directory
from rapport_memory import recordings as stored
from rapport_memory.commands.office import minute, one, opened, say, tell
from rapport_memory.directory import SHORT_ID
from rapport_memory.private_files import write_private

recordings = typer.Typer(help="List, export and delete recorded visits.", no_args_is_help=True)

_Which = Annotated[str, typer.Argument(metavar="ID", help="A recording, from `list`.")]


@recordings.command("list")
def list_all(
    name: Annotated[str | None, typer.Argument(help="Only this person's.")] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """List the recordings, oldest first."""
    with opened(settings_for(config, data=data), reads=True) as db:
        found = stored.listed(db, one(db, name)[0] if name else None)
        for each in found:
            who = one(db, each.person)[1]
            line = f"{each.id[:SHORT_ID]}  {minute(each.started)}  {each.robot}  {who}"
            tell(json, line, **each.model_dump(), name=who)
    if not found:
        say("There are no recordings.", aside=True)


@recordings.command()
def export(
    recording: _Which,
    file: Annotated[Path, typer.Argument(help="JSON Lines, for `rapport replay`.")],
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Write a recording to a file, unencrypted. Erasing the person does not reach that file."""
    with opened(settings_for(config, data=data), reads=True) as db:
        found = _by_id(db, recording)
        write_private(file, _content(db, found))
    tell(json, f"Wrote {file}.", id=found.id, file=str(file))


@recordings.command()
def delete(recording: _Which, data: Data = None, config: Config = None, json: Json = False) -> None:
    """Delete a recording for good. The person and their visit stay."""
    with opened(settings_for(config, data=data)) as db:
        found = _by_id(db, recording)
        stored.delete(db, found.id)
    tell(json, f"Deleted {found.id[:SHORT_ID]}.", id=found.id, deleted=True)


def fetch(settings: Settings, wanted: str | None) -> Iterator[tuple[str, bytes]]:
    """The short id and the content of one recording, of a person's, or of all."""
    with opened(settings, reads=True) as db:
        if wanted and directory.find(db, wanted):
            found = stored.listed(db, one(db, wanted)[0])
        else:
            found = [_by_id(db, wanted)] if wanted else stored.listed(db)
        if not found:
            raise RapportError(
                f"no visit of {wanted or 'anyone'} is recorded; that takes `[dialogue] record` "
                "and the person's yes"
            )
        for each in found:
            yield each.id[:SHORT_ID], _content(db, each)


def _by_id(db: Connection, wanted: str) -> stored.Recording:
    for each in stored.listed(db):
        if len(wanted) >= SHORT_ID and each.id.startswith(wanted.lower()):
            return each
    raise RapportError(f"found no recording {wanted!r}; `rapport recordings list` names them")


def _content(db: Connection, recording: stored.Recording) -> bytes:
    return gzip.decompress(b"".join(stored.parts(db, recording.id)))
