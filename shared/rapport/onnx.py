"""ONNX models, each within a thread budget."""

from pathlib import Path
from typing import Any

import onnxruntime

from rapport.errors import RapportError, one_line

# On Windows it also writes events for the system to upload, and only this call stops those.
onnxruntime.disable_telemetry_events()


def session(path: Path, threads: int = 1, *, hoards: bool = True) -> Any:
    """One that `hoards` keeps all the memory of its largest run, and is about a tenth faster."""
    options = onnxruntime.SessionOptions()
    options.enable_cpu_mem_arena = options.enable_mem_pattern = hoards
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # A spinning pool would take the core that the next stage of the turn needs.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no base class
        raise RapportError(f"{path}: not a usable ONNX model: {one_line(error)}") from error
