import shutil

import pytest

from rapport import RapportError
from rapport.settings import Settings
from rapport.stack.models import gather
from tests.support import needs

MODEL = "silero-vad"


@pytest.fixture
def settings(tmp_path):
    shutil.copytree(needs.model(MODEL), tmp_path / "site" / MODEL)
    return Settings.load(models=tmp_path / "site", model_cache=tmp_path / "volume", offline=True)


def test_a_sites_model_reaches_the_volume_and_a_damaged_copy_is_replaced(settings):
    assert list(gather(settings, [], optional=True)) == [MODEL]
    copy = next((settings.model_cache / MODEL).glob("*.onnx"))
    copy.write_bytes(b"half")
    assert list(gather(settings, [MODEL], optional=False)) == [MODEL]
    assert copy.read_bytes() == (settings.models / MODEL / copy.name).read_bytes()


def test_an_offline_site_is_told_which_model_is_damaged_or_missing(settings):
    with pytest.raises(RapportError, match="cannot get the model smart-turn"):
        list(gather(settings, ["smart-turn"], optional=True))
    assert "minilm" not in gather(settings, ["minilm"], optional=True)
    next((settings.models / MODEL).glob("*.onnx")).write_bytes(b"half")
    with pytest.raises(RapportError, match="does not match its SHA-256"):
        list(gather(settings, [MODEL], optional=True))
