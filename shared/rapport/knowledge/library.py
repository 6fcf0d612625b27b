"""free-exercise-db's exercises, as entities of the graph."""

import json
import textwrap
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from rapport import data_folder
from rapport.errors import RapportError, first_fault
from rapport.files import MAX_BYTES, read_text
from rapport.knowledge.graph import key

TYPE = "LibraryExercise"
_LONGEST_ABOUT = 2000
_NO_EQUIPMENT = (None, "", "body only", "none")


def _tidy(value: object) -> object:
    """One line with no control characters, because it will be printed and spoken."""
    if not isinstance(value, str):
        return value
    value = unicodedata.normalize("NFC", value)
    return " ".join("".join(c if c.isprintable() else " " for c in value).split())


_Line = Annotated[str, BeforeValidator(_tidy)]
_Name = Annotated[str, Field(max_length=80, pattern=r"[^\W_]"), BeforeValidator(_tidy)]
_Optional = Annotated[_Name | None, BeforeValidator(lambda value: value or None)]


class _Exercise(BaseModel):
    name: _Name
    primary: list[_Name] = Field(alias="primaryMuscles")
    secondary: list[_Name] | None = Field(None, alias="secondaryMuscles")
    equipment: _Optional = None
    level: _Optional = None
    category: _Optional = None
    instructions: list[_Line] | _Line | None = None


def entities(records: Iterable[Any]) -> dict[str, dict[str, Any]]:
    """The exercises, and each muscle and piece of equipment, so that no relation can dangle."""
    exercises, others = {}, {}

    def named(words: str, kind: str) -> str:
        name = "".join(word.capitalize() for word in words.replace("-", " ").split())
        others[name] = {"type": kind}
        return name

    for number, record in enumerate(records, 1):
        try:
            found = _Exercise.model_validate(record)
        except ValidationError as error:
            fault = first_fault(error) if isinstance(record, dict) else "not an object"
            raise RapportError(f"exercise {number}: {fault}") from None
        gear = found.equipment and found.equipment.lower()
        gear = "other equipment" if gear == "other" else gear
        relations = {
            "targets": [named(muscle, "Muscle") for muscle in found.primary],
            "also_works": [named(muscle, "Muscle") for muscle in found.secondary or ()],
            "uses": [named(gear, "Equipment")] if gear and gear not in _NO_EQUIPMENT else [],
            "level": [found.level.lower()] if found.level else [],
            "category": [found.category.lower()] if found.category else [],
        }
        exercises[found.name] = {
            "type": TYPE,
            "relations": {name: targets for name, targets in relations.items() if targets},
            "about": _about(found.instructions or ""),
        }
    return others | exercises


def _about(instructions: list[str] | str) -> str:
    text = instructions if isinstance(instructions, str) else " ".join(instructions)
    return textwrap.shorten(text, _LONGEST_ABOUT, placeholder=" ...")


def add_to_library(path: Path, new: dict[str, dict[str, Any]]) -> None:
    """An exercise replaces one of its name that was imported before."""
    try:
        old = dict(json.loads(read_text(path))) if path.exists() else {}
    except (ValueError, TypeError, RecursionError):
        raise RapportError(f"{path} is damaged: delete it and import again") from None
    merged = {key(name): (name, entity) for name, entity in (*old.items(), *new.items())}
    lines = [f"{json.dumps(name)}: {json.dumps(entity)}" for name, entity in merged.values()]
    text = "{\n" + ",\n".join(lines) + "\n}\n"
    if len(text) > MAX_BYTES:
        raise RapportError(f"the imported exercises would pass {MAX_BYTES // 2**20} MiB")
    draft = path.with_suffix(".draft")
    data_folder.make_file(draft)
    draft.write_text(text, encoding="utf-8")
    draft.replace(path)
