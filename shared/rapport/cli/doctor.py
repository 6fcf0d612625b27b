"""`rapport doctor`."""

import asyncio
import contextlib
import shutil
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from typing import Annotated

import typer

from rapport import backup_state, data_folder, plugins
from rapport.alerts.settings import AlertSettings
from rapport.cli.checkup import Verdict, check_robot
from rapport.cli.encryption import encryption_of
from rapport.cli.options import Config, Data, Json, Llm, print_json, settings_for
from rapport.errors import RapportError, one_line
from rapport.events.base import SITE
from rapport.events.monitoring import BackupsReported, BackupState
from rapport.events.system import ServicesCalled
from rapport.health import roll_call
from rapport.language import Language
from rapport.llm import language_model
from rapport.models import ModelStore
from rapport.runner import distributed, embedded, running
from rapport.settings import Settings

MIN_FREE_MB = 500
Check = Callable[[], Awaitable[str]]


class Caution(str):
    """What a check found that is no fault, but that the site should know of."""


def doctor(
    servers: Annotated[
        bool, typer.Option("--distributed", help="Check NATS, Redis and the services on them.")
    ] = False,
    robot: Annotated[
        str | None,
        typer.Option(metavar="URL", help="Check only this robot: its hearing, sight and speech."),
    ] = None,
    move: Annotated[
        bool, typer.Option("--move", help="With --robot: turn one joint a little, and back.")
    ] = False,
    json: Json = False,
    data: Data = None,
    config: Config = None,
    llm: Llm = None,
) -> None:
    """Check this set-up and say how to mend it. Exit 1 for a failure, and not for a warning."""
    if move and robot is None:
        raise RapportError("--move needs --robot URL")
    settings = settings_for(
        config, data=data, offline=True, llm={"url": llm}, gateway={"robot": robot}
    )
    verdicts: list[bool] = []

    def tell(verdict: Verdict) -> None:
        name, ok, detail = verdict
        verdicts.append(ok)
        warning = isinstance(detail, Caution)
        if json:
            print_json(check=name, ok=ok, warning=warning, detail=detail)
        else:
            word = "warn" if warning else "ok" if ok else "FAIL"
            print(f"{word:6}{name:19}{detail}", flush=True)

    if robot is None:
        for name, check in _checks(settings, servers):
            tell((name, *asyncio.run(_verdict(check))))
    else:
        asyncio.run(check_robot(settings, move, tell))
    if not all(verdicts):
        raise typer.Exit(1)


def _checks(settings: Settings, servers: bool) -> Iterator[tuple[str, Check]]:
    if servers:
        yield "servers", partial(_servers, settings)
        yield "backups", partial(_reported_backups, settings)
        if settings.data.is_dir():  # in a container, a volume on the same disk as the people's
            yield "encryption", partial(_encryption, settings)
        yield "alerts", partial(_alerts, settings)
        return
    yield "data folder", partial(_data_folder, settings)
    yield "encryption", partial(_encryption, settings)
    yield "journal", partial(_journal, settings)
    yield "backups", partial(_own_backups, settings)
    yield "alerts", partial(_alerts, settings)
    for service in plugins.names("services"):
        yield service, partial(_service, settings, service)
    yield "understanding", partial(_reader, settings)
    yield "language model", partial(_language_model, settings)


async def _verdict(check: Check) -> tuple[bool, str]:
    try:
        return True, await check()
    except RapportError as error:
        return False, str(error)
    except (ImportError, OSError) as error:
        return False, plugins.missing_part(error)


async def _data_folder(settings: Settings) -> str:
    try:
        data_folder.make_folder(settings.data)
        data_folder.tighten(settings.data)
        tempfile.TemporaryFile(dir=settings.data).close()
    except OSError as error:
        cause = one_line(error)
        raise RapportError(f"{settings.data}: {cause}; choose another with --data") from error
    free_mb = shutil.disk_usage(settings.data).free // 2**20
    if free_mb < MIN_FREE_MB:
        raise RapportError(f"{settings.data}: only {free_mb} MB free; make room on that disk")
    found = f"{settings.data}, {free_mb / 1024:.0f} GB free"
    if data_folder.is_open(settings.data):
        return Caution(f"{found}; other users can open it, so give Rapport a folder of its own")
    return found


async def _encryption(settings: Settings) -> str:
    encrypted, why = encryption_of(settings.data)
    if encrypted:
        return f"the data folder is encrypted, by {why}"
    if encrypted is None:
        verdict = f"cannot tell whether the data folder is encrypted: {why}"
    else:
        verdict = f"the data folder is not encrypted, so whoever has the disk can read it: {why}"
    return Caution(f"{verdict}; see docs/deploy.md")


async def _journal(settings: Settings) -> str:
    async with embedded(settings) as context:
        notes = [note async for _, note in context.journal.alert_notes()]
    return f"opens; alerts kept: {len({note.alert for note in notes})}"


async def _alerts(settings: Settings) -> str:
    if webhooks := len(settings.section(AlertSettings).webhooks):
        return f"they go to the desk, and to webhooks: {webhooks}; try `rapport alerts test`"
    return Caution(
        "no webhook is set, so nobody is reached unless a page of the desk is open; "
        "set [alerts] webhooks"
    )


async def _own_backups(settings: Settings) -> str:
    return _backups(backup_state.read(settings.data))


async def _reported_backups(settings: Settings) -> str:
    async with distributed(settings, "doctor") as context:
        with contextlib.suppress(TimeoutError):
            report = await context.bus.ask(ServicesCalled(robot=SITE), BackupsReported, 3)
            return _backups(report.state)
    return "memory-profiler reports none"


def _backups(state: BackupState | None) -> str:
    if state is None:
        return "none is scheduled"
    if trouble := backup_state.trouble(state, time.time()):
        raise RapportError(f"{trouble}; see docs/runbook.md")
    return (
        f"the last was made at {time.strftime('%Y-%m-%d %H:%M', time.localtime(state.succeeded))}"
    )


async def _service(settings: Settings, name: str) -> str:
    """Starting it tries its libraries, settings, content, models and port as a real run does."""
    kind, store = plugins.load("services", name), ModelStore(settings)
    models = kind.models(settings)
    for model in models:
        if store.damaged(model):
            raise RapportError(f"the model {model} is damaged; run `rapport models`")
        if not store.find(model):
            raise RapportError(f"the model {model} is not here; run `rapport models`")
    async with embedded(settings) as context, running(context, [kind]):
        return f"starts, with {', '.join(models)}" if models else "starts"


async def _reader(settings: Settings) -> str:
    """The services start without it, so only this finds an adapter that is broken."""
    if fault := Language(settings.content(), models=ModelStore(settings).fetch).load():
        raise RapportError(
            f"{fault}. Only set phrases are understood: run `rapport models`, "
            "and if the adapter is named, reinstall Rapport or run `make train`"
        )
    return "the trained reader loads"


async def _language_model(settings: Settings) -> str:
    async with language_model(settings) as model:
        if model is None:
            return "none is set, so the rules answer"
        async for _ in model.stream([{"role": "user", "content": "Say hello."}], max_tokens=4):
            pass
        return "answers"


async def _servers(settings: Settings) -> str:
    wanted = plugins.names("services")
    async with distributed(settings, "doctor") as context:
        async for _ in context.journal.read("doctor"):
            break
        reports = await roll_call(context.bus, wanted, 3)
    if absent := sorted(set(wanted) - {report.service for report in reports}):
        raise RapportError(f"not running: {', '.join(absent)}; start each with `rapport serve`")
    return "NATS, JetStream, Redis and every service answer"
