"""A clinician at the desk, against the real memory-profiler."""

import asyncio

import pytest
from playwright.async_api import expect

from rapport.events.desk import SceneShown
from rapport.events.dialogue import StatusChanged
from rapport.events.memory import PersonAdmitted
from rapport.events.programme import AssessmentRequested, Item, StaffStandingBy
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport_console import person_part, robots
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console
from tests.support.events import watch
from tests.unit.memory.desk import eventually
from tests.unit.programme.clinic import Clinic

MARKUP = "Mabel <b>Lee</b>"


@pytest.fixture
async def desk(context):
    async with console(context, "memory-profiler") as running:
        yield running


@pytest.fixture
def clinic(desk, context, tmp_path):
    return Clinic(context, tmp_path)


@pytest.fixture
def in_a_visit(desk, context, monkeypatch):
    """The robot announces itself once, so the console must not give up on it on a slow machine."""
    monkeypatch.setattr(robots, "_SILENT_S", 3600)
    monkeypatch.setattr(person_part, "VISIT_WAIT_S", 60)

    async def start(person, visit="v1"):
        here = {"robot": "gym", "visit": visit}
        await context.bus.publish(RobotAnnounced(robot="gym", capabilities=Capabilities()))
        await context.bus.publish(StatusChanged(**here, status="listening"))
        await context.bus.publish(SceneShown(**here, mode="adaptive", person=person))

        async def known():
            view = desk.site.robots.view("gym")
            return (view.visit, view.person) == (visit, person) and view.mode

        await eventually(known)

    return start


async def test_a_clinician_prescribes_from_a_template_and_mends_what_is_refused(desk, clinic):
    mabel, arthur = await clinic.add(MARKUP), await clinic.add("Arthur")
    async with chromium() as browser:
        page = await desk.page(browser, "/desk", "clinician", name="Pat")
        await page.get_by_role("link", name="Arthur").click()
        await page.get_by_label("Wheelchair").check()
        await page.get_by_label("Volume").select_option("Louder")
        await page.get_by_role("button", name="Save the needs").click()
        await expect(page.locator("#plan")).to_contain_text("Restrictions: wheelchair")

        await page.get_by_role("link", name="Prescribe").click()
        await page.get_by_text("For other people too").click()
        await page.get_by_label(MARKUP).check()
        await page.get_by_label("template").select_option(label="Seated strength (example)")
        await page.get_by_role("button", name="Add an exercise").click()
        last = page.locator("#items > li").last
        await last.locator("[name=exercise]").select_option("one_leg_stand")
        await expect(last.get_by_label("Seconds")).to_be_visible()
        await page.get_by_role("button", name="Save the prescription").click()
        refusal = page.locator("#prescription").get_by_role("alert")
        await expect(refusal).to_contain_text("Arthur, item 10 (one_leg_stand)")
        assert await accessibility_faults(page) == []
        assert (await clinic.profile(mabel)).prescription is None

        await last.locator("[name=exercise]").select_option("curl")
        await last.get_by_label("Times").fill("8")
        await last.get_by_label("Weight").fill("0.5")
        await last.get_by_label("Staff stand by").check()
        await last.get_by_role("button", name="Up").click()
        await last.get_by_role("button", name="Remove").click()
        await page.get_by_role("button", name="Save the prescription").click()
        await expect(page.get_by_role("row")).to_contain_text(["Person", "Arthur", MARKUP])
        assert await accessibility_faults(page) == []
    for person in (mabel, arthur):
        [version] = (await clinic.chart(person)).versions
        assert (version.by, len(version.prescription.items)) == ("Pat", 9)
        curl = Item(exercise="curl", reps=8, weight_kg=0.5, supervised=True)
        assert version.prescription.items[-1] == curl
        assert ("Pat", "prescribe") in {(a.who, a.action) for a in desk.site.store.accesses(person)}
    assert (await clinic.chart(arthur)).needs.volume == "louder"


async def test_a_clinician_reviews_steps_up_types_in_tests_and_stands_by(desk, clinic, in_a_visit):
    mabel, plan = await clinic.patient(MARKUP)
    for day in (0, 2, 4):
        await clinic.session(mabel, plan, day)
    sent = await watch(clinic.context.bus, StaffStandingBy, AssessmentRequested)
    async with chromium() as browser:
        page = await desk.page(browser, f"/desk/programmes/{mabel}", "clinician", name="Lee")
        await expect(page.locator("#suggestions")).to_contain_text("All 12 sets done in full")
        await page.get_by_role("button", name="Accept for the sit").click()
        await expect(page.locator("#plan > ol")).to_contain_text("1 set of 7")

        await page.get_by_label("Full stands").fill("7")
        await page.get_by_role("button", name="Save the result").click()
        await expect(page.locator("#tests")).to_contain_text("needs their date of birth")
        await page.get_by_label("Date of birth").fill("1941-03-02")
        await page.locator("[name=sex]").select_option("Female")
        await page.get_by_role("button", name="Save age and sex").click()
        await expect(page.locator("#tests")).to_contain_text("Worse than the norm for women of 80")
        await page.locator("[name=which]").select_option("Four-stage balance")
        await page.get_by_label("Side by side").fill("10")
        await page.get_by_label("Instep").fill("6.5")
        await page.get_by_role("button", name="Save the result").click()
        await expect(page.locator("#tests")).to_contain_text("1 stage (10, 6.5 s)")
        assert await accessibility_faults(page) == []

        async with page.expect_popup() as opened:
            await page.get_by_role("link", name="Report to print").click()
        report = await opened.value
        await expect(report.get_by_role("heading", level=1)).to_have_text(MARKUP)
        await expect(report.locator("#total")).to_contain_text("18 of 18 (100%)")
        await expect(report.locator("#total")).to_have_css("display", "flex")
        assert await accessibility_faults(report) == []
        assert (await report.pdf(prefer_css_page_size=True)).count(b"/Type /Page\n") == 1

        await in_a_visit(mabel)
        page = await desk.page(browser, "/desk/standing-by", "staff", name="Bea")
        await expect(page.get_by_role("heading", level=2)).to_have_text(f"{MARKUP}, at gym")
        for button, present in (("I am standing by", True), ("I have left", False)):
            await page.get_by_role("button", name=button).click()
            told = await sent.next()
            assert (told.robot, told.visit, told.present, told.by) == ("gym", "v1", present, "Bea")
        await page.locator("[name=which]").select_option("chair_stand_30s hands")
        await page.get_by_role("button", name="Start the test").click()
        told = await sent.next()
        assert (told.visit, told.test, told.variant) == ("v1", "chair_stand_30s", "hands")
        assert await accessibility_faults(page) == []


async def test_nobody_stands_by_for_a_visit_that_is_over_or_tests_a_stranger(desk, in_a_visit):
    await in_a_visit(None, "v2")
    async with desk.client("staff") as api:
        late = await api.post("/api/standing-by/gym", json={"visit": "v1"})
        test = {"visit": "v2", "test": "balance_4_stage"}
        stranger = await api.post("/api/standing-by/gym/test", json=test)
    assert (late.status_code, stranger.status_code) == (409, 409)


async def test_the_api_gives_the_files_of_the_command_until_the_person_is_erased(desk, clinic):
    mabel, plan = await clinic.patient()
    await clinic.session(mabel, plan, 0)
    async with desk.client("clinician") as api:
        for form, file in (("html", "r.html"), ("csv", "r.csv"), ("fhir", "r.json")):
            given = await api.get(f"/api/programmes/{mabel}/report", params={"form": form})
            await clinic.report(file, "Mabel")
            assert given.content == (clinic.folder / file).read_bytes()
        await clinic.erase(mabel)
        assert (await api.get(f"/api/programmes/{mabel}/report")).status_code == 404
        assert (await api.put(f"/api/programmes/{mabel}/needs", json={})).status_code == 404
        assert "Mabel" not in (await api.get("/api/programmes/report")).text


async def test_a_clinician_starts_a_visit_without_a_pin_and_ends_a_programme(
    desk, clinic, in_a_visit
):
    mabel, _ = await clinic.patient()
    await in_a_visit(None, None)
    admitted = await watch(clinic.context.bus, PersonAdmitted)
    async with desk.client("clinician", name="Pat") as api:
        path = f"/api/programmes/{mabel}"
        starting = asyncio.create_task(api.post(f"{path}/visits", json={"robot": "gym"}))
        assert (await admitted.next()).profile.prescription
        await in_a_visit(mabel)
        assert (await starting).status_code == 200
        assert [(await api.delete(path)).status_code for _ in range(2)] == [204, 422]
        assert "Ended by <strong>Pat" in (await api.get(f"/desk/programmes/{mabel}")).text
