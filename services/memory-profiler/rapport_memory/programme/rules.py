"""The form of kg/clinic/: the norms of the outcome tests, and when to suggest a step up."""

from pydantic import BaseModel, ConfigDict, Field

from rapport.events.base import Text


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Band(_Entry):
    ages: tuple[int, int]
    female: float
    male: float


class Table(_Entry):
    source: Text
    bands: tuple[Band, ...]


class Balance(_Entry):
    source: Text
    stages: int = Field(ge=1, le=4)


class Norms(_Entry):
    chair_stand_30s: Table
    five_times_sit_to_stand: Table
    balance_4_stage: Balance


class Step(_Entry):
    by: float = Field(gt=0)
    up_to: float = Field(gt=0)


class Progression(_Entry):
    sessions: int = Field(ge=1, le=12)
    most_pain: int = Field(ge=0, le=10)
    most_effort: int = Field(ge=0, le=10)
    within_days: int = Field(ge=1, le=28)
    reps: Step
    hold_s: Step
    sets: Step
    weight_kg: Step
