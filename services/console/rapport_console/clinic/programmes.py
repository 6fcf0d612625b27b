"""The home's programmes at the desk: its table, the form for prescribing, and the reports."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Annotated, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from rapport.events import clinic as c
from rapport.events import people as p
from rapport.events.base import SITE, Id
from rapport.prescriptions import DAY_NAMES, FIRST_REVIEW_DAYS, SUPPORTS, WrittenPrescription
from rapport_console.access import Role, Routes, Who
from rapport_console.person_part import PersonPart
from rapport_console.site import Tab

_FILES = {"csv": ("csv", "text/csv"), "fhir": ("json", "application/fhir+json")}
# A report is one file that carries its own styles, and needs nothing else.
_REPORT_POLICY = (
    "default-src 'none'; style-src 'unsafe-inline'; img-src data:; frame-ancestors 'self'"
)


class Prescribing(BaseModel):
    people: list[Id] = Field(min_length=1, max_length=c.MAX_AT_ONCE)
    prescription: WrittenPrescription


class Table(BaseModel):
    rows: tuple[c.Overview, ...]
    total: int


class Catalogue(BaseModel):
    exercises: tuple[c.Offered, ...]
    templates: tuple[c.Template, ...]


class Programmes(PersonPart):
    consumes = (
        *(c.OverviewGiven, c.CatalogueGiven, c.ChartGiven),
        *(p.PeopleListed, p.ExportGiven, p.ChangeMade),
    )
    publishes = (
        *(c.OverviewRequested, c.CatalogueRequested, c.ChartRequested),
        *(p.PeopleRequested, c.ReportRequested, c.PrescribingRequested),
    )
    tabs = (Tab("Programmes", "/desk/programmes", Role.CLINICIAN),)

    def routes(self) -> Sequence[Routes]:
        pages = Routes(Role.CLINICIAN, "/desk/programmes")
        pages.get("")(self.programmes_page)
        pages.get("/new")(self.prescribing_page)
        api = Routes(Role.CLINICIAN, "/api/programmes", "programmes")
        api.get("")(self.list_programmes)
        api.post("", status_code=204)(self.prescribe)
        api.get("/catalogue")(self.catalogue)
        api.get("/report", response_class=Response)(self.report_on_the_home)
        api.get("/{person}/report", response_class=Response)(self.read_the_report)
        return pages, api

    async def programmes_page(self, request: Request, caller: Who) -> Response:
        table = await self.list_programmes(caller)
        listed = {row.person for row in table.rows}
        others = [each for each in await self._people() if each.id not in listed]
        return self.site.page(request, "clinic/programmes.html", others=others, **dict(table))

    async def prescribing_page(
        self, request: Request, caller: Who, person: Id | None = None
    ) -> Response:
        self.site.note_access(caller, "list people")
        chart, people = None, {each.id: each.name for each in await self._people()}
        if person:
            self.site.note_access(caller, "read the programme", person)
            chart = await self.chart(person)
            people[person] = chart.overview.name
        plan, today = chart and chart.prescription, self.today()
        review = today + timedelta(FIRST_REVIEW_DAYS)
        offered = await self.catalogue()
        return self.site.page(
            request,
            "clinic/prescribing.html",
            people=people,
            chosen=person,
            chart=chart,
            start=max(plan.start, today) if plan else today,
            review=plan.review if plan and plan.review > today else review,
            day_names=DAY_NAMES,
            supports=SUPPORTS,
            offered=offered,
            state=offered.model_dump() | {"plan": plan and plan.model_dump(mode="json")},
        )

    async def list_programmes(self, caller: Who) -> Table:
        """Everyone with a programme over the last 28 days, those who need attention first."""
        self.site.note_access(caller, "list programmes")
        given = await self.ask(c.OverviewRequested(robot=SITE), c.OverviewGiven)
        return Table(rows=given.rows, total=given.total)

    async def catalogue(self) -> Catalogue:
        """The exercises that can be prescribed, and the templates."""
        return Catalogue(**dict(await self.ask(c.CatalogueRequested(robot=SITE), c.CatalogueGiven)))

    async def prescribe(self, wanted: Prescribing, caller: Who) -> None:
        """Save a new version for each, under the caller's name. One refusal refuses all."""
        for person in wanted.people:
            self.site.note_access(caller, "prescribe", person)
        await self.made(
            c.PrescribingRequested(
                robot=SITE,
                people=tuple(wanted.people),
                prescription=wanted.prescription.prescription(),
                by=caller.name,
                note=wanted.prescription.note,
            )
        )

    async def report_on_the_home(
        self, caller: Who, form: Annotated[Literal["html", "csv"], Query()] = "html"
    ) -> Response:
        """The home's table, as a page to print or for a spreadsheet."""
        self.site.note_access(caller, "list programmes")
        return await self._report(c.ReportRequested(robot=SITE, form=form))

    async def read_the_report(
        self, person: Id, form: Annotated[Literal["html", "csv", "fhir"], Query()] = "html"
    ) -> Response:
        """Their report as a page to print, their sets as CSV, or a FHIR R4 bundle."""
        return await self._report(c.ReportRequested(robot=SITE, person=person, form=form))

    async def _report(self, request: c.ReportRequested) -> Response:
        whole = await self.download(request)
        if request.form == "html":
            headers = {"Content-Security-Policy": _REPORT_POLICY}
            return Response(whole, headers=headers, media_type="text/html")
        suffix, media_type = _FILES[request.form]
        name = f"programme-{(request.person or 'home')[:8]}.{suffix}"
        headers = {"Content-Disposition": f'attachment; filename="{name}"'}
        return Response(whole, headers=headers, media_type=media_type)

    async def _people(self) -> tuple[p.Listing, ...]:
        return (await self.ask(p.PeopleRequested(robot=SITE), p.PeopleListed)).people
