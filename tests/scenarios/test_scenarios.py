"""Whole visits, played in real time through `rapport run`."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.support import needs
from tests.support.cli import rapport

HERE = Path(__file__).parent


def play(name, *options, env=None):
    needs.model("nli-minilm2")
    done = rapport("run", HERE / f"{name}.yaml", "--files", needs.data(""), *options, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "Traceback" not in done.stderr
    return done


def stored_bytes(folder):
    return b"".join(path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "name", ["main", "stands_still", "interruptions", "fall", "desk", "stretchbot", "programme"]
)
def test_embedded(name):
    brisk = {"RAPPORT_GATEWAY__PACE": 1.6} if name == "main" else {}
    assert "passed" in play(name, env=brisk).stderr


def test_an_object_that_only_conceptnet_knows_is_offered_once_it_has_been_imported(tmp_path):
    assert rapport("run", HERE / "conceptnet.yaml").returncode == 1
    dump = tmp_path / "assertions.csv"
    edges = [("lemonade", "drink"), ("cider", "drink"), ("cider", "alcoholic_beverage")]
    dump.write_text(
        "".join(
            f'/a/x\t/r/IsA\t/c/en/{thing}\t/c/en/{kind}\t{{"weight": 2.0}}\n'
            for thing, kind in edges
        )
    )
    assert rapport("kg", "import", dump).returncode == 0
    play("conceptnet")


def test_ten_visits_leave_a_bounded_summary_and_the_knees_history():
    play("ten_visits")
    [person] = map(json.loads, rapport("people", "show", "Jon", "--json").stdout.splitlines())
    assert 0 < len(person["summary"]) <= 800
    knee = [fact["value"] for fact in person["facts"] if fact["subject"] == "left knee"]
    assert knee == ["sore", "sore", "healed"]


def test_a_wrong_pin_reveals_nothing_and_no_pin_is_stored_as_said(tmp_path):
    done = rapport("run", HERE / "wrong_pin.yaml", env={"RAPPORT_LOG_LEVEL": "debug"})
    assert done.returncode == 0, done.stdout + done.stderr
    with closing(sqlite3.connect(tmp_path / "data" / "people.sqlite")) as db:
        said = [text for (text,) in db.execute("SELECT text FROM turns")]
    assert "my hip hurts" in said
    assert not any("417" in text for text in [*said, done.stdout])
    assert "Margaret" not in done.stderr


def test_nothing_of_a_guest_is_stored(tmp_path):
    play("guest")
    stored = stored_bytes(tmp_path / "data")
    assert b"decision" in stored
    for trace in (b"xylophone", b"elbow", b"arms_overhead", b"overhead reach"):
        assert trace not in stored
