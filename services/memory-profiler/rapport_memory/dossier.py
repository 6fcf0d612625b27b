"""What the desk reads of people."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from sqlite3 import Connection, Row

from rapport.events import people as p
from rapport.events.dialogue import Decision
from rapport.events.memory import Consent
from rapport_memory import activities, archive, directory, facts, summaries, workouts
from rapport_memory.recall import fitting
from rapport_memory.subjects import Subjects
from rapport_memory.wording import Wording

_PIECE_BYTES = 900_000
_SERIES, _SERIES_VISITS = 30, 12
_HISTORY = 500


def listings(db: Connection, person: str | None = None) -> list[Row]:
    return db.execute(
        "SELECT people.id, name, enrolled, count(started) AS visits,"
        " (SELECT started FROM visits WHERE person = people.id ORDER BY told DESC) AS last_visit,"
        " pin_hash NOT NULL AS pin, badge_hash NOT NULL AS badge"
        " FROM people LEFT JOIN visits ON person = people.id WHERE ?1 IS NULL OR people.id = ?1"
        " GROUP BY people.id ORDER BY name COLLATE NOCASE, enrolled",
        [person],
    ).fetchall()


def people(db: Connection, request: p.PeopleRequested) -> p.PeopleListed:
    wanted = directory.plain(request.search)
    rows = [
        row
        for row in listings(db)
        if wanted in directory.plain(row["name"])
        or (len(wanted) >= directory.SHORT_ID and row["id"].startswith(wanted))
    ]
    found = tuple(p.Listing(**row) for row in rows[: p.MAX_LISTED])
    return request.then(p.PeopleListed, people=found, total=len(rows))


def progress(db: Connection, request: p.ProgressRequested, subjects: Subjects) -> p.ProgressListed:
    with _reading(db):
        if not (rows := listings(db, request.person)):
            return request.then(p.ProgressListed)
        earlier = "SELECT count(*) FROM visits WHERE person = ? AND id IS NOT ?"
        return request.then(
            p.ProgressListed,
            name=rows[0]["name"],
            visits=db.execute(earlier, [request.person, request.visit]).fetchone()[0],
            series=_series(db, request.person, subjects, request.visit),
        )


def dossier(
    db: Connection, request: p.DossierRequested, subjects: Subjects, wording: Wording
) -> p.DossierGiven:
    person = request.person
    with _reading(db):
        if not (rows := listings(db, person)):
            return request.then(p.DossierGiven)
        # Where they are more than an event holds, those that hold are the last to go.
        history = facts.history(db, person)[::-1]
        history.sort(key=lambda entry: entry.state != "holds")
        consents = "SELECT *, proxy AS by FROM consents WHERE person = ? ORDER BY seq DESC"
        visits = "SELECT * FROM visits WHERE person = ? ORDER BY told DESC LIMIT ?"
        entries = db.execute(visits, [person, _HISTORY]).fetchall()
        found = p.Dossier(
            **rows[0],
            consents=tuple(Consent(**row) for row in db.execute(consents, [person]).fetchall()[:9]),
            summary=summaries.text(db, wording, person),
            note=db.execute("SELECT note FROM people WHERE id = ?", [person]).fetchone()["note"],
            facts=tuple(fitting((_fact(entry, wording) for entry in history), 350_000)),
            series=_series(db, person, subjects),
            workout=next((workout for _, workout in workouts.current(db, person, 1)), None),
            history=tuple(fitting((_entry(db, row, subjects) for row in entries), 200_000)),
        )
    return request.then(p.DossierGiven, dossier=found, subjects=subjects.suggested)


def timeline(db: Connection, request: p.TimelineRequested, subjects: Subjects) -> p.TimelineGiven:
    def rows(table: str) -> list[Row]:
        query = f"SELECT * FROM {table} WHERE person = ? AND visit = ? ORDER BY time, seq"
        return db.execute(query, [request.person, request.visit]).fetchall()

    with _reading(db):
        visit = db.execute(
            "SELECT visits.*, name FROM visits JOIN people ON people.id = person"
            " WHERE person = ? AND visits.id = ?",
            [request.person, request.visit],
        ).fetchone()
        if visit is None:
            return request.then(p.TimelineGiven)
        decided = [Decision.model_validate_json(row["record"]) for row in rows("decisions")]
        # The robot's turns repeat its decisions, where there are any.
        moments = [p.Moment(**row) for row in rows("turns") if row["who"] != "robot" or not decided]
        moments += [
            p.Moment(
                id=done.id,
                time=done.time,
                who="",
                text=subjects.exercise(done.exercise),
                activity=done,
            )
            for done in (activities.read(row) for row in rows("activities"))
        ]
        moments += map(p.Moment.of, decided)
        entry = _entry(db, visit, subjects)
    rest = sorted(moments, key=lambda moment: moment.time)[request.skip :]
    sent = fitting(rest, _PIECE_BYTES)
    more = 0 < len(sent) < len(rest)
    return request.then(p.TimelineGiven, name=visit["name"], entry=entry, moments=sent, more=more)


def export(db: Connection, request: p.ExportRequested, wording: Wording) -> p.ExportGiven:
    with _reading(db):
        if not directory.exists(db, request.person):
            return request.then(p.ExportGiven, piece=b"", size=0)
        found = archive.gather(db, wording, request.person)
    whole = f"{found.model_dump_json(indent=1)}\n".encode()
    piece, digest = whole[request.offset :][:_PIECE_BYTES], hashlib.sha256(whole).hexdigest()
    return request.then(p.ExportGiven, piece=piece, size=len(whole), digest=digest)


@contextmanager
def _reading(db: Connection) -> Iterator[None]:
    db.execute("BEGIN")  # they may be changed or erased meanwhile
    with db:
        yield


def _fact(entry: facts.Standing, wording: Wording) -> p.FactEntry:
    fact = entry.fact
    shown = {"sentence": wording.sentence(fact), "choices": facts.choices(fact)}
    return p.FactEntry(**dict(fact), state=entry.state, **shown)


def _entry(db: Connection, visit: Row, subjects: Subjects) -> p.VisitEntry:
    done = db.execute(
        "SELECT exercise FROM activities WHERE person = ? AND visit = ? AND outcome = 'done'"
        " GROUP BY exercise ORDER BY min(seq) LIMIT 10",
        [visit["person"], visit["id"]],
    )
    return p.VisitEntry(**visit, done=tuple(subjects.exercise(row[0]) for row in done))


def _series(
    db: Connection, person: str, subjects: Subjects, without: str | None = None
) -> tuple[p.Series, ...]:
    bests: dict[str, list[Row]] = {}
    for row in db.execute(
        "SELECT exercise, max(reps) AS reps, max(held_s) AS seconds"
        " FROM activities JOIN visits USING (person) WHERE visits.id = visit"
        " AND person = ? AND visit IS NOT ? AND outcome = 'done' AND witness = 'camera'"
        " GROUP BY exercise, visit ORDER BY told DESC, min(time) DESC",
        [person, without],
    ):
        bests.setdefault(row["exercise"], []).append(row)
    return tuple(
        p.Series(
            exercise=exercise,
            name=subjects.exercise(exercise),
            unit=(unit := "reps" if rows[0]["reps"] else "seconds"),
            times=len(rows),
            values=tuple(row[unit] for row in reversed(rows[:_SERIES_VISITS])),
        )
        for exercise, rows in list(bests.items())[:_SERIES]
    )
