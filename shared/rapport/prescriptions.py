"""A prescription as a clinician writes it, in a file or on the desk, and as they read it."""

import contextlib
import difflib
from datetime import date, datetime
from typing import Annotated, Any, Self, get_args

from pydantic import BeforeValidator, ConfigDict, Field, ValidationError, model_validator

from rapport.errors import first_fault
from rapport.events.base import Record, Text
from rapport.events.programme import Day, Item, Prescription, Test

DAYS: tuple[Day, ...] = get_args(Day)
DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
FIRST_REVIEW_DAYS = 42
"""From the start to the review date that a new prescription is offered with."""
SUPPORTS = {"two_hands": "both hands", "one_hand": "one hand", "none": "no support"}
TESTS: dict[Test, dict[str, str]] = {
    "chair_stand_30s": {
        "standard": "30-second chair stand",
        "hands": "30-second chair stand, using the hands",
    },
    "five_times_sit_to_stand": {
        "standard": "Five times sit to stand",
        "to_standing": "Five times sit to stand, timed to the fifth standing",
    },
    "balance_4_stage": {"standard": "Four-stage balance"},
}
"""The name of each variant of each outcome test."""

_DATES = ("%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%d %B %Y")  # 02/11/2026 could be either of two days


def _token(text: object) -> object:
    """`two_hands`, from `Two hands`."""
    return "_".join(text.lower().replace("-", " ").split()) if isinstance(text, str) else text


def _keyed(data: object, known: list[str]) -> dict[str, Any]:
    """A misspelt key would leave a dose or a support out unnoticed, so it is refused."""
    if not isinstance(data, dict):
        raise ValueError(f"expected keys with values, such as `{known[0]}: ...`")
    found: dict[str, Any] = {}
    for written, value in data.items():
        if (key := str(_token(written))) not in known:
            near = difflib.get_close_matches(key, known, n=1)
            hint = f"did you mean {near[0]}?" if near else f"the keys are {', '.join(known)}"
            raise ValueError(f"{str(written)[:40]}: no such key; {hint}")
        if key in found:
            raise ValueError(f"{key} is given twice")
        found[key] = value.strip() if isinstance(value, str) else value
    return {key: value for key, value in found.items() if value not in (None, "")}


def parse_date(written: object) -> date:
    if isinstance(written, date):
        return written
    for form in _DATES:
        with contextlib.suppress(ValueError):
            if 1900 <= (day := datetime.strptime(str(written).strip(), form)).year < 2200:
                return day.date()
    raise ValueError(f"{str(written)[:40]!r} is no date; write year-month-day, as in 2026-11-02")


def _days(written: object) -> object:
    words = written.replace(",", " ").split() if isinstance(written, str) else written
    if not isinstance(words, list | tuple):
        return words
    found = set()
    for word in (str(each).strip().lower() for each in words):
        if len(word) < 3 or not any(name.startswith(word) for name in DAY_NAMES):
            raise ValueError(f"{word[:40]!r} is no day; they are {', '.join(DAYS)}")
        found.add(word[:3])
    if not found:
        raise ValueError("choose at least one day")
    return [day for day in DAYS if day in found]


def _item(number: int, written: object) -> Item:
    where = f"item {number}"
    try:
        if isinstance(written, dict) and isinstance(name := written.get("exercise"), str):
            where += f" ({name[:64]})"
        fields = _keyed(written, list(Item.model_fields))
        words = {
            key: _token(fields[key]) for key in ("exercise", "side", "support") if key in fields
        }
        item = Item(**fields | words)
        if (item.reps is None) == (item.hold_s is None):
            raise ValueError("give either reps or hold_s")
    except ValidationError as error:
        raise ValueError(f"{where}: {first_fault(error)}") from None
    except ValueError as error:
        raise ValueError(f"{where}: {error}") from None
    return item


class WrittenPlan(Record):
    """The days and the items, which a template has too."""

    model_config = ConfigDict(extra="forbid")

    days: Annotated[tuple[Day, ...], BeforeValidator(_days)]
    items: tuple[Item, ...] = Field(min_length=1, max_length=40)

    @model_validator(mode="before")
    @classmethod
    def _as_people_write(cls, data: object) -> object:
        fields = _keyed(data, list(cls.model_fields))
        if isinstance(items := fields.get("items"), list):
            fields["items"] = [_item(number, each) for number, each in enumerate(items, 1)]
        return fields


class WrittenPrescription(WrittenPlan):
    prescriber: Text
    start: Annotated[date, BeforeValidator(parse_date)]
    review: Annotated[date, BeforeValidator(parse_date)]
    note: Text = ""
    """Why it was made or changed."""

    @model_validator(mode="after")
    def _is_reviewed_after_it_starts(self) -> Self:
        if self.review < self.start:
            raise ValueError(f"review: {self.review} is before the start, {self.start}")
        return self

    def prescription(self) -> Prescription:
        return Prescription(**dict(self))


def dose_in_words(item: Item) -> str:
    """Such as `2 sets of 10, each side, 1 kg, 60 s rest`."""
    amount = f"{item.reps}" if item.reps else f"{item.hold_s:g} s"
    parts = (
        f"{item.sets} set{'s' * (item.sets > 1)} of {amount}",
        item.side and f"{item.side} side",
        item.weight_kg and f"{item.weight_kg:g} kg",
        item.support and SUPPORTS[item.support],
        item.sets > 1 and f"{item.rest_s:g} s rest",
        item.supervised and "staff standing by",
    )
    return ", ".join(str(part) for part in parts if part)
