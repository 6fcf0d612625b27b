"""The square of a picture that a model is shown."""

import math
from typing import NamedTuple, Self

import cv2
import numpy as np
from numpy.typing import NDArray

from rapport_vision.frames import Picture
from rapport_vision.networks.litert import Floats


class Region(NamedTuple):
    """In pixels, and turned clockwise by `angle` radians."""

    x: float
    y: float
    side: float
    angle: float = 0.0

    @classmethod
    def whole(cls, picture: Picture) -> Self:
        height, width = picture.shape[:2]
        return cls(width / 2, height / 2, max(width, height))

    @property
    def turn(self) -> Floats:
        cos, sin = math.cos(self.angle), math.sin(self.angle)
        return np.array([[cos, -sin], [sin, cos]])

    def place(self, shares: Floats) -> Floats:
        """Where points lie in the picture, given as shares of this square."""
        return (shares - 0.5) * self.side @ self.turn.T + (self.x, self.y)

    def crop(
        self, picture: Picture, side: int, *, black: float = 0.0, pad: bool = False
    ) -> NDArray[np.float32]:
        """Pixels from `black` to 1. Beyond the picture is black with `pad`, or else its edge."""
        matrix = np.column_stack([self.turn * self.side / side, self.place(np.zeros(2))])
        pixels = cv2.warpAffine(
            picture,
            matrix,
            (side, side),
            flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP,
            borderMode=cv2.BORDER_CONSTANT if pad else cv2.BORDER_REPLICATE,
        )
        return pixels.astype(np.float32) * np.float32((1 - black) / 255) + np.float32(black)
