"""Listens for a few phrases in speech that is not meant for the robot.

That is all talk while it sleeps, its own voice where there is no way to remove it, and a radio.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from rapport.events import Event
from rapport.events.dialogue import ExpectationSet
from rapport.events.hearing import SpeechTranscribed, TurnEnded, TurnStarted
from rapport.language import Language
from rapport.segmenter import Segmenter, voiced_s
from rapport.vad import FRAME_S, Frame
from rapport_audio.endpoint import STOPS
from rapport_audio.louder import LouderThanVoice
from rapport_audio.own_speech import unsaid
from rapport_audio.utterance import Utterance

_PAUSE_S = 0.16
_APART_S = 0.7  # a shorter pause may lie inside a phrase
_OVERLAP = round(0.9 / FRAME_S)
_PIECE_S = {True: 4.0, False: 2.2}  # by whether it sleeps
_LEAST_VOICED_S = 0.15
_MAX_WAITING = 3
_AUDIBLE = 1e-6
_SURE = 0.9


@dataclass(frozen=True)
class Woken:
    """The wake phrase is in these words, heard between these times."""

    words: SpeechTranscribed
    expectation: ExpectationSet
    heard_from: float
    heard_until: float


@dataclass(frozen=True)
class _Piece:
    utterance: Utterance
    speech_ended: float
    said: str


class Spotter:
    """Speech is recognised in short overlapping pieces. Nothing is a turn until it matches."""

    def __init__(self, language: Language, timeout_s: float) -> None:
        self._language = language
        self._timeout_s = timeout_s
        self._segmenter = Segmenter(pause_s=_PAUSE_S)
        self._louder, self._over_echo = LouderThanVoice(), LouderThanVoice()
        self._frames: list[Frame] = []
        self._said = ""
        self._waiting: dict[str, _Piece] = {}

    def hear(self, frame: Frame, expectation: ExpectationSet, said: str) -> list[Event]:
        """`said` is what the robot is saying, if anything."""
        events = self._send(self._piece(frame, expectation, said), expectation)
        return events + self._send(self._louder.push(frame) if said else [], expectation)

    def hear_past_canceller(
        self, frame: Frame, expectation: ExpectationSet, said: str
    ) -> list[Event]:
        """A canceller can mangle a short cry, so what stands out of the echo is heard as it was."""
        if frame.with_echo is None or not said:
            return []
        power, self._said = float(frame.with_echo.var()), said
        raw = Frame(frame.with_echo, float(power > _AUDIBLE), power, frame.time)
        return self._send(self._over_echo.push(raw), expectation)

    def _piece(self, frame: Frame, expectation: ExpectationSet, said: str) -> list[Frame]:
        released = self._segmenter.push(frame)
        self._frames += released
        self._said = said or self._said
        if self._segmenter.quiet_s >= _APART_S:
            self._frames, self._said = [], ""
        full = len(self._frames) * FRAME_S >= _PIECE_S[expectation.expect == "wake"]
        if not released or (self._segmenter.speaking and not full):
            return []
        frames, self._frames = self._frames, self._frames[-_OVERLAP:]
        return frames

    def _send(self, frames: list[Frame], expectation: ExpectationSet) -> list[Event]:
        if voiced_s(frames) < _LEAST_VOICED_S:
            return []
        events = self._abandon(list(self._waiting)[: 1 - _MAX_WAITING])
        utterance = Utterance(expectation, local=True)
        speech_ended = max(frame.time for frame in frames if frame.speech >= 0.5)
        self._waiting[utterance.id] = _Piece(utterance, speech_ended, self._said)
        return events + utterance.add(frames, pause=True)

    def transcribed(self, words: SpeechTranscribed) -> Sequence[Event | Woken]:
        piece = self._waiting.get(words.utterance)
        if piece is None or not piece.utterance.take(words):
            return []
        del self._waiting[words.utterance]
        asked = piece.utterance.expectation
        stretches = unsaid(words.text, piece.said)
        text = next((text for text in stretches if self._matches(text, asked)), None)
        if text is None:
            return [piece.utterance.close()]
        if asked.expect == "wake" and not piece.said and not self._is_emergency(text):
            first, last = piece.utterance.frames[0], piece.utterance.frames[-1]
            woken = Woken(words, asked, first.time, last.time)
            return [piece.utterance.close(), *self.forget(), woken]
        turn = piece.utterance.id
        ended = asked.then(
            TurnEnded,
            turn=turn,
            text=text,
            confidence=words.confidence,
            speech_ended=piece.speech_ended,
            over_speech=bool(piece.said),
        )
        started = asked.then(TurnStarted, turn=turn)
        return [started, ended, piece.utterance.close(accepted=True), *self.forget()]

    def tick(self, seconds: float) -> list[Event]:
        waiting = [piece.utterance for piece in self._waiting.values()]
        events = [event for utterance in waiting for event in utterance.tick(seconds)]
        return events + self._abandon([u.id for u in waiting if u.waited_s >= self._timeout_s])

    def forget(self) -> list[Event]:
        """Nothing that has been heard so far is to become a turn."""
        self._frames = []
        self._louder.forget()
        self._over_echo.forget()
        return self.abandon()

    def abandon(self) -> list[Event]:
        return self._abandon(list(self._waiting))

    def _abandon(self, names: list[str]) -> list[Event]:
        return [self._waiting.pop(name).utterance.close() for name in names]

    def _matches(self, text: str, asked: ExpectationSet) -> bool:
        if asked.expect == "wake":
            return self._is_emergency(text) or self._language.is_wake(text)
        return self.is_cry(text)

    def is_cry(self, text: str) -> bool:
        return self._intent(text) in {*STOPS, "pain"}

    def _is_emergency(self, text: str) -> bool:
        return self._intent(text) == "emergency"

    def _intent(self, text: str) -> str:
        """Scraps of echo and of a radio sound like anything, so the reader has to be very sure."""
        meaning = self._language.understand(text)
        return meaning.intent if meaning.confidence >= _SURE else "other"
