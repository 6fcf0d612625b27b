import os
from types import SimpleNamespace

import numpy as np
import pytest

from rapport.content import Content
from rapport.language import Language
from rapport_sim.bench import usage
from rapport_sim.bench.clips import Clip
from rapport_sim.bench.crowd import crossings, turns_each
from rapport_sim.bench.trial import Result
from rapport_sim.bench.visitor import Spoken
from tests.support import needs
from tests.support.cli import json_lines, rapport
from tests.support.voice import fixed_lines


def pin(robot, said, heard, began=0):
    return Spoken(robot, began, Result(Clip("pin", said, np.zeros(1)), heard))


@pytest.mark.parametrize(
    ("met", "strays", "heard", "count"),
    [
        ({"Arthur"}, 0, "1 2 3 4", 0),
        ({"Arthur"}, 0, "1 2 3 9", 0),
        ({"Arthur"}, 0, "5 6 7 8", 1),
        ({"Arthur", "Gloria"}, 0, "1 2 3 4", 1),
        (set(), 2, "1 2 3 4", 2),
    ],
)
def test_anothers_words_or_person_is_a_crossing_and_a_mishearing_is_not(met, strays, heard, count):
    visitors = [SimpleNamespace(name="Arthur", names_met=met, strays=strays)]
    spoken = [pin("a", "1234", heard), pin("b", "5678", "5678", began=1)]
    assert crossings(visitors, spoken, Language(Content())) == count


def test_every_case_has_whole_visits():
    assert [turns_each(robots, 24, 9) for robots in (1, 2, 3, 8)] == [24, 12, 9, 9]


def test_the_meter_sees_work_and_memory():
    own = {"test": os.getpid()}
    meter, before = usage.Meter(own), usage.memory_mib(own)["test"]
    held = np.ones(100 * 2**20, np.uint8)
    sum(range(5_000_000))
    assert usage.memory_mib(own)["test"] - before > held.nbytes / 2**20 / 2
    assert meter.cores()["test"] > 0


def test_more_cameras_than_robots_is_refused():
    done = rapport("bench", "robots", 1, "--cameras", 2)
    assert done.returncode == 2
    assert "--cameras 2 needs as many robots" in done.stderr


def test_two_robots_talk_beside_a_flooding_one_and_nothing_crosses():
    needs.program("nats-server"), needs.program("redis-server")
    fixed_lines()
    done = rapport(
        *("bench", "robots", 2, "--cameras", 0, "--flood", "--turns", 1, "--json"),
        *("--recordings", needs.data("speech")),
    )
    assert done.returncode == 0, done.stderr
    [row] = json_lines(done)
    assert (row["turns"], row["crossed"]) == (2, 0)
    assert list(row["p50_by_kind_ms"]) == ["yes-no", "pin"]
    assert row["cores"]["flood"] > 0
