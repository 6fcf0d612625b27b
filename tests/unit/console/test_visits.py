"""Whole visits in Chromium, with the real dialogue, memory, explainer and gateway, and no sound."""

import asyncio
import contextlib
import re
import time

import pytest
from playwright.async_api import expect

from rapport.content import Content
from rapport.events import memory as m
from rapport.events.desk import SceneShown
from rapport.events.dialogue import Decision, Edit, Percept, Proposal, Relation, StatusChanged
from rapport.events.relay import RelayHeard, RelayOpened, RelayTyped
from rapport.events.robot import Capabilities
from rapport.events.speech import SpeechStarted
from rapport.lines import Lines
from rapport.settings import Settings
from tests.support import needs
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console
from tests.support.events import watch
from tests.support.screen import last_turn, open_question

HOSTILE = "<script>alert(1)</script>=SUM(A1)"


@pytest.fixture
def settings(port):
    needs.model("minilm")
    return Settings.load(console={"port": port}, gateway={"voice": "none"})


@pytest.fixture
async def site(context):
    services = "memory-profiler", "explainer", "dialogue-manager", "robot-gateway"
    async with console(context, *services) as running:
        yield running


@pytest.fixture
async def browser():
    async with chromium(devices=False, touch=True) as browser:
        errors = []
        browser.on("weberror", lambda raised: errors.append(raised.error))
        yield browser
    assert errors == []


async def tap(page, *buttons):
    for name in buttons:
        await page.get_by_role("button", name=name, exact=True).tap()


async def comes_to(page, question):
    await expect(page.locator("#room")).to_have_attribute("data-asks", question)
    assert await open_question(page) == question


async def answer(page, question, button):
    """`question` is an id. Returns when the robot has finished its reply."""
    await comes_to(page, question)
    before = await last_turn(page)
    await tap(page, button)
    await open_question(page, after=before)


async def test_a_whole_visit_by_touch_alone(site, browser):
    page = await site.screen(browser)
    await page.get_by_role("button", name="Begin a visit").tap()
    await answer(page, "met_before", "No")
    await answer(page, "consent", "Repeat")
    await expect(page.locator("#captions > .robot:last-child")).to_contain_text("keep your name")
    await answer(page, "consent", "Yes")
    await page.get_by_label("Type your name").fill("Arthur")  # on the tablet's own keyboard
    await answer(page, "name", "Send")
    await tap(page, "4", "1", "9", "Delete", "7", "2")
    assert await accessibility_faults(page) == []
    await answer(page, "pin", "Enter")
    await expect(page.get_by_role("region", name="Arthur")).to_contain_text("Your first visit")
    await answer(page, "offer_routine", "Yes")
    await answer(page, "posture", "Standing")
    await answer(page, "pain_check", "No")
    await expect(page.get_by_role("region", name="overhead reach")).to_be_visible()
    await expect(page.get_by_text("above your head").last).to_be_visible()
    await answer(page, "exercise", "Stop")
    await answer(page, "stopped", "Yes")
    await answer(page, "exercise", "Done")
    await answer(page, "next", "Yes")
    for button in ("Skip", "Done", "Done"):
        await answer(page, "exercise", button)
    await tap(page, "Goodbye")
    await expect(page.get_by_role("log")).to_contain_text("See you next time, Arthur.")
    assert "4172" not in await page.content()

    claim = m.IdentityClaimed(robot="browser", name="Arthur", pin="4172")
    profile = (await site.site.context.bus.ask(claim, m.IdentityChecked, 30)).profile
    assert [done.outcome for done in profile.last_visit.activities] == [
        *("done", "skipped", "done", "done")
    ]
    await expect(page.get_by_role("heading")).to_have_text("Ready when you are")
    await expect(page.get_by_text("Arthur")).to_have_count(0)


async def an_earlier_visit(site, person):
    then = time.time() - 3600
    decision = Decision(
        time=then + 2,
        rule="reply",
        said="Try a gentle reach.",
        decided_by="model",
        percepts=[Percept(source="speech", text=HOSTILE, time=then)],
        relations=[Relation(subject="Squat", relation="loads", object="Knee")],
        proposal=Proposal(said="Do fifty squats."),
        edits=[Edit(check="dose", before="fifty squats", after="a gentle reach")],
    )
    write = m.MemoryWriteRequested(
        robot="browser",
        visit="earlier",
        person=person,
        started=then,
        ended=then + 60,
        turns=[m.Turn(time=then + 1, who="user", text=HOSTILE)],
        facts=[m.Fact(time=then, kind="complaint", subject="knee", value="sore", words=HOSTILE)],
        activities=[m.Activity(time=then + 9, exercise="curl", outcome="done", reps=7)],
        decisions=[decision],
    )
    await site.site.context.bus.ask(write, m.MemoryWritten, 30)


async def test_a_fact_that_the_desk_corrects_is_used_in_the_visit_that_it_then_runs(site, browser):
    screen = await site.screen(browser)
    desk = await site.page(browser, "/desk")

    async def press(name, role="button"):
        target = desk.get_by_role(role, name=name, exact=True).first
        await target.wait_for()
        await desk.wait_for_load_state()  # a button shows before the page's scripts have run
        await target.click()

    async def looks_right(heading):
        await expect(desk.get_by_role("heading", level=1)).to_contain_text(heading)
        assert await accessibility_faults(desk) == []

    services = desk.get_by_role("listitem")
    await expect(services.filter(has_text="explainer")).to_contain_text("Up")
    await expect(services.filter(has_text="stt")).to_contain_text("Down")
    await expect(desk.get_by_text("Ready", exact=True)).to_be_visible()
    await looks_right("Robots")
    await press("People", "link")
    await desk.get_by_label("Name, as the robot").fill(HOSTILE)
    await desk.get_by_label("Who consented").fill(HOSTILE)
    await press("Add")
    await desk.wait_for_url(re.compile("/desk/people/.+"))
    await an_earlier_visit(site, desk.url[-32:])
    await press("People", "link")
    await looks_right("People")
    await press(HOSTILE, "link")
    await looks_right(HOSTILE)

    await desk.locator("a[href$=earlier]").click()
    await desk.get_by_text("Try a gentle reach.").click()
    reasons = desk.get_by_role("definition")
    shown = [
        HOSTILE,
        "Squat → loads → Knee",
        "Do fifty squats.",
        "dose: fifty squats a gentle reach",
    ]
    await expect(reasons).to_contain_text(shown, use_inner_text=True)
    await looks_right(HOSTILE)

    await press(HOSTILE, "link")
    await press("Correct knee: sore")
    await desk.get_by_label("About").fill("shoulders and toes")
    await press("Save")
    await expect(desk.get_by_role("dialog")).to_contain_text("write one of knee")
    await desk.get_by_label("About").fill("left shoulder")
    await desk.get_by_label("In their words").fill("My left shoulder aches.")
    await press("Save")
    await expect(desk.locator("#summary")).to_contain_text("left shoulder is sore")
    await press("Start a visit")

    await comes_to(screen, "complaint")
    await expect(screen.get_by_role("log")).not_to_contain_text("shoulder")
    await expect(screen.get_by_role("region", name=HOSTILE)).to_contain_text("arm curl7 times")
    await desk.get_by_text("How are you since last time?").click()
    await expect(desk.get_by_text("Remembered: “My left shoulder aches.”")).to_be_visible()
    await expect(desk.get_by_role("link", name=HOSTILE)).to_be_visible()
    await desk.get_by_label("Question").fill("Why did you ask how I am?")
    await press("Ask")
    await expect(desk.locator("#answer")).to_contain_text("My left shoulder aches.")
    await looks_right("browser")

    await desk.get_by_label("What to say").fill("Lunch is at <b>noon</b>.")
    await press("Say it")
    await expect(screen.get_by_role("log")).to_contain_text("Lunch is at <b>noon</b>.")
    await desk.get_by_label("Scripted").check()
    await press("Emergency stop")
    await expect(desk.get_by_role("alert")).to_have_text("Stopped: browser.")
    await comes_to(screen, "stopped")
    assert site.site.robots.view("browser").mode == "scripted"
    await press("End the visit")
    await expect(desk.get_by_role("heading", name="No visit")).to_be_visible()
    assert "shoulder" not in await desk.locator("main").inner_text()

    await press("People", "link")
    await press(HOSTILE, "link")
    await press("Make a badge")
    await desk.wait_for_function("() => document.querySelector('.badge img').naturalWidth > 0")
    await press("Close")
    await expect(desk.get_by_text("no PIN and a badge")).to_be_visible()
    desk.once("dialog", lambda question: question.accept())
    await press("Erase")
    await expect(desk.get_by_text("Nobody is remembered yet")).to_be_visible()
    await press("Access", "link")
    await expect(desk.get_by_role("table")).to_contain_text("correct a fact")
    await looks_right("Access")


class Typist:
    """Someone at a relayed robot who types each answer once the robot has finished."""

    def __init__(self, bus, seen):
        self.bus, self.seen = bus, seen

    async def finished(self, turn=None):
        while True:
            told = await self.seen.next(StatusChanged, 60)
            if told.status in ("listening", "asleep") and turn in (None, told.answered):
                return

    async def types(self, text):
        await self.bus.publish(typed := RelayTyped(robot="gym", text=text))
        await self.finished(typed.id)

    @property
    def exercise(self):
        return self.seen.all(SceneShown)[-1].attempt

    async def asks_to_exercise(self):
        for text in ("let's do the stretches", "seated", "no"):
            await self.types(text)
        return self.exercise


@contextlib.asynccontextmanager
async def typist(site, microphone=None):
    """`microphone` is set while its sound arrives."""
    bus, can = site.site.context.bus, Capabilities(screen=True, microphone=bool(microphone))

    async def stay():
        while True:
            await bus.publish(RelayOpened(robot="gym", capabilities=can))
            if microphone and microphone.is_set():
                await bus.publish(RelayHeard(robot="gym", pcm=bytes(6400)))
            await asyncio.sleep(0.2)

    person = Typist(bus, await watch(bus, StatusChanged, SceneShown, SpeechStarted))
    staying = asyncio.create_task(stay())
    try:
        await person.finished()
        yield person
    finally:
        staying.cancel()


async def begin_a_visit(api, person):
    assert (await api.post(f"/api/people/{person}/visits", json={"robot": "gym"})).is_success


async def added(api):
    return (await api.post("/api/people", json={"name": "Mabel", "consent_by": "Ann"})).json()["id"]


async def test_a_mentioned_fall_pauses_exercise_until_a_carer_has_reviewed_it(site, browser):
    async with site.client() as api, typist(site) as mabel:
        await begin_a_visit(api, person := await added(api))
        await mabel.types("I had a fall yesterday")
        await mabel.types("goodbye")
        desk = await site.page(browser, "/desk/concerns", "staff")
        await expect(desk.get_by_role("listitem")).to_contain_text("I had a fall yesterday")

        await begin_a_visit(api, person)
        assert not await mabel.asks_to_exercise()
        await mabel.types("goodbye")
        await desk.get_by_role("button", name="Review").click()
        await expect(desk.get_by_text("No concern is waiting")).to_be_visible()
        await begin_a_visit(api, person)
        assert await mabel.asks_to_exercise()


async def test_a_microphone_that_dies_ends_the_exercise_which_does_not_resume_unasked(site):
    (microphone := asyncio.Event()).set()
    async with site.client() as api, typist(site, microphone) as mabel:
        await begin_a_visit(api, await added(api))
        assert await mabel.asks_to_exercise()
        microphone.clear()
        while mabel.exercise:
            await mabel.seen.next(SceneShown)
        since = await watch(site.site.context.bus, StatusChanged)
        microphone.set()
        for status in ("speaking", "listening"):  # it asks whether they are ready to go on
            while (await since.next()).status != status:
                pass
        said = [started.text for started in mabel.seen.all(SpeechStarted)]
        assert said.count(Lines(Content()).render("hearing_lost")) == 1
        assert not mabel.exercise
        await mabel.types("yes")
        assert mabel.exercise
