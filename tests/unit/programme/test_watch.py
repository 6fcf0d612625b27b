"""The concerns that a programme raises, and the steps up that it suggests."""

import pytest

from rapport.errors import RapportError
from rapport.events.concerns import ReviewRequested
from rapport.events.people import ChangeMade
from rapport.settings import Settings
from tests.unit.memory.desk import eventually
from tests.unit.memory.office import beside
from tests.unit.programme.clinic import at, tried


@pytest.fixture
def settings():
    """The upkeep comes round sooner than every five seconds, so that no test waits for it."""
    return Settings.load(memory={"cache_check_s": 0.05})


async def raised(clinic, person, day):
    """The kinds that wait when they sign in on that day."""
    clinic.go_to(day)
    return [concern.kind for concern in (await clinic.profile(person)).concerns]


async def review(clinic, person):
    for concern in await clinic.concerns(person):
        await clinic.ask(ReviewRequested(robot="site", concern=concern.id, by="Jo"), ChangeMade)


async def accept(clinic, item):
    now = clinic.context.clock.now()
    return await beside("programme", "accept", "Mabel", item, "--by", "Lee", "--at", now)


async def suggested(clinic, person):
    return {step.item: step.harder for step in (await clinic.chart(person)).suggestions}


async def test_two_missed_days_are_one_concern_until_they_have_exercised_again(clinic):
    mabel, plan = await clinic.patient()
    await clinic.session(mabel, plan, 0)
    assert await raised(clinic, mabel, 4) == []
    assert await raised(clinic, mabel, 5) == ["missed"]
    await review(clinic, mabel)
    assert await raised(clinic, mabel, 10) == []
    await clinic.session(mabel, plan, 11)
    assert await raised(clinic, mabel, 17) == ["missed"]


async def test_staff_hear_of_missed_days_though_the_person_never_comes(clinic):
    mabel, _ = await clinic.patient()
    clinic.go_to(3)
    [concern] = await eventually(lambda: clinic.concerns(mabel))
    assert concern.about == "Missed 2 programme days in a row, from 2025-03-03 to 2025-03-05."
    assert not concern.pauses


async def test_days_that_were_paused_or_before_the_prescribing_are_not_a_concern(clinic):
    clinic.go_to(14)
    mabel, _ = await clinic.patient()
    assert await raised(clinic, mabel, 14) == []
    await clinic.concern(mabel, kind="illness")
    assert await raised(clinic, mabel, 25) == ["illness"]


@pytest.mark.parametrize(
    ("scores", "rises"),
    [
        ((1, 2, 3), True),
        ((0, 4), True),
        ((0, 2), False),
        ((7,), True),
        ((5, 5, 6), False),
        ((4, 2, 3), False),
    ],
)
async def test_a_pain_score_that_rises_by_two_is_a_concern(clinic, scores, rises):
    mabel, plan = await clinic.patient()
    for day, pain in zip((0, 2, 4), scores, strict=False):
        await clinic.session(mabel, plan, day, pain=pain)
    assert [concern.kind for concern in await clinic.concerns(mabel)] == ["pain"] * rises


async def test_a_passed_review_date_is_a_concern_once_and_the_programme_goes_on(clinic):
    mabel, plan = await clinic.patient(review="2025-03-04")
    await clinic.session(mabel, plan, 0)
    assert await raised(clinic, mabel, 1) == []
    assert await raised(clinic, mabel, 2) == ["review"]
    await review(clinic, mabel)
    assert await raised(clinic, mabel, 3) == []
    assert (await clinic.profile(mabel)).prescription == plan


async def test_a_step_up_is_suggested_with_evidence_and_applied_only_when_accepted(clinic):
    mabel, plan = await clinic.patient()
    for day in (0, 2, 4):
        assert await suggested(clinic, mabel) == {}
        await clinic.session(mabel, plan, day, pain=1)
    steps = await suggested(clinic, mabel)
    assert (steps[0].weight_kg, steps[1].support, steps[2].reps) == (1.5, "one_hand", 7)
    assert (await clinic.profile(mabel)).prescription == plan
    await accept(clinic, 3)
    assert (await clinic.profile(mabel)).prescription.items == (*plan.items[:2], steps[2])
    version = (await clinic.chart(mabel)).versions[0]
    assert version.by == "Lee" and "All 3 sets" in version.note and "Pain 1, 1, 1" in version.note
    assert set(await suggested(clinic, mabel)) == {0, 1}
    with pytest.raises(RapportError, match="no longer stands"):
        await accept(clinic, 3)


@pytest.mark.parametrize(
    "doubt", ["pain", "effort", "no pain score", "stopped for pain", "a fall", "long ago"]
)
async def test_nothing_is_suggested_where_there_is_a_doubt(clinic, doubt):
    mabel, plan = await clinic.patient()
    felt = {"pain": {"pain": 3}, "effort": {"effort": 8}, "no pain score": {"pain": None}}
    for day in (0, 2, 4):
        await clinic.session(mabel, plan, day, **felt.get(doubt, {}))
    if doubt == "stopped for pain":
        await clinic.report_sets(mabel, tried(plan, at(4, 9), 2, done=1, stopped="pain"))
    if doubt == "a fall":
        await clinic.concern(mabel, pauses=False)
    clinic.go_to(12 if doubt == "long ago" else 5)
    assert await suggested(clinic, mabel) == {}
