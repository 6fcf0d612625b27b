"""Packs the two bare pose models of Google's older wheel as its own bundle has them."""

import zipfile
from collections.abc import Mapping
from pathlib import Path

_MEMBERS = {
    "pose_detection.tflite": "pose_detector.tflite",
    "pose_landmark_full.tflite": "pose_landmarks_detector.tflite",
}


def build(files: Mapping[str, Path], out: Path) -> None:
    with zipfile.ZipFile(out / "pose_landmarker_full.task", "w") as bundle:
        for name, member in _MEMBERS.items():
            # A ZipInfo has a fixed date, so every build gives the same bytes.
            bundle.writestr(zipfile.ZipInfo(member), files[name].read_bytes())
