"""What anyone would expect of a coach, in several wordings. The lines are model-written."""

from datetime import datetime

import pytest

from rapport.events.robot import RobotAnnounced
from rapport.events.speech import SpeechRequested
from rapport.events.vision import PoseSeen
from rapport_dialogue.reasoner.proposals import Compose
from tests.support.dialogue import START, WEEK, Conversation, fact
from tests.unit.dialogue.questions import exercising, known


def voice(talk):
    return (last := talk.all(SpeechRequested)[-1]).volume, last.pace


@pytest.mark.parametrize(
    ("line", "changed"),
    [
        ("Louder", (1.4, 1)),
        ("Could you speak up?", (1.4, 1)),
        ("Quieter, please", (0.7, 1)),
        ("you talk too fast", (1, 0.85)),
        ("can you talk a bit faster", (1, 1.12)),
    ],
)
def test_the_voice_changes_and_is_the_same_next_time(line, changed):
    talk = known(line)()
    assert voice(talk) == changed == voice(known(facts=talk.stored("facts"))())


def test_a_bit_more_is_another_step_and_the_limit_is_told():
    talk = known("no", "speak up", "a bit more")()
    assert voice(talk) == (2, 1) and "as loud as I can" in talk.say("louder")


def test_a_robot_that_cannot_change_its_voice_says_so_and_stores_nothing():
    talk = known()()
    mute = talk.state.capabilities.model_copy(update={"sets_volume": False})
    talk.give(RobotAnnounced(robot="r1", capabilities=mute))
    assert "can't change" in talk.say("louder") and talk.stored("facts") == []


@pytest.mark.parametrize(
    "lines",
    [
        *(["I only did four, done"], ["did four"], ["I managed about four"]),
        *(["done", "I only did four"], ["done", "actually I did four of them"]),
    ],
    ids=str,
)
def test_what_they_say_they_did_is_what_is_stored(lines):
    talk = known("can we do some squats?", "standing", "no", *lines)()
    latest = {each.id: each for each in talk.stored("activities")}.values()
    assert [(each.exercise, each.reps, each.witness) for each in latest] == [("squat", 4, "word")]
    assert any("four" in turn.text for turn in talk.stored("turns"))


def test_an_exercise_that_takes_a_support_is_never_led_without_one():
    said = " ".join(known("can we do some heel raises?", "standing", "no")().played)
    assert "Hold on with both hands" in said


def test_what_needs_staff_standing_by_is_not_led_on_request():
    talk = known("let's do the stair walk", "standing", "no")()
    assert "stair_walk" not in [each.id for each in talk.movements]
    assert "standing by" in " ".join(talk.played)


@pytest.mark.parametrize("line", ["Both of them?", "Can I put them down now?", "Lean which way?"])
def test_a_question_about_the_movement_is_no_claim_to_have_done_it(line):
    talk = exercising()()
    assert "Sorry" not in talk.say(line) and "refer" not in talk.rules
    assert talk.stored("activities") == [] and talk.asks == "exercise"


@pytest.mark.parametrize(
    "lines",
    [
        ["All right, if it doesn't take long"],
        ["Could I do them sitting down? I'd feel safer"],
        ["what time is it?", "what day is it?", "I thought we were doing the exercises"],
    ],
    ids=str,
)
def test_a_willing_answer_to_the_offer_is_never_taken_for_a_no(lines):
    assert known(*lines)().asks in ("posture", "pain_check")


@pytest.mark.parametrize(
    "line",
    ["I think that's enough for me today, if you don't mind", "I'm finished for today, stop"],
)
def test_enough_for_today_is_not_asked_whether_to_carry_on(line):
    talk = exercising("done", line)()
    assert talk.plan == () and talk.asks != "stopped"


def test_a_sore_arm_is_not_held_out():
    talk = known("yes", "seated", "my arms ache")()
    while talk.plan:
        talk.say("done")
    assert talk.movements and not {"arms_out", "seated_reach"} & {m.id for m in talk.movements}


def test_a_workout_is_read_out_on_request():
    talk = known("plan a workout", "strength", "fairly active", "no", "no")()
    assert "2 sets of 10" in talk.say("What's in it?") and talk.asks == "workout"


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("Edna Walker", []),
        ("my name is edna walker", []),
        ("Edna Price, but I was a Walker before I married", []),
        ("I'm Edna and I use a walker", ["walking aid"]),
    ],
)
def test_a_surname_is_no_walking_aid(line, told):
    talk = Conversation()
    talk.say("activate coaching", "no", "yes", line)
    assert talk.asks == "pin" and [fact.subject for fact in talk.state.visit.facts] == told


@pytest.mark.parametrize(
    ("cry", "stays"),
    [("I feel faint", False), ("I have fallen", True), ("I want to end it all", True)],
)
def test_help_that_is_turned_down_is_still_given_after_a_fall_or_in_despair(cry, stays):
    talk = known(cry, "I don't need help")()
    assert (talk.asks == "help") is stays and talk.try_to_exercise() == []


def test_a_done_that_the_camera_did_not_see_is_taken_the_second_time_as_said():
    talk = exercising("done", camera=True)()
    assert talk.stored("activities") == []
    talk.say("done")
    assert [each.witness for each in talk.stored("activities")] == ["word"]


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("How many more?", "3 more"),
        ("are we nearly done", "3 more"),
        ("what comes after this one", "toe touch"),
        ("what's this one good for?", "shoulders"),
        ("how long do I hold it for?", "5 seconds"),
        ("can you show me that again", "above your head"),
        ("what time is it?", "It's"),
        ("my grandson rang last night", "grandson"),
    ],
)
def test_in_an_exercise_it_answers_and_the_exercise_goes_on(line, answer):
    talk = exercising()()
    assert answer in talk.say(line) and talk.asks == "exercise"


@pytest.mark.parametrize("line", ["I'm thirsty, and I've done it", "speak up a bit, I've finished"])
def test_the_order_of_the_acts_does_not_matter(line):
    talk = exercising(line)()
    assert [each.outcome for each in talk.stored("activities")] == ["done"]
    assert talk.asks == "offer_rest" or voice(talk)[0] > 1


def test_the_day_is_todays_and_it_sees_only_what_is_there():
    talk = known("no", camera=True, has_model=True)()
    assert datetime.fromtimestamp(START).strftime("%A") in talk.say("what day is it?")
    assert "can't make anyone out" in talk.say("what can you see?")
    talk.seeing("chair").give(PoseSeen(robot="r1", present=True))
    assert talk.say("what can you see?") == "I can see you, and the chair."
    assert talk.say("are you a real person?").startswith("No")
    assert all(request.warm_only for request in talk.all(Compose))


@pytest.mark.parametrize("words", ["My granddaughter visits me too.", "When I was young I danced."])
def test_a_model_claims_no_life_of_its_own(words):
    talk = known("no", "my granddaughter came on Sunday", has_model=True)()
    assert talk.proposes(None, words) == "It's good to hear about your granddaughter."


def test_a_model_asks_nothing_while_a_question_of_the_robots_is_open():
    talk = known("my granddaughter came on Sunday", has_model=True)()
    assert talk.proposes(None, "How lovely.", "Is she well?").count("?") == 1
    assert talk.asks == "offer_routine"


def test_nobody_is_asked_after_someone_who_has_died_since():
    talk = known("my sister has died", facts=[fact("news", "sister", "good")])()
    assert "stretches" not in talk.say("she was ninety") + talk.say("thank you")
    later = Conversation(camera=False)
    later.now += WEEK
    assert later.as_ada(facts=talk.stored("facts")[-1:]).asks == "offer_routine"


def test_a_camera_is_given_a_moment_before_it_is_said_not_to_see():
    talk = known("yes", "standing", camera=True)()
    assert talk.say("no") == ""
    assert "can't see" not in talk.wait(0.3, frames=True) and talk.asks == "exercise"
    blind = known("yes", "standing", "no", camera=True)()
    assert "can't see you well" in blind.wait(3.1)


def test_someone_who_denies_a_wheelchair_is_not_seated_for_it():
    assert known("yes", "standing, I'm not in a wheelchair", "no")().plan[0] == "arms_overhead"


def test_not_having_fallen_says_nothing_of_the_chest():
    talk = known("help me, I have chest pain", "I didn't fall")()
    assert talk.asks == "help"
