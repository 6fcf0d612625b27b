"""Reads what `rapport people import` is given: an export, or turns as JSON Lines."""

import hashlib
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from sqlite3 import Connection

from pydantic import ValidationError

from rapport.clock import parse_time
from rapport.errors import RapportError, first_fault
from rapport.files import read_text
from rapport_memory.archive import Archive, SpokenTurn, Visit

MAX_BYTES = 128 * 2**20
_GAP_S = 3600  # a longer silence begins another visit
_SPACE = re.compile(r"\s*")
_KEYS = ("id", "time", "speaker", "text")


def read(path: Path) -> Archive | list[SpokenTurn]:
    """All of it, or an error that names the line."""
    text, turns, line = read_text(path, MAX_BYTES), [], 1
    try:
        values = list(_values(text))
        for line, value in values:  # noqa: B007
            if isinstance(value, dict) and "format" in value and "text" not in value:
                if len(values) > 1:
                    raise RapportError("an export must be alone in its file")
                if re.fullmatch(r"rapport-person-([2-9]|[1-9][0-9]+)", str(value["format"])):
                    raise RapportError("its format is that of a newer Rapport; upgrade Rapport")
                return Archive.model_validate(value)
            turns += [_turn(item) for item in (value if isinstance(value, list) else [value])]
    except json.JSONDecodeError as error:
        raise RapportError(f"{path}: line {error.lineno}: not JSON: {error.msg}") from None
    except ValidationError as error:
        raise RapportError(f"{path}: line {line}: {first_fault(error)}") from None
    except RapportError as error:
        raise RapportError(f"{path}: line {line}: {error}") from None
    except (RecursionError, ValueError):
        raise RapportError(f"{path}: nested too deeply, or holds an endless number") from None
    if not turns:
        raise RapportError(f"{path}: the file holds no turns")
    return turns


def as_visits(db: Connection, person: str, turns: list[SpokenTurn]) -> tuple[Archive, int]:
    """And how many turns got a suffix to their id, because another turn has that id."""
    rows = db.execute("SELECT id, time, who, text FROM turns WHERE person = ?", [person])
    taken = {row[0]: tuple(row[1:]) for row in rows}
    groups: list[list[SpokenTurn]] = []
    renamed = 0
    for turn in sorted(turns, key=lambda turn: turn.time):
        content = (turn.time, turn.speaker, turn.text)
        if taken.setdefault(turn.id, content) != content:
            suffix = hashlib.sha256(repr(content).encode()).hexdigest()[:8]
            turn = turn.model_copy(update={"id": f"{turn.id[:190]}~{suffix}"})
            renamed += 1
        if not groups or turn.time - groups[-1][-1].time > _GAP_S:
            groups.append([])
        groups[-1].append(turn)
    visits = (
        Visit(
            id=f"import-{int(group[0].time)}",
            robot="import",
            started=group[0].time,
            ended=group[-1].time,
            turns=tuple(group),
        )
        for group in groups
    )
    return Archive(visits=tuple(visits)), renamed


def _values(text: str) -> Iterator[tuple[int, object]]:
    """Each JSON value with its line, whether it takes one line or is indented over many."""
    decoder, line, at, counted = json.JSONDecoder(), 1, 0, 0
    while (space := _SPACE.match(text, at)) and (start := space.end()) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        value, at = decoder.raw_decode(text, start)
        yield line, value


def _turn(value: object) -> SpokenTurn:
    if not isinstance(value, Mapping):
        raise RapportError("expected an object with id, time, speaker and text")
    fields = {key.strip().lower(): item for key, item in value.items()}
    for key in _KEYS:
        if isinstance(fields.get(key), bool) or not isinstance(fields.get(key), str | int | float):
            raise RapportError(f"{key}: missing, or neither text nor a number")
    speaker = str(fields["speaker"]).strip()
    return SpokenTurn(
        id=str(fields["id"]),
        time=parse_time(str(fields["time"])[:100]),
        speaker=speaker.lower() if speaker.lower() in ("robot", "user") else speaker,
        text=str(fields["text"]),
        advice=fields.get("advice") is True,
    )
