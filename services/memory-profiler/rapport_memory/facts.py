"""Which facts hold, and what became of the others."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from sqlite3 import Connection
from typing import Literal

from rapport.events.memory import NEWS, PACES, VOLUMES, Fact

RETRACTED = "retracted"

_VALUES = {
    "complaint": ("sore", "better", "healed"),
    "news": NEWS,
    **dict.fromkeys(("restriction", "goal", "equipment", "like"), ("yes", "no")),
}
_PREFERENCES = {"volume": VOLUMES, "pace": PACES}

State = Literal["holds", "superseded", "withdrawn", "overruled", "retraction"]


@dataclass
class Standing:
    fact: Fact
    state: State = "holds"
    by: str | None = None
    """The id of the fact that superseded, withdrew or overrules it."""


def choices(fact: Fact) -> tuple[str, ...]:
    """The values that such a fact can have. With none, any words will do."""
    if fact.kind == "preference":
        return _PREFERENCES.get(fact.subject.casefold(), ())
    return _VALUES.get(fact.kind, ())


def history(db: Connection, person: str) -> list[Standing]:
    rows = db.execute("SELECT * FROM facts WHERE person = ? ORDER BY told, seq", [person])
    return judge(Fact(**row) for row in rows)


def holding(db: Connection, person: str) -> list[Fact]:
    return [entry.fact for entry in history(db, person) if entry.state == "holds"]


def judge(facts: Iterable[Fact]) -> list[Standing]:
    """`facts` come as they were told. Staff and the person each have a pile for a kind and subject.

    A retraction takes the top value off its pile, however often that was repeated, and what lay
    beneath holds again: "that's wrong" after a misheard "healed" leaves the knee sore.
    """
    entries = [Standing(fact) for fact in facts]
    piles: dict[tuple[str, str, str], list[Standing]] = defaultdict(list)
    for entry in entries:
        fact = entry.fact
        pile = piles[fact.kind, fact.subject.casefold(), fact.source]
        if fact.value != RETRACTED:
            pile.append(entry)
            continue
        entry.state = "retraction"
        wrong = pile[-1].fact.value if pile else None
        while pile and pile[-1].fact.value == wrong:
            taken = pile.pop()
            taken.state, taken.by = "withdrawn", fact.id
    for (kind, subject, source), pile in piles.items():
        for older, newer in pairwise(pile):
            older.state, older.by = "superseded", newer.fact.id
        if pile and source == "person" and (staff := piles.get((kind, subject, "staff"))):
            pile[-1].state, pile[-1].by = "overruled", staff[-1].fact.id
    return entries
