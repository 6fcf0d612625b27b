"""The real clips as other cameras would have filmed them, and what the pose model finds in them."""

from typing import NamedTuple

import cv2
import numpy as np

from rapport_vision.falls.detector import FallDetector
from rapport_vision.frames import Unusable
from rapport_vision.media import read_clip
from tests.support import needs


class View(NamedTuple):
    rate: float = 10
    mirrored: bool = False
    crop: tuple[float, float, float, float] = (0, 0, 1, 1)
    """Left, top, right and bottom, as shares of the picture."""
    size: float = 1
    light: float = 1
    roll: float = 0
    """Degrees."""

    def of(self, picture):
        height, width = picture.shape[:2]
        if self.roll:
            turn = cv2.getRotationMatrix2D((width / 2, height / 2), self.roll, 1)
            picture = cv2.warpAffine(picture, turn, (width, height), None, 1, cv2.BORDER_REPLICATE)
        left, top, right, bottom = np.multiply(self.crop, (width, height) * 2).astype(int)
        picture = picture[top:bottom, left:right][:, :: -1 if self.mirrored else 1]
        picture = cv2.resize(picture, None, None, self.size, self.size, cv2.INTER_AREA)
        return cv2.convertScaleAbs(picture, alpha=self.light)


# When each fall has ended, in seconds; model-labelled.
LANDED = {
    "fall_crumple": 1.5,
    "fall_from_chair": 3.0,
    "fall_backward": 4.0,
    "fall_sideways": 2.6,
    "fall_forward": 3.1,
}


def clips():
    """Each clip's row of labels, by its name."""
    crumple = {"path": needs.data("vision/floor/fall_crumple.mp4"), "activity": "fall"}
    return {row["path"].stem: row for row in [*needs.labels("vision/videos"), crumple]}


def filmed(path, view):
    due = 0
    for still in read_clip(path):
        if still.time >= due - 1e-3:
            due += 1 / view.rate
            yield still._replace(picture=view.of(still.picture))


def skeletons(sense, stills):
    """(time, body, cut) for each usable frame."""
    eye, found = sense.eye(), []
    for time, picture, _ in stills:
        try:
            sight = eye.look(picture, time)
        except Unusable:
            continue
        found.append((time, sight.body, sight.cut))
    return found


def falls_in(frames):
    """What is reported of a whole clip, given as (time, body) or (time, body, cut)."""
    detector, falls = FallDetector(), []
    for time, body, *cut in frames:
        if any(cut):
            detector.cut()
        falls.append(detector.see(time, body))
    return [fall for fall in (*falls, detector.finish()) if fall]


def paced(frames, pace):
    return [(time * pace, *rest) for time, *rest in frames]
