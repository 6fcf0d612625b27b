"""Writing CSV that is safe to open in a spreadsheet."""

import csv
import io
from collections.abc import Iterable


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    """With a byte order mark, without which Excel takes it for another encoding."""
    out = io.StringIO()
    csv.writer(out).writerows(map(_as_text, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _as_text(cell: object) -> object:
    """A spreadsheet would run a cell that begins like a formula, or split one at a semicolon."""
    if not isinstance(cell, str):
        return cell
    cell = " ".join(cell.replace(";", ",").split())
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
