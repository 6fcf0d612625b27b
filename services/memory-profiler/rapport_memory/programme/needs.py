"""A person's needs, which are facts from staff, and the details that the norms go by."""

from datetime import date
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.clinic import Details, Needs
from rapport.events.memory import Fact
from rapport_memory import changes, directory, facts
from rapport_memory.wording import day_of

_CHOSEN = ("volume", "pace", "name")
_TICKED = {
    "captions": ("need", "hearing", "captions"),
    "poor_sight": ("need", "sight", "poor"),
    "short_steps": ("need", "memory", "short_steps"),
    "wheelchair": ("restriction", "Wheelchair", "yes"),
    "walking_aid": ("restriction", "WalkingAid", "yes"),
}
"""The kind, subject and value of the fact that each stands for."""
_OLDEST_YEARS = 125


def of_person(db: Connection, person: str) -> Needs:
    held = _held(db, person)
    chosen: dict[str, object] = {subject: held.get(("need", subject)) for subject in _CHOSEN}
    ticked = {name: held.get(fact[:2]) == fact[2] for name, fact in _TICKED.items()}
    return Needs.model_validate(chosen | ticked)


def set_needs(db: Connection, person: str, needs: Needs, by: str, now: float) -> None:
    """Inside the caller's transaction."""
    wanted = {("need", subject): getattr(needs, subject) for subject in _CHOSEN}
    wanted |= {
        fact[:2]: fact[2] if getattr(needs, name) else None for name, fact in _TICKED.items()
    }
    if needs.name == facts.RETRACTED:
        raise RapportError(f"{needs.name!r} cannot be a name")
    for (kind, subject), value in wanted.items():
        # A retraction uncovers the value before it, so clearing a need may take several.
        while _held(db, person).get((kind, subject)) != value:
            fact = Fact(
                time=now,
                kind=kind,
                subject=subject,
                value=value or facts.RETRACTED,
                words=f"{'Set' if value else 'Cleared'} by {by}.",
                source="staff",
            )
            changes.enter(db, person, fact)
    directory.touch(db, person)


def details(db: Connection, person: str) -> Details:
    return Details(**db.execute("SELECT born, sex FROM people WHERE id = ?", [person]).fetchone())


def set_details(db: Connection, person: str, given: Details, now: float) -> None:
    if given.born and not 0 <= age(given.born, day_of(now)) <= _OLDEST_YEARS:
        raise RapportError(f"nobody alive was born on {given.born}")
    born = given.born and given.born.isoformat()
    db.execute("UPDATE people SET born = ?, sex = ? WHERE id = ?", [born, given.sex, person])


def age(born: date, on: date) -> int:
    return on.year - born.year - ((on.month, on.day) < (born.month, born.day))


def _held(db: Connection, person: str) -> dict[tuple[str, str], str]:
    holding = facts.holding(db, person)
    return {(fact.kind, fact.subject): fact.value for fact in holding if fact.source == "staff"}
