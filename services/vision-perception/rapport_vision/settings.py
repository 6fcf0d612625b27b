"""The `[vision]` table."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from rapport.exercises import Rules
from rapport.settings import Section


class VisionSettings(Section):
    """What vision-perception looks for, and how hard."""

    table = "vision"

    rules: Rules = "rapport"
    """Whose pose checks: `stretchbot` gives that paper's, for replication only."""
    camera_timeout_s: float = Field(3.0, gt=0, le=60)
    """Seconds without a usable frame, during a visit, after which the camera is reported."""
    max_visits: int = Field(16, ge=1, le=256)
    """Robots that one process watches at a time."""
    falls_between_visits: bool = True
    """Watch for falls while the robot sleeps too, at five frames a second."""
    badges: bool = True
    """Look for QR badges, twice a second, except during an exercise."""
    require_seal: bool = False
    """Refuse to start without the second guard, which denies the models' threads any socket."""
    detector: Literal["onnx", "ultralytics", "none"] = "onnx"
    """What runs YOLO. Markers and fixed positions work with any."""
    weights: Path | None = None
    """A YOLO file of your own, in place of the model `yolo`. It is never downloaded."""
    device: str = "cpu"
    """Where ultralytics runs, such as `cuda:0` or `mps`."""
    min_score: float = Field(0.55, gt=0, lt=1)
    """The least confidence, 0 to 1, at which an object is believed."""
    objects_every_s: float = Field(10.0, ge=0.1, le=600)
    """Seconds between looks for objects while the picture changes; three times that if not."""
