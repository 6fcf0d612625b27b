"""The `[gateway]` table."""

from pydantic import Field, SecretStr

from rapport.events.base import Id
from rapport.settings import Section

NO_VOICE, OWN_VOICE, ANY_VOICE, ESPEAK = "none", "robot", "auto", "espeak-ng"
DEFAULT_PIPER = "en_US-ljspeech-medium"


class GatewaySettings(Section):
    """The robot and its voice."""

    table = "gateway"

    robot: SecretStr = SecretStr("browser")
    """The robot's URL, whose scheme chooses the adapter. `browser` is the console's page."""
    name: Id = "robot"
    """The robot's id in events and in the console, for every adapter but `browser`."""
    robots: dict[Id, SecretStr] = Field(default_factory=dict, max_length=64)
    """More robots, as `{name = "URL"}`. They share this file's voice, motion and adapter tables."""
    screen: bool = False
    """A screen stands beside such a robot, so workouts are shown rather than read out."""
    voice: str = ANY_VOICE
    """`robot` for its own; a Piper voice from `rapport models list`; `espeak-ng` or
    `espeak-ng:en-us`; `none` to show lines only. `auto` is its own, else `en_US-ljspeech-medium`.
    """
    volume: float | None = Field(None, ge=0, le=1)
    """Loudness of the voice, 0 to 1. By default it is left as it is."""
    pace: float = Field(0.8, ge=0.5, le=2.0)
    """Speed of speech; 1 is the voice's own, and the default gives about 145 words a minute."""
    threads: int = Field(2, ge=1, le=32)
    """Threads that synthesise a line that is waited for."""
    ahead_niceness: int = Field(19, ge=0, le=19)
    """Unix niceness of the process that synthesises fixed lines ahead; 19 yields to everything."""
    clause_gap_s: float = Field(0.15, ge=0, le=2)
    """Seconds of silence after a comma."""
    sentence_gap_s: float = Field(0.4, ge=0, le=3)
    """Seconds of silence after a sentence."""
    lead_s: float = Field(0.25, ge=0.05, le=2)
    """Seconds by which sound is sent ahead of its playing. Raise it on a jittery network."""
    pause_limit_s: float = Field(8, gt=0, le=60)
    """Seconds after which speech that was paused, and never cancelled or resumed, carries on."""
    heartbeat_limit_s: float = Field(2, ge=1, le=10)
    """Seconds without the dialogue's heartbeat after which motion is halted."""
    hold_s: float = Field(1.5, ge=0, le=10)
    """Least seconds for which a pointing arm or a demonstrated pose is held."""
    rest_after_stop_s: float = Field(2, ge=0, le=60)
    """Seconds after a spoken stop until a raised arm is lowered. At 0 it stays where it halted."""

    @property
    def gain(self) -> float:
        return 1.0 if self.volume is None else self.volume

    @property
    def piper_voice(self) -> str | None:
        kind = self.voice.lower().partition(":")[0]
        if kind in (NO_VOICE, OWN_VOICE, ESPEAK):
            return None
        return DEFAULT_PIPER if kind == ANY_VOICE else self.voice
