"""ROS 2, against a stand-in for rosbridge that keeps its known traps."""

import asyncio
import time

import pytest

from rapport.events.dialogue import VisitEnded, VisitStarted
from rapport.events.explanation import LogReported
from rapport.events.hearing import TurnEnded, TurnStarted
from rapport.events.mood import EmotionSensed
from rapport.events.robot import (
    AudioCaptured,
    MotionFinished,
    NudgeRequested,
    PointingRequested,
    RobotAnnounced,
    RobotLost,
    RobotStopped,
    StopRequested,
)
from rapport.events.speech import SpeechFinished, SpeechRequested
from rapport.events.vision import PoseSeen
from rapport.testing import AdapterContract, rig_for
from rapport_robot.adapters import ros
from tests.support.robots.rosbridge import ARM, TOPICS, TTS, ros_robot
from tests.support.robots.visits import main_scenario_with_a_cut

NAMED = {"camera": "none", "microphone": "/audio/channel0", "speech_action": TTS}


@pytest.fixture
async def robot():
    async with ros_robot() as robot:
        robot.urdf, robot.panda = None, robot.urdf  # only the tests that plan pay for a planner
        yield robot


@pytest.fixture
async def rig(robot, tmp_path):
    async with rig_for(robot, tmp_path) as rig:
        yield rig


class TestContract(AdapterContract):
    can = frozenset({"microphone", "camera", "own_voice", "speaker", "joints", "touch"})


async def test_the_main_scenario_passes_with_the_link_cut(robot):
    await main_scenario_with_a_cut(robot)


@pytest.mark.parametrize(("voice", "can"), [("robot", False), ("espeak-ng", True)])
async def test_only_rapports_voice_changes_its_volume_and_pace(robot, tmp_path, voice, can):
    async with rig_for(robot, tmp_path, gateway={"voice": voice}) as rig:
        announced = rig.all(RobotAnnounced)[0].capabilities
    assert (announced.sets_volume, announced.sets_pace) == (can, can)


async def test_it_points_by_the_urdf_that_the_robot_publishes(robot, tmp_path):
    robot.urdf, ready = robot.panda, dict(robot.joints)
    async with rig_for(robot, tmp_path) as rig:
        await rig.until(lambda: rig.all(RobotAnnounced)[-1].capabilities.arm, "an arm")
        request = await rig.send(PointingRequested, label="cup", position=(0.6, 0.3, 0.0))
        await rig.until(lambda: robot.joints != pytest.approx(ready, abs=0.1), "it to leave")
        finished = await rig.answer(request, MotionFinished)
    assert (finished.outcome, finished.reason) == ("finished", "")
    assert robot.joints == pytest.approx(ready, abs=0.01)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ({"result": False, "status": 0, "values": "Action goal was rejected"}, "rejected"),
        ({"result": True, "status": 6, "values": {"error_code": -4}}, "aborted (error code -4)"),
        ({"result": True, "status": 5, "values": {"error_code": 0}}, "cancelled"),
        ({"result": True, "values": {"error_code": -2}}, "error code -2"),
        ({"result": True, "status": 4, "values": {"error_code": 0}}, "degrees from its goal"),
        (None, "did not answer"),
    ],
)
async def test_a_goal_that_was_not_carried_out_is_a_failure(robot, rig, reply, reason):
    robot.replies[ARM] = reply
    finished = await rig.answer(await rig.send(NudgeRequested), MotionFinished)
    assert (finished.outcome, reason in finished.reason) == ("failed", True), finished.reason


async def test_a_line_that_the_robot_could_not_speak_is_not_taken_as_said(robot, rig):
    robot.replies[TTS] = {"result": True, "status": 4, "values": {"error_msg": "no voice: Ada"}}
    finished = await rig.answer(await rig.send(SpeechRequested, text="Ada."), SpeechFinished)
    assert (finished.spoken, finished.interrupted) == ("", True)
    assert TTS in finished.fault and "Ada" not in finished.fault


async def test_a_goal_that_rosbridge_hands_over_late_is_cancelled(robot, rig):
    robot.arm_is_up.clear()
    assert (await rig.answer(await rig.send(NudgeRequested), MotionFinished)).outcome == "failed"
    robot.held = True
    robot.arm_is_up.set()
    await rig.until(lambda: robot.motions and not robot.moving, "the stale goal to be cancelled")


async def test_a_stop_gets_through_a_bridge_that_allows_no_services(robot, tmp_path):
    robot.services, robot.held = False, True
    async with rig_for(robot, tmp_path, ros=NAMED) as rig:
        await rig.send(NudgeRequested)
        await rig.until(lambda: robot.moving, "the robot to move")
        await rig.answer(await rig.send(StopRequested, source="console"), RobotStopped)
        await rig.until(lambda: not robot.moving, "the robot to halt")


async def test_a_camera_that_starts_after_rosbridge_is_found(robot, tmp_path, monkeypatch):
    monkeypatch.setattr(ros, "CHOOSE_EVERY_S", 0.1)
    del robot.topics["/camera/color/compressed"]
    async with rig_for(robot, tmp_path) as rig:
        assert not rig.all(RobotAnnounced)[0].capabilities.camera
        robot.topics = TOPICS
        await rig.until(lambda: rig.all(RobotAnnounced)[-1].capabilities.camera, "the camera")


async def test_without_an_audio_topic_the_robots_recogniser_gives_the_turns(robot, tmp_path):
    del robot.topics["/audio/channel0"]
    topic = "/humans/voices/v17/speech"
    async with rig_for(robot, tmp_path) as rig:
        assert rig.all(RobotAnnounced)[0].capabilities.own_hearing
        await rig.until(lambda: robot.subscribers.get("/humans/voices/tracked"), "a subscriber")
        await robot.publish("/humans/voices/tracked", {"ids": ["v17", "../rosout"]})
        await rig.until(lambda: robot.subscribers.get(topic), "the voice to be followed")
        robot.held = True
        await rig.send(SpeechRequested, text="Raise both arms above your head.")
        await rig.until(lambda: robot.speaking, "the robot to speak")
        for words in ({"incremental": "sto", "final": ""}, {"final": "raise both arms above"}):
            await robot.publish(topic, words)
        await robot.publish(topic, {"final": "stop please", "confidence": 0.8})
        await rig.until(lambda: rig.all(TurnEnded), "a turn")
    assert [(turn.text, turn.confidence) for turn in rig.all(TurnEnded)] == [("stop please", 0.8)]
    assert not any(".." in topic for topic in robot.subscribers)


async def test_the_persons_state_is_published_only_if_asked_for(robot, rig, tmp_path):
    assert not any(topic.startswith("/humans") for topic in robot.advertised)
    async with rig_for(robot, tmp_path / "asked", ros={"people": True}) as asked:
        await asked.send(VisitStarted, visit="v")
        for _ in range(3):
            await asked.send(PoseSeen, visit="v", present=True)
        await asked.send(EmotionSensed, channel="face", scores={"fearful": 0.75, "sad": 0.25})
        await asked.send(TurnStarted, turn="t")
        await asked.send(TurnEnded, turn="t", text="my PIN is 4172", speech_ended=0)
        await asked.send(VisitEnded, reason="goodbye")
        await asked.until(lambda: len(robot.published) == 11, "the person to leave")
    told = [(topic.removeprefix("/humans/"), *said.values()) for topic, said in robot.published]
    assert told == [
        *((f"{group}/tracked", ["rapport"]) for group in ("persons", "bodies", "faces")),
        ("faces/rapport/expression", "scared", 0.75),
        ("voices/tracked", ["rapport"]),
        ("voices/rapport/is_speaking", True),
        ("voices/rapport/is_speaking", False),
        *((f"{group}/tracked", []) for group in ("persons", "bodies", "faces", "voices")),
    ]


async def test_rosout_is_passed_on_without_repeats_debug_lines_or_speech(robot, rig):
    await rig.until(lambda: robot.subscribers.get("/rosout"), "a subscriber")
    stamp = {"sec": int(time.time()), "nanosec": 0}
    for level, name, text in [
        (10, "planner", "tick"),
        (20, "tts_engine", "Saying: welcome back, Ada"),
        *[(30, "controller_server", "Failed to make progress")] * 2,
        (50, "base", "Battery empty"),
    ]:
        await robot.publish("/rosout", {"stamp": stamp, "level": level, "name": name, "msg": text})

    def lines():
        return [
            (e.level, e.source, e.text) for batch in rig.all(LogReported) for e in batch.entries
        ]

    await rig.until(lambda: len(lines()) >= 2, "the log")
    assert lines() == [
        ("warning", "controller_server", "Failed to make progress"),
        ("error", "base", "Battery empty"),
    ]


async def test_malformed_messages_cost_nothing(robot, rig):
    await rig.until(lambda: robot.subscribers.get("/rosout"), "a subscriber")
    [client] = robot.subscribers["/audio/channel0"]
    for text in ("{", "[]", "7", '{"op": "publish"}', '{"op": "action_result", "id": []}', b"\xff"):
        await client.send(text)
    for topic in robot.topics:
        for message in (None, {}, {"data": None}, {"name": 1, "position": "x"}):
            await robot.publish(topic, message)
    await robot.publish("/audio/channel0", {"data": [1, 0, 2, 0]})
    await rig.until(lambda: rig.all(AudioCaptured), "audio")
    await asyncio.sleep(0.1)
    assert [audio.pcm for audio in rig.all(AudioCaptured)] == [b"\x01\x00\x02\x00"]
    assert not rig.all(RobotLost)
