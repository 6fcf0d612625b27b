"""Finds the files of kg/ and prompts/: a site's own first, then the shipped ones."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from rapport.errors import RapportError
from rapport.files import read_yaml

T = TypeVar("T")

_PACKAGE = Path(__file__).parent
_SHIPPED = _PACKAGE / "_content" if (_PACKAGE / "_content").is_dir() else _PACKAGE.parents[1]


@dataclass(frozen=True)
class Folder:
    """One folder of content. A site's file replaces the shipped file of the same name."""

    shipped: Path
    site: Path | None = None

    def __post_init__(self) -> None:
        if self.site and not self.site.is_dir():
            raise RapportError(f"{self.site}: no such folder")

    def path(self, name: str) -> Path:
        if self.site and (self.site / name).exists():
            return self.site / name
        return self.shipped / name

    def paths(self, pattern: str) -> list[Path]:
        roots = [root for root in (self.shipped, self.site) if root]
        found = {path.relative_to(root): path for root in roots for path in root.glob(pattern)}
        return [found[name] for name in sorted(found)]

    def layers(self, name: str) -> list[Path]:
        """The shipped file and then the site's, for content that a site adds to."""
        paths = [root / name for root in (self.shipped, self.site) if root]
        return [path for path in paths if path.exists()] or paths[:1]

    def load(self, name: str, schema: type[T]) -> T:
        return read_yaml(self.path(name), schema)


class Content:
    """`kg` is what the robot knows; `prompts` is what it says and understands, in one language."""

    def __init__(
        self, kg: Path | None = None, prompts: Path | None = None, locale: str = "en"
    ) -> None:
        self.kg = Folder(_SHIPPED / "kg", kg)
        self.prompts = Folder(_SHIPPED / "prompts" / locale, prompts and prompts / locale)
