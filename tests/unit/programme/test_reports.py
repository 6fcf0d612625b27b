"""The page, the CSV and the FHIR bundle, against a tally that was kept beside them."""

import csv
import json
from collections import Counter

import pytest
from fhirclient.models.bundle import Bundle
from fhirclient.models.fhirabstractbase import FHIRValidationError

from rapport.errors import RapportError
from rapport.events.clinic import Tally
from rapport_memory import ageing, database, retention
from tests.unit.memory.office import beside
from tests.unit.programme.clinic import at, table
from tests.unit.programme.residents import Resident

WEEKS = 12


def rows(text):
    return list(csv.DictReader(text.splitlines()))


async def test_every_number_of_twelve_weeks_matches_the_tally(clinic):
    residents = [
        Resident("Keen", 0.95),
        Resident("Ill", 0.8, ill=range(15, 26)),
        Resident("Fell", 0.5, ill=range(70, 84), kind="fall"),
    ]
    for each in residents:
        clinic.go_to(0, 8)
        await each.live(clinic, WEEKS)
    home = {row["person"]: row for row in rows(await clinic.report("home.csv"))}
    for each in residents:
        page = await clinic.report("page.html", each.name)
        assert [[*row[1:3], row[3].partition(" (")[0], row[4]] for row in table(page, "weeks")] == [
            [
                f"{week['days_done']} of {week['days_due']}",
                str(int(week["days_paused"]) or ""),
                f"{int(week['sets_done'])} of {week['sets_prescribed']}",
                str(int(week["sets_seen"])),
            ]
            for week in each.weeks.values()
        ]
        assert [[cell.removesuffix(" s") for cell in r[2:7]] for r in table(page, "exercises")] == [
            [
                f"{own['full']} of {own['sets']}",
                *(str(own[key]) for key in ("prescribed", "done", "camera", "word")),
            ]
            for own in each.exercises.values()
        ]
        assert f"latest {each.pains[-1]}, highest {max(each.pains)}" in page
        keys = ("exercise", "side", "prescribed", "done", "witness")
        listed = rows(await clinic.report("sets.csv", each.name))
        assert sorted(tuple(row[key] for key in keys) for row in listed) == sorted(each.sets)
        lately = sum((each.weeks[week] for week in range(WEEKS - 4, WEEKS)), Counter())
        assert Tally(**home[each.name]) == Tally(**{key: lately[key] for key in Tally.model_fields})


async def test_the_fhir_bundle_is_valid_r4_and_holds_the_same_numbers(clinic):
    resident = Resident("Ill", 0.8, ill=range(8, 12))
    await resident.live(clinic, 3)
    await beside("programme", "test", "Ill", "balance_4_stage", 10, 10, 4, "--on", "2025-03-05")
    written = json.loads(await clinic.report("ill.json", "Ill"))
    bundle = Bundle(written, strict=True)
    assert bundle.as_json() == written
    patient, old, new, *observations = (entry.resource for entry in bundle.entry)
    assert (patient.name[0].text, old.status, new.status) == ("Ill", "completed", "active")
    assert new.activity[2].detail.description == "1 set of 7, one hand"
    known = {entry.fullUrl for entry in bundle.entry}
    links = [new.replaces[0], *(r for o in observations for r in (o.subject, *(o.basedOn or ())))]
    assert len(known) == len(bundle.entry) and {link.reference for link in links} <= known

    def values(code):
        found = (each for each in observations if each.code.coding[0].code == code)
        return [
            each.valueQuantity.value if each.valueQuantity else each.valueInteger for each in found
        ]

    assert sum(values("sets_done")) == sum(week["sets_done"] for week in resident.weeks.values())
    assert sum(values("sit_to_stand")) == resident.exercises[2]["done"]
    assert (values("72514-3"), values("balance_4_stage.standard")) == (resident.pains, [2])
    del written["entry"][-1]["resource"]["status"]
    with pytest.raises(FHIRValidationError):  # so the library does check
        Bundle(written, strict=True)


async def test_what_people_typed_stays_text_in_a_page_and_a_spreadsheet(clinic):
    name = '=HYPERLINK("x");<script>'
    person, plan = await clinic.patient(name, prescriber="<img src=x>")
    await clinic.session(person, plan, 0)
    await clinic.concern(person, "<b>ouch</b>")
    for whose in ([name], []):
        page = await clinic.report("page.html", *whose)
        assert "&lt;script&gt;" in page
        assert not any(tag in page for tag in ("<script", "<img", "<b>"))
        assert rows(await clinic.report("t.csv", *whose))[0]["person"] == "'" + name.replace(
            ";", ","
        )


async def test_the_homes_table_puts_first_who_needs_attention(clinic):
    people = {name: await clinic.patient(name) for name in ("Ann", "Bob", "Cy")}
    for day in (0, 2, 4):
        for name in ("Ann", "Cy"):
            await clinic.session(*people[name], day)
    await clinic.concern(people["Cy"][0])
    clinic.go_to(6)
    assert [
        (row["person"], row["attention"][:24]) for row in rows(await clinic.report("h.csv"))
    ] == [
        ("Cy", "Exercise is paused. Conc"),
        ("Bob", "Missed 3 programme days "),
        ("Ann", ""),
    ]


async def test_days_that_retention_has_deleted_do_not_show_as_missed(clinic):
    person, plan = await clinic.patient()
    for day in (0, 2, 4, 7, 9):
        await clinic.session(person, plan, day)
    with database.connected(clinic.path, 60) as db:
        retention.expire(db, ageing.Horizon(at(5)))
    assert [row[1] for row in table(await clinic.report("p.html", "Mabel"), "weeks")] == ["2 of 2"]


async def test_a_report_that_cannot_be_made_says_why_and_writes_nothing(clinic):
    await clinic.patient()
    for arguments, cause in (
        (["x.pdf"], "end the name in .html"),
        (["x.json"], "of one person"),
        (["x.csv", "Nobody"], "nobody is called"),
        (["x.csv", "--since", "3/4/25"], "--since.*year-month-day"),
    ):
        with pytest.raises(RapportError, match=cause):
            await clinic.report(*arguments)
    assert list(clinic.folder.glob("x.*")) == []
