"""The link between robot-gateway and a body that is relayed to it: a browser or the simulator."""

from pydantic import Field

from rapport.events.base import Event, Text
from rapport.events.robot import Audio, Capabilities, Frame


class RelayOpened(Event):
    """A relayed body is there. Repeated every 2 s."""

    topic = "relay.opened"
    capabilities: Capabilities


class RelayClosed(Event):
    """A relayed body has left."""

    topic = "relay.closed"


class RelayHeard(Audio):
    """Its microphone. `time` is that of the last sample."""

    topic = "relay.heard"


class RelaySaw(Frame):
    """Its camera."""

    topic = "relay.saw"


class RelayTyped(Event):
    """Its keyboard."""

    topic = "relay.typed"
    text: Text = Field(repr=False)


class RelayVoiced(Audio):
    """Sound for its speaker, paced in real time. It follows on from what is still playing."""

    topic = "relay.voiced"


class RelayHushed(Event):
    """It must drop the sound that it has not played yet."""

    topic = "relay.hushed"


class RelayWarningRequested(Event):
    """The sound of the line `brain_away`, for a page to keep. Answered by `RelayWarningVoiced`."""

    topic = "warning.requested"


class RelayWarningVoiced(Audio):
    """One clause of what a page plays by itself when it loses Rapport in a visit."""

    topic = "warning.voiced"
    part: int = Field(ge=0)
    parts: int = Field(ge=1, le=100)
