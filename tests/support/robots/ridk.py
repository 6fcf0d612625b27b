"""A real Crossbar router, and a robot in its realm that offers what Robots in de Klas's do."""

import asyncio
import contextlib
import json
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

from autobahn.asyncio.wamp import ApplicationRunner, ApplicationSession
from autobahn.wamp.exception import ApplicationError
from autobahn.wamp.serializer import MsgPackSerializer
from filelock import FileLock

from rapport.testing import Cable, StandIn
from tests.support import needs, servers

CROSSBAR = "crossbar==26.10.1"
REALM = "rie.0123456789abcdef01234567"
_ARMS = {
    f"body.arms.{side}.{joint}"
    for side in ("left", "right")
    for joint in ("upper.pitch", "lower.roll")
}
_LEGS = {"body.legs.left.upper.pitch", "body.legs.right.upper.pitch"}


def crossbar_program():
    """In an environment of its own, because it brings 140 packages."""
    folder = Path(sys.prefix) / CROSSBAR.replace("==", "-")
    program, uv = folder / "bin" / "crossbar", Path(sys.executable).with_name("uv")
    with FileLock(f"{folder}.lock"):
        if not program.exists():
            try:
                subprocess.run(
                    [uv, "venv", "-q", "--clear", "-p", sys.executable, folder], check=True
                )
                subprocess.run([uv, "pip", "install", "-q", "-p", folder, CROSSBAR], check=True)
            except (OSError, subprocess.CalledProcessError) as error:
                needs.missing(f"{CROSSBAR} could not be installed: {error}")
    return program


@contextlib.contextmanager
def crossbar(folder):
    """Gives its port."""
    port = servers.free_port()
    allowed = dict.fromkeys(("call", "register", "publish", "subscribe"), True)
    role = {"name": "anonymous", "permissions": [{"uri": "", "match": "prefix", "allow": allowed}]}
    endpoint = {"type": "tcp", "port": port, "interface": "127.0.0.1"}
    router = {
        "type": "router",
        "realms": [{"name": REALM, "roles": [role]}],
        "transports": [{"type": "websocket", "endpoint": endpoint, "serializers": ["msgpack"]}],
    }
    (folder / "config.json").write_text(json.dumps({"version": 2, "workers": [router]}))
    with (folder / "log").open("w") as log:
        command = [crossbar_program(), "start", "--cbdir", folder]
        process = subprocess.Popen(command, stdout=log, stderr=log, process_group=0)
    try:
        while True:
            assert process.poll() is None, (folder / "log").read_text()
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class RidkRobot(StandIn):
    chunk_s = 0.1

    def __init__(self, microphone):
        super().__init__()
        self.joints = dict.fromkeys({"body.head.yaw", "body.head.pitch", *_ARMS, *_LEGS}, 0.0)
        self.calls = []
        self.behaviours = []
        self.starting = 2
        self.volume, self.tells_volume = 50, True
        self._microphone = microphone
        self._streaming = set()

    async def hear(self, pcm):
        self.stream("hearing", {self._microphone: pcm})

    async def see(self, jpeg):
        self.stream("sight", {"body.head.eyes": jpeg})

    async def touch(self):
        self.stream("touch", {"body.head.front": True})
        self.stream("touch", {"body.head.middle": True})

    def stream(self, sense, data):
        if sense in self._streaming:
            self.session.publish(f"rom.sensor.{sense}.stream", {"time": _ms(), "data": data})

    async def join(self, port):
        joined = asyncio.Event()

        def make(config):
            self.session = ApplicationSession(config)
            self.session.onJoin = lambda _: joined.set()
            return self.session

        runner = ApplicationRunner(
            f"ws://127.0.0.1:{port}", REALM, serializers=[MsgPackSerializer()]
        )
        await runner.run(make, start_loop=False)
        await joined.wait()
        for uri, procedure in self._procedures().items():
            await self.session.register(self._noted(uri, procedure), uri)

    async def leave(self):
        self.silence()
        self.freeze()
        self._streaming.clear()
        await asyncio.sleep(0.05)
        if self.session.is_attached():
            await self.session.leave()

    def _noted(self, uri, procedure):
        def call(*arguments, **named):
            self.calls.append(uri)
            return procedure(*arguments, **named)

        return call

    def _procedures(self):
        procedures = {
            "rie.cloud_modules.ready": self._ready,
            "rie.dialogue.say": self._say,
            "rie.dialogue.say_animated": self._say,
            "rie.dialogue.stop": self.silence,
            "rom.sensor.proprio.read": lambda: [{"time": _ms(), "data": dict(self.joints)}],
            "rom.actuator.motor.write": self._write,
            "rom.actuator.motor.stop": self.freeze,
            "rom.actuator.audio.play": lambda data, rate, sync: self.played.extend(data),
            "rom.actuator.audio.volume": self._volume,
            "rom.optional.behavior.play": self._behave,
            "rom.optional.behavior.stop": self.freeze,
        }
        for sense in ("hearing", "sight", "touch"):
            procedures[f"rom.sensor.{sense}.stream"] = lambda s=sense: self._streaming.add(s)
            procedures[f"rom.sensor.{sense}.close"] = lambda s=sense: self._streaming.discard(s)
        return procedures

    def _ready(self):
        self.starting -= 1
        if self.starting > 0:
            raise ApplicationError("rie.error.not_ready")

    def _volume(self, volume=None):
        if volume is not None:
            self.volume = volume
        return self.volume if self.tells_volume else None

    async def _say(self, text, lang=None):
        await self.utter(text)

    async def _write(self, frames, mode, sync, force):
        assert mode in ("linear", "last", "none")
        await self.travel([(frame["time"] / 1000, frame["data"]) for frame in frames])

    async def _behave(self, name, sync=True):
        self.behaviours.append(name)
        side = "left" if "Left" in name else "right"
        await self.travel([(0.2, {f"body.arms.{side}.upper.pitch": -1.5})])


def _ms():
    return round(time.time() * 1000)


@contextlib.asynccontextmanager
async def ridk_robot(port, microphone="body.head.front"):
    robot = RidkRobot(microphone)
    await robot.join(port)
    async with Cable(port) as robot.cable:
        robot.url = f"wamp://127.0.0.1:{robot.cable.port}/{REALM}"
        try:
            yield robot
        finally:
            await robot.leave()
