"""What an outcome test came to."""

from typing import Literal

from pydantic import BaseModel

from rapport.events.programme import Test

VARIANTS: dict[Test, tuple[str, ...]] = {
    "chair_stand_30s": ("standard", "hands"),
    "five_times_sit_to_stand": ("standard", "to_standing"),
    "balance_4_stage": ("standard",),
}


class Score(BaseModel, frozen=True):
    test: Test
    variant: str
    score: int | float
    unit: Literal["stands", "seconds", "stages"]
    go_s: float
    """When in the clip the test began."""
    stages_s: tuple[float, ...] | None = None
    """How long each stage of the balance test was held, up to 10."""
    arms_folded: bool | None = None
    """Whether the hands were seen to stay at the chest in every rise from the chair."""
