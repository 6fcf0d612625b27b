"""Shedding and allowances, on virtual time."""

import asyncio
import contextlib

import pytest
from prometheus_client import REGISTRY
from structlog.testing import capture_logs

from rapport.allowance import Allowance, Refusals
from rapport.overload import Overload, Shed
from rapport.settings import Settings

pytestmark = pytest.mark.looptime


@contextlib.asynccontextmanager
async def watching(share, **settings):
    """Its worker is busy for `share()` of each second."""
    overload = Overload(Settings.load(**settings), "stt")

    async def work():
        while True:
            busy_s = share()
            with overload.working():
                await asyncio.sleep(busy_s)
            await asyncio.sleep(1 - busy_s)

    tasks = [asyncio.create_task(job) for job in (overload.watch(), work())]
    await asyncio.sleep(0.5)
    yield overload
    for task in tasks:
        task.cancel()


async def changes(overload, seconds):
    seen = [(0, overload.level)]
    for second in range(1, seconds + 1):
        await asyncio.sleep(1)
        if overload.level != seen[-1][1]:
            seen.append((second, overload.level))
    return seen[1:]


async def test_objects_go_first_then_mood_then_frame_rate_and_they_return_in_reverse():
    load = [1.0]
    with capture_logs() as logs:
        async with watching(lambda: load[0]) as overload:
            worse = [(5, Shed.OBJECTS), (10, Shed.MOOD), (15, Shed.FRAME_RATE)]
            assert await changes(overload, 30) == worse
            assert REGISTRY.get_sample_value("rapport_shed_level") == 3
            load[0] = 0.8
            assert await changes(overload, 60) == []
            load[0] = 0.5
            better = [(4, Shed.MOOD), (19, Shed.OBJECTS), (34, Shed.NOTHING)]
            assert await changes(overload, 60) == better
    assert [line["given_up"] for line in logs] == [
        *("objects", "objects, mood", "objects, mood, frame rate"),
        *("objects, mood", "objects", "nothing"),
    ]


async def test_a_peak_of_four_seconds_sheds_nothing():
    loads = iter([0.25, 1, 1, 1, 1] * 10)
    async with watching(lambda: next(loads)) as overload:
        assert await changes(overload, 30) == []


async def test_a_service_that_keeps_up_gives_up_nothing():
    async with watching(lambda: 0.85) as overload:
        assert await changes(overload, 60) == []


async def test_a_simulation_sheds_as_a_site_does():
    async with watching(lambda: 1, simulation=True) as overload:
        assert await changes(overload, 6) == [(5, Shed.OBJECTS)]


async def test_it_can_be_off():
    async with watching(lambda: 1, overload={"shed": False}) as overload:
        assert await changes(overload, 20) == []


async def test_an_allowance_grants_its_backlog_and_then_its_rate():
    allowance = Allowance(per_s=2, most=10)
    await asyncio.sleep(100)
    assert sum(allowance.take(1) for _ in range(100)) == 10
    granted = 0
    for _ in range(100):
        await asyncio.sleep(0.125)
        granted += allowance.take(1)
    assert granted == 25


async def test_refusals_are_all_counted_and_seldom_logged():
    refusals = Refusals("r")
    with capture_logs() as logs:
        for _ in range(100):
            refusals.note("smell", "too much")
            await asyncio.sleep(1)
    assert len(logs) == 2
    assert REGISTRY.get_sample_value("rapport_senses_refused_total", {"kind": "smell"}) == 100
