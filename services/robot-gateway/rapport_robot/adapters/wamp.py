"""NAO and Alpha Mini through the WAMP realm that Robots in de Klas gives each robot."""

import asyncio
import contextlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any

from rapport.adapter import Report, Waypoint
from rapport.errors import RapportError
from rapport.events.robot import Capabilities
from rapport.events.speech import VoicePlayed
from rapport.linked import LinkedAdapter
from rapport.service import Context
from rapport_robot.adapters.carrying import Converter, bytes_of
from rapport_robot.adapters.settings import WampSettings
from rapport_robot.adapters.wamp_session import Absent, Session, router_of
from rapport_robot.settings import GatewaySettings

Data = Mapping[str, Any]

_MICROPHONES = ("body.head.front", "body.head")  # NAO's, then Alpha Mini's
_TOUCH = ("body.head.front", "body.head.middle", "body.head.rear")
_POINTS = ("point_left", "point_ahead", "point_right")
_NO_ROBOT = "no robot is in the realm; switch it on, and see that the portal shows it online"
_READY_TRIES = 40
_LOWER_S = 2.0
_READ_VOLUME_S = 2.0


class WampAdapter(LinkedAdapter):
    chunk_s = 20  # a whole clause: that the robot joins sounds without a gap is unconfirmed

    def __init__(self, url: str, context: Context, report: Report) -> None:
        super().__init__(url, context, report)
        self._settings = context.settings.section(WampSettings)
        self._has_volume = context.settings.section(GatewaySettings).volume is not None
        self._router = router_of(url)
        self._session: Session
        self._joints: dict[str, tuple[str, int]] = {}
        """The portal's name and the sign of each joint that the robot has."""
        self._arms_at: dict[str, float] | None = None
        """Where the arms were before a gesture."""
        self._start_behaviour = self._settings.start_behaviour

    async def connect(self, link: AsyncExitStack) -> Capabilities:
        settings = self._settings
        self._session = await Session.join(self._router, link, self.dropped)
        found = await self._read_joints()
        self._joints = {
            name: (key.lstrip("-"), -1 if key.startswith("-") else 1)
            for name, key in settings.joints.items()
            if key.lstrip("-") in found
        }
        await self._until_ready()
        if settings.sensitivity is not None:
            await self._session.call("rom.sensor.hearing.sensitivity", settings.sensitivity)
        if behaviour := self._start_behaviour:
            self._start_behaviour = None
            await self._session.call("rom.optional.behavior.play", name=behaviour, sync=False)
        return Capabilities(
            microphone=await self._stream("hearing", self._hear, link),
            camera=settings.camera and await self._stream("sight", self._see, link),
            touch=await self._stream("touch", self._feel, link),
            own_voice=True,
            sets_volume=self._has_volume or await self.get_volume(self.robot) is not None,
            sets_pace=False,  # no procedure for it is known, and markup is not sent
            speaker=True,
            arm=all(name in settings.gestures for name in _POINTS),
            demonstrates=tuple(name for name in settings.gestures if name not in _POINTS),
            joints=tuple(self._joints),
        )

    async def check(self) -> None:
        await self._read_joints()

    async def say(self, robot: str, text: str, pace: float) -> None:
        still = not self._settings.animated or self._arms_at is not None
        procedure = "rie.dialogue.say" if still else "rie.dialogue.say_animated"
        await self._session.call(procedure, text=text, lang=self._settings.language)

    async def play(self, sound: VoicePlayed) -> None:
        stereo = Converter(sound.rate, 2).convert(sound)
        call = self._session.call
        await call("rom.actuator.audio.play", data=stereo, rate=sound.rate, sync=False)

    async def hush(self, robot: str) -> None:
        await self._call_all("rie.dialogue.stop", "rom.actuator.audio.stop")

    async def set_volume(self, robot: str, volume: float) -> None:
        await self._session.call("rom.actuator.audio.volume", volume=round(100 * volume))

    async def get_volume(self, robot: str) -> float | None:
        try:
            async with asyncio.timeout(_READ_VOLUME_S):
                level = await self._session.call("rom.actuator.audio.volume")
        except (RapportError, TimeoutError):
            return None
        return level / 100 if type(level) in (int, float) and 0 <= level <= 100 else None

    async def description(self, robot: str) -> str | None:
        return "nao" if any("Shoulder" in name for name in self._joints) else None

    async def positions(self, robot: str) -> Mapping[str, float]:
        found = await self._read_joints()
        return {
            name: sign * found[key] for name, (key, sign) in self._joints.items() if key in found
        }

    async def move(self, robot: str, joints: Sequence[str], points: Sequence[Waypoint]) -> None:
        keys = [self._joints[joint] for joint in joints]
        await self._write(
            {
                point.time: {
                    k: sign * at for (k, sign), at in zip(keys, point.positions, strict=True)
                }
                for point in points
            }
        )

    async def gesture(self, robot: str, name: str) -> None:
        if name == "rest":
            # By the joints, because the behaviour that stands the robot up moves its legs.
            if self._arms_at:
                await self._write({_LOWER_S: self._arms_at})
            self._arms_at = None
            return
        if self._arms_at is None:
            found = await self._read_joints()
            self._arms_at = {key: at for key, at in found.items() if key.startswith("body.arms.")}
        for behaviour in self._settings.gestures[name]:
            await self._session.call("rom.optional.behavior.play", name=behaviour, sync=True)

    async def halt(self, robot: str) -> None:
        await self._call_all("rom.actuator.motor.stop", "rom.optional.behavior.stop")

    async def _write(self, poses: Mapping[float, Mapping[str, float]]) -> None:
        frames = [{"time": round(1000 * time), "data": dict(pose)} for time, pose in poses.items()]
        now = asyncio.get_running_loop().time
        ends = now() + max(poses)
        await self._session.call(
            "rom.actuator.motor.write", frames=frames, mode="linear", sync=True, force=True
        )
        await asyncio.sleep(ends - now())  # that `sync` waits for the motion is unconfirmed

    async def _call_all(self, *procedures: str) -> None:
        """The first must work; a robot may lack the others."""
        answers = await asyncio.gather(*map(self._session.call, procedures), return_exceptions=True)
        if isinstance(answers[0], BaseException):
            raise answers[0]

    async def _read_joints(self) -> dict[str, float]:
        try:
            frames = await self._session.call("rom.sensor.proprio.read")
        except Absent:
            raise RapportError(_NO_ROBOT) from None
        data = _data(frames[-1] if isinstance(frames, list) and frames else frames)
        return {key: float(at) for key, at in data.items() if isinstance(at, int | float)}

    async def _until_ready(self) -> None:
        for _ in range(_READY_TRIES):
            with contextlib.suppress(RapportError):
                await self._session.call("rie.cloud_modules.ready")
                return
            await asyncio.sleep(0.25)
        raise RapportError("the portal has not started the robot's speech; restart the robot")

    async def _stream(self, sense: str, take: Callable[[Data], None], link: AsyncExitStack) -> bool:
        uri = f"rom.sensor.{sense}"
        await self._session.subscribe(f"{uri}.stream", lambda frame: take(_data(frame)))
        try:
            await self._session.call(f"{uri}.stream")
        except Absent as error:
            self.warn_once(str(error))
            return False
        link.push_async_callback(self._session.call, f"{uri}.close")
        return True

    def _hear(self, data: Data) -> None:
        if pcm := next(filter(None, (bytes_of(data.get(key)) for key in _MICROPHONES)), None):
            self.heard(pcm, self._settings.audio_rate)

    def _see(self, data: Data) -> None:
        if jpeg := next(
            filter(None, map(bytes_of, (data.get("body.head.eyes"), *data.values()))), None
        ):
            self.saw(jpeg)

    def _feel(self, data: Data) -> None:
        if any(key in data and data[key] not in (0, False) for key in _TOUCH):
            self.touched()


def _data(frame: object) -> Data:
    data = frame.get("data") if isinstance(frame, dict) else None
    return data if isinstance(data, dict) else {}
