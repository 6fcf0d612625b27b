"""`rapport unclear`: the turns that were not understood, and the examples filed from them."""

from collections.abc import Sequence
from sqlite3 import Connection
from typing import Annotated, get_args

import typer

from rapport.cli.options import Config, Data, Json, print_json, settings_for
from rapport.errors import RapportError
from rapport.events.examples import FiledExample, FiledReply, UnclearTurn
from rapport.settings import Settings
from rapport_memory import database, erasure
from rapport_memory.commands.office import has_data, minute, opened, say, tell, whole_id
from rapport_memory.directory import SHORT_ID
from rapport_memory.unclear import examples, turns

_FORMS = "examples | file ID LABEL | dismiss ID | withdraw ID"
_REPLIES: tuple[FiledReply, ...] = get_args(FiledReply)


def unclear(
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar=f"[{_FORMS}]",
            help="An ID may be cut short. A LABEL is an act of docs/acts.md, such as pain denied.",
        ),
    ] = None,
    text: Annotated[
        str | None, typer.Option(metavar="WORDS", help="File these words in place of the turn's.")
    ] = None,
    reply: Annotated[
        str | None, typer.Option(metavar="yes|no|unsure", help="What the label `answer` says.")
    ] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """List the turns that the robot did not understand, or file one as an example."""
    settings = settings_for(config, data=data)
    match words or []:
        case ["file", wanted, *label] if label:
            _file(settings, wanted, " ".join(label), text, _checked_reply(reply), json)
        case _ if text is not None or reply is not None:
            raise RapportError("--text and --reply go with `rapport unclear file ID LABEL`")
        case []:
            _list(settings, json, are_filed=False)
        case ["examples"]:
            _list(settings, json, are_filed=True)
        case ["dismiss", wanted]:
            with opened(settings) as db:
                turn = turns.dismiss(db, _by_id(db, wanted))
            tell(json, f"Dismissed: {turn.words}", **_fields(turn))
        case ["withdraw", wanted]:
            with opened(settings) as db:
                turn = turns.withdraw(db, _by_id(db, wanted))
            tell(json, f"Withdrawn, and waiting again: {turn.words}", **_fields(turn))
        case _:
            raise RapportError(f"after `rapport unclear` comes nothing, or one of: {_FORMS}")


def filed(settings: Settings) -> list[FiledExample]:
    """The examples in the data folder, oldest first. It changes nothing that is stored there."""
    path = database.database_in(settings.data)
    with database.explained(path):
        if not has_data(settings):
            return []
        with database.copied(path) as db:
            erasure.apply_list(db, path.parent)
            return examples.made_of(examples.rows(db))


def _list(settings: Settings, json: bool, *, are_filed: bool) -> None:
    found: Sequence[UnclearTurn] = ()
    if has_data(settings):
        with opened(settings, reads=True) as db:
            found = turns.entries(db, are_filed)
    for turn in found:
        if json:
            print_json(**_fields(turn))
            continue
        say(f"{turn.id[:SHORT_ID]}  {minute(turn.time)}  {turn.name}")
        asked = [f"Asked: {turn.question}"] if turn.question else []
        example = [_filed_as(turn.example)] if turn.example else []
        for line in (*asked, f"Said: {turn.words}", *example):
            say(f"{'':{SHORT_ID}}  {line}")
    if not found:
        nothing = "No example is filed" if are_filed else "No unclear turn is waiting"
        say(f"{nothing} in {settings.data}.", aside=True)
    elif not (json or are_filed):
        say(f"{len(found)} waiting. Then: rapport unclear file ID LABEL", aside=True)


def _file(
    settings: Settings,
    wanted: str,
    label: str,
    text: str | None,
    reply: FiledReply | None,
    json: bool,
) -> None:
    with opened(settings) as db:
        turn = turns.file(db, _by_id(db, wanted), label, text, reply)
    assert turn.example
    tell(json, _filed_as(turn.example), **_fields(turn))


def _checked_reply(reply: str | None) -> FiledReply | None:
    known = next((each for each in _REPLIES if each == (reply or "").casefold()), None)
    if reply is not None and known is None:
        raise RapportError(f"--reply is one of {', '.join(_REPLIES)}")
    return known


def _by_id(db: Connection, wanted: str) -> str:
    return whole_id(wanted, turns.keys(db), "unclear turn", "unclear")


def _filed_as(example: FiledExample) -> str:
    reply = f" ({example.reply})" if example.reply else ""
    return f"Filed as {example.label}{reply}: {example.text}"


def _fields(turn: UnclearTurn) -> dict[str, object]:
    fields = turn.model_dump(mode="json", exclude={"name", "example"})
    return fields | {"person": turn.name, "person_id": turn.person} | dict(turn.example or ())
