"""Spoken lines: Jinja templates by key, from prompts/<language>/ and from the skills."""

import re
from collections.abc import Container, Iterable, Mapping, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment
from pydantic import Field

from rapport.content import Content
from rapport.errors import RapportError
from rapport.files import read_yaml

Wordings = str | Annotated[list[str], Field(min_length=1)]
"""A line, or several wordings of it that are taken in turn."""

_File = dict[str, Wordings]
_FILE = "lines.yaml"
_JINJA = SandboxedEnvironment(undefined=StrictUndefined)


def compile_line(path: Path, key: str, source: str) -> tuple[Template, set[str]]:
    """The template and its blanks. What fills a blank stays text, and is never a template."""
    try:
        template, blanks = _compiled(source)
    except TemplateSyntaxError as error:
        raise RapportError(f"{path}: {key}: {error.message}") from error
    return template, set(blanks)


@lru_cache(maxsize=4096)
def _compiled(source: str) -> tuple[Template, frozenset[str]]:
    """Several services read the same lines, and compiling them is much of a start."""
    tree = _JINJA.parse(source)
    blanks = meta.find_undeclared_variables(tree) if "{" in source else ()
    return _JINJA.from_string(tree), frozenset(blanks)


def _compile(path: Path, key: str, wordings: Wordings) -> tuple[list[Template], set[str]]:
    sources = [wordings] if isinstance(wordings, str) else wordings
    compiled = [compile_line(path, key, source) for source in sources]
    return [each for each, _ in compiled], {blank for _, blanks in compiled for blank in blanks}


def sentences(text: str) -> list[str]:
    return re.split(r'(?:(?<=[.?!])|(?<=[.?!]"))\s+(?=[^a-z])', " ".join(text.split()))


class Lines:
    """A site's file need hold only the lines that it changes.

    `more` are the skills' lines, by file. Only a reader that is given them can check the site's
    file for a key that no line has.
    """

    def __init__(
        self, content: Content, more: Mapping[Path, Mapping[str, Wordings]] | None = None
    ) -> None:
        english, path = Content().prompts.path(_FILE), content.prompts.path(_FILE)
        self._lines: dict[str, tuple[list[Template], set[str]]] = {}
        for file, lines in {**(more or {}), english: read_yaml(english, _File)}.items():
            for key, wordings in lines.items():
                if key in self._lines:
                    raise RapportError(f"{file}: {key}: another file has a line of that name")
                self._lines[key] = _compile(file, key, wordings)
        self._own = read_yaml(path, _File) if path != english else {}
        for key, wordings in self._own.items():
            if key not in self._lines:
                if more is None:
                    continue
                raise RapportError(f"{path}: {key}: no such line")
            templates, blanks = _compile(path, key, wordings)
            allowed = self._lines[key][1]
            if unknown := sorted(blanks - allowed):
                known = ", ".join(sorted(allowed)) or "none"
                raise RapportError(f"{path}: {key}: no blank {unknown[0]!r}; it has {known}")
            self._lines[key] = templates, blanks

    def __contains__(self, key: str) -> bool:
        return key in self._lines

    def render(self, key: str, turn: int = 0, /, **blanks: object) -> str:
        """`turn` counts through its wordings."""
        templates = self._lines[key][0]
        return " ".join(templates[turn % len(templates)].render(blanks).split())

    def varies(self, key: str) -> bool:
        return len(self._lines[key][0]) > 1

    def wording(self, key: str, suffix: str, /, **blanks: object) -> str | None:
        """The line `<key>_<suffix>`, unless a site has reworded the line and not that."""
        other = f"{key}_{suffix}"
        fits = other in self._own or (other in self._lines and key not in self._own)
        return self.render(other, **blanks) if fits else None

    def fixed(self, without: Container[str] = ()) -> Iterable[str]:
        """The sentences that have no blank, of whatever is said at a first asking."""
        for key, (templates, blanks) in self._lines.items():
            later = (
                key.endswith(("_again", "_simply")) and f"{key.rpartition('_')[0]}_simply" in self
            )
            if later or key in without or key.startswith("word_"):
                continue
            for turn in range(len(templates)):
                marked = self.render(key, turn, **dict.fromkeys(blanks, "\0"))
                yield from (sentence for sentence in sentences(marked) if "\0" not in sentence)

    def listed(self, items: Sequence[str]) -> str:
        if len(items) < 2:
            return "".join(items)
        return self.render("word_list", first=", ".join(items[:-1]), last=items[-1])

    def ago(self, then: float, now: float) -> str:
        """How a person would say it, by the local calendar."""
        days = (datetime.fromtimestamp(now).date() - datetime.fromtimestamp(then).date()).days
        if now - then < 600:
            return self.render("word_just_now")
        if days < 2:
            return self.render("word_yesterday" if days else "word_earlier_today")
        if days < 7:
            return self.render("word_days_ago", count=days)
        if days < 11:
            return self.render("word_a_week_ago")
        if days < 60:
            return self.render("word_weeks_ago", count=round(days / 7))
        return self.render("word_months_ago", count=round(days / 30))
