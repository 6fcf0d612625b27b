"""The gateway with the real Piper voice."""

import contextlib

import numpy as np
import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.events.relay import RelayOpened, RelayVoiced, RelayWarningRequested, RelayWarningVoiced
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.speech import (
    SpeechFinished,
    SpeechForeseen,
    SpeechPrepared,
    SpeechRequested,
    VoicePlayed,
)
from rapport.lines import Lines
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport.sound import samples_of
from rapport.voice import Voice
from rapport_robot.clauses import clauses_of
from tests.support import needs
from tests.support.events import watch
from tests.unit.memory.desk import eventually

FIXED = "Well done."


@contextlib.asynccontextmanager
async def gateway(cache, **table):
    models = needs.model("en_US-ljspeech-medium").parent
    settings = Settings.load(
        models=models, model_cache=cache, gateway={"ahead_niceness": 0, **table}
    )
    async with embedded(settings) as context, running(context, ["robot-gateway"]):
        yield context.bus


async def foresee(bus, *lines):
    await bus.ask(SpeechForeseen(robot="site", lines=lines), SpeechPrepared, 300)


async def sound_of(bus, text, **voice):
    seen = await watch(bus, RelayVoiced, SpeechFinished)
    await bus.publish(RelayOpened(robot="r", capabilities=Capabilities(speaker=True)))
    await (await watch(bus, RobotAnnounced)).next()
    await bus.publish(SpeechRequested(robot="r", text=text, **voice))
    assert (await seen.next(SpeechFinished)).spoken == text
    return np.concatenate([np.zeros(0), *map(samples_of, seen.all(RelayVoiced))])


@pytest.fixture
def synthesised(monkeypatch):
    """The texts that were synthesised in this process."""
    texts, real = [], Voice.synthesise

    def noting(voice, text, pace):
        texts.append(text)
        return real(voice, text, pace)

    monkeypatch.setattr(Voice, "synthesise", noting)
    return texts


def files(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


async def test_each_step_of_volume_is_heard_without_clipping_or_synthesis(tmp_path, synthesised):
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus, FIXED)
        reference = await watch(bus, VoicePlayed)
        sounds = [await sound_of(bus, FIXED, volume=v) for v in (1, 0.5, 0.7, 1, 1.4, 2)]
        played = np.concatenate([samples_of(sound) for sound in reference.all(VoicePlayed)])
    steps_db = np.diff([20 * np.log10(sound.std()) for sound in sounds[1:]])
    assert min(steps_db) > 0.8  # the last step is the least, and varies with the synthesis
    assert min(steps_db[:-1]) > 2.4
    assert np.abs(played).max() < 0.91
    assert np.array_equal(sounds[0], sounds[3])
    assert np.array_equal(played, np.concatenate(sounds))
    assert FIXED not in synthesised


async def test_a_foreseen_line_is_slower_or_faster_when_that_is_asked(tmp_path):
    line = "Reach both arms up above your head."
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus, line)
        slow, usual, fast = [len(await sound_of(bus, line, pace=p)) for p in (0.7, 1, 1.25)]
    assert slow > 1.1 * usual
    assert fast < usual
    assert slow > 1.3 * fast


async def test_a_foreseen_line_needs_no_synthesis_now_or_at_the_next_start(tmp_path, synthesised):
    sounds = []
    for _ in range(2):
        async with gateway(tmp_path / "cache") as bus:
            await foresee(bus, FIXED)
            sounds.append(await sound_of(bus, FIXED))
    assert FIXED not in synthesised
    assert np.array_equal(*sounds)  # no two syntheses are alike
    assert np.abs(sounds[0][: 22050 // 40]).max() > 0.01


async def test_a_personal_line_is_neither_stored_nor_kept(tmp_path, synthesised):
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus)
        fixed = files(tmp_path / "cache")
        for _ in range(2):
            assert len(await sound_of(bus, "Hello, Jon.")) > 5000
    assert synthesised.count("Hello, Jon.") == 2
    assert files(tmp_path / "cache") == fixed


async def test_the_warnings_are_ready_with_no_dialogue_to_foresee_them(tmp_path, synthesised):
    warnings = [Lines(Content()).render(key) for key in ("brain_away", "hearing_lost")]
    async with gateway(tmp_path / "cache") as bus:
        await bus.publish(RelayOpened(robot="r", capabilities=Capabilities(speaker=True)))

        async def ready():
            return set(synthesised) >= set(clauses_of(" ".join(warnings)))

        await eventually(ready)
        sound = await bus.ask(RelayWarningRequested(robot="site"), RelayWarningVoiced, 60)
    assert np.abs(samples_of(sound)).max() > 0.1
    assert len(synthesised) == len(set(synthesised))


async def test_a_damaged_file_is_made_again(tmp_path):
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus, FIXED)
    file = files(tmp_path / "cache")[0]
    file.write_bytes(file.read_bytes()[:1000])
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus, FIXED)
    assert file.stat().st_size > 10000


async def test_a_cache_that_cannot_be_written_leaves_the_lines_in_memory(tmp_path, synthesised):
    (tmp_path / "cache").touch()
    async with gateway(tmp_path / "cache") as bus:
        await foresee(bus, FIXED)
        assert len(await sound_of(bus, FIXED)) > 5000
    assert FIXED not in synthesised


async def test_with_no_voice_nothing_is_synthesised(tmp_path, synthesised):
    async with gateway(tmp_path / "cache", voice="none") as bus:
        await foresee(bus, FIXED)
        assert len(await sound_of(bus, FIXED)) == 0
    assert not synthesised


async def test_an_unknown_robot_is_refused_without_repeating_its_url(tmp_path):
    with pytest.raises(RapportError, match=r"^'toaster' is not among the robots[a-z:, ]+$"):
        async with gateway(tmp_path, robot="toaster://secret"):
            pass
