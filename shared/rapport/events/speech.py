"""The robot's voice."""

from pydantic import Field

from rapport.events.base import Event, Id, Text
from rapport.events.robot import Audio


class SpeechRequested(Event):
    """Say this, after whatever was requested before. An id is spoken once."""

    topic = "speech.requested"
    text: Text = Field(repr=False)
    pace: float = Field(1.0, ge=0.5, le=2.0)
    """Speed, relative to the voice's setting."""
    volume: float = Field(1.0, ge=0.25, le=2.0)
    """Loudness, as a factor on the site's setting. It holds for this request only."""


class SpeechForeseen(Event):
    """Fixed lines that are worth synthesising ahead, the most urgent first. None is personal."""

    topic = "speech.foreseen"
    lines: tuple[Text, ...] = Field(max_length=1000)


class SpeechCancelled(Event):
    """Stop speaking now and drop what is queued."""

    topic = "speech.cancelled"


class SpeechPaused(Event):
    """Fall silent, because the person may be interrupting. A cancel or a resume follows."""

    topic = "speech.paused"


class SpeechResumed(Event):
    """It was no interruption: carry on."""

    topic = "speech.resumed"


class SpeechStarted(Event):
    """The first sound of a request has left for the speaker."""

    topic = "speech.started"
    request: Id
    text: Text = Field(repr=False)


class SpeechFinished(Event):
    """A request is over, even if it never started. It is said again if the request is."""

    topic = "speech.finished"
    request: Id
    spoken: Text = Field(repr=False)
    """The part of the text that was played."""
    interrupted: bool = False
    fault: Text = ""
    """Why the robot could not say it, if that is what cut it short."""


class VoicePlayed(Audio):
    """What the speaker plays, as a reference for its echo. `time` is that of the last sample."""

    topic = "voice.played"


class SpeechPrepared(Event):
    """Every line that was foreseen is ready to play. It answers each `SpeechForeseen`, once so."""

    topic = "speech.prepared"
