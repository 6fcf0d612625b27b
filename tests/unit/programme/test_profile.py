"""What the dialogue is told of a programme, and what becomes of the sets that it reports."""

from datetime import date

import pytest

from rapport.events.clinic import Details, Needs
from rapport.events.programme import Assessment, Rating
from tests.unit.memory.office import beside
from tests.unit.programme.clinic import WRITTEN, at, tried


def figures(profile):
    own = profile.adherence
    return own.days_done, own.days_due, own.sets_done, own.sets_prescribed


async def test_todays_sets_come_back_today_and_not_tomorrow(clinic):
    mabel, plan = await clinic.patient()
    first = tried(plan, at(0), 0, 1, "left")
    await clinic.report_sets(mabel, first)
    assert (await clinic.profile(mabel)).prescribed_today == (first,)
    clinic.go_to(1)
    assert (await clinic.profile(mabel)).prescribed_today == ()


async def test_adherence_is_of_28_days_and_today_is_not_missed_before_it_is_over(clinic):
    mabel, plan = await clinic.patient()
    assert figures(await clinic.profile(mabel)) == (0, 0, 0, 0)
    await clinic.session(mabel, plan, 0)
    assert figures(await clinic.profile(mabel)) == (1, 1, 6, 6)
    clinic.go_to(4)
    assert figures(await clinic.profile(mabel)) == (1, 2, 6, 12)
    clinic.go_to(29)
    assert figures(await clinic.profile(mabel)) == (0, 12, 0, 72)


async def test_the_best_try_counts_and_a_correction_replaces_its_set(clinic):
    mabel, plan = await clinic.patient()
    hurt = tried(plan, at(0), 2, done=2, stopped="pain")
    counted = tried(plan, at(0, 11), 0, 1, "left")
    await clinic.report_sets(mabel, hurt, counted)
    await clinic.report_sets(mabel, counted.corrected(reps=4, witness="word"), counted)
    await clinic.report_sets(mabel, tried(plan, at(0, 15), 2), tried(plan, at(0, 16), 2, done=1))
    keys = ("time", "exercise", "side", "prescribed", "done", "witness", "stopped")
    lines = await beside("programme", "results", "Mabel")
    assert [tuple(line[key] for key in keys) for line in lines] == [
        (at(0, 11), "knee_extension", "left", 10, 4, "word", None),
        (at(0, 15), "sit_to_stand", None, 5, 5, "camera", None),
    ]
    every = await beside("programme", "results", "Mabel", "--all")
    assert [line["stopped"] for line in every] == ["pain", None, None, None]


async def test_an_edit_at_noon_does_not_have_the_morning_done_again(clinic):
    mabel, plan = await clinic.patient()
    await clinic.report_sets(mabel, tried(plan, at(0), 2), tried(plan, at(0), 1))
    await clinic.prescribe(mabel, items=[{"exercise": "sit_to_stand", "reps": 8}])
    profile = await clinic.profile(mabel)
    [done] = profile.prescribed_today
    assert (done.dose.prescription, done.dose.item) == (profile.prescription.id, 0)


async def test_a_version_is_delivered_from_its_start_and_an_edit_leaves_the_past_alone(clinic):
    mabel, plan = await clinic.patient()
    await clinic.prescribe(mabel, start="2025-03-10", days=["tue"])
    assert (await clinic.profile(mabel)).prescription == plan
    clinic.go_to(14)
    await clinic.prescribe(mabel, days="mon tue wed thu fri sat sun")
    clinic.go_to(16)
    assert (await clinic.profile(mabel)).adherence.days_due == 3 + 1 + 2
    await beside("programme", "end", "Mabel", "--at", at(16))
    assert (await clinic.profile(mabel)).prescription is None


async def test_the_profile_has_the_first_and_latest_of_each_variant_of_a_test(clinic):
    mabel = await clinic.add()
    tests = [
        Assessment(time=at(-9 + n), test="chair_stand_30s", variant=how, score=n, witness="camera")
        for n, how in enumerate(["standard", "hands", "standard", "standard"])
    ]
    await clinic.report_sets(mabel, assessments=tests)
    assert [each.score for each in (await clinic.profile(mabel)).assessments] == [0, 1, 3]


async def test_needs_reach_the_dialogue_as_facts_from_staff_and_can_be_cleared(clinic):
    mabel = await clinic.add()
    await beside("people", "needs", "Mabel", "--volume", "louder", "--call", "Mrs Lee")
    flags = ("--captions", "--poor-sight", "--short-steps", "--walking-aid")
    await beside("people", "needs", "Mabel", "--volume", "Loudest", "--pace", "slower", *flags)
    assert {
        (f.source, f.kind, f.subject, f.value) for f in (await clinic.profile(mabel)).facts
    } == {
        ("staff", "need", "volume", "loudest"),
        ("staff", "need", "pace", "slower"),
        ("staff", "need", "name", "Mrs Lee"),
        ("staff", "need", "hearing", "captions"),
        ("staff", "need", "sight", "poor"),
        ("staff", "need", "memory", "short_steps"),
        ("staff", "restriction", "WalkingAid", "yes"),
    }
    assert await clinic.enter(mabel, needs=Needs()) is None
    assert (await clinic.profile(mabel)).facts == ()


@pytest.fixture
async def mabel(clinic):
    """With something in every table of a programme."""
    person, plan = await clinic.patient(prescriber="Quillfeather")
    await clinic.session(person, plan, 0)
    await clinic.report_sets(person, tried(plan, at(0), 2, done=1, stopped="pain"))
    test = Assessment(
        time=at(0), test="chair_stand_30s", score=7, witness="staff", stood_by="Thistlewood"
    )
    details = Details(born=date(1941, 3, 2), sex="female")
    await clinic.enter(person, assessment=test, details=details, needs=Needs(name="Maybelline"))
    return person


async def test_an_export_carries_all_of_it_and_an_old_one_undoes_no_change(clinic, mabel):
    file = clinic.folder / "mabel.json"
    await beside("people", "export", "Mabel", file)
    report, rows = await clinic.report("a.html", "Mabel"), await clinic.report("a.csv", "Mabel")
    await clinic.erase(mabel)
    [added] = await beside("people", "import", "Mabel", file)
    assert await clinic.report("b.html", "Mabel") == report
    assert await clinic.report("b.csv", "Mabel") == rows
    await clinic.prescribe(added["id"], text=WRITTEN.replace("reps: 5", "reps: 3"))
    assert (await beside("people", "import", "Mabel", file))[0]["added"] == 0
    assert (await clinic.profile(added["id"])).prescription.items[2].reps == 3


async def test_a_backup_brings_all_of_it_back(clinic, mabel, plain_backups):
    file, elsewhere = clinic.folder / "backup.age", ("--data", clinic.folder / "new")
    await beside("backup", file)
    await beside("restore", file, *elsewhere)
    assert await clinic.report("b.html", "Mabel", *elsewhere) == await clinic.report(
        "a.html", "Mabel"
    )


async def test_erasure_leaves_no_byte_of_it(clinic, mabel):
    traces = (b"Quillfeather", b"Thistlewood", b"Maybelline", b"1941-03-02", b"knee_extension")
    assert all(each in clinic.on_disk() for each in traces)
    await clinic.erase(mabel)
    assert [each for each in traces if each in clinic.on_disk()] == []
    assert clinic.rows("SELECT * FROM ratings") == []


async def test_a_rating_that_is_written_again_gains_its_second_answer(clinic):
    mabel, _ = await clinic.patient()
    effort = Rating(time=at(0), effort=4)
    for rating in (effort, effort.model_copy(update={"pain": 2}), effort):
        await clinic.write(mabel, ratings=[rating])
    assert clinic.rows("SELECT effort, pain FROM ratings") == [(4, 2)]
