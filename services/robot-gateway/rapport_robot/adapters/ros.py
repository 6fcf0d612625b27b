"""A ROS 2 robot through rosbridge, with no ROS on this box."""

import asyncio
import base64
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from typing import Any

from rapport.adapter import Report, Waypoint
from rapport.errors import RapportError
from rapport.events.robot import Capabilities
from rapport.events.speech import VoicePlayed
from rapport.linked import LinkedAdapter
from rapport.service import Context
from rapport_robot.adapters.carrying import Converter, address_of, bytes_of
from rapport_robot.adapters.ros4hri import Humans, Voices
from rapport_robot.adapters.rosbridge import CLOSED, Action, Bridge, Message
from rapport_robot.adapters.rosout import Rosout
from rapport_robot.adapters.settings import AUTO, NONE, RosSettings

CHOOSE_EVERY_S = 10
_PORT = 9090
_AUDIO = "audio_common_msgs/msg/AudioData"
_IMAGE = "sensor_msgs/msg/CompressedImage"
_SPEECH = "hri_msgs/msg/LiveSpeech"
_TRAJECTORY = "control_msgs/action/FollowJointTrajectory"
_NOT_COLOUR = ("depth", "infra", "/ir/")
_ROSAPI_S = 5
_PURSUE_SPEECH_S, _PURSUE_MOTION_S = 5, 300


class RosAdapter(LinkedAdapter):
    def __init__(self, url: str, context: Context, report: Report) -> None:
        super().__init__(url, context, report)
        settings = self._settings = context.settings.section(RosSettings)
        address = address_of(url, "rosbridge://HOST:9090")
        scheme = "wss" if address.scheme == "rosbridges" else "ws"
        self._url = f"{scheme}://{address.at(_PORT)}{address.path}"
        self._bridge: Bridge
        self._speech: Action | None = None
        self._arms = {
            Action(name, _TRAJECTORY, self._url, _PURSUE_MOTION_S): joints
            for name, joints in settings.arms.items()
        }
        self._converter = Converter(settings.audio_rate, 1)
        self._voices = Voices(self.understood)
        self._rosout = Rosout(self.robot, context, settings.private_nodes)
        self._joints: dict[str, tuple[float, float]] = {}
        """Each one's position, and when it came."""
        self._now = asyncio.get_running_loop().time

    async def connect(self, link: AsyncExitStack) -> Capabilities:
        settings = self._settings
        bridge = self._bridge = await Bridge.open(self._url)
        link.push_async_callback(bridge.close)
        self.spawn(self._until_closed())
        camera, microphone, speech = chosen = await self._choose()
        self.log.info("ROS names chosen", camera=camera, microphone=microphone, speech=speech)
        if None in chosen:
            self.spawn(self._keep_choosing(chosen))
        if camera:
            throttle = {"throttle_rate": 1000 // settings.fps, "queue_length": 1}
            await bridge.subscribe(camera, _IMAGE, self._see, **throttle)
        if microphone == "ros4hri":
            self.spawn(self._voices.follow(bridge))
        elif microphone:
            await bridge.subscribe(microphone, _AUDIO, self._hear)
        if settings.speaker:
            await bridge.send("advertise", topic=settings.speaker, type=_AUDIO)
        if speech is None:
            self._speech = None
        elif self._speech is None or self._speech.name != speech:
            self._speech = Action(speech, settings.speech_type, self._url, _PURSUE_SPEECH_S)
        for action in filter(None, (self._speech, *self._arms)):
            link.push_async_callback(action.close)
        if self._arms:
            await bridge.subscribe(settings.joint_states, "sensor_msgs/msg/JointState", self._feel)
        if settings.stop_button:
            await bridge.subscribe(settings.stop_button, "std_msgs/msg/Bool", self._press)
        if settings.rosout:
            self.spawn(self._rosout.follow(bridge))
        if settings.people:
            await Humans(self.robot, self.context, bridge).start(link, microphone != "ros4hri")
        return Capabilities(
            microphone=microphone is not None,
            own_hearing=microphone == "ros4hri",
            camera=camera is not None,
            speaker=settings.speaker is not None,
            own_voice=speech is not None,
            sets_volume=False,  # the speech action has a field for neither
            sets_pace=False,
            touch=settings.stop_button is not None,
            joints=tuple(joint for joints in self._arms.values() for joint in joints),
        )

    async def check(self) -> None:
        await self._bridge.ping()

    async def say(self, robot: str, text: str, pace: float) -> None:
        assert self._speech
        settings = self._settings
        usual = "input" if settings.speech_type.startswith("tts_msgs/") else "text"
        locale = {"locale": settings.speech_locale} if settings.speech_locale else {}
        with self._voices.saying(text):
            result = await self._speech.run({settings.speech_field or usual: text, **locale})
        if result.get("error_msg"):
            raise RapportError(f"{self._speech.name} could not speak; its log says why")

    async def play(self, sound: VoicePlayed) -> None:
        data = base64.b64encode(self._converter.convert(sound)).decode()
        await self._bridge.send("publish", topic=self._settings.speaker, msg={"data": data})

    async def hush(self, robot: str) -> None:
        self._converter.reset()
        if self._speech:
            await self._speech.cancel(self._bridge, self.spawn)

    async def description(self, robot: str) -> str | None:
        found: asyncio.Future[str] = asyncio.get_running_loop().create_future()
        bridge, topic = self._bridge, self._settings.description

        def take(message: Message) -> None:
            if not found.done():
                found.set_result(str(message["data"]))

        await bridge.subscribe(topic, "std_msgs/msg/String", take)
        either: list[asyncio.Future[Any]] = [found, bridge.reading]
        while not any(future.done() for future in either):
            done, _ = await asyncio.wait(either, timeout=_ROSAPI_S, return_when="FIRST_COMPLETED")
            if not done:
                self.warn_once(f"no URDF has come on {topic}; name its file in [motion] urdf")
        return found.result() if found.done() else None

    async def positions(self, robot: str) -> Mapping[str, float]:
        """Only fresh readings count: a plan from an old one would begin with a jump."""
        since = self._now()
        wanted = [joint for joints in self._arms.values() for joint in joints]
        for _ in range(100):
            stale = [j for j in wanted if j not in self._joints or self._joints[j][1] < since]
            if not stale:
                return {joint: position for joint, (position, _) in self._joints.items()}
            await asyncio.sleep(0.02)
        raise RapportError(f"{self._settings.joint_states} does not report {stale[0]}")

    async def move(self, robot: str, joints: Sequence[str], points: Sequence[Waypoint]) -> None:
        held = {joint: position for joint, (position, _) in self._joints.items()}
        goals = [
            asyncio.ensure_future(_follow(action, _goal(its_joints, joints, points, held)))
            for action, its_joints in self._arms.items()
            if set(its_joints) & set(joints)
        ]
        try:
            await asyncio.gather(*goals)
        finally:
            for goal in goals:
                goal.cancel()

    async def halt(self, robot: str) -> None:
        await asyncio.gather(*(action.cancel(self._bridge, self.spawn) for action in self._arms))

    async def _until_closed(self) -> None:
        await asyncio.wait([self._bridge.reading])
        raise RapportError(CLOSED)

    async def _keep_choosing(self, chosen: Sequence[str | None]) -> None:
        """On a robot that is starting, rosbridge may be up before the camera or the voice."""
        while True:
            await asyncio.sleep(CHOOSE_EVERY_S)
            for before, now in zip(chosen, await self._choose(), strict=True):
                if now and not before:
                    raise RapportError(f"{now} has appeared, so the link is opened anew")

    async def _choose(self) -> tuple[str | None, str | None, str | None]:
        settings = self._settings
        camera, microphone, speech = settings.camera, settings.microphone, settings.speech_action
        if AUTO in (camera, microphone):
            listed = await self._list("/rosapi/topics", "camera and microphone")
            topics = sorted(zip(listed.get("topics", ()), listed.get("types", ()), strict=False))
            if camera == AUTO:
                images = (name for name, kind in topics if kind == _IMAGE)
                camera = next(
                    (n for n in images if not any(w in n.lower() for w in _NOT_COLOUR)), NONE
                )
            if microphone == AUTO:
                heard = (n for n, kind in topics if kind == _AUDIO and n != settings.speaker)
                recognises = any(kind == _SPEECH for _, kind in topics)
                microphone = next(heard, "ros4hri" if recognises else NONE)
        if speech == AUTO:
            actions = await self._list("/rosapi/action_servers", "speech_action")
            names = sorted(actions.get("action_servers", ()))
            speech = next((name for name in names if name.endswith("/tts")), NONE)
        return _named(camera), _named(microphone), _named(speech)

    async def _list(self, service: str, keys: str) -> Message:
        if (listed := await self._bridge.call(service, _ROSAPI_S)) is None:
            self.warn_once(f"{service} does not answer; start rosapi, or set [ros] {keys}")
        return listed or {}

    def _see(self, message: Message) -> None:
        if picture := bytes_of(message["data"]):
            self.saw(picture)

    def _hear(self, message: Message) -> None:
        if pcm := bytes_of(message["data"]):
            self.heard(pcm, self._settings.audio_rate, self._settings.audio_channels)

    def _feel(self, message: Message) -> None:
        for joint, position in zip(message["name"], message["position"], strict=False):
            if isinstance(position, int | float):  # JSON has null where ROS has NaN
                self._joints[joint] = float(position), self._now()

    def _press(self, message: Message) -> None:
        if message["data"]:
            self.touched()


def _named(choice: str) -> str | None:
    return None if choice == NONE else choice


async def _follow(action: Action, goal: Message) -> None:
    if code := (await action.run(goal)).get("error_code"):
        raise RapportError(f"{action.name}: the goal failed (error code {code})")


def _goal(
    all_joints: Sequence[str],
    joints: Sequence[str],
    points: Sequence[Waypoint],
    held: Mapping[str, float],
) -> Message:
    """A controller wants all of its joints, so those that do not move are held."""

    def spread(values: Sequence[float], others: Mapping[str, float]) -> list[float]:
        given = dict(zip(joints, values, strict=True))
        return [float(given.get(joint, others.get(joint, 0.0))) for joint in all_joints]

    def written(point: Waypoint) -> Message:
        sec, nanosec = divmod(round(point.time * 1e9), 10**9)
        return {
            "positions": spread(point.positions, held),
            "velocities": spread(point.velocities, {}),
            "accelerations": spread(point.accelerations, {}),
            "time_from_start": {"sec": sec, "nanosec": nanosec},
        }

    header = {"stamp": {"sec": 0, "nanosec": 0}, "frame_id": ""}  # zero is "now"
    trajectory = {"header": header, "joint_names": all_joints, "points": [*map(written, points)]}
    return {"trajectory": trajectory}
