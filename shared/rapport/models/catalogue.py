"""The manifest: every file in manifest/ adds its models."""

from functools import cache
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field

from rapport.files import read_yaml


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class File(_Entry):
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$")
    bytes: int
    url: str | None = None
    """Where to download it; `hf:OWNER/REPO/PATH` is on Hugging Face, or on `HF_ENDPOINT`."""
    member: str | None = None
    """Its path inside the source's wheel."""


class Source(_Entry):
    """One way to get a model. A file with neither URL nor member is only looked for locally."""

    files: dict[str, File]
    wheel: str | None = None
    """A requirement such as `silero-vad==6.3`."""
    build: str | None = None
    """A module of `rapport.models` whose `build(files, out)` turns the files into the model."""


class Model(_Entry):
    about: str
    licence: str
    sources: tuple[Source, ...]
    dispensable: bool = False
    """The services start without it, and run less well."""


@cache
def manifest() -> dict[str, Model]:
    paths = sorted((Path(__file__).parent / "manifest").glob("*.yaml"))
    return {
        name: model for path in paths for name, model in read_yaml(path, dict[str, Model]).items()
    }
