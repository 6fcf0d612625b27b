"""`rapport people list`, `show` and `recall`."""

import sys
import time
from sqlite3 import Connection
from typing import TYPE_CHECKING, Annotated

import typer

from rapport.cli.options import Config, Data, Json, input_lines, print_json, settings_for
from rapport.clock import parse_time
from rapport.settings import Settings
from rapport_memory import archive, directory, dossier
from rapport_memory.commands import report
from rapport_memory.commands.office import Who, has_data, minute, one, opened, say
from rapport_memory.wording import Wording

if TYPE_CHECKING:
    from rapport_memory.search.searcher import Searcher

_MEMORIES = 10


def everyone(data: Data = None, config: Config = None, json: Json = False) -> None:
    """List everyone who is remembered."""
    settings = settings_for(config, data=data)
    rows = []
    if has_data(settings):
        with opened(settings, reads=True) as db:
            rows = dossier.listings(db)
    if not rows:
        say(f"Nobody is stored in {settings.data}.", aside=True)
    elif not json:
        say(f"{'Id':8}  Visits  {'Last visit':16}  {'Gets in by':10}  Name")
    for row in rows:
        if json:
            print_json(**{**row, "pin": bool(row["pin"]), "badge": bool(row["badge"])})
            continue
        last = "-" if row["last_visit"] is None else minute(row["last_visit"])
        ways = ", ".join(way for way in ("PIN", "badge") if row[way.lower()]) or "staff"
        short = row["id"][: directory.SHORT_ID]
        say(f"{short:8}  {row['visits']:6}  {last:16}  {ways:10}  {row['name']}")


def show(
    name: Who,
    whole: Annotated[
        bool, typer.Option("--all", help="Every visit, not the latest three.")
    ] = False,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Show what is known of a person, and where each thing came from."""
    settings = settings_for(config, data=data)
    wording = Wording(settings.content())
    with opened(settings, reads=True) as db, db:
        db.execute("BEGIN")
        found = archive.gather(db, wording, one(db, name)[0])
    if json:
        print_json(**found.model_dump(mode="json"))
    else:
        for line in report.lines(found, wording, whole):
            say(line)


def recall(
    name: Who,
    at: Annotated[
        str | None, typer.Option(metavar="TIME", help='When it is asked, for "last month".')
    ] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """For each question on standard input, the ten memories that the dialogue would draw on."""
    settings = settings_for(config, data=data)
    now = parse_time(at) if at else time.time()
    with opened(settings, reads=True) as db:
        person, _ = one(db, name)
        searcher = indexed(db, settings, person)
        if sys.stdin.isatty():
            say("Type a question on each line. Ctrl-D ends.", aside=True)
        for question in filter(str.strip, input_lines()):
            memories = searcher.search(db, person, question, now, _MEMORIES, None)
            if json:
                print_json(question=question, memories=[m.model_dump() for m in memories])
                continue
            say(question)
            for memory in memories:
                say(f"  {minute(memory.time)}  {memory.speaker} ({memory.kind}): {memory.text}")


def indexed(db: Connection, settings: Settings, person: str) -> "Searcher":
    """A searcher, once everything of this person has its embedding."""
    from rapport_memory.search import passages
    from rapport_memory.search.searcher import Searcher

    wording = Wording(settings.content())
    searcher = Searcher(settings, wording)
    missing = passages.unembedded(db, wording, person)
    if len(missing) > 200:
        say(f"Indexing {len(missing)} turns for search. Ctrl-C loses nothing.", aside=True)
    for at in range(0, len(missing), 256):
        if not searcher.embed(db, person, missing[at : at + 256]):
            break
    return searcher
