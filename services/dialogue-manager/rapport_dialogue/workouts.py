"""Chooses exercises and amounts for a person, from the graph."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import zip_longest

from rapport.events.dialogue import Relation, Workout, WorkoutItem
from rapport.events.memory import Fact
from rapport.knowledge.graph import spoken
from rapport.knowledge.lexicon import Mention
from rapport.knowledge.repertoire import LIBRARY, Objection, Task
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine import Heard

SIZE, SMALLEST = 4, 3  # exercises in a workout; the two sides of one count once
GENERAL = "Fitness"
_FIRST_LEVEL = "Beginner"
_HOLD_S = 10.0


@dataclass(frozen=True)
class Choice:
    exercises: tuple[str, ...]
    left_out: dict[str, Objection]
    relations: tuple[Relation, ...]
    on_target: bool
    """Otherwise everything for the focus is ruled out, and these are general exercises."""


def focus_among(coach: Coach, mentions: Iterable[Mention]) -> tuple[str, ...]:
    kinds, entities = ("Goal", "BodyPart", "Muscle"), (m.entity for m in mentions if not m.denied)
    named = [e for e in entities if coach.type_of(e) in kinds and e != "Head"]
    parts = [e for e in named if coach.type_of(e) != "Goal"]
    return tuple(dict.fromkeys(parts or named))[:3]  # "stronger legs" is about legs


def focus_name(coach: Coach, focus: Iterable[str]) -> str:
    names = (coach.graph.targets(e, "called") or (spoken(e),) for e in focus)
    return coach.lines.listed([name for name, *_ in names])


def choose(coach: Coach, focus: Collection[str], facts: Collection[Fact]) -> Choice:
    exercises = coach.exercises
    chosen: dict[str, Relation] = {}
    left_out: dict[str, Objection] = {}

    def size() -> int:
        return len({exercises[name].recap for name in chosen})

    def take(candidates: Iterable[tuple[str, Relation]], wanted: int) -> None:
        for name, why in candidates:
            other_side = any(exercises[name].recap == exercises[n].recap for n in chosen)
            if (size() >= wanted and not other_side) or not _can_do(coach, name, facts):
                continue
            if objection := exercises.objection(name, facts):
                left_out.setdefault(name, objection)
            else:
                chosen.setdefault(name, why)

    each = zip_longest(*(_candidates(coach, entity) for entity in focus))
    take((candidate for turn in each for candidate in turn if candidate), SIZE)
    on_target, spared = bool(chosen), dict(left_out)
    for name, objection in spared.items():
        other = exercises.substitute(name, facts, chosen)
        take([(other, objection.relations[-1])] if other else [], SMALLEST)
    take(_candidates(coach, GENERAL), SMALLEST)
    return Choice(tuple(chosen), spared, tuple(chosen.values()), on_target)


def item(coach: Coach, exercise: str, facts: Iterable[Fact]) -> WorkoutItem:
    each, level = coach.exercises[exercise], _level(coach, facts)
    if each.kind == "hold":
        return WorkoutItem(exercise=exercise, name=each.name, hold_s=max(_HOLD_S, each.hold_s))
    return WorkoutItem(exercise=exercise, name=each.name, **coach.levels[level])


def asked_for(coach: Coach, heard: Heard) -> list[str]:
    """The exercises that a turn names, unless it is about a workout or a change to one."""
    if heard.cues & {"workout", "add", "remove", "swap"}:
        return []
    named = (
        name for m in heard.mentions if m.stands for name in coach.exercises.meant_by(m.entity)
    )
    return list(dict.fromkeys(named))


def tasks(coach: Coach, workout: Workout) -> tuple[Task, ...]:
    return tuple(
        coach.task(item.exercise, item.hold_s, item.reps)
        for item in workout.items
        if item.exercise in coach.exercises
        for _ in range(item.sets)
    )


def works(coach: Coach, exercise: str) -> tuple[str, tuple[Relation, ...]]:
    """A line on what an exercise is for, and its grounds."""
    each = coach.exercises[exercise]
    muscles = coach.graph.targets(each.entity or "", "targets")
    edges = tuple(Relation(subject=each.entity, relation="targets", object=m) for m in muscles)
    parts = dict.fromkeys((coach.graph.targets(m, "part_of") or (m,))[0] for m in muscles)
    line = "works" if parts else "works_in_general"
    return coach.lines.render(line, exercise=each.name, parts=focus_name(coach, parts)), edges


def amount(coach: Coach, item: WorkoutItem) -> str:
    line = "word_reps" if item.reps else "word_seconds"
    return coach.lines.render(line, sets=item.sets, count=f"{item.reps or item.hold_s:g}")


def _candidates(coach: Coach, focus: str) -> list[tuple[str, Relation]]:
    graph = coach.graph
    edges = [
        Relation(subject=focus, relation="suggests", object=e)
        for e in graph.targets(focus, "suggests")
    ]
    for muscle in (focus, *graph.sources("part_of", focus)):
        sources = graph.sources("targets", muscle)
        edges += [Relation(subject=e, relation="targets", object=muscle) for e in sources]
    found = [
        (name, edge)
        for edge in edges
        for name in coach.exercises.meant_by(edge.object if edge.subject == focus else edge.subject)
    ]
    return sorted(found, key=lambda pair: _is_imported(coach, pair[0]))


def _is_imported(coach: Coach, exercise: str) -> bool:
    return coach.type_of(coach.exercises[exercise].entity or GENERAL) == LIBRARY


def _can_do(coach: Coach, exercise: str, facts: Collection[Fact]) -> bool:
    """They have the equipment for it, and are active enough."""
    graph, entity = coach.graph, coach.exercises[exercise].entity or ""
    owned = {graph.named(f.subject) for f in facts if (f.kind, f.value) == ("equipment", "yes")}
    if coach.stated(exercise, "standby") or coach.unit(exercise):
        return False  # only a clinician sends someone walking, or up the stairs
    needed, levels = set(graph.targets(entity, "uses")), graph.targets(entity, "level")
    if _is_imported(coach, exercise):
        return bool(needed) and needed <= owned and "beginner" in map(str.lower, levels)
    return needed <= owned and (not levels or _level(coach, facts) in levels)


def _level(coach: Coach, facts: Iterable[Fact]) -> str:
    said = (coach.graph.named(fact.value) for fact in facts if fact.kind == "level")
    return next((level for level in said if level and level in coach.levels), _FIRST_LEVEL)
