"""Forgetting one subject."""

import gzip
import json
import re

import pytest

from rapport.content import Content
from rapport.events import memory as m
from rapport.events.dialogue import Decision, Percept, Relation
from rapport.events.people import ChangeMade, ChangeRequested
from rapport.events.recording import RecordingCaptured
from rapport.runner import running
from rapport_memory.mentions import Mentions
from rapport_memory.service import MemoryProfiler
from rapport_memory.wording import Wording
from tests.support import needs
from tests.unit.memory.desk import Desk, complaint, eventually, said, workout
from tests.unit.memory.office import beside, run

BOTH = "My knee hurts, it was a quokka, and my shoulder is stiff"


def traces(desk):
    return set(re.findall(rb"(?i)knee(?!l)|quokka|wombat", desk.on_disk()))


async def record(desk, person, visit, text, part=0):
    lines = gzip.compress(json.dumps({"text": text}).encode(), compresslevel=0)
    fields = {"recording": f"of-{visit}", "started": desk.context.clock.now(), "part": part}
    captured = RecordingCaptured(robot="r1", visit=visit, person=person, lines=lines, **fields)
    await desk.ask(captured, m.MemoryWritten)


async def tell(desk, person):
    """Gives the first write, and the request to forget the knee."""
    heard = Percept(source="speech", text=BOTH, time=101)
    edge = Relation(subject="squat", relation="strains", object="KneeJoint")
    first = m.MemoryWriteRequested(
        robot="r1",
        visit="v1",
        person=person,
        started=100,
        ended=150,
        turns=[
            said(101, BOTH),
            m.Turn(time=103, who="robot", text="Poor KNEES."),
            m.Turn(time=104, who="robot", text="A wombat would rest."),
            said(105, "I kneel to feed my axolotl"),
        ],
        facts=[complaint(101, "sore", words=BOTH), complaint(101, "sore", "shoulder", BOTH)],
        decisions=[
            Decision(time=102, rule="spare", said="Oh. A wombat would rest.", percepts=[heard]),
            Decision(time=106, rule="swap", said="Let's stretch.", relations=[edge]),
            Decision(time=107, rule="greet", said="Hello."),
        ],
        workouts=[workout(108).model_copy(update={"focus": "knees"}), workout(109)],
    )
    await desk.ask(first, m.MemoryWritten)
    better = complaint(201, "better", words="the wombat cured it")
    await desk.write(person, "v2", 200, ended=250, facts=[better], turns=[said(201, better.words)])
    asked = m.Exposure(time=1, topic="pain", kind="question", question="Why spare my knee?")
    await desk.ask(
        m.ExposureReported(robot="r1", person=person, exposures=[asked]), m.MemoryWritten
    )
    await desk.concern(person, "My knee gave way", time=101)
    request = m.ForgettingRequested(
        robot="r1", visit="v9", person=person, facts=[better.id], terms=["knee"]
    )
    return first, request


async def test_every_byte_of_the_subject_goes_and_the_rest_stays(desk):
    person = await desk.enrol()
    _, request = await tell(desk, person)
    note = "They keep bees. They have bad knees."
    await desk.ask(ChangeRequested(robot="r1", person=person, change="note", text=note), ChangeMade)
    for visit, text in (("v2", "yes"), ("v3", "the profile: knee"), ("v4", "pangolin")):
        await record(desk, person, visit, text)
    await eventually(lambda: desk.cached(person))
    assert len(traces(desk)) >= 3

    assert (await desk.ask(request, m.MemoryWritten)).refused is None

    assert traces(desk) == set()
    assert "knee" not in (await desk.cached(person)).model_dump_json().lower()
    profile = (await desk.claim()).profile
    assert [(f.subject, f.words) for f in profile.facts] == [("shoulder", "my shoulder is stiff")]
    assert [(c.words, c.pauses) for c in profile.concerns] == [("", True)]
    assert (profile.visits, len(profile.workouts)) == (2, 1)
    assert "shoulder" in profile.summary and profile.summary.endswith("They keep bees.")
    assert desk.rows("SELECT text FROM turns") == [("I kneel to feed my axolotl",)]
    assert [decision.rule for decision in await desk.decisions(person)] == ["greet"]
    assert desk.rows("SELECT visit FROM recordings") == [("v4",)]


async def test_the_embeddings_and_the_search_index_forget_too(desk):
    async def indexed():
        return desk.rows("SELECT 1 FROM people WHERE indexed = revision")

    needs.model("minilm")
    person = await desk.enrol()
    _, request = await tell(desk, person)
    await eventually(indexed)
    assert "quokka" in str(await desk.recall(person, "my knee"))
    before = set(desk.rows("SELECT vector FROM vectors"))
    await desk.ask(request, m.MemoryWritten)
    left = desk.on_disk()
    assert sum(vector[:32] in left for (vector,) in before) == 2  # the axolotl and a workout
    assert "quokka" not in str(await desk.recall(person, "my knee"))


async def test_what_staff_entered_and_what_others_said_stay(desk):
    person, other = await desk.enrol(), await desk.enrol("Mabel")
    await beside("people", "restrict", "John", "knee")
    await desk.write(other, facts=[complaint(1, "sore")])
    [entered] = (await desk.claim()).profile.facts
    request = m.ForgettingRequested(robot="r1", person=person, facts=[entered.id], terms=["knee"])
    await desk.ask(request, m.MemoryWritten)
    assert (await desk.claim()).profile.facts == (entered,)
    assert (await desk.claim("Mabel")).profile.facts[0].words == "my knee"


async def test_nothing_from_before_brings_it_back_but_it_can_be_told_anew(context):
    desk = Desk(context)
    async with running(context, [MemoryProfiler]):
        person = await desk.enrol()
        first, request = await tell(desk, person)
        await desk.ask(request, m.MemoryWritten)
        overtaken = said(request.time, "Please forget what I said about my knee")
        await desk.write(person, "v9", turns=[overtaken], facts=[complaint(300, "sore")])
        assert traces(desk) == set()
    async with running(context, [MemoryProfiler]):
        await desk.ask(first, m.MemoryWritten)
        await record(desk, person, "v9", "my knee", part=3)
        assert traces(desk) == set()
        anew = complaint(context.clock.now(), "sore")
        await desk.write(person, "v10", facts=[anew])
        await desk.ask(request, m.MemoryWritten)
        assert anew in (await desk.claim()).profile.facts


async def test_an_older_backup_or_export_does_not_bring_it_back(context, tmp_path, plain_backups):
    desk = Desk(context)
    async with running(context, [MemoryProfiler]):
        _, request = await tell(desk, await desk.enrol())
        await beside("backup", backup := tmp_path / "people.age")
        await beside("people", "export", "John", export := tmp_path / "john.json")
        await desk.ask(request, m.MemoryWritten)
    desk.path.unlink()
    run("restore", backup)
    assert traces(desk) == set()
    run("people", "import", "John", export)
    assert traces(desk) == set()
    async with running(context, [MemoryProfiler]):
        profile = (await desk.claim()).profile
    assert ([f.subject for f in profile.facts], profile.concerns[0].pauses) == (["shoulder"], True)


@pytest.mark.parametrize(
    ("term", "speaks", "silent"),
    [
        ("knee", "My KNEES, my knee's, left_knee, KneeJoint", "kneel, kneecap"),
        ("knees", "a knee", "need"),
        ("foot", "both feet", "football"),
        ("calf", "my calves", "call"),
        ("allergy", "allergies", "all"),
        ("lower back", "Lower-back pain", "lower it and go back"),
        ("café", "the CAFE", "cafeteria"),
        ("?", "", "why?"),
    ],
)
def test_a_term_is_found_as_a_whole_word_in_any_case_and_number(term, speaks, silent):
    mentions = Mentions([term], Wording(Content()).words)
    assert all(mentions(text) for text in speaks.split(", ") if text)
    assert not mentions(silent)
