"""Each robot's last few minutes of decisions.

The cache has them for a replica that has just started. Each replica also holds those that it has
heard, so that it can answer while the cache is away, and put them back when that has restarted.
"""

import asyncio
import contextlib
from collections import deque

from pydantic import ValidationError

from rapport.cache import Cache, CacheUnavailable
from rapport.events.dialogue import Decision, DecisionMade

MAX_HELD = 5000  # of all robots together
_ENDED_KEPT = 500


class Window:
    def __init__(self, cache: Cache, keep_s: float) -> None:
        self._cache, self._keep_s = cache, keep_s
        self._held: dict[str, DecisionMade] = {}
        self._ended: deque[str] = deque(maxlen=_ENDED_KEPT)
        # So that the end of a visit cannot slip between choosing an entry and writing it.
        self._writing = asyncio.Lock()

    def hold(self, event: DecisionMade) -> None:
        """Replicas hear things in different orders, so a decision may follow its visit's end."""
        if event.visit not in self._ended:
            self._held[event.id] = event
            if len(self._held) > MAX_HELD:
                del self._held[next(iter(self._held))]

    async def add(self, event: DecisionMade) -> None:
        self.hold(event)
        await self._write(event)

    async def of_visit(self, robot: str, visit: str | None, now: float) -> list[Decision]:
        """Only this visit's, so that nobody hears of the person before them."""
        since = now - self._keep_s
        events: list[DecisionMade] = []
        with contextlib.suppress(CacheUnavailable):
            events += (await self._cached(robot, since)).values()
        events += (e for e in self._held.values() if e.robot == robot and e.time >= since)
        events.sort(key=lambda event: event.time)
        return list({e.decision.id: e.decision for e in events if e.visit == visit}.values())

    async def clear(self, robot: str, visit: str | None) -> None:
        if visit and visit not in self._ended:
            self._ended.append(visit)
        await self.drop(robot, visit)

    async def drop(self, robot: str, visit: str | None) -> None:
        """The visit's decisions so far."""
        self._held = {k: e for k, e in self._held.items() if (e.robot, e.visit) != (robot, visit)}
        async with self._writing:
            cached = await self._cached(robot, 0)
            await self._cache.remove(
                _key(robot), [v for v, e in cached.items() if e.visit == visit]
            )

    async def refill(self, now: float) -> None:
        """Let go of what has expired, and put back what the cache has lost."""
        self._held = {k: e for k, e in self._held.items() if e.time >= now - self._keep_s}
        for robot in {event.robot for event in self._held.values()}:
            cached = {event.id for event in (await self._cached(robot, 0)).values()}
            for event in list(self._held.values()):
                if event.robot == robot and event.id not in cached:
                    await self._write(event)

    async def _write(self, event: DecisionMade) -> None:
        async with self._writing:
            if event.id in self._held:
                value = event.model_dump_json()
                await self._cache.add(_key(event.robot), event.time, value, self._keep_s)

    async def _cached(self, robot: str, since: float) -> dict[str, DecisionMade]:
        entries = {}
        for value in await self._cache.window(_key(robot), since):
            with contextlib.suppress(ValidationError):
                entries[value] = DecisionMade.model_validate_json(value)
        return entries


def _key(robot: str) -> str:
    return f"window:{robot}"
