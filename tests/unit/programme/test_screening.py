"""Outcome tests that are typed in, and their norms."""

import pytest

from rapport.errors import RapportError
from tests.unit.memory.office import as_json, run


@pytest.fixture(autouse=True)
def mabel():
    run("people", "add", "Mabel", "--consent-by", "Herself")


def typed(*arguments, on="2025-03-03"):
    [line] = as_json("programme", "test", "Mabel", *arguments, "--on", on)
    return line["score"], line["limit"], line["flagged"]


def test_a_result_is_read_against_the_norm_for_their_age_on_that_day():
    assert typed("chair_stand_30s", 3) == (3, None, False)
    run("people", "details", "Mabel", "--born", "1945-03-03", "--sex", "Female")
    assert typed("chair_stand_30s", 9, on="2025-03-02") == (9, 10, True)
    assert typed("chair_stand_30s", 9) == (9, 9, False)
    assert typed("chair_stand_30s", 2, "--variant", "hands") == (2, None, False)
    assert typed("five_times_sit_to_stand", 14.8) == (14.8, 14.8, False)
    assert typed("five_times_sit_to_stand", 14.9) == (14.9, 14.8, True)
    assert typed("balance_4_stage", 10, 10, 9.5) == (2, 3, True)
    assert typed("balance_4_stage", 10, 10, 10, 0) == (3, 3, False)
    run("people", "details", "Mabel", "--born", "1925-01-01")
    assert typed("chair_stand_30s", 1) == (1, None, False)


def test_an_impossible_result_is_refused_and_a_mistaken_one_can_be_removed():
    for arguments, cause in (
        (("chair_stand_30s", 7.5), "full stands"),
        (("chair_stand_30s", 7, 8), "one score"),
        (("chair_stand_30s", 7, "--variant", "to_standing"), "standard, hands"),
        (("five_times_sit_to_stand", 0), "the seconds"),
        (("balance_4_stage", 10, 4, 10), "ends at stage 2"),
        (("timed_up_and_go", 12), "test: .*chair_stand_30s"),
    ):
        with pytest.raises(RapportError, match=cause):
            typed(*arguments)
    with pytest.raises(RapportError, match="still to come"):
        typed("chair_stand_30s", 7, on="2199-01-01")
    typed("chair_stand_30s", 7)
    [only] = as_json("programme", "tests", "Mabel")
    assert as_json("programme", "tests", "Mabel", "--remove", only["id"][:8]) == []
