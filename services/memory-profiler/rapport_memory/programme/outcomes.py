"""Storing what people said after a session, and their outcome tests."""

from itertools import takewhile
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.programme import Assessment, Rating
from rapport.prescriptions import TESTS
from rapport_memory import directory, erasure
from rapport_memory.wording import day_of

STAGE_S = 10
_MOST_STANDS = 60


def keep_rating(
    db: Connection, rating: Rating, person: str, visit: str | None, *, replace: bool = True
) -> int:
    """Written again with its id, it fills in or corrects its answers. 1 if that changed it."""
    answers = "(coalesce(:effort, effort), coalesce(:pain, pain))"
    return db.execute(
        "INSERT INTO ratings (person, visit, id, time, effort, pain)"
        " VALUES (:person, :visit, :id, :time, :effort, :pain)"
        f" ON CONFLICT (person, id) DO UPDATE SET (effort, pain) = {answers}"
        f" WHERE :replace AND (effort, pain) IS NOT {answers}",
        {**dict(rating), "person": person, "visit": visit, "replace": replace},
    ).rowcount


def ratings(db: Connection, person: str, latest: int = -1) -> list[Rating]:
    """Oldest first."""
    query = "SELECT * FROM ratings WHERE person = ? ORDER BY time DESC, seq DESC LIMIT ?"
    return [Rating(**row) for row in db.execute(query, [person, latest])][::-1]


def keep_assessment(db: Connection, result: Assessment, person: str) -> int:
    return db.execute(
        "INSERT OR IGNORE INTO assessments (person, id, time, record) VALUES (?, ?, ?, ?)",
        [person, result.id, result.time, result.model_dump_json()],
    ).rowcount


def assessments(db: Connection, person: str) -> list[Assessment]:
    """Oldest first."""
    rows = db.execute(
        "SELECT record FROM assessments WHERE person = ? ORDER BY time, seq", [person]
    )
    return [Assessment.model_validate_json(row[0]) for row in rows]


def first_and_latest(db: Connection, person: str) -> tuple[Assessment, ...]:
    every = assessments(db, person)
    ends = ({(a.test, a.variant): a.id for a in order} for order in (every, every[::-1]))
    kept = {each for end in ends for each in end.values()}
    return tuple(each for each in every if each.id in kept)


def enter(db: Connection, person: str, typed: Assessment, now: float) -> Assessment:
    """Check and store one that staff typed in. The stages of a balance test make its score."""
    if typed.variant not in TESTS[typed.test]:
        raise RapportError(f"the variants of {typed.test} are {', '.join(TESTS[typed.test])}")
    if day_of(typed.time) > day_of(now):
        raise RapportError(f"{day_of(typed.time)} is still to come")
    if typed.test == "balance_4_stage":
        typed = typed.model_copy(update={"score": float(_stages_held(typed.stages_s))})
    elif typed.test == "chair_stand_30s" and (typed.score % 1 or typed.score > _MOST_STANDS):
        raise RapportError(f"give the number of full stands, from 0 to {_MOST_STANDS}")
    elif typed.test == "five_times_sit_to_stand" and typed.score < 1:
        raise RapportError("give the seconds that the five stands took")
    keep_assessment(db, typed, person)
    directory.touch(db, person)
    return typed


def remove(db: Connection, person: str, result: str) -> None:
    gone = db.execute("DELETE FROM assessments WHERE person = ? AND id = ?", [person, result])
    if not gone.rowcount:
        raise RapportError("that test is not in their record")
    directory.touch(db, person)
    erasure.ask_for_scrub(db)


def _stages_held(stages_s: tuple[float, ...]) -> int:
    if not stages_s or not all(0 <= seconds <= STAGE_S for seconds in stages_s):
        raise RapportError(f"give the seconds of each stage that was tried, from 0 to {STAGE_S}")
    held = len(list(takewhile(lambda seconds: seconds == STAGE_S, stages_s)))
    if any(stages_s[held + 1 :]):
        raise RapportError(f"the test ends at stage {held + 1}, which was not held for {STAGE_S} s")
    return held
