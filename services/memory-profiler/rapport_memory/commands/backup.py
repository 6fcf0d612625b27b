"""`rapport backup` and `rapport restore`."""

import os
import sqlite3
import time
from contextlib import nullcontext, suppress
from pathlib import Path
from typing import Annotated

import typer

from rapport import plugins
from rapport.cli.options import Config, Data, Json, settings_for
from rapport.errors import RapportError
from rapport.files import read_text
from rapport_memory import ageing, backup_folder, backups, database, erasure
from rapport_memory.commands.office import counted, opened, say, secret, tell
from rapport_memory.private_files import refuse_existing, write_private

PassphraseFile = Annotated[
    Path | None,
    typer.Option(
        metavar="FILE",
        help="Its first line is the passphrase. Else RAPPORT_PASSPHRASE, or it is asked for.",
    ),
]
ConsoleData = Annotated[
    Path | None, typer.Option(metavar="DIR", help="The console's data folder, if it has its own.")
]

_SHORTEST = 8


def backup(
    file: Annotated[
        Path, typer.Argument(help="The backup to write, such as people.age, or else a folder.")
    ],
    keep_days: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="DAYS",
            help="For a schedule: write a dated backup into the folder, and remove older ones.",
        ),
    ] = None,
    passphrase_file: PassphraseFile = None,
    console_data: ConsoleData = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Write an encrypted copy of the people and the console's accounts. Rapport may be running."""
    settings = settings_for(config, data=data)
    with backup_folder.recorded(settings.data) if keep_days else nullcontext():
        file = backup_folder.next_file(file) if keep_days else file
        refuse_existing(file)
        with opened(settings, reads=True) as db:
            passphrase = _passphrase(passphrase_file, twice=True)
            if len(passphrase) < _SHORTEST:
                raise RapportError(f"the passphrase must have at least {_SHORTEST} characters")
            try:
                beside, fault = _console().take(console_data or settings.data), None
            except RapportError as error:  # the people matter more
                beside, fault = {}, error
            write_private(file, backups.make(db, passphrase, beside))
            people = db.execute("SELECT count(*) FROM people").fetchone()[0]
            erased = erasure.erased(db)
            with suppress(sqlite3.OperationalError):  # the disk may be full
                ageing.note(db, time.time())
            pruning = backup_folder.pruning(db, keep_days) if keep_days else None
        if fault:
            raise RapportError(f"{fault}; {file} has the people, but not the console's accounts")
        removed = backup_folder.tidy(file, pruning, erased) if keep_days else 0
    line = f"Wrote {counted(people, 'person', 'people')} to {file}. Only the passphrase opens it."
    if removed:
        line += f" Removed {counted(removed, 'old backup')}."
    tell(json, line, file=str(file), people=people)


def restore(
    file: Annotated[Path, typer.Argument(help="A backup.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Overwrite the people who are stored now.")
    ] = False,
    accounts: Annotated[
        bool, typer.Option("--accounts", help="Overwrite the console's accounts too.")
    ] = False,
    if_newer: Annotated[
        bool,
        typer.Option("--if-newer", help="Put back only what a newer Rapport has converted."),
    ] = False,
    erasures: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help=f"The {erasure.LIST} of another data folder."),
    ] = None,
    passphrase_file: PassphraseFile = None,
    console_data: ConsoleData = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Put a backup in place, without anyone who has been erased since. Stop Rapport first."""
    settings, console = settings_for(config, data=data), _console()
    path, folder = database.database_in(settings.data), console_data or settings.data
    if if_newer:
        people, accounts = database.is_newer(path), console.is_newer(folder)
        if not (people or accounts):
            return tell(json, "This version reads the data as they are.", people=None, erased=0)
        if not replace:
            raise RapportError(
                "a newer Rapport has converted the data; going back loses what was stored "
                f"since {file.name}, so it takes --replace"
            )
    else:
        people, accounts = True, accounts or not console.has_accounts(folder)
    content = backups.read(file)
    also = erasure.ids_in(read_text(erasures)) if erasures else set()
    if listed_beside := (file.parent / erasure.LIST).exists():
        also |= erasure.ids_in(read_text(file.parent / erasure.LIST))
    passphrase = _passphrase(passphrase_file, twice=False)
    done = backups.restore(
        file,
        content,
        passphrase,
        path if people else None,
        also,
        replace,
        lambda files: console.to_write(folder, files) if accounts else {},
    )
    line = f"Restored {counted(done.people, 'person', 'people')}." if people else "Kept the people."
    if done.erased_again:
        line += f" Left out {done.erased_again}, erased since the backup."
    if done.accounts:
        line += " The console's accounts are those of the backup."
    tell(json, line, people=done.people if people else None, erased=done.erased_again)
    if people and not (done.knew_of_erasures or erasures or listed_beside):
        say(
            "This folder has no record of erasures. If anyone was erased after the backup, restore"
            f" again with --replace --erasures and the old folder's {erasure.LIST}.",
            aside=True,
        )
    return None


def _console() -> backups.ConsoleFiles:
    found: backups.ConsoleFiles = plugins.load("stores", "console")
    return found


def _passphrase(file: Path | None, *, twice: bool) -> str:
    if file:
        found = read_text(file).split("\n")[0]
    else:
        found = os.environ.get("RAPPORT_PASSPHRASE") or secret("Passphrase", twice=twice)
    if not found:
        raise RapportError("no passphrase: use --passphrase-file or set RAPPORT_PASSPHRASE")
    return found
