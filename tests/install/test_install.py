"""Rapport installed as a user would, in empty environments outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import needs


def run(*command, cwd, check=True):
    kept = ("RAPPORT_MODELS", "RAPPORT_MODEL_CACHE", "RAPPORT_OFFLINE")
    env = {
        name: value
        for name, value in os.environ.items()
        if name in kept or not name.startswith(("RAPPORT_", "GIT_", "PYTHON", "VIRTUAL_ENV"))
    }
    env["RAPPORT_DATA"] = str(cwd / "data")
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True, check=False)
    assert not (check and done.returncode), f"{command}:\n{done.stdout}\n{done.stderr}"
    return done


def uv(*arguments, cwd):
    beside = shutil.which("uv", path=Path(sys.executable).parent)
    return run(beside or needs.program("uv"), "--quiet", *arguments, cwd=cwd)


def install(requirement, folder):
    """The `rapport` command of a new environment."""
    pins = needs.ROOT / "constraints.txt"
    uv("venv", "--python", sys.executable, "env", cwd=folder)
    uv("pip", "install", "--python", "env", "--constraint", pins, requirement, cwd=folder)
    return folder / "env" / "bin" / "rapport"


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, so that changes not yet committed are tested too."""
    folder, git = tmp_path_factory.mktemp("repository"), needs.program("git")
    run(git, "init", "--quiet", cwd=folder)
    run(git, "--work-tree", needs.ROOT, "add", "--all", cwd=folder)
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    run(git, *author, "commit", "--quiet", "--no-gpg-sign", "--message", "Test", cwd=folder)
    run(git, "checkout", "--quiet", ".", cwd=folder)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    uv("build", repository, "--out-dir", folder, cwd=folder)  # by way of the source distribution
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def commands(wheel, repository, tmp_path_factory):
    found = {
        source: install(f"rapport[all] @ {url}", tmp_path_factory.mktemp(source))
        for source, url in {"wheel": wheel.as_uri(), "git": f"git+{repository.as_uri()}"}.items()
    }
    yield found
    for command in found.values():
        shutil.rmtree(command.parents[1])


def installed(command):
    """Every package's name and version, and Rapport's own files and entry points."""
    [packages] = command.parents[1].glob("lib/*/site-packages")
    own = packages.glob("rapport*/**/*")
    files = {
        path.relative_to(packages): path.read_bytes()
        for path in own
        if path.is_file() and "__pycache__" not in path.parts
        if path.name == "entry_points.txt" or ".dist-info" not in str(path)
    }
    return {path.name for path in packages.glob("*.dist-info")}, files


def test_git_and_the_wheel_install_the_same(commands):
    """So one demo speaks for both."""
    packages, files = installed(commands["git"])
    assert Path("rapport/_content/prompts/en/lines.yaml") in files
    assert (packages, files) == installed(commands["wheel"])
    assert run(commands["git"], "--version", cwd=commands["git"].parents[2]).stdout.strip()


def test_an_installed_copy_plays_the_demo(commands):
    folder = commands["wheel"].parents[2]
    done = run(commands["wheel"], "demo", "--json", "--out", "out", cwd=folder, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    said = " ".join(line["text"] for line in lines if line.get("who") == "robot").lower()
    assert "welcome back" in said
    assert "knee" in said.partition("welcome back")[2]
    assert "<audio" in (folder / "out" / "timeline.html").read_text(encoding="utf-8")
    assert not list(folder.glob("env/lib/*/site-packages/torch"))


def test_a_bare_install_says_in_one_line_what_the_demo_needs(wheel, tmp_path):
    command = install(wheel, tmp_path)
    done = run(command, "demo", cwd=tmp_path, check=False)
    assert done.returncode == 2
    [line] = done.stderr.splitlines()
    assert "[all]" in line
    assert "demo" in run(command, "--help", cwd=tmp_path).stdout
