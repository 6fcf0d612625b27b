"""`rapport kg`."""

import asyncio
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, complain, each_file, print_json, settings_for
from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT
from rapport.events.dialogue import Relation
from rapport.knowledge import drawing
from rapport.knowledge.commonsense import Commonsense, imported_files
from rapport.knowledge.edges import plain, singulars
from rapport.knowledge.graph import Graph
from rapport.knowledge.importing import import_file
from rapport.knowledge.lexicon import Lexicon
from rapport.knowledge.settings import KnowledgeSettings
from rapport.language import Language
from rapport.settings import Settings

kg = typer.Typer(help="Import knowledge, and look things up.", no_args_is_help=True)

_LISTED = 12  # names for each relation; --json has them all


@kg.command("import")
def import_(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="- is standard input.")],
    as_json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Import ConceptNet's dump or replies of its API, or free-exercise-db. Any may be gzipped."""
    settings = settings_for(config, data=data)

    def work(path: Path) -> None:
        done = import_file(path, settings.data)
        if done.skipped:
            complain(f"{path}: skipped {done.skipped} line(s), the first at {done.first_skipped}")
        if as_json:
            print_json(file=str(path), format=done.format, read=done.read, kept=done.kept)
        elif done.format == "free-exercise-db":
            print(f"{path}: {done.kept:,} exercises; a running coach has them after a restart")
        else:
            print(f"{path}: {done.read:,} edges, of which {done.kept:,} are English and of use")

    each_file(files, work)


@dataclass(frozen=True)
class _Thing:
    name: str
    source: str
    inward: list[Relation]
    outward: list[Relation]
    type: str | None = None
    about: str = ""


@kg.command()
def show(
    words: Annotated[list[str], typer.Argument(metavar="THING", help="A name, or everyday words.")],
    draw: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Draw it as .png, .svg or .pdf.")
    ] = None,
    fetch: Annotated[
        bool, typer.Option("--fetch", help="THING is an object's label: send it to the web API.")
    ] = False,
    as_json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Print or draw what is known about a thing: from the graph, or else from ConceptNet."""
    settings, text = settings_for(config, data=data), " ".join(words)[:MAX_TEXT]
    if draw and draw.suffix.lower() not in drawing.FORMATS:
        raise RapportError(f"{draw}: the name must end in one of {', '.join(drawing.FORMATS)}")
    if fetch:
        if not settings.section(KnowledgeSettings).conceptnet_api:
            raise RapportError("--fetch needs [knowledge] conceptnet_api = true")
        asyncio.run(Commonsense(settings).prefetch(text))
    things = list(_look_up(settings, text))
    if not things:
        complain(f"nothing is known about {text!r}; `rapport kg import` adds ConceptNet")
        raise typer.Exit(1)
    for thing in things:
        if as_json:
            relations = [edge.model_dump() for edge in thing.outward + thing.inward]
            about = {"type": thing.type, "source": thing.source, "about": thing.about}
            print_json(entity=thing.name, **about, relations=relations)
        else:
            print("\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", line) for line in _lines(thing)))
    if draw:
        drawing.draw(draw, [(thing.name, thing.inward, thing.outward) for thing in things])


def _look_up(settings: Settings, text: str) -> Iterator[_Thing]:
    content, term = settings.content(), plain(text)
    graph = Graph(content, imported_files(settings))
    exact = [name for word in (text, term, *singulars(term)) if (name := graph.named(word))]
    names = exact[:1] or _spoken_of(text, content, graph)
    for name in names:
        edges = (edge for other in graph.entities for edge in graph.relations(other))
        inward = [edge for edge in edges if edge.object == name]
        entity = graph.entities[name]
        yield _Thing(name, "graph", inward, graph.relations(name), entity.type, entity.about)
    if not exact and (found := Commonsense(settings).relations(text)):
        own = {term, *singulars(term)}
        outward = [edge for edge in found if edge.subject in own]
        yield _Thing(term, "conceptnet", [e for e in found if e not in outward], outward)


def _lines(thing: _Thing) -> Iterator[str]:
    yield f"{thing.name} ({thing.type or 'from ConceptNet, CC BY-SA 4.0'})"
    if thing.about:
        yield f"  {thing.about}"
    for edges, outward in ((thing.outward, True), (thing.inward, False)):
        for relation in dict.fromkeys(edge.relation for edge in edges):
            names = [e.object if outward else e.subject for e in edges if e.relation == relation]
            more = f" and {len(names) - _LISTED} more" if len(names) > _LISTED else ""
            listed = ", ".join(names[:_LISTED]) + more
            yield f"  {relation} -> {listed}" if outward else f"  {relation} <- {listed}"


def _spoken_of(text: str, content: Content, graph: Graph) -> list[str]:
    lexicon, complaints = Lexicon(content, graph), Language(content).complaints(text)
    sore = (
        name for c in complaints if c.state != "healed" for name in lexicon.complaints_of(c.part)
    )
    return [*sore, *lexicon.mentioned(text)]
