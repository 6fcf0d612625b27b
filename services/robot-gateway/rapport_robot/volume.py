"""Loudness: of sound that Rapport makes, and of a robot's own voice."""

import asyncio

import numpy as np

from rapport.adapter import Adapter
from rapport.errors import RapportError
from rapport.logs import logger
from rapport.sound import Samples, to_pcm
from rapport_robot.faults import fault_of

CEILING = 0.9  # of full scale; a resampler in the player would clip a higher peak
_BLOCK_S = 0.005  # three of them span a period of the lowest voice, so its shape is kept
_ROUNDS = 3
_SET_LIMIT_S = 3

log = logger()


def at_volume(pcm: bytes, rate: int, gain: float) -> bytes:
    """Mono `s16` times `gain`. Around a peak that would clip, the gain dips smoothly."""
    if gain == 1 or not pcm:
        return pcm
    samples = np.frombuffer(pcm, "<i2") * np.float32(gain / 32768)
    if gain < 1:
        return to_pcm(samples)
    # The dips cost loudness, which the softer sounds between the peaks make up in part.
    louder, drive = _limited(samples, rate), 1.0
    for _ in range(_ROUNDS):
        shortfall = float(np.linalg.norm(samples) / (np.linalg.norm(louder) or 1))
        drive = min(gain, drive * shortfall)
        louder = _limited(samples * np.float32(drive), rate)
    return to_pcm(louder)


def _limited(samples: Samples, rate: int) -> Samples:
    size = round(_BLOCK_S * rate)
    peaks = np.maximum.reduceat(np.abs(samples), np.arange(0, len(samples), size))
    allowed = np.pad(CEILING / np.maximum(peaks, CEILING), 1, mode="edge")
    # With its neighbours' limits too, no point on the ramp between two blocks exceeds either's.
    gains = np.minimum.reduce([allowed[:-2], allowed[1:-1], allowed[2:]])
    ramp = np.interp(np.arange(len(samples)), (np.arange(len(gains)) + 0.5) * size, gains)
    return (samples * ramp).astype(np.float32)


def scaled(usual: float, factor: float, loudest: float) -> float:
    """Near the top, the room that is left is shared out, so that each step up is still heard."""
    if factor <= 1:
        return usual * factor
    return min(usual * factor, usual + (loudest - usual) * (factor - 1), loudest)


class OwnVolume:
    """Turns a robot's own voice up or down from its usual volume, and back again.

    The robot keeps its volume, so this outlasts a link: read afresh, a raised volume would pass
    for the usual one.
    """

    def __init__(self, adapter: Adapter, robot: str, configured: float | None) -> None:
        self._adapter = adapter
        self._robot = robot
        self._configured = self._usual = configured
        self._factor: float | None = 1.0
        """The one in force, or none if that is not known."""
        self._turn = asyncio.Lock()

    @property
    def is_possible(self) -> bool:
        """The adapter can set a volume, and there is a usual one to go by."""
        kind = type(self._adapter)
        known = self._configured is not None or kind.get_volume is not Adapter.get_volume
        return known and kind.set_volume is not Adapter.set_volume

    def relinked(self) -> None:
        """The robot may have restarted meanwhile."""
        if self._usual is not None:
            self._factor = None

    async def scale(self, factor: float) -> None:
        """A failure is only logged: a line at the wrong volume is better than none."""
        async with self._turn:
            if factor == self._factor:
                return
            try:
                async with asyncio.timeout(_SET_LIMIT_S):
                    await self._set(factor)
            except Exception as error:
                log.warning("the volume was not set", robot=self._robot, fault=fault_of(error))

    async def _set(self, factor: float) -> None:
        if self._usual is None:
            self._usual = await self._adapter.get_volume(self._robot)
        if (usual := self._usual) is None:
            raise RapportError("the robot does not tell its volume; set [gateway] volume")
        self._factor = None
        await self._adapter.set_volume(self._robot, scaled(usual, factor, self._adapter.loudest))
        self._factor = factor
        if factor == 1:  # staff may turn the robot's own knob before the next time
            self._usual = self._configured
