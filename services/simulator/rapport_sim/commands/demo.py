"""`rapport demo`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.options import Config, Json, Llm, complain
from rapport_sim.commands.run import FAILED, perform
from rapport_sim.scenario import load_scenario
from rapport_sim.timeline import make_folder, median_delay_ms, write_timeline
from rapport_sim.transcript import Transcript

_SYNTHETIC = (
    "The visitor is a synthetic voice, heard through the real speech detector and recogniser."
)
_RECORDED = "The visitor is recordings of a real person, and a synthetic voice for other sentences."
_DRAWN = "The visitor's body is simulated: scripted landmarks, not camera footage."
_FILMED = "The camera sees real photos and footage."
_DELAYS = "Each delay runs from the end of the visitor's speech to the robot's first sound."


def demo(
    script: Annotated[
        Path | None,
        typer.Argument(metavar="[SCENARIO.yaml]", help="Play this in place of the usual visits."),
    ] = None,
    files: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where its recordings and footage are.")
    ] = None,
    out: Annotated[Path, typer.Option(metavar="DIR", help="Folder for the timeline.")] = Path(
        "rapport-demo"
    ),
    json: Json = False,
    config: Config = None,
    llm: Llm = None,
) -> None:
    """Two simulated visits and a question, with no hardware."""
    make_folder(out)
    scenario = load_scenario(script or Path(__file__).parents[1] / "demo.yaml", files)
    voice = _RECORDED if any(step.play for step in scenario.steps) else _SYNTHETIC
    body = _FILMED if any(step.show for step in scenario.steps) else _DRAWN
    print(f"{scenario.name}, in real time.", voice, body, _DELAYS, "", sep="\n", file=sys.stderr)
    outcome = perform(scenario, Transcript(json=json), config, llm=llm)
    page = out / "timeline.html"
    write_timeline(page, scenario, outcome)
    if outcome.failure:
        complain(f"the demo failed at {outcome.failure}; see {page}")
        raise typer.Exit(FAILED)
    print(f"\nMedian reply delay: {median_delay_ms(outcome)} ms", file=sys.stderr)
    print(f"Listen to it: {page.resolve().as_uri()}", file=sys.stderr)
