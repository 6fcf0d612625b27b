import asyncio
import dataclasses
import json

import cv2
import pytest

from rapport import RapportError
from rapport.bus import NatsBus
from rapport.events import memory as m
from rapport.events.dialogue import Decision, VisitStarted
from rapport.runner import running
from rapport_memory.commands import access
from rapport_memory.service import MemoryProfiler
from tests.support.cli import rapport
from tests.unit.memory.desk import Desk, complaint, eventually, said, workout
from tests.unit.memory.office import as_json, beside, run

LINES = [
    {"id": "a", "time": "2026-03-01T10:00:00Z", "speaker": "Zoë", "text": "I went to a café."},
    {"id": 2, "time": 1772800000, "speaker": "Robot", "text": "Try \x1b[2J lunges."},
]


def jsonl(lines):
    return "".join(json.dumps(line, ensure_ascii=False) + "\n" for line in lines)


async def test_an_export_carries_a_person_whole_to_another_box_without_their_pin(desk, tmp_path):
    person = await desk.enrol()
    await desk.write(
        person,
        ended=150,
        turns=[
            said(101, "my knee hurts"),
            m.Turn(time=102, who="robot", text="Rest.", advice=True),
        ],
        facts=[complaint(101, "sore"), complaint(103, "healed")],
        activities=[m.Activity(time=104, exercise="squat", outcome="done", reps=5)],
        decisions=[Decision(time=102, rule="spare", said="Rest.", details={"part": "knee"})],
        workouts=[workout(105)],
    )
    asked = m.Exposure(time=106, topic="pain", kind="question", question="why stop?")
    await desk.ask(
        m.ExposureReported(robot="r1", person=person, exposures=[asked]), m.MemoryWritten
    )
    file, elsewhere = tmp_path / "john.json", ("--data", tmp_path / "other")
    await beside("people", "export", "john", file)
    assert "argon2" not in file.read_text()
    added = [as_json("people", "import", "John", file, *elsewhere)[0]["added"] for _ in range(2)]
    assert added == [8, 0]
    [here], [there] = (
        as_json("people", "show", "John"),
        as_json("people", "show", "John", *elsewhere),
    )
    assert here | {"id": None} == there | {"id": None}
    shown = run("people", "show", "John")
    for part in ("sore [superseded", "healed [holds]", "rule spare", "part=knee", "why stop?"):
        assert part in shown
    await desk.write(await desk.enrol("Mabel"), "v9")
    with pytest.raises(RapportError, match="is the export of 'John', and 'Mabel' is someone else"):
        run("people", "import", "Mabel", file)


@pytest.mark.parametrize(
    "saved",
    [
        jsonl(LINES).encode(),
        ("\n" + jsonl(LINES)).replace("\n", "\r\n").encode("utf-16"),
        jsonl([{key.upper(): v for key, v in line.items()} for line in LINES]).encode("cp1252"),
        json.dumps(LINES[::-1], indent=2).encode("utf-8-sig"),
    ],
    ids=["clean", "UTF-16", "capitals", "an array"],
)
def test_turns_are_imported_however_they_were_saved(saved, tmp_path, monkeypatch):
    monkeypatch.setenv("RAPPORT_MODEL_CACHE", str(tmp_path))
    monkeypatch.setenv("RAPPORT_OFFLINE", "1")
    (tmp_path / "talk").write_bytes(saved)
    run("people", "import", "Zoë", tmp_path / "talk")
    [answer] = as_json("people", "recall", "zoë", stdin="Which cafe did Zoë go to?\n\n")
    found = [(memory["id"], memory["speaker"], memory["text"]) for memory in answer["memories"]]
    assert found == [("a", "Zoë", LINES[0]["text"]), ("2", "robot", LINES[1]["text"])]
    assert as_json("people", "list")[0]["visits"] == 2
    assert "\x1b" not in run("people", "show", "Zoë")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "holds no turns"),
        ("\0\1", "not a text file"),
        (jsonl(LINES) + '{"id": ', "line 3: not JSON"),
        (jsonl([LINES[0], {"id": "b", "time": 1, "text": "hi"}]), "line 2: speaker: missing"),
        (jsonl([LINES[0] | {"time": "01/02/2026"}]), "line 1: '01/02/2026' is not a time"),
        (json.dumps(LINES[0] | {"text": "\ud800"}), "line 1: text"),
        ('{"format": "rapport-person-9"}', "a newer Rapport"),
        ("[" * 100_000, "nested too deeply"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_named_with_its_line_and_nothing_is_stored(content, cause, tmp_path):
    (tmp_path / "talk").write_text(content)
    with pytest.raises(RapportError, match=f"talk: .*{cause}"):
        run("people", "import", "Zoë", tmp_path / "talk")
    assert as_json("people", "list") == []


async def test_a_command_never_guesses_who_is_meant(desk):
    first, second = await desk.enrol("John", "5814"), await desk.enrol("John", "7306")
    with pytest.raises(RapportError, match="nobody is called 'Jon'; did you mean 'John'"):
        run("people", "forget", "Jon")
    done = await asyncio.to_thread(rapport, "people", "forget", "John")
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert f"({first[:8]}, {second[:8]})" in done.stderr
    await beside("people", "forget", first[:8])
    assert [row["id"] for row in as_json("people", "list")] == [second]


async def test_a_proxy_consents_and_a_new_pin_lifts_the_lock(desk):
    await desk.enrol("Mable", "5814")
    await beside("people", "add", "Mabel", "--consent-by", "Ann, daughter")
    assert as_json("people", "show", "Mabel")[0]["consents"][0]["by"] == "Ann, daughter"
    for pin, cause in [("12345", "four digits"), ("5814", "not safe"), ("1234", "not safe")]:
        with pytest.raises(RapportError, match=cause):
            run("people", "pin", "Mabel", stdin=pin)
    await beside("people", "pin", "Mabel", stdin="7306\r\n")
    for _ in range(5):
        await desk.claim("Mabel", "0000")
    assert (await desk.claim("Mabel", "7306")).outcome == "unknown"
    assert "9153" not in run("people", "pin", "Mabel", stdin="9153")
    assert (await desk.claim("Mabel", "9153")).profile.name == "Mabel"


async def test_a_restriction_reaches_the_profile_and_the_cache_while_the_service_runs(desk):
    async def cached_is(subjects):
        profile = await desk.cached(person)
        return profile and [fact.subject for fact in profile.facts] == subjects

    person = await desk.enrol()
    await eventually(lambda: cached_is([]))
    for subject in ("Squat", "knees", "bending"):
        await beside("people", "restrict", "John", subject)
    await eventually(lambda: cached_is(["squat", "knee", "Bending"]))
    await beside("people", "unrestrict", "John", "KNEE")
    held = (await desk.claim()).profile.facts
    assert [(f.subject, f.source) for f in held] == [("squat", "staff"), ("Bending", "staff")]
    with pytest.raises(RapportError, match=r"no exercise, body part or entity.*did you mean squat"):
        run("people", "restrict", "John", "sqat")
    with pytest.raises(RapportError, match="they have squat, Bending"):
        run("people", "unrestrict", "John", "knee")


async def test_a_printed_badge_admits_its_owner_until_it_is_replaced_or_revoked(desk, tmp_path):
    async def printed(name):
        await beside("people", "badge", "John", tmp_path / name)
        text = cv2.QRCodeDetectorAruco().detectAndDecode(cv2.imread(str(tmp_path / name)))[0]
        assert text.startswith("rapport:")
        return text.removeprefix("rapport:")

    async def show(*tokens):
        admitted.clear()
        for token in tokens:
            await desk.context.bus.publish(m.BadgeSeen(robot="r1", token=token))
        await desk.ask(m.VisitRequested(robot="r1", person=person), m.PersonAdmitted)
        return [event.profile.person for event in admitted if event.by == "badge"]

    async def note(event):
        admitted.append(event)

    person, admitted = await desk.enrol(), []
    await desk.context.bus.subscribe(m.PersonAdmitted, note)
    old, new = await printed("old.png"), await printed("new.png")
    with pytest.raises(RapportError, match="already exists"):
        run("people", "badge", "John", tmp_path / "new.png")
    assert (await show(old, ""), await show(new)) == ([], [person])
    assert new not in "".join(desk.dump())
    await beside("people", "badge", "John", "--revoke")
    assert await show(new) == []


@pytest.mark.parametrize("broker", ["embedded", "nats"])
async def test_staff_start_a_visit_at_the_consoles_robot(context, broker, request, monkeypatch):
    async def dialogue(event):
        admitted.append((event.by, event.profile.name))
        await context.bus.publish(VisitStarted(robot=event.robot, visit="v1"))

    if broker == "nats":
        bus = await NatsBus.connect(request.getfixturevalue("nats").url, name="test")
        context = dataclasses.replace(context, bus=bus)
    monkeypatch.setenv("RAPPORT_CONSOLE__ROBOT", "lounge")
    admitted = []
    await context.bus.subscribe(m.PersonAdmitted, dialogue, robot="lounge")
    async with running(context, [MemoryProfiler]):
        await Desk(context).enrol()
        assert (await beside("people", "visit", "John"))[0]["robot"] == "lounge"
        assert admitted == [("staff", "John")]
        monkeypatch.setattr(access, "_ROBOT_S", 0.1)
        with pytest.raises(RapportError, match="the robot hall did not begin a visit"):
            await beside("people", "visit", "John", "--robot", "hall")
    await context.bus.close()
    monkeypatch.setattr(access, "_SERVICE_S", 0)
    with pytest.raises(RapportError, match="Rapport is not running"):
        run("people", "visit", "John")
    assert Desk(context).rows("SELECT * FROM summons") == []
