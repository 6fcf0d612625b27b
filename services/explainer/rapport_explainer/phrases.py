"""The explainer's own sentences, from prompts/<language>/explain.yaml."""

import re
from datetime import datetime
from pathlib import Path

from jinja2 import Template

from rapport.content import Content
from rapport.errors import RapportError
from rapport.files import read_yaml
from rapport.lines import Lines, compile_line

MAX_QUOTE = 200  # characters
JUST_NOW_S = 90

_FILE = "explain.yaml"


class Phrases:
    def __init__(self, content: Content) -> None:
        self.ago = Lines(content).ago
        self._english = english = Content().prompts.path(_FILE)
        self._sources = read_yaml(english, dict[str, str])
        self._lines: dict[str, Template] = {}
        for path in content.prompts.layers(_FILE):
            if path != english:
                self._reword(path)

    def _reword(self, path: Path) -> None:
        for key, source in read_yaml(path, dict[str, str]).items():
            if key not in self._sources:
                raise RapportError(f"{path}: {key}: no such line")
            self._lines[key], blanks = compile_line(path, key, source)
            for blank in blanks - compile_line(self._english, key, self._sources[key])[1]:
                raise RapportError(f"{path}: {key}: no blank {blank!r}")

    def __call__(self, key: str, /, **blanks: object) -> str:
        if key not in self._lines:
            self._lines[key] = compile_line(self._english, key, self._sources[key])[0]
        return self._lines[key].render(blanks)

    def when(self, then: float, now: float) -> str:
        """To open a sentence with. Empty for what has just happened."""
        if now - then < JUST_NOW_S:
            return ""
        if now - then < 1800:
            return self("word_minutes_ago", count=round((now - then) / 60))
        moment = datetime.fromtimestamp(then)
        days = (datetime.fromtimestamp(now).date() - moment.date()).days
        key = ("word_today", "word_yesterday", "word_on_day")[min(days, 2)]
        day = f"{moment.day} {moment:%B}" + f" {moment.year}" * (days > 300)
        return self(key, clock=f"{moment:%H:%M}", day=day)


def quotable(text: str) -> str:
    """Short, and with nothing that could end the quotation or command a robot's voice."""
    text = " ".join(re.sub(r"[\\^<>]", " ", text.replace("->", " to ")).replace('"', "'").split())
    return text.rstrip(".") if len(text) <= MAX_QUOTE else f"{text[:MAX_QUOTE].rstrip()}..."


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
