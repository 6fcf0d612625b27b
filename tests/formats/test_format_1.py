"""Today's code opens what the first release stored, whole. 1/make.py says what that is."""

import contextlib
import json
import shutil
import sqlite3
from pathlib import Path

import httpx
import pytest

from rapport.clock import Clock
from rapport.errors import RapportError
from rapport.events import memory as m
from rapport.events import study as s
from rapport.runner import embedded
from rapport.settings import Settings
from rapport_console.access import SCREEN_COOKIE
from tests.support.cli import json_lines, rapport
from tests.support.console import console
from tests.support.servers import free_port
from tests.unit.memory.office import as_json
from tests.unit.programme.clinic import WRITTEN

FIXTURE = Path(__file__).parent / "1"
KNOWN = json.loads((FIXTURE / "known.json").read_text(encoding="utf-8"))
PASSPHRASE = {"RAPPORT_PASSPHRASE": KNOWN["passphrase"]}
DATABASES = ("people.sqlite", "console.sqlite", "journal.sqlite")
# What memory-profiler works out from the rest, and may work out again.
DERIVED = {"people": {"summary", "revision", "cached", "indexed"}, "visits": {"summarised"}}
NOT_BACKED_UP = {"recordings", "recorded", "sessions", "invitations", "pairings"}


def tables(path, how="mode=ro"):
    with contextlib.closing(sqlite3.connect(f"{path.as_uri()}?{how}", uri=True)) as db:
        db.row_factory = sqlite3.Row
        names = [row[0] for row in db.execute("SELECT name FROM sqlite_master WHERE type='table'")]
        return {name: [dict(row) for row in db.execute(f"SELECT * FROM {name}")] for name in names}


def lost(data, database, apart_from=()):
    """The rows of the fixture that are not in `data` with every value that they had."""
    now, missing = tables(data / database), []
    for table, rows in tables(FIXTURE / "data" / database, "immutable=1").items():
        for row in rows if table not in apart_from else ():
            values = {k: v for k, v in row.items() if k not in DERIVED.get(table, ())}
            if values.get("ended", 0) is None:  # a visit that was cut short may be closed
                del values["ended"]
            if not any(values.items() <= found.items() for found in now.get(table, ())):
                missing.append((table, values))
    return missing


@pytest.fixture
def data(settings):
    return Path(shutil.copytree(FIXTURE / "data", settings.data))


@contextlib.asynccontextmanager
async def started():
    """On the day of the fixture, so that its recording is not yet due to expire."""
    clock = Clock()
    clock.set(KNOWN["made"] + 3600)
    async with (
        embedded(Settings.load(console={"port": free_port()}), clock) as context,
        console(context, "memory-profiler") as running,
    ):
        yield running


async def everyone_gets_in(running):
    async def ask(request, reply):
        return await running.site.context.bus.ask(request, reply, 60)

    profiles = {}
    for name, pin in KNOWN["pins"].items():
        claim = m.IdentityClaimed(robot="gym", visit="today", name=name, pin=pin)
        profiles[name] = (await ask(claim, m.IdentityChecked)).profile
    assert profiles.pop("Erasmus") is None
    assert all(profile.person == KNOWN["ids"][name] for name, profile in profiles.items())
    mabel = profiles["Mabel"]
    assert (mabel.visits, len(mabel.workouts)) == (3, 3)
    assert {(fact.subject.lower(), fact.value, fact.source) for fact in mabel.facts} == {
        ("knee", "healed", "person"),
        ("left hip", "sore", "person"),
        ("bending", "yes", "staff"),
    }
    admitted = await ask(m.BadgeSeen(robot="gym", token=KNOWN["badge"]), m.PersonAdmitted)
    assert admitted.profile.name == "Arthur"
    study = await ask(s.StudyRequested(robot="site", study="pilot"), s.StudyReported)
    assert study.participants[0].outcomes[-1].answers == {"easy": 4, "why": "It was patient."}

    here = {"base_url": running.url, "headers": {"Origin": running.url}, "trust_env": False}
    for name, password in KNOWN["passwords"].items():
        async with httpx.AsyncClient(**here, timeout=60) as browser:
            await browser.post("/api/session", json={"name": name, "password": password})
            assert (await browser.get("/api/alerts")).is_success
            for person in profiles.values():
                page = await browser.get(f"/desk/people/{person.person}")
                assert page.status_code == {"Sam": 200, "Bea": 403}[name]
    async with httpx.AsyncClient(**here, cookies={SCREEN_COOKIE: KNOWN["screen"]}) as screen:
        assert (await screen.get("/api/screen")).json()["robot"] == "gym"


def test_the_fixture_has_rows_in_every_table_that_lasts():
    every = (tables(FIXTURE / "data" / name, "immutable=1") for name in DATABASES)
    empty = {table for each in every for table, rows in each.items() if not rows}
    assert empty == {"summons", "evictions"}


async def test_the_data_folder_opens_with_every_row(data):
    async with started() as running:
        alerts = running.site.keeper.board.alerts()
        assert [(a.reason, a.open, bool(a.eased)) for a in alerts] == [
            ("fall", True, True),
            ("emergency", False, False),
        ]
        log = [entry.text async for entry in running.site.context.journal.read("gym")]
        assert "The battery is low." in log
        await running.site.context.bus.ask(m.NamesRequested(robot="gym"), m.NamesListed, 60)
    assert [row for name in DATABASES for row in lost(data, name)] == []
    assert KNOWN["ids"]["Erasmus"] in (data / "erasures.txt").read_text()
    assert [path for path in (data, *data.iterdir()) if path.stat().st_mode & 0o077] == []


async def test_in_the_data_folder_every_pin_badge_and_account_still_works(data):
    async with started() as running:
        await everyone_gets_in(running)


async def test_the_backup_is_restored_with_every_row_and_everyone_gets_in(settings):
    done = rapport("restore", FIXTURE / "backup.age", env=PASSPHRASE)
    assert done.returncode == 0, done.stderr
    assert [row for name in DATABASES[:2] for row in lost(settings.data, name, NOT_BACKED_UP)] == []
    async with started() as running:
        await everyone_gets_in(running)


def test_someone_in_the_data_folder_can_be_given_a_programme_within_their_restrictions(data):
    file = data.parent / "plan.yaml"
    file.write_text(WRITTEN.replace("sit_to_stand, reps", "toe_touch, hold_s"))
    with pytest.raises(RapportError, match=r"item 3 \(toe_touch\).*bending"):
        as_json("programme", "set", "Mabel", file)
    file.write_text(WRITTEN)
    assert as_json("programme", "set", "Mabel", file)[0]["version"] == 1
    assert as_json("programme", "results", "Mabel") == []  # her earlier exercise had no dose


def holds(new, old):
    """Whether `new` has all that `old` has. It may have more keys."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return all(any(holds(each, item) for each in new) for item in old)
    return new == old


@pytest.mark.parametrize("source", ["the export", "the data folder"])
def test_all_that_was_exported_then_is_exported_now(source, request):
    if source == "the export":
        done = rapport("people", "import", "Mabel", FIXTURE / "export.json")
        assert done.returncode == 0, done.stderr
    else:
        request.getfixturevalue("data")
    [now] = json_lines(rapport("people", "export", "Mabel", "--json"))
    then = json.loads((FIXTURE / "export.json").read_text(encoding="utf-8"))
    changed = {key for key, value in then.items() if not holds(now.get(key), value)}
    assert changed <= {"format", "summary", *(["id"] if source == "the export" else [])}
