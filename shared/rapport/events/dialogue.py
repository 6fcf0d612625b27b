"""What the dialogue waits for, shows and decides."""

from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text, new_id

Expect = Literal["wake", "open", "yes-no", "digits", "name"]
Mode = Literal["scripted", "adaptive"]
Status = Literal["asleep", "listening", "processing", "speaking"]


class ExpectationSet(Event):
    """What perception should listen and look for, from now on.

    Sent as the question begins, and again with each `RobotAnnounced`. `visit` is none, and
    `expect` is `wake`, while the robot sleeps.
    """

    topic = "expectation.set"
    expect: Expect
    hints: tuple[Text, ...] = Field((), max_length=500, repr=False)
    """Words that are likely: known names, or the names of exercises."""
    patience: float = Field(1.0, ge=0.5, le=4)
    """This person's factor on every wait for the end of a turn."""
    exercise: Id | None = None
    """The exercise that is being done."""
    side: Literal["left", "right"] | None = None
    """The person's own side that it is done with: the limb that moves, the leg that is stood on,
    or the foot in front. With none, either side counts."""


class StatusChanged(Event):
    """What the robot is doing. Sent again with each `RobotAnnounced`."""

    topic = "status.changed"
    status: Status
    answered: Id | None = None
    """The id of the last `TurnEnded` or `TextTyped` that the dialogue took in."""
    asks: Id | None = None
    """The open question, such as `met_before`, `consent`, `name`, `pin` or `pain_check`. It is
    `exercise` while a movement is under way."""


class CaptionShown(Event):
    """A line of the conversation, safe to show: PINs are masked."""

    topic = "caption.shown"
    who: Literal["robot", "user"]
    text: Text = Field(repr=False)
    action: Id | None = None
    """What the robot does with the line, such as `NEXT_EXERCISE` or `STOP_ROUTINE`."""


class HoldProgressed(Event):
    """How long the pose has been held, by the frames' timestamps."""

    topic = "hold.progressed"
    exercise: Id
    held_s: float
    target_s: float


class ModeSet(Event):
    """The operator chooses how this robot coaches, from now until dialogue-manager restarts."""

    topic = "mode.set"
    mode: Mode


class WorkoutItem(Record):
    exercise: Id
    name: Text
    sets: int = Field(1, ge=1, le=10)
    reps: int | None = Field(None, ge=1, le=200)
    hold_s: float | None = Field(None, gt=0, le=600)
    """A stretch has this in place of `reps`."""


class Workout(Record):
    id: Id = Field(default_factory=new_id)
    """A change to a workout keeps its id."""
    time: float
    focus: Text
    """What it is for, such as `shoulders` or `balance`."""
    items: tuple[WorkoutItem, ...] = Field(max_length=30)


class WorkoutShown(Event):
    """A table for the screen. It stays until another comes or the visit ends."""

    topic = "workout.shown"
    workout: Workout = Field(repr=False)


class VisitStarted(Event):
    """Someone woke the robot."""

    topic = "visit.started"


class VisitEnded(Event):
    """The visit is over. Whoever holds something of it in passing lets it go."""

    topic = "visit.ended"
    reason: Id


class Percept(Record):
    """Something that a decision rested on."""

    source: Literal["speech", "camera", "memory", "clock", "mood", "robot"]
    text: Text
    time: float


class Relation(Record):
    """One edge of the knowledge that a decision used."""

    subject: Text
    relation: Text
    object: Text
    source: Literal["graph", "conceptnet"] = "graph"


class Proposal(Record):
    """What a language model proposed, before the verifier saw it."""

    action: Text | None = None
    said: Text = ""


class Edit(Record):
    """One change that the verifier made to a proposal."""

    check: Id
    """The check that failed, such as `absent_object` or `dose`."""
    before: Text
    after: Text
    """Empty where it was dropped."""


class Decision(Record):
    """One thing that the robot said or did, and why."""

    id: Id = Field(default_factory=new_id)
    time: float
    rule: Id
    """The behaviour rule that it followed, from kg/rules/coach.yaml."""
    said: Text
    action: Id | None = None
    details: dict[Id, Text] = Field(default_factory=dict)
    """The particulars that the rule was applied to, such as the exercise or the body part."""
    percepts: tuple[Percept, ...] = ()
    decided_by: Literal["rules", "model"] = "rules"
    relations: tuple[Relation, ...] = ()
    proposal: Proposal | None = None
    edits: tuple[Edit, ...] = ()


class DecisionMade(Event):
    """The record that the explainer answers from."""

    topic = "decision.made"
    decision: Decision = Field(repr=False)
