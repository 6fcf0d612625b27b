"""One robot's queue of motions, and the watch that halts them."""

import asyncio
import contextlib
from collections import deque

from rapport.adapter import Adapter
from rapport.events.robot import (
    MotionFinished,
    MotionOutcome,
    MotionRequested,
    MotionStarted,
    NudgeRequested,
)
from rapport.logs import logger
from rapport_robot.faults import fault_of
from rapport_robot.limbs import Limbs, Refused
from rapport_robot.mouths import Publish
from rapport_robot.settings import GatewaySettings
from rapport_robot.speaker import Cue

MAX_QUEUED = 8
STALE_S = 3
BARRED_S = 2  # after a halt; what was already on its way to us must not start the robot again
_LONGEST_HOLD_S = 15
_LONGEST_WAIT_S = 30
_HALT_LIMIT_S = 1
_TICK_S = 0.1
_IDS_REMEMBERED = 1024

log = logger()


class Mover:
    """Runs requests in order, each once. Every request ends in one `MotionFinished`."""

    def __init__(
        self,
        robot: str,
        adapter: Adapter,
        limbs: Limbs,
        publish: Publish,
        settings: GatewaySettings,
    ) -> None:
        self._robot, self._adapter, self._limbs = robot, adapter, limbs
        self._publish, self._settings = publish, settings
        self._context = adapter.context
        self._queue: deque[tuple[MotionRequested, Cue]] = deque()
        self._seen: deque[str] = deque(maxlen=_IDS_REMEMBERED)
        self._task: asyncio.Task[None] | None = None
        self._watch: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._now = asyncio.get_running_loop().time
        self._barred_until = float("-inf")
        self._silent_ticks = 0
        self._lowering = False
        self.linked = False
        self.deaf = False
        """A robot that could not hear "stop" begins no motion."""

    def beat(self) -> None:
        self._silent_ticks = 0

    async def move(self, request: MotionRequested, cue: Cue) -> None:
        async with self._turn:
            if request.id in self._seen:
                return
            self._seen.append(request.id)
            if objection := self._objection(request):
                await self._finish(request, "refused", objection)
                return
            self.beat()
            self._queue.append((request, cue))
            self._begin()

    async def halt(self, reason: str, *, then_rest: bool = False) -> str:
        """Returns why the robot may still be moving, or nothing."""
        async with self._turn:
            self._barred_until = self._now() + BARRED_S
            then_rest &= not self._lowering  # told twice, it stays as it is
            if self._task:
                self._task.cancel()
                await asyncio.wait([self._task])
            self._task, self._lowering = None, False
            fault = await self._halt_robot()
            await self._empty("stopped", reason)
            if then_rest and not fault and self._limbs.away and self._settings.rest_after_stop_s:
                self._lowering = True
                self._begin()
            return fault

    async def close(self) -> None:
        if self._watch:
            self._watch.cancel()
            await asyncio.wait([self._watch])
        if self._busy or self._queue:
            await self.halt("robot-gateway is stopping")

    @property
    def _busy(self) -> bool:
        return self._task is not None and not self._task.done()

    def _objection(self, request: MotionRequested) -> str | None:
        if not self.linked:
            return "there is no link to the robot"
        if self.deaf:
            return "the robot cannot hear"
        if self._now() < self._barred_until:
            return "the robot has just been stopped"
        if self._context.clock.now() - request.time > STALE_S:
            return f"it was asked for more than {STALE_S} s ago"
        if len(self._queue) >= MAX_QUEUED:
            return f"{MAX_QUEUED} motions are already waiting"
        return None

    def _begin(self) -> None:
        if not self._busy:
            self._task = asyncio.create_task(self._work())
        if self._watch is None or self._watch.done():
            self._watch = asyncio.create_task(self._keep_watch())

    async def _keep_watch(self) -> None:
        # Counted in ticks, so that a stall of this process is not blamed on the dialogue.
        while self._busy or self._turn.locked():
            await asyncio.sleep(_TICK_S)
            self._silent_ticks += 1
            if not self._context.bus.connected:
                reason = "the broker was lost"
            elif self._silent_ticks * _TICK_S > self._settings.heartbeat_limit_s:
                reason = "the dialogue's heartbeat was lost"
            else:
                continue
            if self._busy:
                log.warning("motion halted", robot=self._robot, reason=reason)
                await self.halt(reason)

    async def _work(self) -> None:
        if self._lowering:
            await self._lower()
        while self._queue:
            outcome, reason = await self._attempt(*self._queue[0])
            if outcome == "failed":
                log.warning("a motion failed", robot=self._robot, reason=reason)
                await self._halt_robot()
            await self._finish(self._queue.popleft()[0], outcome, reason)
            if outcome == "failed":
                await self._empty("stopped", "the motion before it failed")

    async def _lower(self) -> None:
        await asyncio.sleep(self._settings.rest_after_stop_s)
        try:
            await self._limbs.back()
        except Exception as error:
            log.warning("the arm was not lowered", robot=self._robot, reason=_reason(error))
            await self._halt_robot()
        self._lowering = False

    async def _attempt(self, request: MotionRequested, cue: Cue) -> tuple[MotionOutcome, str]:
        started = False
        try:
            step = await self._limbs.out(request)
            planned_at = self._now()
            if not await _within(_LONGEST_WAIT_S, cue):
                return "stopped", "its words were not said"
            if self._now() - planned_at > _TICK_S:  # the robot may have gestured meanwhile
                step = await self._limbs.out(request)
            started = True
            await self._publish(request.then(MotionStarted, request=request.id))
            await step()
            if not isinstance(request, NudgeRequested):
                await self._hold(cue)
                await self._limbs.back()
        except Exception as error:
            refused = isinstance(error, Refused) and not started
            return "refused" if refused else "failed", _reason(error)
        return "finished", ""

    async def _hold(self, cue: Cue) -> None:
        await asyncio.sleep(self._settings.hold_s)
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(_LONGEST_HOLD_S):
                await cue.end()

    async def _halt_robot(self) -> str:
        if self.linked and self._limbs.moves:
            try:
                async with asyncio.timeout(_HALT_LIMIT_S):
                    await self._adapter.halt(self._robot)
            except Exception as error:
                log.error("the robot could not be halted", robot=self._robot, fault=fault_of(error))
                return fault_of(error)
        return ""

    async def _empty(self, outcome: MotionOutcome, reason: str) -> None:
        while self._queue:
            await self._finish(self._queue.popleft()[0], outcome, reason)

    async def _finish(self, request: MotionRequested, outcome: MotionOutcome, reason: str) -> None:
        await self._publish(
            request.then(MotionFinished, request=request.id, outcome=outcome, reason=reason)
        )


async def _within(seconds: float, cue: Cue) -> bool:
    try:
        async with asyncio.timeout(seconds):
            return await cue.start()
    except TimeoutError:
        return False


def _reason(error: Exception) -> str:
    return str(error) if isinstance(error, Refused) else fault_of(error)
