"""Emotion from a face: a model measures its movements, and kg/expressions.yaml weighs them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, Field

from rapport import logs
from rapport.errors import RapportError
from rapport.events.mood import Emotion
from rapport.models import ModelStore
from rapport.mood import Reader, reader_for
from rapport.settings import Settings
from rapport_vision.frames import Picture
from rapport_vision.networks.face import FaceNetworks
from rapport_vision.networks.litert import silence_native_logs

_FILE = "expressions.yaml"
_MOVEMENTS = {
    *("rest", "browDown", "browInnerUp", "browOuterUp", "cheekPuff", "cheekSquint", "eyeBlink"),
    *("eyeSquint", "eyeWide", "jawForward", "jawOpen", "mouthClose", "mouthDimple", "mouthFrown"),
    *("mouthFunnel", "mouthLowerDown", "mouthPress", "mouthPucker", "mouthRollLower"),
    *("mouthRollUpper", "mouthShrugLower", "mouthShrugUpper", "mouthSmile", "mouthStretch"),
    *("mouthUpperUp", "noseSneer"),
}


class _Expressions(BaseModel):
    face: dict[Emotion, dict[str, Annotated[float, Field(ge=-20, le=20)]]] = Field(min_length=2)


@dataclass(frozen=True)
class FaceEmotion:
    reader: Reader
    every_s: float = 1.0
    """Mood changes slowly, and the pose needs the time more."""

    def read(self, picture: Picture) -> dict[Emotion, float] | None:
        return self.reader.read(picture)

    def close(self) -> None:
        self.reader.close()


def face_emotion(settings: Settings) -> FaceEmotion | None:
    """`None` if the channel is off, has no weight, or lacks its model."""
    reader = reader_for(settings, "face", _built_in)
    return FaceEmotion(reader) if reader else None


def _built_in(settings: Settings) -> Reader | None:
    try:
        folder = ModelStore(settings).fetch("face", download=False)
    except RapportError:
        logs.logger().info("mood is not read from faces; `rapport models fetch face` adds that")
        return None
    kg = settings.content().kg
    weights = kg.load(_FILE, _Expressions).face
    for emotion, movements in weights.items():
        for unknown in sorted(movements.keys() - _MOVEMENTS):
            raise RapportError(f"{kg.path(_FILE)}: face.{emotion}.{unknown}: no such blendshape")
    if settings.log_level != "debug":
        silence_native_logs()
    return _Blendshapes(folder, weights)


class _Blendshapes:
    def __init__(self, folder: Path, weights: Mapping[Emotion, Mapping[str, float]]) -> None:
        self._networks, self._weights = FaceNetworks(folder), weights

    def read(self, picture: Picture, /) -> dict[Emotion, float] | None:
        faces = self._networks.movements(picture)
        if len(faces) != 1:  # with two, there is no telling whose mood it is
            return None
        moved = faces[0] | {"rest": 1.0}
        odds = {
            emotion: math.exp(sum(weight * moved[name] for name, weight in weights.items()))
            for emotion, weights in self._weights.items()
        }
        return {emotion: value / sum(odds.values()) for emotion, value in odds.items()}

    def close(self) -> None:
        """The models go with the last reference to them."""
