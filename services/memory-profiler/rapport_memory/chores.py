"""What is done between requests. Each chore finds its work in the database, so none is lost."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress

from rapport import logs
from rapport.cache.base import CacheUnavailable
from rapport.llm import LanguageModel, ModelFailed
from rapport_memory import notes, summaries
from rapport_memory.database import Database, StorageFailed
from rapport_memory.search import passages
from rapport_memory.search.searcher import BATCH, Searcher
from rapport_memory.wording import Wording

Work = Callable[[], Awaitable[object]]


class Chores:
    """Runs some work in turn, again and again. A fault is logged once, until it clears."""

    def __init__(self, every_s: float, *work: Work) -> None:
        self._every_s, self._work = every_s, work
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self, reported: set[str]) -> None:
        """`reported` is shared by all chores, since a damaged file fails every one of them."""
        own: set[str] = set()
        while True:
            self._woken.clear()
            faults = set()
            for work in self._work:
                try:
                    await work()
                except (CacheUnavailable, StorageFailed) as error:
                    faults.add(str(error))
            for fault in faults - reported:
                logs.logger().warning("will keep trying", service="memory-profiler", cause=fault)
            reported -= own - faults
            reported |= faults
            own = faults
            with suppress(TimeoutError):
                async with asyncio.timeout(self._every_s):
                    await self._woken.wait()


async def summarise(database: Database, wording: Wording) -> None:
    while await database.run(summaries.take_in, wording):
        continue


async def index(library: Database, searcher: Searcher, wording: Wording) -> None:
    for person, revision in (await library.run(passages.unindexed)).items():
        missing = await library.run(passages.unembedded, wording, person)
        for at in range(0, len(missing), BATCH):
            if not await library.run(searcher.embed, person, missing[at : at + BATCH]):
                return
        await library.run(passages.mark_indexed, person, revision)


async def take_notes(database: Database, model: LanguageModel | None, wording: Wording) -> None:
    while task := await database.run(notes.next_task):
        note = ""
        if model and task.said:
            try:
                note = await notes.write(model, wording.words, task)
            except ModelFailed as error:
                logs.logger().warning("a visit was summarised by rules alone", cause=str(error))
        await database.run(notes.finish, task, note)
