"""examples/quiz, built and installed as a lab would, and found through its entry point."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import needs
from tests.support.cli import json_lines, rapport

EXAMPLE = needs.ROOT / "examples" / "quiz"


@pytest.fixture(scope="module")
def packages(tmp_path_factory):
    """A folder of its own, so that no other test meets the quiz."""
    needs.model("minilm")
    folder = tmp_path_factory.mktemp("quiz")
    source = shutil.copytree(EXAMPLE, folder / "source")
    uv = Path(sys.executable).with_name("uv")
    install = [uv, "pip", "install", "--quiet", "--python", sys.executable]
    subprocess.run([*install, "--target", folder / "packages", source], check=True)
    return {"PYTHONPATH": str(folder / "packages")}


def test_it_is_under_a_hundred_lines():
    files = [path for path in EXAMPLE.rglob("*") if path.suffix in (".py", ".toml", ".yaml")]
    assert sum(len(path.read_text().splitlines()) for path in files) < 100


def test_its_own_test_passes_with_the_public_helper(packages, tmp_path):
    test = shutil.copy(EXAMPLE / "test_quiz.py", tmp_path)
    command = [sys.executable, "-m", "pytest", "-q", test]
    done = subprocess.run(command, env=os.environ | packages, cwd=tmp_path, capture_output=True)
    assert done.returncode == 0, done.stdout.decode()


def test_the_coach_does_not_answer_the_quizs_turns_too(packages):
    lines = ["hello", "no", "no", "quiz me", "yes", "pardon?", "skip that", "no", "goodbye"]
    done = rapport("chat", "--json", stdin="\n".join(lines), env=packages)
    said = [line for line in json_lines(done) if line.get("who") == "robot"]
    asks = [line["asks"] for line in said if line.get("final")]
    assert asks[3:] == [*["quiz"] * 4, "anything_else", None]
    assert "You got 1 out of 3." in said[-2]["text"]
