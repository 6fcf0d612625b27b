"""reader.yaml: which encoder reads a language, and how sure it has to be."""

import re
from typing import Annotated

from pydantic import Field

from rapport.language.acts import Reply
from rapport.language.words import Entry

FILE = "reader.yaml"
ADAPTERS = ADAPTER, REPLY_ADAPTER = "reader.npz", "reader_replies.npz"

_Chance = Annotated[float, Field(gt=0, le=1)]


class Bars(Entry):
    danger: _Chance
    chest: _Chance
    pain: _Chance
    concern: _Chance
    stop: _Chance
    other: _Chance
    reply: _Chance
    yes_or_no: _Chance = 0.7
    doubt: _Chance
    example: _Chance


class Speech(Entry):
    answers: dict[Reply, tuple[str, ...]]
    joiners: tuple[str, ...]
    hesitations: tuple[str, ...]
    endings: tuple[str, ...]
    misheard: dict[str, str]


class Statements(Entry):
    rewrites: dict[re.Pattern[str], str]
    persons: dict[str, str]


class ModelFile(Entry):
    encoder: str
    embeddings: str
    any_question: str
    what_hurts: str
    how_is_it: str
    bars: Bars
    speech: Speech
    statements: Statements = Statements(rewrites={}, persons={})
