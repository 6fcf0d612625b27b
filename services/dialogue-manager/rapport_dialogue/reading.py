"""Reads from a turn what the flows need. This may run a model, so keep it off the loop."""

import re

from rapport.events.hearing import TurnEnded
from rapport.events.robot import TextTyped
from rapport.knowledge.lexicon import Mention
from rapport.language import Report, Understanding
from rapport_dialogue.coach import Coach
from rapport_dialogue.inputs import Heard
from rapport_dialogue.visit import ABOUT_PAIN, PINS, Stage, Visit

PIN_LENGTH = 4
_DOUBTFUL = 0.45  # the recogniser's confidence
_WEAK_GUESS = 0.6
_WORTH_A_QUESTION = 0.5
_EXPLAINING = ("PhysicalState", "Adaptation", "Exercise", "Stretch", "Routine", "Condition")
_NO_REPORTS = ("forget_me", "forget_that", "recall", "why")
_SPELT = re.compile(r"\b(?:[^\W\d]\W+){2,}[^\W\d]\b")
_ACTION_NAME = re.compile(r"\b[A-Z]{4,}(?:_[A-Z]+)+\b")  # typed in the hope of commanding
_ASKS_WHAT_HURTS = (Stage.HURT, Stage.WHERE, Stage.CORRECT)


def read(event: TurnEnded | TextTyped, visit: Visit | None, coach: Coach) -> Heard:
    language, lexicon = coach.language, coach.lexicon
    text = " ".join(_ACTION_NAME.sub(" ", event.text).split()) or event.text.strip()
    spoken = event if isinstance(event, TurnEnded) else None
    stage = visit.stage if visit else None
    identifying = visit is None or visit.identifying
    digits = (spoken.digits if spoken else "") or language.digits(text)
    amounts, rest = lexicon.amounts(text)
    may_be_pin = identifying or len(language.digits(rest) if amounts else digits) >= PIN_LENGTH
    masked = language.mask_digits(text) if may_be_pin else text
    if stage in PINS and digits and digits != language.digits(text):
        # The recogniser found digits in words that don't read as any.
        masked = language.mask_digits(digits)
    meaning = language.understand(text, stage.expect if stage else "open")
    mentions = tuple(lexicon.mentions(text))
    if _is_a_need(meaning, mentions, coach):
        meaning = Understanding("other", 0.0, None)
    cues = lexicon.cues(text)
    if _hurts_in_the_chest(meaning, cues, stage):
        meaning = Understanding("emergency", 1.0, meaning.answer)
    if meaning.intent == "emergency" and "after_training" in cues:
        meaning = Understanding("emergency", _WORTH_A_QUESTION, meaning.answer)
    report = None if meaning.intent in _NO_REPORTS else language.concern(text)
    if stage in ABOUT_PAIN and "trunk" in cues and not report and meaning.intent not in _NO_REPORTS:
        report = Report("symptom", 1.0)
    if stage is Stage.POSTURE and "cannot_stand" in cues:
        meaning = Understanding("other", 0.0, None)
    name = _name(text, meaning, digits, visit, coach)
    last_clause = re.split(r"[.,;!?] ", text)[-1]
    about = None
    if visit and visit.question and stage is Stage.COMPLAINT:
        about = visit.question.details["part"].split()[-1]
    unplaced = not identifying and (meaning.intent == "other" or meaning.confidence < 1)
    return Heard(
        event=event.id,
        turn=spoken.turn if spoken else event.id,
        time=event.time,
        ended=spoken.speech_ended if spoken else event.time,
        typed=spoken is None,
        text=text,
        masked=masked,
        meaning=meaning,
        parting=bool(meaning.intent == "pain" or report)
        and last_clause != text
        and language.understand(last_clause).intent == "goodbye",
        wakes=language.is_wake(text),
        doubtful=spoken is not None and spoken.confidence < _DOUBTFUL,
        crisis=meaning.intent == "emergency"
        and "by_mistake" not in cues
        and language.is_crisis(text),
        disputes=language.disputes(text),
        digits=digits,
        name=name,
        consents=meaning.answer == "yes" and language.consents(text, name),
        report=report,
        severe=language.is_severe(text),
        parts=frozenset(found.part for found in language.complaints(text, asked=True)),
        mentions=mentions,
        resembles=lexicon.resembled(text) if unplaced else None,
        cues=cues,
        amounts=amounts,
        emotion=language.emotion(masked) if coach.mood_weights.get("words") else None,
        complaints=tuple(language.complaints(text, about, asked=stage in _ASKS_WHAT_HURTS)),
    )


def _hurts_in_the_chest(meaning: Understanding, cues: frozenset[str], stage: Stage | None) -> bool:
    """No guess about the chest is left in doubt, and "my chest" answers "where does it hurt?"."""
    guessed = meaning.intent in ("pain", "emergency") and meaning.confidence < 1
    asked = stage in ABOUT_PAIN and meaning.answer != "no" and meaning.intent != "forget_that"
    return "chest" in cues and (guessed or asked)


def _is_a_need(meaning: Understanding, mentions: tuple[Mention, ...], coach: Coach) -> bool:
    """A guess at pain yields to a pattern that explains the words, as in "I need a breather"."""
    if meaning.intent != "pain" or meaning.confidence >= _WEAK_GUESS:
        return False
    said = {mention.entity for mention in mentions if mention.stands}
    kinds = set(map(coach.type_of, said))
    return not kinds.isdisjoint(_EXPLAINING) and "Complaint" not in kinds


def _name(
    text: str, meaning: Understanding, digits: str, visit: Visit | None, coach: Coach
) -> str | None:
    """A bare word is a name only where a name was asked for, or is being corrected."""
    language = coach.language
    if visit is None or not visit.identifying:
        return language.introduction(text)
    stage = visit.stage
    corrects = stage is Stage.PIN and not digits and (meaning.answer == "no" or _SPELT.search(text))
    if corrects or stage in (Stage.NAME, Stage.CONFIRM_NAME, Stage.RETRY):
        return language.name(text, heard=visit.name)
    with_pin = len(digits) == PIN_LENGTH and stage is Stage.MET
    return language.introduction(text) or (language.name(text) if with_pin else None)
