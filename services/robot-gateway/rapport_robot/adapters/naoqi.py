"""NAO and Pepper over NAOqi, with nothing installed on the robot."""

import asyncio
import contextlib
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any

from PIL import Image

from rapport.adapter import Report, Waypoint
from rapport.errors import RapportError
from rapport.events.base import new_id
from rapport.events.robot import Capabilities
from rapport.events.speech import VoicePlayed
from rapport.linked import LinkedAdapter
from rapport.service import Context
from rapport_robot.adapters.carrying import Converter, address_of, jpeg_of
from rapport_robot.adapters.qi_session import Session, buffer_of
from rapport_robot.adapters.settings import NONE, NaoqiSettings
from rapport_robot.volume import scaled

_CLIENT = "Rapport"
_RATE = 16000
_RGB = 11
_CAMERAS = {"top": 0, "bottom": 1}
_RESOLUTIONS = {"320x240": 1, "640x480": 2}
_TOUCH = ("FrontTactilTouched", "MiddleTactilTouched", "RearTactilTouched")
_UPPER_BODY = re.compile(r"Head|[LR](Shoulder|Elbow|Wrist)")
_MAX_OUTPUT_BYTES = 16384
_STILL_FOR_S = 20  # after a planned motion, speech does not gesture


class _Ear:
    """The service that ALAudioDevice calls."""

    def __init__(self, take: Callable[[bytes, int, int], None]) -> None:
        self._take = take

    def processRemote(self, channels: int, samples: int, stamp: Any, buffer: Any) -> None:
        self._take(buffer_of(buffer), _RATE, channels)


class NaoqiAdapter(LinkedAdapter):
    loudest = 2.0  # the voice's gain ends at 1, where it usually is; beyond it are the speakers

    def __init__(self, url: str, context: Context, report: Report) -> None:
        super().__init__(url, context, report)
        self._settings = context.settings.section(NaoqiSettings)
        self._address = address_of(url, "naoqi://HOST, or naoqis://nao:PASSWORD@HOST")
        self._session: Session
        self._body: list[str] = []
        self._speed: int | None = None
        self._usual_output: int | None = None
        """The speakers' volume, 0 to 100, while it is raised."""
        self._converter = Converter(self._settings.speaker_rate, 2)
        self._unplayed: asyncio.Queue[bytes] = asyncio.Queue()
        self._has_audio = False
        self._ear: str | None = None
        self._moved_at = float("-inf")

    async def connect(self, link: AsyncExitStack) -> Capabilities:
        session = self._session = Session()
        link.callback(self._converter.reset)
        await session.open(self._address, self._settings.listen, link, self.dropped)
        self._body, self._speed = await session.call("ALMotion.getBodyNames", "Body"), None
        try:
            await session.call("ALTextToSpeech.setLanguage", self._settings.language)
        except RapportError:
            self.warn_once(
                f"the robot has no {self._settings.language} voice; see [naoqi] language"
            )
        for event in _TOUCH:
            await session.on(event, lambda pressed: self.touched() if pressed else None)
        self._has_audio = await session.has("ALAudioDevice")  # Choregraphe's virtual robot has none
        if self._has_audio:
            await self._open_microphone(link)
            self.spawn(self._keep_playing())
        return Capabilities(
            microphone=self._has_audio,
            speaker=self._has_audio,
            camera=await self._open_camera(link),
            own_voice=True,
            touch=True,
            joints=tuple(self._upper_body),
        )

    async def check(self) -> None:
        await self._session.call("ALMemory.ping")

    async def say(self, robot: str, text: str, pace: float) -> None:
        if (speed := min(400, max(50, round(100 * pace)))) != self._speed:
            await self._session.call("ALTextToSpeech.setParameter", "speed", float(speed))
            self._speed = speed
        moving = asyncio.get_running_loop().time() - self._moved_at < _STILL_FOR_S
        animated = self._settings.animated and not moving
        await self._session.call("ALAnimatedSpeech.say" if animated else "ALTextToSpeech.say", text)

    async def play(self, sound: VoicePlayed) -> None:
        stereo = self._converter.convert(sound)
        for start in range(0, len(stereo), _MAX_OUTPUT_BYTES):
            self._unplayed.put_nowait(stereo[start : start + _MAX_OUTPUT_BYTES])

    async def hush(self, robot: str) -> None:
        self._converter.reset()
        while not self._unplayed.empty():
            self._unplayed.get_nowait()
        await self._session.call("ALTextToSpeech.stopAll")
        if self._has_audio:
            await self._if_possible("ALAudioDevice.flushAudioOutputs")

    async def set_volume(self, robot: str, volume: float) -> None:
        call = self._session.call
        await call("ALTextToSpeech.setVolume", min(1.0, float(volume)))
        if volume > 1 and self._has_audio and self._usual_output is None:
            self._usual_output = await call("ALAudioDevice.getOutputVolume")
        if (usual := self._usual_output) is not None:
            output = round(scaled(usual, max(1.0, volume), 100))
            await call("ALAudioDevice.setOutputVolume", output)
            self._usual_output = usual if volume > 1 else None

    async def get_volume(self, robot: str) -> float | None:
        return min(1.0, float(await self._session.call("ALTextToSpeech.getVolume")))

    async def description(self, robot: str) -> str | None:
        return "pepper" if "KneePitch" in self._body else "nao"

    async def positions(self, robot: str) -> Mapping[str, float]:
        angles = await self._session.call("ALMotion.getAngles", self._body, True)
        return dict(zip(self._body, angles, strict=True))

    async def move(self, robot: str, joints: Sequence[str], points: Sequence[Waypoint]) -> None:
        self._moved_at = asyncio.get_running_loop().time()
        # Plain floats: qi takes any subclass, such as NumPy's, for an object.
        angles = [[float(point.positions[n]) for point in points] for n in range(len(joints))]
        times = [[float(point.time) for point in points] for _ in joints]
        await self._session.call("ALMotion.angleInterpolation", list(joints), angles, times, True)

    async def halt(self, robot: str) -> None:
        # Not killAll, which would also end whatever keeps the robot on its feet.
        await self._session.call("ALMotion.killTasksUsingResources", self._upper_body)

    @property
    def _upper_body(self) -> list[str]:
        return [joint for joint in self._body if _UPPER_BODY.match(joint)]

    async def _if_possible(self, method: str, *arguments: Any) -> Any:
        with contextlib.suppress(RapportError):
            return await self._session.call(method, *arguments)
        return None

    async def _open_microphone(self, link: AsyncExitStack) -> None:
        if self._ear:
            await self._if_possible("ALAudioDevice.unsubscribe", self._ear)
        # A new name each time: after a cut, the robot holds on to the old one for a while.
        name = self._ear = f"{_CLIENT}{new_id()[:8]}"
        await self._session.offer(name, _Ear(self.heard))
        call = self._session.call
        await call("ALAudioDevice.setClientPreferences", name, _RATE, self._settings.microphone, 0)
        await call("ALAudioDevice.subscribe", name)
        link.push_async_callback(self._if_possible, "ALAudioDevice.unsubscribe", name)

    async def _open_camera(self, link: AsyncExitStack) -> bool:
        settings = self._settings
        if settings.camera == NONE or not await self._session.has("ALVideoDevice"):
            return False
        # A name works only six times, and a cut link leaves its subscription behind.
        for old in await self._if_possible("ALVideoDevice.getSubscribers") or ():
            if old.startswith(_CLIENT):
                await self._if_possible("ALVideoDevice.unsubscribe", old)
        camera, resolution = _CAMERAS[settings.camera], _RESOLUTIONS[settings.resolution]
        handle = await self._if_possible(
            "ALVideoDevice.subscribeCamera", _CLIENT, camera, resolution, _RGB, settings.fps
        )
        if not handle:
            self.warn_once("the robot refuses its camera; restart the robot")
            return False
        link.push_async_callback(self._if_possible, "ALVideoDevice.unsubscribe", handle)
        self.spawn(self._keep_looking(handle))
        return True

    async def _keep_looking(self, handle: str) -> None:
        now = asyncio.get_running_loop().time
        while True:
            due = now() + 1 / self._settings.fps
            image = await self._if_possible("ALVideoDevice.getImageRemote", handle)
            if image and (jpeg := await asyncio.to_thread(_compressed, image)):
                self.saw(jpeg)
            await asyncio.sleep(due - now())

    async def _keep_playing(self) -> None:
        while True:
            stereo = await self._unplayed.get()
            method = "ALAudioDevice.sendRemoteBufferToOutput"
            if await self._if_possible(method, len(stereo) // 4, stereo) is False:
                self.warn_once("the robot refuses sound; set [gateway] voice to robot")


def _compressed(image: Sequence[Any]) -> bytes | None:
    try:
        return jpeg_of(Image.frombytes("RGB", (image[0], image[1]), buffer_of(image[6])))
    except (ValueError, IndexError, TypeError):
        return None
