"""What a test needs from outside. In CI a missing thing fails; elsewhere the test skips."""

import csv
import os
import shutil
from pathlib import Path

import pytest

from rapport import RapportError
from rapport.models import ModelStore
from rapport.settings import Settings
from tests.support import quick

ROOT = Path(__file__).parents[2]
DATA = Path(os.environ.get("RAPPORT_TEST_DATA", ROOT.parent / "shared" / "data"))


def missing(what):
    if os.environ.get("CI"):
        pytest.fail(f"missing in CI: {what}")
    pytest.skip(what)


def data(relative):
    """A file or folder of the public test data."""
    if Path(relative).parts[:1] == ("models",):
        quick.leave("a model")
    path = DATA / relative
    if not path.exists():
        missing(f"no test data at {path} (set RAPPORT_TEST_DATA)")
    return path


def labels(relative):
    """The rows of a folder's labels.csv, each with its `path`."""
    folder = data(relative)
    with (folder / "labels.csv").open(encoding="utf-8") as file:
        return [row | {"path": folder / row["file"]} for row in csv.DictReader(file)]


def program(name):
    quick.leave(name)
    return shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin") or missing(
        f"{name} is not installed"
    )


def model(name):
    """A model's folder, fetched if need be."""
    quick.leave("a model")
    try:
        return ModelStore(Settings.load()).fetch(name)
    except RapportError as error:
        return missing(str(error))
