"""The data folder and its files are for their owner alone, whatever the umask."""

import contextlib
import os
import stat
from fnmatch import fnmatch
from pathlib import Path

_FOLDER, _FILE = 0o700, 0o600
_OWN_FILES = (
    *("people.sqlite*", "console.sqlite*", "journal.sqlite*", "https-authority.*"),
    *("https-server.*", "erasures.txt", "site.id", "reserve", "backups.json", "rapport-*.partial"),
)
_OWN_FOLDERS = ("knowledge", "cache")
_IGNORED = ("lost+found", ".DS_Store")


def make_folder(folder: Path) -> None:
    """Create it, and any parent that is missing, as private folders."""
    for each in reversed((folder, *folder.parents)):
        if not each.is_dir():
            each.mkdir(_FOLDER, exist_ok=True)


def make_file(path: Path) -> None:
    """Create it empty and private. One that exists is not opened, which would drop its locks."""
    with contextlib.suppress(FileExistsError):
        os.close(os.open(path, os.O_CREAT | os.O_EXCL | os.O_WRONLY, _FILE))


def tighten(data: Path) -> None:
    """Close to others what an earlier version, or a `mkdir`, left open.

    A folder that holds anything else, as with `--data .`, may be meant to be open. There, only
    Rapport's own files are closed.
    """
    try:
        names = {path.name for path in data.iterdir()} - set(_IGNORED)
        shared = bool(data.stat().st_mode & stat.S_ISVTX)
    except OSError:
        return  # whoever needs the folder says what is wrong with it
    files = {name for name in names if _is_own(name)}
    for name in files:
        _close(data / name)
    if not shared and names <= files.union(_OWN_FOLDERS):
        _close(data.resolve())
        for name in names - files:
            _close_all(data / name)


def is_open(data: Path) -> bool:
    return bool(data.stat().st_mode & 0o077)


def _is_own(name: str) -> bool:
    return any(fnmatch(name.removeprefix("."), own) for own in _OWN_FILES)  # a draft has a dot


def _close_all(folder: Path) -> None:
    if not folder.is_symlink():
        for path in (folder, *folder.rglob("*")):
            _close(path)


def _close(path: Path) -> None:
    with contextlib.suppress(OSError):  # a read-only mount must still be readable
        found = path.lstat()
        mine = found.st_uid == os.geteuid() and not stat.S_ISLNK(found.st_mode)
        if mine and found.st_mode & 0o077:
            path.chmod(stat.S_IMODE(found.st_mode) & _FOLDER)
