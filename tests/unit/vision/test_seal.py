import platform
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import files

import pytest

from rapport import RapportError
from rapport_vision.seal import sealed_thread
from tests.support import needs

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="seccomp is Linux's")


WITHOUT_THE_SEAL = """
import platform, sys
from pathlib import Path

sys.modules["mediapipe"] = None  # importing it fails

from rapport.settings import Settings
from rapport_vision.media import read_photo
from rapport_vision.networks.face import FaceNetworks
from rapport_vision.review import review_file
from rapport_vision.sense import Sense

platform.system = lambda: "Windows"
photo, models = map(Path, sys.argv[1:])
sense = Sense(Settings.load(vision={"detector": "none"}))
sight = []
print(review_file(sense, photo, each=lambda seen, _: sight.append(seen)).present)
print(len(FaceNetworks(models).movements(sight[0].head)))
sense.close()
"""


def test_bodies_and_faces_are_read_without_mediapipes_runtime_where_nothing_can_be_sealed():
    needs.model("pose")
    inputs = needs.data("vision/poses/sitting_04.jpg"), needs.data("models")
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_THE_SEAL, *inputs], text=True)
    assert printed.split()[-2:] == ["True", "1"]


def test_the_runtime_of_the_models_links_to_nothing_that_reaches_a_network():
    """So that an upgrade which brings reporting with it is noticed."""
    native = [file for file in files("ai-edge-litert") if file.suffix in (".so", ".dylib", ".dll")]
    calls = re.compile(rb"\0_?(connect|sendto|getaddrinfo|gethostbyname|WinHttpOpen)\0")
    assert native
    assert [file.name for file in native if calls.search(file.read_binary())] == []


@pytest.fixture
def call():
    """Connects to a listener of the test's own, on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield lambda: socket.create_connection(listener.getsockname(), timeout=10).close()


@on_linux
def test_the_models_threads_and_their_children_cannot_connect_while_the_rest_can(sense, call):
    def from_a_child():
        with ThreadPoolExecutor() as child:
            child.submit(call).result()

    for thread in (sense.pose_thread, sense.object_thread):
        for attempt in (call, from_a_child):
            with pytest.raises(PermissionError):
                thread.submit(attempt).result()
    call()


def test_a_site_can_refuse_to_run_unsealed(monkeypatch):
    monkeypatch.setattr(platform, "system", lambda: "Darwin")
    with pytest.raises(RapportError, match="no system-call filter for Darwin"):
        sealed_thread("pose", required=True)
