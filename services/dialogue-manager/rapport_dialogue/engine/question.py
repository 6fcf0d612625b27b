"""What a skill has asked, and how the engine is to go about getting the answer."""

from dataclasses import dataclass, field
from typing import Literal

from rapport.events.desk import Attempt
from rapport.events.dialogue import Decision, Expect

MAX_ASKINGS = 3

Weight = Literal["open", "passing", "offer", "needed", "consent", "safety"]
"""What becomes of a question when the person speaks of something else.

An `open` one stays open in silence. A `passing` one is dropped, and an `offer` is made once more.
The rest are asked up to three times. A `consent` is repeated whole, and a yes counts only once it
has been heard. While a `safety` question is open no skill may start, and it cannot be skipped.
"""
Why = Literal["passed", "skipped", "cancelled", "unclear"]
"""How a question came to be closed with no answer."""


@dataclass(frozen=True)
class Question:
    id: str
    """What `StatusChanged.asks` calls it."""
    wordings: tuple[str, ...] = field(repr=False)
    """For the first asking, the second and, in the plainest words, the third."""
    decision: Decision = field(repr=False)
    """The reasons for asking."""
    expect: Expect = "yes-no"
    weight: Weight = "needed"
    takes: tuple[str, ...] = ()
    """Acts and topics that answer it, though elsewhere they would start a skill or a repair."""
    tries: int = MAX_ASKINGS
    """The askings after which an answer that is not understood closes it."""
    hint: str = ""
    """The line for such an answer, if the usual one does not fit."""
    wait: Literal["usual", "long", "brisk", "none"] = "usual"
    """How long a silence may last. `brisk` gives no extra time; `none` leaves it to the skill."""
    buttons: str = ""
    """Its key in choices.yaml, if that is not its id."""
    hints: Literal["", "names", "buttons", "exercises"] = ""
    """Words for the recogniser to expect."""
    movement: Attempt | None = None
    """The exercise that it asks for. The gate must allow it."""

    asked: int = 0
    due: bool = True
    """It is to be said at the end of this reply."""
    passed: bool = False
    """The person has spoken of something else since it was said."""

    @property
    def text(self) -> str:
        """As it was last said."""
        return self.wordings[min(max(self.asked, 1), len(self.wordings)) - 1]

    @property
    def is_optional(self) -> bool:
        return self.weight in ("passing", "offer")

    @property
    def is_spent(self) -> bool:
        """Whether it is dropped, rather than asked again, once it has been passed over."""
        return self.asked >= {"passing": 1, "offer": 2}.get(self.weight, MAX_ASKINGS)
