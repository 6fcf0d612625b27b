"""The whole stack at rest, and its memory over many visits."""

import asyncio
import contextlib
import itertools
from collections.abc import Iterator, Sequence

from rapport.events.robot import Capabilities
from rapport.pins import is_guessable
from rapport_sim.bench import processes, usage
from rapport_sim.bench.clips import Clip
from rapport_sim.bench.crowd import Case, Crowd
from rapport_sim.bench.figures import Figures
from rapport_sim.bench.race import say
from rapport_sim.bench.visitor import Visitor

SPOKEN_SHARE = 5  # one visit in so many
_TALKERS, _TYPISTS = 4, 4
_SETTLE_S = 3.0
_READINGS = 5


async def at_rest(crowd: Crowd, seconds: float) -> Figures:
    """With one robot connected and asleep. Its microphone and camera are on."""
    async with crowd.visitor(Case(robots=1), 0):
        await asyncio.sleep(_SETTLE_S)
        meter = usage.Meter(crowd.stack.pids)
        await processes.while_alive(crowd.stack.programs, asyncio.sleep(seconds))
        return {"case": "asleep", "cores": meter.cores(), **_memory(crowd)}


async def over_visits(crowd: Crowd, warm_up: int, visits: int) -> list[Figures]:
    """A reading after the warm-up, and others as the visits go by, each with all robots asleep."""
    case, numbers = Case(robots=_TALKERS), itertools.count()
    pins = itertools.filterfalse(is_guessable, (f"{number:04}" for number in itertools.count()))
    enrolled: dict[Visitor, str] = {}
    async with contextlib.AsyncExitStack() as exits:
        talkers = [await exits.enter_async_context(crowd.visitor(case, n)) for n in range(_TALKERS)]
        typists = [
            await exits.enter_async_context(crowd.seated(n, Capabilities(speaker=True)))
            for n in range(_TALKERS, _TALKERS + _TYPISTS)
        ]
        clips = [crowd.clips[at : at + 3] for at in range(0, len(crowd.clips), 3)]

        async def talk(visitor: Visitor, todo: Iterator[int]) -> None:
            for _ in todo:
                await _spoken_visit(visitor, clips[next(numbers) % len(clips)])

        async def write(visitor: Visitor, todo: Iterator[int]) -> None:
            """Each person enrols, and comes back once."""
            for _ in todo:
                known = enrolled.pop(visitor, None)
                pin = known or next(pins)
                await visitor.typed_visit(pin, returning=known is not None)
                if not known:
                    enrolled[visitor] = pin

        async def play(count: int) -> None:
            aloud = -(-count // SPOKEN_SHARE)
            spoken, typed = iter(range(aloud)), iter(range(count - aloud))
            work = [*(talk(v, spoken) for v in talkers), *(write(v, typed) for v in typists)]
            await processes.while_alive(crowd.stack.programs, asyncio.gather(*work))
            await asyncio.sleep(_SETTLE_S)

        await play(warm_up)
        rows: list[Figures] = [{"case": "visits", "visits": 0, **_memory(crowd)}]
        for done in sorted({-(-visits * part // _READINGS) for part in range(1, _READINGS + 1)}):
            await play(done - rows[-1]["visits"])
            rows.append({"case": "visits", "visits": done, **_memory(crowd)})
            say(f"  {done} of {visits} visits: {rows[-1]['total_mib']} MiB")
    for row in rows:
        row["growth_percent"] = round(100 * (row["total_mib"] / rows[0]["total_mib"] - 1), 2)
    return rows


async def _spoken_visit(visitor: Visitor, clips: Sequence[Clip]) -> None:
    await visitor.talk(clips, [0] * len(clips))
    await visitor.leave()


def _memory(crowd: Crowd) -> Figures:
    each = usage.memory_mib(crowd.stack.pids)
    return {"memory_mib": each, "total_mib": round(sum(each.values()), 1)}
