"""The language model's messages. What does not change comes first, so a server reads it once."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from operator import itemgetter

from pydantic import BaseModel, ConfigDict

from rapport.content import Content
from rapport.errors import RapportError
from rapport.files import read_text
from rapport.lines import compile_line

_FILE = "reasoner.yaml"

Messages = tuple[tuple[str, str], ...]


class _File(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    instructions: str
    examples: tuple[tuple[str, str], ...]
    person: str
    situation: str
    question: str
    second_check: str


class Prompts:
    def __init__(self, content: Content) -> None:
        self._role = read_text(content.prompts.path("talk.txt")).strip()
        path, self._file = content.prompts.path(_FILE), content.prompts.load(_FILE, _File)
        shipped = Content().prompts.load(_FILE, _File)
        self._templates = {}
        for name in ("person", "situation", "question", "second_check"):
            self._templates[name], blanks = compile_line(path, name, getattr(self._file, name))
            if unknown := blanks - compile_line(path, name, getattr(shipped, name))[1]:
                raise RapportError(f"{path}: {name}: no blank {min(unknown)!r}")

    def talk(self, notes: Sequence[str], talk: Iterable[tuple[str, str]]) -> Messages:
        """For a reply in words alone. The talk only grows."""
        turns = groupby(talk, key=itemgetter(0))
        joined = ((role, " ".join(text for _, text in pieces)) for role, pieces in turns)
        return (("system", f"{self._role} {self._render('person', notes=notes)}".strip()), *joined)

    def question(self, said: str, knowledge: str) -> str:
        return self._render("question", said=said, knowledge=knowledge)

    def choice(self, situation: Mapping[str, object] | None) -> Messages:
        """For an action and a sentence. Without a situation, the part that can be read ahead."""
        examples = (
            message
            for asked, answered in self._file.examples
            for message in (("user", asked.strip()), ("assistant", answered.strip()))
        )
        fixed = (("system", f"{self._role} {self._file.instructions.strip()}"), *examples)
        return (*fixed, ("user", self._render("situation", **situation))) if situation else fixed

    def second_check(self, sentence: str) -> Messages:
        return (("user", self._render("second_check", sentence=sentence)),)

    def _render(self, name: str, /, **blanks: object) -> str:
        lines = self._templates[name].render(blanks).splitlines()
        return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))
