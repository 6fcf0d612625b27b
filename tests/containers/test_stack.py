"""One stack, from its first start to its last stop. The tests run in this order."""

import asyncio
import contextlib
import json
import os
import re
import subprocess
import sys

import httpx
import pytest
import redis
from websockets.asyncio.client import connect

from rapport import RapportError, plugins
from rapport.bus import NatsBus
from rapport.events.wire import Message
from rapport.reference import event_kinds
from tests.containers.stack import TAG, Stack, run, until, works
from tests.support import needs
from tests.support.voice import BRISK_PACE

pytestmark = pytest.mark.timeout(2400)  # the first run builds every image

SERVICES = set(plugins.names("services"))
# Google's stand-in is Whisper in a container of this machine, and a busy one would be too slow.
SETTINGS = f"""
[gateway]
pace = {BRISK_PACE}
[google]
endpoint = "127.0.0.1:5005"
deadline_s = 60
"""


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    with Stack(tmp_path_factory.mktemp("stack"), settings=SETTINGS) as stack:
        yield stack


def by_service(stack):
    return {service: container for (service, _), container in stack.containers().items()}


async def paired_by_the_first_operator(stack):
    """As a person does it, from the link in the console's log. Gives the screen's cookie."""
    logged = stack.compose("logs", "console")
    address, code = re.findall(r"(http://[\d.:]+)/sign-in#invite=([\w-]+)", logged)[-1]
    headers = {"Origin": address}
    async with httpx.AsyncClient(
        base_url=address, headers=headers, trust_env=False, timeout=60
    ) as browser:
        account = {"code": code, "name": "Sam", "password": "three plain words"}
        (await browser.post("/api/invitations/accept", json=account)).raise_for_status()
        assert (await browser.get("/api/people")).json()["total"] == 0
        offered = await browser.post("/api/pairings", json={"robot": "browser"})
        (await browser.post("/api/screen", json=offered.json())).raise_for_status()
        return {"Cookie": f"rapport_screen={browser.cookies['rapport_screen']}"}


async def test_a_typed_turn_is_answered_in_words_and_aloud(stack):
    address = f"127.0.0.1:{stack.port}"
    options = {"origin": f"http://{address}", "proxy": None}
    cookie = await paired_by_the_first_operator(stack)
    async with (
        asyncio.timeout(120),
        connect(f"ws://{address}/relay", additional_headers=cookie, **options) as page,
    ):

        async def send(**message):
            await page.send(json.dumps(message))

        await send(type="hello", microphone=False, camera=False, speaker=True)
        typed, said, voice = False, [], b""
        while not (said and voice):
            try:
                received = await asyncio.wait_for(page.recv(), 5)
            except TimeoutError:
                await send(type="ping")
                continue
            if isinstance(received, bytes):
                voice += received
                continue
            message = json.loads(received)
            if message["type"] == "status" and not typed:
                await send(type="typed", text="activate coaching")
                typed = True
            elif typed and message["type"] == "caption" and message["who"] == "robot":
                said.append(message["text"])
    assert "hello" in said[0].lower()


def test_every_container_is_confined(stack):
    containers = by_service(stack)
    assert set(containers) == SERVICES | {"nats", "redis"}
    probe = (
        "id -u; grep CapEff /proc/self/status; touch /file 2>&1; touch /run/secrets/x 2>&1; true"
    )
    for service, container in containers.items():
        user, capabilities, *writes = stack.inside(service, "sh", "-c", probe).splitlines()
        assert (user, int(capabilities.split()[1], 16)) == ("10001", 0), service
        assert ["Read-only file system" in line for line in writes] == [True, True], service
        limits = container["HostConfig"]
        assert limits["Memory"] > 0 and limits["LogConfig"]["Config"]["max-size"], service
        assert limits["RestartPolicy"]["Name"] == "unless-stopped", service


def test_only_the_console_is_published_and_only_on_loopback(stack):
    published = [
        (name, binding["HostIp"])
        for name, container in by_service(stack).items()
        for bindings in container["NetworkSettings"]["Ports"].values()
        for binding in bindings or ()
    ]
    assert published == [("console", "127.0.0.1")]


@pytest.fixture(scope="module")
def elsewhere(stack):
    """The address of a server on another host, which is a network namespace on this machine."""
    if os.geteuid() != 0:
        needs.missing("a network namespace needs root")
    ip, name = needs.program("ip"), f"rap{stack.project[-8:]}"
    near, far = (f"198.18.{stack.port % 256}.{n}" for n in (1, 2))  # a range kept for tests
    serve = f"import socket; s = socket.create_server(('{far}', 80)); print(flush=True); input()"
    with contextlib.ExitStack() as cleanup:
        run(ip, "netns", "add", name)
        cleanup.callback(run, ip, "netns", "delete", name)
        for command in (
            f"link add {name} type veth peer name far netns {name}",
            f"address add {near}/30 dev {name}",
            f"link set {name} up",
            f"-n {name} address add {far}/30 dev far",
            f"-n {name} link set far up",
        ):
            run(ip, *command.split())
        command = [ip, "netns", "exec", name, sys.executable, "-c", serve]
        server = cleanup.enter_context(subprocess.Popen(command, stdin=-1, stdout=-1))
        cleanup.callback(server.kill)
        server.stdout.readline()
        yield far


def reaches(stack, service, address):
    script = f"import socket; socket.create_connection(('{address}', 80), 3)"
    return works("docker", "exec", stack.name(service), "python", "-c", script)


def test_only_the_gateway_and_the_console_have_a_route_out(stack, elsewhere):
    assert {s for s in SERVICES if reaches(stack, s, elsewhere)} == {"robot-gateway", "console"}


def test_a_container_has_only_its_own_passwords_and_docker_shows_none(stack):
    def passwords(service):
        files = stack.inside(service, "sh", "-c", "cat /run/secrets/* /secrets/*/* 2>&1; true")
        return set(re.findall(r"\b[0-9a-f]{48}\b", files))

    own = [passwords(service) for service in SERVICES]
    everyones = set().union(*own)
    assert {len(each) for each in own} == {2} and len(everyones) == 2 * len(SERVICES)
    assert passwords("redis") == set()
    shown = json.dumps(stack.inspect()) + stack.compose("logs")
    assert [password for password in everyones if password in shown] == []


async def test_the_servers_refuse_a_stranger(stack):
    with pytest.raises(RapportError, match="Authorization"):
        await NatsBus.connect(f"nats://{stack.address('nats')}:4222")
    with redis.Redis(stack.address("redis")) as cache, pytest.raises(redis.AuthenticationError):
        cache.ping()


def test_an_image_holds_only_its_own_libraries(stack):
    marks = {"ai_edge_litert", "argon2", "ctranslate2", "fastapi", "openai", "piper", "torch"}
    script = f"import importlib.util as u; print(*filter(u.find_spec, {sorted(marks)}))"
    own = {
        "explainer": "openai",
        "memory-profiler": "argon2 openai",
        "stt": "ctranslate2",
        "robot-gateway": "piper",
        "console": "argon2 fastapi",
    }
    assert {service: stack.inside(service, "python", "-c", script) for service in own} == own


@pytest.mark.parametrize(
    ("volume", "owner"), [("people", "memory-profiler"), ("console", "console")]
)
def test_stored_data_are_on_a_volume_that_no_other_service_has(stack, volume, owner):
    holders = [
        (name, mount["Destination"])
        for name, container in by_service(stack).items()
        for mount in container["Mounts"]
        if mount.get("Name") == f"{stack.project}_{volume}"
    ]
    assert holders == [(owner, "/data")]
    assert f"{volume}.sqlite" in stack.inside(owner, "ls", "/data").split()


def test_redis_writes_nothing_to_disk(stack):
    with redis.Redis.from_url(stack.urls()["RAPPORT_REDIS_URL"], decode_responses=True) as cache:
        assert cache.config_get("save", "appendonly") == {"save": "", "appendonly": "no"}


async def test_malformed_events_are_dropped(stack):
    bus = await NatsBus.connect(stack.urls()["RAPPORT_NATS_URL"])
    for kind in event_kinds():
        await bus.send(Message(f"rapport.simulated.{kind.topic}", b"{not an event"))
    await bus.close()
    for name in SERVICES:
        until(lambda name=name: "malformed event dropped" in stack.logs(name), f"{name} says so")


def test_the_main_scenario(stack):
    stack.play("tests/scenarios/main.yaml")

    with redis.Redis.from_url(stack.urls()["RAPPORT_REDIS_URL"]) as cache:
        assert any(b"Arthur" in cache.get(key) for key in cache.scan_iter(_type="string"))
    assert holds(stack, "nats", "/var/tmp", "coach")
    assert not holds(stack, "nats", "/var/tmp", "knee\\|Arthur")


def holds(stack, service, folder, words):
    script = 'grep -rl "$0" $1; [ $? != 2 ]'
    return stack.inside(service, "sh", "-c", script, words, folder) != ""


def test_the_operators_commands_work_inside_the_containers(stack):
    assert "Arthur" in stack.inside("memory-profiler", "rapport", "people", "list")
    stack.inside("memory-profiler", "rapport", "people", "forget", "Arthur", "--yes")
    assert "Arthur" not in stack.inside("memory-profiler", "rapport", "people", "list")
    stack.inside("console", "rapport", "alerts")


def test_a_spoken_visit_with_the_recogniser_swapped_and_only_stt_restarted(stack, elsewhere):
    def started():
        return {name: each["State"]["StartedAt"] for name, each in by_service(stack).items()}

    before = started()
    stack.files.append("compose.google.yaml")
    stack.up()
    assert [name for name, time in started().items() if time != before[name]] == ["stt"]
    assert reaches(stack, "stt", elsewhere)

    google = stack.name("google")
    script = (needs.ROOT / "tests/containers/google_stand_in.py").read_text()
    command = ["docker", "run", "--detach", "--name", google, "--no-healthcheck"]
    command += ["--network", f"container:{stack.name('stt')}", "--volumes-from", stack.name("stt")]
    run(*command, "--entrypoint", "python", f"rapport/stt:{TAG}", "-c", script)
    try:
        until(lambda: "ready" in run("docker", "logs", google), "Google's stand-in is ready")
        stack.play("tests/containers/through_google.yaml")
        assert "my knee is a bit sore" in run("docker", "logs", google).lower()
    finally:
        subprocess.run(["docker", "rm", "--force", google], capture_output=True, check=False)
    assert "fallback recogniser" not in stack.logs("stt")


def test_nothing_of_a_guest_is_stored(stack):
    """It is played by the simulator's own container."""
    mounts = ["--volume", f"{needs.ROOT}/tests/scenarios:/scenarios:ro"]
    mounts += ["--volume", f"{needs.data('').resolve()}:/files:ro"]
    command = ["run", "/scenarios/guest.yaml", "--distributed", "--files", "/files"]
    assert "xylophone" in stack.compose("run", "--rm", *mounts, "simulator", *command)

    with redis.Redis.from_url(stack.urls()["RAPPORT_REDIS_URL"]) as cache:
        until(lambda: cache.keys("rapport:window:*") == [], "the visit has left the cache")
    assert not holds(stack, "nats", "/var/tmp", "xylophone")
    for service in ("memory-profiler", "console", "dialogue-manager", "robot-gateway"):
        assert not holds(stack, service, "/data /tmp", "xylophone"), service
    assert "xylophone" not in stack.compose("logs")


def test_no_service_lacked_a_right_or_met_an_error(stack):
    assert stack.refusals() == []
    for name in SERVICES:
        assert [line for line in stack.log_lines(name) if line["level"] == "error"] == []
    assert "NOPERM" not in stack.compose("logs")


def test_a_service_that_crashes_is_started_again(stack):
    stack.crash("explainer")
    until(lambda: stack.logs("explainer").count('"event": "started"') == 2, "it has started")


def test_new_rights_reach_the_running_broker_and_no_password_changes(stack):
    before = stack.urls("explainer")
    stack.configure(SETTINGS + '[stack.clients.patrol]\npublishes = ["log.reported"]\n')
    shown = stack.compose("run", "--rm", "secrets", "--show", "patrol").strip()
    url = shown.removeprefix("RAPPORT_NATS_URL=").replace("@nats:", f"@{stack.address('nats')}:")

    async def connect_once():
        await (await NatsBus.connect(url, timeout=60)).close()

    asyncio.run(connect_once())
    assert stack.urls("explainer") == before
    assert stack.container("nats")["RestartCount"] == 0


def test_every_service_stops_cleanly(stack):
    stack.compose("stop", "--timeout", "60")
    codes = {name: by["State"]["ExitCode"] for name, by in by_service(stack).items()}
    assert {name: codes[name] for name in SERVICES} == dict.fromkeys(SERVICES, 0)
