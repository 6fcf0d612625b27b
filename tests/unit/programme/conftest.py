import pytest

from rapport.runner import running
from rapport_memory.service import MemoryProfiler
from tests.unit.programme.clinic import Clinic


@pytest.fixture
async def clinic(context, tmp_path):
    async with running(context, [MemoryProfiler]):
        yield Clinic(context, tmp_path)
