"""Results as rows: for `--json`, and for a spreadsheet."""

from collections.abc import Iterable

from rapport.events.clinic import Overview, Tally
from rapport.spreadsheets import as_csv
from rapport_memory.programme.sets import Try
from rapport_memory.wording import local

_SET = ("time", "exercise", "set", "side", "prescribed", "done", "unit", "witness", "stopped")
_TALLY = tuple(Tally.model_fields)


def set_fields(each: Try) -> dict[str, object]:
    amounts = {"prescribed": _plain(each.prescribed), "done": _plain(each.done)}
    return {key: getattr(each, key) for key in (*_SET, "prescription")} | amounts


def sets_csv(name: str, sets: Iterable[Try]) -> bytes:
    rows = (set_fields(each) | {"time": f"{local(each.time):%Y-%m-%d %H:%M:%S}"} for each in sets)
    return as_csv([("person", *_SET), *((name, *(row[key] for key in _SET)) for row in rows)])


def home_csv(rows: Iterable[Overview]) -> bytes:
    head = ("person", "id", "review", "last_session", *_TALLY, "pain", "suggestions", "attention")
    body = (
        (
            *(row.name, row.person, row.review, row.last_session),
            *(getattr(row.tally, key) for key in _TALLY),
            *(row.pain, row.suggestions, " ".join(row.attention)),
        )
        for row in rows
    )
    return as_csv([head, *body])


def _plain(number: float) -> float:
    """10, and not 10.0."""
    return int(number) if number % 1 == 0 else number
