"""The `[memory]` table."""

from pydantic import Field

from rapport.settings import Section


class MemorySettings(Section):
    """How people are recognised, how long they are remembered, and how profiles are cached."""

    table = "memory"

    misses_allowed: int = Field(5, ge=1, le=100)
    """Wrong PINs in a row that lock a person."""
    lock_s: float = Field(60, gt=0, le=86400)
    """Seconds of the first lock. Each further miss doubles it, up to a day."""
    retention_days: int | None = Field(None, ge=1, le=36500)
    """Days after which a visit is deleted, and someone who has not come back is erased. By
    default nothing expires."""
    recording_days: int = Field(30, ge=1, le=36500)
    """Days after which a recording is deleted."""
    absence_days: int = Field(28, ge=0, le=36500)
    """Days without a visit after which staff get a concern about someone who used to come. 0 is
    never."""
    missed_days: int = Field(2, ge=0, le=28)
    """Programme days missed in a row after which staff get a concern. 0 is never."""
    pain_rise: int = Field(2, ge=0, le=10)
    """Points by which a rising pain score of 3 or more must exceed the lowest of the three before
    it for staff to get a concern. 0 is never."""
    cache_ttl_s: float = Field(86400, ge=1, le=30 * 86400)
    """Seconds for which a profile stays in the cache."""
    cache_check_s: float = Field(5, gt=0, le=3600)
    """Seconds between checks for a cache that has restarted or come back."""
