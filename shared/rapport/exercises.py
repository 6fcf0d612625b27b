"""Exercises as data: the files of kg/exercises/, checked. docs/vision.md describes the format."""

import difflib
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.base import Id
from rapport.files import read_yaml

__all__ = ["Condition", "Exercise", "Rules", "Side", "load_exercises"]

Rules = Literal["rapport", "stretchbot"]
Side = Literal["left", "right"]

PAIRED_JOINTS = ("ear", "shoulder", "elbow", "wrist", "hand", "hip", "knee", "ankle", "toe")
_JOINTS = (
    "nose",
    *(f"{joint}s" for joint in PAIRED_JOINTS),
    *(side + joint for joint in PAIRED_JOINTS for side in ("", "left_", "right_", "other_")),
)


def _joint(name: str) -> str:
    if name.lower() in _JOINTS:
        return name.lower()
    near = difflib.get_close_matches(name.lower(), _JOINTS, n=1)
    raise ValueError(
        f"no joint is called {name!r}" + (f"; did you mean {near[0]}?" if near else "")
    )


def _sentence(text: str) -> str:
    text = " ".join(text.split())
    return text if text.endswith((".", "!", "?")) else f"{text}."


Joint = Annotated[str, AfterValidator(_joint)]
Pair = tuple[Joint, Joint]
Sentence = Annotated[str, Field(min_length=1, max_length=500), AfterValidator(_sentence)]
Part = Literal[
    "knee", "back", "shoulder", "neck", "hip", "ankle", "foot", "wrist", "elbow", "arm", "leg",
    "hand", "head",
]  # fmt: skip
Sides = Literal["both", "seen", "either", "any"]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Condition(_Entry):
    """One measure of the body, its limits, and what to say when it is outside them."""

    angle: tuple[Joint, Joint, Joint] | None = None
    """Degrees at the middle joint; 180 is straight."""
    tilt: Pair | None = None
    """Degrees between straight up and the line from the first joint to the second."""
    lean: Pair | None = None
    """The same with a sign: positive towards the person's left."""
    turn: Pair | None = None
    """Degrees by which the line between two joints points towards or away from the camera."""
    distance: Pair | None = None
    above: Pair | None = None
    """How far the first joint is above the second."""
    apart: Pair | None = None
    """Their horizontal distance."""
    leftward: Pair | None = None
    """How far the first joint is to the person's left of the second."""
    raised: Pair | None = None
    """Degrees from hanging straight down. This and the next three allow for perspective."""
    higher: Pair | None = None
    """How far the first joint is above the second."""
    ahead: Pair | None = None
    """How far the first joint is in front of the second, whichever way the person faces."""
    outward: Pair | None = None
    """Likewise, how much further it is to its own side; to the left, if it has no side."""
    per: Pair | Literal["trunk", "picture"] = "trunk"
    """The unit of a length: hips to shoulders, the distance of two joints, or the picture's
    width and height, which also takes the person to be facing the camera."""
    depth: bool = False
    """Measure in three dimensions, with the pose model's estimate of depth."""
    sides: Sides = "both"
    """Where joints name no side, what must meet the limits: `both` sides, those that are `seen`,
    `either` side, or `any` pairing of left and right joints."""
    change: bool = False
    """The limit is on the change since the phase before: `min` on a rise, `max` on a fall."""
    if_seen: bool = False
    """It is waived while its joints are out of view."""
    strict: bool = False
    """In the `pose` of a repetition: even a brief lapse gives the repetition up."""
    min: float | None = None
    max: float | None = None
    cue: Sentence

    @cached_property
    def measure(self) -> tuple[str, tuple[str, ...]]:
        """The kind of measure and its joints."""
        return self._measures()[0]

    def _measures(self) -> list[tuple[str, tuple[str, ...]]]:
        return [(kind, joints) for kind in _MEASURES if (joints := getattr(self, kind))]

    @model_validator(mode="after")
    def _is_one_measure_with_limits(self) -> Self:
        if len(self._measures()) != 1:
            raise ValueError(f"give exactly one of {', '.join(_MEASURES)}")
        if self.min is None and self.max is None:
            raise ValueError("give min, max or both")
        if self.min is not None and self.max is not None and self.min >= self.max:
            raise ValueError("min must be less than max")
        if self.change and (self.min is None) == (self.max is None):
            raise ValueError("a change takes min or max, not both")
        return self


_MEASURES = (
    "angle", "tilt", "lean", "turn", "distance", "above", "apart", "leftward",
    "raised", "higher", "ahead", "outward",
)  # fmt: skip
Conditions = Annotated[tuple[Condition, ...], Field(max_length=30)]


class Exercise(_Entry):
    """A pose to hold, or the phases of a repetition."""

    id: str = ""
    file: Path | None = None
    """Like `id`, it is filled in as the exercise is loaded."""
    name: str = Field(min_length=1, max_length=60)
    """As it is spoken, without an article."""
    recap: str = Field("", max_length=60)
    """The words for it in "last time you did the ...". By default, its name."""
    instruction: Sentence
    hold_s: float = Field(5.0, gt=0, le=600)
    reps: int = Field(5, ge=1, le=200)
    demands: tuple[Annotated[str, Field(min_length=1, max_length=100)], ...] = ()
    """The movements of kg/graph that it takes. The coach refuses an exercise without any."""
    loads: tuple[Part, ...] = ()
    """The parts of the body that it strains."""
    alternatives: tuple[Id, ...] = ()
    """Gentler exercises, or ones for the upper body only; best first."""
    needs: tuple[Joint, ...] = ()
    """The joints that must be in view. One that names no side may be seen on either."""
    pose: Conditions = ()
    """What is held, or what stays true throughout a repetition."""
    phases: tuple[Annotated[Conditions, Field(min_length=1)], ...] = Field((), max_length=8)
    """A repetition passes through these in order, and ends back in the first."""
    steady: tuple[Joint, ...] = ()
    """The joints that stay in place during a repetition."""
    by_side: bool = False
    """One limb does it. Unless a side is asked for, either will do, and both at once count once."""
    chair: bool | None = None
    """Whether a repetition involves sitting, where that tells it from another exercise."""
    count_on_arrival: bool = False
    """A repetition counts as its last phase is reached, without waiting for the way back."""
    on_request: bool = False
    """It looks like everyday posture or another exercise, so it is checked only when asked for."""

    @property
    def kind(self) -> Literal["hold", "reps"]:
        return "reps" if self.phases else "hold"

    @model_validator(mode="after")
    def _can_be_failed(self) -> Self:
        if len(self.phases) == 1 or not (self.phases or self.pose):
            raise ValueError("give a pose to hold, or at least two phases")
        if any(condition.change for condition in self.pose):
            raise ValueError("a change belongs in phases, not in pose")
        if any(joint.startswith("other_") for joint in (*self.needs, *self.steady)):
            raise ValueError("only a condition can name a joint of the other side")
        return self


class _Replacement(_Entry):
    needs: tuple[Joint, ...] = ()
    pose: Annotated[Conditions, Field(min_length=1)]


def load_exercises(content: Content, rules: Rules = "rapport") -> Mapping[str, Exercise]:
    """Every exercise by its id. With `stretchbot`, that paper's checks replace the usual ones."""
    shipped = content.kg.shipped
    paths = [
        *content.kg.paths("exercises/*.[yY][aA][mM][lL]"),
        *content.kg.paths("exercises/*.yml"),
    ]
    found: dict[str, Exercise] = {}
    origin: dict[str, Path] = {}
    # A site's files come last, so that an entry of theirs replaces the shipped one of its id.
    for path in sorted(paths, key=lambda path: not path.is_relative_to(shipped)):
        for key, exercise in read_yaml(path, dict[Id, Exercise]).items():
            if key in origin and origin[key].parent == path.parent:
                raise RapportError(f"{path}: {key}: already defined in {origin[key].name}")
            filled = {"id": key, "file": path, "recap": exercise.recap or exercise.name}
            found[key], origin[key] = exercise.model_copy(update=filled), path
    for key, exercise in found.items():
        for other in exercise.alternatives:
            if other not in found or other == key:
                raise RapportError(f"{origin[key]}: {key}.alternatives: no other exercise {other}")
    if rules != "rapport":
        path = content.kg.path(f"exercises/papers/{rules}.yaml")
        for key, checks in read_yaml(path, dict[Id, _Replacement]).items():
            if key not in found:
                raise RapportError(f"{path}: {key}: no such exercise")
            found[key] = found[key].model_copy(update=dict(checks))
    return found
