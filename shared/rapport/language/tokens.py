"""A question and a turn as an encoder's tokens, the same in training and in use."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

from rapport.errors import RapportError, one_line

_QUESTION_TOKENS = 32  # the end of a longer question is kept
_WORD_TOKENS = 6  # and the start of a longer word


@dataclass(frozen=True, repr=False)
class Pair:
    ids: list[int]
    types: list[int]
    starts: list[int]
    """Where each word of the turn begins, and then where the last one ends."""


class Tokens:
    def __init__(self, folder: Path) -> None:
        path = folder / "tokenizer.json"
        try:
            self._tokenizer = Tokenizer.from_file(str(path)).compile()
        except Exception as error:  # tokenizers raises the base class
            raise RapportError(f"{path}: {one_line(error)}") from error
        # What this model puts before, between and after two texts.
        sample = self._tokenizer.encode(("a", "a"), padding=None)
        mark = self._tokenizer.encode("a", add_special_tokens=False, padding=None).ids[0]
        first, second = (at for at, token in enumerate(sample.ids) if token == mark)
        ids = list(sample.ids)
        self._before, self._between, self._after = (
            ids[:first],
            ids[first + 1 : second],
            ids[second + 1 :],
        )
        self._second_type = sample.type_ids[second]

    def pair(self, question: str, words: Sequence[str]) -> Pair:
        asked = [token for word in question.split()[-_QUESTION_TOKENS:] for token in self._of(word)]
        ids = [*self._before, *asked[-_QUESTION_TOKENS:], *self._between]
        starts = [len(ids)]
        for word in words:
            ids += self._of(word) or self._of("-")
            starts.append(len(ids))
        ids += self._after
        return Pair(ids, [0] * starts[0] + [self._second_type] * (len(ids) - starts[0]), starts)

    def _of(self, word: str) -> list[int]:
        """In lower case, since a recogniser's capitals mean little."""
        encoded = self._tokenizer.encode(
            f" {word.casefold()}",
            add_special_tokens=False,
            encode_special_tokens=True,
            padding=None,
        )
        return list(encoded.ids[:_WORD_TOKENS])
