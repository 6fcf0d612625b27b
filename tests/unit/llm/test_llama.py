"""A real llama.cpp server with the smallest model."""

import asyncio
import json
import os
import signal
import sys
from pathlib import Path

import httpx
import pytest
from filelock import FileLock

from rapport import RapportError
from rapport.llm import ModelFailed, clauses, language_model
from rapport.llm.install import find_server, wait_for_program
from rapport.llm.server import local_server
from rapport.settings import Settings
from tests.support import needs

MODEL = "smollm2-135m"
SYSTEM = {"role": "system", "content": "Answer briefly."}
ASK = [SYSTEM, {"role": "user", "content": "What is the capital of France?"}]


@pytest.fixture
def llm():
    needs.model(MODEL)
    program = find_server(Settings.load()) or needs.missing("llama-server is not installed")
    # Repeatable, and sharing the machine with other tests. `rapport bench` measures its speed.
    small = {"threads": 1, "context_tokens": 256, "temperature": 0, "deadline_s": 300}
    return {"url": "local", "model": MODEL, "server": str(program), **small}


def servers_of(parent):
    """The ids of the llama.cpp processes that `parent` started."""
    tasks = Path(f"/proc/{parent}/task").glob("*/children")
    children = [int(pid) for task in tasks for pid in task.read_text().split()]
    return [pid for pid in children if is_server(pid)]


def is_server(pid):
    try:
        return b"llama-server" in Path(f"/proc/{pid}/cmdline").read_bytes()
    except OSError:
        return False


async def reply(model, messages=ASK, **options):
    stream = model.stream(messages, max_tokens=16, **options)
    return " ".join([clause async for clause in clauses(stream)])


async def test_services_share_one_server_that_answers_and_ends_with_them(llm):
    settings = Settings.load(llm=llm)
    async with language_model(settings) as model:
        async with language_model(settings):
            assert len(servers_of(os.getpid())) == 1
        assert "Paris" in await reply(model)

        endless = model.stream([{"role": "user", "content": "Tell a long story."}], max_tokens=200)
        await anext(endless)
        await endless.aclose()
        schema = {"enum": ["NEXT_EXERCISE", "STOP_ROUTINE"]}
        chosen = "".join([p async for p in model.stream(ASK, max_tokens=20, schema=schema)])
        assert json.loads(chosen) in schema["enum"]
        with pytest.raises(ModelFailed, match="too long"):
            await reply(model, [{"role": "user", "content": "word " * 400}])
    assert not servers_of(os.getpid())


async def test_a_warmed_prefix_is_not_read_again_and_strangers_are_kept_out(llm):
    prefix = [{"role": "system", "content": "You are a kind coach who answers briefly. " * 4}]
    request = {"messages": [*prefix, {"role": "user", "content": "Hi"}], "max_tokens": 1}
    async with (
        local_server(Settings.load(llm=llm)) as reach,
        language_model(Settings.load(llm=dict(reach))) as model,
        httpx.AsyncClient(base_url=reach.url, timeout=300, trust_env=False) as http,
    ):
        await model.warm(prefix)
        assert (await http.post("/chat/completions", json=request)).status_code == 401
        key = {"Authorization": f"Bearer {reach.api_key.get_secret_value()}"}
        timings = (await http.post("/chat/completions", json=request, headers=key)).json()[
            "timings"
        ]
    assert timings["cache_n"] > 3 * timings["prompt_n"]


async def test_a_server_that_dies_is_started_again(llm):
    async with language_model(Settings.load(llm=llm)) as model, asyncio.timeout(300):
        (first,) = servers_of(os.getpid())
        os.kill(first, signal.SIGKILL)
        while True:
            try:
                assert "Paris" in await reply(model)
                break
            except ModelFailed:
                await asyncio.sleep(0.5)
        assert servers_of(os.getpid()) != [first]


async def test_the_server_does_not_outlive_a_killed_process(llm):
    script = (
        "import asyncio\nfrom rapport.llm import language_model\n"
        "from rapport.settings import Settings\n"
        "async def main():\n"
        f"    async with language_model(Settings.load(llm={llm!r})):\n"
        "        print('up', flush=True)\n        await asyncio.sleep(300)\n"
        "asyncio.run(main())"
    )
    owner = await asyncio.create_subprocess_exec(sys.executable, "-c", script, stdout=-1)
    await owner.stdout.readline()
    started = servers_of(owner.pid)
    owner.kill()
    await owner.wait()
    assert len(started) == 1
    async with asyncio.timeout(60):
        while is_server(started[0]):  # noqa: ASYNC110  (it is not this process's child)
            await asyncio.sleep(0.1)


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "No such file"), (b"<html>", "not a GGUF file"), (b"GGUF\3\0\0\0", "could not serve")],
)
async def test_a_bad_model_file_is_named(llm, tmp_path, content, cause):
    path = tmp_path / "mine.gguf"
    if content:
        path.write_bytes(content)
    with pytest.raises(RapportError, match=cause) as raised:
        async with language_model(Settings.load(llm=llm | {"model": str(path)})):
            pass
    assert "mine.gguf" in str(raised.value)


@pytest.mark.parametrize("offline", [True, False])
async def test_with_no_way_to_install_it_says_what_to_run(tmp_path, monkeypatch, offline):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("RAPPORT_LLM__SERVER", raising=False)
    monkeypatch.delenv("CXX", raising=False)
    settings = Settings.load(model_cache=tmp_path, offline=offline, llm={"url": "local"})
    with pytest.raises(RapportError, match="conda install"):
        async with language_model(settings):
            pass


@pytest.mark.parametrize("given_up", [True, False])
async def test_it_says_that_it_waits_for_another_install(tmp_path, monkeypatch, capsys, given_up):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv("RAPPORT_LLM__SERVER", raising=False)
    program = tmp_path / "llama.cpp" / "llama-server"
    with FileLock(program.with_name(".lock")):
        waiting = asyncio.create_task(wait_for_program(Settings.load(model_cache=tmp_path)))
        while not waiting.done() and "Waiting for another process" not in capsys.readouterr().err:
            await asyncio.wait([waiting], timeout=0.01)
        if given_up:
            assert waiting.cancel()
            await asyncio.get_running_loop().shutdown_default_executor()  # as Ctrl-C must
        else:
            program.touch(0o700)
            assert await waiting == program
