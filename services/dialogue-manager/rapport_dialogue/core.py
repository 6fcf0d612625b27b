"""`(state, input) -> (state, commands)`, with no I/O and no clock of its own."""

from rapport.events.alerts import AlertAcknowledged, AlertRaised, AlertRouted
from rapport.events.base import Event
from rapport.events.concerns import ConcernRaised, PausesListed
from rapport.events.desk import SpeechDictated, VisitClosed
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
    PersonAdmitted,
    PersonErased,
    PinChangeRequested,
    WriteDelayed,
)
from rapport.events.mood import EmotionSensed
from rapport.events.robot import (
    HearingChanged,
    MotionFinished,
    RobotAnnounced,
    RobotLost,
    RobotStopped,
)
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport.events.study import ParticipantAdmitted
from rapport.events.vision import CameraChanged, FallSeen, PoseSeen
from rapport_dialogue import safety, speech, telling, timers, turns
from rapport_dialogue.coach import Coach
from rapport_dialogue.flows import (
    concerns,
    consulting,
    explaining,
    farewell,
    forgetting,
    greeting,
    helping,
    identity,
    moving,
    operating,
    outages,
    planning,
    recalling,
    saving,
    studying,
    watching,
)
from rapport_dialogue.inputs import Composed, Heard, Outage, Recovered, Shutdown, Sighted, Tick
from rapport_dialogue.step import Command, Step
from rapport_dialogue.visit import Robot, Wait, Waiting

Input = Event | Heard | Sighted | Composed | Tick | Outage | Recovered | Shutdown

LASTING = (
    *(EnrolmentRequested, PinChangeRequested, ErasureRequested, ForgettingRequested),
    *(MemoryWriteRequested, AlertRaised, ConcernRaised),
)


def decide(coach: Coach, robot: Robot, given: Input, now: float) -> tuple[Robot, list[Command]]:
    cause = given.id if isinstance(given, Event) else None
    step = Step(coach, robot, now, given.event if isinstance(given, Heard) else cause)
    if robot.outage:
        outages.expire(step)
    _at_any_time(step, given)
    if step.robot.visit:
        safety.enforce(step)
        _when_quiet(step)
    if any(isinstance(command, LASTING) for command in step.commands):
        step.robot.before_turn = None
    telling.tell(step)
    return step.robot, step.commands


def _at_any_time(step: Step, given: Input) -> None:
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
            safety.fell(step, given)
        case WriteDelayed():
            saving.delayed(step, given)
        case PersonAdmitted():
            greeting.admitted(step, given)
        case ParticipantAdmitted():
            studying.admitted(step, given)
        case SpeechDictated():
            operating.dictate(step, given.text)
        case _ if robot.visit:
            _during_visit(step, given)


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
            timers.tick(step)
        case Outage():
            outages.begin(step, given)
        case Recovered():
            outages.recover(step)
        case PoseSeen():
            planning.remember_sight(step, given)
            watching.pose(step, given)
        case SpeechStarted():
            speech.started(step, given)
        case SpeechFinished():
            speech.finished(step, given)
        case TurnStarted() | TurnDropped():
            robot.hearing = isinstance(given, TurnStarted)
            if robot.hearing:
                robot.active_at = step.now
        case TurnReopened():
            turns.reopen(step, given)
        case CameraChanged():
            watching.camera(step, given)
        case EmotionSensed():
            robot.mood = robot.mood.sensed(given.channel, given.scores, given.time)
        case NamesListed():
            robot.names = given.names
        case AlertAcknowledged():
            helping.acknowledged(step, given.alert)
        case AlertRouted():
            helping.routed(step, given)
        case PausesListed():
            concerns.listed(step, given)
        case HearingChanged():
            outages.microphone(step, given)
        case PersonErased():
            forgetting.by_staff(step, given.person)
        case RobotStopped() if given.source != "voice":
            safety.stopped(step, given)
        case MotionFinished():
            moving.finished(step, given)
        case VisitClosed():
            operating.close(step)
        case Composed() if waiting and waiting.request == given.request:
            consulting.composed(step, given)
        case Event() if waiting and waiting.request == given.cause:
            _replied(step, given, waiting)
        case Shutdown():
            step.hush()
            farewell.end(step, "shutdown")


def _replied(step: Step, reply: Event, waiting: Waiting) -> None:
    step.visit.waiting = None
    match reply:
        case IdentityChecked():
            identity.checked(step, reply)
        case ExplanationContinued():
            explaining.continued(step, reply, waiting.request)
        case ExplanationGiven():
            explaining.explained(step, reply)
        case MemoriesRecalled():
            recalling.recalled(step, waiting, reply.memories)
        case MemoryWritten() if waiting.on is Wait.FORGETTING:
            forgetting.forgot_one_thing(step, reply)
        case MemoryWritten():
            forgetting.erased(step, reply)


def _when_quiet(step: Step) -> None:
    robot, visit = step.robot, step.visit
    if robot.speech or visit.waiting:
        return
    if visit.leaving:
        farewell.end(step, visit.leaving)
    elif not robot.hearing:
        farewell.save(step)
