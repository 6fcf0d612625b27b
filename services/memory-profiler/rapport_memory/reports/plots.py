"""Where the marks of a plot go. The templates draw them as SVG."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date

WIDTH, HEIGHT = 330, 120
LEFT, RIGHT, TOP, BOTTOM = 30, 322, 8, 100
_INSET = 10


@dataclass(frozen=True)
class Plot:
    """Days along, and values up from 0."""

    first: date
    last: date
    most: float

    def x(self, day: date) -> float:
        span = (self.last - self.first).days
        share = (day - self.first).days / span if span else 0.5
        return round(LEFT + _INSET + share * (RIGHT - LEFT - 2 * _INSET), 1)

    def y(self, value: float) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * value / self.most, 1)

    @property
    def bar(self) -> float:
        """The width of a week's bar."""
        weeks = (self.last - self.first).days / 7 + 1
        return round(min(2 * _INSET - 2, 0.7 * (RIGHT - LEFT) / weeks), 1)


def fitted(days: Sequence[date], values: Iterable[float]) -> Plot:
    """Its top is even, so that the line half way up is a whole number."""
    return Plot(min(days), max(days), max(2, 2 * math.ceil(max(values) / 2)))
