"""Storing what happened in a visit. Each item has an id, and is stored once."""

import hashlib
from collections.abc import Iterable, Mapping
from sqlite3 import Connection

from rapport.events.dialogue import Decision, Workout
from rapport.events.memory import ExposureReported, Fact, MemoryWriteRequested
from rapport_memory import activities, directory, facts, marks, order, summaries
from rapport_memory.database import transaction
from rapport_memory.programme import outcomes

_SILENT_S = 3600  # a visit whose end was never reported, as when dialogue-manager died
_FORGETTABLE: tuple[marks.Kind, ...] = ("turns", "facts", "decisions", "exposures", "workouts")
_LAST_TURN = (
    "coalesce((SELECT max(time) FROM turns WHERE person = visits.person AND visit = visits.id),"
    " started)"
)


def write(db: Connection, request: MemoryWriteRequested, now: float) -> str | None:
    """Commit the request, or say why it, or a fact in it, can never be stored."""
    if request.visit is None:
        return "it names no visit"
    supported = [fact for fact in request.facts if has_words(fact)]
    try:
        with transaction(db):
            if not directory.exists(db, request.person):
                return "unknown person"
            before = db.total_changes
            _add(db, request, supported, now)
            if db.total_changes != before:
                earlier = _changes_earlier_visits(db, request, supported)
                summaries.reopen(db, request.person, None if earlier else request.visit)
                directory.touch(db, request.person)
    except OverflowError:
        return "a number is too large"
    if len(supported) < len(request.facts):
        return "a fact without the person's words was left out; the rest is stored"
    return None


def _changes_earlier_visits(
    db: Connection, request: MemoryWriteRequested, supported: list[Fact]
) -> bool:
    elsewhere = "SELECT 1 FROM activities WHERE person = ? AND id = ? AND visit != ?"
    return any(fact.value == facts.RETRACTED for fact in supported) or any(
        db.execute(elsewhere, [request.person, done.id, request.visit]).fetchone()
        for done in request.activities
    )


def expose(db: Connection, report: ExposureReported, now: float) -> str | None:
    with transaction(db):
        if not directory.exists(db, report.person):
            return "unknown person"
        insert(db, "exposures", map(dict, report.exposures), person=report.person)
        order.place(db, "exposures", report.person, now)
    return None


def close_all(db: Connection) -> None:
    """For when no service was running. A visit that goes on after all is opened again."""
    _close(db, "1")


def close_earlier(db: Connection, robot: str, visit: str | None) -> None:
    """A robot has one visit at a time."""
    _close(db, "robot = ? AND id IS NOT ?", robot, visit)


def close_silent(db: Connection, now: float) -> None:
    _close(db, f"abs(? - {_LAST_TURN}) > ?", now, _SILENT_S)


def _close(db: Connection, which: str, *values: object) -> None:
    where = f"WHERE ended IS NULL AND {which}"
    if db.execute(f"SELECT 1 FROM visits {where}", values).fetchone():
        db.execute(f"UPDATE visits SET ended = {_LAST_TURN}, cut_short = 1 {where}", values)


def has_words(fact: Fact) -> bool:
    return any(character.isalnum() for character in fact.words)


def insert(
    db: Connection, table: str, rows: Iterable[Mapping[str, object]], **shared: object
) -> int:
    """Add the rows that are new, and count them. The keys are columns, never a user's text."""
    before = db.total_changes
    whole = [{**row, **shared} for row in rows]
    for kind in _FORGETTABLE:
        if kind == table:
            whole = [r for r in whole if not marks.has(db, kind, str(r["person"]), str(r["id"]))]
    if whole:
        db.executemany(
            f"INSERT INTO {table} ({', '.join(whole[0])})"
            f" VALUES ({', '.join(f':{column}' for column in whole[0])}) ON CONFLICT DO NOTHING",
            whole,
        )
    return db.total_changes - before


def as_record(item: Decision | Workout) -> dict[str, object]:
    return {"id": item.id, "time": item.time, "record": item.model_dump_json()}


def _add(db: Connection, request: MemoryWriteRequested, supported: list[Fact], now: float) -> None:
    db.execute(
        "INSERT INTO visits (person, id, robot, locale, started, ended) VALUES (?, ?, ?, ?, ?, ?)"
        " ON CONFLICT (person, id) DO UPDATE SET ended = excluded.ended, cut_short = 0"
        " WHERE excluded.ended > iif(cut_short, -1, coalesce(ended, -1))",
        [
            *(request.person, request.visit, request.robot, request.locale),
            *(request.started, request.ended),
        ],
    )
    whose = {"person": request.person, "visit": request.visit}
    before = db.total_changes
    insert(db, "turns", map(dict, request.turns), **whose)
    insert(db, "facts", map(dict, supported), **whose)
    for done in request.activities:
        activities.keep(db, done, request.person, request.visit)
    insert(db, "decisions", map(as_record, request.decisions), **whose)
    for rating in request.ratings:
        outcomes.keep_rating(db, rating, request.person, request.visit)
    for assessment in request.assessments:
        outcomes.keep_assessment(db, assessment, request.person)
    latest = {workout.id: workout for workout in request.workouts}
    insert(db, "workouts", map(_as_version, latest.values()), **whose)
    if db.total_changes != before:
        db.execute(
            "UPDATE visits SET ended = NULL, cut_short = 0, noted = 0"
            " WHERE person = :person AND id = :visit AND cut_short",
            whose,
        )
    for table in ("visits", "facts", "workouts"):
        order.place(db, table, request.person, now)


def _as_version(workout: Workout) -> dict[str, object]:
    """Known by its content: a dialogue that has restarted sends it again in another request."""
    digest = hashlib.sha256(workout.model_dump_json().encode()).hexdigest()[:32]
    return as_record(workout) | {"request": digest}
