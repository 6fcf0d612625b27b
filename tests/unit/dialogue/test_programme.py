"""Delivering a prescription, and guiding an outcome test."""

from datetime import datetime, timedelta

import pytest

from rapport.events.desk import SceneShown
from rapport.events.dialogue import WorkoutShown
from rapport.events.programme import Adherence, Assessment, AssessmentRequested, StaffStandingBy
from rapport.events.speech import SpeechRequested
from rapport.events.vision import ExerciseCheck, PoseSeen
from tests.support.dialogue import START, Conversation, fact, sore
from tests.unit.dialogue.questions import KNEES, prescription

STAND = {"exercise": "heel_to_toe_stand", "hold_s": 10, "support": "two_hands"}
RISE = {"exercise": "sit_to_stand", "reps": 5, "support": "one_hand"}


def prescribed(*items, camera=False, **profile):
    return Conversation(camera=camera).as_ada(prescription=prescription(*items), **profile)


def begun(*items, **more):
    talk = prescribed(*items, **more)
    talk.wait(0.5, frames=True)
    talk.say("yes", "no", "yes")
    assert talk.asks == "exercise"
    return talk


def results(talk):
    latest = {each.id: each for each in talk.stored("activities")}.values()
    return [(a.exercise, a.dose and a.dose.side, a.reps or a.held_s, a.stopped) for a in latest]


def test_a_session_says_the_dose_counts_changes_sides_times_the_rest_and_asks_how_it_went():
    talk = prescribed(KNEES)
    assert talk.asks == "offer_programme"
    dose = talk.say("yes", "no")
    assert "2 sets of 3 on each side" in dose and "1 kilo" in dose
    assert talk.say("yes").startswith("Left side.")
    tempo_s = talk.coach.tempo_s("knee_extension")
    assert talk.wait(tempo_s - 0.5) == "" and talk.wait(tempo_s * 2 + 1).startswith("1. 2. 3.")
    assert "Right side." in talk.say("yes")
    talk.wait(tempo_s * 3 + 1)
    assert "rest for 60 seconds" in talk.say("I only did two")
    assert talk.wait(59) == "" and "another set" in talk.wait(2)
    talk.say("yes", "done", "done")
    assert talk.asks == "effort"
    talk.say("about a six", "none")
    sides = [("left", 3), ("right", 2), ("left", 3), ("right", 3)]
    assert results(talk) == [("knee_extension", *each, None) for each in sides]
    assert {each.witness for each in talk.stored("activities")} == {"word"}
    assert [(each.effort, each.pain) for each in talk.stored("ratings")] == [(6, 0)]
    assert "all of today's" in talk.say("let's do my exercises") and talk.asks != "exercise"


@pytest.mark.parametrize(
    ("answers", "held_s", "stopped"),
    [(["yes"], 10, None), (["no", "seven"], 7, None), (["hm", "hm"], 0, "choice")],
)
def test_a_hold_that_was_only_timed_is_credited_as_they_say(answers, held_s, stopped):
    talk = begun(STAND)
    assert talk.wait(11).startswith("5. 10.") and "both hands" in " ".join(talk.played)
    talk.say(*answers)
    assert results(talk) == [("heel_to_toe_stand", None, held_s, stopped)]


def test_what_the_camera_counts_is_recorded_as_seen():
    talk = begun(RISE, camera=True)
    talk.wait(0.2)
    for reps in range(1, 6):
        check = ExerciseCheck(exercise="sit_to_stand", matched=True, reps=reps)
        talk.give(PoseSeen(robot="r1", time=talk.now, present=True, check=check))
    assert [(a.reps, a.witness) for a in talk.stored("activities")] == [(5, "camera")]


def test_it_can_be_stopped_half_way_and_finished_later_that_day():
    talk = begun(RISE, STAND)
    assert "later today" in talk.say("done", "that's enough for today")
    talk.say("goodbye")
    later = prescribed(RISE, STAND, prescribed_today=talk.stored("activities"))
    assert "1 exercise left" in " ".join(later.played)
    later.say("yes", "no", "yes")
    assert later.plan == ("heel_to_toe_stand",)


@pytest.mark.parametrize("line", ["make it harder", "this is too easy"])
def test_it_never_raises_a_dose(line):
    talk = begun(RISE)
    assert "keep to it" in talk.say(line) and talk.tasks[0].reps == 5


def test_nor_adds_a_set():
    talk = begun(RISE, STAND)
    talk.say("done", "can we do that one again?")
    assert talk.plan == ("heel_to_toe_stand",)


def test_on_another_day_it_is_not_offered_and_they_are_told_its_days():
    tomorrow = (datetime.fromtimestamp(START) + timedelta(days=1)).strftime("%A")
    given = prescription(RISE).model_copy(update={"days": (tomorrow[:3].lower(),)})
    talk = Conversation(camera=False).as_ada(prescription=given)
    assert talk.asks == "offer_routine" and tomorrow in talk.say("can we do my programme?")


def test_pain_ends_the_exercise_and_each_set_of_it_says_so():
    talk = begun(KNEES, RISE)
    talk.say("ow, my wrist hurts", "yes")
    assert [each[3] for each in results(talk)] == ["pain"] * 4 and talk.plan == ("sit_to_stand",)


def test_a_restriction_rules_an_item_out_and_nothing_takes_its_place():
    talk = prescribed(RISE, KNEES, facts=[fact("restriction", "Standing", source="staff")])
    talk.say("yes", "no")
    assert results(talk) == [("sit_to_stand", None, 0, "ruled_out")]
    assert set(talk.plan) == {"knee_extension"}


def test_it_outranks_an_old_complaint_and_a_preference_but_not_what_hurts_today():
    old = [sore("knee"), fact("preference", "posture", "seated")]
    talk = prescribed(RISE, facts=old)
    talk.say("fine, thank you", "yes", "no", "yes")
    assert talk.asks == "exercise"
    talk = prescribed(RISE)
    talk.say("yes", "my knee hurts")
    assert talk.movements == [] and results(talk)[0][3] == "ruled_out"


@pytest.mark.parametrize(
    ("support", "led"), [("two_hands", True), ("one_hand", False), (None, False)]
)
def test_someone_with_a_frame_balances_only_with_both_hands_on_a_support(support, led):
    frame = fact("restriction", "WalkingAid", source="staff")
    talk = prescribed(STAND | {"support": support}, facts=[frame])
    talk.say("yes", "no", "yes")
    assert bool(talk.movements) is led


def test_what_needs_staff_is_led_only_while_they_stand_by():
    item = STAND | {"supervised": True}
    talk = prescribed(item)
    assert "standing by" in talk.say("yes", "no") and results(talk)[0][3] == "unsupervised"
    talk.give(StaffStandingBy(robot="r1"))
    talk.say("let's do my programme", "yes", "yes")
    assert talk.asks == "exercise"
    talk.give(StaffStandingBy(robot="r1", present=False))
    assert talk.all(SceneShown)[-1].attempt is None


def test_a_pain_score_with_its_place_is_both_a_score_and_a_complaint():
    talk = begun(RISE)
    talk.say("done", "five", "about a four, my hip hurts")
    assert [(each.effort, each.pain) for each in talk.stored("ratings")] == [(5, 4)]
    assert "hip" in [each.subject for each in talk.stored("facts")]


def test_they_hear_their_own_figures():
    tests = [
        Assessment(time=START, test="chair_stand_30s", score=n, witness="staff") for n in (6, 9)
    ]
    kept = Adherence(days_due=12, days_done=10, sets_prescribed=48, sets_done=40)
    reply = prescribed(RISE, adherence=kept, assessments=tests).say("How am I doing?")
    assert "10 of its 12 days" in reply and "managed 9, and the first time it was 6" in reply


def test_the_needs_that_staff_have_set_hold_in_every_skill():
    needs = {"volume": "louder", "pace": "slowest", "sight": "poor", "name": "Mrs Lovelace"}
    talk = Conversation(camera=False)
    talk.as_ada(facts=[fact("need", *each, source="staff") for each in needs.items()])
    mark = len(talk.all(SpeechRequested)) - 2
    talk.say("hm", "hm", "a workout for my legs", "fairly active", "no", "no", "goodbye")
    said = " ".join(talk.played)
    assert {(r.volume, r.pace) for r in talk.all(SpeechRequested)[mark:]} == {(1.4, 0.72)}
    assert said.count("Mrs Lovelace") == 2 and "screen" not in said
    assert all(item.name in said for item in talk.all(WorkoutShown)[-1].workout.items)


def under_test(test, **more):
    talk = Conversation(camera=False).as_ada(**more)
    talk.give(AssessmentRequested(robot="r1", test=test, by="duty nurse"))
    talk.say("no")
    return talk


def scores(talk):
    return [(a.score, a.witness, a.stages_s) for a in talk.stored("assessments")]


@pytest.mark.parametrize(
    ("answer", "kept"), [("yes", (7, "camera")), ("no, it was 8", (8, "staff"))]
)
def test_the_chair_stand_lasts_thirty_silent_seconds_and_staff_have_the_last_word(answer, kept):
    talk = under_test("chair_stand_30s")
    assert talk.say("yes") == "Go." and talk.wait(29.5) == ""
    check = ExerciseCheck(exercise="sit_to_stand", matched=True, reps=7)
    talk.give(PoseSeen(robot="r1", time=talk.now, present=True, check=check))
    assert "I counted 7" in talk.wait(1)
    talk.say(answer)
    assert scores(talk) == [(*kept, ())]


def test_five_stands_are_timed_by_staff():
    talk = under_test("five_times_sit_to_stand")
    talk.say("yes", "done", "13.4 seconds")
    assert scores(talk) == [(13.4, "staff", ())]


def test_the_balance_test_ends_at_the_first_stage_that_is_not_held():
    talk = under_test("balance_4_stage")
    for answers in (["yes"], ["yes"], ["no", "four seconds"]):
        talk.say("yes")
        talk.wait(10.5)
        talk.say(*answers)
    assert scores(talk) == [(2, "staff", (10, 10, 4))]


@pytest.mark.parametrize("lines", [["stop", "yes"], ["ouch", "my hip"], ["I feel dizzy"]], ids=str)
def test_a_test_that_is_broken_off_gets_no_score(lines):
    talk = under_test("chair_stand_30s")
    talk.say("yes", *lines)
    talk.wait(31)
    assert scores(talk) == [] and talk.asks not in ("exercise", "test_result", "test_figure")


def test_no_test_passes_the_gate():
    talk = under_test(
        "chair_stand_30s", facts=[fact("restriction", "HipReplacement", source="staff")]
    )
    assert talk.movements == [] and "can't lead that test" in " ".join(talk.played)
