import pytest

from rapport.events.dialogue import CaptionShown, ExpectationSet, VisitEnded, VisitStarted
from rapport.events.memory import (
    Activity,
    EnrolmentRequested,
    ErasureRequested,
    IdentityClaimed,
    MemoryWriteRequested,
    MemoryWritten,
    NamesListed,
    PersonAdmitted,
    Profile,
    VisitSummary,
)
from rapport.events.speech import SpeechResumed
from tests.support.dialogue import START, WEEK, Conversation, sore


def test_talk_in_the_room_does_not_wake_the_robot():
    talk = Conversation()
    assert talk.say("I saw the football coach on television") == ""
    assert talk.all(VisitStarted) == []
    assert "Have we met" in talk.say("activate coaching")


def test_typing_anything_but_a_farewell_wakes_it():
    talk = Conversation()
    assert talk.type("goodbye") == ""
    assert "Have we met" in talk.type("hello")


def test_a_new_person_consents_and_says_their_pin_twice():
    talk = Conversation()
    assert "May I remember you?" in talk.say("activate coaching", "no")
    talk.say("yes", "My name is Ada", "four one seven two", "yes")
    assert talk.all(EnrolmentRequested) == []
    talk.say("4172")
    [enrolment] = talk.all(EnrolmentRequested)
    assert (enrolment.name, enrolment.pin) == ("Ada", "4172")
    assert enrolment.consent.wording.endswith("May I remember you?")


def test_a_misheard_new_pin_can_be_corrected():
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "Ada", "4173", "4172")
    assert talk.all(EnrolmentRequested) == []
    talk.say("4172")
    assert [request.pin for request in talk.all(EnrolmentRequested)] == ["4172"]


def test_a_pin_goes_only_to_memory():
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", "Ada", "four one seven two", "four one seven two")
    talk.identified("enrolled")
    talk.say("no", "my number was 4172 wasn't it", "goodbye")
    assert talk.stored("turns")
    others = [c for c in talk.commands if not isinstance(c, EnrolmentRequested)]
    texts = str([c.model_dump(include={"text", "decision", "turns", "decisions"}) for c in others])
    for spelling in (" 4172", "'4172", "4, 1", "four one", "seven"):
        assert spelling not in texts


@pytest.mark.parametrize("answer", ["maybe", "what for", "yes and no", "I suppose not"])
def test_only_a_clear_yes_is_consent(answer):
    talk = Conversation()
    talk.say("activate coaching", "no", answer)
    assert not talk.has_consent


def test_a_yes_before_the_consent_question_is_heard_is_not_consent():
    talk = Conversation()
    talk.say("activate coaching")
    talk.say("no", play=False)
    talk.begin_sentence()
    talk.say("yes", play=False)
    assert not talk.has_consent
    assert talk.all(SpeechResumed)


def test_a_guest_is_coached_and_nothing_goes_to_memory():
    talk = Conversation().as_guest().stretching()
    assert "Well done" in talk.wait(6, "seated_reach")
    talk.say("my knee hurts", "goodbye")
    assert talk.all(VisitEnded)
    assert talk.all((MemoryWriteRequested, EnrolmentRequested)) == []


def test_three_misses_lead_on_as_a_guest():
    talk = Conversation()
    talk.say("activate coaching", "yes", "Ada", "1111")
    for _ in range(2):
        assert "try again" in talk.identified("unknown")
        talk.say("yes", "Ada", "1111")
    assert "Shall we do" in talk.identified("unknown")
    assert talk.state.visit.guest


def test_name_and_pin_may_come_in_one_breath():
    talk = Conversation()
    talk.say("activate coaching", "yes", "it's Jon again, four one seven two")
    assert [(claim.name, claim.pin) for claim in talk.all(IdentityClaimed)] == [("Jon", "4172")]


def test_known_names_steer_recognition_only_while_a_name_is_expected():
    talk = Conversation()
    talk.say("activate coaching")
    talk.give(NamesListed(robot="r1", names=["Ada"]))
    talk.say("yes", "Ada")
    expectations = [(event.expect, event.hints) for event in talk.all(ExpectationSet)]
    assert expectations[-4:] == [("wake", ()), ("yes-no", ()), ("name", ("Ada",)), ("digits", ())]


def test_with_memory_away_the_person_is_coached_as_a_guest():
    talk = Conversation()
    talk.say("activate coaching", "yes", "Ada", "4172")
    assert "can't reach my memory" in talk.wait(5)
    assert talk.identified("known") == ""


def test_a_returning_person_hears_the_last_visit_and_is_asked_about_what_hurt():
    talk = Conversation()
    talk.say("activate coaching", "yes", "Ada", "4172")
    activities = [
        Activity(time=START - WEEK, exercise="toe_touch", outcome="done"),
        Activity(time=START - WEEK, exercise="squat", outcome="skipped"),
    ]
    last = VisitSummary(started=START - WEEK, activities=activities)
    reply = talk.identified("known", last_visit=last, facts=[sore("left knee")])
    assert "a week ago, and you did the toe touch." in reply
    assert reply.endswith("How are you since last time?") and "knee" not in reply
    talk.say("it has healed")
    assert [(f.subject, f.value) for f in talk.stored("facts")] == [("left knee", "healed")]


def test_forget_me_is_confirmed_and_nothing_is_written_after_it():
    talk = Conversation().as_ada()
    assert "erase everything" in talk.say("forget me")
    talk.say("yes")
    [erasure] = talk.all(ErasureRequested)
    assert "It's done" in talk.give(erasure.then(MemoryWritten))
    later = talk.commands[talk.commands.index(erasure) :]
    assert not any(isinstance(command, MemoryWriteRequested) for command in later)
    assert talk.state.visit is None


def test_an_erasure_that_is_not_acknowledged_is_not_claimed():
    talk = Conversation().as_ada()
    talk.say("forget me", "yes")
    assert "I'll keep trying" in talk.wait(5)


def test_the_next_visitor_inherits_nothing():
    talk = Conversation().as_ada(facts=[sore("knee")])
    talk.say("goodbye")
    mark = len(talk.played)
    talk.as_guest().stretching()
    assert not {"Ada", "knee"} & set(" ".join(talk.played[mark:]).replace(",", " ").split())


@pytest.mark.parametrize(
    "lines",
    [
        ["activate coaching, it's Jon again, four one seven two"],
        ["activate coaching", "hi, it's Jon again, four one seven two"],
        ["activate coaching", "yes", "4172", "Jon"],
        ["activate coaching", "I'm Jon", "yes", "4172"],
        ["activate coaching", "yes", "Jon, 4172"],
    ],
)
def test_name_and_pin_are_taken_in_any_order(lines):
    talk = Conversation()
    talk.say(*lines)
    assert [(claim.name, claim.pin) for claim in talk.all(IdentityClaimed)] == [("Jon", "4172")]
    assert not any("four one" in caption.text for caption in talk.all(CaptionShown))


def test_a_newcomer_who_gives_everything_at_once_is_still_asked_for_consent():
    talk = Conversation()
    assert "May I remember you?" in talk.say("activate coaching", "no, I'm Zoë, 4172")
    assert talk.all(EnrolmentRequested) == []
    talk.say("yes", "4172")
    assert [request.name for request in talk.all(EnrolmentRequested)] == ["Zoë"]


def test_only_a_doubtful_name_is_confirmed_and_it_can_be_spelt():
    talk = Conversation()
    talk.say("activate coaching", "no", "yes")
    assert "Did you say John?" in talk.give(talk.hears("John", confidence=0.2))
    assert "spell" in talk.say("no")
    assert "choose a PIN, Joan" in talk.say("J O A N")
    assert "choose a PIN, Jean" in talk.say("no, it's Jean")


def test_a_forgotten_pin_leads_on_as_a_guest_who_is_told_how_to_be_erased():
    talk = Conversation()
    assert "new PIN" in talk.say("activate coaching", "yes", "Ada", "I've forgotten my PIN")
    assert "only the staff can erase" in talk.say("forget me")


def test_staff_or_a_badge_start_a_visit_but_never_take_over_someone_elses():
    admitted = PersonAdmitted(robot="r1", by="badge", profile=Profile(person="p2", name="Edna"))
    assert "Good to see you, Edna" in Conversation().give(admitted)
    assert Conversation().as_ada().give(admitted) == ""


def test_a_second_person_is_not_written_into_the_first_ones_record():
    talk = Conversation().as_ada(facts=[sore("knee")])
    assert "Have we met" in talk.say("I'm Edna, it's my turn")
    talk.say("my hip hurts", "goodbye")
    assert not any("Edna" in turn.text or "hip" in turn.text for turn in talk.stored("turns"))


def test_the_unpersonalised_flow_asks_nobody_who_they_are():
    talk = Conversation(personalised=False)
    assert talk.say("activate coaching").endswith("three gentle stretches?")
    talk.say("my knee hurts", "goodbye")
    assert talk.all(MemoryWriteRequested) == []


def test_a_request_made_before_the_pin_is_answered_after_it():
    talk = Conversation()
    assert "in a moment" in talk.say("activate coaching", "how often should I exercise?")
    assert "most days" in talk.say("no", "no")
