"""compose.yaml, built from this checkout and started under a name of its own.

    with Stack(tmp_path, settings="[gateway]\\npace = 1.5", scale={"stt": 2}) as stack:
        stack.play("tests/scenarios/main.yaml")
        stack.kill("stt", replica=2)

A `replica` counts from 1, as in the container's name. A cluster's brokers are the services `nats`,
`nats-2` and `nats-3`.

RAPPORT_TEST_BUILD is `images` (the default), `source` to mount the present source in the images
that were built before, or `nothing`.
"""

import functools
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
import uuid
from pathlib import Path

import pytest
from filelock import FileLock
from testcontainers.compose import DockerCompose

from rapport import plugins
from rapport.cli.models import needed
from rapport.settings import Settings
from rapport_sim.bench.script import VISITOR_VOICE
from tests.support import needs
from tests.support.cli import rapport
from tests.support.servers import free_port
from tests.support.voice import fixed_lines

os.environ.setdefault("TESTCONTAINERS_RYUK_DISABLED", "true")  # its image needs a registry

TAG = os.environ.get("RAPPORT_TEST_TAG", "test")
BUILD = os.environ.get("RAPPORT_TEST_BUILD", "images")
ONE_OFF = {"secrets", "models", "llm-model", "simulator", "simulator-voice"}
SMALL_LLM = "smollm2-135m"
_WITH_LLM = {"LLM_MODEL": SMALL_LLM, "LLM_URL": "http://llm:8080/v1", "LLM_THREADS": "1"}
_OF_A_SITE = ("RAPPORT_", "COMPOSE_", "LLM_", "GATEWAY_")


def run(*command, env=None):
    done = subprocess.run(
        command, cwd=needs.ROOT, env=env, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, f"{command}:\n{done.stdout[-3000:]}\n{done.stderr[-3000:]}"
    return done.stdout


def works(*command):
    return subprocess.run(command, capture_output=True, check=False).returncode == 0


def until(condition, what, timeout=300):
    """Its first true value."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"waited in vain until {what}"
        time.sleep(0.25)
    return value


def _environment():
    return {k: v for k, v in os.environ.items() if not k.startswith(_OF_A_SITE)}


def _one_at_a_time():
    return FileLock(Path(tempfile.gettempdir()) / f"rapport-images-{os.getuid()}.lock")


@functools.cache
def base_images(*also):
    """Stand-ins, so that no registry is needed, unless RAPPORT_TEST_IMAGES is `official`."""
    if not works(needs.program("docker"), "info"):
        needs.missing("no Docker engine answers")
    if not works(needs.ROOT / "deploy" / "install-compose"):
        needs.missing("Docker lacks Compose or Buildx")
    if os.environ.get("RAPPORT_TEST_IMAGES") == "official":
        return {}
    if os.geteuid() != 0:
        needs.missing("stand-in images need root; or set RAPPORT_TEST_IMAGES=official")
    if also:
        needs.program("micromamba")
    with _one_at_a_time():
        return dict(line.split("=") for line in run("deploy/stand-in-images", *also).split())


@functools.cache
def images():
    """Builds the images, and gives the variables that name them."""
    variables = base_images() | {"RAPPORT_TAG": TAG}
    if BUILD == "images":
        with _one_at_a_time():
            run("deploy/build-images", env=_environment() | variables)
    return variables


class _Compose(DockerCompose):
    environment = None

    def _run_command(self, cmd, context=None):
        # The library would pass on this process's variables, which outrank an env file's.
        done = subprocess.run(cmd, cwd=self.context, env=self.environment, capture_output=True)
        assert done.returncode == 0, f"{cmd}:\n{(done.stdout + done.stderr).decode()[-4000:]}"
        return done


class Stack:
    def __init__(
        self,
        folder,
        *,
        settings="",
        scale=None,
        cluster=False,
        llm=False,
        simulation=True,
        files=(),
        variables=None,
    ):
        """`settings` is TOML. `files` names more compose files."""
        self.project = f"rapport-test-{uuid.uuid4().hex[:8]}"
        self.port = free_port()
        self._folder = Path(folder) / self.project
        self._folder.mkdir(parents=True)
        self._cut = {}
        self.configure(settings)
        self.variables = {
            **images(),
            "COMPOSE_PROJECT_NAME": self.project,
            "CONSOLE_PORT": str(self.port),
            "RAPPORT_CONFIG": str(self._folder / "rapport.toml"),
            "RAPPORT_MODELS": str(self._site_models([SMALL_LLM] if llm else [])),
            "RAPPORT_OFFLINE": "true",
            "RAPPORT_SIMULATION": str(simulation).lower(),
            **(base_images("llm") | _WITH_LLM if llm else {}),
            **(variables or {}),
        }
        changes = self._mounted_source() if BUILD == "source" else {}
        for service, count in (scale or {}).items():
            changes.setdefault(service, {})["scale"] = count
        scaled = self._folder / "changes.yaml"
        scaled.write_text(json.dumps({"services": changes}))
        (self._folder / "empty.env").touch()
        self.files = ["compose.yaml", *(["compose.cluster.yaml"] if cluster else []), str(scaled)]
        self.files += map(str, files)
        self._profiles = ["llm"] if llm else []

    def __enter__(self):
        try:
            self._fill_voice_volume()
            self.up()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        for container in self.inspect():
            if container["State"]["Paused"]:
                run("docker", "unpause", container["Id"])
        try:
            self.compose("--profile=*", "down", "--volumes", "--remove-orphans", "--timeout", "0")
        finally:
            shutil.rmtree(self._folder)

    def configure(self, settings):
        """Containers read it when they next start."""
        path = self._folder / "rapport.toml"
        path.write_text(settings)
        path.chmod(0o644)

    def up(self):
        """As `docker compose up`, with the present `variables` and `files`."""
        try:
            self._library().start()
        except AssertionError as error:
            pytest.fail(f"{error}\n{self.compose('logs', '--tail', '15')}")
        self.wait_until_healthy()

    def compose(self, *arguments):
        library = self._library()
        command = [*library.docker_compose_command(), *arguments]
        return library._run_command(command).stdout.decode()

    def wait_until_healthy(self, *services):
        """Docker looks only every 15 s, so this says nothing of how soon a service was back."""

        def ill():
            return [
                name
                for (name, _), each in self.containers().items()
                if (name in services or not services)
                and each["State"].get("Health", {}).get("Status") != "healthy"
            ]

        def settled():
            time.sleep(2)
            return not ill() or any(c["RestartCount"] > 4 for c in self.inspect())

        try:
            until(settled, "all are healthy", 400)
        finally:
            if names := ill():
                pytest.fail(f"not healthy: {names}\n{self.compose('logs', '--tail', '20', *names)}")

    def containers(self):
        """What `docker inspect` says of each lasting container, by service and replica."""
        found = {}
        for each in self.inspect():
            labels = each["Config"]["Labels"]
            service = labels["com.docker.compose.service"]
            if service not in ONE_OFF and labels["com.docker.compose.oneoff"] == "False":
                found[service, int(labels["com.docker.compose.container-number"])] = each
        return found

    def name(self, service, replica=1):
        return f"{self.project}-{service}-{replica}"

    def container(self, service, replica=1):
        return json.loads(run("docker", "inspect", self.name(service, replica)))[0]

    def address(self, service, replica=1):
        networks = self.container(service, replica)["NetworkSettings"]["Networks"]
        return networks[f"{self.project}_inside"]["IPAddress"]

    def inside(self, service, *command, replica=1):
        """Runs a command there, which must succeed."""
        return run("docker", "exec", self.name(service, replica), *command).strip()

    def logs(self, service, replica=None):
        """Of one replica or of all, over all their restarts."""
        index = ["--index", str(replica)] if replica else []
        return self.compose("logs", "--no-log-prefix", "--no-color", *index, service)

    def log_lines(self, service, replica=None):
        lines = self.logs(service, replica).splitlines()
        return [json.loads(line) for line in lines if line.startswith("{")]

    def refusals(self):
        """What the brokers have refused to a user who lacks the right."""
        logs = "".join(self.logs(name) for name, _ in self.containers() if name.startswith("nats"))
        return sorted(set(re.findall(r"(?:Publish|Subscription) Violation.*", logs)))

    def kill(self, service, replica=1):
        """SIGKILL. It stays down until `start`."""
        run("docker", "kill", self.name(service, replica))

    def crash(self, service, replica=1):
        """SIGKILL from inside, so that the restart policy brings it back."""
        script = "kill -KILL $(cat /proc/1/task/1/children)"
        before = self.container(service, replica)["RestartCount"]
        works("docker", "exec", self.name(service, replica), "sh", "-c", script)
        until(lambda: self.container(service, replica)["RestartCount"] > before, "it restarts")

    def start(self, service, replica=1):
        """Returns once the process runs, which is before the service answers."""
        run("docker", "start", self.name(service, replica))

    def pause(self, service, replica=1):
        run("docker", "pause", self.name(service, replica))

    def unpause(self, service, replica=1):
        run("docker", "unpause", self.name(service, replica))

    def disconnect(self, service, replica=1):
        """Cuts it off from the broker, the cache and the other services."""
        network = f"{self.project}_inside"
        run("docker", "network", "disconnect", network, self.name(service, replica))

    def reconnect(self, service, replica=1):
        network, name = f"{self.project}_inside", self.name(service, replica)
        run("docker", "network", "connect", "--alias", service, network, name)

    def urls(self, user="simulator"):
        """RAPPORT_NATS_URL and RAPPORT_REDIS_URL, for a process on this machine.

        A server that is started again gets the lowest free address: its old one, unless another
        container was down meanwhile.
        """
        volume = f"{self.project}_secrets-store"
        read = ["docker", "run", "--rm", "--network", "none", "--volume", f"{volume}:/store:ro"]
        read += ["--entrypoint", "cat", f"rapport/tools:{TAG}", "/store/passwords.json"]
        passwords = json.loads(run(*read))
        brokers = sorted(name for name, _ in self.containers() if name.startswith("nats"))

        def url(scheme, service, port):
            password = passwords[f"{scheme}/{user}"]
            return f"{scheme}://{user}:{password}@{self.address(service)}:{port}"

        return {
            "RAPPORT_NATS_URL": ",".join(url("nats", broker, 4222) for broker in brokers),
            "RAPPORT_REDIS_URL": url("redis", "redis", 6379),
        }

    def settings(self, **overrides):
        """For `rapport.runner.distributed(settings, "simulator")` and `rapport_sim.stage`."""
        urls = {key.removeprefix("RAPPORT_").lower(): url for key, url in self.urls().items()}
        return Settings.load(simulation=True, **urls, **overrides)

    def play(self, scenario, *options):
        """`rapport run --distributed` from this machine, which must pass."""
        arguments = ["run", needs.ROOT / scenario, "--distributed", "--files", needs.data("")]
        done = rapport(*arguments, *options, env=self.urls())
        assert done.returncode == 0, f"{done.stdout}{done.stderr}{self.refusals()}"
        return done

    def _library(self):
        # Naming the files keeps a developer's .env and compose.override.yaml out of it.
        library = _Compose(
            needs.ROOT,
            compose_file_name=list(self.files),
            env_file=str(self._folder / "empty.env"),
            profiles=self._profiles,
            docker_command_path="docker",
            wait=False,
        )
        library.environment = _environment() | {"COMPOSE_PROGRESS": "quiet"} | self.variables
        return library

    def inspect(self):
        label = f"label=com.docker.compose.project={self.project}"
        ids = run("docker", "ps", "--all", "--quiet", "--filter", label).split()
        return json.loads(run("docker", "inspect", *ids)) if ids else []

    def _mounted_source(self):
        target = self._folder / "source"
        install = [
            Path(sys.executable).with_name("uv"),
            "pip",
            "install",
            "--python",
            sys.executable,
        ]
        run(*install, "--no-deps", "--no-cache", "--compile-bytecode", "--target", target, ".")
        services = [*plugins.names("services"), *ONE_OFF]
        return {service: {"volumes": [f"{target}:/opt/rapport:ro"]} for service in services}

    def _site_models(self, more):
        folder = self._folder / "models"
        folder.mkdir()
        folder.chmod(0o755)
        for name in [*needed(Settings()), VISITOR_VOICE, *more]:
            shutil.copytree(needs.model(name), folder / name)
        return folder

    def _fill_voice_volume(self):
        """As after an earlier start, so that each stack does not synthesise the same lines."""
        written = tomllib.loads((self._folder / "rapport.toml").read_text())
        pace = written.get("gateway", {}).get("pace")
        seed, volume = self._folder / "cache", f"{self.project}_voice"
        unfinished = shutil.ignore_patterns("*.partial")
        shutil.copytree(fixed_lines(pace), seed / "spoken", ignore=unfinished)
        for path in (seed, *seed.rglob("*")):
            path.chmod(0o755)  # the container's user is not this one
        labels = {"project": self.project, "volume": "voice"}
        run(
            *("docker", "volume", "create", volume),
            *(f"--label=com.docker.compose.{key}={value}" for key, value in labels.items()),
        )
        run(
            *("docker", "run", "--rm", "--network=none", f"--volume={volume}:/data"),
            *(f"--volume={seed}:/seed:ro", "--entrypoint=cp", f"rapport/robot-gateway:{TAG}"),
            *("-r", "/seed", "/data/cache"),
        )
