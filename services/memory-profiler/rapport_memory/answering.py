"""The base of the parts of memory-profiler that answer the desk."""

from collections.abc import Callable
from sqlite3 import Connection
from typing import ClassVar

from rapport.events.base import Event
from rapport.service import Context, Service
from rapport_memory.database import Database, StorageFailed


class Answering(Service):
    """Reading uses the `library`'s thread, so no PIN check or write waits for it."""

    name = "memory-profiler"
    reads: ClassVar[tuple[type[Event], ...]]
    changes: ClassVar[tuple[type[Event], ...]]

    def __init__(
        self, context: Context, database: Database, library: Database, changed: Callable[[], None]
    ) -> None:
        super().__init__(context)
        self._database, self._library, self._changed = database, library, changed

    async def start(self) -> None:
        await self.listen(self.reads, self._answer)
        await self.listen(self.changes, self._answer)

    async def _answer(self, request: Event) -> None:
        try:
            if isinstance(request, self.reads):
                await self.publish(await self._library.run(self._read, request))
            else:
                await self.publish(await self._database.run(self._change, request))
                self._changed()
        except StorageFailed as error:
            self.log.error("storage failed", request=request.topic, cause=str(error))

    def _read(self, db: Connection, request: Event) -> Event:
        raise NotImplementedError

    def _change(self, db: Connection, request: Event) -> Event:
        raise NotImplementedError
