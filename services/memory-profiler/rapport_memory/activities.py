"""An activity as a row, and back."""

from sqlite3 import Connection, Row

from rapport.events.memory import Activity
from rapport.events.programme import Dose

_DOSE = {
    "prescription": "prescription",
    "item": "item",
    "set_number": "set",
    "side": "side",
    "prescribed": "prescribed",
}
"""The field of a `Dose` that each column holds."""
_CORRECTABLE = ("exercise", "outcome", "held_s", "reps", "witness", "revision", "stopped", *_DOSE)
_AS_STORED = f"({', '.join(_CORRECTABLE)})"
_AS_WRITTEN = f"(excluded.{', excluded.'.join(_CORRECTABLE)})"


def keep(
    db: Connection, done: Activity, person: str, visit: str | None, *, wins_tie: bool = True
) -> int:
    """Add it, or replace an earlier revision, which keeps its visit and time. 1 if that changed."""
    dose = {column: done.dose and getattr(done.dose, field) for column, field in _DOSE.items()}
    return db.execute(
        f"INSERT INTO activities (person, visit, id, time, {', '.join(_CORRECTABLE)})"
        f" VALUES (:person, :visit, :id, :time, :{', :'.join(_CORRECTABLE)})"
        f" ON CONFLICT (person, id) DO UPDATE SET {_AS_STORED} = {_AS_WRITTEN}"
        f" WHERE excluded.revision + :wins_tie > revision AND {_AS_STORED} IS NOT {_AS_WRITTEN}",
        {**dict(done), **dose, "person": person, "visit": visit, "wins_tie": wins_tie},
    ).rowcount


def read(row: Row) -> Activity:
    dose = row["prescription"] and Dose(**{field: row[column] for column, field in _DOSE.items()})
    return Activity(**row, dose=dose)
