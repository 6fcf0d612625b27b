"""The graph's answer to a question about exercise. A language model may reword it."""

from dataclasses import dataclass

from rapport.events.dialogue import Relation
from rapport.knowledge.graph import spoken
from rapport.knowledge.repertoire import Objection
from rapport_dialogue import facts, workouts
from rapport_dialogue.consulting import Consulting
from rapport_dialogue.engine import Heard, Step
from rapport_dialogue.reasoner.option import Action, Option
from rapport_dialogue.safety import gate

_NAMED = 2  # exercises in a spoken suggestion
_FOR_THE_ROUTINE = ("sit", "easier", "again", "skip", "wait", "thing", "need", "tired")


@dataclass(frozen=True)
class Answer:
    text: str
    relations: tuple[Relation, ...] = ()
    focus: tuple[str, ...] = ()
    """What a workout could be offered for."""
    exact: bool = False
    """It is about safety or technique, so no model rewords it."""


@dataclass(repr=False)
class Advice(Consulting):
    rank = 2

    focus: tuple[str, ...] = ()

    def hears(self, step: Step, heard: Heard) -> bool:
        return _is_medical(heard) or _answer(step, heard) is not None

    def hear(self, step: Step, heard: Heard) -> None:
        if _is_medical(heard):  # no model is asked for a diagnosis or a dose
            step.say("refer", "refer")
        elif answer := _answer(step, heard):
            self.focus = answer.focus
            option = Option(Action.NONE, answer.text, answer.relations, advice=True)
            self.consult(step, heard, [option], model=not answer.exact)

    def act(self, step: Step, option: Option) -> None:
        if self.focus and not step.visit.underway:
            step.stack.finish(self)
            step.stack.begin_task()
            step.stack.start("workout", then="offer", focus=self.focus)


def _is_medical(heard: Heard) -> bool:
    medicine = any(mention.entity == "Medicine" for mention in heard.mentions)
    return heard.has("medical") or (heard.is_question and medicine)


def _answer(step: Step, heard: Heard) -> Answer | None:
    fears = any(
        (act.what, act.stance, act.whose) == ("pain", "asked", "self") for act in heard.acts
    )
    if "will_it" in heard.cues and any((a.what, a.stance) == ("fall", "asked") for a in heard.acts):
        return Answer(step.coach.lines.render("afraid_of_falling"), exact=True)
    if fears and "will_it" in heard.cues:
        return Answer(step.coach.lines.render("should_not_hurt"), exact=True)
    follows_up = step.follows("advise") and heard.meaning.is_unclear  # "what about swimming"
    asked = heard.is_question or "suggest" in heard.cues or follows_up
    if not asked or (step.visit.underway and heard.has(*_FOR_THE_ROUTINE)):
        return None
    coach = step.coach
    said = list(dict.fromkeys(mention.entity for mention in heard.mentions))
    for entity in said:
        exercises, kind = coach.exercises.meant_by(entity), coach.type_of(entity)
        if exercises or kind in ("Activity", "Movement"):
            if objection := coach.exercises.forbids(entity, gate.limits(step)):
                return _advised_against(step, entity, objection)
            if exercises:
                return _about_exercise(step, heard, exercises[0])
            if kind == "Movement":
                return Answer(coach.lines.render("ask_who_said_so"), exact=True)
    focus = workouts.focus_among(coach, heard.mentions)
    topics = [e for e in said if coach.type_of(e) in ("Topic", "Activity")]
    if topics and not (focus and topics == ["Stretching"]):
        about = coach.graph.entities[topics[0]].about
        return Answer(about, (Relation(subject=topics[0], relation="about", object=about),))
    if focus and (heard.cues & {"suggest", "workout"} or heard.has("advice")):
        return _suggestion(step, focus)
    return None


def _suggestion(step: Step, focus: tuple[str, ...]) -> Answer:
    coach = step.coach
    chosen = workouts.choose(coach, focus, gate.limits(step))
    names = list(dict.fromkeys(coach.exercises[name].recap for name in chosen.exercises))
    if not names:
        return Answer(coach.lines.render("nothing_suits"), exact=True)
    line = "suggest" if chosen.on_target else "suggest_spared"
    text = coach.lines.render(
        line, focus=workouts.focus_name(coach, focus), exercises=coach.lines.listed(names[:_NAMED])
    )
    return Answer(text, chosen.relations, focus, exact=not chosen.on_target)


def _about_exercise(step: Step, heard: Heard, exercise: str) -> Answer:
    coach = step.coach
    if heard.has("how_to"):
        return Answer(coach.exercises[exercise].instruction, exact=True)
    if "how_many" in heard.cues:
        amount = workouts.amount(coach, workouts.item(coach, exercise, gate.limits(step)))
        return Answer(coach.lines.render("how_many", amount=amount), exact=True)
    return Answer(*workouts.works(coach, exercise))


def _advised_against(step: Step, entity: str, objection: Objection) -> Answer:
    coach = step.coach
    exercises = coach.exercises.meant_by(entity)
    other = exercises and coach.exercises.substitute(exercises[0], gate.limits(step))
    name = coach.recap_of(exercises) or spoken(entity)
    text = coach.lines.render("advise_against", reason=facts.reason(step, objection), exercise=name)
    if other:
        text += " " + coach.lines.render("advise_instead", other=coach.exercises[other].name)
    return Answer(text, objection.relations, exact=True)
