"""Splits a model's reply, as it streams, into its action and its words.

It is JSON where the server keeps to a schema, and else `ACTION: words` or words alone.
"""

import json
import re
from collections.abc import AsyncGenerator, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Any

from rapport.llm.base import CutShort

_UNDECIDED = 80  # characters, after which no action is coming
_PREFIX = re.compile(
    r"[\s*`#\[]*(?:(?i:action)\W+)?"
    r"(NONE|(?:POINT|NEXT|STOP|[A-Z]+(?=_))(?:[_ ]<?[A-Z0-9]{2,}\b>?)*)"
    r"[\s*`\]:.,-]+(?=[^\sA-Z_*`<\]:.,-]|[A-Z][^A-Z_]|\0)"
)
_ACTION = re.compile(r'"action"\s*:\s*"([^"]*)"')
_SAY = re.compile(r'"say"\s*:\s*"((?:[^"\\]|\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])*)')


@dataclass(frozen=True)
class Compose:
    """Ask the language model, or with `warm_only` just have it read the messages."""

    request: str
    messages: tuple[tuple[str, str], ...] = field(repr=False)
    actions: tuple[str, ...] = ()
    """What it may choose from. None are given where it only has to answer."""
    warm_only: bool = False


@dataclass(frozen=True)
class Composed:
    """A clause from the language model, or none when it has ended or failed."""

    request: str
    clause: str | None = field(repr=False)
    action: str | None = None
    written: str = field(default="", repr=False)
    """The reply's words so far, markup and all."""
    doubted: bool = False
    """The second check did not pass it."""


def schema(actions: Sequence[str]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {
            "action": {"type": "string", "enum": list(actions)},
            "say": {"type": "string"},
        },
        "required": ["action", "say"],
        "additionalProperties": False,
    }


class Reply:
    def __init__(self) -> None:
        self.action: str | None = None
        self.said = ""
        """The words so far, as the model wrote them."""

    async def words(
        self, stream: AsyncGenerator[str, None], acts: bool
    ) -> AsyncGenerator[str, None]:
        """`action` is settled before the first words. `acts` is whether one was asked for."""
        raw, cut_short = "", False
        async with aclosing(stream):
            async for piece in stream:
                raw, cut_short = raw + piece, isinstance(piece, CutShort)
                if fresh := self._read(raw, acts, ended=False):
                    yield fresh
        if fresh := self._read(raw, acts, ended=True):
            yield fresh
        if cut_short:
            yield CutShort()

    def _read(self, raw: str, acts: bool, *, ended: bool) -> str:
        if raw.lstrip("` \njson").startswith("{"):
            action, say = _ACTION.search(raw), _SAY.search(raw)
            if not (action or ended):
                return ""
            self.action = action[1] if action else None
            said = str(json.loads(f'"{say[1]}"', strict=False)) if say else ""
            said = said.encode(errors="ignore").decode()  # half of a surrogate pair
        elif prefix := _PREFIX.match(f"{raw} \0" if ended else raw):
            self.action = "_".join(re.findall("[A-Z0-9]+", prefix[1]))
            said = raw[prefix.end() :]
        elif ended or len(raw) >= _UNDECIDED or (not acts and re.search(r"[a-z]\W", raw)):
            said = raw
        else:
            return ""
        if not said.startswith(self.said):
            return ""
        fresh, self.said = said[len(self.said) :], said
        return fresh
