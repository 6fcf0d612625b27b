"""Studies through the API and in Chromium, with the real services."""

import csv
import io

import pytest
from playwright.async_api import expect

from rapport.events.memory import ErasureRequested, MemoryWritten
from rapport.runner import running
from rapport.settings import Settings
from rapport_memory import archive, database, retention, studies
from rapport_memory.wording import Wording
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console
from tests.support.servers import free_port
from tests.unit.memory.desk import Desk
from tests.unit.study.lab import ROBOT, laboratory, stored_bytes

STUDY = """
title: <script>alert(1)</script>
consent: I agree.
design: within
conditions:
  whole: {}
  no_log: {without: [log], personalised: false}
after_each: stretchbot
at_end: fitbot
"""


@pytest.fixture
def study_file(tmp_path):
    path = tmp_path / "kg" / "studies" / "mine.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(STUDY)
    return path


@pytest.fixture
def settings(study_file):
    return Settings.load(
        kg=study_file.parents[1], console={"port": free_port()}, gateway={"voice": "none"}
    )


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


async def test_fitbots_conditions_differ_at_the_second_visit_and_an_ablation_holds(context):
    async with laboratory(context) as lab:
        for _ in range(2):
            each = await lab.assign("fitbot", name="Mabel")
            await lab.visit("fitbot", each["code"], "my knee hurts")
            said = await lab.visit("fitbot", each["code"], "what do you know about me?")
            remembered = each["order"] == ["personalised"]
            assert ("knee" in said, "Mabel" in said) == (remembered, remembered)
            assert each["person"] is None
        assert "Mabel" not in (await lab.api.get("/studies/fitbot")).text

        each, explained = await lab.assign("mine"), {}
        for condition in each["order"]:
            said = await lab.visit("mine", each["code"], "yes", "no", "stop", "why did you stop?")
            explained[condition] = "because" in said
            await lab.move("mine", each["code"], "skip")
        assert explained == {"whole": True, "no_log": False}


async def test_a_questionnaire_is_answered_once_at_its_own_screen_and_erased(context, study_file):
    async with laboratory(context) as lab:
        first, second = await lab.assign("mine"), await lab.assign("mine")
        assert first["order"] == second["order"][::-1]
        await lab.visit("mine", "P01")
        async with lab.desk.client("screen", robot="other") as other:
            assert (await other.get("/api/screen/questionnaire")).json()["ticket"] is None
        assert "from 1 to 5" in (await lab.fill_in(trust=6)).text
        assert "no such item" in (await lab.fill_in(luck=1)).text

        await lab.type("activate coaching")  # someone else walks up
        assert (await lab.fill_in(trust=1)).status_code == 409
        assert "is in a visit" in (await lab.move("mine", "P02", "start")).text
        await lab.type("goodbye")
        await lab.until("asleep")
        await lab.move("mine", "P01", "start")
        sent = (await lab.fill_in(trust=2)).request
        assert (await lab.screen.send(sent)).status_code == 204
        assert (await lab.participant("mine", "P01"))["step"] == 2
        assert (await lab.move("mine", "P01", "skip", step=1)).status_code == 409
        await lab.move("mine", "P01", "back")
        assert rows((await lab.api.get("/api/studies/mine/tables/answers.csv")).content) == []

        study_file.write_text(STUDY.replace("fitbot", "ueq"))
        view = (await lab.api.get("/api/studies/mine")).json()
        assert (view["changed"], view["protocol"]["at_end"]) == (True, ["fitbot"])

        for code, word in (("P01", "quokka"), ("P02", "axolotl")):
            while (await lab.participant("mine", code))["step"] < 4:
                await lab.move("mine", code, "skip")
            await lab.move("mine", code, "start")
            await lab.fill_in(missed=word)
        assert (await lab.api.delete("/api/studies/mine/participants/P01")).status_code == 204
        assert b"quokka" not in stored_bytes(context.settings)
        assert b"axolotl" in stored_bytes(context.settings)
        ((person,),) = Desk(context).rows("SELECT id FROM people")
        third = await lab.assign("mine")
        assert (third["code"], third["order"]) == ("P03", first["order"])
        await context.bus.ask(ErasureRequested(robot=ROBOT, person=person), MemoryWritten, 30)
        assert b"axolotl" not in stored_bytes(context.settings)


async def test_who_may_be_assigned_and_what_a_restart_keeps(context, study_file):
    path, ada = "/api/studies/mine/participants", {"consented": True, "known_as": "ada"}
    async with running(context, ["memory-profiler"]):
        await Desk(context).enrol("Ada")
        async with (
            console(context) as desk,
            desk.client("researcher") as researcher,
            desk.client("operator") as operator,
        ):
            assert (await researcher.post(path, json={"consented": False})).status_code == 422
            assert (await researcher.post(path, json=ada)).status_code == 403
            assert (await operator.post(path, json=ada)).json() == {"code": "P01"}
            assert "take part already" in (await operator.post(path, json=ada)).text
            start = await researcher.post(f"{path}/P01/start", json={"step": 0, "robot": "nao"})
            assert "not connected" in start.text
        study_file.write_text("title: [")
        async with console(context) as desk, desk.client("researcher") as researcher:
            assert "mine.yaml: line" in (await researcher.get("/studies")).text
            assert "P01" in (await researcher.get("/studies/mine")).text
            await researcher.delete(f"{path}/P01")
            assert "withdraw from the study mine" in [a.action for a in desk.site.store.accesses()]
        assert (await Desk(context).claim("Ada")).outcome == "known"


async def test_a_study_from_assignment_to_csv(context, monkeypatch):
    monkeypatch.setattr("rapport_console.studies.asking.THANKS_S", 0)  # only a wait
    async with laboratory(context) as lab, chromium() as browser:
        screen = await lab.desk.screen(browser, body=False)
        form = screen.frame_locator("#offer")
        page = await lab.desk.page(browser, "/studies", "researcher")
        assert await accessibility_faults(page) == []
        await page.get_by_role("link", name="Run mine").click()
        await expect(page.get_by_role("heading", level=1)).to_have_text("<script>alert(1)</script>")
        await page.get_by_label("They have agreed").check()
        await page.get_by_role("button", name="Assign").click()
        await expect(page.locator("#P01")).to_be_visible()
        for condition in (await lab.participant("mine", "P01"))["order"]:
            await page.get_by_role("button", name="Start the visit").click()
            await lab.until("listening")
            await screen.get_by_role("textbox").fill("goodbye")
            await screen.get_by_role("textbox").press("Enter")
            trust = form.get_by_role("radiogroup", name="Did you trust")
            rating = trust.get_by_role("radio", name="5" if condition == "whole" else "2")
            await rating.check()
            if condition == "whole":
                await screen.reload()
                await expect(rating).to_be_checked()
                assert await accessibility_faults(screen) == []
                assert await accessibility_faults(page) == []
            await form.get_by_role("button", name="Send").click()
            await expect(form.get_by_role("alert")).to_contain_text("left out")
            await form.get_by_role("button", name="Send").click()
        for box in ("made for you", "seem to remember", "How far", "bear in mind", "a moment"):
            await form.get_by_label(box).fill("=SUM(A1) <b>très</b>;@cmd")
        await form.get_by_role("button", name="Send").click()
        await expect(screen.locator("#offer")).to_be_hidden()
        for condition in (await lab.assign("mine"))["order"]:
            await lab.visit("mine", "P02")
            await lab.fill_in(trust=4 if condition == "whole" else 3)
        await lab.fill_in()
        await expect(page.get_by_text("Finished")).to_have_count(2)

        await page.get_by_role("link", name="Results").click()
        await expect(page.get_by_text("<b>très</b>")).to_have_count(5)
        means = page.get_by_role("region", name="Means: StretchBot")
        await expect(means.get_by_role("row", name="Trust whole")).to_contain_text("4.50")
        await page.wait_for_load_state()
        await expect(page.locator("#stretchbot img")).to_have_js_property("naturalWidth", 1600)
        assert await accessibility_faults(page) == []
        tables = {}
        for name in ("answers", "measures", "comparisons"):
            async with page.expect_download() as download:
                await page.get_by_role("link", name=f"{name}.csv").click()
            tables[name] = rows((await (await download.value).path()).read_bytes())

    rated = {
        (r["participant"], r["condition"], r["rating"]) for r in tables["answers"] if r["rating"]
    }
    assert rated == {
        *(("P01", "whole", "5"), ("P01", "no_log", "2")),
        *(("P02", "whole", "4"), ("P02", "no_log", "3")),
    }
    assert {row["text"] for row in tables["answers"]} == {"", "'=SUM(A1) <b>très</b>;'@cmd"}
    assert [row["value"] for row in tables["measures"] if row["measure"] == "turns"] == ["1"] * 4
    (trust,) = (row for row in tables["comparisons"] if row["scale"] == "Trust")
    assert [trust[key] for key in ("paired", "difference", "t")] == ["True", "-2.0", "-2.0"]


async def test_a_large_study_comes_in_parts_and_is_exported_and_expires(context, monkeypatch):
    monkeypatch.setattr(studies, "_REPORT_BYTES", 1)
    async with console(context, "memory-profiler") as desk, desk.client() as api:
        for _ in range(3):
            await api.post("/api/studies/mine/participants", json={"consented": True})
        between = context.clock.now()
        await api.post("/api/studies/mine/participants/P02/skip", json={"step": 0})
        found = (await api.get("/api/studies/mine")).json()["participants"]
    assert [(each["code"], each["step"]) for each in found] == [("P01", 0), ("P02", 1), ("P03", 0)]
    with database.connected(Desk(context).path) as db:
        export = archive.gather(db, Wording(context.settings.content()), found[1]["person"])
        assert (export.studies["mine"].code, len(export.studies["mine"].outcomes)) == ("P02", 1)
        assert retention.expire(db, lambda time: time < between) == 2
    assert Desk(context).rows("SELECT code FROM participants") == [("P02",)]
