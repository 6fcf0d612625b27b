import pytest

from rapport.events.dialogue import Relation
from rapport.events.robot import Capabilities, PointingRequested, RobotAnnounced
from rapport.events.vision import CameraChanged
from rapport_dialogue.engine.inputs import Sighted
from rapport_dialogue.knowledge.things import Thing
from tests.support.dialogue import Conversation


def stretching(*objects, **more):
    return Conversation(camera=False).as_ada().stretching().seeing(*objects, **more)


def test_the_record_holds_the_percepts_and_each_relation_with_its_source():
    edge = Relation(subject="stool", relation="UsedFor", object="sitting", source="conceptnet")
    talk = stretching("stool", conceptnet=lambda label: [edge])
    talk.say("I'm worn out")
    [record] = [d for d in talk.stored("decisions") if d.action == "POINT_STOOL"]
    assert [(r.subject, r.object, r.source) for r in record.relations] == [
        ("Fatigue", "SitDown", "graph"),
        ("Seat", "SitDown", "graph"),
        ("stool", "sitting", "conceptnet"),
    ]
    assert [p.text for p in record.percepts][:2] == ["I'm worn out", "stool"]


@pytest.mark.parametrize(
    "label", ["wine glass", "wine bottle", "pill bottle", "coffee table", "tv"]
)
def test_what_is_harmful_or_of_no_use_is_never_offered(label):
    talk = stretching(label)
    talk.say("I'm thirsty and tired")
    assert talk.actions[1:] == ["PAUSE_ROUTINE"]


@pytest.mark.parametrize("line", ["I'm not thirsty", "my wife is thirsty", "what if I get thirsty"])
def test_a_need_that_is_denied_or_not_theirs_brings_no_offer(line):
    talk = stretching("water")
    talk.say(line)
    assert talk.actions[1:] == []


def test_a_refused_object_can_still_be_asked_for_and_an_absent_one_is_not_pointed_at():
    talk = stretching("water")
    talk.say("I'm thirsty", "no thanks", "I'm thirsty", "no")
    assert talk.actions.count("POINT_WATER") == 1
    talk.say("could I have that water after all?")
    assert talk.actions.count("POINT_WATER") == 2
    assert "can't see that" in talk.say("ready", "is there a towel?")


def test_objects_are_forgotten_when_the_camera_stops():
    talk = stretching("water")
    talk.give(CameraChanged(robot="r1", working=False))
    assert "water" not in talk.say("I'm thirsty")


def test_a_robot_with_an_arm_points_once_and_one_without_says_where():
    cup = Sighted((Thing("cup", (0.6, 0.4, 0.1), "Cup"),))
    talk = stretching()
    talk.give(cup)
    assert "the cup to my left" in talk.say("I'm parched")
    assert talk.all(PointingRequested) == []
    talk = stretching()
    talk.give(RobotAnnounced(robot="r1", capabilities=Capabilities(arm=True)))
    talk.give(cup)
    talk.say("I'm parched", "thanks")
    assert [request.position for request in talk.all(PointingRequested)] == [(0.6, 0.4, 0.1)]
