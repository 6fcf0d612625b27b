"""Giving people a programme, and ending it. Each raises `RapportError` for what is refused."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.clinic import Version
from rapport.events.programme import Prescription
from rapport_memory import concerns, facts
from rapport_memory.changes import NoSuchPerson
from rapport_memory.programme import versions
from rapport_memory.programme.catalogue import Catalogue


def prescribe(
    db: Connection, catalogue: Catalogue, people: Sequence[str], version: Version
) -> None:
    """Inside the caller's transaction, so that one refusal leaves everyone as they were."""
    if plan := version.prescription:
        plan = plan.model_copy(update={"items": catalogue.known(plan.items)})
    for person in dict.fromkeys(people):
        if not (row := db.execute("SELECT name FROM people WHERE id = ?", [person]).fetchone()):
            raise NoSuchPerson("no such person; they may have been erased")
        own = concerns.id_for("version", person, version.id)  # a repeat saves nothing more
        if plan and (found := list(obstacles(db, catalogue, person, plan, restrictions=True))):
            raise RapportError(f"for {row['name']}, {'. Also '.join(found)}")
        if not (plan or versions.latest(db, person)):
            raise RapportError(f"{row['name']} has no programme")
        theirs = plan and plan.model_copy(update={"id": own})
        versions.add(db, person, version.model_copy(update={"id": own, "prescription": theirs}))


def obstacles(
    db: Connection,
    catalogue: Catalogue,
    person: str,
    plan: Prescription,
    *,
    restrictions: bool = False,
) -> Iterator[str]:
    """The items that the robot will not lead: for any reason, or only for `restrictions`."""
    holding = [f for f in facts.holding(db, person) if f.kind == "restriction" or not restrictions]
    for number, item in enumerate(plan.items, 1):
        if why := catalogue.obstacle(item, holding):
            yield f"item {number} ({item.exercise}): {why}"
