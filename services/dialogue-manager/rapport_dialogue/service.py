"""Subscribes, calls the core, publishes."""

import asyncio
from collections.abc import Sequence
from contextlib import AsyncExitStack

from rapport import metrics
from rapport.errors import RapportError
from rapport.events import (
    alerts,
    concerns,
    desk,
    dialogue,
    examples,
    explanation,
    hearing,
    memory,
    mood,
    programme,
    recording,
    robot,
    speech,
    study,
    system,
    vision,
)
from rapport.events.base import SITE, Event
from rapport.knowledge.commonsense import Commonsense
from rapport.language.language import encoder_of
from rapport.llm import language_model
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport_dialogue.core import Input, decide
from rapport_dialogue.engine.inputs import Heard, Outage, Shutdown, Sighted, Tick
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.knowledge.things import identify
from rapport_dialogue.loading import load_coach
from rapport_dialogue.reading import read
from rapport_dialogue.reasoner.composer import Composer
from rapport_dialogue.reasoner.proposals import Compose
from rapport_dialogue.safety import watch
from rapport_dialogue.shell.checkpoints import Checkpoint, Checkpoints, checkpoint
from rapport_dialogue.shell.continuity import Continuity
from rapport_dialogue.shell.outbox import Lasting, Outbox
from rapport_dialogue.shell.reading_ahead import ReadingAhead
from rapport_dialogue.shell.witness import Witness

TICK_S = 0.1
RESEND_S = 2
FORESEE_S = 30
MAX_LOOKED_UP = 200

_OPENING = (robot.RobotAnnounced, robot.TextTyped, hearing.TurnEnded, dialogue.ModeSet)
_RESENT = (hearing.TurnResent, vision.FallResent)
_FLEETING = (Tick, vision.PoseSeen, mood.EmotionSensed)


class DialogueManager(Service):
    name = "dialogue-manager"
    leased = True
    claims_on = _OPENING
    from_any_robot = (
        memory.MemoryWritten,
        memory.PersonErased,
        alerts.AlertKept,
        alerts.AlertAcknowledged,
        examples.ExamplesListed,
    )
    consumes = (
        *_RESENT,
        system.RobotTaken,
        robot.RobotAnnounced,
        robot.RobotLost,
        robot.TextTyped,
        robot.RobotStopped,
        robot.MotionFinished,
        desk.SpeechDictated,
        desk.VisitClosed,
        examples.ExamplesListed,
        hearing.SpeechTranscribed,
        hearing.TurnStarted,
        hearing.TurnEnded,
        hearing.TurnDropped,
        hearing.TurnReopened,
        speech.SpeechStarted,
        speech.SpeechFinished,
        vision.PoseSeen,
        vision.FallSeen,
        vision.CameraChanged,
        vision.ObjectsSeen,
        dialogue.ModeSet,
        alerts.AlertKept,
        alerts.AlertAcknowledged,
        alerts.AlertRouted,
        concerns.PausesListed,
        robot.HearingChanged,
        memory.WriteDelayed,
        mood.EmotionSensed,
        memory.IdentityChecked,
        memory.NamesListed,
        memory.MemoryWritten,
        memory.MemoriesRecalled,
        memory.PersonAdmitted,
        memory.PersonErased,
        study.ParticipantAdmitted,
        programme.StaffStandingBy,
        programme.AssessmentRequested,
        explanation.ExplanationContinued,
        explanation.ExplanationGiven,
    )
    publishes = (
        system.EventNoted,
        dialogue.VisitStarted,
        dialogue.VisitEnded,
        dialogue.ExpectationSet,
        dialogue.StatusChanged,
        dialogue.CaptionShown,
        dialogue.HoldProgressed,
        dialogue.DecisionMade,
        dialogue.WorkoutShown,
        desk.SceneShown,
        robot.PointingRequested,
        robot.DemonstrationRequested,
        robot.StopRequested,
        robot.HeartbeatSent,
        alerts.AlertRaised,
        alerts.AlertEased,
        speech.SpeechRequested,
        speech.SpeechForeseen,
        speech.SpeechCancelled,
        speech.SpeechResumed,
        memory.EnrolmentRequested,
        memory.IdentityClaimed,
        memory.NamesRequested,
        memory.MemoryWriteRequested,
        memory.ErasureRequested,
        memory.ForgettingRequested,
        memory.PinChangeRequested,
        concerns.ConcernRaised,
        memory.RecallRequested,
        examples.ExamplesRequested,
        study.VisitMeasured,
        recording.RecordingCaptured,
        recording.RecordingDiscarded,
        explanation.ExplanationRequested,
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._robots: dict[str, Robot] = {}
        self._foreseen_at: dict[str, float] = {}
        self._in_view: dict[str, vision.ObjectsSeen] = {}
        self._looked_up: tuple[str, ...] = ()
        self._outbox = Outbox()
        self._deciding = asyncio.Lock()
        self._resources = AsyncExitStack()
        self._composer: Composer | None = None
        self._checkpoints = Checkpoints(context.cache, self._checkpoint)
        self._continuity: Continuity | None = None
        self._spoke_until: dict[str, float] = {}

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        return [encoder_of(settings), "minilm"]

    async def start(self) -> None:
        settings = self.context.settings
        self._commonsense = Commonsense(settings)
        self._coach = coach = await asyncio.to_thread(load_coach, settings)
        self._witness, self._ahead = Witness(coach), ReadingAhead(coach, self.spawn)
        if model := await self._resources.enter_async_context(language_model(settings)):
            second_check = coach.prompts.second_check if coach.settings.second_check else None
            self._composer = Composer(model, self.spawn, self._apply, second_check)
            coach.has_model = True
        self._foreseen = self._coach.foreseen()
        self._continuity = Continuity(self._tenure) if self._tenure else None
        await self.listen(self.consumes, self._take)
        await self.publish(examples.ExamplesRequested(robot=SITE))
        self.spawn(self._tick())
        self.spawn(self._resend())
        self.spawn(self._beat())
        self.spawn(self._checkpoints.run())

    async def stop(self) -> None:
        for name in list(self._robots):
            if not (self._continuity and self._continuity.has_heir(name)):
                await self._apply(name, Shutdown())
        unstored = await self._outbox.drain(timeout=3)
        await super().stop()
        for name in self._tenure.held if self._tenure else ():
            await self._checkpoints.save(name)
        await self._resources.aclose()
        if unstored and not self._tenure:  # else they are in the checkpoints, for the next holder
            raise RapportError(
                f"what was said could not all be stored (writes lost: {unstored}); "
                "`rapport doctor` checks the disk"
            )

    async def take_over(self, robot: str) -> None:
        assert self._continuity
        kept = await self._checkpoints.load(robot, self._coach)
        self._continuity.follow(robot, in_visit=bool(kept and kept.robot.visit))
        if kept is None:
            return
        self._robots[robot] = state = kept.robot
        if state.visit:
            state.outage = Outage("link", state.outage.since if state.outage else kept.time)
            self._witness.inherit(robot, kept.recording)
            self.log.info("visit taken up", robot=robot, visit=state.visit.id)
        for write in kept.unacknowledged():
            await self._send(write)

    async def let_go(self, robot: str) -> None:
        assert self._continuity
        async with self._deciding:
            self._continuity.forget(robot)
            self._forget(robot)
            self._checkpoints.forget(robot)

    def is_busy(self, robot: str) -> bool:
        state = self._robots.get(robot)
        return bool((state and state.visit) or self._outbox.of(robot))

    def _forget(self, name: str) -> None:
        for kept in (self._robots, self._foreseen_at, self._in_view, self._spoke_until):
            kept.pop(name, None)
        self._witness.forget(name)
        if self._composer:
            self._composer.keep_only(name, None)

    def _checkpoint(self, name: str) -> Checkpoint | None:
        if not (self._continuity and self._continuity.linked and self._continuity.follows(name)):
            return None
        state, now = self._robots.get(name) or Robot(name), self.context.clock.now()
        withdrawal = self._witness.withdrawal(name)
        return checkpoint(state, now, self._outbox.of(name), withdrawal)

    async def _take(self, event: Event) -> None:
        continuity, name = self._continuity, event.robot
        if isinstance(event, examples.ExamplesListed | hearing.SpeechTranscribed):
            self._ahead.take(event, self._robots.get(name))
            return
        if not (continuity and continuity.follows(name)):
            await self._pass_on(event)
            return
        if not continuity.is_repeat(event):
            again, first = continuity.notice(self._robots.get(name) or Robot(name), event)
            for request in again:
                await self._send(request)
            for each in (*first, event):
                await self._pass_on(each)
        if isinstance(event, hearing.TurnEnded | vision.FallSeen):
            await self.publish(event.then(system.EventNoted))

    async def _pass_on(self, event: Event) -> None:
        given: Input = event
        if isinstance(event, vision.FallResent):
            given = vision.FallSeen(**dict(event))
        if isinstance(event, hearing.TurnEnded | robot.TextTyped):
            visit = self._robots.get(event.robot, Robot(event.robot)).visit
            given = await asyncio.to_thread(read, event, visit, self._coach)
            if isinstance(event, hearing.TurnResent) and not watch.is_urgent(given):
                return
            if type(event) is hearing.TurnEnded:
                self._spoke_until[event.robot] = given.ended
        elif isinstance(event, vision.ObjectsSeen):
            self._in_view[event.robot] = event
            given = await self._sighted(event)
        elif isinstance(event, memory.MemoryWritten | alerts.AlertKept):
            self._outbox.acknowledge(event.cause)
            if isinstance(event, memory.MemoryWritten) and event.refused:
                self.log.warning("a write was refused", reason=event.refused)
        elif isinstance(event, robot.RobotAnnounced) and event.capabilities.speaker:
            await self._foresee(event)
        if isinstance(event, memory.PersonErased | alerts.AlertAcknowledged):
            for name in list(self._robots):
                await self._apply(name, given)
        elif isinstance(event, (*_OPENING, vision.FallResent)) or event.robot in self._robots:
            await self._apply(event.robot, given)

    async def _sighted(self, seen: vision.ObjectsSeen) -> Sighted:
        coach, look_up = self._coach, self._commonsense.relations
        things = await asyncio.to_thread(
            identify, seen.objects, coach.graph, coach.lexicon, look_up
        )
        for thing in things:
            if thing.entity is None and thing.label not in self._looked_up:
                self._looked_up = (*self._looked_up[-MAX_LOOKED_UP:], thing.label)
                self.spawn(self._look_up(thing.label, seen))
        return Sighted(things)

    async def _look_up(self, label: str, seen: vision.ObjectsSeen) -> None:
        await self._commonsense.prefetch(label)
        if latest := self._in_view.get(seen.robot):
            sighted = await self._sighted(latest)
            if self._in_view.get(seen.robot) is latest:
                await self._apply(seen.robot, sighted)

    async def _apply(self, name: str, given: Input) -> None:
        async with self._deciding:
            if self._continuity and name != SITE and not self._continuity.follows(name):
                return  # it was let go while this waited
            before = self._robots.get(name) or Robot(name)
            now = self.context.clock.now()
            state, commands = decide(self._coach, before, given, now)
            self._robots[name] = state
            # These go first, so that a newcomer's visit clears the questionnaire of the last.
            commands = [*self._witness.see(before, given, now, state, commands), *commands]
            if before.visit and not state.visit:
                self._in_view.pop(name, None)
            if state.lost_at is not None and state.visit is None and state.mode is None:
                self._forget(name)
            if self._composer:
                waiting = state.visit and state.visit.waiting
                self._composer.keep_only(name, waiting.request if waiting else None)
            for command in commands:
                if not isinstance(command, Compose):
                    await self._send(command)
                elif self._composer:
                    self._composer.begin(name, command)
            self._time_reply(name, given, state)
            if self._continuity:
                self._continuity.decided(state, commands)
                if state.speech != before.speech or not isinstance(given, _FLEETING):
                    self._checkpoints.touch(name)

    def _time_reply(self, name: str, given: Input, state: Robot) -> None:
        if isinstance(given, speech.SpeechStarted) and name in self._spoke_until:
            metrics.REPLY_DELAY.observe(max(0, given.time - self._spoke_until.pop(name)))
        elif isinstance(given, Heard) and not (
            state.speech or (state.visit and state.visit.waiting)
        ):
            self._spoke_until.pop(name, None)

    async def _send(self, event: Event) -> None:
        if isinstance(event, Lasting):
            self._outbox.add(event)
        await self.publish(event.model_copy(update={"locale": self.context.settings.locale}))

    async def _foresee(self, announced: robot.RobotAnnounced) -> None:
        now, last = asyncio.get_running_loop().time(), self._foreseen_at.get(announced.robot)
        if last is None or now - last >= FORESEE_S:
            self._foreseen_at[announced.robot] = now
            await self.publish(announced.then(speech.SpeechForeseen, lines=self._foreseen))

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_S)
            for name in list(self._robots):
                try:
                    await self._keep_time(name)
                except Exception:  # one robot's fault must not stop the others' timers
                    self.log.exception("a timer failed", robot=name)

    async def _keep_time(self, name: str) -> None:
        state, continuity = self._robots.get(name), self._continuity
        if state and continuity and (news := continuity.check(state, self.context.clock.now())):
            if isinstance(news, Outage):
                self.log.warning("the visit waits for a part", robot=name, part=news.part)
            else:
                self.log.info("the visit goes on", robot=name)
            await self._apply(name, news)
        if state and state.visit and (continuity is None or continuity.linked):
            await self._apply(name, Tick())

    async def _beat(self) -> None:
        while True:
            await asyncio.sleep(robot.HEARTBEAT_S)
            async with self._deciding:  # so that it ceases if deciding hangs
                moving = [name for name, state in self._robots.items() if state.can_move]
            for name in moving:
                await self.publish(robot.HeartbeatSent(robot=name))

    async def _resend(self) -> None:
        while True:
            await asyncio.sleep(RESEND_S)
            for write in self._outbox.oldest():
                await self.publish(write)
