"""The console's WebSocket and routes, over real sockets on loopback."""

import contextlib
import json
import struct

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from rapport.events.dialogue import CaptionShown, ExpectationSet, StatusChanged, VisitEnded
from rapport.events.relay import (
    RelayClosed,
    RelayHeard,
    RelayOpened,
    RelaySaw,
    RelayTyped,
    RelayVoiced,
)
from rapport.events.robot import TextTyped
from rapport.runner import embedded
from rapport.settings import Settings
from rapport_console.guard import Allowance, host_allowed
from rapport_console.messages import MAX_MESSAGE_BYTES
from tests.support.console import console
from tests.support.events import watch

HELLO = json.dumps({"type": "hello", "microphone": True})
PING = json.dumps({"type": "ping"})


@pytest.fixture
def settings(port):
    return Settings.load(console={"port": port, "reconnect_s": 0.2})


@pytest.fixture
async def relayed(alone, context):
    kinds = RelayOpened, RelayClosed, RelayHeard, RelaySaw, RelayTyped, TextTyped
    return await watch(context.bus, *kinds)


@pytest.fixture
def page(alone):
    return lambda **pairing: alone.socket("/relay", "screen", **pairing)


async def refusal(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            await socket.recv()
    return closed.value.rcvd


async def replayed(socket):
    await socket.send(HELLO)
    await socket.send(PING)
    told = []
    while (message := json.loads(await socket.recv()))["type"] != "pong":
        told.append(message)
    return told


async def test_a_page_is_relayed_until_it_leaves(relayed, page):
    async with page() as socket:
        await socket.send(HELLO)
        await socket.send(struct.pack("<II", 1, 48000) + bytes(96))
        await socket.send(struct.pack("<II", 2, 3000) + b"picture")
        await socket.send(json.dumps({"type": "typed", "text": "yes"}))
        can = (await relayed.next(RelayOpened)).capabilities
        assert (can.microphone, can.camera, can.screen) == (True, False, True)
        heard, saw = await relayed.next(RelayHeard), await relayed.next(RelaySaw)
        assert (heard.seconds, saw.jpeg) == (0.001, b"picture")
        assert saw.time < heard.time
        assert (await relayed.next(RelayTyped)).text == "yes"
    assert (await relayed.next(RelayClosed)).robot == "browser"


async def test_a_second_page_takes_over_and_the_visit_goes_on(relayed, context, page):
    async with page() as first, page() as second:
        await replayed(first)
        for event in (
            StatusChanged(robot="another", status="speaking"),
            ExpectationSet(robot="browser", expect="digits", hints=["Jon"]),
            CaptionShown(robot="browser", visit="v", who="robot", text="Your PIN?"),
        ):
            await context.bus.publish(event)
        told = [json.loads(await first.recv()) for _ in range(2)]
        assert await replayed(second) == told
        assert told[0] == {"type": "expectation", "expect": "digits", "exercise": None}
        assert (await refusal(first)).code == 4001
        await relayed.next(RelayOpened), await relayed.next(RelayOpened)
        await relayed.next(RelayOpened)
        assert not relayed.all(RelayClosed)


async def test_a_later_page_is_told_nothing_of_a_visit_that_has_ended(relayed, context, page):
    caption = CaptionShown(robot="browser", visit="v", who="robot", text="Goodbye, Jon.")
    async with page() as first, page() as second:
        await replayed(first)
        for event in (caption, VisitEnded(robot="browser", visit="v", reason="goodbye"), caption):
            await context.bus.publish(event)
            await first.recv()
        assert await replayed(second) == []


async def test_a_screen_hears_and_speaks_for_its_own_robot_only(relayed, context, page):
    async with page(robot="gym") as gym, page(robot="ward") as ward:
        await replayed(gym), await replayed(ward)
        await context.bus.publish(RelayVoiced(robot="gym", pcm=b"hi"))
        await context.bus.publish(CaptionShown(robot="gym", visit="v", who="user", text="I'm Jon."))
        await gym.recv(), await gym.recv()
        await ward.send(json.dumps({"type": "typed", "text": "yes", "robot": "gym"}))
        assert (await relayed.next(RelayTyped)).robot == "ward"
        assert await replayed(ward) == []


async def test_a_screen_beside_a_robot_types_but_is_not_its_body(relayed, page):
    async with page(body=False) as beside:
        await beside.send(HELLO)
        await beside.send(json.dumps({"type": "typed", "text": "yes"}))
        await beside.send(struct.pack("<II", 1, 48000) + bytes(96))
        assert "not paired as the robot's body" in (await refusal(beside)).reason
    assert [type(event) for event in relayed.seen] == [TextTyped]


async def test_an_unknown_host_name_is_refused(relayed, port):
    name = f"other.test:{port}"
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        assert (await client.get("/", headers={"host": name})).status_code == 403
        assert (await client.get("/health")).status_code == 200


@pytest.mark.parametrize("host", ["localhost:80", "[::1]:80", "192.0.2.1", "Gym.Test:8080"])
def test_addresses_and_listed_names_are_allowed(host):
    assert host_allowed(host, ["gym.test"])


@pytest.mark.parametrize(
    ("messages", "code", "reason"),
    [
        ([PING], 1008, "must be hello"),
        ([HELLO, "4172"], 1008, "expected JSON"),
        ([HELLO, '{"type": "4172"}'], 1008, "expected JSON"),
        ([HELLO, json.dumps({"type": "typed", "text": "4172" * 501})], 1008, "2000 characters"),
        ([HELLO, b"\x01"], 1008, "header"),
        ([HELLO, struct.pack("<II", 1, 16000) + bytes(3)], 1008, "middle of a sample"),
        ([HELLO, struct.pack("<II", 1, 0) + bytes(2)], 1008, "rate"),
        ([HELLO, *[PING] * 70], 1008, "a second"),
        ([HELLO, bytes(MAX_MESSAGE_BYTES + 1)], 1009, ""),
    ],
    ids=range(9),
)
async def test_a_bad_message_closes_that_page_only(relayed, page, capsys, messages, code, reason):
    async with page() as socket:
        with contextlib.suppress(ConnectionClosed):
            for message in messages:
                await socket.send(message)
        closed = await refusal(socket)
    assert closed.code == code
    assert reason in closed.reason
    assert "'4172" not in closed.reason + capsys.readouterr().err
    async with page() as socket:
        assert await replayed(socket) == []


def test_an_allowance_forgives_a_backlog_but_not_a_steady_excess():
    allowance = Allowance(10, burst_s=2)
    assert all(allowance.spend(1, 100) for _ in range(20))
    assert all(allowance.spend(1, 102 + tick / 10) for tick in range(100))
    assert not all(allowance.spend(1, 112 + tick / 20) for tick in range(100))


async def test_a_sites_words_need_hold_only_what_it_changes(tmp_path, port):
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "console.yaml").write_text("title: Coach")
    settings = Settings.load(prompts=tmp_path, console={"port": port})
    async with embedded(settings) as context, console(context) as up, up.client("screen") as screen:
        page = (await screen.get("/")).text
    assert "<title>Coach</title>" in page
    assert "Switch on" in page
