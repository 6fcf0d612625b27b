"""What a newer Rapport wrote, or a fault emptied, is refused and left as it is."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys
from pathlib import Path

import pyrage
import pytest

from rapport import RapportError
from rapport.alerts.keeper import Keeper
from rapport.bus import NatsBus
from rapport.events.alerts import AlertRaised, AlertRouted
from rapport.journal import JetStreamJournal
from rapport.runner import running
from rapport_console import backups
from rapport_console.store import Store
from tests.formats.test_format_1 import FIXTURE, KNOWN, PASSPHRASE
from tests.support.cli import rapport

NEWER = "PRAGMA user_version = 99"
READERS = {
    "people.sqlite": ("people", "list"),
    "console.sqlite": ("console", "invite", "Eve"),
    "journal.sqlite": ("alerts", "test"),
}
# The change is still in the write-ahead log, which merely closing the file would play into it.
POWER_CUT = f"""
import os, sqlite3, sys
db = sqlite3.connect(sys.argv[1])
db.execute({NEWER!r})
os._exit(0)
"""


@pytest.fixture
def data(settings):
    return Path(shutil.copytree(FIXTURE / "data", settings.data))


def contents(data):
    """The index of a log is SQLite's scratch space, and an empty log holds nothing."""
    files = (path for path in data.iterdir() if not path.name.endswith("-shm"))
    return {path.name: path.read_bytes() for path in files if path.stat().st_size}


def make_newer(path):
    with contextlib.closing(sqlite3.connect(path)) as db:
        db.execute(NEWER)


def is_refused(done, cause):
    assert (done.returncode, cause in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize("name", READERS)
def test_a_newer_database_is_refused_untouched(data, name):
    make_newer(data / name)
    before = contents(data)
    is_refused(rapport(*READERS[name]), f"{name} has format 99")
    assert contents(data) == before


@pytest.mark.parametrize("name", READERS)
def test_so_is_one_whose_newer_rapport_lost_power(data, name):
    subprocess.run([sys.executable, "-c", POWER_CUT, data / name], check=True)
    before = contents(data)
    assert f"{name}-wal" in before
    is_refused(rapport(*READERS[name]), f"{name} has format 99")
    assert contents(data) == before


@pytest.mark.parametrize("name", READERS)
def test_an_emptied_database_is_not_taken_for_a_new_site(data, name):
    (data / name).write_bytes(b"")
    before = contents(data)
    is_refused(rapport(*READERS[name]), name)
    assert (contents(data), (data / name).exists()) == (before, True)


@pytest.mark.parametrize("harm", [make_newer, lambda path: path.write_bytes(b"")])
def test_the_consoles_file_is_then_neither_opened_nor_backed_up(data, harm):
    harm(data / "console.sqlite")
    for use in (Store, backups.take):
        with pytest.raises(RapportError, match=r"console\.sqlite has"):
            use(data)


def test_a_log_without_its_database_is_not_played_into_a_new_one(data):
    (data / "console.sqlite").rename(data / "console.sqlite-wal")
    with pytest.raises(RapportError, match="is missing beside its -wal"):
        Store(data)


async def test_alerts_go_on_beside_a_journal_that_is_refused(data, context):
    make_newer(data / "journal.sqlite")
    before = contents(data)
    async with running(context, [Keeper]) as [keeper]:
        await context.bus.ask(AlertRaised(robot="gym", reason="fall"), AlertRouted, 30)
        assert (len(keeper.board.alerts()), keeper.journal_works) == (1, False)
    assert contents(data) == before


async def test_a_newer_journal_on_the_broker_is_refused(nats):
    bus = await NatsBus.connect(nats.url)
    async with contextlib.AsyncExitStack() as stack:
        stack.push_async_callback(bus.close)
        stream = {"name": "RAPPORT_JOURNAL", "subjects": ["journal.>"], "description": "format 99"}
        await bus.client.jetstream().add_stream(**stream)
        with pytest.raises(RapportError, match="has format 99"):
            await anext(JetStreamJournal(bus.client).alert_notes())


@pytest.fixture(scope="module")
def backed_up():
    return pyrage.passphrase.decrypt((FIXTURE / "backup.age").read_bytes(), KNOWN["passphrase"])


@pytest.mark.parametrize("newer", ["people", "console"])
def test_a_newer_backup_is_refused_and_replaces_nothing(data, tmp_path, backed_up, newer):
    with contextlib.closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        db.deserialize(backed_up)
        if newer == "people":
            db.execute(NEWER)
        else:
            make_newer(copy := Path(shutil.copy(data / "console.sqlite", tmp_path)))
            db.execute("UPDATE beside SET content = ?", [copy.read_bytes()])
        backup = pyrage.passphrase.encrypt(db.serialize(), KNOWN["passphrase"])
    (file := tmp_path / "newer.age").write_bytes(backup)
    before = contents(data)
    is_refused(rapport("restore", file, "--replace", "--accounts", env=PASSPHRASE), "format 99")
    assert (contents(data), file.read_bytes()) == (before, backup)


def test_a_newer_export_is_refused_and_adds_nobody(tmp_path):
    export = json.loads((FIXTURE / "export.json").read_text(encoding="utf-8"))
    (file := tmp_path / "newer.json").write_text(
        json.dumps(export | {"format": "rapport-person-99"})
    )
    is_refused(rapport("people", "import", "Mabel", file), "format")
    assert rapport("people", "list", "--json").stdout == ""
