"""Concerns at the desk: what staff should know of a person, and their review of it."""

import asyncio
import contextlib
import hashlib
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Body, HTTPException, Request, Response
from pydantic import BaseModel

from rapport.events.base import MAX_TEXT, SITE, Id
from rapport.events.concerns import ConcernEntry, ConcernsListed, ConcernsRequested, ReviewRequested
from rapport.events.people import ChangeMade
from rapport_console.access import Caller, Role, Routes, Who
from rapport_console.site import Part, Site, Tab

COUNT_EVERY_S = 3  # `rapport concerns review` changes the database, and publishes nothing


class Listing(BaseModel):
    concerns: tuple[ConcernEntry, ...]
    waiting: int
    """How many have not been reviewed."""


class Concerns(Part):
    consumes = (ConcernsListed, ChangeMade)
    publishes = (ConcernsRequested, ReviewRequested)
    tabs = (Tab("Concerns", "/desk/concerns", Role.CARER),)

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        self._waiting: int | None = None
        self._edition = ""
        """It changes whenever the list does, and tells nothing of anybody."""
        self._watched = asyncio.Event()

    async def start(self) -> None:
        self.site.live.append(self._count)
        self.spawn(self._keep_counting())

    def routes(self) -> Sequence[Routes]:
        pages, api = Routes(Role.CARER), Routes(Role.CARER, "/api/concerns", "concerns")
        pages.get("/desk/concerns")(self.concerns_page)
        api.get("")(self.list_concerns)
        api.post("/{concern}/review", status_code=204)(self.review)
        return pages, api

    async def concerns_page(
        self, request: Request, caller: Who, person: Id | None = None
    ) -> Response:
        found = dict(await self.list_concerns(caller, person))
        return self.site.page(
            request, "concerns.html", person=person, edition=self._edition, **found
        )

    async def list_concerns(self, caller: Who, person: Id | None = None) -> Listing:
        """Up to 200, or one person's: those that wait, then the others, each newest first."""
        listed = await self._listed(person)
        for each in {concern.person for concern in listed.concerns}:
            self.site.note_access(caller, "read concerns", each)
        return Listing(concerns=listed.concerns, waiting=listed.waiting)

    async def review(
        self,
        concern: Id,
        caller: Who,
        note: Annotated[str, Body(embed=True, max_length=MAX_TEXT)] = "",
    ) -> None:
        """Say, under the caller's name, that it has been looked into. The first review stands."""
        whose = (each.person for each in (await self._listed()).concerns if each.id == concern)
        self.site.note_access(caller, "review a concern", next(whose, None))
        asking = ReviewRequested(robot=SITE, concern=concern, by=caller.name, note=note.strip())
        if refused := (await self.ask(asking, ChangeMade)).refused:
            raise HTTPException(404, refused)

    def _count(self, caller: Caller) -> dict[str, Any]:
        if not caller.may(Role.CARER):
            return {}
        self._watched.set()
        return {"concerns": {"waiting": self._waiting, "edition": self._edition}}

    async def _keep_counting(self) -> None:
        while True:
            await self._watched.wait()
            self._watched.clear()
            with contextlib.suppress(HTTPException):  # the desk says what is away
                await self._listed()
            await asyncio.sleep(COUNT_EVERY_S)

    async def _listed(self, person: str | None = None) -> ConcernsListed:
        listed = await self.ask(ConcernsRequested(robot=SITE, person=person), ConcernsListed)
        if person is None:
            marks = [(each.id, each.person, each.reviewed, each.pauses) for each in listed.concerns]
            self._waiting = listed.waiting
            self._edition = hashlib.sha256(repr(marks).encode()).hexdigest()[:16]
        return listed
