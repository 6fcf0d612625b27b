"""A skill's own words, and the topics by which it tells one act from another of the same kind."""

import inspect
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from rapport.errors import RapportError
from rapport.events.base import Text
from rapport.files import read_yaml
from rapport.knowledge.lexicon import Lexicon
from rapport.language.acts import KINDS, Act
from rapport.lines import Wordings

Buttons = Annotated[tuple[Text, ...], Field(max_length=6)]

# The cosine to an example from which a topic overrules a vague reading, and a sure one.
_OVERRULES, _ALL_BUT_EXACT = 0.7, 0.85
_VAGUE, _SURE = ("remark", "greeting", "trivia", "errand", "robot"), 0.8
_NEVER_OVERRULED = (
    *("stop", "wait", "skip", "goodbye", "restriction", "condition"),
    *("forget_me", "forget_that", "no_recording"),
)


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Topic(_Entry):
    of: tuple[str, ...] = Field(("errand", "trivia"), min_length=1)
    """The acts that such words are read as."""
    examples: tuple[str, ...] = Field(min_length=1, max_length=500)
    bar: float = Field(0.5, gt=0, le=1)
    """The least cosine to the nearest example."""


class Words(_Entry):
    """The file `<language>.yaml` beside a skill's module."""

    lines: dict[str, Wordings] = Field(default_factory=dict)
    topics: dict[str, Topic] = Field(default_factory=dict)
    ahead: bool = True
    """Whether its lines are synthesised before they are needed."""
    choices: dict[str, Buttons] = Field(default_factory=dict)


def words_beside(
    owners: Iterable[tuple[str, type]], language: str
) -> dict[Path, tuple[str, Words]]:
    """For each file, the first owner in its folder. English stands in for a missing language."""
    found: dict[Path, tuple[str, Words]] = {}
    for name, owner in owners:
        files = (Path(inspect.getfile(owner)).with_name(f"{tag}.yaml") for tag in (language, "en"))
        if (path := next((file for file in files if file.exists()), None)) and path not in found:
            found[path] = name, read_yaml(path, Words)
    return found


class Topics:
    def __init__(self, files: Mapping[Path, tuple[str, Words]], lexicon: Lexicon) -> None:
        self._topics: dict[str, Topic] = {}
        self._skills: dict[str | None, str] = {}
        for path, (skill, words) in files.items():
            for name, topic in words.topics.items():
                if name in self._topics or name in KINDS:
                    raise RapportError(f"{path}: topics.{name}: that name is taken")
                if unknown := set(topic.of) - KINDS.keys():
                    raise RapportError(f"{path}: topics.{name}.of: no act {min(unknown)!r}")
                self._topics[name], self._skills[name] = topic, skill
        self._acts = {what for topic in self._topics.values() for what in topic.of}
        self._likeness = lexicon.likeness({n: t.examples for n, t in self._topics.items()})

    def skill_of(self, topic: str | None) -> str | None:
        return self._skills.get(topic)

    def of(self, act: Act) -> tuple[Act, str | None]:
        """The act, as its topic has it read. No topic takes away a danger, or a hint of one."""
        guess, is_phrase = act.guess, act.confidence == 1
        fixed = act.is_grave or act.what in _NEVER_OVERRULED or is_phrase
        if act.kind == "answer" or (guess and guess.is_danger):
            return act, None
        if fixed and act.what not in self._acts:
            return act, None
        vague = act.what in _VAGUE or act.confidence < _SURE
        overrules = _OVERRULES if vague and not (guess and guess.is_grave) else _ALL_BUT_EXACT
        best: tuple[float, str] | None = None
        for name, cosine in self._likeness(act.words).items():
            topic = self._topics[name]
            fits = act.what in topic.of and not (guess and guess.is_grave)
            if cosine >= (topic.bar if fits else 2 if fixed else max(overrules, topic.bar)):
                best = max(best or (0, ""), (cosine, name))
        if best is None:
            return act, None
        cosine, name = best
        whats = self._topics[name].of
        if act.what in whats and act.kind != "unclear":
            return act, name
        return Act(KINDS[whats[0]], whats[0], act.words, cosine), name
