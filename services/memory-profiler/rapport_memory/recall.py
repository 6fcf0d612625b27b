"""Reading back what is known of a person."""

import itertools
from collections.abc import Iterable
from datetime import date
from sqlite3 import Connection
from typing import TypeVar

from rapport.events.base import Record
from rapport.events.dialogue import Decision
from rapport.events.memory import (
    Concern,
    DecisionsRequested,
    Exposure,
    Fact,
    Profile,
    Progress,
    VisitSummary,
)
from rapport.events.wire import MAX_MESSAGE_BYTES
from rapport_memory import activities, concerns, facts, summaries, workouts
from rapport_memory.database import bookkeep
from rapport_memory.programme import days, outcomes
from rapport_memory.wording import Wording

R = TypeVar("R", bound=Record)

MAX_FACTS = 200
MAX_ACTIVITIES = 200
MAX_CONCERNS = 20
MAX_WORKOUTS = 20
MAX_EXPOSURES = 20  # of each topic
MAX_RECENT = 500
_IMPORTANCE = {"restriction": 1, "complaint": 1, "need": 1, "news": -1}
_ROOM = MAX_MESSAGE_BYTES - 10_000  # the rest is for the envelope


class StampedProfile(Profile):
    revision: int
    """Of the person's rows when it was read."""
    day: date | None = None
    """The day that it was read on, if they have a programme. It is stale on any other."""


def profile(
    db: Connection, wording: Wording, person: str, today: date, without: str | None = None
) -> StampedProfile | None:
    """The person's profile, counting every visit but `without`."""
    db.execute("BEGIN")  # an operator's command may be changing or erasing them
    with db:
        row = db.execute("SELECT name, revision FROM people WHERE id = ?", [person]).fetchone()
        if row is None:
            return None
        last = db.execute(
            "SELECT id, started, count(*) OVER () AS visits FROM visits"
            " WHERE person = ? AND id IS NOT ? ORDER BY told DESC LIMIT 1",
            [person, without],
        ).fetchone()
        course = days.recent(db, person, today, without)
        return StampedProfile(
            person=person,
            name=row["name"],
            revision=row["revision"],
            visits=last["visits"] if last else 0,
            last_visit=_visit(db, person, last["id"], last["started"]) if last else None,
            facts=_current_facts(db, person),
            summary=summaries.text(db, wording, person, without),
            workouts=tuple(workout for _, workout in workouts.current(db, person, MAX_WORKOUTS)),
            progress=progress(db, person, without),
            concerns=_waiting_concerns(db, person),
            day=today if course.versions else None,
            prescription=course.prescription,
            prescribed_today=days.done_today(db, person, course),
            adherence=days.tally(course.days) if course.prescription else None,
            assessments=outcomes.first_and_latest(db, person),
        )


def is_current(db: Connection, cached: StampedProfile, today: date, visit: str | None) -> bool:
    """Whether nothing was written since, and the profile does not count `visit` itself."""
    if cached.day not in (None, today):
        return False
    found = db.execute(
        "SELECT 1 FROM people WHERE id = :person AND revision = :revision"
        " AND NOT EXISTS (SELECT 1 FROM visits WHERE person = :person AND id = :visit)",
        {"person": cached.person, "revision": cached.revision, "visit": visit},
    )
    return found.fetchone() is not None


def changed_since_cached(db: Connection) -> list[str]:
    return [row["id"] for row in db.execute("SELECT id FROM people WHERE cached IS NOT revision")]


def mark_cached(db: Connection, person: str, revision: int) -> None:
    mark = "UPDATE people SET cached = ?1 WHERE id = ?2 AND cached IS NOT ?1"
    bookkeep(db, lambda: db.execute(mark, [revision, person]))


def recent_people(db: Connection) -> dict[str, str]:
    """Names by id, of those who came last first."""
    rows = db.execute(
        "SELECT id, name FROM people ORDER BY"
        " coalesce((SELECT started FROM visits WHERE person = people.id ORDER BY told DESC),"
        " enrolled) DESC LIMIT ?",
        [MAX_RECENT],
    )
    return {row["id"]: row["name"] for row in rows}


def decisions(db: Connection, request: DecisionsRequested) -> tuple[Decision, ...]:
    """The latest that fit in one event, oldest first."""
    rows = db.execute(
        "SELECT record FROM decisions JOIN visits USING (person)"
        " WHERE person = :person AND visits.id = visit"
        " AND time BETWEEN coalesce(:since, -9e999) AND coalesce(:until, 9e999)"
        " ORDER BY told DESC, time DESC, seq DESC LIMIT :limit",
        dict(request),
    ).fetchall()
    return tuple(reversed(fitting(Decision.model_validate_json(row["record"]) for row in rows)))


def exposures(db: Connection, person: str) -> tuple[Exposure, ...]:
    """If they are more than an event holds, each topic loses its oldest."""
    rows = db.execute(
        "SELECT * FROM (SELECT *, row_number() OVER"
        "  (PARTITION BY topic ORDER BY told DESC) AS age"
        "  FROM exposures WHERE person = ?) WHERE age <= ? ORDER BY age",
        [person, MAX_EXPOSURES],
    ).fetchall()
    kept = rows[: len(fitting(Exposure(**row) for row in rows))]
    return tuple(Exposure(**row) for row in sorted(kept, key=lambda row: row["told"]))


def progress(db: Connection, person: str, without: str | None = None) -> tuple[Progress, ...]:
    rows = db.execute(
        "SELECT exercise, coalesce(nullif(max(reps), 0), max(held_s)) AS best"
        " FROM activities JOIN visits USING (person) WHERE visits.id = visit"
        " AND person = ? AND visit IS NOT ? AND outcome = 'done' AND witness = 'camera'"
        " GROUP BY exercise, visit ORDER BY exercise, told",
        [person, without],
    )
    found = []
    for exercise, visits in itertools.groupby(rows, lambda row: row["exercise"]):
        bests = [row["best"] for row in visits]
        found.append(
            Progress(exercise=exercise, times=len(bests), first=bests[0], latest=bests[-1])
        )
    return tuple(found)


def fitting(items: Iterable[R], room: int = _ROOM) -> list[R]:
    found = []
    for item in items:
        room -= len(item.model_dump_json().encode()) + 1
        if room < 0:
            break
        found.append(item)
    return found


def _visit(db: Connection, person: str, visit: str, started: float) -> VisitSummary:
    rows = db.execute(
        "SELECT * FROM activities WHERE person = ? AND visit = ? ORDER BY time, seq LIMIT ?",
        [person, visit, MAX_ACTIVITIES],
    )
    return VisitSummary(started=started, activities=tuple(activities.read(row) for row in rows))


def _waiting_concerns(db: Connection, person: str) -> tuple[Concern, ...]:
    """Where there are too many, the older ones that hold nothing back are left out first."""
    waiting = concerns.waiting(db, person)
    first = sorted(waiting, key=lambda c: (c.pauses, c.kind == "namesake"))
    kept = {concern.id for concern in first[-MAX_CONCERNS:]}
    return tuple(concern for concern in waiting if concern.id in kept)


def _current_facts(db: Connection, person: str) -> tuple[Fact, ...]:
    """Where there are too many, those that keep the person safe are the last to go."""
    holding = facts.holding(db, person)
    first = sorted(holding, key=lambda fact: _IMPORTANCE.get(fact.kind, 0))[::-1]
    kept = {fact.id for fact in fitting(first[:MAX_FACTS], _ROOM // 2)}
    return tuple(fact for fact in holding if fact.id in kept)
