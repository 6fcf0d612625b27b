"""Reads speech in the light of what is expected.

Nothing is ever forced. An expected word replaces what Whisper wrote only where Whisper itself
thought it nearly as likely, and never in favour of a yes. A lone word from the primer counts only
if it could be heard without the primer too.
"""

import re
from typing import Annotated

from pydantic import BaseModel, Field

from rapport.content import Content
from rapport.events.dialogue import Expect
from rapport.language import Language
from rapport.recognition import Expectation, Transcript
from rapport.sound import RATE
from rapport_stt.digits import PIN_LENGTH, DigitReader
from rapport_stt.distress import HALTS, DistressReader
from rapport_stt.parroting import was_said
from rapport_stt.whisper_model import Encoding, Reading, Token, WhisperModel

_MAX_HINTS = 16
_NOTE = re.compile(r"\[[^\]]*\]?|\([^)]*\)?|\*[^*]*\*?|♪[^♪]*♪?")
_ONE_WORD_S = 1.3
_WIDE_MARGIN_S = 10
_LEAST_DIGITS = {"digits": 0, "name": 1, "yes-no": 3, "wake": 3}

# Log odds, against the token that Whisper chose, from which the other reading is taken.
_NOISE = -2.8
_NOISE_IF_KNOWN = -2.2  # a word that means something here, but for a yes
_SURELY_NOISE = -1.3  # Whisper is unsure of any rare name or unusual phrase
_FAVOURED = -3.5
_FAVOURED_IF_MUFFLED = -1.8


class _Primers(BaseModel, extra="forbid"):
    primers: dict[Expect, Annotated[str, Field(max_length=200)]]
    favoured: tuple[Annotated[str, Field(min_length=1)], ...] = ()
    distress_primer: str = Field(min_length=1, max_length=200)
    digit_primer: str = Field(min_length=1, max_length=200)
    number_primer: str = Field(min_length=1, max_length=200)
    digit_names: list[list[str]] = Field(min_length=10, max_length=10)


class Steering:
    def __init__(self, model: WhisperModel, content: Content) -> None:
        file = content.prompts.load("primers.yaml", _Primers)
        self._model = model
        self._language = Language(content, models=None)
        self._primers = file.primers
        self._favoured = {
            word: sorted(set(model.numbers(f" {word}", f" {word.lower()}")))
            for word in file.favoured
        }
        self._notes = model.numbers(" [", " (", " *")
        primers = file.digit_primer, file.number_primer
        self._digits = DigitReader(model, self._language, primers, file.digit_names)
        self._distress = DistressReader(model, self._language, file.distress_primer)

    def read(self, encoding: Encoding, expectation: Expectation) -> Transcript:
        """This blocks."""
        primer = self._primer(expectation)
        brief = _is_brief(encoding)
        reading = self._model.read(encoding, primer)
        text = self._text(reading, encoding, expectation)
        if number := self._number(text, reading, encoding, expectation):
            text = number
        elif text and reading.ran_on and not brief:
            reading = self._model.read(self._model.encode(encoding.samples, _WIDE_MARGIN_S))
            text = self._text(reading, encoding, expectation)
        elif brief and len(_distinct(text)) == 1:
            text = text.split()[0]  # Whisper's stammer
        unclear = self._means_nothing(text, expectation.expect)
        if unclear and (cry := self._distress.reread(reading, encoding)):
            return Transcript(cry.text, cry.confidence)
        return Transcript(text, reading.confidence if text else 0.0)

    def _means_nothing(self, text: str, expect: Expect) -> bool:
        """A name need not mean anything, nor need talk in the room."""
        return (
            expect not in ("name", "wake")
            and any(map(str.isalpha, text))
            and len(self._language.digits(text)) < PIN_LENGTH
            and self._language.understand(text, expect).intent == "other"
        )

    def _number(
        self, text: str, reading: Reading, encoding: Encoding, expectation: Expectation
    ) -> str | None:
        """The text with its digits checked, if it has any. A PIN may come with a name or a yes."""
        expect, count = expectation.expect, len(self._language.digits(text))
        if not text or expect == "open" or count < _LEAST_DIGITS[expect]:
            return None
        intent = self._language.understand(text).intent
        if intent in HALTS:
            return None
        named = _distinct(text) & _distinct(" ".join(expectation.hints))
        respell = expect in ("digits", "name") and intent == "other" and not named
        mended = self._digits.mend(text, reading.confidence, encoding, respell=respell)
        if respell and expect == "name" and 1 < len(self._language.digits(mended)) != PIN_LENGTH:
            bare = self.read(encoding, Expectation("digits")).text
            if len(self._language.digits(bare)) == PIN_LENGTH and not any(map(str.isalpha, bare)):
                return bare
        return mended if self._language.digits(mended) else None

    def _primer(self, expectation: Expectation) -> str:
        hints = ", ".join(hint[:40] for hint in expectation.hints[:_MAX_HINTS])
        return f"{hints}{'. ' if hints else ''}{self._primers.get(expectation.expect, '')}"

    def _text(self, reading: Reading, encoding: Encoding, expectation: Expectation) -> str:
        expect, brief = expectation.expect, _is_brief(encoding)
        text = " ".join(_NOTE.sub(" ", reading.text).split()).lstrip('-> "').rstrip('"')
        if not any(map(str.isalnum, text)):
            return ""
        first, intent = reading.tokens[0], self._language.understand(text).intent
        words = len(_distinct(text))
        if words == 1 and self._repeats_primer(text, first, encoding, expectation):
            return ""
        if intent in HALTS:
            return text
        limit = _NOISE if intent in ("other", "yes") else _NOISE_IF_KNOWN
        limit = _SURELY_NOISE if expect == "name" or (words > 1 and not brief) else limit
        noise = (
            words <= (3 if brief else 2)
            and len(self._language.digits(text)) < 2
            and first.odds(self._notes) > limit
        )
        if expect != "name" and words <= (2 if intent == "other" else 1):
            close = noise or words > 1 or intent != "other"
            least = _FAVOURED_IF_MUFFLED if close else _FAVOURED
            for word, numbers in self._favoured.items():
                if first.odds(numbers) > least and was_said(self._model, word, first, encoding):
                    return f"{word}."
        return "" if noise else text

    def _repeats_primer(
        self, text: str, first: Token, encoding: Encoding, expectation: Expectation
    ) -> bool:
        """A rare name needs its primer, and a call for help is never doubted."""
        (word,) = _distinct(text)
        return (
            expectation.expect not in ("name", "wake")
            and word.isalpha()
            and word.startswith(first.text.strip().lower())
            and word in _distinct(self._primer(expectation))
            and not was_said(self._model, word, first, encoding)
        )


def _is_brief(encoding: Encoding) -> bool:
    return len(encoding.samples) <= _ONE_WORD_S * RATE


def _distinct(text: str) -> set[str]:
    return set(re.findall(r"[\w']+", text.lower()))
