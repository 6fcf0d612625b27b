"""The public encoder with a language's adapter: scores for a turn and for each of its words."""

import hashlib
import threading
import zipfile
from collections import OrderedDict
from collections.abc import Sequence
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


class Encoder:
    def __init__(self, folder: Path, adapter: Path) -> None:
        self._session = onnx.session(folder / "encoder.onnx", hoards=False)
        self._tokens = Tokens(folder)
        self._kept: OrderedDict[bytes, tuple[Scores, Scores]] = OrderedDict()
        self._lock = threading.Lock()
        try:
            with adapter.open("rb") as opened, np.load(opened) as file:
                self.whats: list[str] = file["whats"].tolist()
                self._adapter = {n: file[n].astype(np.float32) for n in file.files if n != "whats"}
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile) as error:
            raise RapportError(f"{adapter}: not an adapter: {one_line(error)}") from error
        try:
            self.scores("", ["hello"])
        except Exception as error:  # onnxruntime's errors share no base class
            raise RapportError(f"{adapter} does not fit {folder}: {one_line(error)}") from error

    def scores(self, question: str, words: Sequence[str]) -> tuple[Scores, Scores]:
        """Those of the turn, and a row for each word."""
        pair = self._tokens.pair(question, words)
        ids = np.array([pair.ids], np.int64)
        key = hashlib.sha256(ids.tobytes()).digest()
        with self._lock:
            if key in self._kept:
                return self._kept[key]
        feed = {"ids": ids, "types": np.array([pair.types], np.int64), **self._adapter}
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
