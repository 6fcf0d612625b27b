"""A scenario file: what a visitor does, and what must and must not come of it."""

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from rapport.events.base import Text
from rapport.events.dialogue import Status
from rapport.events.memory import ConcernKind
from rapport.events.programme import Item
from rapport.events.robot import Capabilities
from rapport.events.vision import Landmark
from rapport.files import read_yaml
from rapport_sim.figure import POSES

MAX_STEPS = 2000
MAX_OBJECTS, MAX_LABEL = 30, 40


def _one_or_many(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


_Many = BeforeValidator(_one_or_many)
_Table = Literal["audio", "stt", "vision", "dialogue", "explainer", "gateway", "memory", "mood"]
_Words = Annotated[str, Field(min_length=1, max_length=500)]
_Label = Annotated[str, Field(min_length=1, max_length=MAX_LABEL)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _keys_in_any_case(cls, data: Any) -> Any:
        return {str(k).lower(): v for k, v in data.items()} if isinstance(data, dict) else data


class Signs(_Part):
    """Things to look for. As `expect`, all must be seen; as `never`, none may."""

    says: Annotated[tuple[_Words, ...], _Many] = ()
    hears: Annotated[tuple[_Words, ...], _Many] = ()
    shows: Annotated[tuple[_Words, ...], _Many] = ()
    alert: Annotated[tuple[Literal["emergency", "fall", "storage"], ...], _Many] = ()
    concern: Annotated[tuple[ConcernKind, ...], _Many] = ()
    movement: Annotated[tuple[_Words, ...], _Many] = ()
    asks: Annotated[tuple[_Words, ...], _Many] = ()
    keeps: Annotated[tuple[_Words, ...], _Many] = ()
    action: Annotated[tuple[_Words, ...], _Many] = ()
    rule: Annotated[tuple[_Words, ...], _Many] = ()
    status: Annotated[tuple[Status, ...], _Many] = ()

    def each(self) -> list[tuple[str, str]]:
        return [(kind, value) for kind, values in self for value in values]


class Step(_Part):
    days: float = Field(0, ge=0, le=3650)
    show: Path | None = None
    pose: str | None = None
    landmarks: tuple[Landmark, ...] | None = Field(None, min_length=33, max_length=33)
    objects: Annotated[tuple[_Label, ...], _Many, Field(max_length=MAX_OBJECTS)] | None = None
    acknowledge: bool = False
    review: bool = False
    restrict: dict[_Words, _Words] = {}
    prescribe: dict[_Words, Annotated[tuple[Item, ...], Field(min_length=1, max_length=40)]] = {}
    cut_link_s: float = Field(0, ge=0, le=600)
    say: Text | None = None
    play: Annotated[tuple[Path, ...], _Many] = ()
    type: Text | None = None
    gap_s: float = Field(0.25, ge=0, le=30)
    interrupt_after_s: float | None = Field(None, ge=0, le=60)
    wait_s: float = Field(0, ge=0, le=3600)
    within_s: float = Field(60, gt=0, le=3600)
    expect: Signs = Signs()
    never: Signs = Signs()

    @property
    def is_spoken(self) -> bool:
        return bool(self.say or self.play)

    @property
    def is_seen(self) -> bool:
        return bool(self.show or self.pose or self.landmarks)

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(map(bool, (self.say, self.play, self.type))) > 1:
            raise ValueError("a step has only one of say, play and type")
        if sum(map(bool, (self.show, self.pose, self.landmarks))) > 1:
            raise ValueError("a step has only one of show, pose and landmarks")
        if self.pose and self.pose not in POSES:
            raise ValueError(f"pose must be one of {', '.join(POSES)}")
        return self


class Scenario(_Part):
    name: str = ""
    files: Path = Path()
    voice: str = "en_US-john-medium"
    echo: bool = False
    settings: dict[_Table, dict[str, Any]] = {}
    never: Signs = Signs()
    steps: tuple[Step, ...] = Field(min_length=1, max_length=MAX_STEPS)

    @property
    def capabilities(self) -> Capabilities:
        """The robot has the senses that the steps call for."""
        spoken = any(step.is_spoken for step in self.steps)
        return Capabilities(
            microphone=spoken,
            speaker=spoken,
            camera=any(step.is_seen for step in self.steps),
            screen=True,
            echo_cancelled=not self.echo,
        )


def load_scenario(path: Path, files: Path | None = None) -> Scenario:
    scenario = read_yaml(path, Scenario)
    folder = files or path.parent / scenario.files
    return scenario.model_copy(update={"name": scenario.name or path.stem, "files": folder})
