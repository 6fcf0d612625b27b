"""A visit through an outage or a handover, on virtual time."""

from dataclasses import replace

import pytest

from rapport.events.alerts import AlertRaised
from rapport.events.desk import SceneShown
from rapport.events.dialogue import VisitEnded
from rapport.events.memory import MemoryWriteRequested
from rapport.events.robot import (
    DemonstrationRequested,
    HearingChanged,
    RobotAnnounced,
    RobotLost,
    StopRequested,
)
from rapport.events.vision import FallSeen
from rapport_dialogue.engine.inputs import Outage, Recovered
from rapport_dialogue.shell.checkpoints import checkpoint, read, written
from rapport_dialogue.shell.lookout import Lookout
from rapport_dialogue.shell.resender import Resender
from tests.support.dialogue import Conversation, sore


def handed_over(talk):
    text = written(checkpoint(talk.state, talk.now))
    talk.state, talk.unplayed = (
        replace(read(text, talk.coach).robot, outage=Outage("link", talk.now)),
        [],
    )
    return text


def demonstrating():
    talk = Conversation().as_ada()
    can = talk.state.capabilities.model_copy(update={"demonstrates": ("arms_overhead",)})
    talk.give(RobotAnnounced(robot="r1", capabilities=can))
    return talk.stretching()


def test_a_visit_that_is_handed_over_after_every_turn_loses_nothing():
    talk = Conversation(camera=False).as_ada(facts=(sore("left wrist"),)).seeing("bottle")
    lines = ["it's better", "yes", "standing", "no", "done", "I'm thirsty", "no", "stop", "yes"]
    for line in [*lines, "my knee hurts", "no", "give me a workout for my arms"]:
        talk.say(line)
        before = talk.state.visit
        handed_over(talk)
        assert talk.state.visit == before
        assert talk.give(Recovered()).startswith("Thank you for waiting")
        if before.asks == "exercise":
            talk.say("yes")
        assert talk.asks == before.asks
    assert "done" in [activity.outcome for activity in talk.stored("activities")]


@pytest.mark.parametrize("more", [[], ["stop"], ["4172"]], ids=["said once", "put off", "sent"])
def test_a_checkpoint_holds_no_pin_so_it_is_asked_for_again(more):
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "Ada", "four one seven two", *more)
    text = handed_over(talk)
    assert not [form for form in ('"4172"', "4, 1", "seven") if form in text]
    said = talk.give(Recovered()) + (talk.say("yes") if more == ["stop"] else "")
    assert "four digits again" in said
    assert "same four digits" in talk.say("4172")


def test_unacknowledged_writes_keep_their_ids_in_a_checkpoint():
    talk = Conversation().as_ada()
    talk.say("help me")
    writes = talk.all((AlertRaised, MemoryWriteRequested))
    kept = read(written(checkpoint(talk.state, talk.now, writes)), talk.coach)
    assert {type(write) for write in writes} == {AlertRaised, MemoryWriteRequested}
    assert kept.unacknowledged() == writes


def test_neither_an_exercise_nor_its_motion_starts_again_unasked():
    talk = demonstrating()
    handed_over(talk)
    assert talk.give(Recovered()).endswith("Are you ready to carry on?")
    assert len(talk.all(DemonstrationRequested)) == 1


def test_after_a_lost_link_an_instruction_is_repeated_without_its_motion():
    talk = demonstrating()
    talk.give(RobotLost(robot="r1"))
    again = talk.give(RobotAnnounced(robot="r1", capabilities=talk.state.capabilities))
    assert "above your head" in again
    assert len(talk.all(DemonstrationRequested)) == 1


def test_a_robot_that_cannot_hear_halts_the_exercise_and_does_not_blame_the_person():
    talk = demonstrating()
    assert "can't hear you" in talk.give(Outage("hearing", talk.now))
    assert talk.all(StopRequested)
    assert talk.wait(50, pose="arms_overhead") == ""
    talk.give(Recovered())
    assert "above your head" in talk.say("yes")
    talk.wait(6, pose="arms_overhead")
    assert "credit_seen" in talk.rules


def test_hearing_that_stays_away_ends_the_visit_in_words():
    talk = Conversation().as_ada()
    talk.give(Outage("hearing", talk.now))
    assert "tell the staff" in talk.wait(61)
    assert talk.state.visit is None


def test_a_fall_during_an_outage_is_stayed_with():
    talk = Conversation().as_ada()
    talk.give(Outage("hearing", talk.now))
    talk.give(FallSeen(robot="r1"))
    talk.wait(120)
    assert talk.asks == "help" and len(talk.all(AlertRaised)) == 1


def test_after_a_long_outage_the_next_person_does_not_inherit_the_visit():
    talk = Conversation().as_ada()
    handed_over(talk)
    talk.now += 61
    assert talk.say("what do you know about me?") == ""
    assert [ended.reason for ended in talk.all(VisitEnded)] == ["robot_lost"]
    assert talk.all(MemoryWriteRequested)[-1].ended


def test_a_short_break_repeats_a_question_and_pauses_an_exercise():
    talk = Conversation().as_ada()
    assert talk.give(Recovered()).startswith("Sorry, I lost you for a moment. Would you like")
    assert talk.stretching().give(Recovered()).endswith("Are you ready to carry on?")


def test_lost_speech_is_requested_again_under_its_own_id():
    talk, resender = Conversation(), Resender()
    talk.say("activate coaching", play=False)
    resender.note(talk.state, talk.commands)

    def lost(after_s, idle=True):
        fields = {"time": talk.now + after_s, "capabilities": talk.state.capabilities}
        return resender.lost(talk.state, RobotAnnounced(robot="r1", idle=idle, **fields))

    assert lost(0.5) == lost(5, idle=False) == ([], [])
    assert lost(2) == (talk.unplayed, [])


def news_of(talk, lookout, seconds, *, announced=True, can_hear=True):
    news = []
    for _ in range(seconds * 10):
        talk.now += 0.1
        if announced:
            lookout.announced(talk.now)
        if found := lookout.check(talk.state, talk.now, talk.now, can_hear=can_hear):
            talk.give(found)
            news.append(getattr(found, "part", "back"))
    return news


def test_the_lookout_tells_each_outage_and_each_return_once():
    talk = Conversation().as_ada()
    lookout = Lookout(talk.now)
    assert news_of(talk, lookout, 2, can_hear=False) == []
    assert news_of(talk, lookout, 10) == []
    assert news_of(talk, lookout, 20, can_hear=False) == ["hearing"]
    assert news_of(talk, lookout, 2) == ["back"]
    assert news_of(talk, lookout, 20, announced=False) == ["link"]
    assert news_of(talk, lookout, 2, can_hear=False) == []
    assert news_of(talk, lookout, 10) == ["back"]
    lookout.disturbed(talk.now)
    assert news_of(talk, lookout, 10) == ["back"]
    lookout.disturbed(talk.now)
    lookout.heard()
    assert news_of(talk, lookout, 10) == []


@pytest.mark.parametrize("later_s", [0, 3])
def test_a_robot_lost_in_an_outage_is_taken_up_once_when_both_are_back(later_s):
    talk = demonstrating()
    lookout = Lookout(talk.now)
    assert news_of(talk, lookout, 11, announced=False) == ["link"]
    lookout.announced(talk.now)  # the gateway's backlog arrives before the robot does
    talk.give(RobotLost(robot="r1"))
    assert news_of(talk, lookout, later_s, announced=False) == []
    assert talk.give(RobotAnnounced(robot="r1", capabilities=talk.state.capabilities)) == ""
    assert talk.state.outage
    assert news_of(talk, lookout, 2) == ["back"]
    assert talk.asks == "next"


@pytest.mark.parametrize(
    "loss", [Outage("hearing", 0), Outage("link", 0), HearingChanged(robot="r1", working=False)]
)
def test_an_exercise_is_over_as_soon_as_a_cry_would_go_unheard(loss):
    talk = demonstrating()
    talk.give(replace(loss, since=talk.now) if isinstance(loss, Outage) else loss)
    assert talk.all(SceneShown)[-1].attempt is None
    talk.wait(10, pose="arms_overhead")
    assert "credit_seen" not in talk.rules


def test_a_microphone_that_is_back_is_taken_up_once_and_only_then():
    talk = demonstrating()
    lookout = Lookout(talk.now)
    talk.give(HearingChanged(robot="r1", working=False))
    assert news_of(talk, lookout, 10) == []
    assert talk.give(HearingChanged(robot="r1", working=True)).endswith("ready to carry on?")
