import subprocess

import pyrage
import pytest

from rapport.runner import running
from rapport.settings import Settings
from rapport_memory.service import MemoryProfiler
from tests.support import needs
from tests.unit.memory.desk import Desk


@pytest.fixture
def settings():
    """The upkeep comes round sooner than every five seconds, so that no test waits for it."""
    return Settings.load(memory={"cache_check_s": 0.05})


@pytest.fixture
async def desk(context):
    async with running(context, [MemoryProfiler]):
        yield Desk(context)


@pytest.fixture
def plain_backups(monkeypatch):
    """Without the encryption, whose key takes seconds to derive. test_backup.py has it."""
    head = b"age-encryption.org/"
    monkeypatch.setenv("RAPPORT_PASSPHRASE", "correct horse")
    monkeypatch.setattr(pyrage.passphrase, "encrypt", lambda plain, _: head + plain)
    monkeypatch.setattr(pyrage.passphrase, "decrypt", lambda file, _: file.removeprefix(head))


@pytest.fixture
def mount():
    """Mounts something on a new folder, for the length of the test."""
    mounted = []

    def on(folder, *how):
        folder.mkdir()
        if subprocess.run(["mount", *how, folder], capture_output=True, check=False).returncode:
            needs.missing("mounting takes root")
        mounted.append(folder)
        return folder

    yield on
    for folder in reversed(mounted):
        subprocess.run(["umount", "--lazy", folder], check=True)
