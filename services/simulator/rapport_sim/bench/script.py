"""Chooses what is said in each case. The same folder always gives the same choice."""

import csv
import io
import itertools
import os
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from rapport.errors import RapportError
from rapport.files import read_text
from rapport.models import ModelStore
from rapport.pins import is_guessable
from rapport.settings import Settings
from rapport.sound import RATE, Samples, read_audio, resample
from rapport.vad import Vad, VadModel
from rapport.voice import Voice
from rapport_sim.bench.clips import Clip, Kind, joined, tidied, with_pause

VISITOR_VOICE = "en_US-john-medium"
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
REMARKS = [
    "I went for a long walk in the park this morning.",
    "My daughter is coming to visit me on Sunday.",
    "What should I have for breakfast tomorrow?",
    "I used to swim a lot when I was young.",
    "The roses in the garden are lovely this year.",
    "How often should I do these stretches?",
    "We played cards with the neighbours last night.",
    "Is dancing good for someone of my age?",
]
_SENTENCE_WORDS = range(7, 15)
_LONGEST_S = 15


@dataclass(frozen=True)
class _Row:
    text: str
    speaker: str
    path: Path | None = None
    """None for speech that is to be synthesised."""


def public_recordings() -> Path | None:
    return _public("speech")


def public_footage() -> Path | None:
    return _public("vision", "videos", "squat_front.mp4")


def _public(*parts: str) -> Path | None:
    """Part of the public test data, if it is here."""
    path = Path(os.environ.get("RAPPORT_TEST_DATA") or Path("..", "shared", "data"), *parts)
    return path if path.exists() else None


class Script:
    """`folder` holds commands/, digits/ and sentences/. Without one, all speech is synthesised."""

    def __init__(self, folder: Path | None, settings: Settings) -> None:
        self._folder, self._settings = folder, settings

    def guided(self, count: int) -> list[Clip]:
        """A yes or a no, a PIN and a command, in turn."""
        answers = _in_turn(self._words("yes-no", "yes"), self._words("yes-no", "no"))
        commands = _in_turn(self._words("command", "stop"), self._words("command", "go"))
        return list(itertools.islice(_in_turn(answers, self._pins(), commands), count))

    def stops(self, count: int) -> list[Clip]:
        return list(itertools.islice(self._words("stop", "stop"), count))

    def sentences(self, count: int) -> list[Clip]:
        rows = [
            r for r in self._rows("sentences", REMARKS) if len(r.text.split()) in _SENTENCE_WORDS
        ]
        if not rows:
            raise RapportError(f"{self._labels('sentences')}: no sentence of 7 to 14 words")
        chosen = itertools.islice(itertools.cycle(rows), count)
        return [Clip("sentence", row.text, with_pause(self._sound(row))) for row in chosen]

    def remarks(self, count: int) -> list[Clip]:
        texts = itertools.islice(itertools.cycle(REMARKS), count)
        return [Clip("remark", text, self._sound(_Row(text, ""))) for text in texts]

    def _words(self, kind: Kind, word: str) -> Iterator[Clip]:
        rows = [row for row in self._rows("commands", [word]) if row.text == word]
        if not rows:
            raise RapportError(f"{self._labels('commands')}: no recording of {word!r}")
        return (Clip(kind, word, self._sound(row)) for row in itertools.cycle(rows))

    def _pins(self) -> Iterator[Clip]:
        speakers: dict[str, list[_Row]] = defaultdict(list)
        for row in self._rows("digits", DIGITS):
            if row.text in DIGITS:
                speakers[row.speaker].append(row)
        enough = [rows for rows in speakers.values() if _make_a_pin(rows)]
        if not enough:
            raise RapportError(f"{self._labels('digits')}: no speaker says four mixed digits")
        dice = random.Random(0)
        for rows in itertools.cycle(enough):
            four = dice.sample(rows, 4)
            while is_guessable(_pin_of(four)):  # nobody could enrol with it
                four = dice.sample(rows, 4)
            yield Clip("pin", _pin_of(four), joined([self._sound(row) for row in four]))

    def _labels(self, part: str) -> Path:
        return (self._folder or Path()) / part / "labels.csv"

    def _rows(self, part: str, synthesised: list[str]) -> list[_Row]:
        if self._folder is None:
            return [_Row(text.lower(), "") for text in synthesised]
        rows = _read_labels(self._labels(part))
        random.Random(0).shuffle(rows)
        return rows

    @cached_property
    def _voice(self) -> Voice:
        return Voice(ModelStore(self._settings).fetch(VISITOR_VOICE))

    def _sound(self, row: _Row) -> Samples:
        if row.path is None:
            text = row.text if row.text.endswith((".", "?")) else f"{row.text}."
            return tidied(resample(self._voice.synthesise(text, steady=True), self._voice.rate))
        samples = read_audio(row.path)
        if not RATE / 10 <= len(samples) <= _LONGEST_S * RATE or not samples.std():
            raise RapportError(f"{row.path}: expected 0.1 to {_LONGEST_S} s of speech")
        return tidied(self._up_to_last_word(samples))

    @cached_property
    def _vad(self) -> VadModel:
        return VadModel(ModelStore(self._settings).fetch("silero-vad"))

    def _up_to_last_word(self, samples: Samples) -> Samples:
        """A breath or a click after it would pass for the end of speech, and shorten the delay."""
        frames = Vad(self._vad).frames(np.pad(samples, RATE // 2), len(samples) / RATE + 0.5)
        last_s = max((frame.time for frame in frames if frame.speech > 0.5), default=_LONGEST_S)
        return samples[: round(max(0.1, last_s + 0.05) * RATE)]


def _make_a_pin(rows: Sequence[_Row]) -> bool:
    return len(rows) >= 4 and len({row.text for row in rows}) >= 3


def _pin_of(rows: Sequence[_Row]) -> str:
    return "".join(str(DIGITS.index(row.text)) for row in rows)


def _in_turn(*sources: Iterator[Clip]) -> Iterator[Clip]:
    return (next(source) for source in itertools.cycle(sources))


def _read_labels(path: Path) -> list[_Row]:
    text = read_text(path).strip()
    delimiter = max(",;\t", key=text.partition("\n")[0].count)
    try:
        reader = csv.reader(io.StringIO(text), delimiter=delimiter)
        table = [[cell.strip() for cell in row] for row in reader if "".join(row).strip()]
    except csv.Error as error:
        raise RapportError(f"{path}: {error}") from error
    names = [name.lower() for name in table[0]] if table else []
    rows = [dict(zip(names, cells, strict=False)) for cells in table[1:]]
    if not rows or not all(row.get("file") and row.get("text") for row in rows):
        raise RapportError(f"{path}: every row needs the columns file and text")
    return [
        _Row(row["text"].lower(), row.get("speaker", ""), path.parent / row["file"]) for row in rows
    ]
