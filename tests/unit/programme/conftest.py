import pytest

from rapport.runner import running
from rapport_memory.service import MemoryProfiler
from tests.unit.memory.conftest import plain_backups
from tests.unit.programme.clinic import Clinic

__all__ = ["plain_backups"]


@pytest.fixture
async def clinic(context, tmp_path):
    async with running(context, [MemoryProfiler]):
        yield Clinic(context, tmp_path)
