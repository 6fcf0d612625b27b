"""Which desk pages would show or sound an alert just now."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import inf

ANSWER_WITHIN_S = 8
"""A page answers every 2 s. A sleeping laptop's connection stays open, but does not answer."""
_NEXT_PAGE_S = 3


class Desks:
    def __init__(self, changed: Callable[[], None]) -> None:
        self._changed = changed
        self._open_until: dict[object, float] = {}
        self._last_closed = -inf

    @property
    def any_open(self) -> bool:
        return max(self._open_until.values(), default=-inf) > _now()

    @property
    def between_pages(self) -> bool:
        """One has only just closed, as it does when someone follows a link."""
        return _now() - self._last_closed < _NEXT_PAGE_S

    @contextmanager
    def page(self) -> Iterator[Callable[[bool], None]]:
        """Count a page in. Call the result with each answer: whether it can be seen or heard."""
        page = object()

        def answered(noticeable: bool) -> None:
            before = self.any_open
            self._open_until[page] = _now() + ANSWER_WITHIN_S if noticeable else -inf
            if self.any_open != before:
                self._changed()

        answered(True)
        try:
            yield answered
        finally:
            if self._open_until.pop(page) > _now():
                self._last_closed = _now()


def _now() -> float:
    return asyncio.get_running_loop().time()
