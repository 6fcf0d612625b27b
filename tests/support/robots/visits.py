"""Plays a scenario to the real services through a network adapter and its stand-in."""

import asyncio
import re

from rapport.events import relay
from rapport.events.robot import MotionFinished, RobotLost
from rapport.settings import Settings
from rapport.sound import RATE
from rapport_sim import stage
from rapport_sim.body import Body
from rapport_sim.player import play
from rapport_sim.props import prepare
from rapport_sim.scenario import load_scenario
from rapport_sim.transcript import Transcript
from tests.support import needs
from tests.support.events import watch

LEG = re.compile(r"hip|knee|ankle|leg", re.I)


class Remote(Body):
    """What the visitor does reaches the stand-in's senses, and nothing goes by the bus."""

    def __init__(self, context, capabilities, stand_in):
        super().__init__(context, stage.ROBOT, capabilities)
        self._stand_in = stand_in
        self._heard = b""
        self._frames = 0

    async def carry(self, event):
        if isinstance(event, relay.RelayHeard):
            self._heard += event.pcm
            if len(self._heard) >= 2 * RATE * self._stand_in.chunk_s:
                pcm, self._heard = self._heard, b""
                await self._stand_in.hear(pcm)
        elif isinstance(event, relay.RelaySaw):
            self._frames += 1
            if self._frames % 3 == 1:  # three a second, as over a poor network
                await self._stand_in.see(event.jpeg)

    async def set_link(self, working):
        await (self._stand_in.restore() if working else self._stand_in.cut())


async def main_scenario_with_a_cut(robot, *, whole=False, **tables):
    """The link goes for a second as the first stretch begins. Gives the motions' endings.

    Unless it is played `whole`, it ends with the second stretch, the one that needs legs. What
    follows asks nothing new of an adapter.
    """
    scenario = load_scenario(needs.ROOT / "tests" / "scenarios" / "main.yaml", needs.data(""))
    steps = list(scenario.steps)
    after = 1 + next(n for n, step in enumerate(steps) if "START_ROUTINE" in step.expect.action)
    steps[after] = steps[after].model_copy(update={"cut_link_s": 1})
    steps = steps if whole else steps[: after + 3]
    scenario = scenario.model_copy(update={"steps": tuple(steps)})
    gateway = {"robot": robot.url, "name": stage.ROBOT, "voice": "robot", "screen": True}
    gateway |= {"clause_gap_s": 0, "sentence_gap_s": 0}  # it is played in real time
    given = scenario.settings | robot.settings | tables | {"gateway": gateway}
    settings = Settings.load(simulation=True, **given)
    props = await asyncio.to_thread(prepare, scenario, settings)
    async with stage.embedded_stack(settings, scenario.capabilities) as context:
        seen = await watch(context.bus, RobotLost, MotionFinished)
        body = Remote(context, scenario.capabilities, robot)
        outcome = await play(scenario, props, context, Transcript(json=False), body)
    assert outcome.failure is None, outcome.failure
    assert seen.all(RobotLost)
    assert any("Arthur" in said for said in robot.said)
    assert not [joint for motion in robot.motions for joint in motion if LEG.search(joint)]
    return seen.all(MotionFinished)
