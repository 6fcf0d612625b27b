import getpass

import pytest

from rapport import RapportError
from rapport.events import concerns as c
from rapport.events import memory as m
from rapport.events.dialogue import VisitStarted
from rapport.events.people import ChangeMade
from tests.unit.memory.desk import DAY, eventually
from tests.unit.memory.office import as_json, beside, run


async def pauses(desk, robot="r1"):
    listed = await desk.ask(VisitStarted(robot=robot, visit="next"), c.PausesListed)
    return listed.of_a_guest, listed.alerted


async def review(desk, concern, by="Olga", **fields):
    request = c.ReviewRequested(robot="site", concern=concern.id, by=by, **fields)
    return await desk.ask(request, ChangeMade)


async def test_a_concern_is_in_every_profile_until_a_command_reviews_it(desk):
    async def cached():
        profile = await desk.cached(person)
        return profile and profile.concerns

    person = await desk.enrol()
    fall = await desk.concern(person)
    await desk.concern(person, **dict(fall))
    await eventually(cached)
    assert (await desk.claim()).profile.concerns == (fall,)
    [done] = as_json("concerns", "review", fall.id[:5], "--note", "Seen by the nurse")
    assert (await desk.claim()).profile.concerns == ()
    assert (done["reviewed_by"], done["note"]) == (getpass.getuser(), "Seen by the nurse")
    await desk.concern(person, **dict(fall))
    assert (await desk.claim()).profile.concerns == ()


async def test_the_first_review_stands_and_those_that_wait_are_listed_first(desk):
    mary, john = await desk.enrol("Mary Lee"), await desk.enrol()
    old, guests, new = [await desk.concern(person) for person in (mary, None, john)]
    assert (await review(desk, new, note="No harm")).person == john
    await review(desk, new, by="Someone else")
    listed = await desk.ask(c.ConcernsRequested(robot="site"), c.ConcernsListed)
    assert ([e.id for e in listed.concerns], listed.waiting) == ([guests.id, old.id, new.id], 2)
    lines = as_json("concerns")
    assert [(e["person"], e["words"], e["pauses"], e["reviewed_by"]) for e in lines] == [
        (None, "", True, ""),
        ("Mary Lee", "I had a fall", True, ""),
        ("John", "I had a fall", True, "Olga"),
    ]
    assert [line["reviewed"] is None for line in lines] == [True, True, False]
    assert as_json("concerns", "--data", desk.path.parent, "mary lee") == [lines[1]]
    assert "No harm" in run("concerns", "John")
    assert "I had a fall" in run("people", "show", "Mary Lee")


async def test_a_review_never_guesses_which_concern_is_meant(desk):
    for name in ("abc1", "abc2"):
        await desk.concern(None, id=name)
    for wanted, cause in [("abc", "2 concerns begin"), ("x", "no concern"), ("", "no concern")]:
        with pytest.raises(RapportError, match=cause):
            run("concerns", "review", wanted)
    assert (await review(desk, m.Concern(time=1, kind="fall"))).refused
    assert [entry.reviewed for entry in await desk.concerns()] == [None, None]


async def test_a_guests_words_are_kept_only_once_they_are_known(desk):
    fall = await desk.concern(None, "a quokka tripped me")
    assert b"quokka" not in desk.on_disk()
    person = await desk.enrol()
    for whose in (person, None):
        await desk.concern(whose, **dict(fall))
    assert (await desk.claim()).profile.concerns == (fall,)
    assert await pauses(desk) == (False, False)


async def test_a_robot_hears_of_its_own_pauses_for_twelve_hours_or_until_the_review(desk):
    await desk.concern(None, kind="distress", pauses=False)
    assert await pauses(desk) == (False, False)
    await desk.concern(None)
    chest = await desk.concern(await desk.enrol(), kind="symptom", alerted=True)
    assert (await pauses(desk), await pauses(desk, "r2")) == ((True, True), (False, False))
    desk.context.clock.offset = -400 * DAY
    await review(desk, chest)
    assert await pauses(desk) == (True, False)
    desk.context.clock.offset = 12 * 3600 + 1
    assert await pauses(desk) == (False, False)


async def test_concerns_travel_in_an_export_and_are_erased_with_their_person(desk, tmp_path):
    person = await desk.enrol()
    await review(desk, await desk.concern(person, "a quokka tripped me"), note="No harm")
    await desk.concern(person, kind="illness")
    file, elsewhere = tmp_path / "john.json", ("--data", tmp_path / "other")
    await beside("people", "export", "John", file)
    added = [as_json("people", "import", "John", file, *elsewhere)[0]["added"] for _ in range(2)]
    assert added == [2, 0]
    here, there = as_json("concerns"), as_json("concerns", *elsewhere)
    assert [e | {"person_id": 0} for e in here] == [e | {"person_id": 0} for e in there]
    await desk.erase(person)
    assert (await desk.concerns(), b"quokka" in desk.on_disk()) == ((), False)
    late = c.ConcernRaised(robot="r1", person=person, concern=m.Concern(time=1, kind="fall"))
    assert (await desk.ask(late, m.MemoryWritten)).refused == "unknown person"
