"""`pytest --quick` leaves a test only for what it needs, and hides no other failure."""

import os
import re
import subprocess
import sys
from subprocess import PIPE

from tests.support import needs

SAMPLE = """
import asyncio, subprocess
import pytest
from rapport.models import ModelStore
from tests.support import needs
from tests.support.cli import rapport

def test_pure(): pass
def test_wrong(): assert 1 == 2
def test_a_command(): assert rapport("--version").returncode == 0
def test_a_command_with_a_model(): assert rapport("chat").returncode == 0
def test_a_named_model(): needs.model("minilm")
def test_a_server(redis): pass
def test_a_process(): subprocess.run(["true"])
def test_an_unnamed_model(settings): ModelStore(settings).fetch("minilm")
async def test_real_time(context): await asyncio.sleep(3600)
async def test_wrong_after_waiting(): await asyncio.sleep(0.01); assert 1 == 2

@pytest.mark.looptime
async def test_virtual_time(): await asyncio.sleep(3600)
"""


def test_each_test_is_run_or_left_by_what_it_does(tmp_path):
    (tmp_path / "test_sample.py").write_text(SAMPLE)
    command = [sys.executable, "-m", "pytest", "-c", "pyproject.toml", "-p", "tests.conftest"]
    command += ["-p", "no:cacheprovider", "--quick", "-vv", tmp_path / "test_sample.py"]
    wide = os.environ | {"COLUMNS": "500"}
    output = subprocess.run(command, cwd=needs.ROOT, env=wide, stdout=PIPE, text=True).stdout
    found = re.findall(r"::test_(\w+) (?:<- \S+ )?(PASSED|FAILED|SKIPPED)(?: \((.*)\))?", output)
    outcomes = {name: reason or outcome for name, outcome, reason in found}
    left = "left for `make test`: needs "
    assert outcomes == {
        **dict.fromkeys(("pure", "a_command", "virtual_time"), "PASSED"),
        **dict.fromkeys(("wrong", "wrong_after_waiting"), "FAILED"),
        "a_command_with_a_model": f"{left}a model",
        "a_named_model": f"{left}a model",
        "an_unnamed_model": f"{left}a model",
        "a_server": f"{left}redis-server",
        "a_process": f"{left}another program",
        "real_time": f"{left}real time",
    }, output
