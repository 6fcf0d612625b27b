"""What the graph and the rules would do about a turn: a list of options, the best first.

Without a language model the first sure option is taken. A model chooses among them.
"""

from collections.abc import Collection, Iterator

from rapport.events.dialogue import Relation
from rapport.knowledge import Graph
from rapport_dialogue.engine import Heard, Step
from rapport_dialogue.engine.inputs import may_be_a_need
from rapport_dialogue.knowledge.things import Thing
from rapport_dialogue.reasoner.option import NEEDS, Action, Option
from rapport_dialogue.safety import gate

Refused = Collection[tuple[str, str | None]]
"""Each action that was offered and declined, with the need that it was for."""

_OFFERABLE = ("Object", "Category")

# The cosine to an entity's nearest example from which the rules act, and a model may.
_SURE, _PLAUSIBLE = 0.56, 0.45

_ADAPTATIONS = {
    "NextExercise": Action.NEXT,
    "PauseRoutine": Action.PAUSE,
    "RepeatExercise": Action.REPEAT,
    "SkipExercise": Action.SKIP,
    "ShortenRoutine": Action.SHORTEN,
    "GentlerExercise": Action.GENTLER,
    "SeatedExercise": Action.SEATED,
    "StopExercise": Action.STOP,
}


def options(step: Step, heard: Heard, refused: Refused = ()) -> list[Option]:
    coach = step.coach
    said = list(dict.fromkeys(m.entity for m in heard.mentions if m.stands))
    named = any(coach.type_of(m.entity) in NEEDS and not m.denied for m in heard.mentions)
    if heard.intent == "tired" and not named:
        said.append("Fatigue")
    found = [
        *(option for entity in said for option in _asked_for(step, entity, sure=True)),
        *_wanted(step, heard),
        *(option for entity in said for option in for_need(step, entity, refused)),
    ]
    denied = {m.entity for m in heard.mentions if not m.stands}
    vague = any(map(may_be_a_need, heard.acts))
    if not found and vague and heard.resembles and heard.resembles[0] not in denied:
        entity, likeness = heard.resembles
        if likeness >= _PLAUSIBLE:
            sure = likeness >= _SURE
            found = [
                *_asked_for(step, entity, sure=sure),
                *for_need(step, entity, refused, sure=sure),
            ]
    first_of_each = {option.action: option for option in reversed(found)}
    return [option for option in found if first_of_each[option.action] is option]


def for_need(step: Step, need: str, refused: Refused, *, sure: bool = True) -> Iterator[Option]:
    graph = step.coach.graph
    if graph.entities[need].type not in NEEDS:
        return
    about, states = graph.entities[need].about, _with_causes(graph, need)
    root = states[-1][0] if states[-1][0] != "Exertion" else need
    yield from (
        Option(thing.action, lead, relations, sure, root, thing)
        for thing, lead, relations in (_remedies(step, states) if step.adaptive else ())
        if (thing.action, root) not in refused
    )
    for state, path in states:
        for target in graph.targets(state, "suggests"):
            action = _ADAPTATIONS.get(target)
            allowed = step.adaptive or action is Action.PAUSE
            if action and allowed and _can(step, action) and (action, root) not in refused:
                yield Option(action, about, (*path, _edge(state, "suggests", target)), sure, root)
    yield Option(Action.NONE, about, states[-1][1], sure, root)


def _asked_for(step: Step, entity: str, *, sure: bool) -> Iterator[Option]:
    if (action := _ADAPTATIONS.get(entity)) and _can(step, action):
        yield Option(action, "", (), sure)


def _wanted(step: Step, heard: Heard) -> Iterator[Option]:
    """An object that is asked for by name, even one that was refused before."""
    graph = step.coach.graph
    for mention in heard.mentions:
        offerable = graph.entities[mention.entity].type in _OFFERABLE
        if not (
            mention.stands and offerable and mention.what in ("thing", "need") and step.adaptive
        ):
            continue
        uses = graph.targets(mention.entity, "affords")
        things = sorted(step.robot.things, key=lambda thing: thing.entity != mention.entity)
        alike = mention.entity in ("Water", "Food", "Drink", "Chair")
        for thing in things:
            shared = [use for use in uses if use in graph.targets(thing.entity or "", "affords")]
            if shared and (alike or thing.entity == mention.entity):
                relations = (*thing.relations, _edge(thing.entity or "", "affords", shared[0]))
                yield Option(thing.action, "", relations, True, None, thing)
                return
        missing = step.coach.lines.render("not_in_view")
        yield Option(
            Action.PAUSE if step.visit.underway else Action.NONE, missing, (), True, "Wish"
        )


def _with_causes(graph: Graph, need: str) -> list[tuple[str, tuple[Relation, ...]]]:
    indicated = graph.targets(need, "indicates")
    return [(need, ()), *((state, (_edge(need, "indicates", state),)) for state in indicated)]


def _remedies(
    step: Step, states: list[tuple[str, tuple[Relation, ...]]]
) -> Iterator[tuple[Thing, str, tuple[Relation, ...]]]:
    """Each object in view that the graph links to the need, with words for it and the links."""
    graph = step.coach.graph
    sitting = gate.must_sit(step)
    for state, path in states:
        for action in graph.targets(state, "motivates"):
            for thing in step.robot.things if not (sitting and action == "SitDown") else ():
                entity = thing.entity or ""
                if action in graph.targets(entity, "affords"):
                    link = _edge(entity, "affords", action)
                elif entity in graph.targets(action, "requires"):
                    link = _edge(action, "requires", entity)
                else:
                    continue
                links = (*path, _edge(state, "motivates", action), link, *thing.relations)
                yield thing, graph.entities[action].about, links
        for thing in step.robot.things:
            entity = thing.entity or ""
            if state in graph.targets(entity, "is_relevant_when") and not (
                sitting and "SitDown" in graph.targets(entity, "affords")
            ):
                links = (*path, _edge(entity, "is_relevant_when", state))
                yield thing, graph.entities[state].about, links


def _can(step: Step, action: Action) -> bool:
    underway, asks = step.visit.underway, step.visit.asks
    if underway is None or asks in ("where", "stopped"):
        return False
    if action is Action.REPEAT:
        return bool(underway.begun or underway.last_done)
    if action is Action.PAUSE:
        return asks != "resting"
    return action is not Action.NEXT or not underway.begun


def _edge(subject: str, relation: str, target: str) -> Relation:
    return Relation(subject=subject, relation=relation, object=target)
