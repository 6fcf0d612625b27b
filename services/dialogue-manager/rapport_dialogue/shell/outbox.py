"""Writes and alerts that have not been acknowledged yet."""

import asyncio
import contextlib
from collections.abc import Sequence

from rapport.events.alerts import AlertRaised
from rapport.events.base import Event
from rapport.events.concerns import ConcernRaised
from rapport.events.memory import ErasureRequested, ForgettingRequested, MemoryWriteRequested
from rapport.events.recording import RecordingCaptured, RecordingDiscarded
from rapport.events.study import VisitMeasured
from rapport.logs import logger

MAX_WRITES = 5000

Lasting = (
    MemoryWriteRequested
    | ErasureRequested
    | ForgettingRequested
    | AlertRaised
    | ConcernRaised
    | VisitMeasured
    | RecordingCaptured
    | RecordingDiscarded
)

log = logger()


class Outbox:
    def __init__(self) -> None:
        self._writes: dict[str, Lasting] = {}
        self._empty = asyncio.Event()
        self._empty.set()

    def add(self, write: Lasting) -> None:
        if isinstance(write, AlertRaised | ConcernRaised):
            self._writes = {write.id: write, **self._writes}  # ahead of any backlog
        elif isinstance(write, ErasureRequested):
            self._writes = {
                k: w
                for k, w in self._writes.items()
                if isinstance(w, AlertRaised) or w.person != write.person
            }
        elif len(self._writes) >= MAX_WRITES:
            log.error("memory-profiler has been away too long: a write is lost", write=write.id)
            return
        self._writes[write.id] = write
        self._empty.clear()

    def acknowledge(self, write: str | None) -> None:
        self._writes.pop(write or "", None)
        if not self._writes:
            self._empty.set()

    def of(self, robot: str) -> list[Lasting]:
        return [write for write in self._writes.values() if write.robot == robot]

    def oldest(self, count: int = 50) -> Sequence[Event]:
        return list(self._writes.values())[:count]

    async def drain(self, timeout: float) -> int:
        """How many things that a person said or asked for are still not stored."""
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(self._empty.wait(), timeout)
        if self._writes:
            log.error("stopping with unacknowledged writes", count=len(self._writes))
        return sum(not isinstance(write, AlertRaised) for write in self._writes.values())
