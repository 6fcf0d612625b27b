"""Gives each act of a turn to the open question, to a skill, or to repair."""

from collections.abc import Sequence
from dataclasses import replace

from rapport.language import Act
from rapport_dialogue.engine import repair, reply
from rapport_dialogue.engine.inputs import Heard
from rapport_dialogue.engine.skill import Skill
from rapport_dialogue.engine.step import Step
from rapport_dialogue.engine.visit import copied

Claims = list[tuple[Skill, list[Act]]]


def take(step: Step, heard: Heard) -> None:
    """The answer comes first, then the other acts in spoken order, and then any repair."""
    visit, failed = step.visit, step.failed
    heard, undone = repair.undo(step, heard)
    reply.advance(step)
    if failed:  # the words were for the skill that is gone
        return
    front, question = visit.front, visit.question
    if not (front and question and question.asked):  # as with the words that open a visit
        take_asides(step, heard)
        return
    claims, rest = _share(step, heard, heard.acts)
    repairs = [act for act in rest if repair.is_one(step, heard.only([act]))]
    if repairs or any(_outweighs(*claim) for claim in claims):
        rest = [act for act in rest if not act.implied and act not in repairs]
    if any(act.what == "take_back" for act in repairs):  # "yes, actually never mind"
        rest = [act for act in rest if act.kind != "answer"]
    answered = False
    if rest or not (claims or repairs or undone):
        if undone:
            step.say("corrected_answer")
        snapshot, front.question = copied(visit.stack), None
        answered = step.stack.call(front, "answer", question, heard.only(rest))
        if not answered:
            front.question = question
            more, rest = _share(step, heard, rest, unanswered=True)
            claims += more
        elif not (front.guards or question.movement or visit.waiting):
            visit.undo = snapshot
    if not answered and not repairs:
        reply.pass_over(step)
    _run(step, heard, claims)
    if answered or visit.leaving:
        return
    if repairs:
        repair.mend(step, heard.only(repairs))
    elif undone:
        repair.ask_again(step, "sorry_again")
    elif not claims and not repair.catch(step, heard):
        repair.not_understood(step, heard)


def take_asides(step: Step, heard: Heard) -> None:
    """For what is left of a turn that is no answer, since safety has had it or it was put off."""
    _run(step, heard, _share(step, heard, heard.acts, unanswered=True)[0])


def is_wanted(step: Step, heard: Heard) -> bool:
    """Whether a skill or a repair has a use for some act of it, whatever the question."""
    claims, _ = _share(step, heard, heard.acts, unanswered=True)
    return bool(claims) or repair.is_one(step, heard)


def _share(
    step: Step, heard: Heard, acts: Sequence[Act], *, unanswered: bool = False
) -> tuple[Claims, list[Act]]:
    """Which skill hears which acts, and the acts that none does."""
    question = step.visit.question
    takes = question.takes if question and not unanswered else ()
    claims: dict[str, tuple[Skill, list[Act]]] = {}
    rest = []
    for act in acts:
        part = heard.only([act])
        taken = act.kind == "answer" or part.topic in takes or act.what in takes
        if skill := None if taken else _hearer(step, part):
            claims.setdefault(skill.name, (skill, []))[1].append(act)
        else:
            rest.append(act)
    return list(claims.values()), rest


def _hearer(step: Step, part: Heard) -> Skill | None:
    """The skill whose topic it is; else one on the stack; else the one of lowest rank."""
    question, own = step.visit.question, step.coach.topics.skill_of(part.topic)
    closed = question is not None and question.weight == "safety"
    skills = step.stack.every(lambda kind: kind.always or not closed)
    ordered = sorted(skills, key=lambda s: (s.name != own, s not in step.stack, s.rank))
    return next((each for each in ordered if step.stack.call(each, "hears", part)), None)


def _outweighs(skill: Skill, acts: Sequence[Act]) -> bool:
    """A need or a question wants seeing to, more than it answers an offer between the lines."""
    remarks = (a.kind in ("report", "social") and a.what not in ("need", "tired") for a in acts)
    return not (skill.is_aside and all(remarks))


def _run(step: Step, heard: Heard, claims: Claims) -> None:
    visit = step.visit
    # A goodbye, which the skill at the bottom hears, ends the reply.
    claims = sorted(claims, key=lambda claim: claim[0] is visit.stack[0])
    for at, (claimant, acts) in enumerate(claims):
        if visit.waiting:
            rest = heard.only([act for _, later in claims[at:] for act in later])
            visit.waiting = replace(visit.waiting, rest=rest)
            return
        if claimant.needs_person and visit.identifying:
            earlier = (
                visit.deferred if visit.deferred and visit.deferred.turn == heard.turn else None
            )
            visit.deferred = heard.only([*(earlier.acts if earlier else ()), *acts])
            if not (earlier or step.opening):
                step.say("in_a_moment", "greet")
        elif not visit.leaving:
            step.stack.call(_on_the_stack(step, claimant), "hear", heard.only(acts))


def _on_the_stack(step: Step, claimant: Skill) -> Skill:
    if skill := step.stack.get(claimant.name):
        return skill
    if not claimant.is_aside:
        step.stack.begin_task()
    return step.stack.start(claimant.name) or claimant
