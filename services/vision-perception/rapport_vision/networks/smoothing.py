"""The one-euro filter (Casiez, Roussel and Vogel, 2012): steady at rest, prompt in motion."""

import math

import numpy as np

from rapport_vision.networks.litert import Floats

_SPEED_CUTOFF_HZ = 1.0


class OneEuro:
    def __init__(self, cutoff_hz: float, hz_per_speed: float) -> None:
        self._cutoff_hz, self._hz_per_speed = cutoff_hz, hz_per_speed
        self._last: tuple[Floats, Floats, Floats] | None = None

    def smooth(self, values: Floats, step_s: float, unit: float = 1.0) -> Floats:
        """Speeds are in `unit`s a second."""
        raw, smoothed, speed = self._last or (values, values, np.zeros_like(values))
        speed = speed + _share(_SPEED_CUTOFF_HZ, step_s) * ((values - raw) / step_s / unit - speed)
        cutoff_hz = self._cutoff_hz + self._hz_per_speed * abs(speed)
        smoothed = smoothed + _share(cutoff_hz, step_s) * (values - smoothed)
        self._last = values, smoothed, speed
        return smoothed


def _share(cutoff_hz: Floats | float, step_s: float) -> Floats | float:
    return 1 / (1 + 1 / (2 * math.pi * cutoff_hz * step_s))
