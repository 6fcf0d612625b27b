"""`rapport concerns` and `rapport concerns review`."""

import time
from sqlite3 import Connection
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, print_json, settings_for
from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT
from rapport.events.concerns import ConcernEntry
from rapport.settings import Settings
from rapport_memory import concerns as stored
from rapport_memory.commands import report
from rapport_memory.commands.office import (
    counted,
    has_data,
    login,
    minute,
    one,
    opened,
    say,
    tell,
    whole_id,
)
from rapport_memory.directory import SHORT_ID


def concerns(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[NAME | review ID]",
            help="Only this person's; or mark one as reviewed, by its id or the start of that.",
        ),
    ] = None,
    by: Annotated[
        str | None, typer.Option(metavar="WHO", help="Who reviewed it. Default: your login name.")
    ] = None,
    note: Annotated[str, typer.Option(metavar="TEXT", help="What the review found.")] = "",
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """List what staff should know, though it is no emergency, or mark it as reviewed."""
    settings = settings_for(config, data=data)
    match words or []:
        case ["review", wanted]:
            _review(settings, wanted, login() if by is None else by, note, json)
        case ["review", *_]:
            raise RapportError("review takes one id; `rapport concerns` lists them")
        case _ if by is not None or note:
            raise RapportError("--by and --note go with `rapport concerns review ID`")
        case name:
            _list(settings, " ".join(name), json)


def _list(settings: Settings, name: str, json: bool) -> None:
    found = []
    if name or has_data(settings):
        with opened(settings, reads=True) as db:
            found = stored.entries(db, one(db, name)[0] if name else None)
    for entry in found:
        if json:
            print_json(**_fields(entry))
            continue
        say(f"{entry.id[:SHORT_ID]}  {minute(entry.time)}  {_who(entry)}: {report.heading(entry)}")
        others = ", ".join(other[:SHORT_ID] for other in entry.namesakes)
        compare = [f"Compare {(entry.person or '')[:SHORT_ID]} with {others}."] if others else []
        for line in (*report.particulars(entry), *compare):
            say(f"{'':{SHORT_ID}}  {line}")
    if not found:
        say(f"There are no concerns in {settings.data}{f' for {name}' * bool(name)}.", aside=True)
    elif not json and (waiting := sum(entry.reviewed is None for entry in found)):
        say(f"{waiting} to look into. Then: rapport concerns review ID", aside=True)


def _review(settings: Settings, wanted: str, by: str, note: str, json: bool) -> None:
    by, note = by.strip(), note.strip()
    if not by or max(len(by), len(note)) > MAX_TEXT:
        raise RapportError(f"--by needs a name, and it and --note at most {MAX_TEXT} characters")
    with opened(settings) as db:
        concern = _by_id(db, wanted).id
        first = stored.review(db, concern, by, note, time.time())
        entry = _by_id(db, concern)
        pausing = [c for c in stored.waiting(db, entry.person or "") if c.pauses]
    line = f"{'Reviewed' if first else 'Already reviewed'} by {entry.reviewed_by}: "
    line += f"{_who(entry)}, {entry.kind}."
    if pausing:
        line += f" Exercise stays paused by {counted(len(pausing), 'other concern')}."
    elif entry.pauses and first:
        line += " It no longer pauses exercise."
    tell(json, line, **_fields(entry))


def _by_id(db: Connection, wanted: str) -> ConcernEntry:
    entries = {entry.id: entry for entry in stored.entries(db)}
    return entries[whole_id(wanted, entries, "concern", "concerns")]


def _who(entry: ConcernEntry) -> str:
    return entry.name or f"A guest at {entry.robot}"


def _fields(entry: ConcernEntry) -> dict[str, object]:
    fields = entry.model_dump(mode="json", exclude={"name"})
    return fields | {"person": entry.name, "person_id": entry.person}
