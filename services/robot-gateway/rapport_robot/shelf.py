"""The sound of fixed lines, kept on disk for the next start."""

import contextlib
import hashlib
import wave
from pathlib import Path

from rapport import data_folder
from rapport.events.base import new_id

MAX_FILES = 4000


class Shelf:
    """A folder of WAV files. Every method blocks, and a folder that fails is an empty shelf."""

    def __init__(self, folder: Path, rate: int) -> None:
        self._folder = folder
        self._rate = rate

    def read(self, clause: str, pace: float) -> bytes | None:
        try:
            with wave.open(str(self._path(clause, pace)), "rb") as file:
                pcm = file.readframes(file.getnframes())
                whole = len(pcm) == 2 * file.getnframes() and file.getframerate() == self._rate
        except (OSError, EOFError, wave.Error):
            return None
        return pcm if whole else None

    def write(self, clause: str, pace: float, pcm: bytes) -> None:
        partial = self._folder / f"{new_id()}.partial"
        try:
            data_folder.make_folder(self._folder)
            data_folder.make_file(partial)
            with partial.open("wb") as raw, wave.open(raw, "wb") as file:
                file.setparams((1, 2, self._rate, 0, "NONE", ""))
                file.writeframes(pcm)
            partial.replace(self._path(clause, pace))
        except OSError:
            with contextlib.suppress(OSError):
                partial.unlink()

    def prune(self) -> None:
        """Lines that were since reworded would otherwise pile up."""
        with contextlib.suppress(OSError):
            files = sorted(self._folder.iterdir(), key=lambda path: path.stat().st_mtime)
            for path in files[:-MAX_FILES]:
                path.unlink()

    def _path(self, clause: str, pace: float) -> Path:
        key = hashlib.sha256(f"{pace:.3f} {clause}".encode()).hexdigest()[:32]
        return self._folder / f"{key}.wav"
