"""`rapport people needs` and `details`."""

import time
from collections.abc import Mapping
from typing import Annotated, TypeVar

import typer
from pydantic import ValidationError

from rapport.cli.options import Config, Data, Json, settings_for
from rapport.errors import RapportError, first_fault
from rapport.events.base import Record
from rapport.events.memory import PACES, VOLUMES
from rapport_memory.commands import office
from rapport_memory.commands.office import By, Who, one, opened, tell
from rapport_memory.database import transaction
from rapport_memory.programme import needs as stored

R = TypeVar("R", bound=Record)

_CLEAR = "none"


def needs(
    name: Who,
    volume: Annotated[str | None, typer.Option(help=f"{', '.join(VOLUMES)}, or none.")] = None,
    pace: Annotated[str | None, typer.Option(help=f"{', '.join(PACES)}, or none.")] = None,
    captions: Annotated[bool | None, typer.Option(help="They rely on captions.")] = None,
    poor_sight: Annotated[bool | None, typer.Option(help="They cannot use the screen.")] = None,
    short_steps: Annotated[bool | None, typer.Option(help="One thing at a time.")] = None,
    wheelchair: Annotated[bool | None, typer.Option(help="Nothing standing.")] = None,
    walking_aid: Annotated[bool | None, typer.Option(help="A frame or a stick.")] = None,
    call: Annotated[
        str | None, typer.Option(metavar="NAME", help="What they like to be called, or none.")
    ] = None,
    by: By = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Show a person's needs, or set those that are given, from their next visit on."""
    given = {
        "volume": volume and volume.lower(),
        "pace": pace and pace.lower(),
        "captions": captions,
        "poor_sight": poor_sight,
        "short_steps": short_steps,
        "wheelchair": wheelchair,
        "walking_aid": walking_aid,
        "name": call,
    }
    with opened(settings_for(config, data=data)) as db, transaction(db):
        person, name = one(db, name)
        wanted = _changed(stored.of_person(db, person), given)
        stored.set_needs(db, person, wanted, office.author(by), time.time())
    tell(json, f"{name}: {_listed(wanted) or 'no needs are set'}.", id=person, **dict(wanted))


def details(
    name: Who,
    born: Annotated[
        str | None, typer.Option(metavar="DATE", help="As 1941-03-02, or none.")
    ] = None,
    sex: Annotated[str | None, typer.Option(help="female, male, or none.")] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Show or set the date of birth and the sex, which the norms of the outcome tests go by."""
    given = {
        "born": born if born == _CLEAR else office.day("--born", born),
        "sex": sex and sex.lower(),
    }
    with opened(settings_for(config, data=data)) as db, transaction(db):
        person, name = one(db, name)
        wanted = _changed(stored.details(db, person), given)
        stored.set_details(db, person, wanted, time.time())
    line = f"{name}: {_listed(wanted) or 'no details are set'}."
    tell(json, line, id=person, **wanted.model_dump(mode="json"))


def _changed(record: R, given: Mapping[str, object]) -> R:
    changes = {key: None if new == _CLEAR else new for key, new in given.items() if new is not None}
    try:
        return record.model_validate(dict(record) | changes)
    except ValidationError as error:
        raise RapportError(first_fault(error)) from None


def _listed(record: Record) -> str:
    said = (key if value is True else f"{key} {value}" for key, value in record if value)
    return ", ".join(said).replace("_", " ")
