"""What connects a kind of robot to Rapport. docs/robots.md shows how to write one."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from rapport import plugins
from rapport.errors import RapportError
from rapport.events.hearing import TurnEnded
from rapport.events.robot import (
    AudioCaptured,
    FrameCaptured,
    RobotAnnounced,
    RobotLost,
    StopRequested,
    TextTyped,
)
from rapport.events.speech import VoicePlayed
from rapport.service import Context

__all__ = ["Adapter", "Report", "Sensed", "Waypoint"]

Sensed = (
    RobotAnnounced
    | RobotLost
    | AudioCaptured
    | FrameCaptured
    | TextTyped
    | TurnEnded
    | StopRequested
)
Report = Callable[[Sensed], Awaitable[None]]


@dataclass(frozen=True)
class Waypoint:
    """One value for each joint, in radians or metres, `time` seconds after a motion's start."""

    time: float
    positions: tuple[float, ...]
    velocities: tuple[float, ...]
    accelerations: tuple[float, ...]


class Adapter(ABC):
    """The link to one or more robots, registered in the entry-point group `rapport.robots`.

    The entry point's name is the scheme of the URL in `[gateway] robot`. Queueing, synthesis,
    planning and interruption are the gateway's work: an adapter only carries things to and fro.
    The message of a `RapportError` is logged, so it holds no secret and nothing that was said.
    """

    chunk_s: ClassVar[float] = 0.08
    """The most seconds of sound that `play` is given at once."""
    loudest: ClassVar[float] = 1.0
    """The most that `set_volume` is given. Above 1 is for a robot with a second volume to raise."""

    def __init__(self, url: str, context: Context, report: Report) -> None:
        self.url = url
        self.context = context
        self.report = report
        """Takes `RobotAnnounced` when a robot appears or its capabilities change, then its senses,
        `StopRequested` at a touch, and `RobotLost` when it has gone. Call it on the event loop."""

    @abstractmethod
    async def start(self) -> None:
        """Open the link. Raise `RapportError` for what the user can mend."""

    @abstractmethod
    async def stop(self) -> None:
        """Close the link. It is called even after a failed start."""

    async def play(self, sound: VoicePlayed) -> None:
        """For a robot with a `speaker`: queue this sound after what is playing, and return."""
        raise NotImplementedError(f"{type(self).__name__} announced a speaker but has no play()")

    async def say(self, robot: str, text: str, pace: float) -> None:
        """For a robot with its `own_voice`: speak one clause, and return when it has been said.

        The text holds no control character and none of `\\ ^ $ < > [ ] { } & * _ # ~ |`; remove
        whatever else this robot would run. An interruption cancels this call, and `hush` follows.
        """
        raise NotImplementedError(f"{type(self).__name__} announced own_voice but has no say()")

    @abstractmethod
    async def hush(self, robot: str) -> None:
        """Fall silent at once, and drop what has not been played."""

    async def set_volume(self, robot: str, volume: float) -> None:
        """For a robot with its `own_voice`: 0 to 1. It holds for all that is said from now on."""
        raise RapportError("this robot's own voice has no volume setting; set it on the robot")

    async def get_volume(self, robot: str) -> float | None:
        """What "louder" and "quieter" start from, unless the site has chosen a volume: 0 to 1."""
        return None

    async def description(self, robot: str) -> str | None:
        """For a robot with `joints`: the text of its URDF, or `nao` or `pepper`, if it knows."""
        return None

    async def positions(self, robot: str) -> Mapping[str, float]:
        """For a robot with `joints`: where they are now."""
        raise NotImplementedError(f"{type(self).__name__} announced joints but has no positions()")

    async def move(self, robot: str, joints: Sequence[str], points: Sequence[Waypoint]) -> None:
        """For a robot with `joints`: return once it has gone through these points.

        Raise `RapportError` if it did not. A stop cancels this call, and `halt` follows.
        """
        raise NotImplementedError(f"{type(self).__name__} announced joints but has no move()")

    async def gesture(self, robot: str, name: str) -> None:
        """For a robot that announces `arm` or `demonstrates` itself: strike a pose of its own.

        `name` is `point_left`, `point_ahead`, `point_right` or an exercise, and then `rest`.
        It returns, fails and is stopped as `move` is.
        """
        raise NotImplementedError(f"{type(self).__name__} announced gestures but has no gesture()")

    async def halt(self, robot: str) -> None:
        """For a robot that moves: stand still at once, and drop what has not been done."""
        raise NotImplementedError(f"{type(self).__name__} can move but has no halt()")


def adapter_for(url: str) -> type[Adapter]:
    """An error names only the scheme, because the rest of a robot's URL may be a secret."""
    kind: type[Adapter] = plugins.load("robots", url.partition(":")[0].strip().lower())
    return kind
