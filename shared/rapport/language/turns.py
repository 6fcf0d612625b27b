"""What the words tell turn-taking: a wake phrase, a backchannel, an unfinished sentence."""

import re

from rapidfuzz.distance import Indel

from rapport.language.words import BREAK, Words, overlaps

_LEAST_FOR_A_WORD = 0.6


class TurnCues:
    def __init__(self, words: Words) -> None:
        file = words.file
        self._words = words
        self._wake = [words.plain(phrase).split() for phrase in file.wake.phrases]
        self._also_wake = words.compile(file.wake.also, "wake.also")
        self._not_wake = words.compile(file.wake.unless, "wake.unless")
        self._backchannel = words.compile(file.backchannels, "backchannels")
        self._courtesy = words.compile(file.courtesies, "courtesies")
        self._unfinished = words.compile(file.unfinished, "unfinished", then="$")
        self._finished = words.compile(file.finished, "finished", then="$")

    def is_wake(self, plain: str) -> bool:
        """Whether some run of words is nearly the phrase, however the recogniser spaced it."""
        plain = plain.replace(f" {BREAK}", "")
        void = [found.span() for found in self._not_wake.finditer(plain)]
        spans = [found.span() for found in re.finditer(r"\S+", plain)]
        for phrase in self._wake:
            for first, (start, _) in enumerate(spans):
                for _, end in spans[first : first + len(phrase) + 3]:
                    if self._like(plain[start:end].replace(" ", ""), phrase) and not overlaps(
                        (start, end), void
                    ):
                        return True
        return bool(self._also_wake.search(plain))

    def is_backchannel(self, plain: str) -> bool:
        return bool(plain) and not self._backchannel.sub("", plain).strip(f" {BREAK}")

    def is_courtesy(self, plain: str) -> bool:
        return bool(plain) and not self._courtesy.sub("", plain).strip(f" {BREAK}")

    def is_unfinished(self, text: str, plain: str) -> bool:
        if self._finished.search(plain):
            return False
        return bool(self._unfinished.search(plain)) and not text.rstrip().endswith("?")

    def _like(self, heard: str, phrase: list[str]) -> bool:
        if Indel.normalized_similarity(heard, "".join(phrase)) < self._words.file.wake.likeness:
            return False
        first, last = phrase[0], phrase[-1]
        return all(
            max(Indel.normalized_similarity(word, end) for end in ends) >= _LEAST_FOR_A_WORD
            for word, ends in (
                (first, [heard[:n] for n in range(len(first) + 2)]),
                (last, [heard[-n:] for n in range(1, len(last) + 2)]),
            )
        )
