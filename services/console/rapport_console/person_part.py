"""What the parts that read and change a person's record have in common."""

import asyncio
import contextlib
from datetime import date

from fastapi import HTTPException

from rapport.events.base import SITE, Event, new_id
from rapport.events.clinic import Chart, ChartGiven, ChartRequested
from rapport.events.desk import SceneShown
from rapport.events.memory import VisitRequested
from rapport.events.people import ChangeMade, ExportGiven
from rapport_console.robots import Robot
from rapport_console.site import Part

VISIT_WAIT_S = 8
NOBODY = "no such person; they may have been erased"


class PersonPart(Part):
    def today(self) -> date:
        return date.fromtimestamp(self.context.clock.now())

    async def made(self, request: Event) -> ChangeMade:
        made = await self.ask(request, ChangeMade)
        if made.refused:
            raise HTTPException(422, made.refused)
        if made.person is None:
            raise HTTPException(404, NOBODY)
        return made

    async def chart(self, person: str) -> Chart:
        given = await self.ask(ChartRequested(robot=SITE, person=person), ChartGiven)
        if given.chart is None:
            raise HTTPException(404, NOBODY)
        return given.chart

    async def download(self, request: Event) -> bytes:
        """Every piece of what a request with an `offset` asks for."""
        whole, first = b"", None
        while first is None or len(whole) < first.size:
            asking = request.model_copy(update={"id": new_id(), "offset": len(whole)})
            given = await self.ask(asking, ExportGiven)
            first = first or given
            if not given.size:
                raise HTTPException(404, NOBODY)
            if given.digest != first.digest:
                raise HTTPException(409, "their record changed meanwhile; try again")
            whole += given.piece
        return whole

    async def vouch(self, person: str, robot: str) -> None:
        """Start their visit there, without a PIN."""
        view, begun = self.site.robots.view(robot), asyncio.Event()
        if view.status == "offline" or view.visit:
            raise HTTPException(409, f"{robot} is {'in a visit' if view.visit else 'offline'}")

        def note(which: Robot, event: Event | None) -> None:
            if which.id == robot and isinstance(event, SceneShown) and event.person == person:
                begun.set()

        self.site.robots.watchers.append(note)
        try:
            await self.send(VisitRequested(robot=robot, person=person))
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(begun.wait(), VISIT_WAIT_S)
        finally:
            self.site.robots.watchers.remove(note)
        if not begun.is_set():
            raise HTTPException(503, f"{robot} did not begin their visit")
