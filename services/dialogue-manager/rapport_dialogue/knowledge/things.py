"""The objects in view, and what each is good for."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from rapport.events.dialogue import Relation
from rapport.events.vision import SeenObject
from rapport.knowledge import Graph
from rapport.knowledge.graph import key
from rapport.knowledge.lexicon import Lexicon

MAX_THINGS = 30

LookUp = Callable[[str], Sequence[Relation]]


@dataclass(frozen=True)
class Thing:
    label: str
    position: tuple[float, float, float] | None
    entity: str | None
    """The graph's entity for it, or the category that ConceptNet puts it in."""
    relations: tuple[Relation, ...] = ()
    """ConceptNet's grounds for that."""

    @property
    def action(self) -> str:
        return "_".join(["POINT", *re.findall("[A-Z0-9]+", self.label.upper())])[:64]


def identify(
    objects: Iterable[SeenObject], graph: Graph, lexicon: Lexicon, look_up: LookUp
) -> tuple[Thing, ...]:
    things: dict[str, Thing] = {}
    for seen in list(objects)[:MAX_THINGS]:
        label = " ".join(re.findall(r"[^\W_]+", seen.label.lower()))[:40]
        if label and label != "person" and label not in things:
            entity = _in_graph(label, graph, lexicon)
            entity, grounds = (entity, ()) if entity else _categorised(label, graph, look_up)
            things[label] = Thing(label, seen.position, entity, grounds)
    return tuple(things.values())


def _in_graph(label: str, graph: Graph, lexicon: Lexicon) -> str | None:
    """By its last word, so that a coffee table is no coffee; but a wine bottle is wine."""
    for name in lexicon.mentioned(label):
        if graph.entities[name].type == "Hazard":
            return name
    last = set(lexicon.mentioned(label.split()[-1]))
    names = [graph.named(label), *(name for name in lexicon.mentioned(label) if last)]
    kinds = ("Object", "Category", "Equipment")
    return next((n for n in reversed(names) if n and graph.entities[n].type in kinds), None)


def _categorised(
    label: str, graph: Graph, look_up: LookUp
) -> tuple[str | None, tuple[Relation, ...]]:
    own = (key(label), key(label).removesuffix("s"))
    edges = [edge for edge in look_up(label) if key(edge.subject) in own]
    for category in (*graph.of_type("Hazard"), *graph.of_type("Category")):
        signs = set(map(key, graph.targets(category, "recognised_by")))
        if grounds := tuple(e for e in edges if key(e.relation + e.object) in signs):
            return category, grounds[:2]
    return None, ()
