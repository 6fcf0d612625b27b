"""One person's programme at the desk. Each route here is in the access log."""

from collections.abc import Sequence
from datetime import date, datetime, time
from typing import Annotated, Any

from fastapi import Body, HTTPException, Request, Response
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from rapport.events import clinic as c
from rapport.events.base import SITE, Id
from rapport.events.memory import VisitRequested
from rapport.events.people import ChangeMade
from rapport.events.programme import Assessment, Test
from rapport.prescriptions import parse_date
from rapport_console.access import Caller, Role, Routes, Who
from rapport_console.person_part import PersonPart


def _without_blanks(form: object) -> object:
    """A form sends an empty field as empty text."""
    if not isinstance(form, dict):
        return form
    return {key: value for key, value in form.items() if value != ""}


class Step(BaseModel):
    prescription: Id = Field(description="The version that the suggestion was made for.")
    item: int = Field(ge=0)


class TypedTest(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    test: Test
    variant: Id = "standard"
    on: Annotated[date, BeforeValidator(parse_date)] | None = Field(None, description="Or today.")
    score: float | None = Field(None, ge=0, le=600, description="Stands, or seconds.")
    stages_s: tuple[float, ...] = Field((), max_length=4, description="For the balance test.")
    chair_cm: float | None = Field(None, ge=30, le=70)


class Charts(PersonPart):
    consumes = (c.ChartGiven, ChangeMade)
    publishes = (
        *(c.ChartRequested, c.PrescribingRequested, c.ProgressionAccepted),
        *(c.EntryRequested, VisitRequested),
    )

    def routes(self) -> Sequence[Routes]:
        pages = Routes(Role.CLINICIAN, "/desk/programmes")
        pages.get("/{person}", name="read the programme")(self.chart_page)
        api = Routes(Role.CLINICIAN, "/api/programmes", "programmes")
        api.get("/{person}")(self.read_the_programme)
        api.delete("/{person}", status_code=204)(self.end_the_programme)
        api.post("/{person}/progressions", status_code=204)(self.accept_a_step_up)
        api.post("/{person}/tests", status_code=204)(self.enter_a_test)
        api.delete("/{person}/tests/{test}", status_code=204)(self.remove_a_test)
        api.put("/{person}/needs", status_code=204)(self.set_their_needs)
        api.put("/{person}/details", status_code=204)(self.set_their_age_and_sex)
        api.post("/{person}/visits")(self.start_a_visit)
        return pages, api

    async def chart_page(self, person: Id, request: Request) -> Response:
        return self.site.page(
            request,
            "clinic/chart.html",
            chart=await self.chart(person),
            today=self.today(),
            robots=[view for view in self.site.robots.views() if view.connected],
        )

    async def read_the_programme(self, person: Id) -> c.Chart:
        """Its versions, the last 28 days, suggested steps up, outcome tests and needs."""
        return await self.chart(person)

    async def end_the_programme(self, person: Id, caller: Who) -> None:
        """The robot stops offering it. Its versions and results stay."""
        await self.made(c.PrescribingRequested(robot=SITE, people=(person,), by=caller.name))

    async def accept_a_step_up(self, person: Id, step: Step, caller: Who) -> None:
        """It becomes a new version, unless the programme or the evidence has changed since."""
        await self.made(
            c.ProgressionAccepted(robot=SITE, person=person, by=caller.name, **dict(step))
        )

    async def enter_a_test(self, person: Id, typed: TypedTest, caller: Who) -> None:
        """Type in an outcome test. The stages of the balance test make its score."""
        if typed.score is None and typed.test != "balance_4_stage":
            raise HTTPException(422, "score: give the stands, or the seconds")
        when = self.context.clock.now()
        if typed.on and typed.on != self.today():
            when = datetime.combine(typed.on, time(12)).timestamp()
        fields = dict(typed) | {"score": typed.score or 0}
        result = Assessment(**fields, time=when, witness="staff", stood_by=caller.name)
        await self._enter(person, caller, assessment=result)

    async def remove_a_test(self, person: Id, test: Id, caller: Who) -> None:
        """For one that was entered by mistake."""
        await self._enter(person, caller, wrong_assessment=test)

    async def set_their_needs(
        self,
        person: Id,
        needs: Annotated[c.Needs, BeforeValidator(_without_blanks), Body()],
        caller: Who,
    ) -> None:
        """Replace all their needs, from their next visit on."""
        await self._enter(person, caller, needs=needs)

    async def set_their_age_and_sex(
        self,
        person: Id,
        details: Annotated[c.Details, BeforeValidator(_without_blanks), Body()],
        caller: Who,
    ) -> None:
        """They are used only to choose the norm of an outcome test."""
        await self._enter(person, caller, details=details)

    async def start_a_visit(
        self, person: Id, robot: Annotated[Id, Body(embed=True)]
    ) -> dict[str, str]:
        """Vouch for them at this robot, so that they need no PIN."""
        await self.chart(person)
        await self.vouch(person, robot)
        return {"robot": robot}

    async def _enter(self, person: str, caller: Caller, **what: Any) -> None:
        await self.made(c.EntryRequested(robot=SITE, person=person, by=caller.name, **what))
