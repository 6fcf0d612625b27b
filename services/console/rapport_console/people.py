"""People at the desk. memory-profiler holds the data; each route here is in the access log."""

from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Body, HTTPException, Query, Request, Response
from pydantic import BaseModel, Field, StringConstraints

from rapport.events import people as p
from rapport.events.base import MAX_TEXT, SITE, Id, Text
from rapport.events.clinic import ChartGiven, ChartRequested
from rapport.events.concerns import ConcernsListed, ConcernsRequested
from rapport.events.memory import (
    Consent,
    ErasureRequested,
    MemoryWritten,
    Name,
    Pin,
    VisitRequested,
)
from rapport_console.access import Role, Routes, Who
from rapport_console.person_part import NOBODY, PersonPart
from rapport_console.site import Tab

ERASURE_WAIT_S = 60
CONSENT_WORDING = "The robot may remember their name, what they say and their exercises."

_ACCESSES_SHOWN = 8

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT)]
Search = Annotated[str, Query(max_length=100)]


class Newcomer(BaseModel):
    name: Name
    consent_by: Words = Field(description='Such as "Ann Lee, daughter".')
    wording: Words = CONSENT_WORDING
    namesake: bool = Field(False, description="Add them although someone has that name.")


class Restriction(BaseModel):
    subject: Words = Field(description="An exercise, a body part or an entity of the graph.")
    note: Text = Field("", description="Why, and on whose word.")


class Timeline(BaseModel):
    name: str
    visit: p.VisitEntry
    moments: list[p.Moment]


class People(PersonPart):
    consumes = (
        *(p.PeopleListed, p.DossierGiven, p.TimelineGiven),
        *(p.ExportGiven, p.ChangeMade, MemoryWritten, ConcernsListed, ChartGiven),
    )
    publishes = (
        *(p.PeopleRequested, p.DossierRequested, p.TimelineRequested, p.ExportRequested),
        *(p.AdditionRequested, p.ChangeRequested, ErasureRequested, VisitRequested),
        *(ConcernsRequested, ChartRequested),
    )
    tabs = (Tab("People", "/desk/people", Role.OPERATOR),)

    def routes(self) -> Sequence[Routes]:
        pages = Routes(Role.OPERATOR, "/desk/people")
        pages.get("")(self.people_page)
        pages.get("/{person}", name="read the record")(self.person_page)
        pages.get("/{person}/visits/{visit}", name="read a visit")(self.visit_page)
        api = Routes(Role.OPERATOR, "/api/people", "people")
        api.get("")(self.list_people)
        api.post("", status_code=201)(self.add_person)
        api.get("/{person}")(self.read_the_record)
        api.delete("/{person}", status_code=204)(self.erase)
        api.get("/{person}/export", response_class=Response)(self.export)
        api.post("/{person}/visits")(self.start_a_visit)
        api.get("/{person}/visits/{visit}")(self.read_a_visit)
        api.put("/{person}/pin", status_code=204)(self.reset_the_PIN)
        api.post("/{person}/badge")(self.make_a_badge)
        api.delete("/{person}/badge", status_code=204)(self.cancel_the_badge)
        api.post("/{person}/restrictions", status_code=204)(self.enter_a_restriction)
        api.put("/{person}/facts/{fact}", status_code=204)(self.correct_a_fact)
        api.delete("/{person}/facts/{fact}", status_code=204)(self.withdraw_a_fact)
        api.put("/{person}/note", status_code=204)(self.correct_the_summary)
        api.delete("/{person}/activities/{activity}", status_code=204)(self.remove_an_exercise)
        return pages, api

    async def people_page(self, request: Request, caller: Who, search: Search = "") -> Response:
        found = await self.list_people(caller, search)
        return self.site.page(
            request, "people.html", search=search, wording=CONSENT_WORDING, **found
        )

    async def person_page(self, person: Id, request: Request) -> Response:
        given = await self._dossier(person)
        theirs = await self.ask(ConcernsRequested(robot=SITE, person=person), ConcernsListed)
        return self.site.page(
            request,
            "person.html",
            person=given.dossier,
            concerns=theirs.concerns,
            needs=(await self.chart(person)).needs,
            subjects=given.subjects,
            robots=[view for view in self.site.robots.views() if view.connected],
            accesses=self.site.store.accesses(person, _ACCESSES_SHOWN),
        )

    async def visit_page(self, person: Id, visit: Id, request: Request) -> Response:
        found = await self.read_a_visit(person, visit)
        moments = [moment.model_dump(mode="json") for moment in found.moments]
        return self.site.page(request, "visit.html", person=person, found=found, moments=moments)

    async def list_people(self, caller: Who, search: Search = "") -> dict[str, Any]:
        """The first 500 whose name holds `search`, and their `total`."""
        self.site.note_access(caller, "list people")
        listed = await self.ask(p.PeopleRequested(robot=SITE, search=search), p.PeopleListed)
        return {"people": listed.people, "total": listed.total}

    async def add_person(self, new: Newcomer, caller: Who) -> dict[str, str]:
        """Add someone without a PIN, with the consent that they or their proxy gave."""
        consent = Consent(time=self.context.clock.now(), wording=new.wording, by=new.consent_by)
        adding = p.AdditionRequested(
            robot=SITE, name=new.name, consent=consent, namesake=new.namesake
        )
        self.site.note_access(caller, "add", adding.id)
        await self.made(adding)
        return {"id": adding.id}

    async def read_the_record(self, person: Id) -> p.Dossier | None:
        """Consent, summary, facts, progress and the list of visits."""
        return (await self._dossier(person)).dossier

    async def read_a_visit(self, person: Id, visit: Id) -> Timeline:
        """What was said and done, with the record behind each of the robot's sentences."""
        moments: list[p.Moment] = []
        while True:
            asking = p.TimelineRequested(robot=SITE, visit=visit, person=person, skip=len(moments))
            given = await self.ask(asking, p.TimelineGiven)
            if not (given.entry and given.name):
                raise HTTPException(404, "no such visit")
            moments += given.moments
            if not given.more:
                return Timeline(name=given.name, visit=given.entry, moments=moments)

    async def export(self, person: Id) -> Response:
        """Everything about them as JSON, without PIN or badge. `rapport people import` takes it."""
        whole = await self.download(p.ExportRequested(robot=SITE, person=person))
        headers = {"Content-Disposition": f'attachment; filename="rapport-{person[:8]}.json"'}
        return Response(whole, headers=headers, media_type="application/json")

    async def erase(self, person: Id) -> None:
        """Forget them for good. It answers once no file holds anything of theirs."""
        await self._dossier(person)
        erasing = ErasureRequested(robot=SITE, person=person)
        await self.ask(erasing, MemoryWritten, wait_s=ERASURE_WAIT_S)

    async def start_a_visit(
        self, person: Id, robot: Annotated[Id, Body(embed=True)]
    ) -> dict[str, str]:
        """Vouch for them at this robot, so that they need no PIN."""
        await self._dossier(person)
        await self.vouch(person, robot)
        return {"robot": robot}

    async def reset_the_PIN(self, person: Id, pin: Annotated[Pin, Body(embed=True)]) -> None:
        """Set a new PIN of four digits, and lift any lock. A guessable one is refused."""
        await self._change(person, change="pin", pin=pin)

    async def make_a_badge(self, person: Id) -> dict[str, str | None]:
        """A QR badge as SVG. It is given once, and their old one stops working."""
        return {"svg": (await self._change(person, change="badge")).badge}

    async def cancel_the_badge(self, person: Id) -> None:
        """For one that is lost."""
        await self._change(person, change="no_badge")

    async def enter_a_restriction(self, person: Id, wanted: Restriction, caller: Who) -> None:
        """Rule something out, from their next visit on. Nothing that they say lifts it."""
        note = wanted.note.strip() or f"Entered by {caller.name}."
        await self._change(person, change="restrict", target=wanted.subject, text=note)

    async def correct_a_fact(self, person: Id, fact: Id, right: p.Correction, caller: Who) -> None:
        """The next visit uses it. What they say later can still supersede it."""
        why = f"Corrected by {caller.name}."
        await self._change(person, change="correct", target=fact, correction=right, text=why)

    async def withdraw_a_fact(self, person: Id, fact: Id, caller: Who) -> None:
        """Withdraw a fact, or lift a restriction. The value before it holds again."""
        why = f"Withdrawn by {caller.name}."
        await self._change(person, change="withdraw", target=fact, text=why)

    async def correct_the_summary(
        self, person: Id, note: Annotated[str, Body(embed=True, max_length=200)]
    ) -> None:
        """Replace the summary's free text. The rest follows from the facts and the exercises."""
        await self._change(person, change="note", text=note)

    async def remove_an_exercise(self, person: Id, activity: Id) -> None:
        """Take one that did not happen out of their summary and their progress."""
        await self._change(person, change="strike", target=activity)

    async def _dossier(self, person: str) -> p.DossierGiven:
        given = await self.ask(p.DossierRequested(robot=SITE, person=person), p.DossierGiven)
        if given.dossier is None:
            raise HTTPException(404, NOBODY)
        return given

    async def _change(self, person: str, **change: Any) -> p.ChangeMade:
        return await self.made(p.ChangeRequested(robot=SITE, person=person, **change))
