"""`rapport unclear`."""

import pytest

from rapport import RapportError
from rapport.events import memory as m
from rapport.runner import running
from rapport_memory.service import MemoryProfiler
from tests.support.cli import json_lines, rapport
from tests.unit.memory.desk import Desk
from tests.unit.memory.office import as_json, run


@pytest.fixture
async def ids(context):
    """Of John's two unclear turns, with the service stopped."""
    turns = [
        m.Turn(time=101, who="user", text="I'm \x1b[2Jjiggered", unclear=True),
        m.Turn(time=102, who="user", text="happen I will", unclear=True, question="Shall we?"),
    ]
    async with running(context, [MemoryProfiler]):
        desk = Desk(context)
        await desk.write(await desk.enrol(), turns=turns)
    return [line["id"] for line in as_json("unclear")]


def test_the_list_has_the_id_the_person_the_time_the_question_and_the_words(ids):
    latest = json_lines(rapport("unclear", "--json"))[0]
    assert [latest[key] for key in ("id", "person", "time", "question", "words")] == [
        *(ids[0], "John", 102, "Shall we?", "happen I will")
    ]
    shown = run("unclear")
    assert all(part in shown for part in (ids[0][:8], "John", "Shall we?", "jiggered"))
    assert "\x1b" not in shown


def test_turns_are_filed_withdrawn_and_dismissed_by_the_start_of_their_ids(ids):
    answer, tired = (each[:8] for each in ids)
    run("unclear", "file", answer, "answer", "--reply", "Yes")
    run("unclear", "file", tired, "tired", "lately", "--text", "I was jiggered")
    assert [(e["label"], e["text"], e["reply"]) for e in as_json("unclear", "examples")] == [
        ("tired lately", "I was jiggered", None),
        ("answer", "happen I will", "yes"),
    ]
    assert "Filed as answer (yes): happen I will" in run("unclear", "examples")
    run("unclear", "withdraw", answer)
    assert [line["id"] for line in as_json("unclear")] == ids[:1]
    run("unclear", "dismiss", answer)
    assert as_json("unclear") == []
    assert as_json("unclear", "file", answer, "request bingo")[0]["label"] == "request bingo"


def test_a_mistake_changes_nothing_and_says_what_is_wanted(ids):
    for words, cause in [
        (("file", ids[0]), "file ID LABEL"),
        (("list",), "comes nothing, or one of"),
        (("file", "x", "pain"), "no unclear turn 'x'"),
        (("dismiss", ""), "no unclear turn"),
        (("file", ids[0], "ache"), "is no act"),
        (("file", ids[0], "answer"), "needs a reply"),
        (("file", ids[0], "answer", "--reply", "maybe"), "yes, no, unsure"),
        (("file", ids[0], "pain", "--text", ""), "needs some words"),
        (("dismiss", ids[0], "--text", "gyp"), "go with"),
        (("withdraw", ids[0]), "not filed"),
    ]:
        with pytest.raises(RapportError, match=cause):
            run("unclear", *words)
    assert [line["id"] for line in as_json("unclear")] == ids


def test_a_folder_without_people_has_nothing_to_list_and_is_not_made(settings):
    assert (as_json("unclear"), as_json("unclear", "examples")) == ([], [])
    assert not settings.data.exists()
