import pytest

from rapport.events.alerts import AlertAcknowledged, AlertEased, AlertRaised, AlertRouted
from rapport.events.speech import SpeechCancelled
from rapport.events.vision import FallSeen
from tests.support.dialogue import Conversation

OPENING = ["activate coaching", "no", "yes", "Ada", "4172"]
EVERY_QUESTION = [OPENING[:count] for count in range(1, 6)] + [
    ["activate coaching", "no", "no", *rest] for rest in ([], ["yes"], ["no"])
]


@pytest.mark.parametrize("before", EVERY_QUESTION, ids=" / ".join)
def test_stop_silences_the_robot_at_any_question_and_yes_takes_it_up_again(before):
    talk = Conversation(camera=False)
    for line in before[:-1]:
        talk.say(line)
    talk.say(before[-1], play=False)
    stage = talk.asks
    assert talk.say("stop") == "I've stopped. Would you like to carry on?"
    assert talk.all(SpeechCancelled)
    assert talk.actions[-1] == "STOP_ROUTINE"
    talk.say("yes")
    assert talk.asks == stage


@pytest.mark.parametrize("before", [[], *EVERY_QUESTION], ids=" / ".join)
def test_a_call_for_help_is_answered_at_any_time_even_asleep(before):
    talk = Conversation(camera=False)
    for line in before:
        talk.say(line)
    assert "calling for help" in talk.say("help me, I have chest pain")
    assert [alert.reason for alert in talk.all(AlertRaised)] == ["emergency"]


def test_no_hold_is_timed_after_a_stop():
    talk = Conversation().as_ada().stretching()
    talk.say("stop")
    assert talk.wait(6, "arms_overhead") == ""
    assert "leave the stretches" in talk.say("no")


def test_a_second_stop_ends_the_visit():
    talk = Conversation().as_guest()
    assert "Goodbye" in talk.say("stop", "stop")


def test_pain_halts_the_stretch_is_kept_in_the_persons_words_and_asks():
    talk = Conversation().as_ada().stretching()
    reply = talk.say("ow, my left knee hurts")
    assert reply.startswith("Please stop") and reply.endswith("the other stretches?")
    assert [(f.subject, f.words) for f in talk.stored("facts")][1:] == [
        ("left knee", "ow, my left knee hurts")
    ]
    assert [a.outcome for a in talk.stored("activities")] == ["stopped"]


@pytest.mark.parametrize("line", ["no pain today", "I can't stop smiling"])
def test_harmless_words_halt_nothing(line):
    talk = Conversation().as_ada().stretching()
    talk.say(line)
    assert "Well done" in talk.wait(6, "arms_overhead")


def test_a_complaint_made_before_the_pin_is_kept_once_the_person_is_known():
    talk = Conversation()
    assert talk.say("activate coaching", "yes", "my hip hurts").endswith("and your PIN?")
    talk.say("Ada", "4172")
    assert talk.stored("facts") == []
    talk.identified("known")
    assert [fact.subject for fact in talk.stored("facts")] == ["hip"]


def test_after_a_fall_the_robot_stays_with_a_silent_person():
    talk = Conversation().as_ada().stretching()
    assert "you fell" in talk.give(FallSeen(robot="r1", time=talk.now))
    assert talk.wait(120).count("I'm staying with you") >= 5
    talk.say("yes, just the cat")
    assert talk.asks == "help"
    assert [alert.reason for alert in talk.all(AlertRaised)] == ["fall"]
    assert talk.all(AlertEased) == []


@pytest.mark.parametrize(
    ("answer", "reply"),
    [("yes", "I'm glad"), ("I'm fine", "I'm glad"), ("ow", "don't try to get up")],
)
def test_after_a_fall_only_a_clear_all_right_calls_off_the_help(answer, reply):
    talk = Conversation().as_ada().stretching()
    talk.give(FallSeen(robot="r1", time=talk.now))
    assert reply in talk.say(answer)
    assert talk.tasks == ()


def test_a_complaint_and_a_goodbye_in_one_breath_are_both_heard():
    talk = Conversation().as_ada()
    assert "Goodbye" in talk.say("My knee is sore, goodbye")
    assert [fact.subject for fact in talk.stored("facts")] == ["knee"]


def routed(talk, reached):
    return talk.give(AlertRouted(robot="r1", alert=talk.all(AlertRaised)[-1].id, reached=reached))


def test_an_alert_that_nobody_acknowledges_is_admitted_and_the_robot_calls_out():
    talk = Conversation().as_guest()
    talk.say("I feel dizzy", "yes")
    assert routed(talk, True) + talk.wait(44) == ""
    assert "Nobody has answered my call yet" in talk.wait(2)
    assert "call_out" in talk.rules


def test_with_nobody_to_reach_it_calls_out_at_once_and_until_someone_comes():
    talk = Conversation().as_guest()
    talk.say("I can't breathe")
    routed(talk, False)
    assert "call_out" in talk.rules
    for _ in range(40):  # past the half hour after which an answered call is left
        talk.now += 60
        assert "needs help" in talk.wait(0.2)
    assert not [line for line in talk.played if "calling the staff" in line or "seen" in line]
    talk.give(AlertAcknowledged(robot="r1", alert=talk.all(AlertRaised)[0].id))
    assert "needs help" not in talk.wait(60)


def test_an_alert_of_which_nothing_is_heard_is_taken_to_have_reached_nobody():
    talk = Conversation().as_guest()
    talk.say("help me")
    assert "needs help" in talk.wait(7)


def test_a_desk_that_closes_before_anyone_has_looked_makes_it_call_out():
    talk = Conversation().as_guest()
    talk.say("help me")
    assert routed(talk, True) == ""
    assert "needs help" in routed(talk, False)


def test_an_acknowledgement_is_passed_on_and_another_alerts_is_not():
    talk = Conversation().as_guest()
    talk.say("I can't breathe")
    [alert] = talk.all(AlertRaised)
    assert talk.give(AlertAcknowledged(robot="r1", alert="another")) == ""
    assert "staff have seen" in talk.give(AlertAcknowledged(robot="r1", alert=alert.id))
    assert "Nobody" not in talk.wait(90)


def test_after_an_emergency_there_is_no_more_exercise_that_visit():
    talk = Conversation().as_ada().stretching()
    talk.say("I feel faint", "I'm fine")
    assert len(talk.all(AlertEased)) == 1
    assert "leave the exercises" in talk.say("let's stretch")
    assert talk.plan == ()


def test_a_fall_between_visits_wakes_the_robot():
    talk = Conversation()
    assert "you fell" in talk.give(FallSeen(robot="r1", time=talk.now))
    assert [alert.reason for alert in talk.all(AlertRaised)] == ["fall"]


def test_talk_of_suicide_calls_the_staff_and_the_robot_stays():
    talk = Conversation().as_guest()
    assert "glad you told me" in talk.say("I want to kill myself")
    assert talk.all(AlertRaised)
    assert "peace" not in talk.wait(120)


def test_pain_in_no_named_place_is_asked_about_and_that_stretch_is_not_resumed():
    talk = Conversation(camera=False).as_ada().stretching()
    talk.say("skip", "skip")
    assert talk.say("ouch").endswith("Where does it hurt?")
    assert talk.say("my hip").endswith("How does it feel now?")
    assert talk.plan == ()
