"""What the robot is told of whether its call has reached anybody."""

import asyncio
from dataclasses import replace

import pytest

from rapport.alerts.keeper import Keeper, SilentKeeper
from rapport.alerts.webhooks import Webhooks
from rapport.events.alerts import AlertAcknowledged, AlertRouted
from rapport.runner import running
from rapport.settings import Settings
from tests.support.events import watch
from tests.unit.alerts.test_keeper import Forgetful, kept

pytestmark = pytest.mark.looptime


@pytest.fixture
def context(context):
    return replace(context, journal=Forgetful(context.settings.data))


@pytest.fixture
async def routes(context):
    seen = (await watch(context.bus, AlertRouted)).seen

    async def after(seconds):
        await asyncio.sleep(seconds)
        told, seen[:] = [event.reached for event in seen], []
        return told

    after.seen = seen
    return after


def with_webhooks(context, monkeypatch, down):
    async def send(_, name, alert):
        await asyncio.sleep(2)
        return "HTTP 500" if name in down else None

    monkeypatch.setattr(Webhooks, "send", send)
    return replace(context, settings=Settings.load(alerts={"webhooks": ["http://127.0.0.1/"] * 2}))


async def test_with_no_desk_and_no_webhook_nobody_is_reached_and_each_repeat_is_told(
    context, routes
):
    async with running(context, [Keeper]):
        raised = await kept(context)
        assert await routes(0.01) == [False]
        assert await routes(60) == []
        await kept(context, id=raised.id)
        assert await routes(0.01) == [False]


async def test_a_simulation_reaches_nobody_whatever_webhooks_are_set(context, routes, monkeypatch):
    async with running(with_webhooks(context, monkeypatch, ()), [SilentKeeper]):
        await kept(context)
        assert await routes(0.01) == [False]


async def test_a_desk_counts_while_it_is_open_and_through_a_change_of_page(context, routes):
    async with running(context, [Keeper]) as [keeper]:
        await kept(context)
        with keeper.desks.page():
            assert await routes(0.01) == [False, True]
        assert await routes(1.5) == []
        with keeper.desks.page():
            assert await routes(5) == []
        assert await routes(5) == [False]


async def test_a_desk_that_has_just_closed_is_not_reached_by_a_new_alert(context, routes):
    async with running(context, [Keeper]) as [keeper]:
        with keeper.desks.page():
            await asyncio.sleep(1)
        await kept(context)
        assert await routes(0.01) == [False]


async def test_a_desk_that_stops_answering_no_longer_counts(context, routes):
    async with running(context, [Keeper]) as [keeper]:
        with keeper.desks.page() as answered:
            await kept(context)
            assert await routes(0.01) == [True]
            for _ in range(10):
                answered(True)
                assert await routes(2) == []
            assert await routes(8) == [False]
            answered(True)
            assert await routes(0.01) == [True]


async def test_webhooks_decide_it_once_one_has_taken_it_or_all_have_failed(
    context, routes, monkeypatch
):
    down = {"webhook_1", "webhook_2"}
    async with running(with_webhooks(context, monkeypatch, down), [Keeper]):
        await kept(context)
        assert await routes(3) == []
        assert await routes(2) == [False]
        down.remove("webhook_2")
        assert await routes(300) == [True]


async def test_a_change_while_the_broker_is_away_is_told_when_it_is_back(
    context, routes, monkeypatch
):
    async with running(context, [Keeper]):
        await kept(context)
        assert await routes(1) == [False]
        with monkeypatch.context() as cut:
            cut.setattr(type(context.bus), "connected", False)
            assert await routes(5) == []
        assert await routes(2) == [False]


async def test_a_full_disk_is_one_alert_however_many_visits_meet_it(context, routes):
    acknowledged = await watch(context.bus, AlertAcknowledged)
    async with running(context, [Keeper]) as [keeper]:
        raised = [await kept(context, reason="storage", robot=robot) for robot in ("gym", "hall")]
        await kept(context, reason="emergency")
        assert sorted(alert.reason for alert in keeper.board.alerts()) == ["emergency", "storage"]
        both = {(event.robot, event.id) for event in raised}
        assert both < {(event.robot, event.alert) for event in routes.seen}
        await keeper.acknowledge(keeper.board.open_for("storage"), "staff_page")
        await kept(context, reason="storage", robot="hall", id=raised[1].id)
        assert {(event.robot, event.alert) for event in acknowledged.seen} == both
        assert keeper.board.open_for("storage") is None
        again = await kept(context, reason="storage")
        assert keeper.board.open_for("storage").id == again.id
