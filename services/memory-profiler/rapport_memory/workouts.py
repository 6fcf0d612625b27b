"""Workouts as they last stood."""

from sqlite3 import Connection

from rapport.events.dialogue import Workout


def current(db: Connection, person: str, limit: int = -1) -> list[tuple[str, Workout]]:
    """The latest, oldest first, each with the visit in which it was last changed."""
    rows = db.execute(
        "SELECT visit, record FROM (SELECT *, row_number() OVER"
        "  (PARTITION BY id ORDER BY told DESC) AS age FROM workouts WHERE person = ?)"
        " WHERE age = 1 ORDER BY told DESC LIMIT ?",
        [person, limit],
    ).fetchall()
    return [(row["visit"], Workout.model_validate_json(row["record"])) for row in reversed(rows)]
