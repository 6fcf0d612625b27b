"""NAOqi's services as Aldebaran documents them, served by the real `qi` library."""

import asyncio
import contextlib
import io
import re

import qi
from PIL import Image, ImageOps

from rapport.testing import Cable, StandIn

_ARM = {
    "ShoulderPitch": 1.45,
    "ShoulderRoll": 0.2,
    "ElbowYaw": -1.2,
    "ElbowRoll": -0.45,
    "WristYaw": 0.0,
}
_LEGS = {"nao": ("LHipYawPitch", "LKneePitch", "RKneePitch"), "pepper": ("HipPitch", "KneePitch")}
_SIZES = {1: (320, 240), 2: (640, 480)}
_IMAGE = "(iiiiiiri)"  # with a raw buffer among its numbers, as a robot sends it


class _Service:
    def __init__(self, robot):
        self._robot = robot


@qi.multiThreaded()
class ALTextToSpeech(_Service):
    def say(self, text):
        self._robot.run_on_robot += re.findall(r"\\\w+=[^\\]*\\", text)
        self._robot.wait_for(self._robot.utter(text))

    def stopAll(self):
        self._robot.silence()

    def setLanguage(self, language):
        if language != "English":
            raise RuntimeError(f"{language} is not installed")

    def setParameter(self, name, value):
        self._robot.voice[name] = value

    def setVolume(self, volume):
        self._robot.voice["volume"] = volume

    def getVolume(self):
        return self._robot.voice.get("volume", 1.0)


@qi.multiThreaded()
class ALAnimatedSpeech(_Service):
    def say(self, text):
        self._robot.voice["animated"] = True
        self._robot.run_on_robot += re.findall(r"\^\w+\(|\$\w+|\\\w+=[^\\]*\\", text)
        self._robot.wait_for(self._robot.utter(text))


@qi.multiThreaded()
class ALMotion(_Service):
    def getBodyNames(self, chain):
        return list(self._robot.joints)

    def getAngles(self, names, sensed):
        return [self._robot.joints[name] for name in names]

    def angleInterpolation(self, names, angles, times, absolute):
        assert absolute and times[0][0] > 0 and times[0] == sorted(set(times[0]))
        poses = [dict(zip(names, pose, strict=True)) for pose in zip(*angles, strict=True)]
        if self._robot.stiff:
            self._robot.wait_for(self._robot.travel(list(zip(times[0], poses, strict=True))))

    def killTasksUsingResources(self, names):
        self._robot.freeze()


class _Subscriber:
    def __init__(self):
        self.signal = qi.Signal("(m)")


class ALMemory(_Service):
    def ping(self):
        return True

    def subscriber(self, event):
        subscriber = _Subscriber()
        self._robot.subscribers.append((event, subscriber))
        return subscriber


class ALAudioDevice(_Service):
    def getOutputVolume(self):
        return self._robot.output_volume

    def setOutputVolume(self, volume):
        assert isinstance(volume, int) and 0 <= volume <= 100
        self._robot.output_volume = volume

    def setClientPreferences(self, name, rate, channel, deinterleaved):
        assert (rate, channel, deinterleaved) == (16000, 3, 0)

    def subscribe(self, name):
        self._robot.ears[name] = self._robot.session.service(name)

    def unsubscribe(self, name):
        del self._robot.ears[name]

    @qi.bind(qi.Bool, [qi.Int32, qi.Buffer])
    def sendRemoteBufferToOutput(self, frames, buffer):
        if len(buffer) > 16384 or len(buffer) != 4 * frames:
            return False
        self._robot.played.extend(buffer)
        return True


class ALVideoDevice(_Service):
    def getSubscribers(self):
        return list(self._robot.cameras)

    def subscribeCamera(self, name, camera, resolution, colours, fps):
        free = [f"{name}_{n}" for n in range(6) if f"{name}_{n}" not in self._robot.cameras]
        if not free or colours != 11:
            return ""
        self._robot.cameras[free[0]] = _SIZES[resolution]
        return free[0]

    def unsubscribe(self, handle):
        del self._robot.cameras[handle]

    @qi.bind(_IMAGE, [qi.String])
    def getImageRemote(self, handle):
        size = self._robot.cameras[handle]
        picture = ImageOps.pad(Image.open(io.BytesIO(self._robot.view)).convert("RGB"), size)
        return (*size, 3, 11, 0, 0, bytearray(picture.tobytes()), 0)


class Aldebaran(StandIn):
    chunk_s = 0.17

    def __init__(self, model):
        super().__init__()
        mirrored = {name: at if name == "ShoulderPitch" else -at for name, at in _ARM.items()}
        self.joints = {
            **dict.fromkeys(("HeadYaw", "HeadPitch", "LHand", "RHand", *_LEGS[model]), 0.0),
            **{f"L{name}": at for name, at in _ARM.items()},
            **{f"R{name}": at for name, at in mirrored.items()},
        }
        self.stiff = True
        self.voice, self.ears, self.cameras = {}, {}, {}
        self.output_volume = 60
        self.subscribers, self.run_on_robot = [], []
        self.view = b""
        self._loop = asyncio.get_running_loop()

    def wait_for(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    async def hear(self, pcm):
        for ear in [] if self.cable.is_cut else list(self.ears.values()):
            with contextlib.suppress(RuntimeError):
                ear.processRemote(1, len(pcm) // 2, [0, 0], pcm, _async=True)

    async def see(self, jpeg):
        self.view = jpeg

    async def touch(self):
        for pressed in (1.0, 0.0):
            for event, subscriber in self.subscribers:
                if event == "MiddleTactilTouched":
                    await asyncio.to_thread(subscriber.signal, pressed)


SERVICES = (ALTextToSpeech, ALAnimatedSpeech, ALMotion, ALMemory, ALAudioDevice, ALVideoDevice)


@contextlib.asynccontextmanager
async def aldebaran(model="nao", services=SERVICES):
    qi.logging.setLevel(qi.logging.FATAL)
    robot = Aldebaran(model)
    robot.session = qi.Session()
    robot.session.listenStandalone("tcp://127.0.0.1:0")
    for service in services:
        robot.session.registerService(service.__name__, service(robot))
    port = int(robot.session.endpoints()[0].rpartition(":")[2])
    async with Cable(port) as robot.cable:
        robot.url = f"naoqi://127.0.0.1:{robot.cable.port}"
        try:
            yield robot
        finally:
            robot.silence()
            robot.freeze()
            await asyncio.sleep(0.05)
            await asyncio.to_thread(robot.session.close)
