"""Running the command as a user does."""

import json
import os
import sys
import tempfile
from pathlib import Path
from subprocess import PIPE, CompletedProcess

from tests.support import quick

COMMAND = [sys.executable, "-m", "rapport"]


def rapport(*arguments, stdin="", env=None):
    command = [*COMMAND, *map(str, arguments)]
    given = {key: str(value) for key, value in (env or {}).items()}
    with tempfile.TemporaryDirectory() as empty:
        variables = os.environ | (_without_models(empty) if quick.is_on() else {}) | given
        with quick.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE, env=variables) as process:
            try:
                out, err = process.communicate(
                    stdin if isinstance(stdin, bytes) else stdin.encode()
                )
            finally:
                process.kill()
    done = CompletedProcess(command, process.returncode, out.decode(), err.decode())
    hidden = "RAPPORT_MODEL_CACHE" not in given
    if (done.returncode or hidden) and quick.NO_MODEL.search(done.stdout + done.stderr):
        quick.leave("a model")
    return done


def _without_models(empty):
    cache = str(Path(empty, "models"))
    return {"RAPPORT_MODELS": "", "RAPPORT_MODEL_CACHE": cache, "RAPPORT_OFFLINE": "true"}


def json_lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]
