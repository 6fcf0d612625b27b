"""Keeps the other services' copy of the filed examples up to date."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence

from rapport.bus import Bus
from rapport.events import SITE, Event
from rapport.events.examples import ExamplesListed, ExamplesRequested
from rapport_memory.database import Database
from rapport_memory.unclear import examples


class ExamplePublisher:
    """It compares the table with what it last sent, so no way of changing that is missed."""

    def __init__(
        self, database: Database, bus: Bus, publish: Callable[[Event], Awaitable[None]]
    ) -> None:
        self._database, self._bus, self._publish = database, bus, publish
        self._sent: Sequence[examples.Fields] | None = None
        self._in_turn = asyncio.Lock()  # so that an older list never follows a newer one

    async def answer(self, request: ExamplesRequested) -> None:
        async with self._in_turn:
            await self._send(await self._database.run(examples.rows), request.id)

    async def publish_changes(self) -> None:
        async with self._in_turn:
            if not self._bus.connected:
                self._sent = None  # a request may be lost meanwhile
            elif (rows := await self._database.run(examples.rows)) != self._sent:
                await self._send(rows)

    async def _send(self, rows: Sequence[examples.Fields], cause: str | None = None) -> None:
        listed = ExamplesListed(robot=SITE, cause=cause, examples=tuple(examples.made_of(rows)))
        await self._publish(listed)
        self._sent = rows if self._bus.connected else None
