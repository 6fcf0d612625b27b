"""A clinician's programme for one person, and the outcome tests that show whether it works."""

from datetime import date
from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text, new_id

Day = Literal["mon", "tue", "wed", "thu", "fri", "sat", "sun"]
Support = Literal["two_hands", "one_hand", "none"]
Test = Literal["chair_stand_30s", "five_times_sit_to_stand", "balance_4_stage"]


class Item(Record):
    """One exercise of a prescription. It has `reps` or `hold_s`."""

    exercise: Id
    side: Literal["left", "right", "each"] | None = None
    sets: int = Field(1, ge=1, le=10)
    """For each side."""
    reps: int | None = Field(None, ge=1, le=200)
    hold_s: float | None = Field(None, gt=0, le=600)
    rest_s: float = Field(30, ge=0, le=600)
    """Between two sets."""
    weight_kg: float | None = Field(None, gt=0, le=50)
    support: Support | None = None
    supervised: bool = False
    """It is led only while staff stand by. An exercise may demand that by itself."""


class Prescription(Record):
    id: Id = Field(default_factory=new_id)
    """Each version has its own."""
    prescriber: Text
    start: date
    review: date
    days: tuple[Day, ...] = Field(min_length=1, max_length=7)
    items: tuple[Item, ...] = Field(min_length=1, max_length=40)


class Dose(Record):
    """The set of a prescription that an `Activity` was."""

    prescription: Id
    item: int = Field(ge=0)
    """Its place among the items."""
    set: int = Field(ge=1)
    side: Literal["left", "right"] | None = None
    prescribed: float
    """Repetitions, or seconds."""


class Rating(Record):
    """What a person said after a programme session. Either may have gone unanswered."""

    id: Id = Field(default_factory=new_id)
    time: float
    effort: int | None = Field(None, ge=0, le=10)
    pain: int | None = Field(None, ge=0, le=10)


class Assessment(Record):
    """The result of one outcome test."""

    id: Id = Field(default_factory=new_id)
    time: float
    test: Test
    variant: Id = "standard"
    """`hands` for a chair stand that allows them, and `to_standing` for five times sit to stand
    that is timed to the fifth standing."""
    score: float = Field(ge=0, le=600)
    """Stands, seconds, or the stages that were held for ten seconds."""
    stages_s: tuple[float, ...] = Field((), max_length=4)
    chair_cm: float | None = Field(None, ge=30, le=70)
    witness: Literal["camera", "staff"]
    stood_by: Text = ""


class Adherence(Record):
    """A person's own figures, over the 28 days before this visit."""

    days_due: int
    days_done: int
    sets_prescribed: int
    sets_done: int


class StaffStandingBy(Event):
    """A member of staff is beside the person, from now until the visit ends or they say not."""

    topic = "staff.standing_by"
    present: bool = True
    by: Text = Field("", repr=False)


class AssessmentRequested(Event):
    """Staff, who are beside the person, ask the robot to guide an outcome test."""

    topic = "assessment.requested"
    test: Test
    variant: Id = "standard"
    by: Text = Field("", repr=False)
