"""The audio-ingest service."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from rapport.allowance import Refusals
from rapport.errors import RapportError
from rapport.events import Event
from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.hearing import (
    RecognitionClosed,
    RecognitionRequested,
    SpeechCaptured,
    SpeechTranscribed,
    TurnDropped,
    TurnEnded,
    TurnReopened,
    TurnResent,
    TurnStarted,
)
from rapport.events.robot import AudioCaptured, RobotAnnounced, RobotLost
from rapport.events.speech import (
    SpeechCancelled,
    SpeechFinished,
    SpeechPaused,
    SpeechResumed,
    SpeechStarted,
    VoicePlayed,
)
from rapport.language import Language
from rapport.language.language import encoder_of
from rapport.llm import language_model
from rapport.models import ModelStore
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport.vad import Frame, VadModel
from rapport_audio.admission import Admission
from rapport_audio.intake import Intake
from rapport_audio.judges import AskTheModel, Judge, SmartTurn
from rapport_audio.listener import Listener
from rapport_audio.microphone import Microphone
from rapport_audio.settings import AudioSettings
from rapport_audio.turns import Doubt, Step

MAX_ROBOTS = 256
_TICK_S = 0.2
_STALLED_S = 1.0
_STAND_IN_S = 45  # of silence: longer than the longest wait
_FORGET_AFTER_S = 120


@dataclass
class _Robot:
    microphone: Microphone
    listener: Listener
    heard: Intake
    played: Intake
    no_audio_s: float = _STAND_IN_S
    no_news_s: float = 0.0
    in_visit: bool = False
    judging: asyncio.Task[None] | None = None


class AudioIngest(Service):
    """Turns each robot's microphone into turns, and pauses its speech when it is interrupted."""

    name = "audio-ingest"
    leased = True
    consumes = (
        AudioCaptured,
        ExpectationSet,
        RobotAnnounced,
        RobotLost,
        SpeechCancelled,
        SpeechFinished,
        SpeechPaused,
        SpeechStarted,
        SpeechTranscribed,
        StatusChanged,
        VoicePlayed,
    )
    publishes = (
        RecognitionClosed,
        RecognitionRequested,
        SpeechCaptured,
        SpeechPaused,
        SpeechResumed,
        TurnDropped,
        TurnEnded,
        TurnReopened,
        TurnResent,
        TurnStarted,
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings.section(AudioSettings)
        content = context.settings.content()
        self._admission = Admission(
            Language(content, models=ModelStore(context.settings).fetch), content
        )
        self._robots: dict[str, _Robot] = {}
        self._in_order = asyncio.Lock()
        self._opened = contextlib.AsyncExitStack()

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        adaptive = settings.section(AudioSettings).end_of_turn == "adaptive"
        return ("silero-vad", *["smart-turn"] * adaptive, encoder_of(settings))

    async def start(self) -> None:
        store = ModelStore(self.context.settings)
        self._vad = await asyncio.to_thread(lambda: VadModel(store.fetch("silero-vad")))
        await asyncio.to_thread(self._admission.language.load)
        self._judge = await self._open_judge(store)
        await self.listen(self.consumes, self._handle)
        self.spawn(self._keep_time())

    async def stop(self) -> None:
        await super().stop()
        await self._opened.aclose()

    async def let_go(self, robot: str) -> None:
        async with self._in_order:
            if (gone := self._robots.pop(robot, None)) and gone.judging:
                gone.judging.cancel()

    def is_busy(self, robot: str) -> bool:
        return robot in self._robots and self._robots[robot].in_visit

    async def _open_judge(self, store: ModelStore) -> Judge:
        if self._settings.end_of_turn == "adaptive":
            return await asyncio.to_thread(lambda: SmartTurn(store.fetch("smart-turn")))
        model = await self._opened.enter_async_context(language_model(self.context.settings))
        if model is None:
            raise RapportError('[audio] end_of_turn = "llm" needs a language model: set [llm] url')
        judge = AskTheModel(model, self.context.settings.content(), self._admission.language)
        self.spawn(model.warm(judge.opening))
        return judge

    async def _handle(self, event: Event) -> None:
        async with self._in_order:
            if isinstance(event, RobotLost):
                await self._forget(event.robot)
                return
            robot = await self._robot(event.robot)
            robot.no_news_s = 0
            if isinstance(event, ExpectationSet):
                robot.in_visit = event.visit is not None
            if isinstance(event, AudioCaptured):
                robot.no_audio_s = 0
                if robot.heard.admits(event):
                    await self._hear(robot, robot.microphone.frames(event))
            elif isinstance(event, VoicePlayed):
                if not robot.listener.capabilities.echo_cancelled and robot.played.admits(event):
                    robot.microphone.echo.played(event)
            elif isinstance(event, SpeechPaused | SpeechCancelled):
                robot.microphone.echo.hushed(event.time)
            else:
                await self._do(robot, robot.listener.notice(event))

    async def _keep_time(self) -> None:
        """A turn must end even if its audio or its transcript never comes."""
        while True:
            await asyncio.sleep(_TICK_S)
            async with self._in_order:
                for name, robot in list(self._robots.items()):
                    robot.no_audio_s += _TICK_S
                    robot.no_news_s += _TICK_S
                    if _STALLED_S <= robot.no_audio_s < _STAND_IN_S:
                        await self._hear(robot, robot.microphone.silence(_TICK_S))
                    await self._do(robot, robot.listener.tick(_TICK_S))
                    if robot.no_news_s >= _FORGET_AFTER_S:
                        await self._forget(name)

    async def _hear(self, robot: _Robot, frames: list[Frame]) -> None:
        for frame in frames:
            await self._do(robot, robot.listener.hear(frame))

    async def _do(self, robot: _Robot, steps: list[Step]) -> None:
        for step in steps:
            if robot.judging and isinstance(step, Doubt | TurnEnded | TurnDropped):
                if robot.judging is not asyncio.current_task():
                    robot.judging.cancel()
                robot.judging = None
            if isinstance(step, Doubt):
                robot.judging = self.spawn(self._settle(robot, step))
            else:
                await self.publish(step)

    async def _settle(self, robot: _Robot, doubt: Doubt) -> None:
        complete = await self._judge.is_complete(doubt)
        async with self._in_order:
            await self._do(robot, robot.listener.judged(doubt, complete))

    async def _robot(self, name: str) -> _Robot:
        if name not in self._robots:
            if len(self._robots) >= MAX_ROBOTS:
                await self._forget(max(self._robots, key=lambda n: self._robots[n].no_audio_s))
            listener = Listener(name, self._settings, self._admission)
            microphone, refusals = Microphone(self._vad), Refusals(name)
            self._robots[name] = _Robot(microphone, listener, Intake(refusals), Intake(refusals))
        return self._robots[name]

    async def _forget(self, name: str) -> None:
        if robot := self._robots.pop(name, None):
            await self._do(robot, robot.listener.leave())
