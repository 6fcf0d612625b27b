"""One robot's queue of things to say."""

import asyncio
import itertools
from collections import deque
from dataclasses import dataclass, field

from rapport.adapter import Adapter
from rapport.events.speech import SpeechFinished, SpeechRequested, SpeechStarted
from rapport.logs import logger
from rapport_robot.clauses import clauses_of, ends_sentence, words_heard
from rapport_robot.faults import fault_of
from rapport_robot.mouths import Mouth, Publish
from rapport_robot.settings import GatewaySettings

MAX_QUEUED = 64
_IDS_REMEMBERED = 1024
_CLAUSES_AHEAD = 3
_HUSH_LIMIT_S = 1

log = logger()


@dataclass
class _Line:
    request: SpeechRequested
    clauses: deque[str]
    """Those that have not been played to their end."""
    sounds: deque[asyncio.Task[bytes]] = field(default_factory=deque)
    """Of the first few of `clauses`."""
    started: bool = False
    played: list[str] = field(default_factory=list)
    """Whole clauses."""
    partly: list[str] = field(default_factory=list)
    """Words of the clause that was cut short."""
    fault: str = ""
    due: asyncio.Event = field(default_factory=asyncio.Event)
    """It has started, or never will."""
    over: asyncio.Event = field(default_factory=asyncio.Event)


class Speaker:
    """Speaks requests in order, each id once. Every request is answered by a `SpeechFinished`."""

    def __init__(
        self,
        robot: str,
        adapter: Adapter,
        mouth: Mouth,
        publish: Publish,
        settings: GatewaySettings,
    ) -> None:
        self._robot = robot
        self._adapter = adapter
        self._mouth = mouth
        self._publish = publish
        self._settings = settings
        self._lines: deque[_Line] = deque()
        self._ended: dict[str, int] = {}
        """How many characters of each recent request were played."""
        self._task: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._uttering = self._paused = False
        self._gap_ends = 0.0

    @property
    def idle(self) -> bool:
        return not (self._lines or self._turn.locked())

    @property
    def uttering(self) -> bool:
        return self._uttering

    def is_saying(self, request: str | None) -> bool:
        return bool(self._lines) and self._lines[0].request.id == request

    async def say(self, request: SpeechRequested, *, instead: bool = False) -> None:
        """With `instead`, all else is cancelled first."""
        async with self._turn:
            if instead:
                await self._clear()
            if request.id in self._ended:  # it is asked for again because its end was lost
                await self._tell_end(request, request.text[: self._ended[request.id]])
                return
            if any(line.request.id == request.id for line in self._lines):
                return
            line = _Line(request, deque(clauses_of(request.text)))
            if len(self._lines) >= MAX_QUEUED:
                log.warning("too much speech is queued: a line is dropped", limit=MAX_QUEUED)
                await self._finish(line)
                return
            self._lines.append(line)
            self._look_ahead()
            if self._task is None or self._task.done():
                self._task = asyncio.create_task(self._speak())

    async def cancel(self, *, hush: bool = True, spare: str | None = None) -> None:
        """Without `hush`, the robot is not told: it has gone. `spare` goes on, if it is first."""
        async with self._turn:
            if self.is_saying(spare):
                waiting = [self._lines.pop() for _ in range(len(self._lines) - 1)]
                for line in reversed(waiting):
                    await self._finish(line)
            else:
                await self._clear(hush=hush)

    def watch(self, request: str | None) -> "Cue":
        return Cue(next((line for line in self._lines if line.request.id == request), None))

    async def pause(self) -> None:
        """With nothing to say there is nothing to pause, so the next reply is never held up."""
        async with self._turn:
            if self._lines and self._mouth.audible:
                await self._halt()
                self._paused = True
                self._task = asyncio.create_task(self._speak(self._settings.pause_limit_s))

    async def resume(self) -> None:
        async with self._turn:
            if self._paused:
                await self._halt()
                self._task = asyncio.create_task(self._speak())

    async def use(self, mouth: Mouth) -> None:
        """Carry on with another mouth, from the start of the clause."""
        async with self._turn:
            await self._halt()
            self._mouth = mouth
            for line in self._lines:
                _drop_sounds(line)
            self._task = asyncio.create_task(self._speak())

    async def _clear(self, *, hush: bool = True) -> None:
        await self._halt(hush=hush)
        while self._lines:
            await self._finish(self._lines.popleft())

    async def _halt(self, *, hush: bool = True) -> None:
        was_uttering, share = self._uttering, self._mouth.share_played()
        if was_uttering:
            line = self._lines[0]
            line.partly = max(line.partly, words_heard(line.clauses[0], share), key=len)
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])
        self._task, self._paused, self._gap_ends = None, False, 0.0
        if was_uttering and hush:
            await self._hush()

    async def _hush(self) -> None:
        try:
            async with asyncio.timeout(_HUSH_LIMIT_S):
                await self._adapter.hush(self._robot)
        except Exception as error:
            log.error("the robot could not be hushed", fault=fault_of(error))

    async def _speak(self, after_s: float = 0) -> None:
        if after_s:
            await asyncio.sleep(after_s)
            self._paused = False
        while self._lines:
            line = self._lines[0]
            try:
                while line.clauses:
                    await self._utter(line)
            except Exception as error:
                line.fault = fault_of(error)
                log.error("a line could not be spoken", fault=line.fault)
                if isinstance(error, TimeoutError):  # or it may yet be said, over the next line
                    await self._hush()
            await self._finish(self._lines.popleft())

    async def _utter(self, line: _Line) -> None:
        now = asyncio.get_running_loop().time
        self._look_ahead()
        request, clause = line.request, line.clauses[0]
        pcm = await asyncio.shield(line.sounds[0])  # a pause must not undo the synthesis
        if self._gap_ends > now():
            await asyncio.sleep(self._gap_ends - now())
        if not line.started:
            line.started = True
            line.due.set()
            await self._publish(request.then(SpeechStarted, request=request.id, text=request.text))
        self._uttering = True
        try:
            await self._mouth.utter(request, clause, pcm)
        finally:
            self._uttering = False
        line.sounds.popleft()
        line.played.append(line.clauses.popleft())
        line.partly = []
        if self._mouth.audible:
            gaps = self._settings
            gap_s = gaps.sentence_gap_s if ends_sentence(clause) else gaps.clause_gap_s
            self._gap_ends = now() + gap_s / request.pace

    def _look_ahead(self) -> None:
        coming = ((line, index) for line in self._lines for index in range(len(line.clauses)))
        for line, index in itertools.islice(coming, _CLAUSES_AHEAD):
            if index == len(line.sounds):
                work = self._mouth.prepare(line.request, line.clauses[index])
                line.sounds.append(asyncio.create_task(work))

    async def _finish(self, line: _Line) -> None:
        _drop_sounds(line)
        request, cut = line.request, bool(line.clauses)
        spoken = (
            " ".join([*line.played, *line.partly])[: len(request.text)] if cut else request.text
        )
        line.due.set()
        line.over.set()
        if len(self._ended) >= _IDS_REMEMBERED:
            del self._ended[next(iter(self._ended))]
        self._ended[request.id] = len(spoken)
        await self._tell_end(request, spoken, cut=cut, fault=line.fault)

    async def _tell_end(
        self, request: SpeechRequested, spoken: str, *, cut: bool = False, fault: str = ""
    ) -> None:
        end = {"spoken": spoken, "interrupted": cut or spoken != request.text, "fault": fault}
        await self._publish(request.then(SpeechFinished, request=request.id, **end))


class Cue:
    """The words that a motion goes with. With no such line, there is nothing to wait for."""

    def __init__(self, line: _Line | None) -> None:
        self._line = line

    async def start(self) -> bool:
        """False if the line was dropped before its first word."""
        if self._line is None:
            return True
        await self._line.due.wait()
        return self._line.started

    async def end(self) -> None:
        if self._line:
            await self._line.over.wait()


def _drop_sounds(line: _Line) -> None:
    while line.sounds:
        line.sounds.pop().cancel()
