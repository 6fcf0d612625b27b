"""The order of telling decides, and a visit that was cut short is closed."""

import json

import pytest

from rapport.events import memory as m
from rapport.events.concerns import PausesListed
from rapport.events.dialogue import Decision, VisitStarted
from rapport.events.people import DossierGiven, DossierRequested
from rapport.runner import running
from rapport_memory.service import MemoryProfiler
from tests.unit.memory.desk import DAY, Desk, complaint, said, workout
from tests.unit.memory.office import as_json, beside, run


@pytest.mark.parametrize(
    "offsets", [(3650 * DAY, 0), (0, -18000 * DAY), (3600, 0)], ids=["2036", "1970", "an hour"]
)
async def test_what_was_told_last_is_the_latest_whatever_the_clock_showed(desk, offsets, tmp_path):
    person = await desk.enrol()
    for offset, value, reps in zip(offsets, ("healed", "sore"), (4, 9), strict=True):
        desk.context.clock.offset = offset
        now = desk.context.clock.now()
        await desk.write(
            *(person, value, now),
            ended=now,
            facts=[complaint(now, value)],
            activities=[m.Activity(time=now, exercise="squat", outcome="done", reps=reps)],
            workouts=[workout(now, reps)],
            decisions=[Decision(time=now, rule="ask", said=value)],
        )
    desk.context.clock.offset = 0
    profile = (await desk.claim()).profile
    assert [fact.value for fact in profile.facts] == ["sore"]
    assert (profile.last_visit.started, profile.workouts[-1].items[0].reps) == (now, 9)
    assert (profile.progress[0].first, profile.progress[0].latest) == (4, 9)
    assert profile.summary.index("healed") < profile.summary.index("sore")
    assert (await desk.decisions(person, limit=1))[0].said == "sore"
    page = (await desk.ask(DossierRequested(robot="site", person=person), DossierGiven)).dossier
    assert (page.last_visit, page.history[0].started, page.series[0].values) == (now, now, (4, 9))

    file, elsewhere = tmp_path / "john.json", ("--data", tmp_path / "other")
    await beside("people", "export", "John", file)
    run("people", "import", "John", file, *elsewhere)
    [there] = as_json("people", "show", "John", *elsewhere)
    assert [fact["state"] for fact in there["facts"]] == ["superseded", "holds"]
    assert there["visits"][-1]["started"] == now


async def test_staff_have_the_last_word_over_an_entry_from_the_future(desk):
    person, later = await desk.enrol(), desk.context.clock.now() + 3650 * DAY
    lifted = {"kind": "restriction", "subject": "squat", "words": "fine", "source": "staff"}
    await desk.write(person, facts=[m.Fact(time=later, value="no", **lifted)])
    await beside("people", "restrict", "John", "squat")
    [fact] = (await desk.claim()).profile.facts
    assert (fact.value, fact.time < later) == ("yes", True)


async def test_an_old_conversation_that_is_imported_does_not_become_the_last_visit(desk, tmp_path):
    await desk.write(await desk.enrol(), started=5 * DAY, ended=5 * DAY)
    (tmp_path / "talk").write_text(
        json.dumps({"id": 1, "time": 9, "speaker": "user", "text": "hi"})
    )
    await beside("people", "import", "John", tmp_path / "talk")
    assert (await desk.claim()).profile.last_visit.started == 5 * DAY


@pytest.mark.parametrize("next_comes", ["a command", "the service"])
async def test_a_visit_that_never_ended_is_closed_at_its_last_turn(context, next_comes):
    desk, now = Desk(context), context.clock.now()
    async with running(context, [MemoryProfiler]):
        person = await desk.enrol()
        await desk.write(person, started=now, turns=[said(now + 1, "hello"), said(now + 5, "no")])
        assert (await beside("people", "show", "John"))[0]["visits"][0]["ended"] is None
    if next_comes == "a command":
        assert as_json("people", "show", "John")[0]["visits"][0]["ended"] == now + 5
    async with running(context, [MemoryProfiler]):
        assert desk.rows("SELECT ended FROM visits") == [(now + 5,)]
        await desk.write(person, started=now, turns=[said(now + 9, "I am still here")])
        assert desk.rows("SELECT ended FROM visits") == [(None,)]
        await desk.ask(VisitStarted(robot="r1", visit="v2"), PausesListed)
        assert desk.rows("SELECT ended FROM visits") == [(now + 9,)]


async def test_each_line_of_a_visit_is_shown_once(desk):
    sentences = ["Hello, John.", "Does anything hurt?", "Take your time."]
    await desk.write(
        await desk.enrol(),
        turns=[m.Turn(time=101, who="robot", text=text) for text in sentences],
        decisions=[Decision(time=100, rule="greet", said=" ".join(sentences[:2]))],
    )
    shown = run("people", "show", "John")
    assert [shown.count(text) for text in sentences] == [1, 1, 1]
