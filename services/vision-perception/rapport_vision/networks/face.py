"""The face models: a detector, a mesh of 478 points, and the movements that the mesh shows."""

import math
from pathlib import Path

import numpy as np

from rapport_vision.frames import Picture
from rapport_vision.networks.detector import Detector
from rapport_vision.networks.litert import Network
from rapport_vision.networks.region import Region

BUNDLE = "face_landmarker.task"
_MARGIN = 1.5

# The blendshape model's interface: the points of the mesh that it takes, and what it gives.
_POINTS = [
    0, 1, 4, 5, 6, 7, 8, 10, 13, 14, 17, 21, 33, 37, 39, 40, 46, 52, 53, 54, 55, 58, 61, 63, 65, 66,
    67, 70, 78, 80, 81, 82, 84, 87, 88, 91, 93, 95, 103, 105, 107, 109, 127, 132, 133, 136, 144,
    145, 146, 148, 149, 150, 152, 153, 154, 155, 157, 158, 159, 160, 161, 162, 163, 168, 172, 173,
    176, 178, 181, 185, 191, 195, 197, 234, 246, 249, 251, 263, 267, 269, 270, 276, 282, 283, 284,
    285, 288, 291, 293, 295, 296, 297, 300, 308, 310, 311, 312, 314, 317, 318, 321, 323, 324, 332,
    334, 336, 338, 356, 361, 362, 365, 373, 374, 375, 377, 378, 379, 380, 381, 382, 384, 385, 386,
    387, 388, 389, 390, 397, 398, 400, 402, 405, 409, 415, 454, 466, *range(468, 478),
]  # fmt: skip
# A name that stands twice is the left side and then the right.
_SHAPES = (
    "neutral", *["browDown"] * 2, "browInnerUp", *["browOuterUp"] * 2, "cheekPuff",
    *["cheekSquint"] * 2, *["eyeBlink"] * 2, *["eyeLookDown"] * 2, *["eyeLookIn"] * 2,
    *["eyeLookOut"] * 2, *["eyeLookUp"] * 2, *["eyeSquint"] * 2, *["eyeWide"] * 2, "jawForward",
    "jawLeft", "jawOpen", "jawRight", "mouthClose", *["mouthDimple"] * 2, *["mouthFrown"] * 2,
    "mouthFunnel", "mouthLeft", *["mouthLowerDown"] * 2, *["mouthPress"] * 2, "mouthPucker",
    "mouthRight", "mouthRollLower", "mouthRollUpper", "mouthShrugLower", "mouthShrugUpper",
    *["mouthSmile"] * 2, *["mouthStretch"] * 2, *["mouthUpperUp"] * 2, *["noseSneer"] * 2,
)  # fmt: skip


class FaceNetworks:
    def __init__(self, folder: Path) -> None:
        detector = Network(folder / BUNDLE, "face_detector.tflite", "face")
        self._detector = Detector(detector, anchors={8: 2, 16: 6})
        self._mesh = Network(folder / BUNDLE, "face_landmarks_detector.tflite", "face")
        self._shapes = Network(folder / BUNDLE, "face_blendshapes.tflite", "face")

    def movements(self, picture: Picture) -> list[dict[str, float]]:
        """For each of up to two faces, its blendshapes from 0 to 1, left and right averaged."""
        faces = []
        for found in self._detector.find(picture, Region.whole(picture))[:2]:
            across, down = found.keypoints[1] - found.keypoints[0]  # from eye to eye
            x, y = found.centre
            region = Region(x, y, _MARGIN * found.size.max(), math.atan2(down, across))
            mesh, presence, *_ = self._mesh.run(region.crop(picture, self._mesh.side))
            if presence.item() < 0:  # a logit
                continue
            shares = mesh.reshape(-1, 3)[_POINTS, :2].astype(np.float64) / self._mesh.side
            (scores,) = self._shapes.run(region.place(shares).astype(np.float32))
            moved = dict.fromkeys(_SHAPES, 0.0)
            for name, score in zip(_SHAPES, scores.tolist(), strict=True):
                moved[name] += score / _SHAPES.count(name)
            faces.append(moved)
        return faces
