"""Letting a person in without a PIN: on the word of staff, or by their badge."""

from collections.abc import Awaitable, Callable
from typing import Literal

from rapport import logs
from rapport.events import Event
from rapport.events.dialogue import VisitEnded, VisitStarted
from rapport.events.memory import BadgeSeen, PersonAdmitted, Profile, VisitRequested
from rapport_memory import directory, summons
from rapport_memory.database import Database


class Admissions:
    def __init__(
        self,
        database: Database,
        sign_in: Callable[[str, str | None], Awaitable[Profile | None]],
        publish: Callable[[Event], Awaitable[None]],
    ) -> None:
        self._database, self._sign_in, self._publish = database, sign_in, publish
        self._in_a_visit: set[str] = set()
        self._summoned: dict[str, str] = {}
        """For each robot, the summons whose command waits to hear that the visit began."""

    async def admit(self, request: VisitRequested | BadgeSeen) -> PersonAdmitted | None:
        by: Literal["staff", "badge"]
        if isinstance(request, BadgeSeen):
            by, person = "badge", await self._database.run(directory.wearer, request.token)
        else:
            by, person = "staff", request.person
        if person and (profile := await self._sign_in(person, request.visit)):
            return request.then(PersonAdmitted, by=by, profile=profile)
        logs.logger().info("nobody was admitted", by=by)
        return None

    async def answer_summons(self) -> None:
        for request in await self._database.run(summons.waiting):
            state: summons.State = "busy" if request.robot in self._in_a_visit else "sent"
            if await self._database.run(summons.mark, request.id, state) and (
                admitted := await self.admit(request)
            ):
                if state == "sent":
                    self._summoned[request.robot] = request.id
                await self._publish(admitted)

    async def follow(self, event: VisitStarted | VisitEnded) -> None:
        if isinstance(event, VisitEnded):
            self._in_a_visit.discard(event.robot)
            return
        self._in_a_visit.add(event.robot)
        if waiting := self._summoned.pop(event.robot, None):
            await self._database.run(summons.mark, waiting, "started")
