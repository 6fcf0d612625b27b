"""Where a model's files are on this machine, fetching them if need be."""

import importlib
import json
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from filelock import FileLock

from rapport.errors import RapportError, one_line
from rapport.models.catalogue import Model, Source, manifest
from rapport.models.download import download, extract, is_intact, sha256
from rapport.settings import Settings

_RECEIPT = "sha256.json"  # written last, so a folder that has it is complete


class ModelStore:
    """A model is a folder named after it, in `models` (read only) or in `model_cache`.

    `models` may instead hold the makers' files as they were published, which are then used in
    place of a download.
    """

    def __init__(self, settings: Settings, models: Mapping[str, Model] | None = None) -> None:
        self._settings = settings
        self._models = manifest() if models is None else models

    def find(self, name: str) -> Path | None:
        """The model's folder, if it is ready."""
        self._model(name)
        for root in (self._settings.models, self._settings.model_cache):
            receipt = _receipt(root / name) if root else {}
            if root and receipt and all((root / name / file).is_file() for file in receipt):
                return root / name
        return None

    def fetch(self, name: str, *, download: bool = True) -> Path:
        """The model's folder. This blocks, perhaps for minutes, so call it off the event loop.

        Without `download`, only files that are already on this machine are used.
        """
        if found := self.find(name):
            return found
        cache = self._settings.model_cache
        try:
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / f".{name}.lock"):
                return self.find(name) or self._install(name, download)
        except OSError as error:
            raise RapportError(f"cannot store {name} in {cache}: {one_line(error)}") from error

    def fetch_to_start(self, name: str) -> Path | None:
        """As `fetch`, but a dispensable model that cannot be had is only complained of."""
        try:
            return self.fetch(name)
        except RapportError as error:
            if not self._model(name).dispensable:
                raise
            print(f"rapport: {error}", file=sys.stderr)
            return None

    def damaged(self, name: str) -> list[Path]:
        """The files of a ready model that no longer match their SHA-256."""
        folder = self.find(name)
        if folder is None:
            return []
        return [
            folder / f for f, digest in _receipt(folder).items() if sha256(folder / f) != digest
        ]

    def discard(self, name: str) -> None:
        """Remove the cache's copy."""
        self._model(name)
        shutil.rmtree(self._settings.model_cache / name, ignore_errors=True)

    def _model(self, name: str) -> Model:
        if name not in self._models:
            raise RapportError(f"no model is called {name!r}; `rapport models list` names them")
        return self._models[name]

    def _install(self, name: str, may_download: bool) -> Path:
        sources = self._model(name).sources
        work = self._settings.model_cache / f".{name}.partial"
        faults = []
        for online in (False, True) if may_download and not self._settings.offline else (False,):
            if online:
                print(f"Fetching the model {name} ({self._model(name).licence})", file=sys.stderr)
            for source in sources:
                try:
                    if files := self._gather(source, work, online):
                        return self._finish(name, source, files, work)
                except RapportError as error:
                    faults.append(str(error))
        cause = "; ".join(faults) or "it is not on this machine and was not downloaded"
        wanted = ", ".join(sources[0].files)
        raise RapportError(
            f"cannot get the model {name}: {cause}. "
            f"Run `rapport models fetch {name}` online, or put {wanted} in RAPPORT_MODELS"
        )

    def _gather(self, source: Source, work: Path, online: bool) -> dict[str, Path] | None:
        found: dict[str, Path] = {}
        for name, file in source.files.items():
            places = [work / name]
            if root := self._settings.models:
                places += [root / name, *sorted(root.glob(f"*/{name}"))]
            if intact := next((place for place in places if is_intact(place, file)), None):
                found[name] = intact
        missing = {name: file for name, file in source.files.items() if name not in found}
        if missing and not (online and (source.wheel or all(f.url for f in missing.values()))):
            return None
        work.mkdir(exist_ok=True)
        if missing and source.wheel:
            extract(source.wheel, missing, work)
        for name, file in missing.items():
            if file.url:
                download(file.url, file, work / name)
        return found | {name: work / name for name in missing}

    def _finish(self, name: str, source: Source, files: dict[str, Path], work: Path) -> Path:
        out = work / "out"
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        if source.build:
            importlib.import_module(f"rapport.models.{source.build}").build(files, out)
        else:
            for file_name, path in files.items():
                shutil.copyfile(path, out / file_name)
        receipt = {path.name: sha256(path) for path in sorted(out.iterdir())}
        (out / _RECEIPT).write_text(json.dumps(receipt, indent=1))
        self.discard(name)
        folder = out.replace(self._settings.model_cache / name)
        shutil.rmtree(work)
        return folder


def _receipt(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / _RECEIPT).read_text()))
    except (OSError, ValueError, TypeError):
        return {}
