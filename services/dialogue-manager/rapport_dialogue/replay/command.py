"""`rapport replay`."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from rapport import plugins
from rapport.cli.options import (
    BAD_INPUT,
    Config,
    Data,
    Json,
    Llm,
    complain,
    print_json,
    settings_for,
)
from rapport.errors import RapportError, one_line
from rapport.knowledge.commonsense import Commonsense
from rapport.llm import language_model
from rapport.settings import Settings
from rapport_dialogue.coach import Coach
from rapport_dialogue.loading import load_coach
from rapport_dialogue.replay.format import Choice, Moment, Opening, parse
from rapport_dialogue.replay.player import Difference, Player

MAX_BYTES = 128 * 2**20
DIFFERENT = 1

_AS_RECORDED = ("record", "mode", "personalised")
_MAX_SHOWN = 6  # decisions on each side of one difference


def replay(
    which: Annotated[
        list[str] | None,
        typer.Argument(metavar="[ID|NAME|FILE]...", help="Default: every stored recording."),
    ] = None,
    llm: Llm = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Run recorded visits through today's code and prompts. Exit 1 if a decision differs."""
    settings = settings_for(config, data=data, llm={"url": llm})
    raise typer.Exit(asyncio.run(_replay_all(settings, which or [None], bool(llm), json)))


async def _replay_all(
    settings: Settings, which: Sequence[str | None], afresh: bool, as_json: bool
) -> int:
    status, found = 0, list[tuple[str, bytes]]()
    for wanted in which:
        try:
            found += _fetched(settings, wanted)
        except RapportError as error:
            complain(error)
            status = BAD_INPUT
    if not found:
        return status
    coach = load_coach(settings)
    coach.settings = coach.settings.model_copy(update={"record": True})
    async with language_model(settings) if afresh else nullcontext() as model:
        player = Player(coach, Commonsense(settings).relations, model)
        for name, content in found:
            try:
                opening, moments = parse(content)
                differences = await player.play(opening, moments)
            except RapportError as error:
                complain(f"{name}: {error}")
                status = BAD_INPUT
                continue
            for remark in _remarks(opening, coach):
                complain(f"{name}: {remark}")
            _report(name, opening, moments, differences, as_json)
            status = max(status, DIFFERENT if differences else 0)
    return status


def _fetched(settings: Settings, wanted: str | None) -> list[tuple[str, bytes]]:
    if wanted is None or not ("/" in wanted or wanted.endswith(".jsonl") or Path(wanted).is_file()):
        return list(plugins.load("stores", "recordings")(settings, wanted))
    try:
        with Path(wanted).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise RapportError(f"{wanted}: {one_line(error)}") from error
    if len(content) > MAX_BYTES:
        raise RapportError(f"{wanted}: larger than the limit of {MAX_BYTES // 2**20} MiB")
    return [(wanted, content)]


def _remarks(opening: Opening, coach: Coach) -> Iterable[str]:
    today = coach.settings.model_dump(mode="json")
    for key, then in opening.settings.items():
        if key not in _AS_RECORDED and today.get(key, then) != then:
            yield f"[dialogue] {key} was {then!r}, and is now {today[key]!r}"
    if opening.carried_over:
        yield "the robot began with a request from before the PIN, which is not recorded"


def _report(
    name: str,
    opening: Opening,
    moments: Sequence[Moment],
    differences: Sequence[Difference],
    as_json: bool,
) -> None:
    count = len(opening.choices) + sum(len(moment.choices) for moment in moments)
    if as_json:
        listed = [
            asdict(each) | {"was": list(map(dict, each.was)), "now": list(map(dict, each.now))}
            for each in differences
        ]
        print_json(recording=name, decisions=count, differences=listed)
        return
    places = "1 difference" if len(differences) == 1 else f"{len(differences) or 'no'} differences"
    print(f"{name}: {count} decisions, {places}", flush=True)
    for each in differences:
        what = "words" if each.kind == "words" else "decisions"
        minutes, seconds = divmod(round(each.at_s), 60)
        after = f', after "{each.heard}"' if each.heard else ""
        lines = [f"{minutes}:{seconds:02}{after}: other {what}"]
        lines += [*_side("was", each.was), *_side("now", each.now)]
        print(*("  " + "".join(filter(str.isprintable, line)) for line in lines), sep="\n")


def _side(label: str, made: Sequence[Choice]) -> list[str]:
    lines = [
        f"  {label}  [{' '.join(filter(None, (choice.rule, choice.action)))}] {choice.said}"
        for choice in made[:_MAX_SHOWN]
    ]
    if len(made) > _MAX_SHOWN:
        lines.append(f"  {label}  and {len(made) - _MAX_SHOWN} more")
    return lines or [f"  {label}  nothing"]
