"""The robot's body, its link, the screen and the operator."""

from dataclasses import replace

import pytest

from rapport.events.desk import SceneShown, SpeechDictated, VisitClosed
from rapport.events.dialogue import VisitEnded
from rapport.events.robot import (
    Capabilities,
    DemonstrationRequested,
    MotionFinished,
    PointingRequested,
    RobotAnnounced,
    RobotLost,
    RobotStopped,
    StopRequested,
)
from rapport.events.speech import SpeechRequested
from rapport.events.vision import FallSeen
from rapport.language import Act, Understanding
from rapport_dialogue.engine.inputs import Sighted
from rapport_dialogue.knowledge.things import Thing
from tests.support.dialogue import START, WEEK, Conversation, sore

HUMANOID = Capabilities(microphone=True, speaker=True, arm=True, demonstrates=("arms_overhead",))


def humanoid():
    talk = Conversation()
    talk.give(RobotAnnounced(robot="r1", capabilities=HUMANOID))
    return talk.as_ada().stretching()


def test_it_shows_only_the_exercises_that_it_can():
    talk = humanoid()
    talk.say("done", "yes")
    assert [shown.exercise for shown in talk.all(DemonstrationRequested)] == ["arms_overhead"]


@pytest.mark.parametrize("cry", ["stop", "ouch", "my chest is tight", None])
def test_the_body_is_halted_before_the_reply_is_asked_for(cry):
    talk = humanoid()
    talk.commands.clear()
    talk.say(cry) if cry else talk.give(FallSeen(robot="r1"))
    first, second, *_ = talk.all((StopRequested, SpeechRequested))
    assert (type(first), type(second)) == (StopRequested, SpeechRequested)


@pytest.mark.parametrize("source", ["touch", "console"])
def test_a_stop_button_halts_the_routine_and_twice_does_not_end_the_visit(source):
    talk = humanoid()
    for _ in range(2):
        assert "carry on?" in talk.give(RobotStopped(robot="r1", source=source))
    assert talk.all(StopRequested) == []
    talk.say("yes")
    assert talk.asks == "exercise"


@pytest.mark.parametrize(("outcome", "told"), [("failed", True), ("finished", False)])
def test_what_cannot_be_pointed_at_is_placed_in_words(outcome, told):
    talk = humanoid()
    talk.give(Sighted((Thing("water", (0.6, 0.4, 0.1), "Water"),)))
    assert "over there" in talk.say("I'm parched")
    [request] = talk.all(PointingRequested)
    said = talk.give(request.then(MotionFinished, request=request.id, outcome=outcome))
    assert ("to my left" in said) is told


def test_the_question_is_asked_again_when_the_link_is_back():
    talk = Conversation()
    talk.say("activate coaching")
    assert talk.give(RobotAnnounced(robot="r1", capabilities=HUMANOID)) == ""
    talk.give(RobotLost(robot="r1"))
    assert talk.give(RobotAnnounced(robot="r1", capabilities=HUMANOID)).endswith("before?")


def test_the_operator_speaks_for_the_robot_and_ends_a_visit():
    talk = Conversation()
    assert talk.give(SpeechDictated(robot="r1", text="Lunch is ready.")) == "Lunch is ready."
    talk.as_guest()
    assert talk.give(SpeechDictated(robot="r1", text="{{ 7 * 7 }}")) == "{{ 7 * 7 }}"
    assert talk.asks == "offer_routine"
    talk.say("I can't breathe")
    assert "Goodbye" in talk.give(VisitClosed(robot="r1"))
    assert [ended.reason for ended in talk.all(VisitEnded)] == ["operator"]


def returning(*facts):
    last = {"visit": "v0", "started": START - WEEK}
    return Conversation(camera=False).as_ada(facts=facts, last_visit=last)


@pytest.mark.parametrize(
    ("start", "lines"),
    [
        (Conversation, ["activate coaching", "yes"]),
        (Conversation, ["activate coaching", "yes", "Ada"]),
        (lambda: returning(sore("knee")), []),
        (returning, []),
        (returning, ["nothing", "yes"]),
        (returning, ["nothing", "yes", "standing", "yes"]),
        (returning, ["nothing", "yes", "standing", "no"]),
        (returning, ["nothing", "yes", "standing", "no", "wait"]),
        (returning, ["nothing", "no"]),
        (returning, ["nothing", "no", "plan a workout"]),
        (returning, ["nothing", "no", "plan a workout", "balance"]),
        (returning, ["nothing", "no", "plan a workout", "balance", "fairly active"]),
    ],
)
def test_every_button_of_the_screen_is_understood(start, lines):
    def asked():
        talk = start()
        for line in lines:
            talk.type(line)
        return talk

    choices = asked().all(SceneShown)[-1].choices
    assert choices
    for choice in choices:
        talk = asked()
        question = talk.state.visit.question
        reply = talk.type(choice)
        assert "Sorry," not in reply and "unclear" not in talk.rules, choice
        assert talk.state.visit is None or talk.state.visit.question != question, choice


def test_someone_who_types_is_not_hurried():
    talk = Conversation()
    talk.type("activate coaching")
    assert talk.wait(60) == ""
    talk.say("no")
    assert "Take your time" in talk.wait(16)


def test_words_that_only_resemble_a_goodbye_do_not_end_the_visit_unasked():
    talk = Conversation().as_guest()
    heard = talk.hears("it's peace")
    assert "carry on?" in talk.give(
        replace(heard, meaning=Understanding.of([Act("social", "goodbye", "", 0.7)]))
    )
    assert "three gentle stretches" in talk.say("yes")
