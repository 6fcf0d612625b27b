"""Profiles through the cache. The database is the truth, and no reply waits long for the cache."""

import asyncio
from contextlib import suppress

from pydantic import ValidationError

from rapport.cache.base import Cache, CacheUnavailable
from rapport.clock import Clock
from rapport.events.memory import Profile
from rapport_memory import erasure, recall
from rapport_memory.database import Database
from rapport_memory.wording import Wording, day_of

_FILLED = "profiles-filled"  # goes missing when the cache restarts
_READ_S = 0.1
_ERASE_S = 0.5


def _key(person: str) -> str:
    return f"profile:{person}"


class Profiles:
    def __init__(
        self, database: Database, cache: Cache, ttl_s: float, wording: Wording, clock: Clock
    ) -> None:
        self._clock = clock
        self._wording = wording
        self._database = database
        self._cache = cache
        self._ttl_s = ttl_s
        self._stale: set[str] = set()
        # Held from reading a profile to caching it, so that an erasure cannot slip between.
        self._copying = asyncio.Lock()

    async def get(self, person: str, visit: str | None) -> Profile | None:
        """The profile as it stood before `visit`, with the facts as they stand now."""
        found, today = await self._cached(person), day_of(self._clock.now())
        if found is None or not await self._database.run(recall.is_current, found, today, visit):
            found = await self._database.run(recall.profile, self._wording, person, today, visit)
            self._stale.add(person)
        return None if found is None else Profile.model_validate(dict(found))

    async def drop(self, person: str) -> None:
        """Take what was erased of a person out of the cache now, or else when it is back."""
        with suppress(CacheUnavailable, TimeoutError):
            async with asyncio.timeout(_ERASE_S):
                await self._copy(person)

    async def catch_up(self) -> None:
        """Bring the cache in line with the database. Raises `CacheUnavailable`."""
        for person in await self._database.run(erasure.maybe_cached):
            await self._copy(person)
        self._stale.update(await self._database.run(recall.changed_since_cached))
        if await self._cache.get(_FILLED) is None:
            self._stale.update(await self._database.run(recall.recent_people))
            await self._cache.set(_FILLED, "1", self._ttl_s)
        for person in list(self._stale):
            self._stale.discard(person)
            try:
                await self._copy(person)
            except CacheUnavailable:
                self._stale.add(person)
                raise

    async def _cached(self, person: str) -> recall.StampedProfile | None:
        with suppress(CacheUnavailable, TimeoutError, ValidationError):
            async with asyncio.timeout(_READ_S):
                text = await self._cache.get(_key(person))
            if text and (found := recall.StampedProfile.model_validate_json(text)).person == person:
                return found
        return None

    async def _copy(self, person: str) -> None:
        async with self._copying:
            today = day_of(self._clock.now())
            if profile := await self._database.run(recall.profile, self._wording, person, today):
                await self._cache.set(_key(person), profile.model_dump_json(), self._ttl_s)
                await self._database.run(recall.mark_cached, person, profile.revision)
            else:
                await self._cache.delete(_key(person))
                await self._database.run(erasure.mark_uncached, person)
