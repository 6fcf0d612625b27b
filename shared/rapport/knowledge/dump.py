"""Reads ConceptNet's dump a row at a time, and adds edges to the index."""

import csv
import json
import re
import shutil
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rapport import data_folder
from rapport.errors import RapportError
from rapport.knowledge.edges import USEFUL, Edge, useful_edge
from rapport.knowledge.index import Index

_PATIENCE = 1000  # lines in a row that are no edge, after which the file is no dump
_RELATIONS = {f"/r/{name}" for name in USEFUL}


@dataclass
class Tally:
    rows: int = 0
    kept: int = 0
    skipped: int = 0
    first_skipped: int = 0
    """The number of the first line that was skipped."""

    def counting(self, edges: Iterable[Edge | None]) -> Iterator[Edge]:
        for edge in edges:
            self.rows += 1
            if edge:
                self.kept += 1
                yield edge


def dump_edges(lines: Iterable[str], tally: Tally) -> Iterator[Edge | None]:
    """One item for each row: none where it is of no use. Other lines are skipped and counted."""
    last_row = 0
    for number, line in enumerate(lines, 1):
        try:
            _, relation, start, end, details = _fields(line)
            # Nearly all rows end here, before the cost of their JSON.
            if relation in _RELATIONS and start[:6] == end[:6] == "/c/en/":
                edge = useful_edge(relation, start, end, float(json.loads(details)["weight"]))
            else:
                edge = None
        except (ValueError, KeyError, TypeError, OverflowError, RecursionError, csv.Error):
            if line.strip(' \t\n,;"\x1a'):
                tally.skipped += 1
                tally.first_skipped = tally.first_skipped or number
            if number - last_row >= _PATIENCE:
                raise RapportError(f"line {last_row + 1}: not a row of ConceptNet's dump") from None
        else:
            last_row = number
            yield edge
    if not last_row:
        raise RapportError("not ConceptNet's dump, a reply of its API, or free-exercise-db")


def _fields(line: str) -> list[str]:
    fields = line.split("\t")
    if len(fields) == 5 and fields[1][:3] == "/r/" and fields[4][:1] == "{":
        return fields
    # A spreadsheet has saved it: quoted, perhaps with another separator and further columns.
    for separator in "\t;,|" if "/r/" in line else "":
        cells = next(csv.reader([line.strip("\n")], delimiter=separator, skipinitialspace=True))
        cells = [cell.strip() for cell in cells]
        for at, cell in enumerate(cells[:-3]):
            if re.fullmatch(r"/r/[\w/]+", cell) and cells[at + 3].startswith("{"):
                return ["", *cells[at : at + 4]]
    raise ValueError


def add_to_index(path: Path, edges: Iterable[Edge]) -> None:
    """Work on a copy, so that a running coach never waits and a failure changes nothing."""
    draft = path.with_suffix(".draft")
    try:
        for stale in path.parent.glob(f"{draft.name}*"):
            stale.unlink()
        if path.exists():
            Index(path).touching("")  # so that a damaged index is reported by its own name
            data_folder.make_file(draft)
            shutil.copyfile(path, draft)
        Index(draft).add(edges)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
