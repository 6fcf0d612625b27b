import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.exercises import load_exercises
from rapport_vision.body import Body
from rapport_vision.placement import load_cues
from rapport_vision.watch import Watch
from tests.unit.vision import mannequin
from tests.unit.vision.figure import figure, moving

STANDING = {"trunk": 0, "arm": 5, "forearm": 5, "thigh": 0, "shin": 0, "side_on": 0}
SIDE_ON = STANDING | {"side_on": 1}
SEATED = SIDE_ON | {"thigh": 90}
PLANK = SIDE_ON | {"trunk": 65, "arm": 0, "forearm": 0, "thigh": -65, "shin": -65}
HELD = {
    "arms_overhead": {"arm": 170},
    "seated_reach": SEATED | {"arm": 170, "forearm": 170},
    "arms_out": {"arm": 90},
    "toe_touch": {"trunk": 115, "arm": -10, "side_on": True},
    "half_fold": {"trunk": 55, "arm": -30, "side_on": True},
    "lean_left": {"trunk": 20},
    "lean_right": {"trunk": -20},
    "seated_lean_left": {"trunk": 20},
    "seated_lean_right": {"trunk": -20},
    "neck_tilt_left": {"head": 25},
    "neck_tilt_right": {"head": -25},
    "neck_turn_left": {"nose": 0.15},
    "neck_turn_right": {"nose": -0.15},
}
REPEATED = {
    "squat": (SIDE_ON, {"trunk": 30, "thigh": 80, "shin": -20}),
    "half_squat": (SIDE_ON, {"trunk": 15, "thigh": 40, "shin": -20}),
    "sit_to_stand": (SEATED, {"thigh": 0}),
    "knee_extension": (SEATED, {"shin": 80}),
    "pushup": (PLANK, {"trunk": 83, "thigh": -83, "shin": -83, "arm": -95, "forearm": 35}),
    "jumping_jack": (STANDING, {"arm": 170, "forearm": 170, "thigh": 15, "shin": 15}),
    "curl": (SIDE_ON, {"forearm": 150}),
    "arm_raise": (STANDING, {"arm": 90, "forearm": 90}),
}
HANDS_ON_HEAD = """\
hands_on_head:
  name: head hold
  instruction: Put your hands on your head
  pose:
    - {distance: [hand, nose], max: 0.5, cue: Hands on your head.}
"""


def site(tmp_path, text):
    (tmp_path / "exercises").mkdir()
    (tmp_path / "exercises" / "ours.yaml").write_text(text)
    return Content(kg=tmp_path)


def repetitions(key, times, depth=1.0, rate=30):
    rest, change = REPEATED[key]
    far = rest | {name: rest[name] + depth * (to - rest[name]) for name, to in change.items()}
    return moving(*((n, far if n % 2 else rest) for n in range(2 * times + 1)), rate=rate)


def test_every_shipped_exercise_is_tried_here_or_in_three_dimensions(exercises):
    assert set(exercises) == {*HELD, *REPEATED, *mannequin.HELD, *mannequin.COUNTED}


@pytest.mark.parametrize("key", HELD)
def test_a_pose_is_credited_and_standing_gets_a_cue_instead(watch, key):
    watch.expect(key)
    assert watch.see(0, figure(**HELD[key])).check.matched
    standing = watch.see(1, figure())
    assert (standing.check.matched, standing.poses) == (False, ())
    assert standing.check.cue.endswith(".")


@pytest.mark.parametrize("rate", [5, 30])
@pytest.mark.parametrize("key", REPEATED)
def test_whole_repetitions_are_counted(watch, key, rate):
    watch.expect(key)
    *_, last = (watch.see(time, body) for time, body in repetitions(key, 3, rate=rate))
    assert watch.counters[key].count == last.check.reps
    rest = figure(**REPEATED[key][0])
    assert watch.see(6.2, rest).check.reps == 3


@pytest.mark.parametrize("key", REPEATED)
def test_a_token_effort_is_not_counted(watch, key):
    watch.expect(key)
    checks = [watch.see(time, body).check for time, body in repetitions(key, 3, depth=0.3)]
    assert not any(check.reps or check.matched for check in checks)
    assert checks[-1].cue


def test_a_repetition_has_its_range_of_motion(watch):
    watch.expect("squat")
    *_, last = (watch.see(time, body) for time, body in repetitions("squat", 1))
    assert last.check.range_of_motion == pytest.approx(100, abs=3)


def test_the_count_starts_again_only_when_the_exercise_changes(watch):
    watch.expect("curl")
    for time, body in repetitions("curl", 2):
        watch.see(time, body)
    watch.expect("curl")
    assert watch.see(4.1, figure()).check.reps == 2
    watch.expect(None)
    watch.expect("curl")
    assert watch.see(4.2, figure()).check.reps == 0


@pytest.mark.parametrize(
    ("key", "angles", "cue"),
    [
        ("arms_overhead", {"arm": 120}, "Reach a little higher."),
        ("lean_left", {"trunk": -20}, "Lean the other way, to your left."),
        ("lean_left", {"trunk": 25, "side_on": True}, "Turn to face me."),
        ("toe_touch", {"trunk": 85, "side_on": True}, "Reach a little lower."),
    ],
)
def test_the_cue_names_what_is_wrong(watch, key, angles, cue):
    watch.expect(key)
    assert watch.see(0, figure(**angles)).check.cue == cue


def test_left_stays_the_persons_own_with_their_back_to_the_camera(watch):
    facing = figure(trunk=20)
    away = Body([(1 - x, *rest) for x, *rest in facing.landmarks], facing.aspect)
    assert watch.see(0, away).poses == ("lean_left",)


def test_a_skeleton_of_no_size_matches_nothing(watch):
    assert watch.see(0, Body([(0.5, 0.5, 0, 1)] * 33, 1.5)).poses == ()


def test_a_new_exercise_is_a_new_entry_and_no_code(tmp_path):
    content = site(tmp_path, HANDS_ON_HEAD)
    exercises = load_exercises(content)
    assert exercises["hands_on_head"].instruction == "Put your hands on your head."
    watch = Watch(exercises, load_cues(content))
    assert watch.see(0, figure(arm=130, forearm=255)).poses == ("hands_on_head",)
    assert watch.see(1, figure()).poses == ()


def test_a_sites_entry_replaces_the_shipped_one(tmp_path):
    content = site(tmp_path, HANDS_ON_HEAD.replace("hands_on_head", "toe_touch"))
    assert load_exercises(content)["toe_touch"].name == "head hold"


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[hand,", "[hnad,", "pose.0.distance.0: no joint is called 'hnad'; did you mean hand"),
        ("max: 0.5, ", "", "pose.0: give min, max or both"),
        ("max: 0.5", "min: 2, max: 1", "min must be less than max"),
        ("max: 0.5", "max: 0.5, tilt: [hip, knee]", "give exactly one of"),
        ("  pose:", "  alternatives: [flying]\n  pose:", "no other exercise flying"),
        ("max: 0.5", "max: 0.5, change: true", "a change belongs in phases"),
        ("  pose:", "  needs: [other_knee]\n  pose:", "only a condition can name"),
        ("  pose:", "  hold: 5\n  pose:", "hold: no such key"),
    ],
)
def test_a_mistake_is_reported_with_its_file_and_key(tmp_path, old, new, fault):
    with pytest.raises(RapportError, match=rf"ours\.yaml: hands_on_head.*{fault}"):
        load_exercises(site(tmp_path, HANDS_ON_HEAD.replace(old, new)))
