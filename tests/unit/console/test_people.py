"""The desk's routes about people, against the real memory-profiler."""

import asyncio
import json
import re
import time
from xml.etree import ElementTree

import pytest

from rapport.events import memory as m
from rapport.events.alerts import AlertKept, AlertRaised
from rapport.events.base import SITE, new_id
from rapport.events.dialogue import Decision
from rapport_memory import badges
from tests.support.cli import rapport
from tests.support.console import console


class Desk:
    def __init__(self, running, api):
        self.running, self.api, self.bus = running, api, running.site.context.bus

    async def add(self, name):
        added = await self.api.post("/api/people", json={"name": name, "consent_by": "Ann Lee"})
        return f"/api/people/{added.json()['id']}"

    async def visit(self, path, **happened):
        now, visit = time.time(), new_id()
        person = path.rpartition("/")[2]
        write = m.MemoryWriteRequested(
            robot="gym", visit=visit, person=person, started=now, ended=now, **happened
        )
        assert not (await self.bus.ask(write, m.MemoryWritten, 30)).refused
        return visit

    async def says(self, path, subject, value):
        words = f"My {subject} is {value}."
        fact = m.Fact(time=time.time(), kind="complaint", subject=subject, value=value, words=words)
        await self.visit(path, facts=[fact])
        return f"{path}/facts/{fact.id}"

    async def profile(self, path):
        """What the dialogue is given at their next visit."""
        asking = m.VisitRequested(robot="gym", person=path.rpartition("/")[2])
        return (await self.bus.ask(asking, m.PersonAdmitted, 30)).profile

    async def facts(self, path):
        return {(f.subject, f.value) for f in (await self.profile(path)).facts}


@pytest.fixture
async def desk(context):
    async with console(context, "memory-profiler") as running, running.client(name="Sam") as api:
        yield Desk(running, api)


async def test_a_misheard_fact_is_replaced_in_the_profile_and_the_summary(desk):
    mabel = await desk.add("Mabel")
    fact = await desk.says(mabel, "knee", "sore")
    right = {"subject": "Left  Hip", "value": "sore", "words": "My hip is sore."}
    for wrong, cause in (({"subject": "hipp"}, "write one of"), ({"value": "ok"}, "sore or")):
        assert cause in (await desk.api.put(fact, json=right | wrong)).json()["detail"]
    assert await desk.facts(mabel) == {("knee", "sore")}
    assert (await desk.api.put(fact, json=right)).status_code == 204
    assert await desk.facts(mabel) == {("left hip", "sore")}
    summary = (await desk.profile(mabel)).summary
    assert ("left hip is sore" in summary, "knee" in summary) == (True, False)
    assert "no longer holds" in (await desk.api.put(fact, json=right)).text


async def test_staff_who_enter_healed_do_not_overrule_a_later_complaint(desk):
    mabel = await desk.add("Mabel")
    healed = {"subject": "knee", "value": "healed", "words": "It has healed."}
    await desk.api.put(await desk.says(mabel, "knee", "sore"), json=healed)
    assert await desk.facts(mabel) == {("knee", "healed")}
    again = await desk.says(mabel, "knee", "sore")
    assert await desk.facts(mabel) == {("knee", "sore")}
    await desk.api.delete(again)
    assert await desk.facts(mabel) == {("knee", "healed")}


async def test_a_wish_about_the_voice_and_news_read_as_sentences_and_can_be_corrected(desk):
    mabel = await desk.add("Mabel")
    pace = m.Fact(time=1, kind="preference", subject="pace", value="slower", words="Slow down.")
    news = m.Fact(time=2, kind="news", subject="garden", value="good", words="My son came.")
    await desk.visit(mabel, facts=[pace, news])
    page = (await desk.api.get(mabel.replace("/api", "/desk"))).text
    assert "They want the robot to speak more slowly." in page
    assert "They had good news (garden)." in page
    assert "<option>slowest</option>" in page
    wrong = {"subject": "pace", "value": "louder", "words": "Slow down."}
    assert "slowest or" in (await desk.api.put(f"{mabel}/facts/{pace.id}", json=wrong)).text
    right = {"subject": "Son", "value": "good", "words": "My son came."}
    await desk.api.put(f"{mabel}/facts/{news.id}", json=right)
    assert await desk.facts(mabel) == {("pace", "slower"), ("son", "good")}


async def test_a_restriction_must_be_one_that_the_coach_knows_and_can_be_lifted(desk):
    mabel = await desk.add("Mabel")
    misspelt = await desk.api.post(f"{mabel}/restrictions", json={"subject": "bendin"})
    assert (misspelt.status_code, "did you mean Bending" in misspelt.text) == (422, True)
    page = (await desk.api.get(mabel.replace("/api", "/desk"))).text
    suggested = re.findall(r'<option value="(.*?)"', re.search("<datalist.*</datalist>", page)[0])
    for subject in suggested:
        assert (await desk.api.post(f"{mabel}/restrictions", json={"subject": subject})).is_success
    facts = (await desk.profile(mabel)).facts
    assert {"Bending", "knee", "toe_touch"} <= {f.subject for f in facts if f.source == "staff"}
    await desk.api.delete(f"{mabel}/facts/{facts[0].id}")
    assert (await desk.profile(mabel)).facts == facts[1:]


async def test_the_summary_follows_a_removed_exercise_and_takes_a_note(desk):
    mabel = await desk.add("Mabel")
    done = [m.Activity(time=1, exercise=e, outcome="done", reps=8) for e in ("squat", "curl")]
    await desk.visit(mabel, activities=done)
    await desk.api.delete(f"{mabel}/activities/{done[0].id}")
    await desk.api.put(f"{mabel}/note", json={"note": "Enjoys gardening."})
    assert (await desk.profile(mabel)).summary.endswith("Did curl x 8. Enjoys gardening.")
    [series] = (await desk.api.get(mabel)).json()["series"]
    assert (series["name"], series["values"]) == ("arm curl", [8])


async def test_a_new_pin_and_a_badge_let_them_in_and_a_cancelled_badge_is_gone(desk, monkeypatch):
    name, tokens, draw = "<script>Ann</script>", [], badges.code
    monkeypatch.setattr(badges, "code", lambda token: tokens.append(token) or draw(token))
    ann = await desk.add(name)
    refused = await desk.api.put(f"{ann}/pin", json={"pin": "41725"})
    assert (refused.status_code, "4172" in refused.text) == (422, False)
    await desk.api.put(f"{ann}/pin", json={"pin": "0172"})
    claim = m.IdentityClaimed(robot="gym", name=name, pin="0172")
    assert (await desk.bus.ask(claim, m.IdentityChecked, 30)).outcome == "known"

    badge = ElementTree.fromstring((await desk.api.post(f"{ann}/badge")).json()["svg"])
    assert badge.findtext("{*}text") == name
    seen = m.BadgeSeen(robot="gym", token=tokens[0])
    assert (await desk.bus.ask(seen, m.PersonAdmitted, 30)).profile.name == name
    await desk.api.delete(f"{ann}/badge")
    assert (await desk.api.get(ann)).json()["badge"] is False


async def test_a_record_larger_than_an_event_is_exported_and_shown_whole(desk):
    mabel = await desk.add("=SUM(A1)")
    person, visit, said = mabel.rpartition("/")[2], new_id(), "é" * 1900
    for batch in range(3):
        decisions = [Decision(time=batch * 100 + n, rule="reply", said=said) for n in range(100)]
        write = m.MemoryWriteRequested(
            robot="gym", visit=visit, person=person, started=0, decisions=decisions
        )
        await desk.bus.ask(write, m.MemoryWritten, 30)
    timeline = (await desk.api.get(f"{mabel}/visits/{visit}")).json()
    assert [moment["time"] for moment in timeline["moments"]] == list(range(300))
    exported = await desk.api.get(f"{mabel}/export")
    by_command = await asyncio.to_thread(rapport, "people", "export", person)
    assert exported.json() == json.loads(by_command.stdout)
    assert (exported.json()["name"], len(exported.content) > 10**6) == ("=SUM(A1)", True)


async def test_every_look_and_change_is_logged_and_an_erasure_leaves_only_the_id(desk, settings):
    zelda = await desk.add("Zeldabeth")
    fact = await desk.says(zelda, "knee", "sore")
    assert len((await desk.api.get("/api/people?search=zELDA")).json()["people"]) == 1
    await desk.api.get(zelda.replace("/api", "/desk"))
    await desk.api.delete(fact)
    await desk.api.get(f"{zelda}/export")
    assert (await desk.api.delete(zelda)).status_code == 204
    logged = (await desk.api.get("/api/accesses", params={"person": zelda[-32:]})).json()
    assert [(entry["who"], entry["action"]) for entry in reversed(logged)] == [
        ("Sam", action)
        for action in ("add", "read the record", "withdraw a fact", "export", "erase")
    ]
    files = [file for file in settings.data.rglob("*") if file.is_file()]
    assert [file.name for file in files if b"zelda" in file.read_bytes().lower()] == []
    for method, path in (("GET", ""), ("GET", "/export"), ("POST", "/badge"), ("DELETE", "")):
        assert (await desk.api.request(method, zelda + path)).status_code == 404


async def test_nothing_is_shown_if_the_look_cannot_be_logged(desk):
    mabel = await desk.add("Mabel")
    desk.running.site.store._db.execute("PRAGMA query_only = ON")
    refused = await desk.api.get(mabel)
    assert (refused.status_code, "Mabel" in refused.text) == (503, False)
    assert (await desk.api.post("/api/alerts/test")).is_success


async def test_an_acknowledgement_feeds_the_staffs_profile_and_not_a_namesakes(desk):
    visitor = await desk.add("Sam")
    twin = await desk.api.post("/api/people", json={"name": "sam", "consent_by": "Sam"})
    assert "has that name" in twin.text
    for count in (1, 2):
        await desk.bus.ask(raised := AlertRaised(robot="gym", reason="fall"), AlertKept, 30)
        await desk.api.post(f"/api/alerts/{raised.id}/acknowledge")
        async with asyncio.timeout(30):
            while sum(map(len, (known := await exposures(desk)).values())) < count:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
    assert known.pop(visitor[-32:]) == []
    assert list(known.values()) == [[("safety", "alarm")] * 2]


async def exposures(desk):
    found = {}
    for person in (await desk.api.get("/api/people")).json()["people"]:
        asking = m.ExposuresRequested(robot=SITE, person=person["id"])
        recalled = await desk.bus.ask(asking, m.ExposuresRecalled, 30)
        found[person["id"]] = [(each.topic, each.kind) for each in recalled.exposures]
    return found
