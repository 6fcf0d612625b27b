"""`(state, input) -> (state, commands)`, with no I/O and no clock of its own."""

import traceback
from dataclasses import replace

from rapport.events.alerts import AlertRaised
from rapport.events.base import Event
from rapport.events.concerns import ConcernRaised, PausesListed
from rapport.events.dialogue import ModeSet
from rapport.events.explanation import ExplanationContinued, ExplanationGiven
from rapport.events.hearing import TurnDropped, TurnReopened, TurnStarted
from rapport.events.memory import (
    EnrolmentRequested,
    ErasureRequested,
    ForgettingRequested,
    IdentityChecked,
    MemoriesRecalled,
    MemoryWriteRequested,
    MemoryWritten,
    NamesListed,
    PinChangeRequested,
)
from rapport.events.mood import EmotionSensed
from rapport.events.robot import HearingChanged, RobotAnnounced, RobotLost, RobotStopped
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport.events.vision import CameraChanged, FallSeen, PoseSeen
from rapport.logs import logger
from rapport_dialogue import speech, telling, turns
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine import acts, repair, reply
from rapport_dialogue.engine.inputs import Heard, Outage, Recovered, Shutdown, Sighted, Tick
from rapport_dialogue.engine.stack import SkillFailed
from rapport_dialogue.engine.step import Command, Step
from rapport_dialogue.engine.visit import Robot, Waiting
from rapport_dialogue.reasoner.proposals import Composed
from rapport_dialogue.safety import outages, watch

Input = Event | Heard | Sighted | Composed | Tick | Outage | Recovered | Shutdown

LASTING = (
    *(EnrolmentRequested, PinChangeRequested, ErasureRequested, ForgettingRequested),
    *(MemoryWriteRequested, AlertRaised, ConcernRaised),
)
_REPLIES = (
    IdentityChecked,
    MemoryWritten,
    MemoriesRecalled,
    ExplanationContinued,
    ExplanationGiven,
)
STALLED_S = 45  # no sentence or turn lasts this long, so its closing event was lost
SIGHT_S, MAX_SIGHTS = 1.5, 60  # the frames that count as what the camera sees now


def decide(coach: Coach, robot: Robot, given: Input, now: float) -> tuple[Robot, list[Command]]:
    """A step in which a skill fails is taken again without it, so safety never misses a turn."""
    apologise = False
    while True:
        cause = given.event if isinstance(given, Heard) else getattr(given, "id", None)
        step = Step(coach, robot, now, cause)
        try:
            _decide(step, given, apologise)
        except SkillFailed as failure:
            if failure.skill == coach.root or failure.skill in robot.broken:
                raise
            robot, was_active = _without(robot, failure)
            apologise |= was_active or failure.hook not in ("hears", "catches", "notice")
        else:
            return step.robot, step.commands


def _without(robot: Robot, failure: SkillFailed) -> tuple[Robot, bool]:
    name, fault = failure.skill, failure.__cause__ or failure
    # Its message may quote the person.
    where = [f"{f.name}:{f.lineno}" for f in traceback.extract_tb(fault.__traceback__)[-1:]]
    logger().error("a skill is dropped", call=str(failure), fault=type(fault).__name__, at=where)
    visit, was_active = robot.visit and robot.visit.copy(), False
    if visit:
        was_active = any(skill.name == name for skill in visit.stack)
        visit.stack, visit.undo = tuple(s for s in visit.stack if s.name != name), ()
        visit.waiting = None if visit.waiting and visit.waiting.skill == name else visit.waiting
    return replace(robot, visit=visit, broken=robot.broken | {name}, before_turn=None), was_active


def _decide(step: Step, given: Input, apologise: bool) -> None:
    if step.robot.outage:
        outages.expire(step)
    step.failed = apologise
    _take(step, given)
    if step.robot.visit and (not step.robot.outage or watch.has_the_floor(step)):
        reply.advance(step)
        watch.enforce(step)
        reply.close(step)
    if step.robot.visit:
        _when_quiet(step)
    if any(isinstance(command, LASTING) for command in step.commands):
        step.robot.before_turn = None
    telling.tell(step)


def _take(step: Step, given: Input) -> None:
    robot = step.robot
    match given:
        case RobotAnnounced():
            _announced(step, given)
        case RobotLost():
            robot.lost_at = step.now
        case Heard():
            turns.take(step, given)
        case Sighted():
            robot.things = given.things
        case ModeSet():
            robot.mode, robot.before_turn = given.mode, None
            if robot.visit and not robot.visit.mode_is_fixed:
                robot.visit.mode = given.mode
        case FallSeen():
            robot.before_turn = None
            watch.fell(step, given)
        case _ if robot.visit:
            _during_visit(step, given)
    if isinstance(given, Event):
        step.stack.tell(given)


def _announced(step: Step, event: RobotAnnounced) -> None:
    robot, visit = step.robot, step.robot.visit
    was_lost = robot.lost_at is not None
    robot.capabilities, robot.lost_at = event.capabilities, None
    robot.told_status = robot.told_expectation = robot.told_scene = None
    # After an outage, its recovery asks.
    if was_lost and visit and not (visit.waiting or robot.speaking or robot.outage):
        outages.ask_again(step)  # the question may have been lost with the link


def _during_visit(step: Step, given: Input) -> None:
    robot, waiting = step.robot, step.visit.waiting
    match given:
        case Tick():
            _tick(step, given)
        case Outage():
            outages.begin(step, given)
        case Recovered():
            outages.recover(step)
        case HearingChanged():
            outages.microphone(step, given)
        case PoseSeen():
            recent = (seen for seen in robot.sights if seen.time >= given.time - SIGHT_S)
            robot.sights = (*recent, given)[-MAX_SIGHTS:]
        case CameraChanged():
            robot.camera_working, robot.things = given.working, robot.things * given.working
        case SpeechStarted():
            speech.started(step, given)
        case SpeechFinished():
            speech.finished(step, given)
        case TurnStarted():
            robot.hearing, robot.active_at = True, step.now
        case TurnDropped():
            robot.hearing = False
        case TurnReopened():
            turns.reopen(step, given)
        case EmotionSensed():
            robot.mood = robot.mood.sensed(given.channel, given.scores, given.time)
        case NamesListed():
            robot.names = given.names
        case PausesListed() if given.visit == step.visit.id:
            robot.guest_concern, robot.alert_concern = given.of_a_guest, given.alerted
        case RobotStopped() if given.source != "voice":
            robot.before_turn = None
            watch.stopped(step, given)
        case Composed() if waiting and waiting.request == given.request:
            _replied(step, waiting, given)
        case Event() if waiting and waiting.request == given.cause and isinstance(given, _REPLIES):
            _replied(step, waiting, given)
        case Shutdown():
            step.hush()
            reply.end(step, "shutdown")


def _tick(step: Step, tick: Tick) -> None:
    robot, waiting = step.robot, step.visit.waiting
    if robot.lost_at is not None:
        if step.now - robot.lost_at >= step.coach.settings.link_wait_s:
            reply.end(step, "robot_lost")
    elif robot.outage:
        return
    elif waiting:
        if step.now >= waiting.until:
            _replied(step, waiting, None)
    elif robot.speech or robot.hearing:
        if step.now - robot.active_at >= STALLED_S:
            robot.speech, robot.hearing = (), False
    else:
        step.stack.tell(tick)
        repair.silence(step)


def _replied(step: Step, waiting: Waiting, given: object) -> None:
    step.visit.waiting = None
    if skill := step.stack.get(waiting.skill):
        step.stack.call(skill, "replied", given)
    if waiting.rest and (again := step.visit.waiting):
        step.visit.waiting = replace(again, rest=waiting.rest)
    elif waiting.rest:
        acts.take_asides(step, waiting.rest)


def _when_quiet(step: Step) -> None:
    robot, visit = step.robot, step.visit
    if robot.speech or visit.waiting:
        return
    if visit.leaving:
        reply.end(step, visit.leaving)
    elif not robot.hearing:
        reply.save(step)
