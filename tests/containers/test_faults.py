"""One visit outlasts every fault. How soon it resumes is for tests/benchmarks/faults.py."""

import pytest

from rapport.events.alerts import AlertRaised
from tests.containers import faults
from tests.containers.visitor import SETTINGS, visiting

pytestmark = pytest.mark.timeout(2400)


async def test_a_visit_outlasts_the_loss_of_each_part_in_turn(start_stack):
    stack = start_stack(settings=SETTINGS, llm=True)
    async with visiting(stack) as visitor:
        async for row in faults.each_part_in_turn(stack, visitor):
            print(row)
        await faults.check_that_nothing_was_lost(stack, visitor)
        assert len({alert.id for alert in visitor.seen.all(AlertRaised)}) == 1


async def test_with_replicas_and_three_brokers_a_loss_costs_at_most_one_turn(start_stack):
    pairs = dict.fromkeys(faults.REPLICATED, 2)
    stack = start_stack(settings=SETTINGS, scale=pairs, cluster=True)
    async with visiting(stack) as visitor:
        async for row in faults.one_of_each_pair(stack, visitor):
            print(row)
            assert row.repeats <= 1, row
        await faults.check_that_nothing_was_lost(stack, visitor)
