"""A condition holds for the whole of a participant's visit, and the visit is measured."""

import pytest

from rapport.events.dialogue import ModeSet, VisitStarted
from rapport.events.explanation import ExplanationRequested
from rapport.events.hearing import TurnEnded
from rapport.events.memory import ErasureRequested, MemoryWriteRequested, PersonErased, Profile
from rapport.events.speech import SpeechStarted
from rapport.events.study import Condition, ParticipantAdmitted
from rapport_dialogue.engine.inputs import Shutdown
from rapport_dialogue.reading import read
from tests.support.dialogue import fact, sore
from tests.unit.study.lab import witnessed


def admission(facts=(), **condition):
    profile = Profile(person="p1", name="Ada", facts=facts)
    return ParticipantAdmitted(
        robot="r1", study="s", step=3, condition=Condition(**condition), profile=profile
    )


@pytest.fixture
def talk(monkeypatch):
    return witnessed(monkeypatch)


def test_a_personalised_condition_knows_them_whatever_the_setting(monkeypatch):
    talk = witnessed(monkeypatch, personalised=False)
    said = talk.give(admission([sore("knee")]))
    assert "Ada" in said and "check_in" in talk.rules
    talk.say("goodbye")
    assert talk.all(MemoryWriteRequested)


def test_an_unpersonalised_one_knows_only_staffs_restrictions_and_keeps_no_words(talk):
    facts = [sore("shoulder"), fact("restriction", "Bending", source="staff")]
    talk.give(admission(facts, personalised=False))
    talk.stretching()
    assert talk.plan[:2] == ("arms_overhead", "toe_touch")
    talk.say("skip")
    assert "spare_restriction" in talk.rules and "toe_touch" not in talk.plan
    assert "counts and timings" in talk.say("what do you know about me")
    talk.say("goodbye")
    assert "Ada" not in " ".join(talk.played)
    assert not talk.all(MemoryWriteRequested)


@pytest.mark.parametrize(("mode", "other"), [("scripted", "adaptive"), ("adaptive", "scripted")])
def test_neither_the_desk_nor_the_person_changes_a_conditions_mode(talk, mode, other):
    talk.give(admission(mode=mode))
    talk.give(ModeSet(robot="r1", mode=other))
    talk.say("talk less" if mode == "adaptive" else "talk more")
    assert talk.state.visit.mode == mode
    talk.stretching().seeing("water")
    assert ("water" in talk.say("I'm thirsty")) == (mode == "adaptive")
    talk.say("goodbye", "activate coaching")
    assert (talk.state.visit.mode, talk.state.visit.trial) == (other, None)


def test_nobody_elses_visit_is_taken_over(talk):
    talk.as_guest().give(admission())
    assert len(talk.all(VisitStarted)) == 1
    assert talk.state.visit.trial is None


def test_a_visit_is_measured(monkeypatch):
    talk = witnessed(monkeypatch, has_model=True)
    talk.give(admission(without=["rules"]))
    talk.stretching().wait(8, pose=talk.plan[0])
    turn = TurnEnded(robot="r1", turn="t", text="I'm tired", time=talk.now, speech_ended=10)
    talk.give(read(turn, talk.state.visit, talk.coach))
    talk.proposes("POINT_UNICORN", "Have the unicorn.")
    talk.say("why did you say that")
    talk.say("goodbye")
    (measured,) = talk.sent
    measures = measured.measures
    assert (measured.study, measured.person, measured.step) == ("s", "p1", 3)
    assert (measures.holds_completed, measures.verifier_edits, measures.questions_why) == (1, 1, 1)
    assert (measures.turns, len(measures.delays_s), measures.duration_s) == (6, 5, 8.5)
    assert talk.all(ExplanationRequested)[0].without == ("rules",)


def test_a_delay_runs_from_the_last_word_to_the_first_sound(talk):
    talk.give(admission())
    turn = TurnEnded(robot="r1", turn="t", text="goodbye", time=100.4, speech_ended=100)
    talk.give(read(turn, talk.state.visit, talk.coach), play=False)
    first = talk.unplayed[0]
    talk.give(first.then(SpeechStarted, request=first.id, text=first.text, time=100.75))
    assert talk.sent[0].measures.delays_s == (0.75,)


def test_a_participant_who_is_coached_as_a_guest_can_still_be_forgotten(talk):
    talk.give(admission(personalised=False))
    talk.say("forget me", "yes")
    assert [request.person for request in talk.all(ErasureRequested)] == ["p1"]
    talk.wait(5)
    assert (talk.state.visit, talk.sent) == (None, [])


@pytest.mark.parametrize("end", [Shutdown(), PersonErased(robot="site", person="p1")])
def test_a_visit_cut_short_or_erased_is_not_counted(talk, end):
    talk.give(admission(personalised=False))
    talk.give(end)
    talk.say("goodbye")
    assert (talk.state.visit, talk.sent) == (None, [])
