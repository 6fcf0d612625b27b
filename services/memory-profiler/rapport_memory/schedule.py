"""The upkeep that time itself calls for: expiry, absences, and visits that never ended."""

from sqlite3 import Connection

from rapport import logs
from rapport_memory import absences, ageing, recordings, retention, visits
from rapport_memory.programme import watch
from rapport_memory.settings import MemorySettings

_SWEEP_EVERY_S = 3600
_RETENTION_EVERY_S = 6 * 3600  # it rewrites the whole file


class Schedule:
    def __init__(self, settings: MemorySettings, now: float) -> None:
        self._settings = settings
        self._noted = now
        self._swept: float | None = None
        self._expired: float | None = None

    def tick(self, db: Connection, now: float) -> bool:
        """True if the retention period was applied."""
        settings = self._settings
        # Not at once: a simulation sets its clock only after the service has started.
        if abs(now - self._noted) > ageing.NOTED_EVERY_S:
            ageing.note(db, now)
            self._noted = now
        recordings.expire(db, ageing.horizon(db, now, settings.recording_days))
        if _is_due(self._swept, now, _SWEEP_EVERY_S):
            visits.close_silent(db, now)
            retention.expire_guests(db, now)
            if settings.absence_days:
                absences.notice_all(db, now, settings.absence_days)
            watch.notice_all(db, now, settings)
            self._swept = now
        if not (settings.retention_days and _is_due(self._expired, now, _RETENTION_EVERY_S)):
            return False
        erased = retention.apply(db, now, settings.retention_days)
        logs.logger().info("applied the retention period", service="memory-profiler", erased=erased)
        self._expired = now
        return True


def _is_due(last: float | None, now: float, every_s: float) -> bool:
    return last is None or abs(now - last) > every_s
