"""What is given up when there is too much to do, and in what order.

Each service judges for itself, by whether its own worker keeps up. Time spent waiting for a
processor counts as work, so a full box is noticed when it does harm. How busy the processors are
is no reason by itself: one reply from a language model, or a backup, fills them all.
Hearing, stop, falls and alerts are not on the list.
"""

import asyncio
import contextlib
from collections import deque
from collections.abc import Iterator
from enum import IntEnum
from statistics import fmean

from prometheus_client import Gauge
from pydantic import Field

from rapport.logs import logger
from rapport.settings import Section, Settings

LEVEL = Gauge(
    "rapport_shed_level", "What is given up: 0 nothing, 1 objects, 2 mood too, 3 frame rate too."
)

_WORSE_AFTER_S = 5
_BETTER_AFTER_S = 15
_RELIEF = 0.15  # below the limit, so that what is taken up again does not at once exceed it


class OverloadSettings(Section):
    """A service that cannot keep up gives up objects, then mood, then frame rate."""

    table = "overload"

    shed: bool = True
    """Whether it does."""
    busy: float = Field(0.9, ge=0.3, le=1)
    """The share of the time that its worker may be busy, waiting for a processor included."""


class Shed(IntEnum):
    """Each includes those before it."""

    NOTHING = 0
    OBJECTS = 1
    MOOD = 2
    FRAME_RATE = 3


class Overload:
    """One service's judgement. It holds for all of its robots alike."""

    def __init__(self, settings: Settings, service: str) -> None:
        self._settings = settings.section(OverloadSettings)
        self._log = logger().bind(service=service)
        self._now = asyncio.get_running_loop().time
        self._loads: deque[float] = deque(maxlen=_BETTER_AFTER_S)
        self._jobs, self._worked_s, self._counted_at = 0, 0.0, self._now()
        self._level = Shed.NOTHING

    @property
    def level(self) -> Shed:
        return self._level

    @level.setter
    def level(self, level: Shed) -> None:
        """The loads of another level say nothing about this one."""
        self._level = level
        self._loads.clear()
        LEVEL.set(level)

    def sheds(self, what: Shed) -> bool:
        return self.level >= what

    @contextlib.contextmanager
    def working(self) -> Iterator[None]:
        """Around each wait for the service's worker."""
        self._count(1)
        try:
            yield
        finally:
            self._count(-1)

    async def watch(self) -> None:
        while self._settings.shed:
            began, self._worked_s = self._count(0), 0.0
            await asyncio.sleep(1)
            seconds = self._count(0) - began
            self._judge(self._worked_s / seconds)

    def _count(self, more: int) -> float:
        now = self._now()
        self._worked_s += now - self._counted_at if self._jobs else 0
        self._jobs, self._counted_at = self._jobs + more, now
        return now

    def _judge(self, load: float) -> None:
        self._loads.append(load)
        recent, limit = list(self._loads)[-_WORSE_AFTER_S:], self._settings.busy
        worse = len(recent) == _WORSE_AFTER_S and fmean(recent) >= limit
        better = len(self._loads) == _BETTER_AFTER_S and fmean(self._loads) < limit - _RELIEF
        if worse and self.level < Shed.FRAME_RATE:
            self._move(1, fmean(recent))
        elif better and not worse and self.level > Shed.NOTHING:
            self._move(-1, fmean(self._loads))

    def _move(self, by: int, load: float) -> None:
        self.level = Shed(self.level + by)
        shed = [what.name.lower().replace("_", " ") for what in Shed if 0 < what <= self.level]
        say, news = (self._log.warning, "overloaded") if by > 0 else (self._log.info, "less loaded")
        say(news, busy=round(load, 2), given_up=", ".join(shed) or "nothing")
