"""Real photos and clips through the pose model. Clips have a robot's 10 frames a second."""

from itertools import takewhile

import numpy as np
import pytest
from PIL import Image

from rapport.content import Content
from rapport.exercises import load_exercises
from rapport_vision.frames import flipped
from rapport_vision.media import read_photo
from rapport_vision.placement import load_cues
from rapport_vision.pose import spot
from rapport_vision.review import review_file, review_stills
from rapport_vision.watch import Watch
from tests.support import needs
from tests.unit.vision.footage import LANDED, View, clips, falls_in, filmed, paced, skeletons
from tests.unit.vision.pictures import clip, jpeg, photo, shown, write_clip
from tests.unit.vision.scores import score_photos

pytestmark = pytest.mark.xdist_group("footage")  # one worker finds the skeletons for all


def readings(sense, stills, exercise=None):
    seen = []
    review_stills(sense, stills, exercise=exercise, each=lambda _, review: seen.append(review.now))
    return seen


@pytest.fixture(scope="module")
def bodies(sense):
    rows = needs.labels("vision/poses")
    return [(row["label"], spot(sense.networks, read_photo(row["path"]).picture)) for row in rows]


@pytest.fixture(scope="module")
def footage(sense):
    return {name: skeletons(sense, filmed(row["path"], View())) for name, row in clips().items()}


def scored(bodies, rules):
    exercises, cues = load_exercises(Content(), rules), load_cues(Content())
    table = score_photos((label, Watch(exercises, cues).see(0, b).poses) for label, b in bodies)
    return {group: count / total for group, (count, total) in table.items()}


def test_the_stretches_are_found_and_nothing_else_is_credited(bodies):
    share = scored(bodies, "rapport")
    assert share["arms_overhead"] >= 0.95
    assert share["toe_touch"] == 1
    assert share["lean"] >= 0.8
    assert share["false"] <= 0.02
    assert share["standing"] == 0


def test_stretchbots_rules_can_be_selected_faults_and_all(bodies):
    share = scored(bodies, "stretchbot")
    assert share["arms_overhead"] >= 0.9
    assert share["standing"] > 0.3


def test_every_fall_is_found_once_whether_slow_quick_or_cut_short(footage):
    for name, landed_s in LANDED.items():
        frames = footage[name]
        assert [fall.sure for fall in falls_in(frames)] == [True], name
        short = [frame for frame in frames if frame[0] < landed_s + 1]
        for altered in (paced(frames, 3), paced(frames, 0.75), frames[::3], short):
            assert len(falls_in(altered)) == 1, name


def test_no_other_clip_shows_a_fall_nor_does_getting_up(footage):
    for name, frames in footage.items():
        backwards = paced(frames[::-1], -1)
        for altered in [backwards] if name in LANDED else [frames, paced(frames, 2), backwards]:
            assert not falls_in(altered), name


def test_repetitions_on_every_clip(sense, footage):
    errors = []
    for name, row in clips().items():
        watch = sense.watch(count_all=True)
        for time, body, cut in footage[name]:
            watch.see(time, body, cut=cut)
        reps = {key: counter.count for key, counter in watch.counters.items()}
        if row["activity"] in reps:
            errors.append(abs(reps.pop(row["activity"]) - int(row["reps"])))
        assert not any(reps.values()), name
    assert max(errors) <= 1
    assert errors.count(0) >= 0.8 * len(errors)


def test_left_is_left_when_plain_mirrored_or_rotated_by_metadata(sense, tmp_path):
    lean = photo("side_bend_left_01")
    sideways, exif = np.rot90(lean), Image.Exif()
    exif[0x0112] = 6
    (tmp_path / "plain.jpg").write_bytes(jpeg(lean))
    (tmp_path / "mirrored.jpg").write_bytes(jpeg(flipped(lean)))
    (tmp_path / "phone.jpg").write_bytes(jpeg(sideways, exif=exif))
    write_clip(tmp_path / "phone.mp4", [sideways] * 6, rotation=-90)
    for name in ("plain.jpg", "mirrored.jpg", "phone.jpg", "phone.mp4"):
        review = review_file(sense, tmp_path / name, mirrored=name == "mirrored.jpg")
        assert review.poses == ["lean_left"], name
    assert review_file(sense, tmp_path / "mirrored.jpg").poses == ["lean_right"]


@pytest.mark.parametrize("exercise", ["squat", "toe_touch"])
def test_someone_standing_cropped_at_the_waist_is_asked_to_show_their_legs(sense, exercise):
    (reading,) = readings(sense, shown([photo("standing_11")[:235]]), exercise)
    assert "I can't see your legs" in reading.check.cue
    assert not reading.check.matched
    assert {"legs", "feet"} <= set(reading.unseen)
    assert exercise not in reading.checkable
    assert "arms_overhead" in reading.checkable


@pytest.mark.parametrize("name", ["squat_front", "squat_side"])
def test_squats_cropped_at_the_waist_are_not_counted(sense, name):
    stills = takewhile(lambda still: still.time < 5, clip(name, rate=6))
    seen = readings(sense, [s._replace(picture=s.picture[:190].copy()) for s in stills], "squat")
    assert seen[-1].check.reps == 0
    assert "I can't see your legs" in seen[0].check.cue
    assert not any(reading.fall for reading in seen)


@pytest.mark.parametrize(("size", "speed"), [(1.0, 20), (1.5, 12), (1.5, -25)])
def test_a_hold_goes_on_with_the_first_person_when_a_second_walks_through(sense, size, speed):
    room = photo("arms_overhead_38")
    walker = Image.fromarray(photo("tree_hands_at_chest_07"))
    walker = np.asarray(
        walker.resize((round(walker.width * size * 300 / walker.height), round(size * 300)))
    )
    walker = walker[: room.shape[0]]
    rows, columns = np.nonzero(walker.min(axis=2) < 225)
    frames = [room] * 10
    for left in range(-walker.shape[1], room.shape[1], abs(speed))[:: np.sign(speed)]:
        inside = (columns + left >= 0) & (columns + left < room.shape[1])
        frames.append(room.copy())
        frames[-1][rows[inside], columns[inside] + left] = walker[rows[inside], columns[inside]]
    held = [reading.check.matched for reading in readings(sense, shown(frames), "arms_overhead")]
    assert all(held[:10])
    assert all(held[-8:]), "the tracking left with the passer-by"
    assert sum(held) >= 0.7 * len(held)


def test_after_a_cut_the_person_is_picked_up_within_a_second_and_has_not_fallen(sense):
    script = [
        ("standing_02", ()),
        ("lying_01", ()),  # the same room and the same man
        ("toe_touch_01", ("toe_touch",)),
        ("arms_overhead_19", ("arms_overhead",)),
        ("standing_11", ()),
        ("plank_01", ()),
        ("side_bend_right_02", ("lean_right",)),
        ("side_bend_left_01", ("lean_left",)),
    ]
    seen = readings(sense, shown([p for name, _ in script for p in [photo(name)] * 12]))
    assert [reading.poses for reading in seen[10::12]] == [poses for _, poses in script]
    assert not any(reading.fall for reading in seen)
