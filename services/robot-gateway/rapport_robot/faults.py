"""What may be told of an error."""

from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT


def fault_of(error: Exception) -> str:
    """Only our own messages are passed on: another's may quote a text, which may be personal."""
    if isinstance(error, RapportError):
        return str(error)[:MAX_TEXT]
    return "the robot did not answer" if isinstance(error, TimeoutError) else type(error).__name__
