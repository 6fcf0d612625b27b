"""A little room on the disk, held back for what people say once it is full."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

FILE = "people.sqlite.reserve"
_BYTES = 4 * 2**20
_SHORT_LOG_PAGES = 16


def keep(_: Connection, folder: Path) -> bool:
    """Set it aside, if it is missing and there is room to spare. True if it is there."""
    file, disk = folder / FILE, shutil.disk_usage(folder)
    size = min(_BYTES, disk.total // 8)
    if not file.exists() and disk.free >= 3 * size:
        with os.fdopen(os.open(file, os.O_CREAT | os.O_WRONLY, 0o600), "wb") as opened:
            if hasattr(os, "posix_fallocate"):  # zeros take no room where the disk compresses
                os.posix_fallocate(opened.fileno(), 0, size)
            else:
                opened.write(bytes(size))
    return file.exists()


def give_up(folder: Path) -> bool:
    """False if there was none."""
    with suppress(OSError):
        (folder / FILE).unlink()
        return True
    return False


def economise(db: Connection) -> None:
    """Reuse the write-ahead log, which would otherwise grow through the room in a few visits."""
    db.execute(f"PRAGMA wal_autocheckpoint = {_SHORT_LOG_PAGES}").fetchall()
    db.execute("PRAGMA wal_checkpoint(RESTART)").fetchall()
