"""Reads the text files that people write, however their editor saved them."""

import codecs
import contextlib
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError

from rapport.errors import RapportError, first_fault, one_line

T = TypeVar("T")

MAX_BYTES = 2 * 2**20
MAX_DEPTH = 32
MAX_NODES = 200_000  # counted with aliases expanded


def decode_text(raw: bytes) -> str:
    """UTF-8 or UTF-16 with or without a mark, else Windows-1252; any line ending."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = raw.decode("utf-16", errors="replace")
    else:
        try:
            text = raw.decode("utf-8-sig")
        except UnicodeDecodeError:
            text = raw.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    """An error gives the cause alone, for the caller to say which file it was."""
    try:
        with path.open("rb") as file:
            raw = file.read(limit + 1)
    except OSError as error:
        raise RapportError(one_line(error)) from error
    if len(raw) > limit:
        raise RapportError(f"larger than the limit of {limit // 2**20} MiB")
    return raw


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    try:
        text = decode_text(read_bytes(path, limit))
    except RapportError as error:
        raise RapportError(f"{path}: {error}") from error
    if "\0" in text:
        raise RapportError(f"{path}: not a text file")
    return text


class _Loader(yaml.SafeLoader):
    """Plain values stay text, so `no` and `0172` mean what they say; the schema converts them."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    raise yaml.MarkedYAMLError(None, None, f"{key.value} twice", key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


_Loader.yaml_implicit_resolvers = {
    first: [pair for pair in pairs if pair[0].endswith((":null", ":merge"))]
    for first, pairs in yaml.SafeLoader.yaml_implicit_resolvers.items()
}


class _QuickLoader(_Loader):
    """Takes its events from libyaml, whose own composer would overflow the stack on deep text."""

    def __init__(self, text: str) -> None:
        super().__init__("")
        parser: Any = yaml.CBaseLoader(text)
        for name in ("check_event", "peek_event", "get_event"):
            setattr(self, name, getattr(parser, name))


def _parse(text: str) -> Any:
    """The slow parser words its errors better, so it has the last word on a faulty file."""
    if yaml.__with_libyaml__:
        with contextlib.suppress(yaml.YAMLError):
            return yaml.load(text, _QuickLoader)
    return yaml.load(text, _Loader)


def read_yaml(path: Path, schema: type[T]) -> T:
    """The file's content as `schema`, or an error that names the file, the key and the cause."""
    try:
        data = _parse(read_text(path))
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise RapportError(f"{path}: {line}{error.problem}") from error
    except (yaml.YAMLError, ValueError, KeyError, AttributeError) as error:  # as from `!!int x`
        raise RapportError(f"{path}: {one_line(error)}") from error
    except RecursionError:
        raise RapportError(f"{path}: nested deeper than {MAX_DEPTH} levels") from None
    if data is None:
        raise RapportError(f"{path}: the file is empty")
    _check_size(path, data)
    try:
        return TypeAdapter(schema).validate_python(data)
    except ValidationError as error:
        raise RapportError(f"{path}: {first_fault(error)}") from error


def _check_size(path: Path, data: object) -> None:
    pending = [(data, 1)]
    for _ in range(MAX_NODES):
        if not pending:
            return
        node, depth = pending.pop()
        if depth > MAX_DEPTH:
            raise RapportError(f"{path}: nested deeper than {MAX_DEPTH} levels")
        if isinstance(node, dict | list):
            children = node.values() if isinstance(node, dict) else node
            pending.extend((child, depth + 1) for child in children)
    raise RapportError(f"{path}: more than {MAX_NODES} values")
