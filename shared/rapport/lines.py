"""Spoken lines: Jinja templates by key, from one file of prompts/<language>/."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache
from pathlib import Path

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.sandbox import SandboxedEnvironment

from rapport.content import Content
from rapport.errors import RapportError
from rapport.files import read_yaml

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


def sentences(text: str) -> list[str]:
    return re.split(r'(?:(?<=[.?!])|(?<=[.?!]"))\s+(?=[^a-z])', " ".join(text.split()))


class Lines:
    """A site's file need hold only the lines that it changes."""

    def __init__(self, content: Content) -> None:
        english = Content().prompts.path(_FILE)
        self._lines = {
            key: compile_line(english, key, source)
            for key, source in read_yaml(english, dict[str, str]).items()
        }
        path = content.prompts.path(_FILE)
        for key, source in read_yaml(path, dict[str, str]).items() if path != english else ():
            if key not in self._lines:
                raise RapportError(f"{path}: {key}: no such line")
            template, blanks = compile_line(path, key, source)
            allowed = self._lines[key][1]
            if unknown := sorted(blanks - allowed):
                known = ", ".join(sorted(allowed)) or "none"
                raise RapportError(f"{path}: {key}: no blank {unknown[0]!r}; it has {known}")
            self._lines[key] = template, blanks

    def render(self, key: str, /, **blanks: object) -> str:
        return " ".join(self._lines[key][0].render(blanks).split())

    def fixed(self) -> Iterable[str]:
        """The sentences that have no blank, whatever line they are in."""
        for key, (_, blanks) in self._lines.items():
            if not key.startswith("word_"):
                marked = self.render(key, **dict.fromkeys(blanks, "\0"))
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
