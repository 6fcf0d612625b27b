"""What the reader is taught from one turn."""

import zlib
from dataclasses import dataclass
from typing import Literal

from rapport.language.acts import Act, Reply
from rapport.language.examples import Example

Part = Literal["train", "dev", "test"]
DEV = 5  # percent of the examples, kept back for calibration


@dataclass(frozen=True)
class Piece:
    """A run of words, and what is known of it."""

    words: str
    whats: tuple[str, ...] = ()
    """It is one of these. With none, it may be anything."""
    report: Act | None = None
    """Whose it is, when, and in what stance."""
    calm: bool = False
    """It reports no pain or danger, though it may deny some."""


@dataclass(frozen=True)
class Lesson:
    pieces: tuple[Piece, ...]
    question: str = ""
    reply: Reply | None = None
    """None if it is not known."""
    divided: bool = True
    """Each piece is known to be one act."""
    number: int | None = None
    """Of the lesson that it is a variant of."""

    @classmethod
    def of(cls, example: Example) -> "Lesson":
        pieces = (
            Piece(a.words, (a.what,), a if a.kind == "report" else None) for a in example.acts
        )
        return cls(tuple(pieces), example.question, example.reply)

    @property
    def text(self) -> str:
        return " ".join(piece.words for piece in self.pieces)


def part_of(key: str, dev: int, test: int = 0) -> Part:
    """The same part for the same key, on any machine. `dev` and `test` are percentages."""
    share = zlib.crc32(key.casefold().encode()) % 100
    return "test" if share < test else "dev" if share < test + dev else "train"
