"""Concerns at the desk, against the real memory-profiler."""

import asyncio
import time

import pytest
from playwright.async_api import expect

from rapport.events import memory as m
from rapport.events.concerns import ConcernRaised
from tests.support.browser import accessibility_faults, chromium
from tests.support.cli import rapport
from tests.support.console import console

FELL = "I had a <b>tumble</b> in the bathroom <img src=x>"


class Home:
    def __init__(self, running, api):
        self.running, self.api, self.bus = running, api, running.site.context.bus

    async def add(self, name):
        added = await self.api.post("/api/people", json={"name": name, "consent_by": "Ann Lee"})
        return added.json()["id"]

    async def enrol(self, name, pin):
        consent = m.Consent(time=time.time(), wording="May I remember you?")
        asking = m.EnrolmentRequested(robot="gym", visit="v", name=name, pin=pin, consent=consent)
        return (await self.bus.ask(asking, m.IdentityChecked, 60)).profile.person

    async def mentions(self, person, kind="fall", words=FELL, **more):
        concern = m.Concern(time=time.time(), kind=kind, words=words, **{"pauses": True} | more)
        raised = ConcernRaised(robot="gym", person=person, concern=concern)
        assert not (await self.bus.ask(raised, m.MemoryWritten, 30)).refused
        return concern.id

    async def paused(self, person):
        """As the dialogue is told at their next visit."""
        asking = m.VisitRequested(robot="gym", person=person)
        profile = (await self.bus.ask(asking, m.PersonAdmitted, 30)).profile
        return any(concern.pauses for concern in profile.concerns)

    def accesses(self, person):
        return [(each.who, each.action) for each in self.running.site.store.accesses(person)]


@pytest.fixture
async def home(context):
    async with console(context, "memory-profiler") as running, running.client(name="Sam") as api:
        yield Home(running, api)


async def test_a_review_is_the_signed_in_carers_and_is_in_the_access_log(home):
    mabel = await home.add("Mabel")
    concern = await home.mentions(mabel)
    async with home.running.client("staff", name="Bea") as bea:
        listed = (await bea.get("/api/concerns")).json()
        assert (listed["waiting"], listed["concerns"][0]["words"]) == (1, FELL)
        assert await home.paused(mabel)
        review = {"note": "Seen by the nurse.", "by": "Somebody else"}
        assert (await bea.post(f"/api/concerns/{concern}/review", json=review)).status_code == 204
    assert not await home.paused(mabel)
    assert home.accesses(mabel)[:2] == [("Bea", "review a concern"), ("Bea", "read concerns")]
    assert (await home.api.post(f"/api/concerns/{concern}/review")).status_code == 204
    [stored] = (await home.api.get("/api/concerns", params={"person": mabel})).json()["concerns"]
    assert (stored["reviewed_by"], stored["note"]) == ("Bea", "Seen by the nurse.")


async def test_a_concern_goes_with_its_person_and_can_then_not_be_reviewed(home):
    mabel = await home.add("Mabel")
    concern = await home.mentions(mabel)
    await home.api.delete(f"/api/people/{mabel}")
    assert "tumble" not in (await home.api.get("/desk/concerns")).text
    assert (await home.api.post(f"/api/concerns/{concern}/review")).status_code == 404


async def test_nothing_is_shown_or_reviewed_that_cannot_be_logged(home):
    mabel = await home.add("Mabel")
    concern = await home.mentions(mabel)
    home.running.site.store._run("DROP TABLE accesses")
    for method, path in (("GET", ""), ("POST", f"/{concern}/review")):
        refused = await home.api.request(method, f"/api/concerns{path}")
        assert (refused.status_code, "tumble" in refused.text) == (503, False)
    assert await home.paused(mabel)


async def test_a_researchers_pages_are_told_nothing_of_concerns(home):
    async with home.running.socket("/api/live", "researcher") as socket:
        assert "concerns" not in await socket.recv()


async def test_a_carer_sees_the_count_anywhere_and_reviews_in_a_browser(home):
    mabel = await home.add("Mabel")
    async with chromium() as browser:
        page = await home.running.page(browser, "/staff", "staff", name="Bea")
        await home.mentions(mabel)
        await page.get_by_role("link", name="Concerns 1 waiting").click()
        hers = page.get_by_role("listitem").filter(has_text="Mabel")
        await expect(hers).to_contain_text(FELL)
        await expect(hers).to_contain_text("Exercise is paused")

        guest = await home.mentions(None, "symptom", "")
        await expect(page.get_by_role("listitem").first).to_contain_text("A guest: a symptom")
        await expect(page.get_by_role("listitem").first).to_contain_text("at robot gym")
        assert await accessibility_faults(page) == []

        await hers.get_by_role("textbox").fill("No <i>injury</i>.")
        await asyncio.to_thread(rapport, "concerns", "review", guest)
        await expect(page.get_by_role("link", name="Concerns 1 waiting")).to_be_visible()
        await hers.get_by_role("button", name="Review").click()
        await expect(hers).to_contain_text("Reviewed by Bea")
        await expect(hers).to_contain_text("No <i>injury</i>.")
        await expect(page.get_by_role("link", name="Concerns", exact=True)).to_be_visible()
        await hers.get_by_role("link", name="Mabel").click()
        await expect(page.get_by_role("listitem")).to_have_count(1)


async def test_an_operator_goes_from_a_namesake_to_both_records_and_is_refused_a_weak_pin(home):
    earlier, later = await home.enrol("Mary", "4172"), await home.enrol("Mary", "8093")
    await home.mentions(earlier, "illness", "I've been in hospital.")
    async with chromium() as browser:
        page = await home.running.page(browser, "/desk/concerns")
        new = page.get_by_role("link", name="The new record")
        await expect(new).to_have_attribute("href", f"/desk/people/{later}")
        await page.get_by_role("link", name="The other record").click()
        await expect(page.locator("#concerns").get_by_role("listitem")).to_contain_text(
            ["I've been in hospital."]
        )
        await page.get_by_label("New PIN").fill("1234")
        await page.get_by_role("button", name="Set the PIN").click()
        await expect(page.locator("#ways").get_by_role("alert")).to_contain_text("guess")
        assert await accessibility_faults(page) == []
