"""What is kept of each input, and how an input is made of that again.

Only what is listed here is recorded. An id that the core made up is kept as its place in the
state, since a replay makes up others.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from rapport.events import desk, explanation, hearing, memory, robot, speech, vision
from rapport.events.alerts import AlertAcknowledged, AlertRouted
from rapport.events.base import Event
from rapport.events.dialogue import ModeSet
from rapport.events.programme import AssessmentRequested, StaffStandingBy
from rapport_dialogue.coach import Coach
from rapport_dialogue.core import Input
from rapport_dialogue.engine.inputs import Heard, Outage, Recovered, Shutdown, Sighted, Tick
from rapport_dialogue.engine.visit import Robot, Sentence
from rapport_dialogue.knowledge.things import LookUp, Thing, identify
from rapport_dialogue.reading import read
from rapport_dialogue.reasoner.proposals import Composed

Data = dict[str, Any]

_PLAIN: tuple[type[Event], ...] = (
    *(robot.RobotAnnounced, robot.RobotLost, robot.RobotStopped, robot.HearingChanged),
    *(hearing.TurnStarted, hearing.TurnDropped, hearing.TurnReopened),
    *(vision.PoseSeen, vision.FallSeen, vision.CameraChanged),
    *(ModeSet, desk.SpeechDictated, desk.VisitClosed, StaffStandingBy, AssessmentRequested),
)
_REPLIES: dict[type[Event], str] = {
    explanation.ExplanationContinued: "explanation",
    explanation.ExplanationGiven: "explanation",
    memory.MemoriesRecalled: "recall",
}
_EVENTS = {kind.topic: kind for kind in (*_PLAIN, *_REPLIES)}
_LEFT_OUT = {"id", "robot", "visit", "cause", "trace", "locale", "landmarks", "evidence", "by"}
_OBJECTS = TypeAdapter(tuple[vision.SeenObject, ...])
_OUTAGE = TypeAdapter(Outage)
_COMPOSED = TypeAdapter(Composed)


def objects(things: Iterable[Thing]) -> tuple[vision.SeenObject, ...]:
    return tuple(vision.SeenObject(label=t.label, score=1, position=t.position) for t in things)


def kept(given: Input, state: Robot, queue: Sequence[Sentence]) -> tuple[str, Data] | None:
    """`state` is that before the input, and `queue` its sentences that the recording knows."""
    assert state.visit
    waiting, alert = state.visit.waiting, state.visit.alert
    match given:
        case Tick():
            return "tick", {}
        case Shutdown():
            return "shutdown", {}
        case Recovered():
            return "recovered", {}
        case Outage():
            return "outage", _OUTAGE.dump_python(given)
        case Heard():
            how = {"typed": given.typed, "doubtful": given.doubtful, "turn": given.turn}
            return "heard", {"text": given.masked, "time": given.time, **how}
        case Sighted():
            return "sighted", {"objects": _OBJECTS.dump_python(objects(given.things), mode="json")}
        case Composed() if waiting and waiting.request == given.request:
            return "composed", _COMPOSED.dump_python(given, exclude={"request"})
        case speech.SpeechStarted() | speech.SpeechFinished():
            return _of_speech(given, queue)
        case robot.MotionFinished() if state.pointing and state.pointing[0] == given.request:
            return "pointed", {"outcome": given.outcome}
        case AlertAcknowledged() if alert and alert.id == given.alert:
            return "acknowledged", {}
        case AlertRouted() if alert and alert.id == given.alert:
            return "routed", {"reached": given.reached}
        case Event() if isinstance(given, _PLAIN) or (
            type(given) in _REPLIES and waiting and waiting.request == given.cause
        ):
            return given.topic, given.model_dump(mode="json", exclude=_LEFT_OUT)
    return None


def _of_speech(
    event: speech.SpeechStarted | speech.SpeechFinished, queue: Sequence[Sentence]
) -> tuple[str, Data] | None:
    for place, sentence in enumerate(queue):
        if sentence.request == event.request and isinstance(event, speech.SpeechStarted):
            return "started", {"place": place}
        if sentence.request == event.request and isinstance(event, speech.SpeechFinished):
            share = len(event.spoken) / max(1, len(sentence.shown)) if event.interrupted else 1
            return "finished", {"place": place, "share": share}
    return None


def started(state: Robot, sentence: Sentence) -> Input:
    return speech.SpeechStarted(robot=state.id, request=sentence.request, text=sentence.shown)


def finished(state: Robot, sentence: Sentence, share: float) -> Input:
    spoken = sentence.shown[: round(share * len(sentence.shown))]
    return speech.SpeechFinished(
        robot=state.id, request=sentence.request, spoken=spoken, interrupted=share < 1
    )


def revived(kind: str, data: Data, state: Robot, coach: Coach, look_up: LookUp) -> Input | None:
    """None where the replay has gone another way, and does not wait for this."""
    assert state.visit
    name, waiting, alert = state.id, state.visit.waiting, state.visit.alert
    simple: dict[str, Callable[[], Input]] = {
        "tick": Tick,
        "shutdown": Shutdown,
        "recovered": Recovered,
    }
    if kind in simple:
        return simple[kind]()
    if kind == "outage":
        return _OUTAGE.validate_python(data)
    if kind == "heard":
        return read(_turn(name, data), state.visit, coach)
    if kind == "sighted":
        seen = _OBJECTS.validate_python(data["objects"])
        return Sighted(identify(seen, coach.graph, coach.lexicon, look_up))
    if kind == "composed" and waiting and waiting.on == "model":
        return _COMPOSED.validate_python({**data, "request": waiting.request})
    if kind in ("started", "finished") and 0 <= data["place"] < len(state.speech):
        sentence = state.speech[data["place"]]
        if kind == "started":
            return started(state, sentence)
        return finished(state, sentence, data["share"])
    if kind == "pointed" and state.pointing:
        return robot.MotionFinished(robot=name, request=state.pointing[0], outcome=data["outcome"])
    if kind == "acknowledged" and alert:
        return AlertAcknowledged(robot=name, alert=alert.id)
    if kind == "routed" and alert:
        return AlertRouted(robot=name, alert=alert.id, reached=data["reached"])
    event = _EVENTS.get(kind)
    if event in _PLAIN:
        return event.model_validate({**data, "robot": name})
    if event and waiting and waiting.on == _REPLIES[event]:
        return event.model_validate({**data, "robot": name, "cause": waiting.request})
    return None


def _turn(name: str, data: Data) -> hearing.TurnEnded | robot.TextTyped:
    words = {"robot": name, "text": data["text"], "time": data["time"]}
    if data.get("typed"):
        return robot.TextTyped(**words)
    confidence = 0 if data.get("doubtful") else 1
    return hearing.TurnEnded(
        **words, turn=data["turn"], speech_ended=data["time"], confidence=confidence
    )
