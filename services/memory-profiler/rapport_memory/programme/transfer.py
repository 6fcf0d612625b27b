"""A programme's part of a person's export. Their sets and ratings go with their visits."""

from sqlite3 import Connection

from rapport.events.base import Record
from rapport.events.clinic import Details, Version
from rapport.events.programme import Assessment
from rapport_memory.programme import needs, outcomes, versions


class KeptProgramme(Record):
    versions: tuple[Version, ...] = ()
    assessments: tuple[Assessment, ...] = ()
    details: Details = Details()
    sets_expired: float | None = None
    """The time of the latest set that retention deleted."""


def gather(db: Connection, person: str) -> KeptProgramme:
    expired = db.execute("SELECT sets_expired FROM people WHERE id = ?", [person]).fetchone()[0]
    return KeptProgramme(
        versions=tuple(versions.of_person(db, person)),
        assessments=tuple(outcomes.assessments(db, person)),
        details=needs.details(db, person),
        sets_expired=expired,
    )


def merge(db: Connection, person: str, kept: KeptProgramme) -> int:
    """Add what is new, and count it. An older export never replaces the present prescription."""
    own = versions.of_person(db, person)
    known = {version.id for version in own}
    new = [version for version in kept.versions if version.id not in known]
    if new:
        older = [version for version in new if own and version.time <= own[-1].time]
        merged = [*sorted([*older, *own[:-1]], key=lambda v: v.time), *own[-1:]] if older else own
        db.execute("DELETE FROM prescriptions WHERE person = ?", [person])
        for version in (*merged, *new):
            versions.add(db, person, version)
    born = kept.details.born
    db.execute(
        "UPDATE people SET born = coalesce(born, ?), sex = coalesce(sex, ?),"
        " sets_expired = coalesce(sets_expired, ?) WHERE id = ?",
        [born and born.isoformat(), kept.details.sex, kept.sets_expired, person],
    )
    return len(new) + sum(outcomes.keep_assessment(db, each, person) for each in kept.assessments)
