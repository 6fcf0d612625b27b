import shutil
import wave

import numpy as np
import pytest
from PIL import Image

from rapport import RapportError
from rapport_vision.draw import Drawing
from rapport_vision.media import read_clip, read_photo
from rapport_vision.review import review_file
from tests.support import needs
from tests.support.cli import json_lines, rapport
from tests.unit.vision.footage import View, filmed
from tests.unit.vision.pictures import photo, write_clip


def clip_of(source, path):
    """Its first two seconds, which end too soon for the live service's wait."""
    return write_clip(path, [still.picture for still in filmed(source, View())][:21])


def test_the_good_files_are_done_and_each_bad_one_gets_one_line(tmp_path):
    (tmp_path / "cache").mkdir()
    (tmp_path / "cache" / "pose").symlink_to(needs.model("pose"))
    env = {"RAPPORT_MODELS": needs.data("models"), "RAPPORT_MODEL_CACHE": tmp_path / "cache"}
    good = [
        needs.data(f"vision/{n}") for n in ("poses/toe_touch_03.jpg", "videos/curl_dumbbell.mp4")
    ]
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "cut.jpg").write_bytes(good[0].read_bytes()[:3000])
    (tmp_path / "cut.mp4").write_bytes(good[1].read_bytes()[:300])
    (tmp_path / "list.m3u8").write_text("#EXTM3U\n#EXTINF:1,\ncut.mp4\n")
    Image.new("RGB", (320, 240)).save(tmp_path / "black.png")
    with wave.open(str(tmp_path / "sound.wav"), "w") as sound:
        sound.setparams((1, 2, 16000, 0, "NONE", ""))
    names = "empty.jpg cut.jpg cut.mp4 list.m3u8 black.png sound.wav gone.jpg cache"
    bad = [tmp_path / name for name in names.split()]

    crumple = clip_of(needs.data("vision/floor/fall_crumple.mp4"), tmp_path / "fall.mp4")

    done = rapport("see", "--json", *bad, *good, crumple, env=env)

    assert done.returncode == 2
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == [str(p) for p in bad]
    still, moving, falling = json_lines(done)
    assert (falling["fall"], falling["fall_sure"]) == (True, True)
    assert (still["file"], still["poses"], still["fall"]) == (str(good[0]), ["toe_touch"], False)
    assert still["fall_sure"] is None
    assert set(still["objects"][0]) == {"label", "score", "xyxy"}
    assert moving["reps"] == {"squat": 0, "pushup": 0, "jumping_jack": 0, "curl": 1}
    assert moving["range_of_motion"]["curl"] > 100
    assert "person" in {thing["label"] for thing in moving["objects"]}


@pytest.mark.parametrize(
    ("name", "mode", "times"),
    [("a.PNG", "RGBA", 1), ("a.jpg", "L", 1), ("a.jpg", "CMYK", 1), ("a.webp", "RGB", 1),
     ("a.gif", "P", 1), ("large.jpeg", "RGB", 7)],
)  # fmt: skip
def test_a_photo_is_read_however_it_was_saved(sense, tmp_path, name, mode, times):
    image = Image.fromarray(photo("arms_overhead_19")).convert(mode)
    image.resize((image.width * times, image.height * times)).save(tmp_path / name)
    assert review_file(sense, tmp_path / name).poses == ["arms_overhead"]


@pytest.mark.parametrize("name", ["out.png", "out.mp4", "out.webm"])
def test_the_skeleton_is_drawn_on_a_photo_or_clip(sense, tmp_path, name):
    source, out = needs.data("vision/poses/arms_overhead_11.jpg"), tmp_path / name
    if name != "out.png":
        source = write_clip(tmp_path / "in.mp4", [photo("arms_overhead_11")] * 5)
    with Drawing(out) as drawing:
        review_file(sense, source, each=drawing.add)
    stills = [read_photo(out)] if name == "out.png" else list(read_clip(out))
    assert stills[-1].time == pytest.approx(0 if name == "out.png" else 0.4)
    red, green, _ = stills[-1].picture.astype(int).transpose(2, 0, 1)
    assert np.count_nonzero(green - red > 100) > 500


@pytest.mark.parametrize(("name", "fault"), [("out.mp4", "a photo is"), ("no/out.png", "No such")])
def test_a_drawing_that_cannot_be_written_says_why(sense, tmp_path, name, fault):
    with pytest.raises(RapportError, match=fault), Drawing(tmp_path / name) as drawing:
        review_file(sense, needs.data("vision/poses/standing_11.jpg"), each=drawing.add)
    assert not list(tmp_path.glob("*out*"))


def test_a_drawing_never_replaces_its_source(tmp_path):
    source = shutil.copy(needs.data("vision/poses/standing_11.jpg"), tmp_path)
    done = rapport("see", source, "--draw", tmp_path)
    assert done.returncode == 2
    assert "would write over an input" in done.stderr
