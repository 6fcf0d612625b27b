"""Example turns, in the form that docs/acts.md describes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, get_args

from rapport.errors import RapportError
from rapport.files import read_text
from rapport.language.acts import KINDS, Act, Kind, Reply

FILES = "examples/*.txt"
MAX_LINE = 1000  # characters

_LABEL = re.compile(r"\[([^\[\]]*)\]")
_ANSWER = re.compile(rf"\s*({'|'.join(get_args(Reply))})\s*:(.*)", re.IGNORECASE)
_OWN_KINDS: tuple[Kind, ...] = ("report", "request", "question", "repair", "social")
_FIELDS: dict[str, dict[str, Any]] = {
    "other": {"whose": "other"},
    "lately": {"when": "lately"},
    "long_ago": {"when": "long_ago"},
    "denied": {"stance": "denied"},
    "asked": {"stance": "asked"},
}


@dataclass(frozen=True)
class Example:
    acts: tuple[Act, ...]
    question: str = field(default="", repr=False)
    reply: Reply | None = None

    @property
    def text(self) -> str:
        return " ".join(act.words for act in self.acts)


def labelled(label: str, words: str = "") -> Act:
    """The act of a label such as `pain denied`. A site names one of its own as `request bingo`."""
    what, *rest = label.casefold().split() or [""]
    kind = KINDS.get(what)
    if own := next((each for each in _OWN_KINDS if each == what and rest), None):
        kind, what = own, rest.pop(0)
    if kind is None or KINDS.get(what, kind) != kind or not what.isidentifier():
        raise RapportError(f"[{label}] is no act; write one of your own as [request NAME]")
    act = Act(kind, what, words.strip())
    for word in rest:
        if kind != "report" or word not in _FIELDS:
            raise RapportError(f"[{label}]: only a report takes more words: {', '.join(_FIELDS)}")
        act = replace(act, **_FIELDS[word])
    return act


def read_examples(path: Path) -> Iterator[Example]:
    heading = None
    for number, line in enumerate(map(str.strip, read_text(path).splitlines()), 1):
        try:
            if found := _LABEL.fullmatch(line):
                labelled(heading := found[1])
            elif line and not line.startswith("#"):
                yield _example(line, heading)
        except RapportError as error:
            raise RapportError(f"{path}, line {number}: {error}") from None


def _example(line: str, heading: str | None) -> Example:
    if len(line) > MAX_LINE:
        raise RapportError(f"longer than {MAX_LINE} characters")
    question, arrow, text = line.rpartition("=>")
    reply: Any = None
    if arrow:
        if not (found := _ANSWER.match(text)):
            raise RapportError(f"after => comes one of {', '.join(get_args(Reply))}, and a colon")
        reply, text = found[1].casefold(), found[2]
    first, *rest = _LABEL.split(text)
    pairs = list(zip(rest[::2], rest[1::2], strict=True))
    if first.strip():
        if heading is None:
            raise RapportError("no [label] stands before it")
        pairs.insert(0, (heading, first))
    if not pairs or not all(re.search(r"\w", words) for _, words in pairs):
        raise RapportError("a label has no words")
    return Example(tuple(labelled(*pair) for pair in pairs), question.strip(), reply)
