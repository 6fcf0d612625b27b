"""Robots in de Klas, through a real Crossbar router."""

import pytest

from rapport.events.robot import (
    AudioCaptured,
    DemonstrationRequested,
    MotionFinished,
    NudgeRequested,
    PointingRequested,
    RobotAnnounced,
    RobotLost,
    RobotStopped,
)
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport.testing import AdapterContract, rig_for
from tests.support.robots.doctor import doctor
from tests.support.robots.ridk import REALM, crossbar, ridk_robot
from tests.support.robots.visits import main_scenario_with_a_cut

pytestmark = pytest.mark.xdist_group("crossbar")


@pytest.fixture(scope="module")
def router(tmp_path_factory):
    with crossbar(tmp_path_factory.mktemp("crossbar")) as port:
        yield port


@pytest.fixture
async def robot(router):
    async with ridk_robot(router) as robot:
        yield robot


class TestContract(AdapterContract):
    can = frozenset({"microphone", "camera", "own_voice", "speaker", "joints", "touch"})


async def test_the_main_scenario_passes_with_the_link_cut(robot):
    await main_scenario_with_a_cut(robot)
    assert robot.behaviours[:2] == ["BlocklyLeftArmUp", "BlocklyRightArmUp"]
    assert "rie.dialogue.say_animated" in robot.calls


async def test_an_alpha_minis_gappy_audio_is_heard_and_a_release_is_no_touch(router, tmp_path):
    async with ridk_robot(router, "body.head") as robot, rig_for(robot, tmp_path) as rig:
        robot.stream("touch", {"body.head.rear": False})
        for data in ({"body.head": None}, {}, None, {"body.head": b"\x01\x00"}):
            robot.stream("hearing", data)
        await rig.until(lambda: rig.all(AudioCaptured), "audio")
    assert [audio.pcm for audio in rig.all(AudioCaptured)] == [b"\x01\x00"]
    assert not rig.all(RobotStopped)


async def test_it_points_with_a_behaviour_and_lowers_only_its_arms(robot, tmp_path):
    before = dict(robot.joints)
    async with rig_for(robot, tmp_path, gateway={"volume": 0.6}) as rig:
        request = await rig.send(PointingRequested, label="cup", position=(1, -1, 0))
        assert (await rig.answer(request, MotionFinished)).outcome == "finished"
        refused = await rig.send(DemonstrationRequested, exercise="toe_touch")
        assert (await rig.answer(refused, MotionFinished)).outcome == "refused"
    assert (robot.behaviours, robot.joints, robot.volume) == (["BlocklyRightArmSide"], before, 60)
    assert all(joint.startswith("body.arms.") for joint in robot.motions[-1])


async def test_a_line_has_its_own_volume_and_the_robot_is_left_as_it_was(robot, tmp_path):
    heard = []
    async with rig_for(robot, tmp_path) as rig:
        can = rig.all(RobotAnnounced)[0].capabilities
        for volume in (0.5, 1, 1.4, 2):
            line = await rig.send(SpeechRequested, text="Hello.", volume=volume)
            await rig.answer(line, SpeechFinished)
            heard.append(robot.volume)
    assert (can.sets_volume, can.sets_pace) == (True, False)
    assert (heard, robot.volume) == ([25, 50, 70, 100], 50)


@pytest.mark.parametrize(("gateway", "can"), [({}, False), ({"volume": 0.6}, True)])
async def test_a_robot_that_does_not_tell_its_volume_needs_the_sites(robot, tmp_path, gateway, can):
    robot.tells_volume = False
    async with rig_for(robot, tmp_path, gateway=gateway) as rig:
        assert rig.all(RobotAnnounced)[0].capabilities.sets_volume == can


async def test_the_joint_map_reverses_a_joint_and_skips_one_that_is_absent(robot, tmp_path):
    joints = {"HeadYaw": "-body.head.yaw", "HeadRoll": "body.head.roll"}
    robot.joints["body.head.yaw"] = 0.5
    async with rig_for(robot, tmp_path, wamp={"joints": joints}) as rig:
        assert rig.all(RobotAnnounced)[0].capabilities.joints == ("HeadYaw",)
        request = await rig.send(NudgeRequested)
        await rig.until(lambda: 0.3 < robot.joints["body.head.yaw"] < 0.45, "the head to turn")
        assert (await rig.answer(request, MotionFinished)).outcome == "finished"


async def test_a_robot_that_leaves_the_realm_is_lost_and_then_found(router, robot, tmp_path):
    async with rig_for(robot, tmp_path) as rig:
        await robot.leave()
        await rig.until(lambda: rig.all(RobotLost), "the robot to be lost")
        assert "no robot is in the realm" in rig.all(RobotLost)[0].reason
        announced = len(rig.all(RobotAnnounced))
        await robot.join(router)
        await rig.until(lambda: rig.all(RobotAnnounced)[announced:], "the robot to be back")
        await rig.answer(await rig.send(SpeechRequested, text="Hello."), SpeechFinished)
    assert robot.said == ["Hello."]


async def test_a_wrong_realm_is_named_as_the_fault_and_never_shown(router):
    secret = REALM.replace("0123", "9876")
    found, output = await doctor(f"wamp://127.0.0.1:{router}/{secret}", RAPPORT_LOG_LEVEL="debug")
    assert list(found) == ["link"] and "does not accept the realm" in found["link"]["detail"]
    assert secret[4:] not in output
