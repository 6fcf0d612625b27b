"""backups.json in the data folder: written by a scheduled backup, read by whoever warns of it."""

from pathlib import Path

from pydantic import ValidationError

from rapport.events.monitoring import BackupState

FILE = "backups.json"
OVERDUE_S = 26 * 3600  # a nightly one, with room for the change to winter time


def read(data: Path) -> BackupState | None:
    """None where no backup is scheduled."""
    try:
        return BackupState.model_validate_json((data / FILE).read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return None
    except (OSError, ValidationError):
        return BackupState(fault=f"{data / FILE} cannot be read")


def trouble(state: BackupState, now: float) -> str | None:
    if state.fault or state.succeeded is None:
        return f"the last backup failed: {state.fault}"
    if state.succeeded - now > OVERDUE_S:
        return "the last backup is dated in the future; check the clock, and make another"
    if now - state.succeeded > OVERDUE_S:
        return f"no backup has been made for {(now - state.succeeded) // 3600:.0f} hours"
    return None
