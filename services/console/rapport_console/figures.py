"""The figure that shows an exercise on the screen, from kg/figures.yaml."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from rapport.content import Content
from rapport.events.base import Id

Degrees = Annotated[float, Field(ge=-360, le=360)]


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


class Posture(_Entry):
    trunk: Degrees = 0
    head: Degrees = 0
    gaze: Annotated[float, Field(ge=-1, le=1)] = 0
    twist: Annotated[float, Field(ge=-90, le=90)] = 0
    chin: Annotated[float, Field(ge=0, le=1)] = 0
    feet: Annotated[float, Field(ge=-90, le=90)] = 0
    right_foot: Annotated[float, Field(ge=-90, le=90)] | None = None
    arms: tuple[Degrees, Degrees] = (10, 6)
    left_arm: tuple[Degrees, Degrees] | None = None
    right_arm: tuple[Degrees, Degrees] | None = None
    legs: tuple[Degrees, Degrees] = (2, 0)
    right_leg: tuple[Degrees, Degrees] | None = None


class Figure(_Entry):
    view: Literal["front", "side"] = "front"
    chair: bool = False
    beside: Literal["rail", "stairs"] | None = None
    walks: Literal["forwards", "backwards", "sideways", "eight"] | None = None
    rest: Posture = Posture()
    pose: Posture


def load_figures(content: Content) -> dict[str, Any]:
    """A site's file need hold only its own exercises."""
    figures = Content().kg.load("figures.yaml", dict[Id, Figure])
    if content.kg.site:
        figures |= content.kg.load("figures.yaml", dict[Id, Figure])
    return {exercise: figure.model_dump() for exercise, figure in figures.items()}
