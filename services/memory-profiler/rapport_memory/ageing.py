"""How old a thing is, when the clock may have jumped since it was stamped.

Time counts while Rapport sees the clock run. A gap between two such spans is either a box that was
off or a jump, and nothing tells which, so gaps count late and long ones hardly at all.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

DAY_S = 86400
NOTED_EVERY_S = 600
_UNBROKEN_S = 3600  # two readings this close are of one span
_OFF_S = 8 * DAY_S  # a box that is used once a week
_SETTLED_S = 7 * DAY_S  # for someone to notice a wrong clock

Span = tuple[float, float]


@dataclass(frozen=True)
class Horizon:
    """Tells whether a period has passed since the clock showed a given time."""

    before: float
    recent: Sequence[Span] = ()
    """What the clock has shown within the period."""
    ahead: Sequence[Span] = ()
    """What it showed before the period, though that is still to come."""

    def __call__(self, time: float) -> bool:
        passed = time < self.before or _within(self.ahead, time)
        return passed and not _within(self.recent, time)


def note(db: Connection, now: float) -> None:
    """Record what the clock shows."""
    last = db.execute("SELECT seq, ended FROM clock_spans ORDER BY seq DESC LIMIT 1").fetchone()
    if last is None or abs(now - last["ended"]) > _UNBROKEN_S:
        db.execute("INSERT INTO clock_spans (began, ended) VALUES (?1, ?1)", [now])
    elif now - last["ended"] > NOTED_EVERY_S:
        db.execute("UPDATE clock_spans SET ended = ? WHERE seq = ?", [now, last["seq"]])


def first_seen(db: Connection) -> float | None:
    row = db.execute("SELECT began FROM clock_spans ORDER BY seq LIMIT 1").fetchone()
    return row["began"] if row else None


def horizon(db: Connection, now: float, days: float) -> Horizon:
    query = "SELECT began, ended FROM clock_spans ORDER BY seq"
    spans = [(row[0], row[1]) for row in db.execute(query)]
    return reckon([*spans, (now, now)], days * DAY_S)


def reckon(spans: Sequence[Span], period_s: float) -> Horizon:
    """Walks back from the last span, which ends now, until the period is used up."""
    now = later = spans[-1][1]
    left, since = period_s, 0.0
    earlier, recent = list(spans), []
    while earlier and left > 0:
        began, ended = earlier.pop()
        gap = _credit(later - ended, period_s)
        if gap <= _UNBROKEN_S or since >= _SETTLED_S:
            if gap >= left:
                earlier.append((began, ended))
                break
            left -= gap
        length = min(ended - began, left)
        later, left, since = ended - length, left - length, since + gap + length
        recent.append((later - _UNBROKEN_S * (left > 0), ended + _UNBROKEN_S))
        if later > began:
            earlier.append((began, later))
    ahead = [(began - _UNBROKEN_S, ended + _UNBROKEN_S) for began, ended in earlier if began > now]
    return Horizon(min(later - left, now - period_s), recent, ahead)


def _credit(gap: float, period_s: float) -> float:
    if abs(gap) <= max(_OFF_S, period_s / 10):
        return gap
    return math.copysign(min(_OFF_S, period_s / 4), gap)


def _within(spans: Sequence[Span], time: float) -> bool:
    return any(began <= time <= ended for began, ended in spans)
