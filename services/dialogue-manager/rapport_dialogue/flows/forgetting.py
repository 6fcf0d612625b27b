"""Erasure of a person, or of one thing that they said, at their own request."""

import re
from dataclasses import replace

from rapport.events.memory import (
    NOTHING_FOUND,
    ErasureRequested,
    Fact,
    ForgettingRequested,
    MemoryWritten,
)
from rapport.knowledge.graph import spoken
from rapport_dialogue.flows import asking, facts, farewell, identity, returning
from rapport_dialogue.inputs import Heard
from rapport_dialogue.repertoire import part_of
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage, Wait

_MOST = 50  # terms in one request


def request(step: Step) -> None:
    visit = step.visit
    if visit.person:
        asking.put_off(step)
        step.ask(Stage.FORGET, Rule.FORGET, "confirm_forget", again="confirm_forget")
    elif visit.guest:
        step.say(Rule.FORGET, "forget_needs_staff" if visit.returning else "nothing_kept")
        asking.again(step)
    elif visit.returning is not False:
        step.say(Rule.FORGET, "forget_needs_pin")
        asking.again(step)
    else:
        identity.as_guest(step, Rule.GUEST, "guest")


def confirm(step: Step, heard: Heard) -> None:
    person = step.visit.person
    assert person
    if heard.consents:
        step.wait_for(Wait.ERASURE, step.emit(ErasureRequested, person=person).id)
        identity.become_guest(step)
        step.visit.claimed = None
    elif heard.answer == "no":
        step.say(Rule.FORGET, "forget_declined")
        asking.resume(step)
    else:
        asking.unclear(step)


def erased(step: Step, reply: MemoryWritten | None) -> None:
    """The visit ends here, because that is what clears its traces from the other services."""
    step.say(Rule.FORGET, "forgotten" if reply and not reply.refused else "forget_delayed")
    farewell.leave(step, "forgotten")


def by_staff(step: Step, person: str) -> None:
    visit = step.visit
    if visit.person == person:
        step.robot.before_turn = None
        identity.become_guest(step)
        if visit.stage is Stage.FORGET or (visit.waiting and visit.waiting.on is Wait.RECALL):
            visit.waiting = None
            erased(step, MemoryWritten(robot=step.robot.id))


def one_thing(step: Step, heard: Heard) -> None:
    """Neither the request nor the reply may leave a trace of the subject."""
    visit = step.visit
    if visit.identifying and visit.returning is not False:
        step.say(Rule.FORGET, "forget_needs_pin")
        asking.again(step)
        return
    gone, terms = _meant(step, heard)
    holds = re.compile(
        rf"(?<!\w)({'|'.join(map(re.escape, terms)) or '(?!)'})s?(?!\w)", re.I
    ).search
    kept = [fact for fact in visit.facts if fact not in gone]
    visit.facts = tuple(_without_words(f) if holds(f.words) else f for f in kept)
    visit.concerns = tuple(
        c.model_copy(update={"words": ""}) if holds(c.words) else c for c in visit.concerns
    )
    visit.talk, visit.recording, visit.last_said = (), None, ""
    if visit.profile and terms:
        farewell.save(step)
        ids = [fact.id for fact in gone]
        request = step.emit(
            ForgettingRequested, person=visit.profile.person, facts=ids, terms=terms
        )
        step.wait_for(Wait.FORGETTING, request.id)
        return
    visit.unsaved = tuple(item for item in visit.unsaved if not holds(item.model_dump_json()))
    if terms:
        forgot_one_thing(step, MemoryWritten(robot=step.robot.id))
    else:
        step.say(Rule.FORGET_THAT, "forget_what")
        asking.carry_on(step)


def forgot_one_thing(step: Step, reply: MemoryWritten | None) -> None:
    visit = step.visit
    lines = {None: "forgot_that", NOTHING_FOUND: "forget_not_found"}
    with step.citing(percepts=[]):
        step.say(Rule.FORGET_THAT, lines.get(reply.refused if reply else "", "forget_delayed"))
        if visit.stage is Stage.COMPLAINT:
            returning.go_on(step)
        else:
            visit.question = visit.question and replace(visit.question, percepts=())
            asking.carry_on(step)


def _meant(step: Step, heard: Heard) -> tuple[list[Fact], list[str]]:
    """Their own facts on the subject, and the words by which the rest is found."""
    visit, language, lexicon = step.visit, step.coach.language, step.coach.lexicon
    own = [fact for fact in visit.facts if fact.source == "person"]
    subject = heard.to_forget
    if not subject:
        gone = [fact for fact in own if fact.words == visit.last_said]
        parts = [part_of(fact) for fact in gone if fact.kind == "complaint"]
        return gone, [*filter(None, [visit.last_said]), *parts]
    parts = [part for part, _ in language.parts(subject)]
    entities = {m.entity for m in lexicon.mentions(subject)}
    conditions = [e for e in entities if step.coach.type_of(e) == "Condition"]
    named = {facts.subject_of(step, entity) for entity in entities}
    terms = [*parts, *map(spoken, conditions)] or lexicon.telling_words(subject)
    gone = [
        fact
        for fact in own
        if fact.subject in named or not set(terms).isdisjoint(fact.subject.split())
    ]
    return gone, list(dict.fromkeys([*terms, *(facts.named(step, fact) for fact in gone)]))[:_MOST]


def _without_words(fact: Fact) -> Fact:
    """Another fact from the same sentence stays, and is quoted no more."""
    return fact if fact.source == "staff" else fact.model_copy(update={"words": fact.subject})
