from functools import partial

import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.events.dialogue import ModeSet
from rapport.events.mood import EmotionSensed
from rapport.events.speech import SpeechRequested
from rapport.events.vision import CameraChanged
from rapport_dialogue.coach import Coach
from rapport_dialogue.loading import load_skills
from rapport_dialogue.settings import DialogueSettings
from tests.support.dialogue import Conversation, fact, knowledge, sore

STRETCHES = ["arms_overhead", "toe_touch", "lean_left", "lean_right"]


def test_each_stretch_takes_five_seconds_and_each_side_has_its_own_timer():
    talk = Conversation().as_ada().stretching()
    for done, stretch in enumerate(STRETCHES):
        if stretch in ("toe_touch", "lean_left"):
            assert talk.wait(6, stretch) == ""  # it has asked, and waits
            talk.say("yes")
        talk.wait(4.9, stretch)
        assert talk.rules.count("credit_seen") == done
        talk.wait(0.4, stretch)
        assert talk.rules.count("credit_seen") == done + 1
    assert talk.actions == ["START_ROUTINE", *["NEXT_EXERCISE"] * 3, "END_ROUTINE"]
    stored = [(a.exercise, a.outcome, a.held_s, a.witness) for a in talk.stored("activities")]
    assert stored == [(stretch, "done", 5, "camera") for stretch in STRETCHES]


def test_standing_there_earns_two_cues_and_a_correction_but_no_praise():
    talk = Conversation().as_ada().stretching()
    assert talk.wait(39, frames=True) == "Reach higher. Once more. Reach higher."
    assert "try it again?" in talk.wait(2, frames=True)
    assert "credit_seen" not in talk.rules


def test_the_correction_resets_the_hold():
    talk = Conversation().as_ada().stretching()
    talk.wait(4, "arms_overhead")
    talk.wait(41, frames=True)
    talk.say("yes")
    assert "Well done" not in talk.wait(4, "arms_overhead")


def test_saying_done_earns_nothing_while_the_camera_watches():
    talk = Conversation().as_ada().stretching()
    assert "haven't seen it" in talk.say("done")
    assert "leave that one" in talk.say("skip")


def test_nobody_in_view_is_said_and_the_visit_ends_by_itself():
    talk = Conversation().as_ada().stretching()
    assert "I can't see you" in talk.wait(80, frames=True, present=False)
    assert talk.state.visit is None


def test_without_a_camera_a_hold_is_done_on_the_persons_word():
    talk = Conversation(camera=False).as_ada().stretching()
    assert talk.say("okay") and talk.stored("activities") == []
    talk.say("done")
    assert [(a.outcome, a.witness) for a in talk.stored("activities")] == [("done", "word")]


def test_a_camera_that_stops_is_reported_and_the_routine_goes_on_by_word():
    talk = Conversation().as_ada().stretching()
    assert "camera has stopped" in talk.give(CameraChanged(robot="r1", working=False))
    assert "Well done" in talk.say("done")


def test_so_is_a_vision_service_that_falls_silent():
    talk = Conversation().as_ada().stretching()
    assert "camera has stopped" in talk.wait(10)


def desk_robot():
    talk = Conversation().as_ada()
    talk.in_view, talk.unseen = ("arms_overhead", "lean_left", "lean_right"), ("feet",)
    talk.wait(1, frames=True)
    assert "can't see your feet from here, so I can't check the toe touch" in talk.say(
        "yes", "standing", "no"
    )
    return talk


def test_placement_offers_only_what_the_camera_can_check():
    talk = desk_robot()
    talk.say("yes")
    assert talk.plan == talk.in_view


def test_stepping_back_brings_the_whole_routine_back():
    talk = desk_robot()
    talk.in_view = tuple(STRETCHES)
    talk.wait(2, frames=True)
    talk.say("yes")
    assert talk.plan == tuple(STRETCHES)


def test_declining_the_offer_takes_the_persons_word_for_what_is_hidden():
    talk = desk_robot()
    assert "Tell me when" not in talk.say("no")
    talk.wait(6, "arms_overhead")
    assert "Tell me when" in talk.say("yes")


def test_no_exercise_strains_what_is_sore():
    talk = Conversation(camera=False).as_ada(facts=[sore("back")])
    talk.say("still sore", "yes", "standing", "no")
    while talk.plan:
        talk.say("done")
    assert "spare_complaint" in talk.rules
    for activity in talk.stored("activities"):
        assert "back" not in talk.coach.exercises[activity.exercise].loads


def test_a_tired_person_is_offered_a_rest_and_not_hurried():
    talk = Conversation().as_ada().stretching()
    assert "rest" in talk.say("I'm tired")
    talk.say("yes")
    assert talk.wait(60, frames=True) == ""
    assert "Hold it" in talk.say("I'm ready")


def looking_sad(talk, stretch):
    talk.wait(4, stretch)
    talk.give(EmotionSensed(robot="r1", time=talk.now, channel="face", scores={"sad": 1}))
    return talk.wait(1.5, stretch)


def test_a_low_mood_slows_the_voice_and_prompts_one_question_but_skips_nothing():
    talk = Conversation().as_ada().stretching()
    assert "a little rest" in looking_sad(talk, "arms_overhead")
    assert talk.all(SpeechRequested)[-1].pace < 1
    talk.say("no", "yes")
    assert "a little rest" not in looking_sad(talk, "toe_touch")
    assert talk.plan == ("lean_left", "lean_right")
    assert "sad" not in str([d.model_dump() for d in talk.stored("decisions")])


def test_with_emotion_off_mood_changes_nothing():
    talk = Conversation(emotion=False).as_ada().stretching()
    assert "a little rest" not in looking_sad(talk, "arms_overhead")
    assert talk.all(SpeechRequested)[-1].pace == 1


def test_a_hold_is_counted_aloud_and_the_counts_are_not_stored():
    talk = Conversation().as_ada().stretching()
    assert talk.wait(3.5, "arms_overhead") == "1. 2. 3."
    assert talk.wait(2, "arms_overhead") == "4. Well done. Ready for the next one?"
    assert "count" not in {decision.rule for decision in talk.stored("decisions")}


def test_the_first_routine_asks_about_posture_and_every_one_about_pain():
    talk = Conversation(camera=False).as_ada()
    assert "standing or seated?" in talk.say("yes")
    assert talk.say("standing, please") == "Does anything hurt today?"
    assert talk.say("yes") == "Where does it hurt?"
    assert "easy on your left shoulder" in talk.say("my left shoulder")
    assert "shoulder" not in talk.coach.exercises[talk.plan[0]].loads
    later = Conversation(camera=False).as_ada(facts=[fact("preference", "posture", "standing")])
    assert later.say("yes") == "Does anything hurt today?"
    assert later.say("no").startswith("Let's begin")


@pytest.mark.parametrize("answers", [["seated"], ["I'd rather sit"], ["banana", "purple"]])
def test_someone_seated_or_unclear_about_it_is_never_asked_to_stand(answers):
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", *answers, "no")
    assert talk.plan == ("seated_reach", "knee_extension", "seated_lean_left", "seated_lean_right")


@pytest.mark.parametrize(
    ("line", "action", "plan"),
    [
        ("have you something easier?", "GENTLER_EXERCISE", ("half_fold", *STRETCHES[2:])),
        ("skip this one", "SKIP_EXERCISE", tuple(STRETCHES[2:])),
        ("I'm in a bit of a hurry", "SHORTEN_ROUTINE", ("toe_touch",)),
        ("can we do that one again?", "REPEAT_EXERCISE", tuple(STRETCHES)),
        ("not yet", "PAUSE_ROUTINE", tuple(STRETCHES[1:])),
        ("next", "NEXT_EXERCISE", tuple(STRETCHES[1:])),
        ("I mustn't bend", "GENTLER_EXERCISE", ("arms_out", *STRETCHES[2:])),
    ],
)
def test_between_exercises_the_plan_follows_what_is_asked(line, action, plan):
    talk = Conversation(camera=False).as_ada().stretching()
    talk.say("done", line)
    assert (talk.actions[1], talk.plan) == (action, plan)


def test_less_talking_drops_counts_questions_and_offers_until_more_is_asked_for():
    talk = Conversation().as_ada().stretching().seeing("banana")
    talk.say("less talking, please")
    assert talk.wait(5.5, "arms_overhead").startswith("Well done. Turn sideways")
    assert "banana" not in talk.say("I'm hungry")
    talk.say("talk to me more")
    assert "banana" in talk.say("I'm hungry")


def test_the_operators_scripted_mode_ignores_mood_and_objects_but_not_pain():
    talk = Conversation().as_ada().stretching().seeing("water")
    talk.give(ModeSet(robot="r1", mode="scripted"))
    assert "rest" not in looking_sad(talk, "arms_overhead")
    assert "water" not in talk.say("I'm thirsty")
    talk.say("my knee hurts")
    assert talk.actions[-1] == "STOP_ROUTINE"
    talk.say("goodbye", "activate coaching")
    assert talk.state.visit.mode == "scripted"


def test_a_sites_routine_sets_its_own_amounts_and_a_wrong_one_is_named(tmp_path):
    file = tmp_path / "routines" / "own.yaml"
    file.parent.mkdir()
    file.write_text("name: two things\nexercises: [{exercise: squat, reps: 3}, heel_raise]")
    make = partial(
        Coach,
        Content(kg=tmp_path),
        DialogueSettings(routine="own"),
        *knowledge(),
        skills=load_skills(),
    )
    script = make(mood_weights={}).script
    assert [(task.exercise, task.reps) for task in script] == [("squat", 3), ("heel_raise", 5)]
    file.write_text("name: two things\nexercises: [somersault]")
    with pytest.raises(RapportError, match=r"own\.yaml: exercises: no exercise 'somersault'"):
        make(mood_weights={})
