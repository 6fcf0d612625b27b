"""Reads from a turn what the skills need. This may run a model, so keep it off the loop."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from rapport.events.hearing import TurnEnded
from rapport.events.robot import TextTyped
from rapport.knowledge.lexicon import Mention
from rapport.language import Act, Complaint, Understanding
from rapport.lines import sentences
from rapport_dialogue import facts
from rapport_dialogue.coach import Coach
from rapport_dialogue.consulting import FREE_TALK
from rapport_dialogue.engine import Heard, Question
from rapport_dialogue.engine.inputs import PIN_LENGTH, may_be_a_need
from rapport_dialogue.engine.visit import Visit
from rapport_dialogue.reasoner.option import NEEDS
from rapport_dialogue.safety.halting import ABOUT_PAIN

_DOUBTFUL = 0.45  # the recogniser's confidence
_DECIMAL = re.compile(r"\b\d{1,3}\.\d\d?\b")
_NUMBER = re.compile(r"(?<!that )(?<!this )(?<!last )\b\d{1,3}\b")
_PROPER = re.compile(r"(?<=\w )[A-Z][a-z]+")
_SPELT = re.compile(r"\b(?:[^\W\d]\W+){2,}[^\W\d]\b")
_ACTION_NAME = re.compile(r"\b[A-Z]{4,}(?:_[A-Z]+)+\b")  # typed in the hope of commanding
_ASKS_WHAT_HURTS = ("pain_check", "where", "correct")
# A word for a need is one only in these acts: "my tea is cold" is none.
_OF_A_NEED = (
    *("need", "tired", "stiff", "unsteady", "thing", "wait", "easier", "sit", "repeat", "faster"),
    *("change", "skip", "again", "how_to", ""),
)
_ADAPTATIONS = {
    "again": "RepeatExercise",
    "easier": "GentlerExercise",
    "sit": "SeatedExercise",
    "skip": "SkipExercise",
    "wait": "PauseRoutine",
}


def understood(text: str, visit: Visit | None, coach: Coach) -> Understanding:
    """Words that were read a moment ago, as a partial transcript, cost the encoder nothing."""
    question = visit.question if visit else None
    meaning = _against(question, text, coach)
    if not (visit and visit.can_undo and "correction" in coach.lexicon.cues(text)):
        return meaning
    # "No wait, seated" answers the question before. Safety still has the whole turn.
    anew = _against(visit.undo[-1].question, coach.lexicon.after("correction", text), coach).acts
    grave = [a for a in meaning.acts if (a.guess or a).is_grave or a.what == "stop"]
    return Understanding.of([Act("repair", "take_back"), *grave, *anew])


def _against(question: Question | None, text: str, coach: Coach) -> Understanding:
    if question is None:
        return coach.language.understand(text)
    # An open invitation, an instruction or a request for digits tells the reader nothing.
    is_open = question.id in FREE_TALK or question.movement or question.expect == "digits"
    asked = "" if is_open else sentences(question.wordings[0])[-1]
    return coach.language.understand(text, question.expect, asked)


def read(event: TurnEnded | TextTyped, visit: Visit | None, coach: Coach) -> Heard:
    language, lexicon = coach.language, coach.lexicon
    text = " ".join(_ACTION_NAME.sub(" ", event.text).split()) or event.text.strip()
    spoken = event if isinstance(event, TurnEnded) else None
    question, asks = (visit.question, visit.asks) if visit else (None, None)
    identifying = visit is None or visit.identifying
    digits = (spoken.digits if spoken else "") or language.digits(text)
    amounts, rest = lexicon.amounts(text)
    may_be_pin = identifying or len(language.digits(rest) if amounts else digits) >= PIN_LENGTH
    masked = language.mask_digits(text) if may_be_pin else text
    if asks == "pin" and digits and digits != language.digits(text):
        # The recogniser found digits in words that don't read as any.
        masked = language.mask_digits(digits)
    cues = lexicon.cues(text)
    meaning, topics = _in_context(understood(text, visit, coach), question, digits, coach)
    about = None
    if question and asks == "complaint":
        about = question.decision.details["part"].split()[-1]
    complaints = language.complaints(meaning, about, asked=asks in _ASKS_WHAT_HURTS)
    corrects = None if complaints else _correction(meaning, visit, coach)
    if corrects:
        complaints, meaning = [corrects], Understanding.of([Act("report", "pain", text)])
    name = _name(text, meaning, digits, visit, coach)
    vague = (a.words for a in meaning.acts if may_be_a_need(a) and not identifying)
    forget = (language.to_forget(act) for act in meaning.acts if act.what == "forget_that")
    return Heard(
        event=event.id,
        turn=spoken.turn if spoken else event.id,
        time=event.time,
        ended=spoken.speech_ended if spoken else event.time,
        typed=spoken is None,
        text=text,
        masked=masked,
        meaning=replace(meaning, acts=tuple(replace(act, words="") for act in meaning.acts)),
        topics=() if corrects else topics,
        wakes=language.is_wake(text),
        doubtful=spoken is not None and spoken.confidence < _DOUBTFUL,
        digits=digits,
        name=name,
        consents=meaning.answer == "yes" and language.consents(text, name),
        to_forget=language.mask_digits(" ".join(forget).strip()),
        parts=frozenset(
            part for act in meaning.acts if act.whose == "self" for part, _ in language.parts(act)
        ),
        mentions=tuple(_mentions(meaning, complaints, name, coach)),
        resembles=next(filter(None, map(lexicon.resembled, vague)), None),
        cues=cues,
        amounts=amounts,
        number=None if may_be_pin else _number(text, rest, amounts),
        emotion=language.emotion(masked) if coach.mood_weights.get("words") else None,
        complaints=tuple(complaints),
        corrects=corrects is not None,
    )


def _number(text: str, rest: str, amounts: Mapping[str, int]) -> float | None:
    """`rest` is the text without its amounts, and with digits for number words."""
    if decimal := _DECIMAL.search(text) or _DECIMAL.search(rest.replace(" point ", ".")):
        return float(decimal[0])
    bare = _NUMBER.search(rest)
    return next(iter(amounts.values()), int(bare[0]) if bare else None)


def _correction(meaning: Understanding, visit: Visit | None, coach: Coach) -> Complaint | None:
    """What "no wait, the right one" makes of the complaint in the turn before."""
    grave = any(act.is_grave for act in meaning.acts)
    told = facts.last_complaints(visit) if visit and not grave else ()
    places = [place for fact in told for place in coach.language.parts(f"the {fact.subject}")]
    meant = (coach.language.corrected(act, *place) for act in meaning.acts for place in places[:1])
    return next((Complaint(*place, "sore") for place in meant if place), None)


def _in_context(
    meaning: Understanding, question: Question | None, digits: str, coach: Coach
) -> tuple[Understanding, tuple[tuple[Act, str], ...]]:
    """The acts as the question and the skills' topics have them, and those topics."""
    id, expect = (question.id, question.expect) if question else (None, "open")
    acts = [each for act in meaning.acts for each in _at(id, act, coach.lexicon.cues(act.words))]
    if expect in ("name", "digits") and len(digits) == PIN_LENGTH:  # it may read as a time
        acts = [act for act in acts if act.kind != "question" and act.what != "errand"]
    read = [coach.topics.of(act) for act in acts]
    topics = tuple((replace(act, words=""), topic) for act, topic in read if topic)
    return Understanding.of([act for act, _ in read], expect == "yes-no"), topics


def _at(asks: str | None, act: Act, cues: frozenset[str]) -> Iterator[Act]:
    """What the question makes of an act. No pain in the chest is passed over."""
    hurts = act.is_pain or (act.kind == "unclear" and asks in ABOUT_PAIN)
    if asks == "posture" and "cannot_stand" in cues:
        yield Act("request", "sit", act.words)
    elif act.what == "emergency" and act.concern:
        yield act
        yield replace(act, kind="unclear", when="now")  # what was grave yesterday may be so still
    elif (act.what, act.whose, act.stance) == ("chest", "self", "asked"):
        yield replace(act, kind="unclear", stance="affirmed", when="now")  # why do they ask?
    elif act.what == "crisis" and "by_mistake" in cues:
        yield replace(act, what="emergency")
    elif hurts and "chest" in cues:
        yield act
        yield Act("report" if asks in ABOUT_PAIN else "unclear", "chest", act.words)
    elif hurts and "trunk" in cues and asks in ABOUT_PAIN:
        yield act
        yield Act("report", "symptom", act.words)
    elif asks == "exercise" and "finished" in cues and act.what != "done" and not act.is_grave:
        yield act
        yield Act("report", "done")
    else:
        yield act


def _mentions(
    meaning: Understanding, complaints: list[Complaint], own_name: str | None, coach: Coach
) -> Iterator[Mention]:
    for complaint in complaints:
        for name in coach.lexicon.complaints_of(complaint.part):
            yield Mention(name, complaint.state == "healed")
    # An answer that is read between the lines has the whole turn for its words.
    for act in [act for act in meaning.acts if act.kind != "answer" or len(meaning.acts) == 1]:
        bare = replace(act, words="")
        # Edna Walker has no walking aid.
        words = _PROPER.sub("", act.words) if own_name else act.words
        named = [] if act.what == "introduction" else coach.lexicon.mentions(words)
        # "This is too hard" names a need, and "next" is no skip between two exercises.
        placed = any(coach.type_of(m.entity) in (*NEEDS, "Adaptation") for m in named)
        if act.holds and act.what in _ADAPTATIONS and (act.what == "sit" or not placed):
            yield Mention(_ADAPTATIONS[act.what], False, bare)
        for found in named:
            denied = act.is_denial if act.kind == "report" else found.denied
            mention = Mention(found.entity, denied, bare)
            if coach.type_of(found.entity) not in NEEDS or mention.what in _OF_A_NEED:
                yield mention


def _name(
    text: str, meaning: Understanding, digits: str, visit: Visit | None, coach: Coach
) -> str | None:
    """A bare word is a name only where a name was asked for, or is being corrected."""
    language = coach.language
    if visit is None or not visit.identifying:
        return language.introduction(text)
    asks = visit.asks
    corrects = asks == "pin" and not digits and (meaning.answer == "no" or _SPELT.search(text))
    if corrects or asks in ("name", "confirm_name", "retry"):
        return language.name(text, heard=visit.claimed)
    with_pin = len(digits) == PIN_LENGTH and asks == "met_before"
    return language.introduction(text) or (language.name(text) if with_pin else None)
