"""The one place where services are wired up, started and stopped."""

import asyncio
import signal
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager

from rapport import data_folder, plugins
from rapport.bus import LocalBus, NatsBus
from rapport.cache import LocalCache, RedisCache
from rapport.clock import Clock
from rapport.events.system import ClockMoved
from rapport.journal import JetStreamJournal, SqliteJournal
from rapport.leases.member import Member
from rapport.leases.store import LeaseStore
from rapport.service import Context, Service
from rapport.settings import Settings

__all__ = ["distributed", "embedded", "running"]


@asynccontextmanager
async def embedded(settings: Settings, clock: Clock | None = None) -> AsyncIterator[Context]:
    """A bus, a cache and a journal inside this process."""
    data_folder.tighten(settings.data)
    journal = SqliteJournal(settings.data / "journal.sqlite")
    context = Context(settings, LocalBus(), LocalCache(), journal, clock or Clock())
    async with AsyncExitStack() as stack:
        for part in (context.journal, context.cache, context.bus):
            stack.push_async_callback(part.close)
        await _follow_simulation(context)
        yield context


@asynccontextmanager
async def distributed(settings: Settings, name: str = "rapport") -> AsyncIterator[Context]:
    """The same on NATS and Redis."""
    data_folder.tighten(settings.data)
    async with AsyncExitStack() as stack:
        url = settings.nats_url.get_secret_value()
        bus = await NatsBus.connect(url, name=name)
        stack.push_async_callback(bus.close)
        cache = await RedisCache.connect(settings.redis_url.get_secret_value())
        stack.push_async_callback(cache.close)
        replicas = 3 if url.count(",") >= 2 else 1
        journal, leases = JetStreamJournal(bus.client, replicas), LeaseStore(bus.client, replicas)
        context = Context(settings, bus, cache, journal, Clock(), leases)
        await _follow_simulation(context)
        yield context


@asynccontextmanager
async def running(
    context: Context, services: Iterable[str | type[Service]]
) -> AsyncIterator[list[Service]]:
    """Start these services, by class or by name, and stop them in reverse order afterwards."""
    kinds = [plugins.load("services", s) if isinstance(s, str) else s for s in services]
    started: list[Service] = []
    async with AsyncExitStack() as stack:
        for kind in kinds:
            service = await stack.enter_async_context(Member(context, kind).running())
            service.log.info("started")
            started.append(service)
        yield started


async def until_signalled() -> None:
    """Wait for Ctrl-C or SIGTERM. A second one is no longer caught, and ends the process."""
    loop = asyncio.get_running_loop()
    signalled = asyncio.Event()
    numbers = (signal.SIGINT, signal.SIGTERM)
    for number in numbers:
        loop.add_signal_handler(number, signalled.set)
    try:
        await signalled.wait()
    finally:
        for number in numbers:
            loop.remove_signal_handler(number)


async def _follow_simulation(context: Context) -> None:
    async def move(event: ClockMoved) -> None:
        context.clock.offset = event.offset_s

    if context.settings.simulation:
        await context.bus.subscribe(ClockMoved, move)
