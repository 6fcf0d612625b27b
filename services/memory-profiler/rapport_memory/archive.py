"""Everything about one person as a document: what `export` writes and `import` takes back."""

import json
from sqlite3 import Connection, Row
from typing import Annotated, Literal, get_args

from pydantic import Field

from rapport.events.base import Id, Record, Text, new_id
from rapport.events.dialogue import Decision, Workout
from rapport.events.examples import FiledExample
from rapport.events.memory import Activity, Consent, Exposure, Fact, Name, Progress
from rapport.events.programme import Rating
from rapport.events.study import Participant
from rapport_memory import (
    activities,
    concerns,
    directory,
    facts,
    marks,
    order,
    recall,
    recordings,
    studies,
    summaries,
    visits,
    workouts,
)
from rapport_memory.concerns import KeptConcern
from rapport_memory.programme import outcomes, transfer
from rapport_memory.programme.transfer import KeptProgramme
from rapport_memory.recordings import Recording
from rapport_memory.summary import MAX_NOTE
from rapport_memory.unclear import examples
from rapport_memory.wording import Wording


class SpokenTurn(Record):
    id: Annotated[str, Field(min_length=1, max_length=200)]
    time: float
    speaker: Name
    text: Annotated[str, Field(max_length=20_000)]
    advice: bool = False
    unclear: bool = False
    question: Text = ""
    dismissed: bool = False
    example: FiledExample | None = None
    """What staff filed it as."""


class DatedFact(Fact):
    visit: Id | None = None
    state: facts.State = "holds"
    by: Id | None = None
    """The fact that superseded, withdrew or overrules it."""


class Visit(Record):
    id: Id
    robot: Id
    locale: Text = "en"
    started: float
    ended: float | None = None
    turns: tuple[SpokenTurn, ...] = ()
    activities: tuple[Activity, ...] = ()
    workouts: tuple[Workout, ...] = ()
    decisions: tuple[Decision, ...] = ()
    ratings: tuple[Rating, ...] = ()


class Archive(Record):
    """It has no PIN or badge: whoever held their hashes could try all 10,000 PINs."""

    format: Literal["rapport-person-1"] = "rapport-person-1"
    id: Id | None = None
    name: Name | None = None
    consents: tuple[Consent, ...] = ()
    summary: Text = ""
    note: str = Field("", max_length=MAX_NOTE)
    facts: tuple[DatedFact, ...] = ()
    concerns: tuple[KeptConcern, ...] = ()
    progress: tuple[Progress, ...] = ()
    visits: tuple[Visit, ...] = ()
    exposures: tuple[Exposure, ...] = ()
    programme: KeptProgramme = KeptProgramme()
    studies: dict[Id, Participant] = Field(default_factory=dict)
    """An import leaves these out, and the recordings, of which this is only a list."""
    recordings: tuple[Recording, ...] = ()


def gather(db: Connection, wording: Wording, person: str) -> Archive:
    def rows(table: str, columns: str = "*", visit: str | None = None) -> list[Row]:
        where = "person = ?1 AND visit = ?2" if visit else "person = ?1 AND ?2 IS NULL"
        by = {"exposures": "told", "consents": "seq"}.get(table, "time, seq")
        query = f"SELECT {columns} FROM {table} WHERE {where} ORDER BY {by}"
        return db.execute(query, [person, visit]).fetchall()

    def whole(visit: Row) -> Visit:
        key = visit["id"]
        return Visit(
            **visit,
            turns=tuple(
                SpokenTurn(**row, example=filed.get(row["id"]))
                for row in rows("turns", "*, who AS speaker", key)
            ),
            activities=tuple(activities.read(row) for row in rows("activities", visit=key)),
            workouts=tuple(workout for changed_in, workout in plans if changed_in == key),
            decisions=tuple(json.loads(row[0]) for row in rows("decisions", "record", key)),
            ratings=tuple(Rating(**row) for row in rows("ratings", visit=key)),
        )

    plans, filed = workouts.current(db, person), examples.of_person(db, person)
    said_in = {row["id"]: row["visit"] for row in rows("facts", "id, visit")}
    own = db.execute("SELECT id, name, note FROM people WHERE id = ?", [person]).fetchone()
    every = db.execute("SELECT * FROM visits WHERE person = ? ORDER BY told", [person])
    return Archive(
        **own,
        consents=tuple(Consent(**row) for row in rows("consents", "*, proxy AS by")),
        summary=summaries.text(db, wording, person),
        facts=tuple(
            DatedFact(**dict(e.fact), visit=said_in[e.fact.id], state=e.state, by=e.by)
            for e in facts.history(db, person)
        ),
        concerns=concerns.of_person(db, person),
        progress=recall.progress(db, person),
        visits=tuple(map(whole, every.fetchall())),
        exposures=tuple(Exposure(**row) for row in rows("exposures")),
        programme=transfer.gather(db, person),
        studies=studies.of_person(db, person),
        recordings=tuple(recordings.listed(db, person)),
    )


def merge(db: Connection, person: str, archive: Archive, now: float) -> int:
    """Add what is new, inside the caller's transaction, and count it."""
    added = 0
    for consent in archive.consents:
        directory.add_consent(db, person, consent)
    for visit in archive.visits:
        head = visit.model_dump(include={"id", "robot", "locale", "started", "ended"})
        visits.insert(db, "visits", [head], person=person, noted=True)
        whose = {"person": person, "visit": visit.id}
        added += sum(_merge_turn(db, person, visit.id, turn) for turn in visit.turns)
        for done in visit.activities:  # the export may be older than what is stored
            added += activities.keep(db, done, person, visit.id, wins_tie=False)
        added += visits.insert(db, "decisions", map(visits.as_record, visit.decisions), **whose)
        for rating in visit.ratings:
            added += outcomes.keep_rating(db, rating, person, visit.id, replace=False)
        for workout in visit.workouts:
            row = visits.as_record(workout)
            same = "SELECT 1 FROM workouts WHERE person = ? AND id = ? AND record = ?"
            if not db.execute(same, [person, workout.id, row["record"]]).fetchone():
                added += visits.insert(db, "workouts", [row], request=new_id(), **whose)
    kept = (f.model_dump(exclude={"state", "by"}) for f in archive.facts if visits.has_words(f))
    added += visits.insert(db, "facts", kept, person=person)
    added += visits.insert(db, "exposures", map(dict, archive.exposures), person=person)
    added += concerns.merge(db, person, archive.concerns)
    added += transfer.merge(db, person, archive.programme)
    for table in get_args(order.Table):
        order.interleave(db, table, person, now)
    # The note of an export from before something was forgotten may tell of that.
    if not any(marks.has(db, "turns", person, t.id) for v in archive.visits for t in v.turns):
        db.execute("UPDATE people SET note = ? WHERE id = ? AND note = ''", [archive.note, person])
    summaries.reopen(db, person)
    directory.touch(db, person)
    return added


def _merge_turn(db: Connection, person: str, visit: str, turn: SpokenTurn) -> int:
    """An example comes only with a turn that is new here, so one that was withdrawn stays so."""
    row = turn.model_dump(exclude={"speaker", "example"})
    added = visits.insert(db, "turns", [row], who=turn.speaker, person=person, visit=visit)
    if added and turn.example and turn.unclear and turn.speaker != "robot":
        added += examples.take_in(db, person, turn.id, turn.example)
    return added
