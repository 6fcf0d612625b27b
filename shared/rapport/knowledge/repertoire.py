"""Every exercise that the coach can lead, and which of them suit a person."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Literal, get_args

from rapport import exercises as checked
from rapport.errors import RapportError
from rapport.events.dialogue import Relation
from rapport.events.memory import Fact
from rapport.events.programme import Dose, Support
from rapport.knowledge import Graph
from rapport.knowledge.graph import key, spoken

LIBRARY = "LibraryExercise"
SEATED, UNSUPPORTED = "SeatedWork", "UnsupportedStanding"
CAUTION = "caution"
"""The kind of a fact that the gate adds. Its subject is one of the next two."""
FRAILTY, NO_EXERCISE = "Frailty", "exercise"
_TYPES = ("Stretch", "Exercise", LIBRARY)
_PARTS = get_args(checked.Part)
_OFF_THE_CHAIR = ("Standing", "FloorWork")
_HOLD_S, _REPS = 10.0, 5  # for an exercise that the graph alone describes


@dataclass(frozen=True)
class Exercise:
    id: str
    name: str
    recap: str
    """The two sides of one exercise share it."""
    instruction: str
    kind: Literal["hold", "reps"]
    hold_s: float
    reps: int
    demands: tuple[str, ...]
    """Movements of the graph."""
    loads: tuple[str, ...]
    alternatives: tuple[str, ...]
    entity: str | None
    watched: bool
    """The camera can check it."""


@dataclass(frozen=True)
class Task:
    """One hold, or one set of repetitions."""

    exercise: str
    hold_s: float
    reps: int
    dose: Dose | None = None
    """The set of a prescription that it is. The rest of the fields go with this."""
    rest_s: float = 0
    """Before it."""
    prepare: str = ""
    """What is said before the exercise's first set."""
    support: Support | None = None
    supervised: bool = False


@dataclass(frozen=True)
class Objection:
    """Why an exercise is ruled out."""

    fact: Fact
    relations: tuple[Relation, ...]

    @property
    def reason(self) -> str:
        """The line that opens a sentence about it."""
        if self.fact.source == "staff":
            return "word_staff_asked"
        if self.fact.kind == CAUTION:
            return "word_to_be_safe"
        lines = {"complaint": "word_go_easy", "restriction": "word_to_be_safe"}
        return lines.get(self.fact.kind, "word_as_you_wish")


def part_of(fact: Fact) -> str:
    """`knee`, from `left knee`."""
    return (fact.subject.split() or [""])[-1]


class Repertoire(Mapping[str, Exercise]):
    def __init__(self, graph: Graph, watched: Mapping[str, checked.Exercise]) -> None:
        self._graph = graph
        self._movements = tuple(graph.of_type("Movement"))
        self._ids: dict[str, str] = {}
        for name in graph.of_type(*_TYPES):
            entity = graph.entities[name]
            if entity.exercise and entity.exercise not in watched:
                raise RapportError(f"{graph.origin(name)}: {name}.exercise: not in kg/exercises")
            if entity.exercise or entity.about:
                plain = "_".join(filter(str.isascii, map(key, spoken(name).split())))[:64]
                self._ids[name] = entity.exercise or (f"{plain}_" if plain in watched else plain)
        entities = {exercise: name for name, exercise in reversed(self._ids.items())}
        self._all = {
            id: self._described(id, name) for id, name in entities.items() if id not in watched
        }
        self._all |= {id: self._checked(each, entities.get(id)) for id, each in watched.items()}

    def __getitem__(self, exercise: str) -> Exercise:
        return self._all[exercise]

    def __iter__(self) -> Iterator[str]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def meant_by(self, entity: str) -> list[str]:
        """The exercise, or those of a routine such as a lean to each side."""
        if entity in self._ids:
            return [self._ids[entity]]
        inside = self._graph.targets(entity, "contains")
        sides = (name for part in inside for name in (part, *self._graph.targets(part, "contains")))
        return [self._ids[name] for name in sides if name in self._ids]

    def objection(
        self, exercise: str, facts: Iterable[Fact], support: Support | None = None
    ) -> Objection | None:
        """`support` is what a clinician has prescribed with it."""
        each = self[exercise]
        if support == "none" and "Standing" in each.demands:
            each = replace(each, demands=(*each.demands, UNSUPPORTED))
        for fact in sorted(facts, key=lambda fact: (fact.source != "staff", fact.kind)):
            cause = self._graph.named(fact.subject) if support == "two_hands" else None
            allowed = self._graph.targets(cause or "", "allows_with_support")
            held = replace(each, demands=tuple(d for d in each.demands if d not in allowed))
            if relations := self._conflict(held if allowed else each, fact):
                return Objection(fact, relations)
        return None

    def forbids(self, entity: str, facts: Collection[Fact]) -> Objection | None:
        """The same for a movement or an activity, or anything that stands for exercises."""
        if exercises := self.meant_by(entity):
            return next(filter(None, (self.objection(e, facts) for e in exercises)), None)
        for fact in facts:
            # Caution is about what the robot leads, and no reason to warn anyone off a walk.
            takes = () if fact.kind == CAUTION else self._graph.targets(entity, "requires")
            for movement, why in self._barred(fact).items():
                if movement in (entity, *takes):
                    return Objection(fact, why)
        return None

    def substitute(
        self, exercise: str, facts: Collection[Fact], taken: Collection[str] = ()
    ) -> str | None:
        """The nearest gentler exercise that suits, and is not `taken`."""
        queue = [*self._seated(exercise, facts), *self[exercise].alternatives]
        for other in queue:
            if other != exercise and other not in taken and not self.objection(other, facts):
                return other
            further = (*self._seated(other, facts), *self[other].alternatives)
            queue += [name for name in further if name not in queue]
        return None

    def seated(self, exercise: str, facts: Collection[Fact]) -> str | None:
        """Its version for a chair, if that suits."""
        return next(
            (e for e in self._seated(exercise, facts) if not self.objection(e, facts)), None
        )

    def _seated(self, exercise: str, facts: Collection[Fact]) -> list[str]:
        if not self.forbids("Standing", facts):
            return []
        return self._related(self[exercise].entity, "seated")

    def _conflict(self, exercise: Exercise, fact: Fact) -> tuple[Relation, ...]:
        name = exercise.entity or exercise.id
        if fact.kind == CAUTION and SEATED not in exercise.demands:
            return (Relation(subject=fact.subject, relation="rules_out", object=name),)
        if (fact.kind, fact.value) in (("restriction", "yes"), ("like", "no")):
            entity = None if fact.subject in self else self._graph.named(fact.subject)
            forms = self._related(exercise.entity, "form_of") if fact.source == "staff" else []
            named = not {exercise.id, *forms}.isdisjoint(
                (fact.subject, *self.meant_by(entity or ""))
            )
            if named or (
                fact.kind == "restriction" and entity and self._involves(exercise, entity)
            ):
                return (Relation(subject=fact.kind, relation="rules_out", object=name),)
        part = self._sore_part(fact)
        if part in exercise.loads:
            return (Relation(subject=name, relation="loads", object=part.title()),)
        for movement, why in self._barred(fact).items():
            if movement in exercise.demands:
                return (*why, Relation(subject=name, relation="requires", object=movement))
        return ()

    def _involves(self, exercise: Exercise, entity: str) -> bool:
        """As a muscle that it works, equipment that it uses, or a complaint of what it strains."""
        graph, own = self._graph, exercise.entity or ""
        muscles = graph.targets(own, "targets")
        core = [p for m in muscles for p in graph.targets(m, "part_of") if p.lower() not in _PARTS]
        sore = (
            graph.targets(entity, "affects") if graph.entities[entity].type == "Complaint" else ()
        )
        strains = any(part.lower() in exercise.loads for part in sore)
        return strains or entity in (*muscles, *core, *graph.targets(own, "uses"))

    def _sore_part(self, fact: Fact) -> str:
        sore = fact.kind == "complaint" and fact.value in ("sore", "better")
        spared = fact.kind == "restriction" and fact.value == "yes"
        part = part_of(fact).lower()
        return part if (sore or spared) and part in _PARTS and fact.subject not in self else ""

    def _barred(self, fact: Fact) -> dict[str, tuple[Relation, ...]]:
        """The movements that a fact rules out, each with the relation that says so."""
        graph = self._graph
        causes: list[str] = []
        if (fact.kind, fact.subject, fact.value) == ("preference", "posture", "seated"):
            return dict.fromkeys(_OFF_THE_CHAIR, ())
        if fact.kind == CAUTION:
            causes.append(fact.subject)
        if part := self._sore_part(fact):
            causes += graph.sources("affects", part.title())
        if (fact.kind, fact.value) == ("restriction", "yes") and fact.subject not in self:
            entity = graph.named(fact.subject)
            if entity and graph.entities[entity].type == "Movement":
                return dict.fromkeys(_OFF_THE_CHAIR if entity == "Standing" else [entity], ())
            causes.append(entity or "")
        return {
            movement: (Relation(subject=cause, relation="rules_out", object=movement),)
            for cause in causes
            for movement in self._ruled_out_by(cause)
        }

    def _ruled_out_by(self, cause: str) -> Iterable[str]:
        """What only `allows` some movements rules out all others, a site's new ones too."""
        allowed = self._graph.targets(cause, "allows")
        if allowed or cause in (FRAILTY, NO_EXERCISE):
            return [movement for movement in self._movements if movement not in allowed]
        return self._graph.targets(cause, "rules_out")

    def _demands(self, stated: Iterable[str], where: str) -> tuple[str, ...]:
        known = ", ".join(self._movements)
        named = {each: self._graph.named(each) or "" for each in stated}
        if not named:
            raise RapportError(f"{where}: say which movements the exercise takes, from {known}")
        for each, movement in named.items():
            if movement not in self._movements:
                raise RapportError(f"{where}: {each} is no movement; they are {known}")
        return tuple(dict.fromkeys(named.values()))

    def _related(self, entity: str | None, relation: str) -> list[str]:
        targets = self._graph.targets(entity or "", relation)
        return [exercise for target in targets for exercise in self.meant_by(target)]

    def _checked(self, each: checked.Exercise, entity: str | None) -> Exercise:
        return Exercise(
            **each.model_dump(include={"id", "name", "recap", "instruction", "hold_s", "reps"}),
            kind=each.kind,
            demands=self._demands(
                (*each.demands, *self._graph.targets(entity or "", "requires")),
                f"{each.file}: {each.id}.demands",
            ),
            loads=each.loads,
            alternatives=(*self._related(entity, "gentler"), *each.alternatives),
            entity=entity,
            watched=True,
        )

    def _described(self, id: str, name: str) -> Exercise:
        graph, entity = self._graph, self._graph.entities[name]
        worked = (p for m in graph.targets(name, "targets") for p in graph.targets(m, "part_of"))
        parts = worked if entity.type == LIBRARY else graph.targets(name, "affects")
        held = entity.type == "Stretch" or "stretching" in graph.targets(name, "category")
        # Nobody has said which movements an imported exercise takes, so it may take any.
        stated = self._movements if entity.type == LIBRARY else graph.targets(name, "requires")
        return Exercise(
            id=id,
            name=spoken(name),
            recap=spoken(name),
            instruction=entity.about,
            kind="hold" if held else "reps",
            hold_s=_HOLD_S,
            reps=_REPS,
            demands=self._demands(stated, f"{graph.origin(name)}: {name}.relations.requires"),
            loads=tuple(part.lower() for part in parts),
            alternatives=tuple(self._related(name, "gentler")),
            entity=name,
            watched=False,
        )
