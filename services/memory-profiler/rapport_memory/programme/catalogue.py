"""What can be prescribed, and whether it suits a person."""

import difflib
from collections.abc import Collection
from functools import cached_property

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.base import Text
from rapport.events.clinic import Offered, Template
from rapport.events.memory import Fact
from rapport.events.programme import Item
from rapport.exercises import load_exercises
from rapport.files import read_yaml
from rapport.knowledge.graph import Graph, key, spoken
from rapport.knowledge.repertoire import Repertoire
from rapport.prescriptions import WrittenPlan
from rapport_memory.programme.rules import Norms, Progression


class _WrittenTemplate(WrittenPlan):
    name: Text
    about: Text = ""


class Catalogue:
    def __init__(self, content: Content) -> None:
        self._content = content
        self._graph = Graph(content)
        self._exercises = exercises = Repertoire(self._graph, load_exercises(content))
        self._ids = {key(each.name): each.id for each in exercises.values()}
        self._ids |= {key(exercise): exercise for exercise in exercises}
        self.norms = content.kg.load("clinic/norms.yaml", Norms)
        self.progression = content.kg.load("clinic/progression.yaml", Progression)

    @cached_property
    def templates(self) -> dict[str, Template]:
        """By the name of their file."""
        found = {}
        for path in self._content.kg.paths("programmes/*.yaml"):
            written = read_yaml(path, _WrittenTemplate)
            try:
                found[path.stem] = Template(**dict(written) | {"items": self.known(written.items)})
            except RapportError as error:
                raise RapportError(f"{path}: {error}") from None
        return found

    def offered(self) -> list[Offered]:
        return [
            Offered(
                id=each.id,
                name=each.name,
                kind=each.kind,
                amount=each.reps if each.kind == "reps" else each.hold_s,
                sided=bool(self.allows(each.id, "sides")),
            )
            for each in sorted(self._exercises.values(), key=lambda each: each.name.casefold())
        ]

    def name(self, exercise: str) -> str:
        found = self._exercises.get(exercise)
        return found.name if found else exercise.replace("_", " ")

    def allows(self, exercise: str, relation: str) -> tuple[str, ...]:
        """The `sides`, `support` or `weights` that the graph gives it."""
        found = self._exercises.get(exercise)
        return self._graph.targets(found.entity, relation) if found and found.entity else ()

    def known(self, items: Collection[Item]) -> tuple[Item, ...]:
        """The items with their exercises by id, or an error that names the first bad one."""
        found = []
        for number, item in enumerate(items, 1):
            where, wanted = f"item {number} ({item.exercise})", key(item.exercise)
            if not (exercise := self._ids.get(wanted) or self._ids.get(wanted.removesuffix("s"))):
                near = difflib.get_close_matches(wanted, self._ids, n=1)
                hint = f"did you mean {self._ids[near[0]]}?" if near else _LISTED
                raise RapportError(f"{where}: no such exercise; {hint}")
            held = self._exercises[exercise].kind == "hold"
            if (item.hold_s is not None, item.reps is None) != (held, held):
                how = "held, so give hold_s and no reps" if held else "counted, so give reps"
                raise RapportError(f"{where}: this exercise is {how}")
            found.append(item.model_copy(update={"exercise": exercise}))
        return tuple(found)

    def obstacle(self, item: Item, facts: Collection[Fact]) -> str | None:
        """Why these facts rule the item out, and what would suit instead."""
        if not (exercise := self._exercises.get(item.exercise)):
            return "the robot no longer knows this exercise"
        objection = self._exercises.objection(exercise.id, facts, item.support)
        other = objection and self._exercises.substitute(exercise.id, facts)
        may_hold = "two_hands" in self._graph.targets(exercise.entity or "", "support")
        if may_hold and not self._exercises.objection(exercise.id, facts, "two_hands"):
            other = "the same with a support for both hands"
        if not objection:
            return None
        fact = objection.fact
        whose = "the staff's" if fact.source == "staff" else "their own"
        what = "dislike" if fact.kind == "like" else fact.kind
        barred = [spoken(r.object) for r in objection.relations if r.relation == "requires"]
        return (
            f"{whose} {what} ({spoken(fact.subject)}) rules it out"
            + (f", as it takes {barred[0]}" if barred else "")
            + (f"; {other} would suit" if other else "")
        )


_LISTED = "`rapport programme exercises` lists them"
