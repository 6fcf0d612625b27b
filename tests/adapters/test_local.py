"""A plain PC, through real PortAudio, ALSA, PulseAudio and FFmpeg."""

import asyncio
import io

import pytest
from PIL import Image

from rapport.events.robot import FrameCaptured, RobotLost
from rapport.events.speech import SpeechCancelled, SpeechFinished, SpeechRequested
from rapport.testing import AdapterContract, rig_for
from tests.support import servers
from tests.support.robots.doctor import doctor
from tests.support.robots.kiosk import kiosk

ESPEAK = {"voice": "espeak-ng"}


@pytest.fixture
async def robot(tmp_path_factory, monkeypatch):
    async with kiosk(
        tmp_path_factory.mktemp("pc"), monkeypatch
    ) as robot:  # a socket's path is short
        yield robot


class TestContract(AdapterContract):
    can = frozenset({"microphone", "camera", "speaker"})


async def test_the_speaker_falls_silent_when_it_is_interrupted(robot, tmp_path):
    """A long lead leaves enough sound in the buffers to tell whether they are emptied."""
    async with rig_for(robot, tmp_path, gateway=ESPEAK | {"lead_s": 2}) as rig:
        line = await rig.send(SpeechRequested, text="lalalala " * 20)
        await rig.until(lambda: any(robot.played), "sound")
        await rig.send(SpeechCancelled)
        await rig.answer(line, SpeechFinished)
        second, heard = 2 * 16000, len(robot.played)
        await rig.until(lambda: len(robot.played) > heard + 1.8 * second, "time to pass")
    assert not any(robot.played[heard + int(1.5 * second) : heard + int(1.8 * second)])


async def test_a_camera_that_drops_out_comes_back_and_the_voice_stays(robot, tmp_path):
    jpeg = io.BytesIO()
    Image.new("RGB", (320, 240), "white").save(jpeg, "JPEG")
    await robot.see(jpeg.getvalue())
    async with rig_for(robot, tmp_path, local={"mirrored": True}) as rig:
        await rig.until(lambda: rig.all(FrameCaptured), "a picture")
        robot.viewers.pop().close()
        await asyncio.sleep(0.5)
        seen = len(rig.all(FrameCaptured))
        await rig.until(lambda: robot.viewers and rig.all(FrameCaptured)[seen:], "more pictures")
    assert rig.all(FrameCaptured)[-1].mirrored and not rig.all(RobotLost)


async def test_the_doctor_names_a_missing_device(robot):
    found, _ = await doctor("local:none", RAPPORT_LOCAL__MICROPHONE="Jabra")
    assert "cannot open the microphone" in found["link"]["detail"]
    assert "Jabra" in found["link"]["detail"]


async def test_a_cameras_password_is_never_logged(robot, tmp_path, capfd):
    robot.url = f"local:rtsp://admin:hunter2@127.0.0.1:{servers.free_port()}/live"
    logged = []
    async with rig_for(robot, tmp_path) as rig:
        await rig.until(
            lambda: logged.append(capfd.readouterr().err) or "camera cannot" in "".join(logged),
            "a warning",
        )
    assert "hunter2" not in "".join(logged)
