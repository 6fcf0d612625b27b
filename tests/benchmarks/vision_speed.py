"""vision-perception beside bare MediaPipe on the same frames, then behind a camera in real time.

    python -m tests.benchmarks.vision_speed

The service gets JPEG over the bus and also looks for objects. MediaPipe gets decoded pixels.
The two take turns of one second of footage, so that other load falls on both alike.
Rapport does not install MediaPipe, which reports usage to Google. Here it runs only if you have
installed it, on a sealed thread, and it needs the bundle of the models from Google's own URL.
"""

import asyncio
import importlib.util
import io
import statistics
import tempfile
import time
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from rapport import logs
from rapport.events.dialogue import ExpectationSet
from rapport.events.robot import FrameCaptured
from rapport.events.vision import PoseSeen
from rapport.models import ModelStore
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_vision.media import read_clip, read_photo
from rapport_vision.networks.pose import BUNDLE
from rapport_vision.seal import sealed_thread
from tests.support import needs
from tests.support.events import watch
from tests.unit.vision.pictures import jpeg as as_jpeg

RATE = 30


def footage():
    jpegs = []
    for still in read_clip(needs.data("vision/videos/squat_front.mp4")):
        buffer = io.BytesIO()
        Image.fromarray(still.picture).save(buffer, "JPEG", quality=80)
        jpegs.append(buffer.getvalue())
    return jpegs * 2


class Bare:
    def __init__(self, folder):
        import mediapipe

        vision = mediapipe.tasks.vision
        self._image = lambda pixels: mediapipe.Image(mediapipe.ImageFormat.SRGB, pixels)
        self.task = vision.PoseLandmarker.create_from_options(
            vision.PoseLandmarkerOptions(
                mediapipe.tasks.BaseOptions(model_asset_path=str(folder / BUNDLE)),
                running_mode=vision.RunningMode.VIDEO,
            )
        )

    def run(self, pictures, first):
        for index, pixels in enumerate(pictures, first):
            self.task.detect_for_video(self._image(pixels), index * 1000 // RATE)


def clocks():
    return np.array([time.perf_counter(), time.process_time()])


async def cost(context, poses, jpegs):
    with sealed_thread("bare", required=True) as thread:
        bare = thread.submit(Bare, ModelStore(context.settings).fetch("pose")).result()
        ours, theirs = np.zeros(2), np.zeros(2)
        for first in range(0, len(jpegs), RATE):
            turn = jpegs[first : first + RATE]
            pictures = [np.asarray(Image.open(io.BytesIO(jpeg))) for jpeg in turn]
            start = clocks()
            await asyncio.wrap_future(thread.submit(bare.run, pictures, first))
            middle = clocks()
            for index, jpeg in enumerate(turn, first):
                await context.bus.publish(FrameCaptured(robot="r", time=index / RATE, jpeg=jpeg))
                await poses.next()
            if first:  # the first turn loads the models
                theirs += middle - start
                ours += clocks() - middle
        thread.submit(bare.task.close).result()
    for name, a, b in zip(("elapsed", "CPU"), ours, theirs, strict=True):
        a, b = (1000 * total / (len(jpegs) - RATE) for total in (a, b))
        print(f"{name:8} per frame: service {a:.1f} ms, bare {b:.1f} ms, ratio {a / b:.2f}")


async def keep_up(context, jpegs, rate, seconds=10):
    delays = []

    async def note(pose):
        delays.append(1000 * (time.time() - pose.time))

    subscription = await context.bus.subscribe(PoseSeen, note)
    start, count = time.time(), rate * seconds
    for index in range(count):
        await asyncio.sleep(start + index / rate - time.time())
        jpeg = jpegs[index * RATE // rate]
        await context.bus.publish(FrameCaptured(robot="r", time=start + index / rate, jpeg=jpeg))
    await asyncio.sleep(0.5)
    await subscription.close()
    print(
        f"{rate} Hz camera: {len(delays)} poses from {count} frames; delay median "
        f"{statistics.median(delays):.0f} ms, most {max(delays):.0f} ms, last {delays[-1]:.0f} ms"
    )


async def asleep(context, robot, scene, jpegs):
    """What a ten-frame camera costs between visits, the search for badges included."""
    await context.bus.publish(ExpectationSet(robot=robot, visit=None, expect="wake"))
    start = clocks()
    for index, jpeg in enumerate(jpegs[:100]):
        await context.bus.publish(FrameCaptured(robot=robot, time=index / 10, jpeg=jpeg))
        await asyncio.sleep(0.1)
    print(f"between visits, {scene}: {(clocks() - start)[1] / 10:.2f} of a core")


async def main(data):
    logs.configure("warning")
    jpegs = footage()
    async with (
        embedded(Settings.load(data=data)) as context,
        running(context, ["vision-perception"]),
    ):
        await context.bus.publish(
            ExpectationSet(robot="r", visit="v", expect="open", exercise="squat")
        )
        if importlib.util.find_spec("mediapipe"):
            await cost(context, await watch(context.bus, PoseSeen), jpegs)
        for rate in (RATE, 4 * RATE):
            await keep_up(context, jpegs, rate)
        await asleep(context, "a", "someone in view", jpegs[::3])
        room = read_photo(needs.data("vision/poses/standing_02.jpg")).picture[:, :220]
        await asleep(context, "b", "an empty room", [as_jpeg(cv2.resize(room, (640, 480)))] * 100)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder)))
