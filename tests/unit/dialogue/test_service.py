"""The shell, with the real services around it."""

import pytest

from rapport import RapportError
from rapport.events.memory import IdentityChecked, IdentityClaimed, MemoryWritten
from rapport.events.robot import Capabilities
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_sim import stage
from tests.support import needs
from tests.support.events import watch


async def test_a_write_made_while_memory_is_away_is_sent_again():
    needs.model("minilm")
    async with (
        embedded(Settings.load(gateway={"voice": "none"})) as context,
        running(context, ["robot-gateway", "dialogue-manager"]),
        stage.visit(context, Capabilities(), lambda line: None) as (body, observer),
    ):

        async def type_lines(*lines):
            for line in lines:
                turns = observer.turns
                await body.write(line)
                assert await observer.until(
                    lambda turns=turns: observer.turns > turns and observer.is_ready, 30
                )

        async with running(context, ["memory-profiler"]):
            await type_lines("activate coaching", "no", "yes", "Ada", "4172")
        await type_lines("my wrist hurts", "goodbye")
        written = await watch(context.bus, MemoryWritten)
        async with running(context, ["memory-profiler"]):
            await written.next()
            claim = IdentityClaimed(robot="r1", visit="next", name="Ada", pin="4172")
            reply = await context.bus.ask(claim, IdentityChecked, 30)
    assert [fact.subject for fact in reply.profile.facts] == ["wrist"]


async def test_stopping_with_words_that_were_never_stored_is_an_error():
    needs.model("minilm")
    with pytest.raises(RapportError, match="could not all be stored"):
        async with (
            embedded(Settings.load(gateway={"voice": "none"})) as context,
            running(context, ["robot-gateway", "dialogue-manager"]),
            stage.visit(context, Capabilities(), lambda line: None) as (body, observer),
        ):
            await body.write("I had a fall yesterday")
            assert await observer.until(lambda: ("concern", "fall") in observer.signs, 30)
