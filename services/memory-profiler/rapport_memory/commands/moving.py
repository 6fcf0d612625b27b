"""`rapport people export`, `import` and `forget`."""

import sys
import time
from json import dumps
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, settings_for
from rapport.errors import RapportError
from rapport.events.base import new_id
from rapport_memory import archive, directory, erasure, summaries, transcripts
from rapport_memory.archive import Archive, SpokenTurn
from rapport_memory.commands.looking import indexed
from rapport_memory.commands.office import Who, checked_name, counted, one, opened, say, tell
from rapport_memory.database import transaction
from rapport_memory.names import sound_key
from rapport_memory.private_files import write_private
from rapport_memory.wording import Wording


def export(
    name: Who,
    file: Annotated[Path | None, typer.Argument(help="Default: standard output.")] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Write everything about a person as JSON, unencrypted and without their PIN."""
    settings = settings_for(config, data=data)
    with opened(settings, reads=True) as db, db:
        db.execute("BEGIN")
        found = archive.gather(db, Wording(settings.content()), one(db, name)[0])
    if file:
        write_private(file, f"{found.model_dump_json(indent=1)}\n".encode())
        tell(json, f"Wrote {found.name} to {file}.", id=found.id, file=str(file))
    else:
        print(dumps(found.model_dump(mode="json"), indent=None if json else 1))


def take_in(
    name: Who,
    file: Annotated[
        Path, typer.Argument(help="An export, or JSON Lines of id, time, speaker, text.")
    ],
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Add a file to a person's past, and create the person if need be."""
    settings = settings_for(config, data=data)
    name, content, wording = checked_name(name), transcripts.read(file), Wording(settings.content())
    with opened(settings, create=True) as db:
        try:
            with transaction(db):
                person, added, remarks = _merge(db, name, file, content)
        except OverflowError:
            raise RapportError(f"{file}: a number is too large") from None
        while summaries.take_in(db, wording):
            continue
        name = one(db, person)[1]
        tell(json, f"Added {counted(added, 'item')} to {name}.", id=person, name=name, added=added)
        for remark in remarks:
            say(remark, aside=True)
        indexed(db, settings, person)


def forget(
    name: Who,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Erase a person for good. No backup brings them back."""
    with opened(settings_for(config, data=data)) as db:
        person, name = one(db, name)
        if not yes and sys.stdin.isatty():
            typer.confirm(f"Erase everything about {name!r}, for good?", abort=True, err=True)
        erasure.erase(db, person)
    tell(json, f"{name} is forgotten.", id=person, forgotten=True)


def _merge(
    db: Connection, name: str, file: Path, content: Archive | list[SpokenTurn]
) -> tuple[str, int, list[str]]:
    remarks, now = [], time.time()
    if directory.find(db, name):
        person, name = one(db, name)
        if isinstance(content, Archive):
            _refuse_a_mix_up(db, person, name, file, content)
    else:
        person = new_id()
        consents = content.consents if isinstance(content, Archive) else ()
        directory.insert(
            db, person, name, consents[0] if consents else directory.by_operator(now), now
        )
        remarks.append(f"{name} is new here, and has no PIN: `rapport people pin` sets one.")
    if not isinstance(content, Archive):
        content, renamed = transcripts.as_visits(db, person, content)
        if renamed:
            remarks.append(f"{counted(renamed, 'turn')} had another's id, and got a suffix.")
    if content.id and erasure.is_erased(db, content.id):
        remarks.append("This export is of someone who was erased here. Do they want it back?")
    return person, archive.merge(db, person, content, now), remarks


def _refuse_a_mix_up(db: Connection, person: str, name: str, file: Path, export: Archive) -> None:
    """Two people's health records cannot be told apart again."""
    own = {row[0] for row in db.execute("SELECT id FROM visits WHERE person = ?", [person])}
    unrelated = own and own.isdisjoint(visit.id for visit in export.visits)
    if unrelated and export.name and sound_key(export.name) != sound_key(name):
        raise RapportError(f"{file} is the export of {export.name!r}, and {name!r} is someone else")
