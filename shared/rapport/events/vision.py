"""What the camera shows."""

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text

Landmark = tuple[float, float, float, float]
"""x and y as shares of the picture's width and height, depth on x's scale, and visibility."""


class LandmarksCaptured(Event):
    """A skeleton that was found elsewhere, taken in place of a frame."""

    topic = "landmarks.captured"
    landmarks: tuple[Landmark, ...] = Field(min_length=33, max_length=33)
    """In MediaPipe's order."""
    aspect: float = Field(4 / 3, gt=0.1, lt=10)
    """The picture's width over its height."""


class ExerciseCheck(Record):
    """How one frame compares with the exercise that is expected."""

    exercise: Id
    matched: bool
    """The person is in the pose, or part-way through a repetition."""
    cue: Text | None = None
    """What to tell them if not, as a sentence."""
    reps: int = 0
    """Repetitions since this exercise became the expected one."""
    range_of_motion: float | None = None
    """How far the main joint moved in the last repetition, in degrees."""


class PoseSeen(Event):
    """The person in one frame. `time` is the frame's."""

    topic = "pose.seen"
    present: bool
    poses: tuple[Id, ...] = ()
    """The held exercises that the frame matches."""
    checkable: tuple[Id, ...] = ()
    """The exercises whose joints are all in view."""
    unseen: tuple[Id, ...] = ()
    """Parts of the body that are out of view, such as `feet` or `legs`."""
    check: ExerciseCheck | None = None
    others: int = Field(0, ge=0)
    """Other people in view, up to 3. Counted every 2 s; during an exercise the count stands."""
    landmarks: tuple[Landmark, ...] = Field((), max_length=33, repr=False)


class FallSeen(Event):
    """The person has fallen. Between visits too, unless `[vision] falls_between_visits` is off."""

    topic = "fall.seen"
    traced_by = "id"
    sure: bool = True
    """Otherwise they are on the floor, perhaps by choice, and are asked before staff are called."""


class FallResent(FallSeen):
    """The same fall again, every 2 s until an `EventNoted`."""

    topic = "fall.resent"


class SeenObject(Record):
    label: Text
    score: float
    xyxy: tuple[float, float, float, float] | None = None
    """Its box in pixels; none for an object at a fixed position."""
    position: tuple[float, float, float] | None = None
    """Metres in the robot's base frame, where the camera is calibrated."""


class ObjectsSeen(Event):
    """All the objects that are steadily in view."""

    topic = "objects.seen"
    objects: tuple[SeenObject, ...]


class CameraChanged(Event):
    """Usable frames stopped arriving during a visit, or came back."""

    topic = "camera.changed"
    working: bool
    reason: Text = ""
