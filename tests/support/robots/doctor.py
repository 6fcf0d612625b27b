"""`rapport doctor --robot`, run as a user does while a stand-in serves it."""

import asyncio

from tests.support.cli import json_lines, rapport


async def doctor(url, *options, **env):
    """Gives each check's line by its name, and all that was printed."""
    env = {"RAPPORT_GATEWAY__VOICE": "robot"} | env  # no voice need be loaded to check a link
    done = await asyncio.to_thread(rapport, "doctor", "--json", "--robot", url, *options, env=env)
    found = {line["check"]: line for line in json_lines(done)}
    assert done.returncode == (not all(line["ok"] for line in found.values())), done.stderr
    assert "Traceback" not in done.stderr
    return found, done.stdout + done.stderr
