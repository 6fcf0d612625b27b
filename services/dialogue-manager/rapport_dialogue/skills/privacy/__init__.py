"""Who may hear what is kept, and the erasure of a person or of one thing that they said."""

import re
from dataclasses import dataclass, replace

from rapport.events.memory import (
    NOTHING_FOUND,
    ErasureRequested,
    Fact,
    ForgettingRequested,
    MemoryWritten,
    PersonErased,
)
from rapport.knowledge.graph import spoken
from rapport.knowledge.repertoire import part_of
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step, Why
from rapport_dialogue.engine import reply as replies

_MOST = 50  # terms in one request


@dataclass(repr=False)
class Privacy(Skill):
    starts_on = ("forget_me", "forget_that", "privacy", "may_name", "may_not_name", "forgot_pin")
    is_aside = True
    needs_person = False
    wakes_on = (PersonErased,)

    erasing: bool = False

    def hear(self, step: Step, heard: Heard) -> None:
        visit = step.visit
        if (
            heard.has("forget_me", "forget_that")
            and visit.identifying
            and visit.returning is not False
        ):
            step.say("forget_needs_pin", "forget")
        elif heard.has("forget_me"):
            self._forget_them(step)
        elif heard.has("forget_that"):
            self._forget_one_thing(step, heard)
        elif heard.has("may_name", "may_not_name"):
            way = "private" if heard.has("may_not_name") else "aloud"
            facts.keep(step, heard, "preference", "health", way)
            visit.named = visit.named if way == "aloud" else frozenset()
            step.say(f"health_{way}", "note_fact")
        elif heard.has("privacy"):
            step.say(facts.what_a_guest_leaves(visit) if visit.guest else "privacy", "consent")
            if any(concern.time >= visit.started for concern in visit.concerns):
                step.say("note_left_today", "concern")
        else:
            step.say("reset_pin", "pin")

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.consents and (person := step.visit.person):
            request, self.erasing = step.emit(ErasureRequested, person=person), True
            step.wait_for(self, "erasure", request.id, heeds="emergency")
            facts.become_guest(step.visit)
            step.visit.claimed = None
        elif heard.answer == "no":
            self.unanswered(step, question, "cancelled")
        return self.erasing or heard.answer == "no"

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        step.say("forget_declined", "forget")

    def replied(self, step: Step, reply: MemoryWritten | None) -> None:
        if self.erasing:
            _erased(step, done=reply is not None and not reply.refused)
            return
        lines = {None: "forgot_that", NOTHING_FOUND: "forget_not_found"}
        step.say(lines.get(reply.refused if reply else "", "forget_delayed"), "forget_that")

    def notice(self, step: Step, event: PersonErased) -> None:
        """The staff have erased them."""
        visit = step.robot.visit
        if visit and visit.person == event.person:
            step.robot.before_turn, visit.undo = None, ()
            facts.become_guest(visit)
            if visit.asks == "forget" or (visit.waiting and visit.waiting.on == "recall"):
                _erased(step, done=True)

    def _forget_them(self, step: Step) -> None:
        visit = step.visit
        if visit.person and not self.question:
            self.ask(step, "forget", "confirm_forget", "forget", weight="consent")
        elif visit.guest and not visit.person:
            step.say("forget_needs_staff" if visit.returning else "nothing_kept", "forget")
        elif not visit.person:
            step.stack.send("guest")

    def _forget_one_thing(self, step: Step, heard: Heard) -> None:
        """Neither the request nor the reply may leave a trace of the subject."""
        visit, (gone, terms) = step.visit, _meant(step, heard)
        either = "|".join(map(re.escape, terms)) or "(?!)"
        holds = re.compile(rf"(?<!\w)({either})s?(?!\w)", re.I).search
        kept = [fact for fact in visit.facts if fact not in gone]
        visit.facts = tuple(_without_words(f) if holds(f.words) else f for f in kept)
        visit.concerns = tuple(
            c.model_copy(update={"words": ""}) if holds(c.words) else c for c in visit.concerns
        )
        visit.talk, visit.recording, visit.last_said, step.heard = (), None, "", None
        step.stack.send("forgotten")
        for skill in step.stack:
            if question := skill.question:
                decision = question.decision.model_copy(update={"percepts": ()})
                skill.question = replace(question, decision=decision)
        if visit.profile and terms:
            replies.save(step)
            ids, person = [fact.id for fact in gone], visit.profile.person
            request = step.emit(ForgettingRequested, person=person, facts=ids, terms=terms)
            step.wait_for(self, "forgetting", request.id, heeds="urgent")
        else:
            visit.unsaved = tuple(i for i in visit.unsaved if not holds(i.model_dump_json()))
            step.say("forgot_that" if terms else "forget_what", "forget_that")


def _erased(step: Step, *, done: bool) -> None:
    """The visit ends here, because that is what clears its traces from the other services."""
    step.say("forgotten" if done else "forget_delayed", "forget")
    replies.leave(step, "forgotten")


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
