"""A simulated robot body, relayed to robot-gateway as the browser's page is."""

import asyncio
import itertools
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from typing import Any

import numpy as np

from rapport.events import relay
from rapport.events.base import SITE, Event
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.system import ClockMoved
from rapport.events.vision import Landmark, LandmarksCaptured
from rapport.service import Context
from rapport.sound import RATE, Samples, samples_of, to_pcm
from rapport_sim.figure import ASPECT
from rapport_sim.footage import FRAME_S
from rapport_sim.track import Track, last_sound_s

CHUNK = RATE // 50  # samples
ROOM_NOISE = 10 ** (-66 / 20)
SETTLE_S = 0.5
_EARLY_S = 0.002
ECHO_GAIN, ECHO_DELAY = 10 ** (-12 / 20), round(0.15 * RATE)

View = bytes | Sequence[Landmark]


class Body:
    """Its microphone hears `visitor`, and what its speaker plays lands on `voice`.

    For a robot behind another adapter, override `carry` and `set_link`.
    """

    def __init__(self, context: Context, robot: str, capabilities: Capabilities) -> None:
        self.robot, self.capabilities = robot, capabilities
        self.visitor, self.voice = Track(), Track()
        self._bus, self._clock = context.bus, context.clock
        self._began = self._clock.now()
        self.shown_at_s: float | None = None
        """Since when the camera has had its present view, if it has one."""
        self._views: itertools.cycle[View] | None = None
        self._linked = True

    @property
    def elapsed_s(self) -> float:
        return self.position(self._clock.now())

    def position(self, time: float) -> float:
        """An event's time as seconds of this run, leaving out the days that were skipped."""
        return time - self._began

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        kinds = (relay.RelayVoiced, relay.RelayHushed)
        speaker = await self._bus.subscribe(kinds, self._play, robot=self.robot)
        loops = [self._announce(), self._film()]
        loops += [self._listen()] if self.capabilities.microphone else []
        tasks = [asyncio.create_task(loop) for loop in loops]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await speaker.close()
            await self._send(relay.RelayClosed)

    def speak(self, samples: Samples) -> tuple[float, float]:
        """Begin to say this. Returns where on the tracks the speech starts and ends."""
        start_s = self.elapsed_s + CHUNK / RATE
        self.visitor.put(start_s, samples)
        return start_s, start_s + last_sound_s(samples)

    async def write(self, text: str) -> None:
        await self._send(relay.RelayTyped, text=text)

    def show(self, views: Sequence[View]) -> None:
        """From now on the camera sees these, over and over."""
        self._views, self.shown_at_s = itertools.cycle(views), self.elapsed_s

    async def skip(self, seconds: float) -> None:
        """Let time pass at once, for every service that allows it."""
        self._began += seconds
        self._clock.offset += seconds
        await self._bus.publish(ClockMoved(robot=SITE, offset_s=self._clock.offset))

    async def cut_link(self, seconds: float) -> None:
        """Returns a moment after the gateway has found the robot again."""
        back = asyncio.Event()

        async def take(_: RobotAnnounced) -> None:
            back.set()

        await self.set_link(False)
        await asyncio.sleep(seconds)
        watching = await self._bus.subscribe(RobotAnnounced, take, robot=self.robot)
        try:
            await self.set_link(True)
            await back.wait()
            await asyncio.sleep(SETTLE_S)
        finally:
            await watching.close()

    async def set_link(self, working: bool) -> None:
        if not working:
            await self._send(relay.RelayClosed)
        self._linked = working

    async def carry(self, event: Event) -> None:
        """Take what the body senses towards the gateway."""
        await self._bus.publish(event)

    async def _send(self, kind: type[Event], **fields: Any) -> None:
        if self._linked:
            await self.carry(kind(**{"robot": self.robot, "time": self._clock.now(), **fields}))

    async def _announce(self) -> None:
        while True:
            await self._send(relay.RelayOpened, capabilities=self.capabilities)
            await asyncio.sleep(2)

    async def _listen(self) -> None:
        noise = np.random.default_rng(0)
        for first in itertools.count(round(self.elapsed_s * RATE), CHUNK):
            end_s = (first + CHUNK) / RATE
            await asyncio.sleep(end_s - self.elapsed_s)
            sound = self.visitor.read(first, CHUNK)
            sound += noise.standard_normal(CHUNK, np.float32) * ROOM_NOISE
            if not self.capabilities.echo_cancelled:
                sound += self.voice.read(first - ECHO_DELAY, CHUNK) * ECHO_GAIN
            await self._send(relay.RelayHeard, pcm=to_pcm(sound), time=self._began + end_s)

    async def _film(self) -> None:
        while True:
            # Waking a hair early must not make a second frame of the same moment.
            await asyncio.sleep(FRAME_S - (self.elapsed_s + _EARLY_S) % FRAME_S + _EARLY_S)
            view = next(self._views) if self._views else None
            if isinstance(view, bytes):
                await self._send(relay.RelaySaw, jpeg=view)
            elif view:
                await self._send(LandmarksCaptured, landmarks=view, aspect=ASPECT)

    async def _play(self, event: Event) -> None:
        if isinstance(event, relay.RelayVoiced):
            self.voice.put(self.position(event.time) - event.seconds, samples_of(event), event.rate)
        else:
            self.voice.cut(self.elapsed_s)
