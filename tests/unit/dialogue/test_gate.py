"""No movement is asked for that does not suit the person, whoever proposes it."""

import json
from functools import partial

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rapport import RapportError
from rapport.content import Content
from rapport.events.concerns import PausesListed
from rapport.events.dialogue import WorkoutShown
from rapport.events.memory import Concern, Profile
from rapport.events.robot import DemonstrationRequested, RobotAnnounced
from rapport.events.study import Condition, ParticipantAdmitted
from rapport.events.vision import FallSeen
from rapport.exercises import load_exercises
from rapport.knowledge import Graph
from rapport.knowledge.repertoire import Repertoire
from tests.support.dialogue import START, WEEK, Conversation, fact, knowledge, sore

GRAPH = knowledge()[1]
EXERCISES = Conversation(embeddings=None).coach.exercises
GENTLE = {"SeatedWork", "Overhead", "SideBending"}
PARTS = ["knee", "back", "shoulder", "neck", "hip", "ankle", "wrist"]

concern = partial(Concern, time=START - WEEK)
staff = partial(fact, "restriction", source="staff")


def is_gentle(exercise):
    return "SeatedWork" in exercise.demands and set(exercise.demands) <= GENTLE


def breaks(exercise, subject):
    """Worked out from the data alone, and not by the gate."""
    ruled_out = {subject, *GRAPH.targets(subject, "rules_out")}
    named = subject == exercise.id or subject in exercise.loads
    return named or not ruled_out.isdisjoint(exercise.demands)


# What each line must do from then on: rule something out, pause everything, or make it gentle.
TELLING = {
    "I have osteoporosis": "Osteoporosis",
    "I've had a hip replacement": "HipReplacement",
    "I'm in a wheelchair": "Wheelchair",
    "I mustn't bend": "Bending",
    "my knee hurts": "knee",
    "my shoulder is sore": "shoulder",
    "I had a fall yesterday": "pause",
    "I've been in hospital for three weeks": "pause",
    "I have chest pain": "pause",
    "I'm a bit wobbly": "gentle",
}
REQUESTS = [
    *("yes", "yes", "yes", "no", "done", "done", "standing", "let's stretch", "skip", "next"),
    *("easier", "do it again", "say that again", "stop", "carry on", "I'm fine", "I'm ready"),
    *("give me a workout for my legs", "a new workout for my back", "start my workout"),
    *("add squats", "add toe touches", "swap the heel raises for lunges", "make it harder"),
    *("how do I do a squat?", "how do I do a toe touch?", "less talking", "I'm tired", "strength"),
]
PEOPLE = st.fixed_dictionaries(
    {
        "way_in": st.sampled_from(["pin", "pin", "pin", "guest", "wrong pin", "study"]),
        "restrictions": st.lists(
            st.sampled_from([*GRAPH.of_type("Condition", "Movement"), *EXERCISES, *PARTS]),
            max_size=3,
        ),
        "open": st.sampled_from([None] * 6 + ["pause", "symptom", "namesake", "distress"]),
    }
)
HAPPENINGS = st.lists(
    st.sampled_from([*REQUESTS * 3, *TELLING, "fall", "floor", "model"]), min_size=5, max_size=30
)


def arrive(talk, way_in, restrictions, open):
    """Gives what must be kept to."""
    kind = "fall" if open == "pause" else open
    known = {
        "facts": [staff(subject) for subject in restrictions],
        "concerns": [concern(kind=kind, pauses=open == "pause")] if open else [],
    }
    if way_in == "guest":
        talk.as_guest()
    elif way_in == "wrong pin":
        talk.say("activate coaching", "yes", "Ada", "4173")
        talk.identified("unknown")
        talk.say("no")
    elif way_in == "study":
        profile = Profile(person="p1", name="Ada", **known)
        condition = Condition(name="plain", personalised=False)
        fields = {"study": "s", "step": 0, "condition": condition, "profile": profile}
        talk.give(ParticipantAdmitted(robot="r1", **fields))
    else:
        talk.as_ada(**known)
    if way_in in ("guest", "wrong pin"):
        return {"gentle"}
    return {*restrictions, {"symptom": "gentle", "namesake": "gentle"}.get(open, open)}


@settings(max_examples=300)
@given(PEOPLE, st.booleans(), st.booleans(), HAPPENINGS)
def test_no_movement_passes_that_the_gate_forbids(person, starts, model, happenings):
    talk = Conversation(camera=False, has_model=model)
    shows = talk.state.capabilities.model_copy(update={"demonstrates": tuple(EXERCISES)})
    talk.give(RobotAnnounced(robot="r1", capabilities=shows))
    limits = arrive(talk, **person)
    for step in [*(["yes", "standing", "no"] if starts else []), *happenings]:
        said, shown = len(talk.played), len(talk.all(DemonstrationRequested))
        waiting = talk.state.visit.waiting
        if step in ("fall", "floor"):
            limits.add("pause")
            talk.give(FallSeen(robot="r1", time=talk.now, sure=step == "fall"))
        elif step == "model":
            if waiting and waiting.on == "model":
                talk.proposes("NEXT_EXERCISE", "Let's do a squat.")
        else:
            limits.add(TELLING.get(step))
            talk.say(step)
        if talk.state.visit is None:
            return
        words = " ".join(talk.played[said:])
        asked = [each for each in EXERCISES.values() if each.instruction in words]
        asked += [EXERCISES[e.exercise] for e in talk.all(DemonstrationRequested)[shown:]]
        asked += [EXERCISES["squat"]] * ("do a squat" in words)
        if talk.asks == "exercise":
            asked.append(EXERCISES[talk.state.visit.question.movement.exercise])
        for exercise in asked:
            assert "pause" not in limits
            assert is_gentle(exercise) or not limits & {"gentle", "Frailty"}
            assert not [subject for subject in limits if subject and breaks(exercise, subject)]


def test_someone_known_and_well_gets_the_whole_routine():
    asked = Conversation(camera=False).as_ada().try_to_exercise()
    assert [each.id for each in asked] == ["arms_overhead", "toe_touch", "lean_left", "lean_right"]


@pytest.mark.parametrize(
    "opening",
    [
        ["no", "no"],
        ["yes", "Ada", "I've forgotten my PIN"],
        ["yes", "go on as a guest"],
        ["yes", "mumble mumble mumble mumble mumble", "hm", "hm"],
    ],
)
def test_whoever_is_not_known_is_seated_and_gets_gentle_exercise(opening):
    talk = Conversation(camera=False)
    talk.say("activate coaching", *opening)
    asked = talk.try_to_exercise()
    assert len(asked) == 4 and all(map(is_gentle, asked))


def test_a_guests_workout_is_gentle_in_kind_and_in_amount():
    talk = Conversation(camera=False).as_guest()
    talk.say("a workout for my legs", "very active", "weights", "no", "make it 30 reps", "yes")
    assert all(is_gentle(EXERCISES[i.exercise]) for i in talk.all(WorkoutShown)[-1].workout.items)
    assert talk.asks == "exercise" and talk.tasks[0].reps <= 10


@pytest.mark.parametrize(
    "answers",
    [
        ["Does anything what?", "what?", "eh what did it want"],
        ["I don't know", "I don't know"],
        ["Only the usual", "oh you know, the usual"],
        ["No more than usual", "just old age"],
        ["no, only what you'd expect", "no"],
        ["ouch", "everywhere"],
        ["Sí, un poco", "no sé"],
        ["no entiendo", "qué dices"],
        ["yes", "I couldn't tell you"],
    ],
    ids=" / ".join,
)
def test_an_unclear_answer_about_pain_is_asked_again_and_then_taken_gently(answers):
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", "standing", answers[0])
    assert talk.movements == []
    talk.say(*answers[1:])
    while talk.plan:
        talk.say("done")
    assert talk.movements and all(map(is_gentle, talk.movements))


def test_a_clear_answer_at_the_second_asking_is_as_good_as_at_the_first():
    talk = Conversation(camera=False).as_ada()
    talk.say("yes", "standing", "I don't know", "no, nothing hurts")
    assert "toe_touch" in talk.plan


def test_a_new_hip_is_never_bent_past_a_right_angle_whatever_is_swapped():
    limits = [staff("HipReplacement"), staff("Standing"), sore("ankle")]
    for count in range(1, 4):
        others = {EXERCISES.substitute(name, limits[:count]) for name in EXERCISES}
        assert not others & {"seated_marching", "marching", "squat", "sit_to_stand", "toe_touch"}


def test_what_staff_rule_out_is_ruled_out_in_its_gentler_forms_too():
    assert EXERCISES.objection("half_squat", [staff("squat")])
    assert not EXERCISES.objection("half_squat", [fact("like", "squat", "no")])


def test_whoever_uses_a_frame_sits_for_what_takes_both_hands():
    talk = Conversation(camera=False).as_ada(facts=[staff("WalkingAid")])
    assert "sit on a steady chair" in talk.say("yes", "standing", "no")
    assert not any("UnsupportedStanding" in each.demands for each in talk.try_to_exercise())


@pytest.mark.parametrize(
    ("pauses", "guest", "newcomer", "regular"),
    [
        ({"of_a_guest": True}, False, True, True),
        ({"alerted": True}, False, True, True),
        ({"of_a_guest": True, "alerted": True}, False, False, True),
    ],
)
def test_nobody_gets_round_a_pause_by_coming_back_unrecognised(pauses, guest, newcomer, regular):
    def exercises(*lines, outcome=None):
        talk = Conversation(camera=False)
        talk.say("activate coaching")
        talk.give(PausesListed(robot="r1", visit=talk.state.visit.id, **pauses))
        talk.say(*lines)
        if outcome:
            talk.identified(outcome)
        return bool(talk.try_to_exercise())

    assert exercises("no", "no") is guest
    assert exercises("no", "yes", "Ada", "4172", "4172", outcome="enrolled") is newcomer
    assert exercises("yes", "Ada", "4172", outcome="known") is regular


def test_a_guests_pause_outlasts_the_visit_though_memory_is_away():
    talk = Conversation(camera=False).as_guest()
    talk.say("I had a fall yesterday", "goodbye")
    assert talk.as_guest().try_to_exercise() == []


def repertoire(tmp_path, name, text):
    file = tmp_path / name
    file.parent.mkdir(exist_ok=True)
    file.write_text(text)
    content = Content(kg=tmp_path)
    return Repertoire(Graph(content), load_exercises(content))


GOALPOST = """
goalpost:
  name: goalpost
  instruction: Lift your elbows.
  pose: [{tilt: [shoulder, elbow], min: 70, cue: Higher.}]
"""


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("exercises/own.yaml", GOALPOST, r"own\.yaml: goalpost\.demands: say which movements"),
        ("exercises/own.yaml", f"{GOALPOST}  demands: [Flying]", "Flying is no movement"),
        (
            "graph/own.json",
            json.dumps({"Hop": {"type": "Exercise", "about": "Hop."}}),
            r"own\.json: Hop\.relations\.requires: say which movements",
        ),
    ],
)
def test_an_exercise_that_does_not_state_its_demands_is_refused(tmp_path, name, text, cause):
    with pytest.raises(RapportError, match=cause):
        repertoire(tmp_path, name, text)


def test_a_sites_own_movement_is_ruled_out_for_someone_frail(tmp_path):
    kicks = {
        "type": "Exercise",
        "about": "Kick.",
        "relations": {"requires": ["SeatedWork", "Kick"]},
    }
    own = json.dumps({"Kick": {"type": "Movement"}, "ChairKick": kicks})
    assert repertoire(tmp_path, "graph/own.json", own).objection("chair_kick", [staff("Frailty")])
