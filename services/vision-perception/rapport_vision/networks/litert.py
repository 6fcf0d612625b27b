"""One TensorFlow Lite model out of a `.task` bundle, which is a zip file."""

import ctypes
import os
import platform
import zipfile
from functools import cache
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter  # type: ignore[import-untyped]
from numpy.typing import NDArray

from rapport.errors import RapportError, one_line

Floats = NDArray[np.float64]


class Network:
    """It keeps nothing between runs, so one serves every camera, from one thread at a time."""

    def __init__(self, bundle: Path, member: str, model: str) -> None:
        try:
            with zipfile.ZipFile(bundle) as archive:
                self._runtime = Interpreter(model_content=archive.read(member), num_threads=1)
            self._runtime.allocate_tensors()
        except (OSError, KeyError, ValueError, RuntimeError, zipfile.BadZipFile) as error:
            raise RapportError(
                f"{bundle}: {one_line(error)}; run `rapport models fetch {model}`"
            ) from error
        (self._input,) = self._runtime.get_input_details()
        self._outputs = [output["index"] for output in self._runtime.get_output_details()]
        self.side = int(self._input["shape"][1])
        """Of the square picture that it takes, in pixels."""

    def run(self, values: NDArray[np.float32]) -> list[NDArray[np.float32]]:
        self._runtime.set_tensor(self._input["index"], values[None])
        self._runtime.invoke()
        return [self._runtime.get_tensor(index).squeeze() for index in self._outputs]


def sigmoid(logits: NDArray[np.float32] | Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -80, 80, dtype=np.float64))))


@cache
def silence_native_logs() -> None:
    """Point the C library's `stderr` stream at nothing, for the rest of the process.

    LiteRT announces itself there, and has no log level. Python writes to the descriptor itself, so
    logs and tracebacks are not touched.
    """
    library, _ = platform.libc_ver()
    name = "stderr" if library == "glibc" else "__stderrp" if platform.system() == "Darwin" else ""
    if name:
        libc = ctypes.CDLL(None)
        libc.fopen.restype = ctypes.c_void_p
        if stream := libc.fopen(os.devnull.encode(), b"we"):
            ctypes.c_void_p.in_dll(libc, name).value = stream
