"""`rapport run`."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated, Any

import typer

from rapport.cli.options import Config, Data, Json, Llm, each_file, settings_for
from rapport_sim import stage
from rapport_sim.player import Outcome, play
from rapport_sim.props import prepare
from rapport_sim.scenario import Scenario, load_scenario
from rapport_sim.timeline import make_folder, write_timeline
from rapport_sim.transcript import Transcript

FAILED = 1


def run(
    scenarios: Annotated[list[Path], typer.Argument(metavar="SCENARIO.yaml...")],
    files: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where its recordings and footage are.")
    ] = None,
    distributed: Annotated[
        bool, typer.Option("--distributed", help="Use the services that run on NATS and Redis.")
    ] = False,
    out: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Write an HTML timeline of each here.")
    ] = None,
    json: Json = False,
    data: Data = None,
    config: Config = None,
    llm: Llm = None,
) -> None:
    """Play scenarios. Exit 1 if an expectation fails."""
    failures: list[Path] = []
    if data is None and os.environ.get("RAPPORT_DATA"):
        data = Path(os.environ["RAPPORT_DATA"])
    if out:
        make_folder(out)

    def run_one(path: Path) -> None:
        scenario = load_scenario(path, files)
        outcome = perform(scenario, Transcript(json=json), config, data, llm, distributed)
        if out:
            write_timeline(out / f"{path.stem}.html", scenario, outcome)
        verdict = f"FAILED at {outcome.failure}" if outcome.failure else "passed"
        print(f"{path}: {verdict}", file=sys.stderr)
        failures.extend([path] if outcome.failure else [])

    each_file(scenarios, run_one)
    if failures:
        raise typer.Exit(FAILED)


def perform(
    scenario: Scenario,
    transcript: Transcript,
    config: Path | None,
    data: Path | None = None,
    llm: str | None = None,
    distributed: bool = False,
) -> Outcome:
    """Without `data`, the simulated people live in a folder that is removed afterwards."""
    capabilities = scenario.capabilities
    with tempfile.TemporaryDirectory(prefix="rapport-") as scratch:
        tables: dict[str, Any] = {str(name): keys for name, keys in scenario.settings.items()}
        tables["gateway"] = tables.get("gateway", {}) | stage.gateway_settings(capabilities)
        settings = settings_for(
            config, data=data or scratch, simulation=True, llm={"url": llm}, **tables
        )
        props = prepare(scenario, settings)
        stack = stage.running_stack if distributed else stage.embedded_stack

        async def main() -> Outcome:
            async with stack(settings, capabilities) as context:
                return await play(scenario, props, context, transcript, on_wait=transcript.waiting)

        return asyncio.run(main())
