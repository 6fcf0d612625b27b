import pytest

from rapport.events import memory as m
from rapport.events.dialogue import Decision
from rapport_memory import facts
from tests.unit.memory.desk import complaint, said, workout


def restriction(time, value, source):
    return m.Fact(
        time=time, kind="restriction", subject="squat", value=value, words="a note", source=source
    )


async def test_visit_three_has_the_healed_knee_and_the_sore_one_is_history(desk):
    person = await desk.enrol()
    sore = complaint(110, "sore", words="my left knee hurts")
    healed = complaint(210, "healed", words="my knee has healed")
    await desk.write(person, "v1", 100, ended=150, facts=[sore])
    await desk.write(person, "v2", 200, ended=250, facts=[healed])
    assert (await desk.claim(visit="v3")).profile.facts == (healed,)
    history = [(e.fact.words, e.state, e.by) for e in facts.judge([sore, healed])]
    assert history == [(sore.words, "superseded", healed.id), (healed.words, "holds", None)]
    assert desk.rows("SELECT words FROM facts") == [(sore.words,), (healed.words,)]


@pytest.mark.parametrize(
    ("values", "holds"),
    [
        ("sore retracted", []),
        ("sore sore retracted", []),
        ("sore healed retracted", ["sore"]),
        ("sore healed retracted retracted", []),
        ("retracted sore", ["sore"]),
    ],
)
async def test_a_retraction_withdraws_the_last_thing_believed(desk, values, holds):
    person = await desk.enrol()
    for time, value in enumerate(values.split()):
        await desk.write(person, f"v{time}", time, ended=time, facts=[complaint(time, value)])
    profile = (await desk.claim()).profile
    assert [fact.value for fact in profile.facts] == holds
    assert ("knee" in profile.summary) == bool(holds)
    assert "healed" not in profile.summary


async def test_only_staff_lift_what_staff_entered(desk):
    person = await desk.enrol()
    entered = restriction(1, "yes", "staff")
    await desk.write(person, facts=[entered])
    for time, value in enumerate(["no", "retracted", "retracted"], 2):
        await desk.write(person, facts=[restriction(time, value, "person")])
        assert (await desk.claim()).profile.facts == (entered,)
    await desk.write(person, facts=[restriction(9, "retracted", "staff")])
    assert (await desk.claim()).profile.facts == ()


async def test_a_fact_without_words_is_refused_and_the_turn_is_kept(desk):
    person = await desk.enrol()
    reply = await desk.write(person, turns=[said(1, "ok")], facts=[complaint(1, "sore", words=" ")])
    assert "without the person's words" in reply.refused
    assert (desk.rows("SELECT * FROM facts"), desk.rows("SELECT text FROM turns")) == (
        [],
        [("ok",)],
    )


async def test_a_changed_workout_stays_changed_when_the_first_is_sent_again(desk):
    person = await desk.enrol()
    first = m.MemoryWriteRequested(
        robot="r1", visit="v1", person=person, started=1, workouts=[workout(1, reps=10, id="w")]
    )
    await desk.ask(first, m.MemoryWritten)
    changed = workout(1, reps=8, id="w")
    await desk.write(person, workouts=[changed])
    await desk.ask(first, m.MemoryWritten)
    await desk.write(person, workouts=first.workouts)  # as a dialogue does that has restarted
    assert (await desk.claim()).profile.workouts == (changed,)
    assert desk.rows("SELECT count(*) FROM workouts") == [(2,)]


async def test_progress_is_the_best_that_the_camera_saw_on_each_earlier_visit(desk):
    person = await desk.enrol()
    visits = [[(4, "done", "camera"), (5, "done", "camera")], [(30, "done", "word")]]
    visits += [[(8, "done", "camera"), (9, "stopped", "camera")], [(12, "done", "camera")]]
    for time, tries in enumerate(visits):
        done = [
            m.Activity(time=time, exercise="squat", outcome=outcome, reps=reps, witness=witness)
            for reps, outcome, witness in tries
        ]
        await desk.write(person, f"v{time}", time, activities=done)
    progress = (await desk.claim(visit="v3")).profile.progress
    assert progress == (m.Progress(exercise="squat", times=2, first=5, latest=8),)


async def test_decisions_are_found_by_their_time(desk):
    person = await desk.enrol()
    made = [Decision(time=t, rule="ask", said="?", proposal={"said": "hm"}) for t in range(6)]
    await desk.write(person, decisions=made)
    assert await desk.decisions(person, since=2, until=4) == tuple(made[2:5])


async def test_the_latest_twenty_exposures_of_each_topic_come_back_once(desk):
    person = await desk.enrol()
    doors = [m.Exposure(time=t, topic="doors", kind="question") for t in range(1, 26)]
    fall = m.Exposure(time=0, topic="falls", kind="alarm")
    report = m.ExposureReported(robot="r1", person=person, exposures=[*doors, fall])
    for _ in range(2):
        assert (await desk.ask(report, m.MemoryWritten)).refused is None
    assert await desk.exposures(person) == (fall, *doors[5:])


async def test_a_tool_finds_people_by_name_or_id_and_adds_one_only_if_asked(desk):
    async def find(name, **options):
        request = m.PersonRequested(robot="r1", name=name, **options)
        return (await desk.ask(request, m.PersonFound)).people

    johns = (await desk.enrol("John", "5814"), await desk.enrol("John", "7306"))
    assert (await find("JOHN"), await find(johns[1]), await find("Jon")) == (johns, johns[1:], ())
    [added] = await find("Nurse Kim", create=True)
    assert await find("nurse kim", create=True) == (added,)
    assert (await desk.claim("Nurse Kim")).outcome == "unknown"
