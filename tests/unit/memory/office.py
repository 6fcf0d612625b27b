"""The operator's commands, run in this process so that they start quickly."""

import asyncio
import json

import typer
from typer.testing import CliRunner

from rapport_memory.commands.backup import backup, restore
from rapport_memory.commands.concerns import concerns
from rapport_memory.commands.people import people
from rapport_memory.commands.programme import programme
from rapport_memory.commands.recordings import recordings
from rapport_memory.commands.unclear import unclear

_APP = typer.Typer()
_APP.add_typer(people, name="people")
_APP.add_typer(programme, name="programme")
_APP.add_typer(recordings, name="recordings")
_APP.command()(concerns)
_APP.command()(unclear)
_APP.command()(backup)
_APP.command()(restore)


def run(*arguments, stdin=None):
    done = CliRunner().invoke(_APP, list(map(str, arguments)), stdin, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


def as_json(*arguments, stdin=None):
    lines = run(*arguments, "--json", stdin=stdin).splitlines()
    return [json.loads(line) for line in lines if line.startswith('{"')]


async def beside(*arguments, stdin=None):
    """While the service goes on running."""
    return await asyncio.to_thread(as_json, *arguments, stdin=stdin)
