"""The `[dialogue]` table."""

from pydantic import Field

from rapport.events.dialogue import Mode
from rapport.settings import Section


class DialogueSettings(Section):
    table = "dialogue"

    routine: str = Field("stretch", pattern=r"^[A-Za-z0-9_-]+$")
    """The routine to offer: a file of kg/routines, without `.yaml`."""
    mode: Mode = "adaptive"
    """`scripted` keeps to the routine, whatever the mood and the objects in view."""
    personalised: bool = True
    """Without it nobody is asked who they are, and everyone is a guest."""
    record: bool = False
    """Ask each known person whether their visit may be recorded, for `rapport replay`."""
    second_check: bool = False
    """Have the language model judge each of its own clauses too. It doubles the delay."""
    alert_wait_s: float = Field(45, gt=0)
    """Seconds without an acknowledgement before the robot says that nobody has answered."""
    silence_s: float = Field(15, gt=0)
    """Seconds of silence before the one prompt, and again before the visit ends."""
    typing_s: float = Field(180, gt=0)
    """The same for someone who types, and for a rest or a hold that is not watched."""
    cue_after_s: float = Field(6, gt=0)
    """Seconds out of pose before a cue. A second cue comes after three times as long."""
    correct_after_s: float = Field(40, gt=0)
    """Seconds out of pose before the hold is reset and the robot asks whether to try again."""
    service_wait_s: float = Field(4, gt=0)
    """Seconds to wait for memory-profiler or the explainer before going on without it."""
    model_wait_s: float = Field(6, gt=0)
    """Seconds to wait for a language model's next clause before the rules answer instead."""
    skill_wait_s: float = Field(1, gt=0, le=10)
    """Seconds that a lab's own skill may take over one call, before it is dropped."""
    link_wait_s: float = Field(15, ge=0)
    """Seconds that a visit outlives the link to its robot."""
    outage_wait_s: float = Field(60, gt=0, le=600)
    """Seconds that a visit waits for a service or the broker to come back."""
