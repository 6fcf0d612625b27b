"""One robot's turns, from the first sound to `TurnEnded` or `TurnDropped`."""

from dataclasses import dataclass

from rapport.events import Event
from rapport.events.base import MAX_TEXT
from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.hearing import (
    SpeechTranscribed,
    TurnDropped,
    TurnEnded,
    TurnReopened,
    TurnStarted,
)
from rapport.events.speech import SpeechPaused, SpeechResumed
from rapport.segmenter import Segmenter, voiced_s
from rapport.sound import Samples
from rapport.vad import FRAME_S, Frame
from rapport_audio.admission import Admission
from rapport_audio.endpoint import STOPS, Wait, wait_after
from rapport_audio.settings import AudioSettings
from rapport_audio.spotter import Woken
from rapport_audio.utterance import Utterance

_DROP_AFTER_S = 0.35  # it may yet turn out to be how a sentence began
_HUSH_AFTER_S = 0.28  # it may have been "stop", and its transcript is late
_WORD_S = 0.15
_ONSET_S = 0.15
_SCRAP_S = 0.55
_LONGEST_WAKING_S = 10  # talk in the room must not hold up the greeting for long


@dataclass(frozen=True)
class Doubt:
    """Is this turn complete? The answer goes to `Turns.judged`."""

    words: SpeechTranscribed
    text: str
    sound: Samples
    question: str


Step = Event | Doubt


@dataclass(frozen=True)
class _Ended:
    turn: str
    text: str
    expectation: ExpectationSet
    speech_ended: float


@dataclass
class _Turn:
    utterance: Utterance
    earlier: _Ended | None
    """The turn that it reopens, if it has words."""
    id: str
    clipped: bool
    """Its sound had begun while the robot could not listen."""
    follows: bool
    """It began within `reopen_s` of the last turn, whether or not it can reopen that."""
    said: str = ""
    """What the robot said meanwhile."""
    woke: str = ""
    """The words in which the wake phrase was spotted."""
    announced: bool = False
    hushed: bool = False
    cut: bool = False
    speech_ended: float = 0.0
    text: str = ""
    drop: str | None = None
    wait: Wait | None = None
    complete: bool = False


class Turns:
    """It is pure: each method returns what to do, and silence is counted in frames."""

    def __init__(self, settings: AudioSettings, admission: Admission) -> None:
        self._settings = settings
        self._admission = admission
        self._language = admission.language
        self._segmenter = Segmenter()
        self._turn: _Turn | None = None
        self._ended: _Ended | None = None
        self._reopenable_s = 0.0
        self._robot_speaking = False
        self._question = ""
        self._missed_at = self._robot_spoke_at = float("-inf")
        self._listening_since = float("inf")

    @property
    def frames(self) -> list[Frame]:
        """The speech of the open turn."""
        return self._turn.utterance.frames if self._turn else []

    @property
    def full(self) -> bool:
        """The open turn takes no more speech."""
        return self._turn is not None and self._turn.cut

    @property
    def waking(self) -> bool:
        """The turn that held the wake phrase is open, or can be reopened."""
        if self._turn:
            return self._turn.utterance.expectation.expect == "wake"
        ended = self._ended if self._reopenable_s > 0 else None
        return ended is not None and ended.expectation.expect == "wake"

    def wake(self, spotted: Woken, frames: list[Frame]) -> list[Step]:
        """Make a turn of the frames from the wake phrase on, since a name and a PIN may follow."""
        if self._turn:
            return []
        self._ended, self._segmenter = None, Segmenter()
        steps = [step for frame in frames for step in self.hear(frame, spotted.expectation, "")]
        if (turn := self._turn) is None:
            return steps
        turn.woke = spotted.words.text
        if not self._segmenter.speaking and turn.speech_ended <= spotted.heard_until:
            whole = {"utterance": turn.utterance.id, "pause": turn.utterance.pauses}
            steps += self.transcribed(spotted.words.model_copy(update=whole))
        return steps

    def missed(self, frame: Frame) -> None:
        """This frame is not given to `hear`, because the robot is speaking."""
        if frame.speech >= 0.5:
            self._missed_at = frame.time

    def follow(self, event: StatusChanged) -> None:
        listening = event.status == "listening"
        self._listening_since = (
            min(self._listening_since, event.time) if listening else float("inf")
        )

    def hear(self, frame: Frame, expectation: ExpectationSet, said: str) -> list[Step]:
        """`said` is what the robot is saying, if anything."""
        self._robot_speaking, self._question = bool(said), said or self._question
        self._robot_spoke_at = frame.time if said else self._robot_spoke_at
        self._reopenable_s -= FRAME_S
        released = self._segmenter.push(frame)
        steps: list[Step] = []
        if released and not self._turn and self._segmenter.speaking:
            steps += self._begin(expectation, said, frame.time)
        if (turn := self._turn) and released and not turn.cut:
            longest_s = _LONGEST_WAKING_S if turn.woke else self._settings.max_turn_s
            turn.cut = turn.utterance.seconds >= longest_s
            turn.speech_ended, turn.wait = self._segmenter.speech_ended, None
            turn.said = said if turn.said and said else turn.said
            steps += turn.utterance.add(released, pause=turn.cut or not self._segmenter.speaking)
        return steps + self._decide()

    def narrow(self, frames: list[Frame]) -> list[Step]:
        """Only these frames of the open turn were the person."""
        if (turn := self._turn) is None:
            return []
        old, turn.utterance = turn.utterance, Utterance(turn.utterance.expectation)
        turn.wait, turn.speech_ended = None, frames[-1].time
        return [old.close(), *turn.utterance.add(frames, pause=not self._segmenter.speaking)]

    def transcribed(self, words: SpeechTranscribed) -> list[Step]:
        turn = self._turn
        if turn is None or words.utterance != turn.utterance.id:
            return []
        expect = turn.utterance.expectation.expect
        stops = self._language.understand(words.text).intent in STOPS
        if not turn.utterance.take(words) and not (stops and words.pause is None):
            return []
        if words.failed:
            return self.abandon("speech recognition failed")
        reopens = turn.earlier is not None and not turn.announced
        text = words.text
        if turn.woke and not self._language.is_wake(text):
            text = f"{turn.woke} {text}".strip()
        turn.drop = self._admission.reason_to_drop(text, expect, turn.said, reopens)
        short = turn.clipped and voiced_s(turn.utterance.frames) < _SCRAP_S
        if short and self._admission.is_scrap(text, turn.utterance.expectation, turn.follows):
            turn.drop = turn.drop or "the end of a word"
        if turn.follows and self._language.is_courtesy(text):
            turn.drop = turn.drop or "a courtesy after the answer"
        if turn.drop:
            turn.wait = Wait.fixed(0)
            return self._decide()
        if stops and not turn.announced:
            turn.earlier = None
        steps = self._announce(turn)
        turn.text = f"{turn.earlier.text} {text}" if turn.earlier else text
        if stops:
            return steps + self._end(turn, words.confidence, reopenable=False)
        turn.wait = wait_after(
            turn.text, turn.utterance.expectation, self._language, self._settings
        )
        turn.complete = False
        if turn.wait.complete_s < turn.wait.doubtful_s:
            steps.append(Doubt(words, turn.text, turn.utterance.sound(), self._question))
        steps += self._decide()
        return steps if self._turn else [step for step in steps if isinstance(step, Event)]

    def judged(self, doubt: Doubt, complete: bool) -> list[Step]:
        if self._turn and self._turn.utterance.words is doubt.words:
            self._turn.complete = complete
        return self._decide()

    def tick(self, seconds: float) -> list[Step]:
        if self._turn is None:
            return []
        if self._turn.utterance.waited_s >= self._settings.transcript_timeout_s:
            return self.abandon("speech recognition did not answer")
        return [*self._turn.utterance.tick(seconds)]

    def abandon(self, reason: str) -> list[Step]:
        if (turn := self._turn) is None:
            return []
        if turn.earlier and turn.announced:  # its first reply has been withdrawn
            return self._end(turn, 0.5, reopenable=False)
        self._turn, asked = None, turn.utterance.expectation
        steps: list[Step] = [asked.then(SpeechResumed)] if turn.hushed else []
        if turn.announced:
            steps.append(asked.then(TurnDropped, turn=turn.id, reason=reason))
        return [*steps, turn.utterance.close()]

    def _begin(self, expectation: ExpectationSet, said: str, time: float) -> list[Step]:
        last = self._ended if self._reopenable_s > 0 else None
        earlier = None if last and self._was_answered(last, time) else last
        utterance = Utterance(earlier.expectation if earlier else expectation)
        clipped = 0 <= time - self._missed_at < _ONSET_S
        self._turn = _Turn(utterance, earlier, utterance.id, clipped, last is not None, said=said)
        return [] if earlier else self._announce(self._turn)

    def _was_answered(self, turn: _Ended, time: float) -> bool:
        """The robot has said its whole reply aloud, so what comes now answers that."""
        return turn.speech_ended < min(self._robot_spoke_at, self._listening_since) and (
            self._listening_since <= time
        )

    def _announce(self, turn: _Turn) -> list[Step]:
        if turn.announced:
            return []
        turn.announced = True
        turn.id = turn.earlier.turn if turn.earlier else turn.id
        kind = TurnReopened if turn.earlier else TurnStarted
        return [turn.utterance.expectation.then(kind, turn=turn.id)]

    def _decide(self) -> list[Step]:
        if (turn := self._turn) is None:
            return []
        quiet_s = float("inf") if turn.cut else self._segmenter.quiet_s
        if turn.wait and (words := turn.utterance.words):
            if turn.drop:
                return self.abandon(turn.drop) if quiet_s >= _DROP_AFTER_S else []
            wait_s = turn.wait.complete_s if turn.complete else turn.wait.doubtful_s
            if quiet_s >= wait_s * self._patience(turn):
                return self._end(turn, words.confidence, reopenable=not turn.cut)
        if self._robot_speaking and not turn.hushed and self._interrupts(turn, quiet_s):
            turn.hushed = True
            return [turn.utterance.expectation.then(SpeechPaused)]
        return []

    def _interrupts(self, turn: _Turn, quiet_s: float) -> bool:
        voiced = voiced_s(turn.utterance.frames)
        late = quiet_s >= _HUSH_AFTER_S and voiced >= _WORD_S
        return turn.wait is not None or late or voiced >= self._settings.barge_in_s

    def _end(self, turn: _Turn, confidence: float, *, reopenable: bool) -> list[Step]:
        asked, text = turn.utterance.expectation, turn.text[:MAX_TEXT]
        self._turn = None
        self._ended = _Ended(turn.id, text, asked, turn.speech_ended) if reopenable else None
        self._reopenable_s = self._settings.reopen_s * self._patience(turn)
        ended = asked.then(
            TurnEnded,
            turn=turn.id,
            text=text,
            digits=self._language.digits(text)[:32] if asked.expect == "digits" else "",
            confidence=confidence,
            speech_ended=turn.speech_ended,
            over_speech=turn.hushed or bool(turn.said),
        )
        return [ended, turn.utterance.close(accepted=True)]

    def _patience(self, turn: _Turn) -> float:
        return self._settings.patience * turn.utterance.expectation.patience
