"""Tells a file's format by its content, and imports it into the data folder."""

import gzip
import io
import json
import os
import re
import sys
import zlib
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import IO, Any, cast

import filelock
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from rapport import data_folder
from rapport.errors import RapportError, one_line
from rapport.files import decode_text
from rapport.knowledge import library
from rapport.knowledge.commonsense import INDEX, LIBRARY
from rapport.knowledge.dump import Tally, add_to_index, dump_edges
from rapport.knowledge.edges import reply_edges

MAX_JSON_BYTES = 32 * 2**20
MAX_LINE = 2**20
_BUFFER = 2**20
_REPORT_EVERY = 2_000_000  # rows, where there is no terminal for a bar


@dataclass(frozen=True)
class Imported:
    format: str
    read: int
    kept: int
    skipped: int = 0
    first_skipped: int = 0


def import_file(path: Path, data: Path) -> Imported:
    """All of the file or none of it. Importing it again changes nothing."""
    console = Console(stderr=True)
    columns = TextColumn("Importing"), BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        data_folder.make_folder((data / INDEX).parent)
        data_folder.tighten(data)
        lock = filelock.FileLock((data / INDEX).with_name("import.lock"), timeout=0, mode=0o600)
        with lock, nullcontext(sys.stdin.buffer) if str(path) == "-" else path.open("rb") as file:
            size = os.fstat(file.fileno()).st_size
            if not (size and console.is_terminal):
                return _import(file, data, None if console.is_terminal else console)
            with bar:
                return _import(bar.wrap_file(file, size), data, None)
    except filelock.Timeout:
        raise RapportError(f"{path}: another import into {data} is running") from None
    except (EOFError, zlib.error, gzip.BadGzipFile):
        raise RapportError(f"{path}: cut short or damaged; nothing was imported") from None
    except OSError as error:
        raise RapportError(f"{error.filename or path}: {one_line(error)}") from error
    except RapportError as error:
        raise RapportError(f"{path}: {error}") from error


def _import(file: IO[bytes], data: Path, console: Console | None) -> Imported:
    stream = io.BufferedReader(cast(io.RawIOBase, file), _BUFFER)
    if stream.peek(2).startswith(b"\x1f\x8b"):
        stream = io.BufferedReader(cast(io.RawIOBase, gzip.GzipFile(fileobj=stream)), _BUFFER)
    head = stream.peek(4096)[:4096]
    wide = head.startswith((b"\xff\xfe", b"\xfe\xff"))
    encoding, tally = "utf-16" if wide else "utf-8-sig", Tally()
    if re.match(r'\s*(\[\s*[\[\]{"]|\{)', head.decode(encoding, "replace")):
        records = _json_records(stream.read(MAX_JSON_BYTES + 1))
        if not (isinstance(records[0], dict) and "edges" in records[0]):
            library.add_to_library(data / LIBRARY, found := library.entities(records))
            kept = sum(entity["type"] == library.TYPE for entity in found.values())
            return Imported("free-exercise-db", len(records), kept)
        kind, edges = "conceptnet-api", chain.from_iterable(map(reply_edges, records))
    else:
        lines = _lines(io.TextIOWrapper(stream, encoding, "replace"), console)
        kind, edges = "conceptnet-dump", chain(dump_edges(lines, tally))
    add_to_index(data / INDEX, tally.counting(edges))
    return Imported(kind, tally.rows, tally.kept, tally.skipped, tally.first_skipped)


def _lines(text: IO[str], console: Console | None) -> Iterator[str]:
    number = 0
    while line := text.readline(MAX_LINE):
        number += 1
        if len(line) == MAX_LINE:
            raise RapportError(f"line {number} is over {MAX_LINE // 2**20} MiB")
        if console and number % _REPORT_EVERY == 0:
            console.print(f"{number:,} rows read")
        yield line


def _json_records(raw: bytes) -> list[Any]:
    """From one object, a list of them, or one on each line."""
    if len(raw) > MAX_JSON_BYTES:
        raise RapportError(f"JSON over the limit of {MAX_JSON_BYTES // 2**20} MiB")
    text, records, at = decode_text(raw).rstrip(), [], 0
    decoder, next_value = json.JSONDecoder(), re.compile(r"\S")
    try:
        while start := next_value.search(text, at):
            value, at = decoder.raw_decode(text, start.start())
            records += value if isinstance(value, list) else [value]
    except json.JSONDecodeError as error:
        raise RapportError(f"line {error.lineno}: {error.msg}") from None
    except (RecursionError, ValueError):
        raise RapportError("nested too deeply, or holds an endless number") from None
    if not records:
        raise RapportError("an empty list")
    return records
