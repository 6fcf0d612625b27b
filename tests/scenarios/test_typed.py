"""Typed visits through the real services: those of safety, and each skill's own."""

from copy import copy
from functools import cache
from pathlib import Path

import pytest

from rapport.settings import Settings
from rapport_dialogue import service, skills
from rapport_dialogue.settings import DialogueSettings
from rapport_sim import stage
from rapport_sim.player import play
from rapport_sim.props import prepare
from rapport_sim.scenario import load_scenario
from rapport_sim.transcript import Transcript
from tests.support import needs

SCENARIOS = sorted((Path(__file__).parent / "safety").glob("*.yaml"))
SCENARIOS += sorted(Path(skills.__file__).parent.glob("*/scenario.yaml"))

_load_coach = service.load_coach


@cache
def _coach():
    return _load_coach(Settings.load())


def _loaded_once(settings):
    coach = copy(_coach())
    coach.settings = settings.section(DialogueSettings)
    return coach


@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parent.name}-{path.stem}")
async def test_scenario(path, monkeypatch, capsys):
    needs.model("minilm")
    monkeypatch.setattr(service, "load_coach", _loaded_once)
    scenario = load_scenario(path)
    gateway = stage.gateway_settings(scenario.capabilities)
    settings = Settings.load(simulation=True, gateway=gateway, **scenario.settings)
    async with stage.embedded_stack(settings, scenario.capabilities) as context:
        outcome = await play(scenario, prepare(scenario, settings), context, Transcript(json=False))
    assert outcome.failure is None
    assert "a skill is dropped" not in capsys.readouterr().err
