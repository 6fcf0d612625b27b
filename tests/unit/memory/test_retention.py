"""What time does to the records, and what a jump of the clock must not."""

import time
from contextlib import asynccontextmanager

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.events import memory as m
from rapport.events.concerns import ReviewRequested
from rapport.events.people import ChangeMade
from rapport.events.recording import RecordingCaptured
from rapport.runner import running
from rapport.settings import Settings
from rapport_memory import ageing
from rapport_memory.service import MemoryProfiler
from tests.unit.memory.desk import DAY, Desk, complaint, eventually
from tests.unit.memory.office import as_json, beside, run

YEAR = 365 * DAY


@pytest.fixture
def settings():
    """By default nothing expires."""
    return Settings.load(memory={"retention_days": 90})


class Home(Desk):
    service = None

    async def set_clock(self, offset):
        self.context.clock.offset = offset
        await self.service._expire()

    async def pass_days(self, days):
        """The box is on once a week."""
        for _ in range(days // 7):
            await self.set_clock(self.context.clock.offset + 7 * DAY)

    async def review(self, concern):
        await self.ask(ReviewRequested(robot="site", concern=concern.id, by="Olga"), ChangeMade)

    async def regular(self, name):
        person = await self.enrol(name)
        for _ in range(2):
            await self.set_clock(self.context.clock.offset + DAY)
            await self.visit(person)
        return person

    def names(self):
        return [name for (name,) in self.rows("SELECT name FROM people ORDER BY name")]


@asynccontextmanager
async def started(context):
    async with running(context, [MemoryProfiler]) as [service]:
        home = Home(context)
        home.service = service
        await service._expire()
        yield home


@pytest.fixture
async def home(context):
    async with started(context) as home:
        yield home


async def test_old_visits_and_the_long_absent_go_and_what_still_matters_stays(home):
    async def uncached():
        return not await home.cached(absent)

    absent, regular = await home.enrol("Ottoline"), await home.enrol("Barnaby")
    now = home.context.clock.now()
    back = complaint(now, "sore", "back")
    old = [complaint(now, "sore", words="quokka bite"), back, complaint(now, "healed")]
    await home.visit(absent, "quokka")
    await home.visit(regular, "quokka", facts=old)
    waiting = await home.concern(regular)
    await home.review(await home.concern(regular, "a quokka tripped me"))
    await home.pass_days(84)
    await home.visit(regular, "axolotl")
    assert home.names() == ["Barnaby", "Ottoline"]
    await home.pass_days(21)
    assert (home.names(), b"quokka" in home.on_disk()) == (["Barnaby"], False)
    profile = (await home.claim("Barnaby")).profile
    assert (profile.visits, profile.facts, profile.concerns) == (1, (back, old[2]), (waiting,))
    assert "knee" not in profile.summary
    assert b"axolotl" in home.on_disk()
    await eventually(uncached)


@pytest.mark.parametrize("restarting", [False, True])
@pytest.mark.parametrize(
    "offsets",
    [[2 * YEAR], [91 * DAY], [-50 * YEAR, 0], [10 * YEAR, 0, 10 * YEAR, -YEAR, 0]],
    ids=["years ahead", "months ahead", "a flat battery", "to and fro"],
)
async def test_a_jump_of_the_clock_takes_nothing_and_flags_nobody(context, offsets, restarting):
    async with started(context) as home:
        person = await home.regular("Ottoline")
        part = {"recording": "one", "started": context.clock.now(), "lines": b"quokka", "part": 0}
        await home.ask(RecordingCaptured(robot="r1", person=person, **part), m.MemoryWritten)
        await home.review(await home.concern(None))
        before = [row for row in home.stored() if row[0] != "clock_spans"]
        for offset in () if restarting else offsets:
            await home.set_clock(offset)
    for offset in offsets if restarting else ():
        context.clock.offset = offset
        async with started(context):
            pass
    assert [row for row in home.stored() if row[0] != "clock_spans"] == before


@pytest.mark.parametrize("wrong", [-50 * YEAR, 10 * YEAR])
async def test_someone_seen_under_a_wrong_clock_is_kept_as_long_as_anyone(home, wrong):
    await home.set_clock(wrong)
    await home.visit(await home.enrol("Ottoline"))
    await home.set_clock(0)
    await home.pass_days(63)
    assert home.names() == ["Ottoline"]
    await home.pass_days(49)
    assert home.names() == []


@given(
    ran=st.floats(0, 800 * DAY),
    jump=st.floats(-50 * YEAR, 50 * YEAR),
    since=st.floats(0, 6 * DAY),
    period=st.floats(DAY, 730 * DAY),
    when=st.floats(0, 1),
)
def test_nothing_seen_by_a_running_box_expires_early_in_the_week_after_a_jump(
    ran, jump, since, period, when
):
    end = 2e9 + ran
    passed = ageing.reckon([(2e9, end), (end + jump, end + jump + since)], period)
    stamp = 2e9 + when * ran
    assert not passed(stamp) or end - stamp + since > period - 3600 - 1


def test_a_box_that_is_always_on_keeps_to_the_day():
    passed = ageing.reckon([(0, 400 * DAY)], YEAR)
    assert (passed(35 * DAY - 1), passed(35 * DAY + 1)) == (True, False)


async def test_a_backup_brings_back_whom_retention_removed_but_not_who_asked(
    context, tmp_path, plain_backups
):
    context.clock.offset = -105 * DAY
    async with started(context) as home:
        asked, _ = await home.enrol("Barnaby"), await home.enrol("Ottoline")
        await home.pass_days(84)
        await beside("backup", file := tmp_path / "people.age")
        await home.erase(asked)
        await home.pass_days(21)
        assert home.names() == []
    assert as_json("restore", file) == [{"people": 1, "erased": 1}]
    async with started(context) as home:
        await home.pass_days(21)
        assert (await home.claim("Ottoline")).outcome == "known"


def test_no_backup_is_pruned_by_a_jump_or_by_a_site_that_lost_its_people(
    tmp_path, monkeypatch, plain_backups
):
    def backed_up(day, *options):
        monkeypatch.setattr(time, "time", lambda: today + day * DAY)
        run("backup", folder, "--keep-days", 3, *options)
        return set(folder.glob("*.age"))

    today, folder, new = time.time(), tmp_path / "backups", ("--data", tmp_path / "new")
    folder.mkdir()
    run("people", "add", "Mabel", "--consent-by", "herself")
    good = [backed_up(day) for day in range(5)][-1]
    assert len(good) == 5
    assert good < backed_up(3650) < backed_up(3651) < backed_up(5)
    before = set(folder.glob("*.age"))
    [latest] = backed_up(6) - before

    monkeypatch.setattr(time, "time", lambda: today + 7 * DAY)
    run("people", "add", "Late", "--consent-by", "herself", *new)
    left = [backed_up(day, *new) for day in range(8, 30, 4)][-1]
    assert (latest in left, good & left) == (True, set())
    run("people", "forget", "Late", *new)
    assert left < backed_up(34, *new)


async def test_a_guests_concern_goes_ninety_days_after_its_review_and_not_without_one(home):
    waiting = await home.concern(None)
    await home.review(await home.concern(None))
    await home.pass_days(84)
    assert len(await home.concerns()) == 2
    await home.pass_days(21)
    assert [entry.id for entry in await home.concerns()] == [waiting.id]


async def test_someone_who_used_to_come_is_missed_once_for_each_absence(home, tmp_path):
    async def absences():
        return [(e.name, e.kind, e.pauses) for e in await home.concerns()]

    person = await home.regular("Ottoline")
    await home.visit(await home.enrol("Barnaby"))
    talk = [
        f'{{"id": {n}, "time": {time.time() - n * DAY}, "speaker": "user", "text": "hi"}}'
        for n in (1, 2)
    ]
    (tmp_path / "talk").write_text("\n".join(talk))
    await beside("people", "import", "Zoe", tmp_path / "talk")
    await home.pass_days(21)
    assert await absences() == []
    await home.pass_days(28)
    await home.review((await home.concerns())[0])
    await home.claim("Ottoline")
    assert await absences() == [("Ottoline", "absence", False)]
    await home.visit(person)
    await home.pass_days(42)
    assert len(await absences()) == 2


async def test_a_return_after_the_box_was_off_is_flagged_but_not_everyones_after_a_jump(home):
    names = ("Ada", "Barnaby", "Cecil", "Doris", "Edwin")
    for name in names:
        await home.regular(name)
    await home.set_clock(2 * YEAR)
    flagged = [len((await home.claim(name)).profile.concerns) for name in names]
    assert flagged == [1, 1, 1, 0, 0]
