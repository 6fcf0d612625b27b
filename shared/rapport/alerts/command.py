"""`rapport alerts`. It works on the journal, which a running keeper reads every second."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import datetime
from typing import Annotated

import typer

from rapport.alerts.board import Alert, Board, first_note
from rapport.bus import NatsBus
from rapport.cli.options import Config, Data, Json, print_json, settings_for
from rapport.errors import RapportError
from rapport.events.alerts import AlertRaised
from rapport.events.base import SITE
from rapport.journal import JetStreamJournal, Journal, SqliteJournal
from rapport.settings import Settings

_SHORT_ID = 8

Broker = Annotated[
    bool | None,
    typer.Option(
        "--nats/--embedded",
        help="Whose journal. Default: the broker's if nats_url is set, else the data folder's.",
    ),
]


def alerts(
    action: Annotated[str, typer.Argument(metavar="[list|ack|test]")] = "list",
    ids: Annotated[
        list[str] | None, typer.Argument(metavar="[ID]...", help="For ack: ids, or their start.")
    ] = None,
    every: Annotated[
        bool, typer.Option("--all", help="List acknowledged ones too; or ack every open one.")
    ] = False,
    as_json: Json = False,
    broker: Broker = None,
    data: Data = None,
    config: Config = None,
) -> None:
    """List the staff's open alerts, acknowledge them, or raise a test."""
    settings = settings_for(config, data=data)
    action = {"acknowledge": "ack"}.get(action.lower(), action.lower())
    if action not in ("list", "ack", "test"):
        raise RapportError(f"{action!r} is not an action: choose from list, ack, test")
    if action == "ack" and bool(ids) == every:
        raise RapportError("ack takes either ids or --all")
    if action != "ack" and ids:
        raise RapportError(f"{action} takes no ids")
    if broker is None:
        broker = "nats_url" in settings.model_fields_set
    found = asyncio.run(_act(settings, broker, action, ids or [], every))
    for alert in found:
        print_json(**alert.shown()) if as_json else print(_line(alert))
    if not found and not as_json:
        print("No alerts." if every and action == "list" else "No open alerts.")


async def _act(
    settings: Settings, broker: bool, action: str, ids: list[str], every: bool
) -> list[Alert]:
    board = Board()
    async with _opened(settings, broker) as journal:
        async for _, note in journal.alert_notes():
            board.take(note)
        known = board.alerts()
        if action == "list":
            return [alert for alert in known if alert.open or every]
        if action == "test":
            notes = [first_note(AlertRaised(robot=SITE, reason="test"))]
        else:
            chosen = [_named(known, start) for start in ids] or [a for a in known if a.open]
            notes = [alert.note("acknowledged", time.time(), "command_line") for alert in chosen]
        for note in notes:
            if board.take(note):
                await journal.note_alert(note)
    return [alert for alert in board.alerts() if alert.id in {note.alert for note in notes}]


@asynccontextmanager
async def _opened(settings: Settings, broker: bool) -> AsyncIterator[Journal]:
    async with AsyncExitStack() as stack:
        journal: Journal
        if broker:
            bus = await NatsBus.connect(settings.nats_url.get_secret_value(), name="alerts")
            stack.push_async_callback(bus.close)
            journal = JetStreamJournal(bus.client)
        elif (path := settings.data / "journal.sqlite").is_file():
            journal = SqliteJournal(path)
        else:
            # "No open alerts" about the wrong folder would be a dangerous answer.
            raise RapportError(f"{path}: no journal yet; give Rapport's --data folder, or --nats")
        stack.push_async_callback(journal.close)
        yield journal


def _named(known: Iterable[Alert], start: str) -> Alert:
    found = [alert for alert in known if start and alert.id.lower().startswith(start.lower())]
    exact = [alert for alert in found if alert.id == start]
    if len(exact or found) != 1:
        raise RapportError(f"{start!r} names {len(found) or 'no'} alerts; see `rapport alerts`")
    return (exact or found)[0]


def _line(alert: Alert) -> str:
    states = ["OPEN" if alert.open else f"acknowledged ({alert.via})"]
    states += ["records cannot be saved; nobody is in danger"] if alert.reason == "storage" else []
    states += ["the person says they are all right"] if alert.eased else []
    states += [f"{name} {outcome}" for name, outcome in alert.webhooks.items()]
    raised = f"{datetime.fromtimestamp(alert.raised):%Y-%m-%d %H:%M:%S}"
    state = ", ".join(states).replace("_", " ")
    return f"{alert.id[:_SHORT_ID]}  {raised}  {alert.reason:9}  {alert.robot}  {state}"
