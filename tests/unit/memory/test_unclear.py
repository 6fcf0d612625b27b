"""Turns that were not understood, and the examples that are filed from them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rapport import RapportError
from rapport.events import examples as e
from rapport.events import memory as m
from rapport.events.people import ChangeMade
from rapport.events.wire import encode
from rapport.runner import running
from rapport_memory import database, erasure, retention
from rapport_memory.commands.unclear import filed
from rapport_memory.service import MemoryProfiler
from rapport_memory.unclear import examples
from tests.support.events import watch
from tests.unit.memory.desk import Desk, eventually, said
from tests.unit.memory.office import beside, run

FORMAT_1 = Path(__file__).with_name("format_1.sql")
GYP = "it's giving me quokka gyp"
PAIN = e.FiledExample(label="pain", text=GYP)


def unclear(text=GYP, question="How are you?", time=101):
    return m.Turn(time=time, who="user", text=text, unclear=True, question=question)


async def listed(desk, **which):
    return await desk.ask(e.UnclearRequested(robot="site", **which), e.UnclearListed)


async def mumble(desk, person, *words, **visit):
    """Gives the id that staff know the turn by."""
    await desk.write(person, turns=[unclear(*words)], **visit)
    return (await listed(desk)).turns[0].id


async def change(desk, kind, turn, **fields):
    return (await desk.ask(kind(robot="site", turn=turn, **fields), ChangeMade)).refused


async def file(desk, turn, label="pain", **fields):
    return await change(desk, e.FilingRequested, turn, label=label, **fields)


async def in_use(desk):
    return (await desk.ask(e.ExamplesRequested(robot="site"), e.ExamplesListed)).examples


async def test_only_unclear_turns_are_listed_the_latest_first_and_a_page_at_a_time(desk):
    person = await desk.enrol()
    turns = [unclear(f"mumble {number}") for number in range(30)]
    await desk.write(person, turns=[*turns, said(102, "Hello")])
    first, second = await listed(desk), await listed(desk, offset=25)
    assert (first.waiting, first.filed, len(first.turns)) == (30, 0, 25)
    assert [t.words for t in first.turns + second.turns] == [t.text for t in reversed(turns)]
    top = first.turns[0]
    assert (top.person, top.name, top.time, top.question) == (person, "John", 101, "How are you?")


async def test_a_turn_is_filed_corrected_withdrawn_and_dismissed(desk):
    turn = await mumble(desk, await desk.enrol())
    assert await file(desk, turn) is None
    assert (await in_use(desk), (await listed(desk)).turns) == ((PAIN,), ())
    await file(desk, turn, " Pain  DENIED ", text=" no\ngyp ")
    assert await in_use(desk) == (e.FiledExample(label="pain denied", text="no gyp"),)
    assert [each.words for each in (await listed(desk, filed=True)).turns] == [GYP]
    assert "withdraw the example first" in await change(desk, e.DismissalRequested, turn)
    assert await change(desk, e.WithdrawalRequested, turn) is None
    assert (await in_use(desk), (await listed(desk)).waiting) == ((), 1)
    assert "not filed" in await change(desk, e.WithdrawalRequested, turn)
    assert await change(desk, e.DismissalRequested, turn) is None
    assert ((await listed(desk)).waiting, desk.rows("SELECT text FROM turns")) == (0, [(GYP,)])
    assert "no longer stored" in await file(desk, "nothing")


@pytest.mark.parametrize(
    ("label", "text", "reply", "cause"),
    [
        ("ache", GYP, None, "is no act"),
        (" ", GYP, None, "needs a label"),
        ("request " + "x" * 60, GYP, None, "at most 60"),
        ("stop denied", GYP, None, "only a report"),
        ("answer", GYP, None, "needs a reply"),
        ("pain", GYP, "yes", "only the label `answer`"),
        ("pain", " ... ", None, "needs some words"),
        ("pain", "4172", None, "needs some words"),
        ("pain", "x" * 301, None, "at most 300"),
    ],
)
def test_an_example_that_could_not_be_used_is_refused(label, text, reply, cause):
    with pytest.raises(RapportError, match=cause):
        examples.checked(label, text, reply)


@pytest.mark.parametrize("digits", ["••••", "4172", "4 1 7 2", "41-72", "4, 1, 7, 2"])
def test_what_could_be_a_pin_is_masked_and_a_count_is_not(digits):
    assert examples.checked("remark", f"12 of {digits}", None).text == "12 of ••••"


@pytest.mark.parametrize(
    ("letter", "cause"), [("a", "2,000 examples"), ('"', "900,000 bytes"), ("語", "900,000 bytes")]
)
def test_the_longest_list_that_can_be_filed_fits_in_one_message(letter, cause):
    example = examples.checked("answer", "a" + letter * (e.MAX_EXAMPLE - 1), "unsure")
    with closing(database.in_memory()) as db:
        database.prepare(db, 0)
        db.execute("PRAGMA foreign_keys = OFF")  # so that no turns are needed
        with pytest.raises(RapportError, match=cause):
            for number in range(e.MAX_EXAMPLES + 1):
                examples.put(db, "john", str(number), example)
        examples.put(db, "john", "0", PAIN)
        every = examples.made_of(examples.rows(db))
    assert encode(e.ExamplesListed(robot="site", examples=every))


async def test_the_list_is_published_at_the_start_and_at_each_change_by_whatever_means(context):
    told = await watch(context.bus, e.ExamplesListed)
    async with running(context, [MemoryProfiler]):
        desk = Desk(context)
        assert (await told.next()).examples == ()
        turn = await mumble(desk, await desk.enrol("Ottoline"))
        await file(desk, turn)
        assert (await told.next()).examples == (PAIN,)
        await beside("unclear", "file", turn, "stiff")
        assert [each.label for each in (await told.next()).examples] == ["stiff"]
    async with running(context, [MemoryProfiler]):
        assert [each.label for each in (await told.next()).examples] == ["stiff"]
        await beside("people", "forget", "Ottoline")
        assert (await told.next()).examples == ()
    assert [each.robot for each in told.seen] == ["site"] * 5


async def test_the_list_is_published_again_when_the_broker_is_back(context, monkeypatch):
    told = await watch(context.bus, e.ExamplesListed)
    async with running(context, [MemoryProfiler]) as [service]:
        await told.next()
        with monkeypatch.context() as outage:
            outage.setattr(type(context.bus), "connected", False)
            await service._examples.publish_changes()
        assert (await told.next()).examples == ()


async def test_an_example_is_erased_with_its_person_and_was_never_logged(desk, capsys):
    async def published():
        return told.seen and not told.seen[-1].examples

    person = await desk.enrol()
    await file(desk, await mumble(desk, person, GYP, "Any quokka?"), text="quokka gyp")
    told = await watch(desk.context.bus, e.ExamplesListed)
    assert await in_use(desk)
    assert "quokka" not in repr(told.seen) + repr(await listed(desk, filed=True))
    await desk.erase(person)
    await eventually(published)
    assert b"quokka" not in desk.on_disk()  # the journal is in that folder too
    assert "quokka" not in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "question", "text"),
    [
        ("my knee gives me gyp", "", "gyp"),
        ("it gives me gyp", "How is your knee?", None),
        ("me nee gives me gyp", "", "my knee gives me gyp"),
    ],
)
async def test_an_example_is_forgotten_with_its_subject(desk, tmp_path, words, question, text):
    person = await desk.enrol()
    await file(desk, await mumble(desk, person, words, question), text=text)
    await file(desk, await mumble(desk, person, "I'm jiggered"), "tired")
    await beside("people", "export", "John", tmp_path / "john.json")
    request = m.ForgettingRequested(robot="r1", person=person, terms=["knee"])
    assert (await desk.ask(request, m.MemoryWritten)).refused is None
    await beside("people", "import", "John", tmp_path / "john.json")
    assert [each.label for each in await in_use(desk)] == ["tired"]
    assert [word for word in (b"knee", b"gyp") if word in desk.on_disk()] == []


async def test_an_example_goes_when_retention_removes_its_turn(desk):
    person = await desk.enrol()
    await file(desk, await mumble(desk, person))
    await file(desk, await mumble(desk, person, "I'm jiggered", visit="v2", started=900), "tired")
    with database.connected(desk.path, 30) as db:
        assert retention.expire(db, lambda time: time < 500) == 0
    assert [each.label for each in await in_use(desk)] == ["tired"]


async def test_an_export_carries_what_became_of_each_turn(desk, tmp_path):
    person = await desk.enrol()
    await file(desk, await mumble(desk, person), "answer", text="go on then", reply="yes")
    await change(desk, e.DismissalRequested, await mumble(desk, person, "the radio"))
    await mumble(desk, person, "mumble", "Ready?")
    export, elsewhere = tmp_path / "john.json", ("--data", tmp_path / "other")
    await beside("people", "export", "John", export)
    for name in ("John", "Jack"):
        await beside("people", "import", name, export, *elsewhere)
    waiting = await beside("unclear", *elsewhere)
    assert [(t["words"], t["question"]) for t in waiting] == [("mumble", "Ready?")] * 2
    jacks, johns = await beside("unclear", "examples", *elsewhere)
    assert (johns["label"], johns["text"], johns["reply"]) == ("answer", "go on then", "yes")
    await beside("unclear", "withdraw", johns["id"], *elsewhere)
    assert (await beside("people", "import", "John", export, *elsewhere))[0]["added"] == 0
    assert await beside("unclear", "examples", *elsewhere) == [jacks]


async def test_an_imported_example_that_is_not_valid_leaves_its_turn_waiting(desk, tmp_path):
    await file(desk, await mumble(desk, await desk.enrol()))
    await beside("people", "export", "John", export := tmp_path / "john.json")
    export.write_text(export.read_text().replace('"pain"', '"ache"'))
    await beside("people", "import", "Jack", export)
    assert [turn.name for turn in (await listed(desk)).turns] == ["Jack"]


async def test_a_backup_brings_back_the_examples_of_all_but_the_erased(
    context, tmp_path, plain_backups
):
    async with running(context, [MemoryProfiler]):
        desk = Desk(context)
        await file(desk, await mumble(desk, await desk.enrol()))
        await file(desk, await mumble(desk, await desk.enrol("Ottoline"), "jiggered"), "tired")
    run("backup", tmp_path / "backup.age")
    run("people", "forget", "Ottoline")
    run("restore", tmp_path / "backup.age", "--replace")
    assert filed(context.settings) == [PAIN]


async def test_reading_the_folder_changes_nothing_and_heeds_the_list_of_erasures(context):
    settings = context.settings
    assert (filed(settings), (settings.data / "people.sqlite").exists()) == ([], False)
    async with running(context, [MemoryProfiler]):
        desk = Desk(context)
        await file(desk, await mumble(desk, person := await desk.enrol()))
        assert filed(settings) == [PAIN]
    erasure.add_to_list(settings.data, [person])
    before = desk.dump()
    assert (filed(settings), desk.dump()) == ([], before)


async def test_turns_from_before_the_migration_stay_and_are_not_unclear(context):
    desk = Desk(context)
    desk.path.parent.mkdir(exist_ok=True)
    with closing(sqlite3.connect(desk.path)) as db:
        db.executescript(FORMAT_1.read_text(encoding="utf-8"))
    before = desk.rows("SELECT id, text FROM turns")
    assert (filed(context.settings), desk.rows("PRAGMA user_version")) == ([], [(1,)])
    async with running(context, [MemoryProfiler]):
        assert desk.rows("SELECT id, text FROM turns WHERE NOT unclear") == before != []
        await file(desk, await mumble(desk, (await desk.claim("Zoe")).profile.person))
        assert await in_use(desk) == (PAIN,)
