"""A robot's hearing with the real models, on the audio's own time, so that load changes nothing."""

import numpy as np

from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.hearing import (
    RecognitionClosed,
    RecognitionRequested,
    SpeechCaptured,
    SpeechTranscribed,
)
from rapport.events.robot import AudioCaptured, Capabilities, RobotAnnounced
from rapport.events.speech import SpeechFinished, SpeechStarted, VoicePlayed
from rapport.language import Language
from rapport.recognition import Expectation
from rapport.sound import RATE, samples_of, to_pcm
from rapport.vad import VadModel
from rapport_audio.admission import Admission
from rapport_audio.judges import SmartTurn
from rapport_audio.listener import Listener
from rapport_audio.microphone import Microphone
from rapport_audio.settings import AudioSettings
from rapport_audio.turns import Doubt
from rapport_stt.settings import SttSettings
from rapport_stt.steering import Steering
from rapport_stt.whisper_model import WhisperModel
from tests.support import needs

CHUNK = RATE // 50
RECOGNITION_S = 0.12
"""What a transcript is taken to cost."""


class Models:
    def __init__(self, settings):
        stt = settings.section(SttSettings)
        self.language = Language(settings.content())
        self.admission = Admission(self.language, settings.content())
        self.vad = VadModel(needs.model("silero-vad"))
        self.smart_turn = SmartTurn(needs.model("smart-turn"))
        self._whisper = WhisperModel(needs.model(stt.model), stt.threads)
        self._steering = Steering(self._whisper, settings.content())

    def recognise(self, sound, expectation):
        return self._steering.read(self._whisper.encode(sound), expectation)


class Room:
    """Put sounds on its timeline, then `listen`. Times are seconds from its start."""

    def __init__(self, models, expect="open", hints=(), **capabilities):
        self._models = models
        self._sound = np.zeros(0, np.float32)
        self._script = [
            ExpectationSet(robot="r", time=0, expect=expect, hints=hints),
            RobotAnnounced(robot="r", time=0, capabilities=Capabilities(**capabilities)),
        ]
        self._voice = []
        self._referenced = not any(capabilities.values())

    def sound(self, at, samples):
        """Returns when it ends."""
        start, end = round(at * RATE), round(at * RATE) + len(samples)
        self._sound = np.pad(self._sound, (0, max(0, end - len(self._sound))))
        self._sound[start:end] += samples
        return end / RATE

    def robot_says(self, at, text, samples, echo_db=None, late_s=0.15):
        ends = at + len(samples) / RATE
        self._script.append(SpeechStarted(robot="r", time=at, request="line", text=text))
        self._script.append(SpeechFinished(robot="r", time=ends, request="line", spoken=text))
        if echo_db is not None:
            self.sound(at + late_s, samples * 10 ** (echo_db / 20))
        for start in range(0, len(samples), 4 * CHUNK) if self._referenced else ():
            part = samples[start : start + 4 * CHUNK]
            time = at + (start + len(part)) / RATE
            self._voice.append(VoicePlayed(robot="r", time=time, pcm=to_pcm(part)))
        return ends

    def robot_asks(self, at, until, text, expect):
        """A whole reply in the robot's own voice, none of which reaches the microphone."""
        self._script.append(StatusChanged(robot="r", time=at, status="speaking"))
        self._script.append(ExpectationSet(robot="r", time=at, expect=expect))
        self.robot_says(at, text, np.zeros(round((until - at) * RATE), np.float32))
        self._script.append(StatusChanged(robot="r", time=until, status="listening"))

    def listen(self, after_s=3.0, **settings):
        """All that audio-ingest publishes, each event stamped with when."""
        self._listener = Listener("r", AudioSettings(**settings), self._models.admission)
        self._events, self._utterances, self._due = [], {}, {}
        microphone = Microphone(self._models.vad)
        for voice in self._voice:
            microphone.echo.played(voice)
        sound = np.pad(self._sound, (0, round(after_s * RATE)))
        sound += np.random.default_rng(0).normal(0, 2e-4, len(sound))
        script = sorted(self._script, key=lambda event: event.time)
        for start in range(0, len(sound), CHUNK):
            self._now = (start + CHUNK) / RATE
            while script and script[0].time <= self._now:
                self._do(self._listener.notice(script.pop(0)))
            pcm = to_pcm(sound[start : start + CHUNK])
            for frame in microphone.frames(AudioCaptured(robot="r", time=self._now, pcm=pcm)):
                self._do(self._listener.hear(frame))
            for name, (due, pause) in list(self._due.items()):
                if due <= self._now and self._due.pop(name, None):
                    self._transcribe(name, pause)
        return self._events

    def _transcribe(self, name, pause):
        expectation, audio = self._utterances[name]
        text = self._models.recognise(np.concatenate(audio), expectation).text
        words = SpeechTranscribed(robot="r", time=self._now, utterance=name, pause=pause, text=text)
        self._events.append(words)
        self._do(self._listener.notice(words))

    def _do(self, steps):
        for step in steps:
            match step:
                case Doubt():
                    complete = self._models.smart_turn.sounds_complete(step.sound)
                    self._do(self._listener.judged(step, complete))
                    continue
                case RecognitionRequested():
                    self._utterances[step.utterance] = (Expectation(step.expect, step.hints), [])
                case SpeechCaptured():
                    self._utterances[step.utterance][1].append(samples_of(step))
                    self._due.pop(step.utterance, None)
                    if step.pause:
                        self._due[step.utterance] = (self._now + RECOGNITION_S, step.pause)
                case RecognitionClosed():
                    self._due.pop(step.utterance, None)
            self._events.append(step.model_copy(update={"time": self._now}))


def of(kind, events):
    return [event for event in events if isinstance(event, kind)]
