"""A database that is lost or swapped, and a disk that is read-only or full."""

import os
import shutil
import sqlite3
import stat
import subprocess
from contextlib import closing, suppress

import pytest

from rapport import RapportError
from rapport.events import memory as m
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_console.store import Store
from rapport_memory.service import MemoryProfiler
from tests.unit.memory.desk import Desk, complaint, eventually
from tests.unit.memory.office import as_json, beside, run


def add(name, *options):
    run("people", "add", name, "--consent-by", "herself", *options)


def with_its_log(path):
    for file in path.parent.glob("people.sqlite*"):
        file.unlink()


def swap(path):
    add("Stranger", "--data", other := path.parent.with_name("other"))
    (other / path.name).replace(path)


def blank(path):
    path.unlink()
    with closing(sqlite3.connect(path)) as db:
        db.execute("VACUUM")


LOSSES = {
    "missing": lambda path: path.unlink(),
    "missing with its log": with_its_log,
    "empty": lambda path: os.truncate(path, 0),
    "one byte": lambda path: os.truncate(path, 1),
    "no tables": blank,
    "swapped": swap,
}


@pytest.mark.parametrize("loss", [*LOSSES, "cut in half"])
async def test_a_lost_database_is_named_and_no_backup_follows_until_it_is_restored(
    context, tmp_path, plain_backups, loss
):
    def content():
        return path.exists() and path.read_bytes()

    path, folder = Desk(context).path, tmp_path / "backups"
    folder.mkdir()
    add("Mabel")
    [good] = as_json("backup", folder, "--keep-days", 1)
    for day in range(1, 6):
        (folder / f"rapport-2020010{day}T030000Z.age").touch()
    LOSSES.get(loss, lambda path: os.truncate(path, 4096 * 20))(path)
    backups, before = set(folder.iterdir()), content()
    for command in (
        ("people", "list"),
        ("people", "add", "Late", "--consent-by", "herself"),
        ("concerns",),
        ("backup", folder, "--keep-days", 1),
    ):
        with pytest.raises(RapportError, match=r"people\.sqlite is .*rapport restore"):
            run(*command)
    if loss in LOSSES:
        with pytest.raises(RapportError, match=r"people\.sqlite is "):
            async with running(context, [MemoryProfiler]):
                pass
    assert (set(folder.iterdir()), content()) == (backups, before)
    run("restore", good["file"], "--replace")
    assert [person["name"] for person in as_json("people", "list")] == ["Mabel"]


@pytest.mark.parametrize("loss", ["missing", "missing with its log", "empty"])
async def test_no_write_is_acknowledged_once_the_file_is_lost_under_the_service(desk, loss):
    person = await desk.enrol()
    LOSSES[loss](desk.path)
    await desk.ask(
        m.MemoryWriteRequested(robot="r1", visit="v", person=person, started=1), m.WriteDelayed
    )
    assert (await desk.claim()).outcome == "unavailable"


def test_a_site_starts_afresh_once_the_files_that_it_names_are_moved_away(settings):
    add("Mabel")
    (settings.data / "people.sqlite").unlink()
    with pytest.raises(RapportError) as refusal:
        add("Late")
    for name in str(refusal.value).partition("move away ")[2].rstrip(")").split(", "):
        (settings.data / name).unlink()
    add("Late")


def test_a_backup_of_a_newer_format_is_refused_and_nothing_is_touched(
    settings, tmp_path, plain_backups
):
    add("Mabel")
    run("backup", file := tmp_path / "people.age")
    backup = bytearray(file.read_bytes())
    backup[backup.index(b"SQLite") + 63] = 99
    file.write_bytes(backup)
    before = (settings.data / "people.sqlite").read_bytes()
    with pytest.raises(RapportError, match=r"people\.age has format 99.*upgrade"):
        run("restore", file, "--replace")
    assert (settings.data / "people.sqlite").read_bytes() == before


def test_all_that_the_commands_create_is_private_whatever_the_umask(tmp_path, plain_backups):
    out, data = tmp_path / "out", ("--data", tmp_path / "out" / "deep" / "data")
    before = os.umask(0)
    try:
        add("Mabel", *data)
        run("people", "export", "Mabel", out / "mabel.json", *data)
        run("people", "badge", "Mabel", out / "mabel.svg", *data)
        run("people", "forget", "Mabel", *data)
        [made] = as_json("backup", out, "--keep-days", 1, *data)
        run("restore", made["file"], "--data", out / "new" / "box")
    finally:
        os.umask(before)
    assert [p for p in (out, *out.rglob("*")) if stat.S_IMODE(p.stat().st_mode) & 0o077] == []


@pytest.mark.parametrize("left", ["", "-wal", "-wal -shm"])
async def test_every_command_that_only_reads_works_on_a_read_only_mount(
    context, tmp_path, mount, plain_backups, left
):
    desk, disk = Desk(context), tmp_path / "disk"
    Store(desk.path.parent).close()
    async with running(context, [MemoryProfiler]):
        person = await desk.enrol()
        await desk.concern(person)
        await desk.write(person, started=context.clock.now(), facts=[complaint(1, "sore")])
        if left:  # as a power cut leaves it; by another process, which has no locks to drop
            subprocess.run(["cp", "-a", desk.path.parent, disk], check=True)  # noqa: ASYNC221
    if not left:
        shutil.copytree(desk.path.parent, disk)
    for ending in {"-wal", "-shm"} - set(left.split()):
        (disk / f"people.sqlite{ending}").unlink(missing_ok=True)
    data = ("--data", mount(tmp_path / "mounted", "--bind", "-o", "ro", disk))

    assert as_json("people", "list", *data)[0]["visits"] == 1
    [shown] = as_json("people", "show", "John", *data)
    assert as_json("people", "export", "John", *data) == [shown]
    assert shown["visits"][0]["ended"] is not None
    assert as_json("concerns", *data)[0]["words"] == "I had a fall"
    assert as_json("recordings", "list", *data) == []
    assert "my knee" in run("people", "recall", "John", *data, stdin="knee")
    [made] = as_json("backup", tmp_path, "--keep-days", 30, *data)
    run("restore", made["file"], "--data", tmp_path / "new")
    assert as_json("people", "show", "John", "--data", tmp_path / "new") == [shown]
    with pytest.raises(RapportError, match=r"people\.sqlite: Read-only file system"):
        run("people", "forget", "John", *data)


def fill(folder):
    with suppress(OSError), (folder / "filler").open("ab", buffering=0) as filler:
        while True:
            filler.write(bytes(4096))


async def test_on_a_full_disk_the_sender_is_told_and_nothing_said_is_lost(tmp_path, mount):
    async def note(event):
        answers.append((type(event), event.cause))

    async def write(text):
        fact = complaint(context.clock.now(), "sore", text[:9], text)
        request = m.MemoryWriteRequested(
            robot="r1", visit="v1", person=person, started=fact.time, facts=[fact]
        )
        await context.bus.publish(request)
        await desk.decisions(person)
        return request, [kind for kind, cause in answers if cause == request.id]

    async def reserve_is_back():
        return (disk / "data" / "people.sqlite.reserve").exists()

    disk, answers = mount(tmp_path / "disk", "-t", "tmpfs", "-o", "size=8m", "tmpfs"), []
    async with (
        embedded(Settings.load(data=disk / "data")) as context,
        running(context, [MemoryProfiler]),
    ):
        desk = Desk(context)
        await context.bus.subscribe((m.WriteDelayed, m.MemoryWritten), note)
        person, _ = await desk.enrol(), await desk.enrol("Mabel", "5814")
        fill(disk)
        outcomes = [(await desk.claim(pin=pin)).outcome for pin in ("5814", "4172")]
        assert outcomes == ["unknown", "known"]
        assert (await write("my knee"))[1] == [m.WriteDelayed, m.MemoryWritten]
        for n in range(100):  # a few visits' worth
            assert (await write(f"{n} hurts"))[1] == [m.MemoryWritten]

        for n in range(1000):
            fill(disk)
            request, answered = await write(f"{n} aches" + " ow" * 600)
            if answered == [m.WriteDelayed]:
                break
        assert answered == [m.WriteDelayed]
        [shown] = await beside("people", "show", "John", "--data", disk / "data")
        assert len(shown["facts"]) == 101 + n

        (disk / "filler").unlink()
        await desk.ask(request, m.MemoryWritten)
        assert request.facts[0] in (await desk.claim()).profile.facts
        await eventually(reserve_is_back)


async def test_a_run_that_ends_on_a_full_disk_ends_in_an_error(tmp_path, mount):
    disk = mount(tmp_path / "disk", "-t", "tmpfs", "-o", "size=8m", "tmpfs")
    with pytest.raises(RapportError, match="is full"):
        async with (
            embedded(Settings.load(data=disk / "data")) as context,
            running(context, [MemoryProfiler]),
        ):
            await Desk(context).enrol()
            fill(disk)
            await Desk(context).claim()
