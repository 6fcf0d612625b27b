"""Says what a scenario is waiting for, whenever nothing has happened for a while."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from rapport_sim.observer import Observer

QUIET_S = 5


@asynccontextmanager
async def reporting(
    observer: Observer, describe: Callable[[], str], tell: Callable[[str], None]
) -> AsyncIterator[None]:
    """Calls `tell` after each `QUIET_S` in which the transcript has gained no line."""

    async def report() -> None:
        now = asyncio.get_running_loop().time
        lines, since = len(observer.lines), now()
        due = since + QUIET_S

        def has_grown() -> bool:
            return len(observer.lines) > lines

        while True:
            if observer.status == "speaking":  # a long sentence is no silence
                await observer.until(lambda: observer.status != "speaking" or has_grown(), QUIET_S)
                due = now() + QUIET_S
            if await observer.until(has_grown, due - now()):
                lines, since = len(observer.lines), now()
                due = since + QUIET_S
            else:
                tell(f"{describe()} ({now() - since:.0f} s)")
                due = now() + QUIET_S

    task = asyncio.create_task(report())
    try:
        yield
    finally:
        task.cancel()
        await asyncio.wait([task])
