"""The graph's answer to a question about exercise. A language model may reword it."""

from dataclasses import dataclass

from rapport.events.dialogue import Relation
from rapport.knowledge.graph import spoken
from rapport_dialogue import programme
from rapport_dialogue.flows import facts
from rapport_dialogue.inputs import Heard
from rapport_dialogue.repertoire import Objection
from rapport_dialogue.step import Step

_NAMED = 2  # exercises in a spoken suggestion


@dataclass(frozen=True)
class Answer:
    text: str
    relations: tuple[Relation, ...] = ()
    focus: tuple[str, ...] = ()
    """What a workout could be offered for."""
    exact: bool = False
    """It is about safety or technique, so no model rewords it."""


def answer(step: Step, heard: Heard) -> Answer | None:
    if not (heard.is_question or "suggest" in heard.cues):
        return None
    coach = step.coach
    said = list(dict.fromkeys(mention.entity for mention in heard.mentions))
    for entity in said:
        if coach.type_of(entity) in ("Activity", "Movement") or coach.exercises.meant_by(entity):
            if objection := coach.exercises.forbids(entity, step.limits):
                return _advised_against(step, entity, objection)
            if coach.exercises.meant_by(entity):
                return _about_exercise(step, heard, entity)
    focus = programme.focus_among(coach, said)
    topics = [e for e in said if coach.type_of(e) in ("Topic", "Activity")]
    if topics and not (focus and topics == ["Stretching"]):
        about = coach.graph.entities[topics[0]].about
        return Answer(about, (Relation(subject=topics[0], relation="about", object=about),))
    if focus and (heard.cues & {"suggest", "workout"} or heard.has("advice")):
        return _suggestion(step, focus)
    if step.visit.attempt and heard.has("purpose"):
        current = coach.exercises[step.visit.attempt.exercise].entity
        return _about_exercise(step, heard, current) if current else None
    return None


def _suggestion(step: Step, focus: tuple[str, ...]) -> Answer:
    coach = step.coach
    chosen = programme.choose(coach, focus, step.limits)
    names = list(dict.fromkeys(coach.exercises[name].recap for name in chosen.exercises))
    if not names:
        return Answer(coach.lines.render("nothing_suits"), exact=True)
    line = "suggest" if chosen.on_target else "suggest_spared"
    text = coach.lines.render(
        line, focus=programme.focus_name(coach, focus), exercises=coach.lines.listed(names[:_NAMED])
    )
    return Answer(text, chosen.relations, focus, exact=not chosen.on_target)


def _about_exercise(step: Step, heard: Heard, entity: str) -> Answer:
    coach = step.coach
    exercise = coach.exercises[coach.exercises.meant_by(entity)[0]]
    if heard.has("how_to"):
        return Answer(exercise.instruction, exact=True)
    if "how_many" in heard.cues:
        item = programme.item(coach, exercise.id, step.limits)
        return Answer(
            coach.lines.render("how_many", amount=programme.amount(coach, item)), exact=True
        )
    muscles = coach.graph.targets(exercise.entity or "", "targets")
    relations = tuple(Relation(subject=entity, relation="targets", object=m) for m in muscles)
    parts = dict.fromkeys(coach.graph.targets(m, "part_of")[:1] or (m,) for m in muscles)
    worked = programme.focus_name(coach, tuple(part for (part,) in parts))
    return Answer(coach.lines.render("works", exercise=exercise.name, parts=worked), relations)


def _advised_against(step: Step, entity: str, objection: Objection) -> Answer:
    coach = step.coach
    exercises = coach.exercises.meant_by(entity)
    other = exercises and coach.exercises.substitute(exercises[0], step.limits)
    text = coach.lines.render(
        "advise_against",
        reason=facts.reason(step, objection),
        exercise=coach.recap_of(exercises) or spoken(entity),
    )
    if other:
        text += " " + coach.lines.render("advise_instead", other=coach.exercises[other].name)
    return Answer(text, objection.relations, exact=True)
