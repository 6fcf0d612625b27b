"""The knowledge graph: the JSON files of kg/graph/, checked. docs/coaching.md has the format."""

import difflib
import json
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from rapport.content import Content
from rapport.errors import RapportError, first_fault
from rapport.events.dialogue import Relation
from rapport.files import read_text

# The coach follows these to another entity. Any other relation may end in a plain concept.
FOLLOWED = (
    "affects",
    "affords",
    "allows",
    "allows_with_support",
    "contains",
    "endangers",
    "form_of",
    "gentler",
    "helps_with",
    "indicates",
    "is_relevant_when",
    "motivates",
    "part_of",
    "requires",
    "rules_out",
    "seated",
    "suggests",
    "targets",
    "uses",
)

_Name = Annotated[str, Field(min_length=1, max_length=100)]
_Targets = Annotated[
    tuple[_Name, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


def _with_underscores(relations: Any) -> Any:
    """`is relevant when` and `Is_Relevant_When` are one relation."""
    if not isinstance(relations, dict):
        return relations
    return {"_".join(str(name).lower().split()): value for name, value in relations.items()}


class Entity(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    type: _Name
    relations: Annotated[dict[_Name, _Targets], BeforeValidator(_with_underscores)] = {}
    exercise: _Name | None = None
    """Its id in kg/exercises, if the camera can check it."""
    about: str = Field("", max_length=2000)
    """What the robot may say of it."""


def key(name: str) -> str:
    """One spelling for `WaterBottle`, `water bottle` and `water_bottle`."""
    return re.sub(r"[\W_]+", "", name.casefold())


def spoken(name: str) -> str:
    """`lower back`, from `LowerBack`."""
    return re.sub(r"(?<=[a-z0-9])(?=[A-Z])|_", " ", name).lower()


class Graph:
    """`imported` files, such as those of `rapport kg import`, add entities and replace none."""

    def __init__(self, content: Content, imported: Iterable[Path] = ()) -> None:
        own = content.kg.paths("graph/*.[jJ][sS][oO][nN]")
        # A site's files come last, so that an entity of theirs replaces the shipped one.
        own.sort(key=lambda path: not path.is_relative_to(content.kg.shipped))
        found: dict[str, tuple[str, Entity, Path]] = {}
        self._types: dict[str, str] = {}
        for path in own:
            for name, entity in _read(path).items():
                found[key(name)] = name, entity, path
                self._types.setdefault(key(entity.type), entity.type)
        for path in imported:
            for name, entity in _read(path).items():
                found.setdefault(key(name), (name, entity, path))
        self._names = {known: name for known, (name, _, _) in found.items()}
        self._origins = {name: path for name, _, path in found.values()}
        self.entities: Mapping[str, Entity] = {
            name: self._linked(name, entity) for name, entity, _ in found.values()
        }
        self._sources: dict[tuple[str, str], list[str]] = {}
        for name in self.entities:
            for edge in self.relations(name):
                self._sources.setdefault((edge.relation, edge.object), []).append(name)

    def named(self, name: str) -> str | None:
        """The entity of that name, in any letter case or spacing."""
        return self._names.get(key(name))

    def origin(self, name: str) -> Path:
        return self._origins[name]

    def of_type(self, *types: str) -> list[str]:
        return [name for name, entity in self.entities.items() if entity.type in types]

    def targets(self, name: str, relation: str) -> tuple[str, ...]:
        entity = self.entities.get(name)
        return entity.relations.get(relation, ()) if entity else ()

    def sources(self, relation: str, name: str) -> tuple[str, ...]:
        """The entities that have this relation to `name`."""
        return tuple(self._sources.get((relation, name), ()))

    def relations(self, name: str) -> list[Relation]:
        return [
            Relation(subject=name, relation=relation, object=target)
            for relation, targets in self.entities[name].relations.items()
            for target in targets
        ]

    def _linked(self, name: str, entity: Entity) -> Entity:
        relations = dict(entity.relations)
        for relation in relations.keys() & FOLLOWED:
            for target in relations[relation]:
                if not self.named(target):
                    near = difflib.get_close_matches(target, list(self._names.values()), n=1)
                    raise RapportError(
                        f"{self.origin(name)}: {name}.relations.{relation}: no entity {target}"
                        + (f"; did you mean {near[0]}?" if near else "")
                    )
            relations[relation] = tuple(self._names[key(t)] for t in relations[relation])
        kind = self._types.get(key(entity.type), entity.type)
        return entity.model_copy(update={"relations": relations, "type": kind})


_FILE = TypeAdapter(dict[_Name, Entity])


def _read(path: Path) -> dict[str, Entity]:
    def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        seen: set[str] = set()
        for name, _ in pairs:
            if name in seen:
                raise RapportError(f"{path}: {name} twice")
            seen.add(name)
        return dict(pairs)

    try:
        return _FILE.validate_python(json.loads(read_text(path), object_pairs_hook=once_each))
    except json.JSONDecodeError as error:
        raise RapportError(f"{path}: line {error.lineno}: {error.msg}") from error
    except ValidationError as error:
        raise RapportError(f"{path}: {first_fault(error)}") from error
    except (RecursionError, ValueError):
        raise RapportError(f"{path}: nested too deeply, or holds an endless number") from None
