"""How long a silence ends a turn."""

import re
from dataclasses import dataclass

from rapport.events.dialogue import ExpectationSet
from rapport.language import Language, Understanding
from rapport_audio.settings import AudioSettings

STOPS = frozenset({"stop", "emergency"})
PIN_LENGTH = 4

_FITBOT_WAIT_S = 1.5
_SHORT_ANSWER = 3  # words
_SHORT_LINE = 8
_OPENERS = frozenset({"why", "yes", "no", "unsure"})  # unasked, they often begin a sentence
_SENTENCE_END = re.compile(r"(?<=[.?!]) +")


@dataclass(frozen=True)
class Wait:
    """Seconds of silence, before anyone's patience."""

    doubtful_s: float
    """Until the turn is judged complete."""
    complete_s: float

    @classmethod
    def fixed(cls, seconds: float) -> "Wait":
        return cls(seconds, seconds)


def wait_after(
    text: str, asked: ExpectationSet, language: Language, settings: AudioSettings
) -> Wait:
    expect = asked.expect
    meaning = language.understand(text, expect)
    intent = meaning.intent
    if intent in STOPS:
        return Wait.fixed(0)
    if settings.end_of_turn == "llm" and intent != "pain" and expect != "wake":
        # Pain never waits for the model, and a PIN never reaches it.
        return Wait.fixed(_FITBOT_WAIT_S) if expect == "digits" else Wait(_FITBOT_WAIT_S, 0)
    if language.is_unfinished(text) and len(language.digits(text)) != PIN_LENGTH:
        return Wait.fixed(settings.unfinished_wait_s)
    if expect != "open" and intent != "pain":
        seconds = _for_name_or_pin(text, asked, language, settings)
        if seconds is not None:
            return Wait.fixed(seconds)
    return _for_other_words(text, meaning, asked, language, settings)


def _for_name_or_pin(
    text: str, asked: ExpectationSet, language: Language, settings: AudioSettings
) -> float | None:
    """Someone who returns may give both in one breath, whatever they were asked."""
    digits = len(language.digits(text))
    if digits >= PIN_LENGTH:
        return settings.clear_wait_s
    if asked.expect == "digits":  # with no digit yet, "bye" may prove to be the "five" of a PIN
        return settings.unfinished_wait_s if digits else settings.complete_wait_s
    woke = asked.expect == "wake"
    bare = woke and not digits and not language.is_wake(text.rpartition(" ")[0])
    named = not bare and language.name(text)
    if digits > 1 or (digits and (named or asked.expect != "yes-no")):
        return settings.unfinished_wait_s
    if woke:
        return settings.clear_wait_s if bare else settings.complete_wait_s
    if named and len(text.split()) <= _SHORT_LINE:
        pin_may_follow = asked.hints or asked.expect == "yes-no"
        return settings.complete_wait_s if pin_may_follow else settings.clear_wait_s
    return None


def _for_other_words(
    text: str,
    meaning: Understanding,
    asked: ExpectationSet,
    language: Language,
    settings: AudioSettings,
) -> Wait:
    words = len(text.split())
    first = re.split(r"\W", text.casefold())[0]
    offered = asked.expect == "open" and words <= 2 and first in map(str.casefold, asked.hints)
    if offered:
        return Wait.fixed(settings.clear_wait_s)
    if words <= _SHORT_LINE and language.complaints(meaning):
        return Wait.fixed(settings.clear_wait_s)
    answered = asked.expect == "yes-no" and meaning.answer is not None
    if text.endswith(",") or (words == 1 and meaning.intent in _OPENERS and not answered):
        return Wait.fixed(settings.complete_wait_s)
    # In "Why? It might have", what is understood is not what the person has gone on to say.
    sentence = _SENTENCE_END.split(text)[-1]
    last = meaning if sentence == text else language.understand(sentence, asked.expect)
    known = meaning.intent == "pain" or meaning.intent == last.intent != "other"
    if (answered or known) and words <= _SHORT_ANSWER:
        return Wait.fixed(settings.clear_wait_s)
    if known and words <= _SHORT_LINE:
        return Wait(settings.complete_wait_s, settings.clear_wait_s)
    return Wait(settings.doubtful_wait_s, settings.complete_wait_s)
