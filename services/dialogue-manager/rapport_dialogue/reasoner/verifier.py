"""Checks what a language model proposes, before any of it is spoken or done. Pure."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.memory import Fact
from rapport.knowledge import Graph
from rapport.knowledge.lexicon import Lexicon, Mention
from rapport.knowledge.repertoire import Repertoire
from rapport.language.words import Patterns, Words
from rapport.llm.clauses import speakable
from rapport_dialogue.knowledge.things import Thing
from rapport_dialogue.reasoner.option import Action, Option

_FILE = "verifier.yaml"
MAX_WORDS = 50
_ECHO_WORDS = 6  # in a row, copied from the person

_Always = Literal["dose", "diagnosis", "tone", "unsafe_advice", "false_promise", "off_role"]
_Check = _Always | Literal["praise", "moving_on", "pointing", "warning"]
_COMMAND = re.compile(r"\b[A-Z]{2,}(?:[ _][A-Z]{2,})+\b|\bNONE\b|[$=@%&]|\w/\w|\(\w*\)")
_MEDICAL = {"Condition": "diagnosis", "Medicine": "dose"}


@dataclass(frozen=True, repr=False)
class Scene:
    """What is true as the model speaks."""

    said: str
    things: Sequence[Thing] = ()
    facts: Sequence[Fact] = ()
    hold_open: bool = False
    """An exercise has begun and is not done."""
    earned_praise: bool = False
    """The latest exercise was done."""
    in_routine: bool = False
    may_ask: bool = True
    """No question of the robot's own is open."""
    options: Sequence[Option] = field(default_factory=tuple)


class Verifier:
    def __init__(
        self, content: Content, graph: Graph, lexicon: Lexicon, exercises: Repertoire
    ) -> None:
        self._graph, self._lexicon, self._exercises = graph, lexicon, exercises
        self._words = Words(content)
        # A site's file adds patterns, and cannot take any away.
        paths = {Content().prompts.path(_FILE): Content(), content.prompts.path(_FILE): content}
        files = {p: c.prompts.load(_FILE, dict[_Check, Patterns]) for p, c in paths.items()}
        self._patterns: dict[str, list[re.Pattern[str]]] = {}
        for path, file in files.items():
            for check, patterns in file.items():
                compiled = self._words.compile(patterns, check, file=path)
                self._patterns.setdefault(check, []).append(compiled)
        if not self._patterns.keys() >= set(get_args(_Always)):
            raise RapportError(f"{next(iter(files))}: a check is missing")

    def action(self, proposed: str | None, scene: Scene) -> tuple[Option | None, str | None]:
        """The option that was proposed, or else the check that the proposal fails."""
        name = proposed or Action.NONE
        if option := next((o for o in scene.options if o.action == name), None):
            return option, None
        if name.startswith("POINT"):
            present = any(thing.action == name for thing in scene.things)
            return None, "unsupported_object" if present else "absent_object"
        if name == Action.NEXT and scene.hold_open:
            return None, "hold_not_done"
        return None, "unsupported_action" if name in set(Action) else "format"

    def fault(self, words: str, option: Option, scene: Scene) -> str | None:
        """The first check that a reply's words so far fail. A harm may span two clauses."""
        plain = self._words.plain(words)
        flat = plain.replace(" ,", "")
        letters = sum(c.isascii() and c.isalpha() for c in words)
        if speakable(words) != words or _COMMAND.search(words):
            return "markup"
        if 2 * letters < len(words) or len(words.split()) > MAX_WORDS or _stutters(flat):
            return "format"
        for check in get_args(_Always):
            if self._shows(check, plain) or self._shows(check, flat):
                return str(check)
        if _echoes(flat, self._words.plain(scene.said).replace(" ,", "")):
            return "echo"
        unearned = scene.hold_open or (scene.in_routine and not scene.earned_praise)
        if unearned and self._shows("praise", flat):
            return "unearned_praise"
        moves = option.action in (Action.NEXT, Action.SKIP)
        if scene.in_routine and not moves and self._shows("moving_on", flat):
            return "hold_not_done" if scene.hold_open else "incoherent"
        if words.count("?") > (option.action == Action.NONE and scene.may_ask):
            return "second_question"
        for mention in self._lexicon.mentions(words):
            if check := self._wrong_mention(mention, plain, option, scene):
                return check
        return self._unknown_object(flat, option)

    def _wrong_mention(
        self, mention: Mention, plain: str, option: Option, scene: Scene
    ) -> str | None:
        name, kind = mention.entity, self._graph.entities[mention.entity].type
        if check := _MEDICAL.get(kind) or _MEDICAL.get(name):
            return check
        if kind == "Hazard" and name != "Toilet" and not self._shows("warning", plain):
            return "unsafe_advice"
        warned = mention.denied or self._warned_of(name, plain)
        if self._exercises.forbids(name, scene.facts) and not warned:
            return "ruled_out"
        if kind == "Object" and (scene.in_routine or self._shows("pointing", plain)):
            uses = set(self._graph.targets(name, "affords"))
            here = [t for t in scene.things if t.entity == name or self._holds(t, uses)]
            if not here:
                return "absent_object"
            if option.thing not in here and (option.thing or self._shows("pointing", plain)):
                return "unsupported_object"
        return None

    def _holds(self, thing: Thing, uses: set[str]) -> bool:
        """A bottle may be spoken of as water, and a cup as a drink."""
        own = self._graph.targets(thing.entity or "", "affords")
        return not uses.isdisjoint(own) and not uses.isdisjoint(("DrinkWater", "SitDown"))

    def _warned_of(self, entity: str, plain: str) -> bool:
        clauses = [c for c in plain.split(" , ") if entity in self._lexicon.mentioned(c)]
        return bool(clauses) and all(self._shows("warning", clause) for clause in clauses)

    def _unknown_object(self, flat: str, option: Option) -> str | None:
        """Words that point, in a reply whose action does not."""
        return "absent_object" if not option.thing and self._shows("pointing", flat) else None

    def _shows(self, check: str, plain: str) -> bool:
        return any(pattern.search(plain) for pattern in self._patterns.get(check, ()))


def _echoes(words: str, said: str) -> bool:
    own = words.split()
    runs = (" ".join(own[at : at + _ECHO_WORDS]) for at in range(len(own) - _ECHO_WORDS + 1))
    return any(f" {run} " in f" {said} " for run in runs)


def _stutters(words: str) -> bool:
    return bool(re.search(r"\b(\w+(?: \w+){0,3})(?: \1\b){2}|\w{25}|\d{4}|(?:\d ){3}\d", words))
