"""The words channel of mood, by likeness to words_emotions.yaml."""

import math
from typing import Annotated

from pydantic import Field

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.mood import Emotion
from rapport.language.meaning import Embedder, Examples
from rapport.language.words import Patterns, Words

FILE = "words_emotions.yaml"

_LEAST = 0.25  # cosine
_SHARPNESS = 20.0  # turns differences in cosine into odds


class Emotions:
    def __init__(self, content: Content, words: Words, embed: Embedder) -> None:
        lines = content.prompts.load(FILE, dict[Emotion, Annotated[Patterns, Field(min_length=1)]])
        if len(lines) < 2:
            raise RapportError(
                f"{content.prompts.path(FILE)}: expected at least two groups of lines"
            )
        negative = words.compile(words.file.negatives, "negatives")
        plain = {label: [*map(words.plain, group)] for label, group in lines.items()}
        self._examples = Examples(embed, plain, lambda line: bool(negative.search(line)))

    def of(self, plain: str) -> dict[Emotion, float] | None:
        likeness = self._examples.likeness(plain, nearest=2)
        if max(likeness.values()) < _LEAST:
            return None
        odds = {emotion: math.exp(_SHARPNESS * cosine) for emotion, cosine in likeness.items()}
        return {emotion: value / sum(odds.values()) for emotion, value in odds.items()}
