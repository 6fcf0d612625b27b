"""Senses in, speech and motion out, through the adapter that `[gateway] robot` names."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass
from typing import get_args

from rapport.adapter import Adapter, Sensed
from rapport.errors import RapportError, one_line
from rapport.events import dialogue, explanation, hearing, mood, relay, robot, speech, vision
from rapport.events.base import SITE, Event
from rapport.events.system import RobotTaken
from rapport.lines import Lines
from rapport.models import ModelStore
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport_robot.clauses import clauses_of, ends_sentence
from rapport_robot.espeak import Espeak
from rapport_robot.faults import fault_of
from rapport_robot.limbs import Limbs
from rapport_robot.links import Links
from rapport_robot.motion.settings import MotionSettings
from rapport_robot.mouths import Loudspeaker, Mouth, OwnVoice, Sounds
from rapport_robot.mover import Mover
from rapport_robot.settings import ANY_VOICE, ESPEAK, OWN_VOICE, GatewaySettings
from rapport_robot.speaker import Cue, Speaker
from rapport_robot.synthesiser import Synthesiser
from rapport_robot.volume import OwnVolume, at_volume
from rapport_robot.watchdog import TICK_S, Fault, Watchdog

ANNOUNCE_EVERY_S = 2
_LONG_TURN_S = 20
_REPLY_S = 1
_RETRY_AHEAD_S = 60

# One subscription, so that a stop never overtakes what it stops, nor cancels the reply to it.
_COMMANDS = (
    speech.SpeechRequested,
    speech.SpeechCancelled,
    speech.SpeechPaused,
    speech.SpeechResumed,
    robot.PointingRequested,
    robot.DemonstrationRequested,
    robot.NudgeRequested,
    robot.StopRequested,
)
_TURNS = (hearing.TurnStarted, hearing.TurnEnded, hearing.TurnDropped)
_VOICE = ("speaker", "own_voice", "sets_volume")
_STOPPED_BY = {"voice": "a spoken stop", "touch": "a touch", "console": "the console's stop"}
_FAULTS = {"brain_away": "the dialogue was lost", "hearing_lost": "the microphone was lost"}


@dataclass
class _Body:
    adapter: Adapter
    own: robot.Capabilities
    """As its adapter gave them, with the one voice that is used."""
    speaker: Speaker
    limbs: Limbs
    mover: Mover
    watchdog: Watchdog
    warning: str | None = None
    """The id of the last line with which the gateway itself told the person of a fault."""
    volume: float = 1.0
    """Of the latest request, so that someone who is hard of hearing hears such a line too."""

    @property
    def capabilities(self) -> robot.Capabilities:
        return self.limbs.added_to(self.own)

    @property
    def spared(self) -> str | None:
        """The dialogue hushes as it learns of a fault, which must not cut the warning short."""
        return self.warning if self.watchdog.fault else None


class RobotGateway(Service):
    name = "robot-gateway"
    leased = True
    claims_on = (relay.RelayOpened,)
    consumes = (
        *(dialogue.ExpectationSet, RobotTaken, relay.RelayWarningRequested),
        *(*_COMMANDS, *_TURNS, speech.SpeechForeseen, robot.HeartbeatSent),
        *(relay.RelayOpened, relay.RelayClosed, relay.RelayHeard, relay.RelaySaw, relay.RelayTyped),
        *(dialogue.VisitStarted, dialogue.VisitEnded, vision.PoseSeen, mood.EmotionSensed),
    )
    publishes = (
        *(robot.RobotAnnounced, robot.RobotLost, robot.RobotStopped, robot.HearingChanged),
        *(robot.AudioCaptured, robot.FrameCaptured, robot.TextTyped),
        *(hearing.TurnEnded, hearing.TurnResent),
        *(robot.MotionStarted, robot.MotionFinished),
        *(speech.SpeechStarted, speech.SpeechFinished, speech.SpeechPrepared, speech.VoicePlayed),
        *(relay.RelayVoiced, relay.RelayHushed, relay.RelayWarningVoiced, explanation.LogReported),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings.section(GatewaySettings)
        self._motion = context.settings.section(MotionSettings)
        self._links = Links(context, self._sensed)
        lines = Lines(context.settings.content())
        self._warnings = {fault: lines.render(fault) for fault in get_args(Fault)}
        self._rehearsal: asyncio.Task[None] | None = None
        self._synthesiser: Synthesiser | None = None
        self._sounds: Sounds | None = None
        self._bodies: dict[str, _Body] = {}
        self._moving_parts: dict[str, tuple[Limbs, Mover]] = {}
        """They outlast a link: they know which ids have run, and where the arm belongs."""
        self._watchdogs: dict[str, Watchdog] = {}
        """They outlast a link too, since the person may still be exercising when it is back."""
        self._volumes: dict[str, OwnVolume] = {}

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        voice = settings.section(GatewaySettings).piper_voice
        return (voice,) if voice else ()

    async def start(self) -> None:
        await self._load_voice()
        await self.listen(_COMMANDS, self._command)
        await self.listen(robot.HeartbeatSent, self._beat)
        await self.listen(_TURNS, self._turn)
        await self.listen(speech.SpeechForeseen, self._note)
        await self.listen(speech.SpeechForeseen, self._prepare, latest=True)
        await self.listen((dialogue.ExpectationSet, RobotTaken), self._follow)
        await self.listen(relay.RelayWarningRequested, self._lend_warning, shared=True, latest=True)
        if self._links.relay:
            await self._links.relay.start()
        for name in self._links.adapters:
            if self._tenure:
                self._tenure.want(name, pinned=True)
            else:
                await self._links.open(name)
        self.spawn(self._keep_announcing())
        self.spawn(self._keep_watch())

    async def stop(self) -> None:
        await super().stop()
        for body in list(self._bodies.values()):
            await asyncio.gather(body.mover.close(), body.speaker.cancel())
        await asyncio.gather(*map(self._restore_volume, list(self._bodies)))
        await self._links.stop()
        if self._synthesiser:
            self._synthesiser.close()

    async def take_over(self, robot: str) -> None:
        await self._links.open(robot)

    async def let_go(self, robot: str) -> None:
        self._moving_parts.pop(robot, None)
        self._watchdogs.pop(robot, None)
        if body := self._bodies.pop(robot, None):
            await asyncio.gather(body.mover.close(), body.speaker.cancel(hush=False))
            await self._restore_volume(robot)
        self._volumes.pop(robot, None)
        await self._links.close(robot)

    def is_busy(self, robot: str) -> bool:
        return robot in self._bodies and self._bodies[robot].watchdog.visit is not None

    async def _load_voice(self) -> None:
        settings = self.context.settings
        engine, _, name = self._settings.voice.partition(":")
        if engine.lower() == ESPEAK:
            self._sounds = Espeak(name, self._settings.pace)
            await self._sounds.sound("Ready.", 1)
        for voice in self.models(settings):
            folder = await asyncio.to_thread(ModelStore(settings).fetch, voice)
            self._sounds = self._synthesiser = await asyncio.to_thread(
                Synthesiser, folder, settings.model_cache, self._settings
            )
            self._synthesiser.foresee(self._warnings.values())

    async def _sensed(self, adapter: Adapter, event: Sensed) -> None:
        if self._tenure and not self.holds(event.robot):
            if adapter is self._links.relay:
                return
            self._tenure.want(event.robot, pinned=True)  # one link may lead to several robots
        if isinstance(event, robot.RobotAnnounced):
            await self._admit(adapter, event)
        elif isinstance(event, robot.StopRequested):
            self.spawn(self._stop(event))  # the adapter must stay free to carry it out
        else:
            if isinstance(event, robot.RobotLost):
                await self._lose(event)
            elif isinstance(event, robot.AudioCaptured) and event.pcm:
                await self._heard(event.robot)
            await self.publish(event)

    async def _admit(self, adapter: Adapter, event: robot.RobotAnnounced) -> None:
        name = event.robot
        if event.capabilities.own_voice and name not in self._volumes:
            self._volumes[name] = OwnVolume(adapter, name, self._settings.volume)
        own = self._with_one_voice(name, event.capabilities)
        if body := self._bodies.get(name):
            before, body.own = body.own, own
            if any(getattr(before, part) != getattr(own, part) for part in _VOICE):
                await body.speaker.use(self._mouth(adapter, name, own))
        else:
            speaker = Speaker(
                name, adapter, self._mouth(adapter, name, own), self.publish, self._settings
            )
            limbs, mover = self._parts_of(adapter, name)
            watchdog = self._watchdogs.setdefault(name, Watchdog())
            body = self._bodies[name] = _Body(adapter, own, speaker, limbs, mover, watchdog)
        body.watchdog.linked(own)
        body.limbs.use(own)
        body.mover.linked = True
        await self.publish(event.model_copy(update={"capabilities": body.capabilities}))
        if own.own_voice:
            self._volumes[name].relinked()
            self.spawn(self._restore_volume(name))
        if own.speaker and self._synthesiser and not self._rehearsal:
            self._rehearsal = self.spawn(self._rehearse(self._synthesiser))
        if own.joints:
            self.spawn(self._learn_limbs(name, body))

    def _parts_of(self, adapter: Adapter, name: str) -> tuple[Limbs, Mover]:
        if name not in self._moving_parts:
            limbs = Limbs(name, adapter, self._motion)
            mover = Mover(name, adapter, limbs, self.publish, self._settings)
            self._moving_parts[name] = limbs, mover
        return self._moving_parts[name]

    async def _lose(self, event: robot.RobotLost) -> None:
        if body := self._bodies.pop(event.robot, None):
            self.log.info("robot lost", robot=event.robot, reason=event.reason)
            body.mover.linked = False
            await body.mover.halt("the link to the robot was lost")
            await body.speaker.cancel(hush=False)
            if not body.limbs.moves:
                del self._moving_parts[event.robot]
            if body.watchdog.visit is None:
                self._watchdogs.pop(event.robot, None)

    def _with_one_voice(self, name: str, can: robot.Capabilities) -> robot.Capabilities:
        choice, playable = self._settings.voice.lower(), can.speaker and self._sounds is not None
        own = can.own_voice and (
            choice in (ANY_VOICE, OWN_VOICE) or (self._sounds is not None and not playable)
        )
        voice = {
            "own_voice": own,
            "speaker": playable and not own,
            "sets_volume": not own or (can.sets_volume and self._volumes[name].is_possible),
            "sets_pace": not own or can.sets_pace,
        }
        return can.model_copy(update=voice)

    def _mouth(self, adapter: Adapter, name: str, can: robot.Capabilities) -> Mouth:
        if can.own_voice:
            volume = self._volumes[name] if can.sets_volume else None
            return OwnVoice(adapter, self._settings.pace, volume)
        if can.speaker and self._sounds:
            return Loudspeaker(adapter, self._sounds, self.publish, self._settings)
        return Mouth()

    async def _restore_volume(self, name: str) -> None:
        if volume := self._volumes.get(name):
            await volume.scale(1)

    async def _learn_limbs(self, name: str, body: _Body) -> None:
        before = body.capabilities
        try:
            await body.limbs.learn()
        except (RapportError, TimeoutError) as error:
            self.log.warning("motions cannot be planned", robot=name, fault=fault_of(error))
        if self._bodies.get(name) is body and body.capabilities != before:
            await self.publish(robot.RobotAnnounced(robot=name, capabilities=body.capabilities))

    async def _keep_announcing(self) -> None:
        while True:
            await asyncio.sleep(ANNOUNCE_EVERY_S)
            for name in list(self._bodies):
                if body := self._bodies.get(name):
                    await self._announce(name, body)
                    between_visits = body.watchdog.visit is None and body.speaker.idle
                    if between_visits and body.volume != 1:
                        body.volume = 1.0
                        self.spawn(self._restore_volume(name))

    async def _keep_watch(self) -> None:
        while True:
            await asyncio.sleep(TICK_S)
            broker = self.context.bus.connected
            for name, body in self._bodies.items():
                watchdog, before = body.watchdog, body.watchdog.fault
                due = watchdog.tick(broker=broker, speaking=body.speaker.uttering)
                body.mover.deaf = watchdog.fault is not None
                if due:
                    self.spawn(self._warn(name, body, due, first=due != before))

    async def _warn(self, name: str, body: _Body, fault: Fault, *, first: bool) -> None:
        volume = max(1.0, body.volume)
        warning = speech.SpeechRequested(robot=name, text=self._warnings[fault], volume=volume)
        body.warning = warning.id
        # On NATS the dialogue notices its own absence. In one process it can only have stalled.
        if fault == "hearing_lost" or not self._tenure:
            await self._tell_hearing(name, body.watchdog, working=False)
        if first:
            self.log.warning(_FAULTS[fault], robot=name)
            self.spawn(self._halt(body, _FAULTS[fault]))  # a robot may be slow to confirm it
        await body.speaker.say(warning, instead=first)

    async def _halt(self, body: _Body, reason: str) -> None:
        await body.mover.halt(reason)

    async def _heard(self, name: str) -> None:
        if watchdog := self._watchdogs.get(name):
            was_deaf = watchdog.deaf
            watchdog.heard()
            if was_deaf:
                self.log.info("the microphone is back", robot=name)
                await self._tell_hearing(name, watchdog, working=True)

    async def _tell_hearing(self, name: str, watchdog: Watchdog, *, working: bool) -> None:
        await self.publish(robot.HearingChanged(robot=name, visit=watchdog.visit, working=working))

    async def _rehearse(self, synthesiser: Synthesiser) -> None:
        """Now, and not at the low priority of other lines: an overloaded box needs them most."""
        for warning in self._warnings.values():
            for clause in clauses_of(warning):
                await synthesiser.sound(clause, 1)

    async def _lend_warning(self, request: relay.RelayWarningRequested) -> None:
        if not (sounds := self._sounds):
            return
        settings, clauses = self._settings, clauses_of(self._warnings["brain_away"])
        for part, clause in enumerate(clauses):
            gap_s = settings.sentence_gap_s if ends_sentence(clause) else settings.clause_gap_s
            pcm = at_volume(await sounds.sound(clause, 1), sounds.rate, settings.gain)
            pcm += bytes(2 * round(gap_s * sounds.rate))
            sound = {"pcm": pcm, "rate": sounds.rate, "part": part, "parts": len(clauses)}
            await self.publish(request.then(relay.RelayWarningVoiced, **sound))

    async def _announce(self, name: str, body: _Body) -> None:
        idle = body.speaker.idle
        await self.publish(
            robot.RobotAnnounced(robot=name, capabilities=body.capabilities, idle=idle)
        )

    async def _follow(self, event: Event) -> None:
        name, body = event.robot, self._bodies.get(event.robot)
        if isinstance(event, RobotTaken):
            if body:
                await self._announce(name, body)
        elif watchdog := self._watchdogs.get(name):
            stalled = watchdog.fault == "brain_away" and not self._tenure
            watchdog.answered(event.visit)
            if stalled and not watchdog.deaf:
                await self._tell_hearing(name, watchdog, working=True)
            if not (body or event.visit):
                self._watchdogs.pop(name, None)

    async def _command(self, event: Event) -> None:
        body = self._bodies.get(event.robot)
        match event:
            case speech.SpeechRequested() if body is None and self._tenure:
                pass  # just taken over: the dialogue asks again once the robot is announced
            case speech.SpeechRequested() if body is None:
                await self.publish(
                    event.then(speech.SpeechFinished, request=event.id, spoken="", interrupted=True)
                )
            case speech.SpeechRequested() if body:
                if body.watchdog.fault == "hearing_lost":  # the dialogue may have missed the news
                    await self._tell_hearing(event.robot, body.watchdog, working=False)
                body.volume = event.volume
                await body.speaker.say(event)
            case speech.SpeechCancelled() if body:
                await body.speaker.cancel(spare=body.spared)
            case speech.SpeechPaused() if body and not body.speaker.is_saying(body.spared):
                await body.speaker.pause()
            case speech.SpeechResumed() if body:
                await body.speaker.resume()
            case robot.StopRequested():
                await self._stop(event)
            case robot.MotionRequested() if body:
                await body.mover.move(event, body.speaker.watch(event.speech))
            case robot.MotionRequested() if event.robot in self._moving_parts:
                await self._moving_parts[event.robot][1].move(event, Cue(None))
            case robot.MotionRequested():
                refusal = {"outcome": "refused", "reason": "there is no link to the robot"}
                await self.publish(event.then(robot.MotionFinished, request=event.id, **refusal))

    async def _stop(self, event: robot.StopRequested) -> None:
        async def stop(name: str, body: _Body) -> None:
            reason = f"it was halted by {_STOPPED_BY[event.source]}"
            by_dialogue = event.source == "voice"
            fault, _ = await asyncio.gather(
                body.mover.halt(reason, then_rest=by_dialogue),
                body.speaker.cancel(spare=body.spared if by_dialogue else None),
            )
            await self.publish(
                event.then(robot.RobotStopped, robot=name, source=event.source, fault=fault)
            )

        bodies = self._bodies.items()
        await asyncio.gather(*(stop(*body) for body in bodies if event.robot in (body[0], SITE)))

    async def _beat(self, event: robot.HeartbeatSent) -> None:
        if body := self._bodies.get(event.robot):
            body.mover.beat()

    async def _turn(self, event: Event) -> None:
        if self._synthesiser:
            talking = isinstance(event, hearing.TurnStarted)
            self._synthesiser.stand_back(_LONG_TURN_S if talking else _REPLY_S)

    async def _note(self, event: speech.SpeechForeseen) -> None:
        if self._synthesiser:
            self._synthesiser.foresee(event.lines)

    async def _prepare(self, event: speech.SpeechForeseen) -> None:
        if self._synthesiser:
            await self._note(event)
            try:
                await self._synthesiser.prepare()
            except (OSError, EOFError) as error:
                self.log.warning("lines are not synthesised ahead", fault=one_line(error))
                await asyncio.sleep(_RETRY_AHEAD_S)
                return
        await self.publish(event.then(speech.SpeechPrepared))
