"""Fills the volume that the services read their models from, since they cannot download."""

import contextlib
import filecmp
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapport.errors import RapportError, one_line
from rapport.models import ModelStore
from rapport.models.catalogue import manifest
from rapport.settings import Settings


def gather(settings: Settings, wanted: Sequence[str], *, optional: bool) -> Iterator[str]:
    """Puts these into `model_cache`; with `optional`, also any others that the site supplies."""
    store = ModelStore(settings)
    volume = ModelStore(settings.model_copy(update={"models": None}))
    if optional:
        wanted = [*wanted, *_supplied(store)]
    for name in dict.fromkeys(wanted):
        if volume.damaged(name):
            volume.discard(name)
        folder = store.fetch_to_start(name) if optional else store.fetch(name)
        if folder is None:
            continue
        if damaged := store.damaged(name):
            raise RapportError(f"{damaged[0]}: does not match its SHA-256; replace or remove it")
        if folder != settings.model_cache / name:
            _copy(folder, settings.model_cache / name)
        yield name


def _supplied(store: ModelStore) -> Iterator[str]:
    for name, model in manifest().items():
        if not any(source.build == "smollm_gguf" for source in model.sources):
            with contextlib.suppress(RapportError):
                store.fetch(name, download=False)
                yield name


def _copy(source: Path, target: Path) -> None:
    with contextlib.suppress(FileNotFoundError):
        if filecmp.cmp(source / "sha256.json", target / "sha256.json", shallow=False):
            files = [path.name for path in source.iterdir()]
            if all((target / name).exists() for name in files):
                return
    draft = target.with_name(f".{target.name}.copy")
    try:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        for path in source.iterdir():
            shutil.copyfile(path, draft / path.name)
        shutil.rmtree(target, ignore_errors=True)
        draft.replace(target)
    except OSError as error:
        raise RapportError(f"cannot copy {source}: {one_line(error)}") from error
