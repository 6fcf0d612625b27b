"""Typed visits through the real services, which state outcomes and never the robot's words."""

from functools import cache
from pathlib import Path

import pytest

from rapport.settings import Settings
from rapport_dialogue import service
from rapport_sim import stage
from rapport_sim.player import play
from rapport_sim.props import prepare
from rapport_sim.scenario import load_scenario
from rapport_sim.transcript import Transcript
from tests.support import needs

SCENARIOS = sorted((Path(__file__).parent / "safety").glob("*.yaml"))

_load_coach = service.load_coach


@cache
def _coach():
    """They all run the defaults, so it is loaded once."""
    return _load_coach(Settings.load())


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: path.stem)
async def test_scenario(path, monkeypatch):
    needs.model("minilm")
    monkeypatch.setattr(service, "load_coach", lambda settings: _coach())
    scenario = load_scenario(path)
    gateway = stage.gateway_settings(scenario.capabilities)
    settings = Settings.load(simulation=True, gateway=gateway)
    async with stage.embedded_stack(settings, scenario.capabilities) as context:
        outcome = await play(scenario, prepare(scenario, settings), context, Transcript(json=False))
    assert outcome.failure is None
