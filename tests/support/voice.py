"""The robot's fixed lines as sound, made once for all the stacks that a run starts."""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor

from filelock import FileLock

from rapport import logs
from rapport.events.robot import Capabilities
from rapport.events.speech import SpeechPrepared
from rapport.settings import Settings
from rapport_robot.settings import DEFAULT_PIPER
from rapport_sim import stage
from rapport_sim.body import Body
from tests.support import needs

BRISK_PACE = 1.6
"""For long spoken visits, which at the default pace would mostly be spent listening."""

_SPEAKER = Capabilities(speaker=True)


def fixed_lines(pace=None):
    """The cache's `spoken` folder, once it holds every fixed line at this pace or the default."""
    needs.model(DEFAULT_PIPER)
    cache = Settings.load().model_cache
    with FileLock(cache / ".spoken.lock"), ThreadPoolExecutor(1) as beside_any_loop:
        beside_any_loop.submit(asyncio.run, _prepare(pace)).result()
    return cache / "spoken"


async def _prepare(pace):
    prepared = asyncio.Event()

    async def take(_):
        prepared.set()

    gateway = {"pace": pace, "ahead_niceness": 0}  # a test is waiting for them
    with tempfile.TemporaryDirectory() as data:
        settings = Settings.load(data=data, gateway=gateway)
        async with stage.embedded_stack(settings, _SPEAKER) as context:
            await context.bus.subscribe(SpeechPrepared, take)
            async with Body(context, stage.ROBOT, _SPEAKER).connected():
                await prepared.wait()


if __name__ == "__main__":
    logs.configure("warning")
    for each in (None, BRISK_PACE):
        fixed_lines(each)
