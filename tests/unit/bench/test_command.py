import shutil

import numpy as np
import pytest

from rapport_sim.bench.script import Script
from tests.support import needs
from tests.support.cli import json_lines, rapport
from tests.support.voice import fixed_lines


def test_a_labels_file_as_a_spreadsheet_saves_it_gives_the_same_turns(tmp_path, settings):
    speech = needs.data("speech")
    labels = shutil.copytree(speech / "commands", tmp_path / "commands") / "labels.csv"
    saved = labels.read_text().replace(",", ";").replace("file;text", "File; Text")
    labels.unlink()
    labels.write_text(saved.replace(";stop;", ";Stop;") + ";;\n", "utf-8-sig", newline="\r\n")
    for one, other in zip(*(Script(f, settings).stops(3) for f in (speech, tmp_path)), strict=True):
        assert np.array_equal(one.samples, other.samples)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--case", "quick"], "'quick' is not a case"),
        (["--case", "llm"], "needs --llm"),
        (["--case", "guided", "--recordings", "absent"], "labels.csv: No such file"),
        (["--case", "guided", "--plot", "absent/chart.png"], "in a folder that exists"),
    ],
)
def test_bad_input_gives_one_line(arguments, message):
    done = rapport("bench", *arguments)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert message in line


def test_the_real_dialogue_is_brought_to_each_guided_question_and_answers(tmp_path):
    needs.program("nats-server"), needs.program("redis-server")
    fixed_lines()
    done = rapport(
        *("bench", "--case", "guided", "--turns", 3, "--no-peer", "--json"),
        *("--recordings", needs.data("speech"), "--plot", tmp_path / "chart.png"),
    )
    assert done.returncode == 0, done.stderr
    [row] = json_lines(done)
    assert list(row["p50_by_kind_ms"]) == ["yes-no", "pin", "command"]
    assert row["unanswered"] < row["turns"] == 3
    assert (row["speech"], row["peer_p50_ms"]) == ("recorded", None)
    assert (tmp_path / "chart.png").read_bytes().startswith(b"\x89PNG")
