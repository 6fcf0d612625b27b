"""Sets up what a simulated body talks to."""

from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager

from rapport.alerts.keeper import Keeper, SilentKeeper
from rapport.clock import Clock
from rapport.errors import RapportError
from rapport.events.robot import Capabilities
from rapport.events.vision import ObjectsSeen, SeenObject
from rapport.health import roll_call
from rapport.runner import distributed, embedded, running
from rapport.service import Context
from rapport.settings import Settings
from rapport_sim.body import Body
from rapport_sim.observer import Line, Observer

ROBOT = "simulated"
START_WAIT_S = 60


def services_for(capabilities: Capabilities) -> list[str]:
    """In starting order: memory-profiler is the last to stop, so it gets the last write."""
    return [
        "memory-profiler",
        "explainer",
        *(["stt", "audio-ingest"] if capabilities.microphone else []),
        *(["vision-perception"] if capabilities.camera else []),
        "robot-gateway",
        "dialogue-manager",
    ]


@asynccontextmanager
async def embedded_stack(
    settings: Settings,
    capabilities: Capabilities,
    *,
    webhooks: bool = False,
    clock: Clock | None = None,
) -> AsyncIterator[Context]:
    """A simulated emergency must not call real staff, so `webhooks` are off unless asked for."""
    async with (
        embedded(settings, clock) as context,
        running(context, [Keeper if webhooks else SilentKeeper, *services_for(capabilities)]),
    ):
        yield context


@asynccontextmanager
async def running_stack(settings: Settings, capabilities: Capabilities) -> AsyncIterator[Context]:
    """Services that are already on NATS and Redis."""
    wanted = services_for(capabilities)
    async with distributed(settings, "simulator") as context:
        reports = await roll_call(context.bus, wanted, START_WAIT_S)
        if absent := set(wanted) - {report.service for report in reports}:
            raise RapportError(f"not running: {', '.join(sorted(absent))}; see `rapport serve`")
        if real := [r.service for r in reports if r.service in wanted and not r.simulation]:
            raise RapportError(
                f"{real[0]} may be coaching real people; start it with RAPPORT_SIMULATION=true"
            )
        yield context


@asynccontextmanager
async def visit(
    context: Context,
    capabilities: Capabilities,
    on_line: Callable[[Line], None],
    own: Body | None = None,
) -> AsyncIterator[tuple[Body, Observer]]:
    """A body that the dialogue has seen, and an observer of it. By default it is a relayed one."""
    body = own or Body(context, ROBOT, capabilities)
    observer = Observer(body, on_line)
    async with AsyncExitStack() as stack:
        watching = await context.bus.subscribe(Observer.KINDS, observer.take, robot=body.robot)
        stack.push_async_callback(watching.close)
        await stack.enter_async_context(body.connected())
        if not await observer.until(lambda: observer.is_ready, START_WAIT_S):
            raise RapportError("dialogue-manager did not notice the robot")
        yield body, observer


async def place(context: Context, labels: Iterable[str]) -> None:
    """Put these objects in view, and no others."""
    objects = tuple(SeenObject(label=label, score=1) for label in labels)
    await context.bus.publish(ObjectsSeen(robot=ROBOT, time=context.clock.now(), objects=objects))


def gateway_settings(capabilities: Capabilities) -> dict[str, str]:
    """A simulation never drives the site's own robot, and loads a voice only to use it."""
    return {"robot": "browser"} | ({} if capabilities.speaker else {"voice": "none"})
