"""The public encoder with a language's adapters: scores for a turn and for each of its words."""

import hashlib
import threading
import zipfile
from collections import OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import get_args

import numpy as np
from numpy.typing import NDArray

from rapport import onnx
from rapport.errors import RapportError, one_line
from rapport.language.acts import Reply, Stance, When, Whose
from rapport.language.tokens import Tokens

Scores = NDArray[np.float32]

# The columns of the scores. The reply is read at the first token, and the rest at each word.
REPLIES: tuple[Reply, ...] = get_args(Reply)
WHOSES: tuple[Whose, ...] = get_args(Whose)
WHENS: tuple[When, ...] = get_args(When)
STANCES: tuple[Stance, ...] = get_args(Stance)
BEGINS = 0  # whether a new act begins at this word
REPLY = slice(1, 1 + len(REPLIES))
WHOSE = slice(REPLY.stop, REPLY.stop + len(WHOSES))
WHEN = slice(WHOSE.stop, WHOSE.stop + len(WHENS))
STANCE = slice(WHEN.stop, WHEN.stop + len(STANCES))
WHAT = slice(STANCE.stop, None)

_KEPT = 64  # turns: a partial transcript's scores are ready when the turn ends


@dataclass(frozen=True)
class _Adapter:
    path: Path
    arrays: dict[str, Scores]
    whats: list[str]


class Encoder:
    """`replies` is a second adapter, which only tells a yes from a no. A language may have none."""

    def __init__(self, folder: Path, adapter: Path, replies: Path | None = None) -> None:
        self._session = onnx.session(folder / "encoder.onnx", hoards=False)
        self._folder, self._tokens = folder, Tokens(folder)
        self._kept: OrderedDict[bytes, tuple[Scores, Scores]] = OrderedDict()
        self._lock = threading.Lock()
        self._acts = self._load(adapter)
        self._replies = self._load(replies) if replies else None
        if not self._acts.whats:
            raise RapportError(f"{adapter}: not an adapter: it names no acts")
        self.whats = self._acts.whats

    def scores(self, question: str, words: Sequence[str]) -> tuple[Scores, Scores]:
        """Those of the turn, and a row for each word."""
        return self._run(self._acts, question, words)

    def agreement(self, statement: str, words: Sequence[str]) -> float | None:
        """The log of the odds that the words bear the statement out rather than deny it."""
        return float(self._run(self._replies, statement, words)[0][0]) if self._replies else None

    def _load(self, path: Path) -> _Adapter:
        try:
            with path.open("rb") as opened, np.load(opened) as file:
                arrays = {n: file[n].astype(np.float32) for n in file.files if n != "whats"}
                adapter = _Adapter(path, arrays, file["whats"].tolist() if "whats" in file else [])
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise RapportError(f"{path}: not an adapter: {one_line(error)}") from error
        try:
            self._run(adapter, "", ["hello"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise RapportError(f"{path} does not fit {self._folder}: {one_line(error)}") from error
        return adapter

    def _run(self, adapter: _Adapter, first: str, words: Sequence[str]) -> tuple[Scores, Scores]:
        pair = self._tokens.pair(first, words)
        ids = np.array([pair.ids], np.int64)
        key = hashlib.sha256(bytes(adapter.path) + ids.tobytes()).digest()
        with self._lock:
            if key in self._kept:
                return self._kept[key]
        feed = {"ids": ids, "types": np.array([pair.types], np.int64), **adapter.arrays}
        tokens = self._session.run(None, feed)[0][0]
        sums = np.add.reduceat(tokens[: pair.starts[-1]], pair.starts[:-1])
        found = tokens[0].copy(), (sums / np.diff(pair.starts)[:, None]).astype(np.float32)
        with self._lock:
            self._kept[key] = found
            if len(self._kept) > _KEPT:
                self._kept.popitem(last=False)
        return found


shared_encoder = cache(Encoder)
"""Services in one process share one."""
