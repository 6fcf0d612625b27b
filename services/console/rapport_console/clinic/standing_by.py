"""Staff tell a robot that they are beside the person, or ask it to guide an outcome test."""

from collections.abc import Sequence

from fastapi import HTTPException, Request, Response
from pydantic import BaseModel, Field

from rapport.events.base import SITE, Id
from rapport.events.people import ProgressListed, ProgressRequested
from rapport.events.programme import AssessmentRequested, StaffStandingBy, Test
from rapport.prescriptions import TESTS
from rapport_console.access import Caller, Role, Routes, Who
from rapport_console.site import Part, Tab


class InVisit(BaseModel):
    robot: str
    visit: str
    name: str | None
    """None until the robot knows who it is."""


class Presence(BaseModel):
    visit: Id = Field(description="So that a stale page cannot vouch for the next visit.")
    present: bool = True


class Guiding(BaseModel):
    visit: Id
    test: Test
    variant: Id = "standard"


class StandingBy(Part):
    consumes = (ProgressListed,)
    publishes = (ProgressRequested, StaffStandingBy, AssessmentRequested)
    tabs = (Tab("Stand by", "/desk/standing-by", Role.CARER),)

    def routes(self) -> Sequence[Routes]:
        pages, api = Routes(Role.CARER), Routes(Role.CARER, "/api/standing-by", "programmes")
        pages.get("/desk/standing-by")(self.standing_by_page)
        api.get("")(self.list_visits)
        api.post("/{robot}", status_code=202)(self.stand_by)
        api.post("/{robot}/test", status_code=202)(self.have_a_test_guided)
        return pages, api

    async def standing_by_page(self, request: Request, caller: Who) -> Response:
        visits = await self.list_visits(caller)
        return self.site.page(request, "clinic/standing_by.html", visits=visits)

    async def list_visits(self, caller: Who) -> list[InVisit]:
        """The robots that are in a visit, and with whom."""
        found = []
        for view in self.site.robots.views():
            if view.visit and view.status != "offline":
                name = None
                if view.person:
                    self.site.note_access(caller, f"see who is at {view.id}", view.person)
                    asking = ProgressRequested(robot=SITE, person=view.person)
                    name = (await self.ask(asking, ProgressListed)).name
                found.append(InVisit(robot=view.id, visit=view.visit, name=name))
        return found

    async def stand_by(self, robot: Id, told: Presence, caller: Who) -> None:
        """Say that you are beside the person until the visit ends, or that you no longer are."""
        self._check(robot, told.visit, caller, "stand by" if told.present else "stop standing by")
        await self.send(StaffStandingBy(robot=robot, by=caller.name, **dict(told)))

    async def have_a_test_guided(self, robot: Id, wanted: Guiding, caller: Who) -> None:
        """The robot guides an outcome test, with you beside the person."""
        if wanted.variant not in TESTS[wanted.test]:
            raise HTTPException(422, f"variant: choose from {', '.join(TESTS[wanted.test])}")
        if not self._check(robot, wanted.visit, caller, "start a test"):
            raise HTTPException(409, f"{robot} does not know who this is; have them sign in")
        await self.send(AssessmentRequested(robot=robot, by=caller.name, **dict(wanted)))

    def _check(self, robot: str, visit: str, caller: Caller, action: str) -> str | None:
        """Gives the person of that visit, if it is still going on."""
        view = self.site.robots.view(robot)
        if view.status == "offline" or view.visit != visit:
            raise HTTPException(409, f"that visit at {robot} is over")
        self.site.note_access(caller, f"{action} at {robot}", view.person)
        return view.person
