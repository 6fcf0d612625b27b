"""What the dialogue does with a turn's acts: all of them, and only those that were meant."""

import pytest

from rapport.content import Content
from rapport.language import Language
from rapport_dialogue.shell.checkpoints import checkpoint, written
from tests.support.dialogue import Conversation, fact, sore


def told(talk):
    return [(each.kind, each.subject, each.value) for each in talk.stored("facts")]


def exercising(**more):
    return Conversation(camera=False).as_ada(**more).stretching()


@pytest.mark.parametrize(
    "line", ["I've done it, and I'm thirsty", "finished that one but i could do with a drink"]
)
def test_neither_half_of_a_turn_is_lost(line):
    talk = exercising()
    talk.seeing("bottle")
    talk.say(line)
    assert [each.outcome for each in talk.stored("activities")] == ["done"]
    assert talk.actions[-1] == "POINT_BOTTLE"


@pytest.mark.parametrize(
    ("line", "goes_on"), [("I had a late night", False), ("Might as well", True)]
)
def test_an_indirect_answer_is_an_answer(line, goes_on):
    talk = Conversation(camera=False).as_ada()
    assert "Sorry" not in talk.say(line)
    assert (talk.asks == "posture") is goes_on


@pytest.mark.parametrize("line", ["twist my arm", "yes, so long as my son never hears of it"])
def test_but_it_is_never_a_consent_to_erasure(line):
    talk = Conversation(camera=False).as_ada()
    talk.say("forget me", line)
    assert talk.state.visit.person == "p1"


@pytest.mark.parametrize(
    "line",
    [
        *("Doris next door has a sore ankle", "My wife has a bad back", "my son has dumbbells"),
        *("I broke my wrist when I was a girl", "my husband had osteoporosis"),
        "will this hurt my knee?",
    ],
)
def test_what_is_not_theirs_or_not_so_now_is_no_fact(line):
    talk = Conversation(camera=False).as_ada()
    talk.say("no", line)
    assert told(talk) == []


@pytest.mark.parametrize(
    ("correction", "part"),
    [("No wait, the right one", "right knee"), ("sorry, I meant my hip", "hip")],
)
def test_a_correction_replaces_what_it_corrects(correction, part):
    talk = Conversation(camera=False).as_ada()
    talk.say("no", "my left knee hurts", correction)
    assert [f.subject for f in talk.state.visit.facts if f.kind == "complaint"] == [part]
    assert ("complaint", "left knee", "retracted") in told(talk)


def test_ankle_weights_are_no_dumbbell_and_no_ankle():
    talk = Conversation(camera=False).as_ada()
    talk.say("no", "I have ankle weights at home")
    assert told(talk) == [("equipment", "ankle weights", "yes")]


@pytest.mark.parametrize("line", ["I should hold on with two hands", "I have three cats"])
def test_a_number_in_a_remark_changes_no_workout(line):
    talk = Conversation(camera=False).as_ada()
    talk.say("a workout for my legs", "fairly active", "no", "no")
    before = talk.state.visit.workout
    talk.say(line)
    assert before and talk.state.visit.workout == before


@pytest.mark.parametrize(("facts", "longer"), [([], True), ([sore("wrist")], False)])
def test_harder_is_harder_or_they_are_told_why_not(facts, longer):
    talk = exercising()
    talk.state.visit.facts += tuple(facts)
    before = talk.tasks[0]
    reply = talk.say("Too easy, can you make it harder?")
    assert (talk.tasks[0].hold_s > before.hold_s) is longer
    assert ("to be safe" in reply) is not longer and "GENTLER_EXERCISE" not in talk.actions


@pytest.mark.parametrize(
    ("line", "posture"),
    [
        ("Standing up", "standing"),
        ("I'll stand", "standing"),
        ("I'd better do it sitting down", "seated"),
    ],
)
def test_posture_is_what_was_asked_for(line, posture):
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", line)
    assert told(talk) == [("preference", "posture", posture)]


def test_asking_to_stand_lifts_no_restriction():
    talk = Conversation(camera=False).as_ada(
        facts=[fact("restriction", "Standing", source="staff")]
    )
    talk.say("yes", "no")
    assert "stay seated" in talk.say("I'd like to stand up for this")


def test_a_turn_that_was_no_answer_is_marked_for_staff_with_its_question():
    talk = Conversation(camera=False).as_ada()
    talk.say("the pigeons are back on the roof", "no")
    marked = [(turn.text, turn.question) for turn in talk.stored("turns") if turn.unclear]
    assert marked == [("the pigeons are back on the roof", "Shall we do three gentle stretches?")]


def test_no_act_carries_a_pin_into_a_checkpoint():
    talk = Conversation(camera=False)
    talk.say("activate coaching, I'm thirsty, my number is 4172")
    assert "4172" not in written(checkpoint(talk.state, talk.now)).replace(talk.state.visit.id, "")


def test_with_no_model_every_button_works_and_a_hint_of_danger_is_asked_about():
    talk = Conversation(camera=False, models=None).as_ada()
    talk.say("Yes", "Standing", "Yes", "My knee")
    assert ("complaint", "knee", "sore") in told(talk) and talk.asks == "exercise"
    talk.say("Done", "Yes", "Skip", "there's a band round my chest")
    assert talk.asks == "doubt"
    talk.say("Yes")
    assert talk.alerts == ["emergency"]


@pytest.mark.parametrize(
    "stage",
    ["name", "complaint", "posture", "by_word", "resting", "goal", "level", "equipment", "talk"],
)
def test_buttons_are_plain_phrases(stage):
    labels = Content().prompts.load("choices.yaml", dict[str, list[str]])[stage]
    language = Language(Content(), models=None)
    assert [label for label in labels if language.understand(label).is_unclear] == []


@pytest.mark.parametrize("line", ["This is Arthur again.", "hi it's Ada again"])
def test_a_name_with_again_says_that_they_have_met(line):
    talk = Conversation(camera=False)
    assert "PIN" in talk.say("activate coaching", line) and talk.state.visit.returning
