"""`rapport transcribe`."""

import wave

import numpy as np
import pytest
from rapidfuzz.distance import Levenshtein

from rapport import RapportError
from rapport.models.whisper_ct2 import build
from rapport.sound import RATE, resample, to_pcm
from tests.support import needs, speech
from tests.support.cli import json_lines, rapport

ONE_THREAD = {"RAPPORT_STT__THREADS": 1}  # the same words for less processor time


def save(path, sound, rate=RATE, channels=1):
    with wave.open(str(path), "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(to_pcm(np.repeat(resample(sound, RATE, rate), channels)))
    return path


@pytest.fixture(autouse=True)
def _models():
    needs.model("silero-vad")
    needs.model("whisper-base.en")


def test_good_files_are_done_and_each_bad_one_gets_a_line(tmp_path):
    pin = speech.spoken("four one seven two")
    good = [
        save(tmp_path / "stereo.wav", pin, 48000, 2),
        save(tmp_path / "phone.wav", pin, 8000),
        save(tmp_path / "silence.wav", speech.silence(3)),
        save(tmp_path / "empty.wav", speech.silence(0)),
    ]
    bad = [tmp_path / "notes.wav", tmp_path / "missing.wav"]
    bad[0].write_text("not audio")
    done = rapport("transcribe", "--json", "--expect", "digits", *bad, *good, env=ONE_THREAD)
    lines = json_lines(done)
    assert [line["file"] for line in lines] == list(map(str, good))
    assert [line["digits"] for line in lines] == ["4172", "4172", "", ""]
    assert [line["text"] for line in lines[2:]] == ["", ""]
    assert done.returncode == 2
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == list(map(str, bad))


def test_a_recording_longer_than_whispers_window_loses_nothing(tmp_path):
    rows = speech.rows("sentences", "tuning")[:8]
    sound = np.concatenate([speech.sound(row["path"]) for row in rows])
    assert len(sound) > 31 * RATE
    done = rapport("transcribe", save(tmp_path / "long.wav", sound), env=ONE_THREAD)
    said = speech.words(" ".join(row["text"] for row in rows))
    assert Levenshtein.distance(said, speech.words(done.stdout)) < 0.15 * len(said)


def test_files_that_are_not_whisper_are_refused_in_one_line(tmp_path):
    names = ("model.safetensors", "config.json", "generation_config.json", "tokenizer.json")
    for name in names:
        (tmp_path / name).write_text("{}")
    with pytest.raises(RapportError, match="not a Whisper model"):
        build({name: tmp_path / name for name in names}, tmp_path)
