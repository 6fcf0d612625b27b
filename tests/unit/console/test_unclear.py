"""The turns that were not understood at the desk, against the real memory-profiler."""

import time

import pytest
from playwright.async_api import expect

from rapport.events import examples as e
from rapport.events import memory as m
from rapport.language.acts import KINDS
from rapport.language.examples import labelled
from rapport_console import act_names
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console

GYP = 'It\'s giving me "<b>gyp</b>" <img src=x>'
ASKED = "How is <i>everything</i>?"


class Home:
    def __init__(self, running, api, mabel):
        self.running, self.api, self.mabel = running, api, mabel
        self.bus = running.site.context.bus

    async def mumbles(self, *words):
        """Gives the address of the last turn."""
        now = time.time()
        turns = [m.Turn(time=now, who="user", text=w, unclear=True, question=ASKED) for w in words]
        write = m.MemoryWriteRequested(
            robot="gym", visit="v", person=self.mabel, started=now, turns=turns
        )
        await self.bus.ask(write, m.MemoryWritten, 30)
        listed = await self.bus.ask(e.UnclearRequested(robot="site"), e.UnclearListed, 30)
        return f"/api/unclear/{listed.turns[0].id}"

    async def in_use(self):
        listed = await self.bus.ask(e.ExamplesRequested(robot="site"), e.ExamplesListed, 30)
        return [(each.label, each.text, each.reply) for each in listed.examples]


@pytest.fixture
async def home(context):
    async with console(context, "memory-profiler") as running, running.client(name="Sam") as api:
        added = await api.post("/api/people", json={"name": "Mabel", "consent_by": "Ann Lee"})
        yield Home(running, api, added.json()["id"])


def test_every_act_is_offered_under_a_plain_name_of_its_own():
    offered = {act: name for acts in act_names.choices().values() for act, _, name in acts}
    assert offered == act_names.NAMES
    assert len(set(offered.values())) == len(KINDS)
    for answers in act_names.QUALIFIERS.values():
        assert len({labelled(f"pain {word}") for word in answers}) == len(answers)


async def test_what_a_carer_reads_and_changes_is_in_the_access_log(home):
    turn = await home.mumbles(GYP)
    async with home.running.client("staff", name="Bea") as bea:
        listed = (await bea.get("/api/unclear")).json()
        assert (listed["waiting"], listed["turns"][0]["words"]) == (1, GYP)
        assert (await bea.put(f"{turn}/example", json={"label": "pain"})).status_code == 204
        assert await home.in_use() == [("pain", GYP, None)]
        assert (await bea.delete(f"{turn}/example")).status_code == 204
        assert (await bea.post(f"{turn}/dismiss")).status_code == 204
    accesses = home.running.site.store.accesses(home.mabel)
    assert [each.action for each in accesses if each.who == "Bea"] == [
        *("dismiss an unclear turn", "withdraw an example", "file an example", "read unclear turns")
    ]


async def test_a_bad_label_is_refused_and_so_is_a_turn_that_went_with_its_person(home):
    turn = await home.mumbles(GYP)
    refused = await home.api.put(f"{turn}/example", json={"label": "answer"})
    assert (refused.status_code, "needs a reply" in refused.text) == (422, True)
    await home.api.delete(f"/api/people/{home.mabel}")
    assert "gyp" not in (await home.api.get("/desk/unclear")).text
    assert (await home.api.put(f"{turn}/example", json={"label": "pain"})).status_code == 404


async def test_nothing_is_shown_or_filed_that_cannot_be_logged(home):
    turn = await home.mumbles(GYP)
    home.running.site.store._run("DROP TABLE accesses")
    for method, path in (("GET", "/api/unclear"), ("PUT", f"{turn}/example")):
        refused = await home.api.request(method, path, json={"label": "pain"})
        assert (refused.status_code, "gyp" in refused.text) == (503, False)
    assert await home.in_use() == []


async def test_older_turns_are_on_further_pages_and_one_beyond_the_end_shows_the_last(home):
    await home.mumbles("the oldest", *["mumble"] * e.PAGE)
    first = (await home.api.get("/desk/unclear")).text
    assert ("the oldest" in first, 'href="/desk/unclear?offset=25"' in first) == (False, True)
    for offset in (25, 50):
        assert "the oldest" in (await home.api.get(f"/desk/unclear?offset={offset}")).text


async def test_a_carer_files_dismisses_and_withdraws_in_a_browser(home):
    async def file(words, meaning, *fields):
        row = page.get_by_role("listitem").filter(has_text=words)
        await row.get_by_label("What did they mean?").select_option(label=meaning)
        for label, value in fields:
            field = row.get_by_label(label)
            is_list = await field.evaluate("field => field.tagName") == "SELECT"
            await (field.select_option(label=value) if is_list else field.fill(value))
        assert await accessibility_faults(page) == []
        await row.get_by_role("button", name="File as an example").click()
        await expect(row).to_have_count(0)

    await home.mumbles("And now the weather", "Legs eleven", "Happen I will", GYP)
    async with chromium() as browser:
        page = await home.running.page(browser, "/staff", "staff", name="Bea")
        await page.get_by_role("link", name="Not understood").click()
        latest = page.get_by_role("listitem").first
        for words in ("Mabel", ASKED, GYP):
            await expect(latest).to_contain_text(words)
        await expect(latest.get_by_label("The words to learn")).to_have_value(GYP)
        await expect(latest.get_by_label("Their answer")).to_be_hidden()
        await expect(latest.get_by_role("link")).to_have_count(0)

        trimmed = ("The words to learn", "<b>gyp</b>")
        await file("gyp", "A pain or an ache", ("Who is it about?", "Somebody else"), trimmed)
        await file("Happen", "An answer: yes, no or not sure", ("Their answer", "Yes"))
        await file("Legs", "A label of this site's own", ("The label, such as", "request bingo"))
        assert await home.in_use() == [
            ("pain other", "<b>gyp</b>", None),
            ("answer", "Happen I will", "yes"),
            ("request bingo", "Legs eleven", None),
        ]
        await page.get_by_role("button", name="Dismiss").click()
        await expect(page.get_by_text("Nothing is waiting")).to_be_visible()

        await page.get_by_role("link", name="Show the filed examples (3)").click()
        pain = page.get_by_role("listitem").filter(has_text="A pain or an ache (somebody else)")
        await expect(pain).to_contain_text("“<b>gyp</b>” is filed")
        assert await accessibility_faults(page) == []
        await pain.get_by_role("button", name="Withdraw").click()
        await expect(page.get_by_role("link", name="Show what is waiting (1)")).to_be_visible()
    assert len(await home.in_use()) == 2


async def test_an_operators_long_menu_leaves_the_emergency_stop_in_its_corner(home):
    await home.mumbles(GYP)
    async with chromium() as browser:
        page = await home.running.page(browser, "/desk/unclear")
        record = page.get_by_role("link", name="Mabel")
        await expect(record).to_have_attribute("href", f"/desk/people/{home.mabel}")
        for width in (1400, 1180, 1024, 800):
            await page.set_viewport_size({"width": width, "height": 760})
            stop = await page.get_by_role("button", name="Emergency stop").bounding_box()
            assert (stop["x"] > width / 2, stop["y"] < stop["height"]) == (True, True), width
