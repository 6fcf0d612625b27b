import socket

from rapport.cli.encryption import encryption_of
from rapport.cli.models import needed
from tests.support import needs, servers
from tests.support.cli import json_lines, rapport


def faults(*options, **env):
    done = rapport("doctor", "--json", *options, env=env)
    found = {line["check"]: line["detail"] for line in json_lines(done) if not line["ok"]}
    assert done.returncode == bool(found), done.stderr
    return found


def test_a_sound_set_up_passes(settings):
    for model in needed(settings):
        needs.model(model)
    assert faults(RAPPORT_CONSOLE__PORT=servers.free_port()) == {}


def test_each_fault_comes_with_its_cure(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        found = faults(
            RAPPORT_CONSOLE__PORT=taken.getsockname()[1],
            RAPPORT_MODEL_CACHE=tmp_path / "none",
            RAPPORT_MODELS="",
        )
    assert "run `rapport models`" in found["stt"]
    assert "in use" in found["console"]


def test_a_bad_setting_is_named_under_its_own_service():
    found = faults(RAPPORT_CONSOLE__PORT=servers.free_port(), RAPPORT_EXPLAINER__WINDOW_S="soon")
    assert "RAPPORT_EXPLAINER__WINDOW_S" in found["explainer"]
    assert "memory-profiler" not in found


def test_services_that_are_not_on_the_broker_are_named(nats, redis):
    found = faults("--distributed", RAPPORT_NATS_URL=nats.url, RAPPORT_REDIS_URL=redis.url)
    assert "not running: audio-ingest, console" in found["servers"]


def warnings(*options, **env):
    lines = json_lines(rapport("doctor", "--json", *options, env=env))
    assert all(line["ok"] for line in lines if line["warning"])
    return {line["check"]: line["detail"] for line in lines if line["warning"]}


def test_it_warns_when_nobody_would_be_reached_or_the_data_lie_open(settings, tmp_path):
    without_models = {"RAPPORT_MODEL_CACHE": tmp_path / "none", "RAPPORT_MODELS": ""}
    without_models["RAPPORT_CONSOLE__PORT"] = servers.free_port()
    found = warnings(**without_models)
    assert "nobody is reached" in found["alerts"]
    assert ("encryption" in found) == (not encryption_of(settings.data).encrypted)
    assert "data folder" not in found
    (settings.data / "thesis.txt").touch()
    settings.data.chmod(0o755)
    found = warnings(RAPPORT_ALERTS__WEBHOOKS='["http://127.0.0.1/"]', **without_models)
    assert "alerts" not in found
    assert "other users can open it" in found["data folder"]


def test_an_emptied_journal_and_console_are_named(settings, tmp_path):
    settings.data.mkdir()
    for name in ("journal", "console"):
        (settings.data / f"{name}.sqlite").touch()
    found = faults(
        RAPPORT_CONSOLE__PORT=servers.free_port(),
        RAPPORT_MODEL_CACHE=tmp_path / "none",
        RAPPORT_MODELS="",
    )
    for name in ("journal", "console"):
        assert f"{name}.sqlite has been emptied" in found[name]
