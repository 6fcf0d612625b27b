import pytest

from rapport.events.dialogue import WorkoutShown
from rapport.events.memory import (
    Activity,
    MemoriesRecalled,
    Memory,
    Progress,
    RecallRequested,
    VisitSummary,
)
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.vision import ExerciseCheck, PoseSeen
from rapport_dialogue.reasoner.proposals import Compose
from tests.support.dialogue import START, WEEK, Conversation, fact, knowledge, sore

KNOWN = [fact("level", "activity", "moderate"), fact("equipment", "dumbbell")]


def table(talk):
    items = talk.all(WorkoutShown)[-1].workout.items
    return [(item.exercise, item.sets, item.reps or item.hold_s) for item in items]


def stored(talk):
    return [(fact.kind, fact.subject, fact.value) for fact in talk.stored("facts")]


def with_workout(*facts, focus="legs", **more):
    talk = Conversation(**more).as_ada(facts=[*KNOWN, *facts])
    talk.say(f"I'd like a workout for my {focus}")
    if not talk.all(WorkoutShown):
        talk.say("no")
    return talk


def test_a_first_workout_asks_about_goal_level_equipment_and_pain_and_is_not_read_out():
    talk = Conversation().as_ada()
    asked = [talk.say(line) for line in ("I'd like a workout", "strength", "not very", "weights")]
    for question, about in zip(asked, ["work on", "active", "equipment", "hurt"], strict=True):
        assert about in question
    assert "squat" not in talk.say("no")
    assert {("squat", 1, 8), ("dumbbell_curl", 1, 8)} <= set(table(talk))
    assert stored(talk) == [
        ("goal", "strength", "yes"),
        ("level", "activity", "beginner"),
        ("equipment", "dumbbell", "yes"),
    ]
    assert talk.stored("workouts") == [talk.all(WorkoutShown)[-1].workout]


def test_a_robot_without_a_screen_reads_the_workout_out():
    talk = Conversation().as_ada(facts=KNOWN)
    talk.give(RobotAnnounced(robot="r1", capabilities=Capabilities()))
    assert "squat, 2 sets of 10" in talk.say("a workout for my legs, please", "no")


GRAPH = knowledge()[1]


@pytest.mark.parametrize("cause", GRAPH.of_type("Condition", "Movement", "BodyPart"))
def test_no_workout_holds_what_a_restriction_rules_out(cause):
    barred = {cause, *GRAPH.targets(cause, "rules_out")}
    talk = with_workout(fact("restriction", cause, source="staff"))
    for focus in ("legs", "back", "shoulders", "strength", "balance", "flexibility"):
        talk.say(f"a new workout for {focus}")
        for name, _, _ in table(talk):
            exercise = talk.coach.exercises[name]
            assert barred.isdisjoint(exercise.demands)
            assert cause.lower() not in exercise.loads or cause == "Core"


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("make it three sets of twelve", ("squat", 3, 12)),
        ("only five squats please", ("squat", 2, 5)),
        ("make it easier", ("squat", 2, 8)),
        ("swap the squats for push ups", ("pushup", 2, 10)),
        ("I don't like squats", ("heel_raise", 2, 10)),
        ("make it 900 reps", ("squat", 2, 30)),
    ],
)
def test_a_workout_is_changed_by_voice_under_the_same_id(line, first):
    talk = with_workout()
    talk.say(line)
    assert table(talk)[0] == first
    assert len({workout.id for workout in talk.stored("workouts")}) == 1


def test_a_workout_is_started_as_a_routine_whose_repetitions_the_camera_counts_aloud():
    talk = with_workout(fact("preference", "posture", "standing"))
    talk.say("only three squats")
    talk.wait(0.5, frames=True)
    talk.say("yes")
    talk.wait(0.2)
    checks = (ExerciseCheck(exercise="squat", matched=True, reps=reps) for reps in (1, 2, 3))
    said = [talk.give(PoseSeen(robot="r1", present=True, check=check)) for check in checks]
    assert said == ["1.", "2.", "Well done. Ready for another set?"]
    assert [(a.reps, a.witness) for a in talk.stored("activities")] == [(3, "camera")]


def test_a_staff_restriction_cannot_be_lifted_by_voice_and_their_own_can():
    talk = with_workout(fact("restriction", "squat", source="staff"), fact("restriction", "lunge"))
    assert "only they can change it" in talk.say("I can do squats again")
    assert "As the staff asked" in talk.say("add squats")
    talk.say("I can do lunges again", "add lunges")
    assert "lunge" in [row[0] for row in table(talk)]
    assert "squat" not in [row[0] for row in table(talk)]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("how do I do a heel raise?", "Rise onto your toes"),
        ("what are arm curls good for?", "works your"),
        ("can I do squats?", "To be safe, I'd leave out squats"),
        ("is running good for me?", "I'd leave out running"),
        ("why should I warm up?", "easy marching"),
        ("how much paracetamol can I take?", "ask a nurse"),
        ("do I have arthritis?", "ask a nurse"),
    ],
)
def test_the_graph_answers_without_a_model(question, answer):
    talk = Conversation().as_ada(facts=[sore("knee")])
    assert answer in talk.say("still sore", question)


def test_a_model_is_given_the_graphs_answer_and_the_persons_facts_but_no_medical_question():
    talk = Conversation(has_model=True).as_ada(facts=[sore("knee")])
    talk.say("my knee is still sore", "no", "how often should I exercise?")
    (_, system), *_, (_, asked) = talk.all(Compose)[-1].messages
    assert "knee is sore" in system and "most days" in asked
    talk.proposes(None, "Most days is best.")
    talk.say("how much ibuprofen should I take?")
    assert "ibuprofen" not in str([request.messages for request in talk.all(Compose)])


def test_the_robots_words_are_kept_as_advice_and_never_as_a_fact():
    talk = Conversation(has_model=True).as_ada()
    talk.say("no", "what could I take up?")
    talk.proposes(None, "Many people enjoy yoga.")
    talk.say("ok")
    talk.proposes(None, "Good.")
    assert stored(talk) == []
    assert [t.advice for t in talk.stored("turns") if "yoga" in t.text] == [True]


@pytest.mark.parametrize(
    "line", ["my wife loves swimming", "do I need dumbbells?", "I don't have osteoporosis"]
)
def test_what_was_not_said_of_themselves_is_not_stored(line):
    talk = Conversation().as_ada()
    talk.say("no", line)
    assert stored(talk) == []


def test_a_return_visit_names_measured_progress_and_keeps_what_was_done_since():
    done = Activity(time=START - WEEK, exercise="squat", outcome="done", reps=10)
    talk = Conversation()
    talk.say("activate coaching, it's Ada again, 4172")
    opening = talk.identified(
        "known",
        last_visit=VisitSummary(started=START - WEEK, activities=[done]),
        progress=[Progress(exercise="squat", times=3, first=6, latest=10)],
    )
    assert "from 6 to 10 squats" in opening and opening.endswith("since we met?")
    talk.say("I did push ups", "three sets of twelve")
    assert stored(talk)[-1] == ("report", "push up", "3 sets, 12 reps")


def test_what_is_known_is_told_and_can_be_put_right():
    talk = Conversation().as_ada(facts=[fact("goal", "balance"), sore("knee")])
    assert "knee is sore" in talk.say("still sore", "what do you know about me?")
    assert "What have I got wrong?" in talk.say("that's wrong")
    talk.say("it's my hip, not my knee")
    assert stored(talk)[-2:] == [("complaint", "knee", "retracted"), ("complaint", "hip", "sore")]
    told = talk.say("what do you know about me?")
    assert "balance" in told and "knee" not in told


def test_a_search_that_finds_nothing_on_the_subject_is_not_passed_off_as_an_answer():
    talk = Conversation().as_ada()
    talk.say("what did you suggest for my neck last month?")
    found = [Memory(id="m", time=START - WEEK, kind="advice", text="Try the heel raise.")]
    reply = talk.all(RecallRequested)[-1].then(MemoriesRecalled, memories=found)
    assert "can't find that" in talk.give(reply)


@pytest.mark.parametrize(
    ("said", "noted"), [("I did the workout twice", True), ("I haven't done my workout", False)]
)
def test_doing_their_own_workout_is_noted(said, noted):
    talk = Conversation().as_ada(last_visit={"visit": "v0", "started": START - WEEK})
    talk.say(said)
    assert [fact.subject for fact in talk.stored("facts")] == ["workout"] * noted
