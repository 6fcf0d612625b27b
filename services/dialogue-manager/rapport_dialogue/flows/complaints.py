"""What hurts: noting it, and asking after it at the next visit."""

from rapport.events.dialogue import Relation
from rapport.events.memory import Fact
from rapport_dialogue.flows import (
    asking,
    facts,
    farewell,
    greeting,
    intake,
    planning,
    requests,
    returning,
    routine,
    talk,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.repertoire import part_of
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import INTAKE, Stage

_PAIN_STOPS = Relation(subject="Pain", relation="suggests", object="StopExercise")
_LINES = {"sore": "note_sore", "better": "note_better", "healed": "glad"}


def current(step: Step) -> list[Fact]:
    return facts.of_kind(step, "complaint", "sore", "better")


def note(step: Step, heard: Heard) -> list[Fact]:
    """Keep what the turn says of any part of the body."""
    noted = []
    for complaint in heard.complaints:
        # "My knee is better" is about the left knee, if that is the one that was sore.
        meant = [fact.subject for fact in current(step) if part_of(fact) == complaint.part]
        if complaint.state == "healed" and not meant:
            continue  # "my knee doesn't hurt" is no news of a knee that never did
        named = step.coach.lines.render("word_part", side=complaint.side or "", part=complaint.part)
        if not meant or (complaint.side and meant != [complaint.part]):
            meant = [named]
        noted += [facts.keep(step, heard, "complaint", part, complaint.state) for part in meant]
    return noted


def _sympathise(step: Step, heard: Heard) -> bool:
    """Whether the turn said which part it is."""
    facts.note(step, heard)
    if noted := note(step, heard):
        acknowledge(step, noted)
    else:
        step.say(Rule.NOTE_COMPLAINT, "note_pain", part="")
    step.visit.pain = "known" if noted else "unclear"
    return bool(noted)


def hurting(step: Step, heard: Heard) -> None:
    """They are in pain now."""
    visit = step.visit
    with step.citing(relations=(_PAIN_STOPS,)):
        if attempt := visit.attempt:
            exercise = step.coach.exercises[attempt.exercise].name
            step.say(Rule.PAIN, "pain_halt", action=Action.STOP, exercise=exercise)
            routine.close(step, "stopped")
            planning.drop(step, attempt.exercise)
        elif visit.plan and visit.stage is not Stage.WHERE:
            step.say(Rule.PAIN, "pain_wait", action=Action.STOP)
    named = _sympathise(step, heard)
    if visit.leaving or heard.has("goodbye"):
        farewell.leave(step)
    elif visit.plan or not requests.about_fitness(step, heard):
        move_on(step, ask_where=not named)


def acknowledge(step: Step, noted: list[Fact]) -> None:
    state = next(state for state in _LINES if any(fact.value == state for fact in noted))
    meant = [fact for fact in noted if fact.value == state]
    parts = step.coach.lines.listed([fact.subject for fact in meant])
    discreet = state != "healed" and not all(facts.may_name(step, fact) for fact in meant)
    step.say(Rule.NOTE_COMPLAINT, _LINES[state] + "_in_general" * discreet, part=parts)


def follow_up(step: Step) -> bool:
    """Ask after the latest complaint that the person has not brought up today."""
    visit = step.visit
    earlier = [fact for fact in current(step) if fact.time < visit.started]
    if not earlier or Stage.COMPLAINT in visit.asked:
        return False
    visit.asked |= {Stage.COMPLAINT}
    fact, percepts = earlier[-1], [facts.recalled(earlier[-1])]
    if facts.may_name(step, fact):
        rule, line, again = Rule.FOLLOW_UP_COMPLAINT, "ask_complaint", "ask_complaint_again"
    else:
        rule, line, again = Rule.CHECK_IN, "check_in", None
    step.ask(Stage.COMPLAINT, rule, line, again=again, percepts=percepts, part=fact.subject)
    return True


def answer(step: Step, heard: Heard) -> None:
    question = step.visit.question
    assert question
    in_general = question.rule is Rule.CHECK_IN
    # "Fine, thank you" is good manners, and no news of a knee that nobody named.
    if in_general and not (heard.parts or heard.has("easing", "stiff") or heard.denies("pain")):
        well = heard.intent == "fine" or any(c.state == "healed" for c in heard.complaints)
        step.say(Rule.REPLY, "glad" if well else "acknowledge")
    elif noted := note(step, heard):
        acknowledge(step, noted)
    else:
        line = "acknowledge" if in_general else "note_unsure"
        step.say(Rule.NOTE_COMPLAINT, line, part=question.details["part"])
    move_on(step)


def where(step: Step, heard: Heard) -> None:
    noted = note(step, heard)
    if noted:
        acknowledge(step, noted)
    step.visit.pain = "known" if noted else "unclear"
    move_on(step)


def move_on(step: Step, *, ask_where: bool = False) -> None:
    """Back to whatever the talk of pain broke into."""
    visit = step.visit
    if visit.question is None:
        greeting.greet(step)
        return
    if visit.identifying or visit.stage is Stage.FORGET:
        asking.again(step)
        return
    if visit.stage is Stage.WHERE:
        visit.question, visit.resume = visit.resume, None
    elif ask_where and visit.stage is not Stage.COMPLAINT:
        visit.resume = visit.question
        step.ask(Stage.WHERE, Rule.PAIN, "ask_where")
        return
    if visit.plan:
        step.ask(Stage.GO_ON, Rule.PAIN, "ask_other_stretches")
    elif visit.stage in (Stage.COMPLAINT, Stage.SINCE, Stage.HOW_MUCH):
        returning.go_on(step)
    elif visit.stage is Stage.EXERCISE:
        step.ask(Stage.TALK, Rule.PAIN, "ended_by_pain", action=Action.END)
    elif visit.stage is Stage.HURT:
        intake.proceed(step)
    elif visit.stage in INTAKE | {Stage.OFFER_ROUTINE, Stage.OFFER_WORKOUT, Stage.WORKOUT}:
        asking.carry_on(step)
    else:
        talk.anything_else(step)
