"""What a person can get wrong in choosing a robot or a voice."""

import numpy as np
import pytest

from rapport import RapportError
from rapport.events.relay import RelayOpened, RelayVoiced
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport.sound import samples_of
from rapport_robot.adapters.wamp_session import router_of
from tests.support import needs
from tests.support.events import watch


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ({"gateway": {"robot": "rosbridge:secret"}}, "write it as rosbridge://HOST:9090"),
        ({"gateway": {"robot": "wamp://127.0.0.1:secret/realm"}}, "write it as ridk://REALM"),
        ({"gateway": {"robot": "wamp://127.0.0.1"}}, "has no realm"),
        ({"gateway": {"robot": "ros://secret"}}, "choose from"),
        ({"gateway": {"robot": "local:secret.mp4"}}, "an rtsp:// address"),
        ({"gateway": {"voice": "espeak-ng:nonesuch"}}, "espeak-ng has no voice"),
        (
            {
                "gateway": {"robot": "wamp://127.0.0.1/secret"},
                "wamp": {"joints": {"LShoulderPitch": "body.legs.left.upper.pitch"}},
            },
            "not a joint of body.arms or body.head",
        ),
    ],
)
async def test_a_bad_choice_gets_one_line_without_the_secret(tables, cause):
    settings = Settings.load(**tables | {"gateway": {"voice": "none"} | tables["gateway"]})
    with pytest.raises(RapportError) as raised:
        async with embedded(settings) as context, running(context, ["robot-gateway"]):
            pass
    assert cause in str(raised.value) and "secret" not in str(raised.value)


def test_a_realm_alone_means_the_portal_over_tls():
    router = router_of("ridk://rie.0123")
    assert (router.url, router.realm) == ("wss://wamp.robotsindeklas.nl", "rie.0123")
    assert "0123" not in repr(router)


async def espeak(asked=None, **table):
    needs.program("espeak-ng")
    settings = Settings.load(gateway={"voice": "espeak-ng:en-us", **table})
    async with embedded(settings) as context, running(context, ["robot-gateway"]):
        seen = await watch(context.bus, RobotAnnounced, RelayVoiced, SpeechFinished)
        await context.bus.publish(RelayOpened(robot="r", capabilities=Capabilities(speaker=True)))
        await seen.next(RobotAnnounced)
        await context.bus.publish(SpeechRequested(robot="r", text="Well done.", **asked or {}))
        await seen.next(SpeechFinished)
    return np.concatenate([samples_of(sound) for sound in seen.all(RelayVoiced)])


async def test_espeak_takes_pace_and_volume():
    usual, quick, soft = await espeak(), await espeak(pace=1.6), await espeak(volume=0.5)
    assert len(quick) < 0.7 * len(usual)
    assert soft.max() == pytest.approx(usual.max() / 2, rel=0.05)


async def test_espeak_takes_the_pace_and_volume_of_a_request():
    usual, slow, loud = await espeak(), await espeak({"pace": 0.7}), await espeak({"volume": 2})
    assert len(slow) > 1.25 * len(usual)
    assert loud.std() > 1.4 * usual.std()
    assert np.abs(loud).max() < 0.91
