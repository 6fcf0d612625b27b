"""Settings: defaults, then a TOML file, then the environment, then the command line."""

import difflib
import os
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, ClassVar, Literal, Self, TypeVar, get_args

import platformdirs
from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    PrivateAttr,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsError

from rapport import plugins
from rapport.content import Content
from rapport.errors import RapportError, first_fault
from rapport.files import read_text

__all__ = ["Section", "Settings"]

DEFAULT_FILE = Path("rapport.toml")


class Section(BaseModel):
    """One table of the settings file. `RAPPORT_<TABLE>__<KEY>` sets the same key."""

    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True)
    table: ClassVar[str] = ""

    @field_validator("*", mode="before")
    @classmethod
    def _any_case(cls, value: object, info: ValidationInfo) -> object:
        """A choice such as `info` may be written `INFO`."""
        choices = get_args(cls.model_fields[info.field_name or ""].annotation)
        return value.lower() if isinstance(value, str) and value.lower() in choices else value

    @field_validator("*")
    @classmethod
    def _expand_home(cls, value: object) -> object:
        # Not Path.expanduser, which raises for a folder whose name merely starts with a tilde.
        return Path(os.path.expanduser(value)) if isinstance(value, Path) else value  # noqa: PTH111


S = TypeVar("S", bound=Section)


class Settings(Section):
    """The keys at the top of the file; `section` gives a service its own table."""

    data: Path = Field(default_factory=lambda: platformdirs.user_data_path("rapport"))
    """Folder of stored data."""
    models: Path | None = None
    """Folder searched for model files before any download. It is only read."""
    model_cache: Path = Field(
        default_factory=lambda: platformdirs.user_cache_path("rapport") / "models"
    )
    """Folder that models are downloaded to."""
    offline: bool = False
    """Never download a model."""
    kg: Path | None = None
    """A site's own knowledge; each file replaces the shipped one of its name."""
    prompts: Path | None = None
    """A site's own lines, in a folder per language; each file replaces the shipped one."""
    locale: str = Field("en", pattern=r"^[a-z]{2,3}(-[A-Za-z]{2,4})?$")
    """The language spoken. Only `en` is shipped."""
    nats_url: SecretStr = SecretStr("nats://127.0.0.1:4222")
    """The broker, for `rapport serve`. Separate a cluster's servers with commas."""
    redis_url: SecretStr = SecretStr("redis://127.0.0.1:6379/0")
    """The cache, for `rapport serve`."""
    health_port: int | None = Field(None, ge=1, le=65535)
    """Loopback port on which `rapport serve` answers `GET /health`."""
    emotion: bool = True
    """Whether mood is estimated at all, from face, voice or words."""
    simulation: bool = False
    """Let a scenario move the clock. Never set this where real people are coached."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The least serious message that is logged."""

    _file: Path | None = PrivateAttr(None)
    _tables: dict[str, dict[str, Any]] = PrivateAttr(default_factory=dict)
    _overrides: dict[str, Mapping[str, Any]] = PrivateAttr(default_factory=dict)

    @field_validator("locale", mode="before")
    @classmethod
    def _language_in_lower_case(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        language, dash, region = value.partition("-")
        return language.lower() + dash + region

    @classmethod
    def load(cls, file: Path | None = None, **overrides: Any) -> Self:
        """Read `file`, else `RAPPORT_CONFIG`, else ./rapport.toml if there is one.

        An override is a top-level key, or a table given as a dict. `None` overrides nothing.
        """
        if file is None and (named := os.environ.get("RAPPORT_CONFIG")):
            file = Path(named)
        if file is None and DEFAULT_FILE.is_file():
            file = DEFAULT_FILE
        written = _read_toml(file) if file else {}
        tables = {key: written.pop(key) for key in list(written) if isinstance(written[key], dict)}
        for name in tables.keys() - set(plugins.names("settings")):
            near = difflib.get_close_matches(name, plugins.names("settings"), n=1)
            hint = f"; did you mean [{near[0]}]?" if near else ""
            raise RapportError(f"{file}: [{name}]: no such table{hint}")
        given = {key: value for key, value in overrides.items() if value is not None}
        given_tables = {key: given.pop(key) for key in list(given) if isinstance(given[key], dict)}
        settings = _build(cls, file, written, given)
        settings._file, settings._tables, settings._overrides = file, tables, {**given_tables}
        return settings

    def section(self, kind: type[S]) -> S:
        written = self._tables.get(kind.table, {})
        return _build(kind, self._file, written, self._overrides.get(kind.table, {}))

    def _with(self, table: str, **keys: Any) -> Self:
        changed = self.model_copy()
        changed._overrides = self._overrides | {table: {**self._overrides.get(table, {}), **keys}}
        return changed

    def content(self) -> Content:
        return Content(self.kg, self.prompts, self.locale)


def _read_toml(file: Path) -> dict[str, Any]:
    try:
        data = tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise RapportError(f"{file}: {error}") from error
    except RecursionError:
        raise RapportError(f"{file}: nested too deeply") from None
    return {
        key.lower(): {k.lower(): v for k, v in value.items()} if isinstance(value, dict) else value
        for key, value in data.items()
    }


@cache
def _shape(kind: type[Section]) -> type[BaseSettings]:
    """The same fields, as pydantic-settings wants them in order to read the environment."""
    fields = {name: field.annotation for name, field in kind.model_fields.items()}
    return type(kind.__name__, (BaseSettings,), {"__annotations__": fields})


def _build(
    kind: type[S], file: Path | None, written: Mapping[str, Any], given: Mapping[str, Any]
) -> S:
    prefix = f"RAPPORT_{kind.table.upper()}__" if kind.table else "RAPPORT_"
    try:
        environment = EnvSettingsSource(_shape(kind), env_prefix=prefix, env_ignore_empty=True)()
    except SettingsError as error:
        raise RapportError(f"{prefix}*: {error}; write a list or a table as JSON") from error
    given = {key: value for key, value in given.items() if value is not None}
    try:
        return kind.model_validate({**written, **environment, **given})
    except ValidationError as error:
        key = str(next(iter(error.errors()[0]["loc"]), ""))
        table = f"[{kind.table}] " if kind.table else ""
        if key in given:
            where = f"setting {table}"
        elif key in environment:
            where = f"{prefix}{key.upper()}: "
        else:
            where = f"{file or 'settings'}: {table}"
        raise RapportError(f"{where}{first_fault(error)}") from error
