"""An activity that the person puts right."""

from rapport.events import memory as m
from tests.unit.memory.office import as_json, beside
from tests.unit.memory.test_summary import caught_up

EIGHT = m.Activity(time=104, exercise="squat", outcome="done", reps=8)


async def test_a_correction_replaces_the_activity_in_the_profile_progress_and_summary(desk):
    person = await desk.enrol()
    await desk.write(person, ended=150, activities=[EIGHT])
    await caught_up(desk)
    assert (await desk.claim()).profile.summary.endswith("Did squat x 8.")
    four = EIGHT.corrected(reps=4)
    await desk.write(person, ended=150, activities=[four])
    profile = (await desk.claim()).profile
    assert profile.last_visit.activities == (four,)
    assert profile.progress == (m.Progress(exercise="squat", times=1, first=4, latest=4),)
    assert profile.summary.endswith("Did squat x 4.")


async def test_a_correction_at_a_later_visit_changes_the_summary_of_the_earlier_one(desk):
    person = await desk.enrol()
    await desk.write(person, "v1", 100, ended=150, activities=[EIGHT])
    await caught_up(desk)
    await desk.write(person, "v2", 200, activities=[EIGHT.corrected(reps=4, witness="word")])
    profile = (await desk.claim()).profile
    assert ("x 4" in profile.summary, "x 8" in profile.summary) == (True, False)
    assert (profile.last_visit.activities, profile.progress) == ((), ())


async def test_the_latest_revision_stays_whatever_the_order_of_arrival(desk):
    person = await desk.enrol()
    four = EIGHT.corrected(reps=4)
    five = four.corrected(reps=5)
    for arriving in ([four], [EIGHT], [five, four], [EIGHT]):
        await desk.write(person, activities=arriving)
    assert (await desk.claim()).profile.last_visit.activities == (five,)


async def test_of_one_revision_the_last_to_be_written_stays(desk):
    person = await desk.enrol()
    four = EIGHT.model_copy(update={"reps": 4})
    await desk.write(person, activities=[EIGHT, four])
    assert (await desk.claim()).profile.last_visit.activities == (four,)


async def test_an_import_brings_a_correction_and_never_undoes_one(desk, tmp_path):
    person, elsewhere = await desk.enrol(), ("--data", tmp_path / "other")
    for name, done in (("before", EIGHT), ("after", EIGHT.corrected(reps=4))):
        await desk.write(person, ended=150, activities=[done])
        await beside("people", "export", "John", tmp_path / f"{name}.json")
    reps = []
    for name in ("before", "after", "before"):
        as_json("people", "import", "John", tmp_path / f"{name}.json", *elsewhere)
        [john] = as_json("people", "show", "John", *elsewhere)
        reps += [done["reps"] for done in john["visits"][0]["activities"]]
    assert reps == [8, 4, 4]
