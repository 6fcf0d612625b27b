"""`rapport chat`."""

import asyncio
import re
import sys
import threading
from collections.abc import Iterator
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, Llm, input_lines, print_json, settings_for
from rapport.clock import Clock, parse_time
from rapport.errors import RapportError
from rapport.events.robot import Capabilities
from rapport.settings import Settings
from rapport_sim import stage
from rapport_sim.observer import Line, Observer
from rapport_sim.scenario import MAX_LABEL, MAX_OBJECTS
from rapport_sim.transcript import printable

KEYBOARD = Capabilities(screen=True)
REPLY_WAIT_S = 120


def chat(
    at: Annotated[
        str | None, typer.Option(metavar="TIME", help="Pretend it is then: ISO 8601 or seconds.")
    ] = None,
    objects: Annotated[
        str, typer.Option(metavar="A,B", help="Pretend that these objects are in view.")
    ] = "",
    json: Json = False,
    data: Data = None,
    config: Config = None,
    llm: Llm = None,
) -> None:
    """A typed visit. Each line is a turn, and a hold is done on your word."""
    moment = parse_time(at) if at else None
    gateway = stage.gateway_settings(KEYBOARD)
    settings = settings_for(config, data=data, llm={"url": llm}, gateway=gateway)
    asyncio.run(_chat(settings, moment, json, _labels(objects)))


def _labels(objects: str) -> list[str]:
    labels = [label.strip() for label in re.split("[,;]", objects) if label.strip()]
    if len(labels) > MAX_OBJECTS or any(len(label) > MAX_LABEL for label in labels):
        raise RapportError(f"--objects: at most {MAX_OBJECTS}, of up to {MAX_LABEL} characters")
    return labels


async def _chat(settings: Settings, moment: float | None, json: bool, objects: list[str]) -> None:
    printer = _Printer(json)
    clock = Clock()
    if moment is not None:
        clock.set(moment)
    async with (
        stage.embedded_stack(settings, KEYBOARD, webhooks=True, clock=clock) as context,
        stage.visit(context, KEYBOARD, printer.take) as (body, observer),
    ):
        if sys.stdin.isatty():
            print('Type "activate coaching" to begin, and Ctrl-D to leave.', file=sys.stderr)
        lines = input_lines()
        while (text := await _next_line(lines, observer, printer)) is not None:
            if text.strip():
                await stage.place(context, objects)
                await body.write(text)
                await _reply(observer, observer.turns)
                printer.finish(observer.asks)
    printer.finish(None)


async def _reply(observer: Observer, turns: int) -> None:
    if not await observer.until(lambda: observer.turns > turns and observer.is_ready, REPLY_WAIT_S):
        raise RapportError(f"the robot did not answer within {REPLY_WAIT_S} s")


async def _next_line(lines: Iterator[str], observer: Observer, printer: "_Printer") -> str | None:
    """Meanwhile, prints whatever the robot says unasked."""
    loop = asyncio.get_running_loop()
    typed: asyncio.Future[str | None] = loop.create_future()

    def read() -> None:
        try:
            loop.call_soon_threadsafe(typed.set_result, next(lines, None))
        except RapportError as error:
            loop.call_soon_threadsafe(typed.set_exception, error)

    # A daemon thread, because a read that is still blocked must not hold up Ctrl-C.
    threading.Thread(target=read, daemon=True).start()
    while not (await asyncio.wait([typed], timeout=0.2))[0]:
        if observer.is_ready:
            printer.finish(observer.asks)
    return typed.result()


class _Printer:
    """Joins the sentences of a reply into one line, or one for each action."""

    def __init__(self, json: bool) -> None:
        self._json = json
        self._reply: list[Line] = []
        self._screen: list[str] = []

    def take(self, line: Line) -> None:
        if line.who == "note":
            self._screen.append(line.text)
            return
        if line.who != "robot" or (line.action and any(said.action for said in self._reply)):
            self._flush(final=False, asks=None)
        if line.who == "robot":
            self._reply.append(line)
        elif self._json or not sys.stdin.isatty():
            self._print("user", line.text, None)

    def finish(self, asks: str | None) -> None:
        """The reply is over, and leaves this question open."""
        self._flush(final=True, asks=asks)

    def _flush(self, **ending: bool | str | None) -> None:
        if self._reply:
            action = next((line.action for line in self._reply if line.action), None)
            text = " ".join(line.text for line in self._reply)
            self._print("robot", text, action, **self._reply[-1].voice, **ending)
            self._reply = []

    def _print(self, who: str, text: str, action: str | None, **more: float | str | None) -> None:
        screen, self._screen = (self._screen, []) if who == "robot" else ([], self._screen)
        if self._json:
            shown = {"screen": screen} if screen else {}
            print_json(who=who, text=text, action=action, **shown, **more)
            return
        print(f"{'Robot' if who == 'robot' else 'You'}: {printable(text)}", flush=True)
        for row in screen:
            print(f"       | {printable(row)}", flush=True)
