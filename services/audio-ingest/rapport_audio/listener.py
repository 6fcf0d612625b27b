"""All that is decided about one robot's hearing. It has no I/O and no clock."""

from collections import deque
from dataclasses import replace

import numpy as np

from rapport.events import Event
from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.hearing import SpeechTranscribed, TurnStarted
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.speech import SpeechFinished, SpeechStarted
from rapport.vad import FRAME, FRAME_S, Frame
from rapport_audio.admission import Admission
from rapport_audio.background import Background
from rapport_audio.own_speech import OwnSpeech
from rapport_audio.settings import AudioSettings
from rapport_audio.spotter import Spotter, Woken
from rapport_audio.turns import Doubt, Step, Turns

_RINGING_S = 0.15  # a voice lingers in the room
_CRY_TAIL_S = 0.4  # what is left of a cry must not answer the question that it brings
_RECENT_S = 5  # the longest piece that the spotter sends
_SILENCE = np.zeros(FRAME, np.float32)


class Listener:
    """Gives each frame either to `Turns` or, if it is not meant for the robot, to `Spotter`."""

    def __init__(self, robot: str, settings: AudioSettings, admission: Admission) -> None:
        self.capabilities = Capabilities()
        self._settings = settings
        self._expectation = ExpectationSet(robot=robot, expect="wake")
        self._own = OwnSpeech()
        self._cry_ends = float("-inf")
        self._background = Background()
        self._turns = Turns(settings, admission)
        self._spotter = Spotter(admission.language, settings.transcript_timeout_s)
        kept_s = _RECENT_S + settings.transcript_timeout_s
        self._recent: deque[Frame] = deque(maxlen=round(kept_s / FRAME_S))

    def hear(self, frame: Frame) -> list[Step]:
        uncancelled = self.capabilities.own_voice and not self.capabilities.echo_cancelled
        speaking = self._own.sounds_at(frame.time, _RINGING_S if uncancelled else 0)
        said = self._own.text if speaking else ""
        deafens = uncancelled or not self._settings.barge_in
        behind = self._background.covers(frame)
        unvoiced, silent = replace(frame, speech=0.0), Frame(_SILENCE, 0.0, 0.0, frame.time)
        self._recent.append(frame)
        if frame.time < self._cry_ends:
            meant = overheard = silent
        elif (speaking and deafens) or (
            self._expectation.expect == "wake" and not self._turns.waking
        ):
            meant, overheard = silent, frame
        elif behind or self._turns.full:
            meant, overheard = unvoiced, frame
        elif deafens and self._own.counts_at(frame.time):
            meant = overheard = frame  # a cry may begin in one gap and end under the next count
        else:
            meant, overheard = frame, silent
        if speaking and deafens:
            self._turns.missed(frame)
        steps = self._turns.hear(meant, self._expectation, said)
        if meant.speech >= 0.5 and (person := self._background.find(self._turns.frames)):
            steps += self._turns.narrow(person)
        steps += self._spotter.hear(overheard, self._expectation, said)
        if meant is frame:
            steps += self._spotter.hear_past_canceller(frame, self._expectation, said)
        return steps

    def notice(self, event: Event) -> list[Step]:
        match event:
            case SpeechTranscribed():
                return self._transcribed(event)
            case ExpectationSet():
                before, self._expectation = self._expectation, event
                if event.expect == "wake" and before.expect != "wake":
                    return self._turns.abandon("the visit ended")
            case StatusChanged():
                self._turns.follow(event)
            case RobotAnnounced():
                self.capabilities = event.capabilities
            case SpeechStarted():
                self._own.started(event)
            case SpeechFinished():
                self._own.finished(event)
        return []

    def _transcribed(self, words: SpeechTranscribed) -> list[Step]:
        """Where both heard the same cry, the first to understand it speaks for both."""
        steps = self._turns.transcribed(words)
        if steps and self._spotter.is_cry(words.text):
            steps += self._spotter.forget()
        for found in self._spotter.transcribed(words):
            if isinstance(found, Woken):
                since = [frame for frame in self._recent if frame.time >= found.heard_from]
                steps += self._turns.wake(found, since)
                continue
            if isinstance(found, TurnStarted) and self._hears_twice(words.time):
                steps += self._turns.abandon("its words were heard over the robot's")
                self._cry_ends = words.time + _CRY_TAIL_S
            steps.append(found)
        return steps

    def _hears_twice(self, time: float) -> bool:
        cancels = any(frame.with_echo is not None for frame in self._recent)
        return cancels or self._own.counts_at(time)

    def judged(self, doubt: Doubt, complete: bool) -> list[Step]:
        return self._turns.judged(doubt, complete)

    def tick(self, seconds: float) -> list[Step]:
        """Real time has passed, whether or not there was audio."""
        return [*self._turns.tick(seconds), *self._spotter.tick(seconds)]

    def leave(self) -> list[Step]:
        return [*self._turns.abandon("the robot was lost"), *self._spotter.abandon()]
