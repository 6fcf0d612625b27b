import pytest

from rapport.content import Content
from rapport.language import Language
from rapport.settings import Settings
from tests.support.room import Models


@pytest.fixture(scope="session")
def models():
    return Models(Settings.load(stt={"threads": 1}))  # the same words for less processor time


@pytest.fixture(scope="session")
def language():
    return Language(Content())
