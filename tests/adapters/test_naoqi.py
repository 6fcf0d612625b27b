"""NAO and Pepper, through the real qi library at both ends."""

import asyncio
import contextlib
import importlib.util
import io

import numpy as np
import pytest
from PIL import Image

from rapport.bus import NatsBus
from rapport.cache import LocalCache
from rapport.clock import Clock
from rapport.events.dialogue import CaptionShown, StatusChanged
from rapport.events.robot import (
    DemonstrationRequested,
    MotionFinished,
    MotionStarted,
    NudgeRequested,
    PointingRequested,
    RobotAnnounced,
    RobotStopped,
    TextTyped,
)
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport.events.vision import ObjectsSeen, SeenObject
from rapport.runner import running
from rapport.service import Context
from rapport.settings import Settings
from rapport.sound import RATE, to_pcm
from rapport.testing import AdapterContract, Cable, rig_for
from rapport.testing.contract import COMMANDS
from rapport_robot.limbs import Limbs
from tests.support import needs
from tests.support.chat_server import HANG, ChatServer, says
from tests.support.events import watch
from tests.support.robots.doctor import doctor
from tests.support.robots.visits import LEG, main_scenario_with_a_cut

CUP = (0.6, 0.4, 0.0)
# Motions run in real time, and at the default speed each takes several seconds.
BRISK = {
    "gateway": {"hold_s": 0},
    "motion": {"joint_speed": 4, "joint_acceleration": 20, "joint_jerk": 100},
}


@pytest.fixture
def stand_ins():
    if not importlib.util.find_spec("qi"):
        needs.missing("qi has no build for this Python or processor")
    return importlib.import_module("tests.support.robots.aldebaran")


@pytest.fixture
async def robot(stand_ins):
    async with stand_ins.aldebaran() as robot:
        yield robot


@pytest.fixture
def no_planner(monkeypatch):
    """It takes a second to load, and a nudge needs none."""
    monkeypatch.setattr(Limbs, "learn", lambda _: asyncio.sleep(0))


async def armed(rig):
    await rig.until(lambda: rig.all(RobotAnnounced)[-1].capabilities.arm, "an arm")


@pytest.mark.usefixtures("no_planner")
class TestContract(AdapterContract):
    can = frozenset({"microphone", "camera", "own_voice", "speaker", "joints", "touch"})


async def test_the_main_scenario_passes_with_the_link_cut(robot):
    motions = await main_scenario_with_a_cut(robot, whole=True, naoqi={"fps": 3})
    assert motions[0].outcome in ("stopped", "failed")
    assert robot.cameras == robot.ears == {}


async def test_pepper_shows_a_stretch_with_its_arms_alone(stand_ins, tmp_path):
    async with stand_ins.aldebaran("pepper") as robot, rig_for(robot, tmp_path, **BRISK) as rig:
        await armed(rig)
        before = dict(robot.joints)
        request = await rig.send(DemonstrationRequested, exercise="arms_overhead")
        await rig.until(
            lambda: max(robot.joints[f"{side}ShoulderPitch"] for side in "LR") < -1, "raised arms"
        )
        finished = await rig.answer(request, MotionFinished)
    assert (finished.outcome, finished.reason) == ("finished", "")
    assert robot.joints == pytest.approx(before, abs=0.03)
    assert not any(LEG.search(joint) for motion in robot.motions for joint in motion)


async def test_animated_speech_runs_nothing_and_takes_pace_and_volume(robot, no_planner, tmp_path):
    tables = {"naoqi": {"animated": True}, "gateway": {"volume": 0.5, "pace": 0.75}}
    async with rig_for(robot, tmp_path, **tables) as rig:
        await rig.answer(await rig.send(SpeechRequested, text=" ".join(COMMANDS)), SpeechFinished)
        await rig.until(lambda: "volume" in robot.voice, "the volume")
    assert robot.said and robot.run_on_robot == []
    assert robot.voice == {"animated": True, "speed": 75, "volume": 0.5}


async def test_a_line_has_its_own_volume_and_pace_and_the_robot_is_left_as_it_was(
    robot, no_planner, tmp_path
):
    heard = []
    async with rig_for(robot, tmp_path) as rig:
        can = rig.all(RobotAnnounced)[0].capabilities
        for volume, pace in ((0.5, 0.7), (1.4, 1), (1, 1.25), (2, 1)):
            line = await rig.send(SpeechRequested, text="Hello.", volume=volume, pace=pace)
            await rig.answer(line, SpeechFinished)
            heard.append((robot.voice["volume"], robot.output_volume, robot.voice["speed"]))
    assert (can.sets_volume, can.sets_pace) == (True, True)
    assert heard == [(0.5, 60, 56), (1, 76, 80), (1, 60, 100), (1, 100, 80)]
    assert (robot.output_volume, robot.said) == (60, ["Hello."] * 4)


async def test_a_virtual_robot_has_no_senses(stand_ins, no_planner, tmp_path):
    services = stand_ins.SERVICES[:4]
    async with stand_ins.aldebaran(services=services) as robot, rig_for(robot, tmp_path) as rig:
        can = rig.all(RobotAnnounced)[0].capabilities
    assert (can.own_voice, can.microphone, can.camera) == (True, False, False)


async def test_without_the_broker_motion_halts_and_touch_still_works(robot, no_planner, nats):
    # No dialogue beats here, and it must be the broker's loss that halts the motion.
    gateway = {"robot": robot.url, "voice": "robot", "heartbeat_limit_s": 10}
    async with contextlib.AsyncExitStack() as stack:
        cable = await stack.enter_async_context(Cable(nats.port))
        bus = await NatsBus.connect(f"nats://127.0.0.1:{cable.port}")
        stack.push_async_callback(bus.close)
        seen = await watch(bus, RobotAnnounced)
        context = Context(Settings.load(gateway=gateway), bus, LocalCache(), None, Clock())
        await stack.enter_async_context(running(context, ["robot-gateway"]))
        await seen.next(RobotAnnounced)
        robot.held = True
        await bus.publish(SpeechRequested(robot="robot", text="Reach up. " * 50))
        await bus.publish(NudgeRequested(robot="robot"))
        await until(lambda: robot.speaking and robot.moving)
        await cable.cut()
        await until(lambda: not robot.moving)
        assert robot.speaking
        await robot.touch()
        await until(lambda: not robot.speaking)
        cable.restore()
        await until(lambda: bus.connected)
        await (await watch(bus, RobotAnnounced)).next()
    assert (len(robot.motions), len(robot.said)) == (1, 1)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


@contextlib.asynccontextmanager
async def quiet_room(robot):
    """A microphone that sent nothing at all would end the exercise."""

    async def listen():
        while True:
            await robot.hear(bytes(2 * RATE // 10))
            await asyncio.sleep(0.1)

    listening = asyncio.create_task(listen())
    try:
        yield
    finally:
        listening.cancel()
        await asyncio.wait([listening])


@contextlib.asynccontextmanager
async def stretching(robot, folder, **tables):
    """The real dialogue with a guest who types, at the first stretch."""
    robot.settings = {"dialogue": {"personalised": False}, "naoqi": {"camera": "none"}} | BRISK
    async with rig_for(robot, folder, **tables) as rig, quiet_room(robot):
        rig.beating = False
        seen = await watch(rig.context.bus, StatusChanged, CaptionShown)
        async with running(rig.context, ["dialogue-manager"]):
            await armed(rig)
            for text in ("activate coaching", "yes", "no"):
                turn = await rig.send(TextTyped, text=text)
                while True:
                    status = await seen.next(StatusChanged)
                    if (status.answered, status.status) == (turn.id, "listening"):
                        break
            await rig.until(lambda: rig.all(MotionFinished), "the stretch to be shown")
            assert [motion.outcome for motion in rig.all(MotionFinished)] == ["finished"]
            yield rig


async def test_thanks_while_the_arm_finishes_pointing_makes_no_second_motion(robot, tmp_path):
    async with stretching(robot, tmp_path) as rig:
        await rig.send(ObjectsSeen, objects=[SeenObject(label="banana", score=1, position=CUP)])
        before = len(robot.motions)
        await rig.send(TextTyped, text="I'm so tired")
        await rig.until(lambda: robot.moving, "the arm to rise")
        await rig.send(TextTyped, text="thanks")
        await rig.until(lambda: len(rig.all(MotionFinished)) > 1, "the pointing to end")
        await asyncio.sleep(1.5)
    assert [motion.outcome for motion in rig.all(MotionFinished)[1:]] == ["finished"]
    assert len(rig.all(MotionStarted)) == 2  # the stretch, and this
    assert len(robot.motions) - before == 2  # out, and back


async def test_stop_with_three_motions_queued_and_the_model_hanging(robot, tmp_path):
    async with ChatServer() as model:
        tables = {"llm": {"url": model.url}, "gateway": {"rest_after_stop_s": 0.2}}
        async with stretching(robot, tmp_path, **tables) as rig:
            rest, before = dict(robot.joints), len(robot.motions)
            model.answer = lambda asked: [HANG] if "so tired" in str(asked) else says("Hello.")
            await rig.send(TextTyped, text="I'm so tired")
            await asyncio.wait_for(model.hanging.wait(), 30)
            robot.held = True
            line = await rig.send(SpeechRequested, text="Over there. And there. And there.")
            for _ in range(3):
                await rig.send(PointingRequested, label="cup", position=CUP)
            await rig.until(lambda: robot.joints != pytest.approx(rest, abs=0.3), "a raised arm")
            await rig.send(TextTyped, text="stop")
            await rig.until(lambda: rig.all(RobotStopped), "the stop")
            robot.held = False
            assert (await rig.answer(line, SpeechFinished)).interrupted
            await rig.until(lambda: robot.joints == pytest.approx(rest, abs=0.03), "the rest pose")
            await rig.until(lambda: not robot.moving, "it to be still")
    assert [motion.outcome for motion in rig.all(MotionFinished)[1:]] == ["stopped"] * 3
    assert len(robot.motions) - before == 2  # the one that was halted, and the way back


@pytest.mark.parametrize("sound", [True, False], ids=["sound", "muted, covered and limp"])
async def test_the_doctor(robot, sound):
    robot.stiff = sound
    picture = needs.data("vision/poses/standing_11.jpg").read_bytes()
    await robot.see(picture if sound else dark())
    room = np.random.default_rng(0).normal(0, 0.01 * sound, RATE // 10).astype(np.float32)

    async def listen():
        due = asyncio.get_running_loop().time()
        while True:
            await robot.hear(to_pcm(room))
            due += 0.1
            await asyncio.sleep(due - asyncio.get_running_loop().time())

    listening = asyncio.create_task(listen())
    found, _ = await doctor(robot.url, "--move")
    listening.cancel()
    faults = {name: line["detail"] for name, line in found.items() if not line["ok"]}
    assert list(found) == ["link", "hearing", "sight", "speech", "gestures", "motion"]
    assert "my voice works" in " ".join(robot.said)
    if sound:
        assert faults == {} and "it points" in found["gestures"]["detail"]
    else:
        cures = {"hearing": "unmute", "sight": "uncover", "motion": "motors are on"}
        assert {name: cures[name] in detail for name, detail in faults.items()} == dict.fromkeys(
            cures, True
        )


def dark():
    written = io.BytesIO()
    Image.new("RGB", (320, 240)).save(written, "JPEG")
    return written.getvalue()
