"""Services, commands and back ends, found through entry points."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from rapport.errors import RapportError, one_line


@cache
def _group(kind: str) -> dict[str, EntryPoint]:
    return {point.name: point for point in entry_points(group=f"rapport.{kind}")}


def names(kind: str) -> list[str]:
    return list(_group(kind))


def load(kind: str, name: str) -> Any:
    """The object that `name` stands for in the entry-point group `rapport.<kind>`."""
    point = _group(kind).get(name)
    if point is None:
        known = ", ".join(names(kind))
        raise RapportError(f"{name!r} is not among the {kind}: choose from {known}")
    try:
        return point.load()
    except (ImportError, OSError) as error:
        raise RapportError(f"{name} cannot load: {missing_part(error)}") from error


def missing_part(error: ImportError | OSError) -> str:
    """What a failed import lacks, and how to get it."""
    if isinstance(error, ModuleNotFoundError):
        extra = "google" if (error.name or "").startswith(("google", "grpc")) else "all"
        return f"the package {error.name} is missing; install Rapport with its [{extra}] extra"
    return one_line(error)
