"""What a question asks, as far as its words alone tell."""

import re
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from rapport.content import Content
from rapport.events.explanation import FollowUp
from rapport.language import Language
from rapport_explainer.periods import time_phrases
from rapport_explainer.words import normal, stem, stems, words

Form = Literal["who", "count", "rule", "why", "summary", "when", "whether", "other"]
Sense = Literal["stopping", "trouble", "giving_up", "delay", "going", "arriving"]
_SENSES: tuple[Sense, ...] = ("stopping", "trouble", "giving_up", "delay", "going", "arriving")
_FORMS: dict[str, Form] = {
    "who": "who",
    "how_often": "count",
    "rule": "rule",
    "why": "why",
    "what_happened": "summary",
    "what_time": "when",
    "whether": "whether",
}
_FOLLOW_UPS: dict[str, FollowUp] = {
    "tell_more": "more",
    "continue": "more",
    "repeat": "more",
    "shorter": "shorter",
    "knew_that": "knew",
}

_Stems = Annotated[frozenset[str], BeforeValidator(lambda text: stems(str(text)))]
_List = Annotated[tuple[str, ...], BeforeValidator(lambda text: str(text).split())]
_Phrases = Annotated[
    re.Pattern[str], BeforeValidator(lambda text: rf"\b(?:{str(text).replace('| ', '|')})")
]


class Vocabulary(BaseModel):
    model_config = ConfigDict(extra="forbid")

    filler: _Stems
    grammar: _Stems
    leaving_out: _Stems
    acts: _Stems
    stopping: _Stems
    stopping_phrases: _Phrases
    trouble: _Stems
    giving_up: _Stems
    giving_up_phrases: _Phrases
    delay: _Stems
    going: _Stems
    going_phrases: _Phrases
    arriving: _Stems
    arriving_phrases: _Phrases
    omitting: _Stems
    omitting_phrases: _Phrases
    negations: _List
    circumstances: _List
    aims: _List
    synonyms: dict[re.Pattern[str], str]
    determiners: _List
    openings: dict[Form, tuple[str, ...]]
    causes: _List
    ever: re.Pattern[str]
    numbers: _List
    ordinals: _List
    counted: _List
    like_stopping: tuple[str, ...]


@dataclass(frozen=True)
class Question:
    text: str
    """In lower case, with numbers as digits and without its time phrases."""
    form: Form
    senses: frozenset[Sense]
    """What its general words, such as "stop" and "wrong", ask about."""
    core: frozenset[str]
    """The stems of its other words, up to the first preposition."""
    aim: frozenset[str]
    circumstance: frozenset[str]
    loose: frozenset[str]
    """Those of them that stand where an aside would, such as a name or an adverb."""
    every: frozenset[str]
    """All of its stems."""
    negated: bool
    omitted: bool
    """It says that something was missed or left out."""
    present: bool
    when: dict[str, str]
    ever: bool
    ordinal: int | None
    """Which trip, from 1."""

    @property
    def is_recent(self) -> bool:
        return not (self.when or self.ever)


class Questions:
    def __init__(self, content: Content, language: Language) -> None:
        self.vocabulary = content.prompts.load("questions.yaml", Vocabulary)
        self._language = language

    def follow_up(self, text: str) -> FollowUp | None:
        """Not "tell me more about the lift", which has a subject of its own."""
        if self._opening(text) != "other":
            return None
        whats = [act.what for act in self._language.understand(text).acts if act.kind != "answer"]
        kinds = {_FOLLOW_UPS.get(what) for what in whats if what != "thanks"}
        return kinds.pop() if len(kinds) == 1 and not self.read(text).aim else None

    def read(self, asked: str) -> Question:
        known = self.vocabulary
        said = normal(asked)
        form = self._form(asked)
        digits = {word: str(number) for number, word in enumerate(known.numbers)}
        text, when = time_phrases(re.sub(r"[a-z]+", lambda m: digits.get(m[0], m[0]), said))
        ordinal = self._ordinal(text)
        perfect = form == "whether" and said.startswith(("has ", "have "))
        ever = bool(known.ever.search(text) or ordinal or perfect) or form in ("count", "when")
        text = known.ever.sub(" ", text)
        for phrase, word in known.synonyms.items():
            text = phrase.sub(word, text)
        return Question(
            text=text,
            form=form,
            every=stems(text),
            present=bool(re.match(r"(are|is)\b", said)),
            when=when,
            ever=ever,
            ordinal=ordinal,
            **self._sort(self._tokens(text)),
        )

    def _form(self, asked: str) -> Form:
        """A plain opening decides, but "did you stop for the door?" may ask why."""
        form = self._opening(asked)
        if form not in ("whether", "other"):
            return form
        acts = self._language.understand(asked).acts
        return next((_FORMS[act.what] for act in acts if act.holds and act.what in _FORMS), form)

    def _opening(self, asked: str) -> Form:
        said, openings = " ".join(words(asked)) + " ", self.vocabulary.openings.items()
        opened = (form for form, each in openings if said.startswith(tuple(f"{o} " for o in each)))
        form: Form = next(opened, "other")
        supposes_a_cause = any(f" {word} " in said for word in self.vocabulary.causes)
        return "why" if form == "whether" and supposes_a_cause else form

    def _tokens(self, text: str) -> list[str]:
        """Its words, with the name of its sense in capitals for a phrase or a general word."""
        known = self.vocabulary
        text = re.sub(r"\bhow (come|often)\b|\bgoing on\b", " ", text)
        senses = ("omitting", *_SENSES)
        for sense in senses:
            if phrases := getattr(known, f"{sense}_phrases", None):
                text = phrases.sub(f" {sense.upper()} ", text)
        return [
            next((sense.upper() for sense in senses if stem(word) in getattr(known, sense)), word)
            for word in re.findall(r"[^\W\d]+", text)
        ]

    def _sort(self, tokens: list[str]) -> dict[str, Any]:
        known = self.vocabulary
        parts: dict[str, set[str]] = {"core": set(), "aim": set(), "circumstance": set()}
        senses: set[str] = set()
        loose: set[str] = set()
        negated, part = False, "core"
        for before, word, after in zip(["", *tokens], tokens, [*tokens[1:], ""], strict=False):
            begun = bool(senses or parts["core"])
            if word in known.circumstances and begun:
                part = "circumstance"
            elif word in known.aims and begun:
                # "Wrong with the lift" and "fail to open" name the very thing that is asked about.
                is_verb = word == "to" and after not in known.determiners
                if word in ("for", "about") or (part == "core" and not is_verb):
                    part = part if before == "TROUBLE" else "aim"
            elif word in known.negations:
                negated |= part == "core"
            elif word.isupper():
                if part != "circumstance":
                    senses.add(word.lower())
                    part = "aim" if word == "ARRIVING" else part
            elif stem(word) not in known.filler and word not in known.ordinals and len(word) > 1:
                parts[part].add(stem(word))
                is_noun = before in (*known.determiners, *known.aims)
                if word.endswith("ly") or not (is_noun or before.isupper() or after.isupper()):
                    loose.add(stem(word))
        sets = {**parts, "senses": senses - {"omitting"}, "loose": loose}
        flags = {"negated": negated, "omitted": "omitting" in senses}
        return {name: frozenset(members) for name, members in sets.items()} | flags

    def _ordinal(self, text: str) -> int | None:
        counted, ordinals = "|".join(self.vocabulary.counted), self.vocabulary.ordinals
        if found := re.search(rf"\b({'|'.join(ordinals)}) (?:\w+ )?(?:{counted})\b", text):
            return ordinals.index(found[1])
        found = re.search(rf"\b(?:{counted}) (?:pose )?(?:number |#)?(\d{{1,6}})\b(?![.,]\d)", text)
        return int(found[1]) if found else None
