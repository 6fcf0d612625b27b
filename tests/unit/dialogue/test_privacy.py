"""What one person says stays theirs, and out of the room's hearing."""

import pytest

from rapport.events.dialogue import VisitEnded
from rapport.events.memory import (
    EnrolmentRequested,
    ErasureRequested,
    ForgettingRequested,
    IdentityChecked,
    MemoryWritten,
    PinChangeRequested,
    Profile,
)
from rapport.pins import is_guessable
from rapport_dialogue.reasoner.proposals import Compose
from tests.support.dialogue import Conversation, fact, sore


@pytest.mark.parametrize(
    "line",
    [
        *("Hello, my name is Mabel", "activate coaching", "I'm Mabel", "hi, it's Mabel here"),
        *(
            "Hola, me llamo Carmen",
            "Hola, soy Carmen",
            "I'm new here",
            "my name is Adam",
            "My name is Mabel and my hip hurts",
            *("This is Joan now", "Ada's gone for her tea"),
            "I'm her friend Peggy and my hip hurts",
        ),
    ],
)
@pytest.mark.parametrize("before", [[], ["no"], ["yes", "standing", "no"]], ids=str)
def test_somebody_else_stepping_up_ends_the_visit_first(before, line):
    talk = Conversation(camera=False).as_ada(visits=3, facts=[fact("goal", "balance")])
    for each in before:
        talk.say(each)
    talk.say(line)
    assert [ended.reason for ended in talk.all(VisitEnded)] == ["handed_over"]
    assert "balance" not in talk.say("what do you know about me?")
    talk.say("my hip hurts", "goodbye")
    assert "hip" not in str(talk.stored("facts") + talk.stored("turns"))


@pytest.mark.parametrize("line", ["my name is Ada", "it's Ada here", "I'm parched", "I'm ready"])
def test_the_same_person_keeps_their_visit(line):
    talk = Conversation().as_ada(visits=3)
    talk.say(line)
    assert talk.all(VisitEnded) == []


def test_a_consent_is_not_left_behind_for_the_next_person():
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "activate coaching")
    assert talk.asks == "met_before" and not talk.has_consent


@pytest.mark.parametrize("pin", ["1234", "0000", "1111", "4321", "1212", "2580", "1942", "7890"])
def test_a_guessable_pin_is_refused_at_enrolment(pin):
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "Ada", pin, pin)
    talk.type(pin)
    assert talk.all(EnrolmentRequested) == []
    talk.type("4172")
    assert [request.pin for request in talk.all(EnrolmentRequested)] == ["4172"]


def test_nine_pins_in_ten_are_allowed():
    assert sum(is_guessable(f"{number:04}") for number in range(10_000)) < 1000


def with_a_guessable_pin():
    talk = Conversation()
    talk.say("activate coaching", "yes", "Ada", "1234")
    talk.identified("known")
    assert talk.asks == "pin"
    return talk


def test_whoever_has_a_guessable_pin_is_helped_to_change_it():
    talk = with_a_guessable_pin()
    talk.say("0000", "4172", "4172")
    [request] = talk.all(PinChangeRequested)
    assert (request.person, request.pin) == ("p1", "4172")
    profile = Profile(person="p1", name="Ada")
    talk.give(request.then(IdentityChecked, outcome="changed", profile=profile))
    assert talk.state.visit.profile == profile and talk.asks == "offer_routine"


@pytest.mark.parametrize("answers", [["not now"], ["no"], ["the pigeons are back"] * 3], ids=str)
def test_they_may_put_that_off_and_are_known_all_the_same(answers):
    talk = with_a_guessable_pin()
    talk.say(*answers)
    assert talk.state.visit.person == "p1" and talk.all(PinChangeRequested) == []


def test_last_visits_complaint_is_never_named_unasked():
    talk = Conversation(camera=False, has_model=True).as_ada(facts=[sore("knee", "my knee hurts")])
    talk.say("still sore")
    assert talk.try_to_exercise() and "spare_complaint" in talk.rules
    talk.say("how often should I exercise?")
    assert "knee" not in " ".join(talk.played).replace("above your knees", "")
    assert "knee" not in str([request.messages for request in talk.all(Compose)])


def test_it_is_named_for_someone_who_has_allowed_that():
    talk = Conversation().as_ada()
    talk.say("you can talk about my health out loud")
    later = Conversation().as_ada(facts=[*talk.stored("facts"), sore("knee")])
    assert "knee" in " ".join(later.played)


def test_a_polite_answer_to_the_general_question_heals_nothing():
    talk = Conversation().as_ada(facts=[sore("knee")])
    talk.say("fine, thank you")
    assert talk.stored("facts") == []


TAKEN_BACK = [
    *("Yes, actually never mind", "yes, no wait", "yes... on second thoughts don't"),
    *("yeah, forget it", "okay, scratch that", "yes, I've changed my mind", "yes, hang on"),
    "Yes, just for today",
    *("yes, but I'd have to check with my son", "yes, well, my daughter wouldn't like it"),
]


@pytest.mark.parametrize("line", TAKEN_BACK)
def test_a_yes_that_is_taken_back_or_hedged_is_no_consent_to_anything(line):
    talk = Conversation()
    talk.say("activate coaching", "no", line)
    assert not talk.has_consent
    talk = Conversation().as_ada()
    talk.say("forget me", line)
    assert talk.all(ErasureRequested) == []
    talk = Conversation(record=True).as_ada()
    talk.say(line)
    assert talk.state.visit.recording is None


@pytest.mark.parametrize(
    "line", ["yes", "Yes, please.", "oh yes dear, that's fine", "yes, I'm Ada"]
)
def test_a_plain_yes_is_consent(line):
    talk = Conversation()
    talk.say("activate coaching", "no", line)
    assert talk.has_consent


@pytest.mark.parametrize("before", [[], ["Ada"], ["Ada", "4172"]], ids=str)
def test_consent_can_be_taken_back_until_they_are_enrolled(before):
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", *before, "actually I'd rather you didn't")
    assert talk.state.visit.guest and talk.all(EnrolmentRequested) == []


@pytest.mark.parametrize(
    "line",
    [
        *("Please forget what I said about my knee", "forget about my sore knee"),
        *("can you forget that I said my knee hurts", "delete everything about my knee"),
    ],
)
def test_one_thing_is_forgotten_and_the_request_leaves_no_trace(line):
    knee, hip = sore("left knee"), sore("hip")
    talk = Conversation().as_ada(facts=[knee, hip])
    talk.say("the same", line)
    [request] = talk.all(ForgettingRequested)
    assert request.facts == (knee.id,) and "knee" in request.terms and "hip" not in request.terms
    talk.give(request.then(MemoryWritten))
    assert [fact.subject for fact in talk.state.visit.facts] == ["hip"]
    talk.say("goodbye")
    assert "knee" not in str(
        [c.model_dump() for c in talk.commands[talk.commands.index(request) + 1 :]]
    )
    assert talk.all(ErasureRequested) == []


@pytest.mark.parametrize("line", ["forget what I just said", "Please don't remember that"])
def test_what_was_just_said_can_be_forgotten_without_naming_it(line):
    talk = Conversation().as_ada()
    talk.say("no", "my son owes me money", line)
    assert [r.terms for r in talk.all(ForgettingRequested)] == [("my son owes me money",)]


def test_forgetting_a_fall_does_not_lift_its_pause():
    talk = Conversation(camera=False).as_ada()
    talk.say("I had a fall yesterday", "forget what I said about my fall")
    talk.give(talk.all(ForgettingRequested)[-1].then(MemoryWritten))
    assert talk.try_to_exercise() == []
