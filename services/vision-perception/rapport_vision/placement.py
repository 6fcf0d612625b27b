"""What the camera cannot see of a person, and so which exercises it cannot check."""

from pydantic import BaseModel, ConfigDict

from rapport.content import Content
from rapport.exercises import Exercise, Sentence
from rapport_vision.body import Body

# In the order in which they are worth mentioning: who shows their legs shows their hips.
_PARTS = {
    "legs": ("knee",),
    "feet": ("ankle", "toe"),
    "hips": ("hip",),
    "head": ("nose", "ear"),
    "shoulders": ("shoulder",),
    "arms": ("elbow",),
    "hands": ("wrist", "hand"),
}
_PART_OF = {joint: part for part, joints in _PARTS.items() for joint in joints}


class UnseenCues(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    nobody: Sentence
    legs: Sentence
    feet: Sentence
    hips: Sentence
    head: Sentence
    shoulders: Sentence
    arms: Sentence
    hands: Sentence


def load_cues(content: Content) -> dict[str, str]:
    return content.kg.load("exercises/cues/unseen.yaml", UnseenCues).model_dump()


def unseen(body: Body) -> tuple[str, ...]:
    return tuple(part for part, joints in _PARTS.items() if not body.sees(joints[0]))


def lacking(body: Body, exercise: Exercise) -> str | None:
    """The first part that the exercise needs and the camera does not show."""
    return first_unseen(body, exercise.needs)


def first_unseen(body: Body, joints: tuple[str, ...]) -> str | None:
    parts = {
        _PART_OF[joint.rpartition("_")[2].removesuffix("s")]
        for joint in joints
        if not body.sees(joint)
    }
    return next(part for part in _PARTS if part in parts) if parts else None
