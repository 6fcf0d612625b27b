import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from rapport import RapportError
from rapport.events import memory as m
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_memory import database
from rapport_memory.service import MemoryProfiler
from tests.unit.memory.desk import DAY, Desk, complaint, enrolment

SAMPLE = Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8")


def execute(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


@pytest.fixture
def sample(settings):
    settings.data.mkdir()
    execute(settings.data / "people.sqlite", SAMPLE)
    return settings.data / "people.sqlite"


async def test_a_database_of_format_1_is_read_and_written(sample, desk):
    profile = (await desk.claim("Zoe")).profile
    assert (profile.name, profile.visits) == ("Zoë", 2)
    assert [(fact.subject, fact.value) for fact in profile.facts] == [("knee", "healed")]
    assert [done.exercise for done in profile.last_visit.activities] == ["toe_touch"]
    [decision] = await desk.decisions(profile.person)
    assert (decision.details, decision.percepts[0].text) == ({"part": "knee"}, "my knee hurts")
    assert profile.workouts[0].items[0].reps == 10
    assert "arm raises 2 sets of 10" in profile.summary
    assert [asked.answer for asked in await desk.exposures(profile.person)] == ["Your knee."]
    assert (await desk.recall(profile.person, "my knee"))[0].speaker == "user"
    assert (await desk.write(profile.person, "v3")).refused is None


async def test_an_upgrade_under_a_wrong_clock_removes_nobody_and_mends_the_order(sample):
    execute(sample, "UPDATE facts SET time = time + 3e8 WHERE value = 'sore'")
    settings = Settings.load(memory={"retention_days": 365})  # by default nothing expires
    async with embedded(settings) as context:
        context.clock.offset = 730 * DAY
        async with running(context, [MemoryProfiler]) as [service]:
            await service._expire()
            profile = (await Desk(context).claim("Zoe")).profile
    assert (profile.visits, [fact.value for fact in profile.facts]) == (2, ["healed"])


async def test_a_migration_is_applied_whole_or_not_at_all(sample, context, tmp_path, monkeypatch):
    script = tmp_path / "999_more.sql"
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, script])
    script.write_text("CREATE TABLE more (a); CREATE TABLE people (a);")
    async with running(context, [MemoryProfiler]):
        assert (await Desk(context).claim("Zoe")).outcome == "unavailable"
    script.write_text("CREATE TABLE more (a);")
    async with running(context, [MemoryProfiler]):
        assert (await Desk(context).claim("Zoe")).outcome == "known"
    assert Desk(context).rows("PRAGMA user_version") == [(len(database.MIGRATIONS),)]


def scribble(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:16384] + b"\xff" * 4096 + whole[20480:])


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: execute(path, "PRAGMA user_version = 999"), "format 999.*upgrade Rapport"),
        (lambda path: execute(path, "PRAGMA application_id = 0"), "another program's"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_and_left_alone(sample, context, spoil, cause):
    spoil(sample)
    before = sample.read_bytes()
    with pytest.raises(RapportError, match=rf"^\S*people\.sqlite .*{cause}[^\n]*$"):
        async with running(context, [MemoryProfiler]):
            pass
    assert sample.read_bytes() == before


def test_a_file_that_is_emptied_while_it_is_checked_is_not_written_to(sample, monkeypatch):
    def emptied_meanwhile(db, path, version):
        sample.write_bytes(b"")

    monkeypatch.setattr(database, "_check_site", emptied_meanwhile)
    with pytest.raises(database.Emptied), database.connected(sample):
        pass
    assert sample.read_bytes() == b""


@pytest.mark.parametrize(
    "spoil",
    [
        lambda path: path.write_bytes(b"Dear diary, " * 100),
        lambda path: path.write_bytes(path.read_bytes()[:10000]),
        scribble,
    ],
)
async def test_a_damaged_database_is_left_alone_until_it_is_mended(sample, context, spoil, capsys):
    whole = sample.read_bytes()
    spoil(sample)
    before = sample.read_bytes()
    async with running(context, [MemoryProfiler]):
        desk = Desk(context)
        assert (await desk.claim("Zoe")).outcome == "unavailable"
        assert (await desk.ask(enrolment("Mabel"))).outcome == "unavailable"
        assert sample.read_bytes() == before
        assert "people.sqlite is damaged" in capsys.readouterr().err
        sample.write_bytes(b"")  # as a copy begins
        assert (await desk.claim("Zoe")).outcome == "unavailable"
        assert sample.read_bytes() == b""
        sample.write_bytes(whole)
        assert (await desk.claim("Zoe")).outcome == "known"


async def test_a_data_folder_that_is_a_file_is_named(context):
    context.settings.data.write_text("notes")
    with pytest.raises(RapportError, match="data is a file; the data folder must be a folder"):
        async with running(context, [MemoryProfiler]):
            pass
    assert context.settings.data.read_text() == "notes"


async def test_only_the_owner_can_read_the_files(desk):
    await desk.enrol()
    files = [desk.path.parent, *desk.path.parent.glob("people.sqlite*")]
    assert desk.path.with_name("people.sqlite-wal") in files
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in files} == {0}


async def test_commits_are_synced_and_deletions_overwritten(settings):
    store = database.Database(settings.data / "people.sqlite")
    names = ("journal_mode", "synchronous", "secure_delete", "foreign_keys")
    found = await store.run(lambda db: [db.execute(f"PRAGMA {n}").fetchone()[0] for n in names])
    await store.close()
    assert found == ["wal", 2, 1, 1]


async def test_a_write_that_fails_is_not_acknowledged_and_succeeds_when_sent_again(desk):
    person = await desk.enrol()
    write = m.MemoryWriteRequested(
        robot="r1", visit="v1", person=person, started=1, facts=[complaint(1, "sore")]
    )
    refuse = "CREATE TRIGGER no_{0} BEFORE INSERT ON {0} BEGIN SELECT raise(FAIL, 'full'); END;"
    execute(desk.path, refuse.format("facts") + refuse.format("consents"))
    with pytest.raises(TimeoutError):
        await desk.ask(write, m.MemoryWritten, timeout=0.5)
    assert (await desk.ask(enrolment("Mabel"))).outcome == "unavailable"
    assert desk.rows("SELECT name, (SELECT count(*) FROM visits) FROM people") == [("John", 0)]
    execute(desk.path, "DROP TRIGGER no_facts")
    assert (await desk.ask(write, m.MemoryWritten)).refused is None
    assert desk.rows("SELECT value FROM facts") == [("sore",)]


async def test_a_full_disk_is_named_and_nothing_is_lost_or_let_in(context, capsys):
    async with running(context, [MemoryProfiler]) as [service]:
        desk = Desk(context)
        person = await desk.enrol()
        long = [complaint(n, "sore", words="ow " * 600) for n in range(20)]
        write = m.MemoryWriteRequested(robot="r1", visit="v1", person=person, started=1, facts=long)
        before = desk.stored()
        # SQLite's own limit on the file's size fails a write with the code of a full disk.
        await service._database.run(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
        await context.bus.publish(write)
        await desk.decisions(person)
        assert "disk is full; free some space" in capsys.readouterr().err
        assert desk.stored() == before
        await service._database.run(lambda db: db.executescript("PRAGMA max_page_count = 99999"))
        assert (await desk.ask(write, m.MemoryWritten)).refused is None
        # Where a miss cannot be counted, a right PIN must look like a wrong one.
        await service._database.run(lambda db: db.executescript("PRAGMA query_only = 1"))
        assert {(await desk.claim(pin=pin)).outcome for pin in ("4172", "0000")} == {"unavailable"}
