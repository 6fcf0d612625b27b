import re
import subprocess
import sys
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support import needs

PINS = (needs.ROOT / "constraints.txt").read_text(encoding="utf-8").splitlines()


def test_constraints_are_only_names_and_versions():
    assert [pin for pin in PINS if not re.fullmatch(r"[\w.-]+==[\w.!+]+( ; [^/@]+)?", pin)] == []


def test_everything_that_make_installs_is_pinned():
    command = [sys.executable, "deploy/requirements.py", "all", "google", "local-llm", "dev"]
    wanted = subprocess.check_output(command, cwd=needs.ROOT, text=True).splitlines()
    names = [{canonicalize_name(Requirement(r).name) for r in lines} for lines in (wanted, PINS)]
    assert "ai-edge-litert" in names[0]
    assert names[0] - names[1] == set(), "run make constraints"


@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_every_library_of_the_images_has_a_wheel(machine):
    wanted = [sys.executable, "deploy/requirements.py", "all", "google"]
    command = [
        Path(sys.executable).with_name("uv"),
        "pip",
        "compile",
        "-",
        "--only-binary",
        ":all:",
    ]
    command += ["--constraint", "constraints.txt", "--python-version", "3.12"]
    command += ["--no-python-downloads"]
    command += ["--python-platform", f"{machine}-manylinux_2_36"]
    requirements = subprocess.check_output(wanted, cwd=needs.ROOT)
    done = subprocess.run(command, input=requirements, cwd=needs.ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    assert b"ai-edge-litert==" in done.stdout
