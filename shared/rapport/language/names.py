"""The name in an introduction, by the cues of words_names.yaml."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from typing import Literal

from rapport.content import Content
from rapport.language.numbers import MASK, PIN_LENGTH, Numbers
from rapport.language.spelling import Spelling, SpellingWords
from rapport.language.words import Entry, Patterns, Words, tidy

FILE = "words_names.yaml"
MAX_WORDS = 4
MAX_LETTERS = 60

_Cue = Literal["certain", "likely", "bare"]
_CLAUSE = re.compile(r"[^,.;:!?\u3002\u3001\u061f\u060c\u2013\u2014\n]+[?\u061f]?")


class NameWords(Entry):
    certain: Patterns
    likely: Patterns
    denials: Patterns
    here_before: Patterns
    here_after: Patterns
    identifying: Patterns = ()
    corrections: Patterns
    after: Patterns
    titles: Patterns
    particles: Patterns
    spelling: SpellingWords
    common: str
    proper: str
    never: str


class Names:
    def __init__(
        self,
        content: Content,
        words: Words,
        numbers: Numbers,
        means_something: Callable[[str], bool],
    ) -> None:
        file, path = content.prompts.load(FILE, NameWords), content.prompts.path(FILE)

        def any_case(key: str, then: str = "") -> re.Pattern[str]:
            pattern = words.compile(getattr(file, key), key, then=then, file=path)
            return re.compile(pattern.pattern, re.IGNORECASE)

        self._numbers, self._means_something = numbers, means_something
        self._certain, self._likely = any_case("certain", " "), any_case("likely", " ")
        self._denial, self._correction = any_case("denials", " "), any_case("corrections")
        self._after, self._title = any_case("after"), any_case("titles", r"\.?")
        self._here_before = any_case("here_before", "[, ]+$")
        self._identifying = any_case("identifying")
        self._here_after = any_case("here_after")
        self._particles = set(file.particles)
        self._common, self._proper = set(file.common.split()), set(file.proper.split())
        self._never = {*file.never.split(), *words.file.numbers.values}
        self._spelling = Spelling(words, file.spelling, self._never, path)

    def find(self, text: str, heard: str | None = None) -> str | None:
        text = " ".join(tidy(text).split())
        spelt, rest = self._spelling.spelt(text)
        name = next((name for name, _ in self._candidates(rest)), None)
        if spelt:
            name = self._spelling.respell(name or heard, spelt)
        elif name:
            name = self._spelling.changed(name, rest)
        elif heard and self._spelling.without_change(rest) != rest:
            name = self._spelling.changed(heard, rest)
        return name if name and len(name) <= MAX_LETTERS else None

    def introduced(self, text: str) -> str | None:
        spelt, rest = self._spelling.spelt(" ".join(tidy(text).split()))
        with_pin = len(self._numbers.digits(rest)) == PIN_LENGTH
        for name, cue in self._candidates(rest):
            if cue == "bare":
                before, _, after = rest.lower().partition(name.lower())
                here = self._here_before.search(before) or self._here_after.match(
                    after.lstrip(", ")
                )
                clear = with_pin or bool(here and self._is_common(name))
            else:
                clear = cue == "certain" or with_pin or self._looks_like_one(name, rest)
            if clear and spelt:
                return self._spelling.respell(name, spelt)[:MAX_LETTERS]
            if clear:
                return self._spelling.changed(name, rest)
        return None

    def is_plain(self, clause: str) -> bool:
        """Whether it is only digits, or one word after a cue as certain as "my name is"."""
        cue = self._certain.search(clause)
        name = re.match(r"\w+", clause[cue.end() :]) if cue else None
        return self.only_identifies(clause, name[0] if name else None)

    def only_identifies(self, clause: str, name: str | None) -> bool:
        """Whether it gives this name or a PIN, and says nothing else."""
        rest = self._numbers.mask(clause).replace(MASK, " ")
        if name:
            rest = re.sub(re.escape(name), " ", rest, flags=re.IGNORECASE)
        if rest == clause or "?" in clause:
            return False
        for cue in (self._certain, self._likely, self._identifying):
            rest = cue.sub(" ", f"{rest.strip()} ")
        return not re.search(r"\w", rest)

    def is_denied(self, text: str) -> bool:
        """Whether they say who they are not: "I'm not Arthur"."""
        text = tidy(text)
        if not self._denial.search(text):
            return False
        return any(
            (name := self._leading(clause[found.end() :], False))
            and self._looks_like_one(name, text)
            for clause in self._clauses(text)
            for found in self._denial.finditer(clause)
        )

    def _clauses(self, text: str) -> list[str]:
        text = self._numbers.mask(self._spelling.without_change(text)).replace(MASK, ",")
        text = self._title.sub(lambda found: found[0].rstrip("."), text)
        return [clause for found in _CLAUSE.findall(text) if (clause := found.strip(" -"))]

    def _candidates(self, text: str) -> Iterator[tuple[str, _Cue]]:
        """The best first. Of two alike the later wins: "it's John, I mean, it's Jon"."""
        clauses = self._clauses(text)
        found: list[tuple[str, _Cue]] = []
        for before, clause in zip(["", *clauses], clauses, strict=False):
            if not (named := self._named(clause)):
                continue
            corrects = self._correction.fullmatch(before) or self._correction.match(clause)
            if found and (corrects or self._likely.fullmatch(f"{before} ")):
                found = [(named[0], found[-1][1])]
            else:
                found.append(named)
        for cue in ("certain", "likely"):
            yield from (named for named in reversed(found) if named[1] == cue)
        yield from (named for named in found if named[1] == "bare")

    def _named(self, clause: str) -> tuple[str, _Cue] | None:
        for found in self._certain.finditer(clause):
            if name := self._leading(clause[found.end() :], True):
                return name, "certain"
        for found in self._likely.finditer(clause) if not clause.endswith("?") else ():
            opens = self._only_small_words(clause[: found.start()])
            if opens and (name := self._leading(clause[found.end() :], False)):
                return name, "likely"
        name = self._bare(clause)
        return (name, "bare") if name else None

    def _is_common(self, name: str) -> bool:
        return name.split()[0].lower() in self._common or bool(self._title.match(name))

    def _looks_like_one(self, name: str, text: str) -> bool:
        """A well-known name, or a word that was given a capital or is in a script without any."""
        if self._is_common(name):
            return True
        as_written = name in text and not text.istitle() and not name[0].islower()
        return as_written and name.split()[0].lower() not in self._proper

    def _only_small_words(self, text: str) -> bool:
        return all(word.lower() in self._never for word in text.split())

    def _bare(self, clause: str) -> str | None:
        words = clause.split()
        while words and self._after.fullmatch(words[0]) and words[0].lower() != "not":
            words.pop(0)
        return None if clause.endswith(("?", "\u061f")) else self._leading(" ".join(words), False)

    def _leading(self, text: str, certain: bool) -> str | None:
        """The name that `text` begins with. Unless `certain`, little else may follow it."""
        words = [word.strip("\"'") for word in text.rstrip("?").split()]
        count = 0
        while count < len(words) and self._fits(words, count, certain):
            count += 1
        name, rest = " ".join(words[:count]), words[count:]
        if not name or count > MAX_WORDS or len(name) > MAX_LETTERS or self._title.fullmatch(name):
            return None
        if not certain:
            follows = not rest or self._after.fullmatch(rest[0])
            if not follows or (not self._is_common(name) and self._means_something(name)):
                return None
        if name.islower() or name.isupper():
            return " ".join(
                word.lower() if at and word.lower() in self._particles else word.title()
                for at, word in enumerate(words[:count])
            )
        return name

    def _fits(self, words: list[str], at: int, certain: bool) -> bool:
        word = words[at]
        if word.lower() in self._particles and at + 1 < len(words):
            return self._fits(words, at + 1, False) if at < MAX_WORDS else False
        if at and words[0].istitle() and word.islower():
            return False
        letters = re.sub(r"(?<=.)['-](?=.)", "", word)
        if not letters or any(unicodedata.category(c)[0] not in "LM" for c in letters):
            return False
        surname = at and word.istitle() and len(word) > 1 and "'" not in word
        if surname and not self._after.fullmatch(word):
            return True  # Doris Day
        return not {word.lower(), re.split("['-]", word.lower())[0]} & self._never


def _any_case(pattern: re.Pattern[str]) -> re.Pattern[str]:
    return re.compile(pattern.pattern, re.IGNORECASE)
