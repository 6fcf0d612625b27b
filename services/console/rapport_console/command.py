"""`rapport console`: the ways in, for whoever has the data folder."""

import contextlib
from collections.abc import Iterator
from datetime import datetime
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError

from rapport.bus.base import check_id
from rapport.cli.options import Config, Data, Json, print_json, settings_for
from rapport.errors import RapportError, first_fault
from rapport.events.base import SITE
from rapport_console.settings import ConsoleSettings
from rapport_console.store import FILE, AccountName, Store

console = typer.Typer(help="Let people and screens into the console.", no_args_is_help=True)

_WHO = "Command line"


class Job(StrEnum):
    staff = "staff"
    clinician = "clinician"
    researcher = "researcher"
    operator = "operator"


@console.command()
def invite(
    name: Annotated[str, typer.Argument(help="A name in use gets a new password.")],
    role: Annotated[
        Job | None, typer.Option(case_sensitive=False, help="Default: as before, or operator.")
    ] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Print a one-time link with which someone sets their password."""
    try:
        name = TypeAdapter(AccountName).validate_python(name)
    except ValidationError as error:
        raise RapportError(f"the name: {first_fault(error)}") from None
    with _opened(config, data) as (store, settings):
        known = store.credentials(name)
        job = role.value if role else known[0].role if known else "operator"
        store.note_access(_WHO, f"invite {name} as {job}", None)
        link = f"{settings.address}/sign-in#invite={store.invite(name, job)}"
    _tell(json, f"For {name} as {job}, once, within a day: {link}", link=link, role=job)


@console.command()
def pair(
    robot: Annotated[str | None, typer.Argument(help="Default: that of `rapport up`.")] = None,
    beside: Annotated[
        bool, typer.Option("--beside", help="The screen stands beside a real robot.")
    ] = False,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Print a one-time code that makes a browser a robot's screen."""
    with _opened(config, data) as (store, settings):
        if (robot := check_id(robot or settings.robot)) == SITE:
            raise RapportError(f"`{SITE}` stands for all robots; choose another id")
        store.note_access(_WHO, f"pair a screen with {robot}", None)
        code = store.offer_pairing(robot, not beside)
    link = f"{settings.address}/#pair={code}"
    _tell(
        json, f"Within ten minutes, type {code} on the screen, or open {link}", code=code, link=link
    )


@console.command()
def log(
    person: Annotated[str | None, typer.Argument(metavar="[ID]", help="Only this person.")] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Print who read or changed people's data through the console, oldest first."""
    with _opened(config, data) as (store, _):
        accesses = store.accesses()
    for each in reversed(accesses):
        if (each.person or "").startswith(person or ""):
            time = f"{datetime.fromtimestamp(each.time):%Y-%m-%d %H:%M:%S}"
            whom = (each.person or "-")[:8]
            _tell(json, f"{time}  {whom:8}  {each.who}: {each.action}", **dict(each))


@contextlib.contextmanager
def _opened(config: Path | None, data: Path | None) -> Iterator[tuple[Store, ConsoleSettings]]:
    settings = settings_for(config, data=data)
    if not (settings.data / FILE).exists():
        raise RapportError(f"{settings.data}: no console has run on this folder; is --data right?")
    with contextlib.closing(Store(settings.data)) as store:
        yield store, settings.section(ConsoleSettings)


def _tell(as_json: bool, line: str, /, **fields: object) -> None:
    if as_json:
        print_json(**fields)
    else:
        print(line)
