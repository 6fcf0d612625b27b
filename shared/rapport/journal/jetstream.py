"""The journal on JetStream. It uses only what NATS 2.9 has."""

import re
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager

import nats.errors
from nats.aio.client import Client
from nats.js.api import StorageType
from nats.js.errors import NotFoundError

from rapport.bus.base import check_id
from rapport.errors import RapportError, one_line
from rapport.events.alerts import AlertNote
from rapport.events.explanation import LogEntry
from rapport.journal.base import FORMAT, KEEP_S, Journal
from rapport.sqlite_files import refuse_newer
from rapport.waiting import cancellable

_STREAM = "RAPPORT_JOURNAL"
_ALERTS = "journal.site.alerts"


class JetStreamJournal(Journal):
    # Its subjects lie outside `rapport.>`, so no event in flight can reach the disk by accident.

    def __init__(self, client: Client, replicas: int = 1) -> None:
        self._replicas = replicas
        self._jetstream = client.jetstream(timeout=2)
        self._exists = False

    async def append(self, entry: LogEntry) -> None:
        with self._reaching():
            await self._create()
            await self._jetstream.publish(
                f"journal.{entry.robot}.log",
                entry.model_dump_json().encode(),
                headers={"Nats-Msg-Id": entry.id},
            )

    async def read(self, robot: str, since: float = 0) -> AsyncIterator[LogEntry]:
        subject = f"journal.{check_id(robot)}.log"
        with self._reaching():
            await self._create()
            try:
                last = await self._jetstream.get_last_msg(_STREAM, subject)
            except NotFoundError:
                return
            reader = await self._jetstream.subscribe(subject, stream=_STREAM, ordered_consumer=True)
            try:
                position = 0
                while position < (last.seq or 0):
                    message = await reader.next_msg(timeout=5)
                    position = message.metadata.sequence.stream
                    entry = LogEntry.model_validate_json(message.data)
                    if entry.time >= since:
                        yield entry
            finally:
                await reader.unsubscribe()

    async def note_alert(self, note: AlertNote) -> None:
        with self._reaching():
            await self._create()
            await self._jetstream.publish(_ALERTS, note.model_dump_json().encode())

    async def alert_notes(self, after: int = 0) -> AsyncIterator[tuple[int, AlertNote]]:
        with self._reaching():
            await self._create()
            while True:
                try:
                    found = await self._jetstream.get_msg(_STREAM, after + 1, _ALERTS, next=True)
                except NotFoundError:
                    return
                after = found.seq or 0
                yield after, AlertNote.model_validate_json(found.data or b"")

    async def close(self) -> None:
        """The connection is the bus's, which closes it."""

    async def _create(self) -> None:
        if not self._exists:
            try:
                found = await self._jetstream.stream_info(_STREAM)
            except NotFoundError:
                await self._jetstream.add_stream(
                    name=_STREAM,
                    description=f"format {FORMAT}",
                    subjects=["journal.>"],
                    storage=StorageType.FILE,
                    max_age=KEEP_S,
                    num_replicas=self._replicas,
                )
            else:
                if marked := re.match(r"format (\d+)", found.config.description or ""):
                    refuse_newer(f"the stream {_STREAM}", int(marked[1]), FORMAT)
            self._exists = True

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            with cancellable():
                yield
        except nats.errors.Error as error:
            self._exists = False
            cause = one_line(error)
            raise RapportError(f"the journal is unavailable: {cause}; is JetStream on?") from None
