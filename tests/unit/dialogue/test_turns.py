import copy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rapport.events.alerts import AlertAcknowledged, AlertRaised
from rapport.events.dialogue import ExpectationSet, VisitEnded
from rapport.events.explanation import ExplanationGiven, ExplanationRequested
from rapport.events.hearing import TurnReopened, TurnStarted
from rapport.events.memory import (
    EnrolmentRequested,
    ErasureRequested,
    Fact,
    MemoryWriteRequested,
    MemoryWritten,
)
from rapport.events.robot import HearingChanged, RobotAnnounced, RobotLost
from rapport.events.speech import SpeechCancelled, SpeechResumed
from rapport.events.vision import FallSeen
from rapport_dialogue.reasoner.proposals import Compose, Composed
from tests.support import needs
from tests.support.dialogue import START, Conversation


def test_silence_gets_one_prompt_and_then_the_visit_ends():
    talk = Conversation()
    talk.say("activate coaching")
    assert talk.wait(14) == ""
    assert talk.wait(2) == "Take your time. Have you and I talked before?"
    assert "leave you in peace" in talk.wait(16)
    assert [event.reason for event in talk.all(VisitEnded)] == ["silence"]


def test_the_robot_does_not_prompt_someone_who_is_speaking():
    talk = Conversation()
    talk.say("activate coaching")
    talk.wait(14)
    talk.give(TurnStarted(robot="r1", turn="t"))
    assert talk.wait(10) == ""


def test_asking_for_more_time_is_acted_on_and_remembered():
    talk = Conversation().as_ada()
    talk.say("please slow down")
    assert talk.all(ExpectationSet)[-1].patience > 1
    assert Conversation().as_ada(facts=talk.stored("facts")).all(ExpectationSet)[-1].patience > 1


def test_an_interrupted_reply_is_remembered_only_as_far_as_it_was_played():
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", "standing")
    talk.say("no", play=False)
    talk.play()
    instruction = talk.unplayed[0].text
    talk.play(only=instruction[:9])
    talk.say("stop")
    said = [turn.text for turn in talk.stored("turns") if turn.who == "robot"]
    assert instruction[:9] in said
    assert not any(instruction in text or "Hold it" in text for text in said)
    assert [d.said for d in talk.stored("decisions") if d.rule == "instruct"] == [instruction[:9]]


def test_a_stray_remark_does_not_cut_an_instruction_short():
    talk = Conversation().as_guest()
    talk.wait(0.5, frames=True)
    talk.say("yes", "standing")
    talk.say("no", play=False)
    assert "Hold it" in talk.say("oh lovely, thanks")
    assert talk.all(SpeechResumed) and not talk.all(SpeechCancelled)


def test_when_the_person_goes_on_the_reply_is_withdrawn():
    talk = Conversation().as_ada()
    talk.say("yes", turn="t1", play=False)
    talk.give(TurnReopened(robot="r1", turn="t1"))
    assert talk.unplayed == []
    assert "your knee" in talk.say("yes, but my knee hurts", turn="t1")
    assert "START_ROUTINE" not in talk.actions
    heard = [turn.text for turn in talk.stored("turns") if turn.who == "user"]
    assert heard[-2:] == ["••••", "yes, but my knee hurts"]


def test_a_reopened_turn_that_cannot_be_undone_does_not_answer_the_next_question():
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "Ada", "4172")
    talk.say("4172", turn="t1")
    talk.give(TurnReopened(robot="r1", turn="t1"))
    talk.identified("enrolled")
    assert talk.say("4172, yes that's right", turn="t1") == ""
    assert len(talk.all(EnrolmentRequested)) == 1


def test_why_is_answered_and_the_question_is_taken_up_again():
    talk = Conversation()
    talk.say("activate coaching", "yes", "why do you need my name?")
    [request] = talk.all(ExplanationRequested)
    assert request.person is None
    reply = talk.give(request.then(ExplanationGiven, answer="To find you.", sure=True))
    assert reply == "To find you. What is your name, and your PIN?"


def test_with_the_explainer_away_the_robot_says_so():
    talk = Conversation().as_guest()
    talk.say("why did you say that?")
    assert "can't reach my record" in talk.wait(5)


def test_a_visit_outlives_a_short_break_in_the_link_but_not_a_long_one():
    talk = Conversation().as_ada()
    talk.give(RobotLost(robot="r1"))
    talk.wait(5)
    talk.give(RobotAnnounced(robot="r1", capabilities=talk.state.capabilities))
    assert talk.state.visit
    talk.give(RobotLost(robot="r1"))
    talk.wait(16)
    assert talk.all(MemoryWriteRequested)[-1].ended


def chatting():
    talk = Conversation(has_model=True).as_guest()
    talk.say("no", "I went to see my granddaughter")
    return talk, talk.all(Compose)[-1]


def test_a_models_clauses_are_spoken_as_they_come_and_its_prompt_only_grows():
    talk, first = chatting()
    assert talk.give(Composed(first.request, "How lovely,")) == "How lovely,"
    talk.give(Composed(first.request, "tell me more."))
    talk.give(Composed(first.request, None))
    talk.say("She is learning the piano")
    assert talk.all(Compose)[-1].messages == (
        *first.messages,
        ("assistant", "How lovely, tell me more."),
        ("user", "She is learning the piano"),
    )


def test_a_model_is_shown_only_what_was_played_of_its_reply():
    talk, first = chatting()
    for clause in ("How lovely.", "Is she well?", "Does she stretch?"):
        talk.give(Composed(first.request, clause), play=False)
    talk.play()
    talk.say("She is learning the piano")
    assert talk.all(Compose)[-1].messages[-2] == ("assistant", "How lovely.")


def test_past_its_deadline_the_rules_answer_and_the_model_is_not_heard():
    talk, request = chatting()
    assert "your granddaughter" in talk.wait(7)
    assert talk.give(Composed(request.request, "Too late.")) == ""


def test_stop_does_not_wait_for_the_model():
    talk, request = chatting()
    assert "I've stopped" in talk.say("stop")
    assert talk.give(Composed(request.request, "Too late.")) == ""


LINES = [
    *("activate coaching", "yes", "yes", "no", "Ada", "4172", "maybe", "stop", "skip", "done"),
    *("my knee hurts", "help me", "why?", "say that again", "forget me", "wait", "I'm tired"),
    *("goodbye", "slow down", "carry on", "thanks", "{{ 7*7 }}", "my back has healed", ""),
    *("standing", "seated", "easier", "I'm thirsty", "less talking", "that's wrong", "next"),
    *("give me a workout", "add squats", "start my workout", "what do you know about me?"),
    *("what did you suggest last week?", "I'm Edna, it's my turn", "I'm fine", "I mustn't bend"),
    *("make it shorter", "do it again", "I want to get stronger", "ouch", "is it raining?"),
    *("I had a fall yesterday", "I'm a bit wobbly", "forget what I said about my knee", "1234"),
    *("I am in a sailing race", "they don't call to me", "I'm living alone", "my ribs"),
    *("never mind", "I want to go home", "my name is Mabel", "forget what I just said"),
]
HAPPENINGS = st.sampled_from(
    ["reply", "reply", "reopen", "fall", "floor", "deaf", "time", "hold", "play"]
)


@pytest.mark.parametrize("embeddings", [None, "minilm"])
@given(
    st.sampled_from(["asleep", "guest", "known", "stretching"]),
    st.lists(st.tuples(st.sampled_from(LINES), st.booleans()) | HAPPENINGS, max_size=25),
    st.booleans(),
)
def test_whatever_happens_deciding_is_pure_and_the_robot_goes_back_to_sleep(
    embeddings, start, steps, model
):
    folder = embeddings and needs.model(embeddings)
    talk = Conversation(has_model=model, embeddings=folder).seeing("water", "chair")
    if start != "asleep":
        talk.as_guest() if start == "guest" else talk.as_ada()
    if start == "stretching":
        talk.stretching()
    for step in steps:
        state, before = talk.state, copy.deepcopy(talk.state.visit)
        happen(talk, step)
        assert state.visit == before
    for _ in range(60):
        for alert in talk.all(AlertRaised):
            talk.give(AlertAcknowledged(robot="r1", alert=alert.id))
        talk.now += 3600
        talk.wait(0.2)
    assert talk.state.visit is None
    assert all(isinstance(fact, Fact) and fact.time >= START for fact in talk.stored("facts"))


def happen(talk, step):
    waiting = talk.state.visit and talk.state.visit.waiting
    if isinstance(step, tuple):
        talk.say(step[0], play=step[1])
    elif step == "reopen":
        talk.give(TurnReopened(robot="r1", turn=talk.state.last_turn or "none"))
    elif step in ("fall", "floor"):
        talk.give(FallSeen(robot="r1", time=talk.now, sure=step == "fall"))
    elif step == "deaf":
        talk.give(HearingChanged(robot="r1", working=talk.state.outage is not None))
    elif step == "time":
        talk.now += 20
        talk.wait(0.1)
    elif step == "hold":
        talk.wait(5.5, talk.state.told_expectation["exercise"])
    elif step == "play" and talk.unplayed:
        talk.play()
    elif waiting and waiting.on == "identity":
        talk.identified("known")
    elif waiting and waiting.on == "erasure":
        talk.give(talk.all(ErasureRequested)[-1].then(MemoryWritten))
    elif waiting and waiting.on == "model":
        talk.give(Composed(waiting.request, "Well."))
