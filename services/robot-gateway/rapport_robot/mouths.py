"""How a clause leaves: as sound, as text for the robot's own voice, or not at all."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol

from rapport.adapter import Adapter
from rapport.events.base import Event
from rapport.events.speech import SpeechRequested, VoicePlayed
from rapport_robot.clauses import speakable
from rapport_robot.settings import GatewaySettings
from rapport_robot.volume import OwnVolume, at_volume

Publish = Callable[[Event], Awaitable[None]]

_SLOWEST_S_PER_CHARACTER = 0.3


class Sounds(Protocol):
    rate: int

    async def sound(self, clause: str, pace: float) -> bytes: ...


class Mouth:
    """This one is mute: the line is shown, and is over at once."""

    audible = False

    async def prepare(self, request: SpeechRequested, clause: str) -> bytes:
        """What `utter` needs, made while earlier clauses play."""
        return b""

    async def utter(self, request: SpeechRequested, clause: str, pcm: bytes) -> None:
        """Return when the clause has been heard to its end."""

    def share_played(self) -> float:
        """Of the clause that is being uttered, 0 to 1."""
        return 0.0


class OwnVoice(Mouth):
    audible = True

    def __init__(self, adapter: Adapter, pace: float, volume: OwnVolume | None) -> None:
        """Without `volume`, the robot's cannot be changed."""
        self._adapter = adapter
        self._pace = pace
        self._volume = volume

    async def utter(self, request: SpeechRequested, clause: str, pcm: bytes) -> None:
        pace = request.pace * self._pace
        if text := speakable(clause):
            if self._volume:
                await self._volume.scale(request.volume)
            async with asyncio.timeout(5 + _SLOWEST_S_PER_CHARACTER * len(text) / pace):
                await self._adapter.say(request.robot, text, pace)


class Loudspeaker(Mouth):
    """Sends sound at the rate at which it is played, `lead_s` ahead."""

    audible = True

    def __init__(
        self, adapter: Adapter, sounds: Sounds, publish: Publish, settings: GatewaySettings
    ) -> None:
        self._adapter = adapter
        self._sounds = sounds
        self._publish = publish
        self._lead_s, self._volume = settings.lead_s, settings.gain
        self._now = asyncio.get_running_loop().time
        self._length_s = self._sent_s = 0.0
        self._drained = 0.0  # when all that was sent will have played

    async def prepare(self, request: SpeechRequested, clause: str) -> bytes:
        """The gain comes after the cache, and before the reference for the echo is taken."""
        pcm = await self._sounds.sound(clause, request.pace)
        return at_volume(pcm, self._sounds.rate, self._volume * request.volume)

    async def utter(self, request: SpeechRequested, clause: str, pcm: bytes) -> None:
        rate = self._sounds.rate
        size = 2 * round(self._adapter.chunk_s * rate)
        self._length_s, self._sent_s, self._drained = len(pcm) / 2 / rate, 0.0, self._now()
        for start in range(0, len(pcm), size):
            if (early := self._drained - self._now() - self._lead_s) > 0:
                await asyncio.sleep(early)
            chunk = pcm[start : start + size]
            seconds = len(chunk) / 2 / rate
            self._drained = max(self._drained, self._now()) + seconds
            self._sent_s += seconds
            ends = self._adapter.context.clock.now() + self._drained - self._now()
            sound = request.then(VoicePlayed, pcm=chunk, rate=rate, time=ends)
            await self._adapter.play(sound)
            await self._publish(sound)
        await asyncio.sleep(self._drained - self._now())

    def share_played(self) -> float:
        played_s = self._sent_s - max(0.0, self._drained - self._now())
        return played_s / self._length_s if self._length_s else 0.0
