"""A robot's senses as robot-gateway publishes them, its motions, and stopping it."""

from typing import Literal, Self

from pydantic import Field, model_validator

from rapport.events.base import Event, Id, Record, Text

StopSource = Literal["voice", "touch", "console"]
MotionOutcome = Literal["finished", "refused", "failed", "stopped"]

HEARTBEAT_S = 0.5


class Capabilities(Record):
    """What a robot can do. The dialogue adapts to it."""

    microphone: bool = False
    camera: bool = False
    speaker: bool = False
    screen: bool = False
    own_voice: bool = False
    """It speaks text by itself, so there is no reference signal for its echo."""
    sets_volume: bool = True
    """A request's `volume` changes its voice. An adapter states this of the robot's own voice."""
    sets_pace: bool = True
    """The same for `pace`. Both are true wherever Rapport's voice speaks, or none does."""
    own_hearing: bool = False
    """It recognises speech by itself, so it gives turns instead of audio."""
    echo_cancelled: bool = False
    """Its own speech is already removed from the microphone's audio."""
    arm: bool = False
    """It can point."""
    demonstrates: tuple[Id, ...] = Field((), max_length=200)
    """The exercises that it can show with its own body."""
    joints: tuple[Text, ...] = Field((), max_length=200)
    """The joints that can be read and sent a trajectory, by their names in its URDF."""
    touch: bool = False
    """A touch on its head stops it."""


class Audio(Event):
    """Base of the events that carry sound. Each states its own format."""

    payload = "pcm"
    pcm: bytes = Field(repr=False)
    """Interleaved little-endian samples."""
    rate: int = Field(16000, ge=8000, le=192000)
    """Samples a second."""
    channels: int = Field(1, ge=1, le=8)
    encoding: Literal["s16", "f32"] = "s16"

    @property
    def _frame_bytes(self) -> int:
        return self.channels * (2 if self.encoding == "s16" else 4)

    @property
    def seconds(self) -> float:
        return len(self.pcm) / self._frame_bytes / self.rate

    @model_validator(mode="after")
    def _holds_whole_samples(self) -> Self:
        if len(self.pcm) % self._frame_bytes:
            raise ValueError("pcm ends in the middle of a sample")
        return self


class Frame(Event):
    """Base of the events that carry a picture."""

    payload = "jpeg"
    jpeg: bytes = Field(repr=False)
    mirrored: bool = False
    """The camera flips left and right."""


class RobotAnnounced(Event):
    """A robot is there. Repeated every 2 s, so that a service that starts late learns of it."""

    topic = "robot.announced"
    capabilities: Capabilities
    idle: bool = False
    """It has nothing to say, so any speech that is still awaited was lost on the way."""


class RobotLost(Event):
    """The link to a robot has gone."""

    topic = "robot.lost"
    reason: Text = ""


class HearingChanged(Event):
    """The microphone's sound stopped arriving during a visit, or came back.

    When it stops, the gateway itself halts the robot and tells the person. While that lasts, this
    is sent again with each line that is to be said.
    """

    topic = "hearing.changed"
    working: bool


class AudioCaptured(Audio):
    """Microphone audio. `time` is that of its last sample."""

    topic = "audio.captured"


class FrameCaptured(Frame):
    """A camera frame. `time` is when it was taken."""

    topic = "frame.captured"


class TextTyped(Event):
    """The person typed a turn. It may hold a PIN."""

    topic = "text.typed"
    traced_by = "id"
    text: Text = Field(repr=False)


class MotionRequested(Event):
    """Base of the events that move a robot. Motions run in order, and an id runs once."""

    speech: Id | None = None
    """The `SpeechRequested` that it goes with: it begins with that line and is held to its end."""


class PointingRequested(MotionRequested):
    """Point at an object that is in view. Answered by `MotionFinished`."""

    topic = "pointing.requested"
    label: Text
    position: tuple[float, float, float] | None = None
    """Metres in the robot's base frame, where that is known."""


class DemonstrationRequested(MotionRequested):
    """Show an exercise that the robot `demonstrates`. Answered by `MotionFinished`."""

    topic = "demonstration.requested"
    exercise: Id


class NudgeRequested(MotionRequested):
    """Turn one joint a little, and back, as a check. Answered by `MotionFinished`."""

    topic = "nudge.requested"


class MotionStarted(Event):
    """The robot has begun to move."""

    topic = "motion.started"
    request: Id


class MotionFinished(Event):
    """A motion is over. Every request gets one, even if it never started."""

    topic = "motion.finished"
    request: Id
    outcome: MotionOutcome
    """`refused` before it moved, `failed` by the robot's account or its silence, or `stopped`."""
    reason: Text = ""
    """Why it did not finish, for the operator."""


class HeartbeatSent(Event):
    """The dialogue is alive. Sent every 0.5 s for a robot that can move, which halts without it."""

    topic = "heartbeat.sent"


class StopRequested(Event):
    """Halt speech and motion, and empty their queues. The gateway needs no other service for it.

    For `site`, every robot stops. Answered by `RobotStopped`.
    """

    topic = "stop.requested"
    source: StopSource


class RobotStopped(Event):
    """Speech and motion were halted, on a `StopRequested` or a touch on the robot's head."""

    topic = "robot.stopped"
    source: StopSource
    fault: Text = ""
    """Set if the robot did not confirm it, and so may still be moving."""
