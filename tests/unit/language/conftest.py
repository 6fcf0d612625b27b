import pytest

from rapport.content import Content
from rapport.language import Language
from tests.support import needs


@pytest.fixture(scope="session")
def rules():
    """As it is when the model is missing."""
    return Language(Content(), models=None)


@pytest.fixture(scope="session")
def language():
    return Language(Content(), models=needs.model)
