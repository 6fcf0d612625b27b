"""Noticing that someone who used to come has stopped."""

from sqlite3 import Connection, Row

from rapport_memory import ageing, concerns
from rapport_memory.database import transaction
from rapport_memory.wording import local

_ON_THE_CLOCKS_WORD = 3  # after a jump everyone seems to have been away


def notice_all(db: Connection, now: float, days: int) -> None:
    passed = ageing.horizon(db, now, days)
    for (person,) in db.execute("SELECT id FROM people").fetchall():
        if (last := _unreported(db, person, None)) and passed(last["started"]):
            _report(db, last, now, days)


def notice_return(db: Connection, person: str, visit: str | None, now: float, days: int) -> None:
    """The box may have been off while they were away, so here the clock's word will do."""
    last = _unreported(db, person, visit)
    if last is None or now - last["started"] < days * ageing.DAY_S:
        return
    (others,) = db.execute(
        "SELECT count(*) FROM concerns WHERE kind = 'absence' AND time > ?", [last["started"]]
    ).fetchone()
    if others < _ON_THE_CLOCKS_WORD or ageing.horizon(db, now, days)(last["started"]):
        _report(db, last, now, days)


def _unreported(db: Connection, person: str, without: str | None) -> Row | None:
    """Their last visit, if they have come on two days and no absence since is on record."""
    visits: list[Row] = db.execute(
        "SELECT person, id, started FROM visits WHERE person = ? AND id IS NOT ?"
        " AND robot != 'import' ORDER BY told DESC",
        [person, without],
    ).fetchall()
    if all(local(each["started"]).date() == local(visits[0]["started"]).date() for each in visits):
        return None
    reported = "SELECT 1 FROM concerns WHERE person = ? AND kind = 'absence' AND visit = ?"
    return None if db.execute(reported, [person, visits[0]["id"]]).fetchone() else visits[0]


def _report(db: Connection, last: Row, now: float, days: int) -> None:
    person, visit = last["person"], last["id"]
    about = f"No visit for {days} days or more after {local(last['started']):%Y-%m-%d}."
    with transaction(db):
        if db.execute("SELECT 1 FROM people WHERE id = ?", [person]).fetchone():
            concern = concerns.id_for(person, visit)
            concerns.notice(db, concern, person, "absence", about, now, visit=visit)
