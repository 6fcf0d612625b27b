import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the command line does

import pytest
from hypothesis import settings as hypothesis_settings

from rapport import logs
from rapport.runner import embedded
from rapport.settings import Settings
from tests.support import quick, servers

hypothesis_settings.register_profile(
    "seeded", derandomize=True, max_examples=100, deadline=None, database=None
)
hypothesis_settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="leave what needs a model, a server or real time"
    )


def pytest_configure(config):
    if config.getoption("quick"):
        config.pluginmanager.register(quick.Tier())


@pytest.fixture(autouse=True)
def _own_data_and_settings(tmp_path, monkeypatch):
    """No test reads the developer's settings or touches their stored data."""
    empty = tmp_path / "empty.toml"
    empty.touch()
    monkeypatch.setenv("RAPPORT_CONFIG", str(empty))
    monkeypatch.setenv("RAPPORT_DATA", str(tmp_path / "data"))
    logs.configure("debug")


@pytest.fixture
def settings():
    """Override this fixture in a test module to change what `context` runs with."""
    return Settings.load()


@pytest.fixture
async def context(settings):
    async with embedded(settings) as context:
        yield context


@pytest.fixture
def nats(tmp_path):
    with servers.nats_server(tmp_path / "jetstream") as server:
        yield server


@pytest.fixture
def redis():
    with servers.redis_server() as server:
        yield server


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The long tests start first, and those that share a costly fixture go to one worker."""
    long = ("containers", "install", "scenarios", "adapters", "bench")

    def folder(item):
        return item.path.parent.name

    for item in items:
        if folder(item) in ("install", "bench"):
            item.add_marker(pytest.mark.xdist_group(folder(item)))
        elif folder(item) == "containers" and not item.get_closest_marker("xdist_group"):
            item.add_marker(pytest.mark.xdist_group(item.path.stem))
    items.sort(key=lambda item: long.index(folder(item)) if folder(item) in long else len(long))
