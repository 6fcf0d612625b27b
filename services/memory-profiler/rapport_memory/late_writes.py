"""A write that was lost and sent again can arrive after the request to forget what it holds."""

from collections.abc import Iterator

from rapport.events.concerns import ConcernRaised
from rapport.events.memory import ExposureReported, MemoryWriteRequested
from rapport_memory.forgetting import Subject

Write = MemoryWriteRequested | ExposureReported | ConcernRaised

_EXPECTED_S = 86400


class RecentlyForgotten:
    def __init__(self) -> None:
        self._subjects: list[tuple[float, Subject]] = []

    def add(self, subject: Subject, asked: float) -> None:
        self._subjects.append((asked, subject))

    def drop(self, person: str) -> None:
        self._subjects = [each for each in self._subjects if each[1].person != person]

    def expire(self, now: float) -> None:
        """Also once the clock is set back, when new words would pass for old ones."""
        self._subjects = [each for each in self._subjects if -1 < now - each[0] < _EXPECTED_S]

    def overtaken(self, write: Write, now: float) -> list[tuple[Subject, set[str]]]:
        """Each subject, with the ids of the write's items from before it was forgotten."""
        self.expire(now)
        return [
            (subject, late)
            for asked, subject in self._subjects
            if subject.person == write.person
            and (late := {item for item, time in _items(write) if time <= asked})
        ]


def _items(write: Write) -> Iterator[tuple[str, float]]:
    if isinstance(write, ConcernRaised):
        yield write.concern.id, write.concern.time
    elif isinstance(write, ExposureReported):
        yield from ((each.id, each.time) for each in write.exposures)
    else:
        for items in (write.turns, write.facts, write.decisions, write.workouts):
            yield from ((each.id, each.time) for each in items)
