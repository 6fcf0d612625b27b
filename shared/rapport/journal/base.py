"""The contract of a journal."""

from abc import ABC, abstractmethod
from collections.abc import AsyncIterator

from rapport.events.alerts import AlertNote
from rapport.events.explanation import LogEntry

FORMAT = 1
KEEP_S = 90 * 86400


class Journal(ABC):
    """Entries are kept for 90 days from when they were appended."""

    @abstractmethod
    async def append(self, entry: LogEntry) -> None:
        """Return once it is stored. Appending it again within two minutes changes nothing."""

    @abstractmethod
    def read(self, robot: str, since: float = 0) -> AsyncIterator[LogEntry]:
        """A robot's entries whose time is `since` or later, in the order they were appended."""

    @abstractmethod
    async def note_alert(self, note: AlertNote) -> None:
        """Return once it is stored. Any process may do this, and the others then read it."""

    @abstractmethod
    def alert_notes(self, after: int = 0) -> AsyncIterator[tuple[int, AlertNote]]:
        """Every robot's notes in the order they were stored, each with a position to go on from."""

    @abstractmethod
    async def close(self) -> None: ...
