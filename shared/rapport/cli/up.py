"""`rapport up`."""

import asyncio
import contextlib
import sys
from typing import Annotated, Any

import typer

from rapport import plugins
from rapport.adapter import adapter_for
from rapport.cli.models import needed
from rapport.cli.options import Config, Data, Llm, settings_for
from rapport.models import ModelStore
from rapport.runner import embedded, running, until_signalled
from rapport.settings import Settings

HTTPS_PORT = 8443

_FIRST = ["memory-profiler"]  # so it is the last to stop, and gets the end of an open visit
_LAST = ["robot-gateway", "console"]  # the robot is let in once everything is there to hear it


def up(
    robot: Annotated[
        str | None,
        typer.Option(
            metavar="URL", help="The robot. Default: the browser's microphone and camera."
        ),
    ] = None,
    port: Annotated[int | None, typer.Option(help="The page's port. Default: 8080.")] = None,
    host: Annotated[
        str | None, typer.Option(help="The address to listen on. Default: this machine only.")
    ] = None,
    https: Annotated[
        bool, typer.Option("--https", help="Also serve the network over HTTPS, for tablets.")
    ] = False,
    data: Data = None,
    config: Config = None,
    llm: Llm = None,
) -> None:
    """Run every service in this process, with a web page as the robot."""
    console = {"host": host, "port": port}
    given: dict[str, Any] = {
        "data": data,
        "llm": {"url": llm},
        "gateway": {"robot": robot},
        "console": console,
    }
    settings = settings_for(config, **given)
    if https and not settings.section(plugins.load("settings", "console")).https_port:
        console["https_port"] = HTTPS_PORT
        settings = settings_for(config, **given)
    with contextlib.suppress(KeyboardInterrupt):
        plugins.load("services", "console").check(settings)
        gateway = settings.section(plugins.load("settings", "gateway"))
        relayed = adapter_for(gateway.robot.get_secret_value()) is adapter_for("browser")
        store = ModelStore(settings)
        for name in needed(settings):
            store.fetch_to_start(name)
        print("Starting...", file=sys.stderr, flush=True)
        asyncio.run(_up(settings, relayed))


async def _up(settings: Settings, browser_is_robot: bool) -> None:
    others = [name for name in plugins.names("services") if name not in (*_FIRST, *_LAST)]
    services = [*_FIRST, *others, *_LAST]
    async with embedded(settings) as context, running(context, services) as started:
        console: Any = started[-1]
        signalled = asyncio.ensure_future(until_signalled())
        await asyncio.sleep(0)  # lets it catch signals before anyone is told to send one
        print(*console.directions(browser_is_robot), sep="\n", flush=True)
        await signalled
