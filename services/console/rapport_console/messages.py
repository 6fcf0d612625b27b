"""What passes over the page's WebSocket. The service's README lists it."""

import json
import struct
from typing import Annotated, Literal

from pydantic import Field, TypeAdapter, ValidationError

from rapport.errors import RapportError, first_fault
from rapport.events.base import Event, Record, Text
from rapport.events.desk import SceneShown
from rapport.events.dialogue import (
    CaptionShown,
    ExpectationSet,
    HoldProgressed,
    StatusChanged,
    VisitEnded,
    WorkoutShown,
)
from rapport.events.people import ProgressListed
from rapport.events.relay import RelayHeard, RelayHushed, RelaySaw, RelayVoiced
from rapport.events.robot import Capabilities, FrameCaptured, HearingChanged
from rapport.events.vision import PoseSeen

MAX_MESSAGE_BYTES = 512 * 1024

_HEADER = struct.Struct("<II")  # the kind, then a sound's rate or a picture's age in ms
_SOUND, _PICTURE, _WARNING = 1, 2, 3
_OLDEST_MS = 5000
_VISIBLE = 0.5

SHOWN: dict[type[Event], tuple[str, tuple[str, ...]]] = {
    StatusChanged: ("status", ("status", "asks", "answered")),
    ExpectationSet: ("expectation", ("expect", "exercise")),  # its hints hold people's names
    CaptionShown: ("caption", ("who", "text", "visit")),
    HoldProgressed: ("hold", ("held_s", "target_s")),
    WorkoutShown: ("workout", ("workout",)),
    SceneShown: ("scene", ("attempt", "choices")),
    ProgressListed: ("progress", ("name", "visits", "series")),
    VisitEnded: ("ended", ()),
    RelayHushed: ("hush", ()),
    HearingChanged: ("hearing", ("working",)),
}
PONG = json.dumps({"type": "pong"})
CUT_OFF = json.dumps({"type": "cut_off"})


class BadMessage(RapportError):
    pass


class Hello(Record):
    type: Literal["hello"]
    microphone: bool = False
    camera: bool = False
    speaker: bool = False
    echo_cancelled: bool = False

    @property
    def capabilities(self) -> Capabilities:
        return Capabilities(screen=True, **self.model_dump(exclude={"type"}))


class Typed(Record):
    type: Literal["typed"]
    text: Text = Field(repr=False)


class Ping(Record):
    type: Literal["ping"]


_TEXT: TypeAdapter[Hello | Typed | Ping] = TypeAdapter(
    Annotated[Hello | Typed | Ping, Field(discriminator="type")]
)


def read_text(text: str) -> Hello | Typed | Ping:
    try:
        return _TEXT.validate_json(text)
    except ValidationError as error:
        if not error.errors()[0]["loc"]:  # pydantic's own words would quote the message
            raise BadMessage("expected JSON whose type is hello, typed or ping") from None
        raise BadMessage(first_fault(error)) from None


def read_bytes(raw: bytes, robot: str, now: float) -> RelayHeard | RelaySaw:
    kind, value = _HEADER.unpack_from(raw) if len(raw) > _HEADER.size else (0, 0)
    body = raw[_HEADER.size :]
    try:
        if kind == _SOUND:
            return RelayHeard(robot=robot, time=now, pcm=body, rate=value)
        if kind == _PICTURE:
            return RelaySaw(robot=robot, time=now - min(value, _OLDEST_MS) / 1000, jpeg=body)
    except ValidationError as error:
        raise BadMessage(first_fault(error)) from None
    raise BadMessage("a binary message must be a header, then sound or a picture")


def offered(path: str | None) -> str:
    return json.dumps({"type": "offer", "path": path})


def warning(pcm: bytes, rate: int) -> bytes:
    return _HEADER.pack(_WARNING, rate) + pcm


def written(event: Event) -> str | bytes:
    if isinstance(event, RelayVoiced):
        return _HEADER.pack(_SOUND, event.rate) + event.pcm
    if isinstance(event, FrameCaptured):
        return _HEADER.pack(_PICTURE, event.mirrored) + event.jpeg
    if isinstance(event, PoseSeen):
        points = [(x, y) if seen >= _VISIBLE else None for x, y, _, seen in event.landmarks]
        matched = bool(event.check and event.check.matched)
        return json.dumps({"type": "pose", "points": points, "matched": matched})
    name, keys = SHOWN[type(event)]
    return json.dumps({"type": name, **event.model_dump(mode="json", include=set(keys))})
