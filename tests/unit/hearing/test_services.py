"""audio-ingest and stt on a bus."""

import asyncio
from unittest.mock import Mock

import numpy as np
import pytest

from rapport import RapportError, plugins
from rapport.events.dialogue import ExpectationSet
from rapport.events.hearing import (
    RecognitionClosed,
    RecognitionRequested,
    SpeechCaptured,
    SpeechTranscribed,
    TurnDropped,
    TurnEnded,
    TurnStarted,
)
from rapport.events.robot import AudioCaptured, Capabilities, RobotAnnounced, RobotLost
from rapport.events.system import RobotTaken
from rapport.overload import Shed
from rapport.recognition import Recogniser, Recognition, RecognitionFailed, Transcript
from rapport.runner import distributed, embedded, running
from rapport.settings import Settings
from rapport.sound import RATE, resample, to_pcm
from tests.support import needs, speech
from tests.support.events import watch

PHRASE = "Why did you ask about my knee?"


@pytest.fixture
def settings():
    for name in ("silero-vad", "smart-turn", "whisper-base.en"):
        needs.model(name)
    # Whole recordings are sent at once here, so their transcripts queue up on a busy machine.
    return Settings.load(audio={"transcript_timeout_s": 60})


async def play(bus, robot, sound, rate=RATE, channels=1, encoding="s16"):
    await bus.publish(ExpectationSet(robot=robot, expect="open"))
    sound = resample(sound, RATE, rate)
    for start in range(0, len(sound), rate // 23):
        chunk = np.repeat(sound[start : start + rate // 23], channels)
        pcm = to_pcm(chunk) if encoding == "s16" else chunk.astype("<f4").tobytes()
        form = {"rate": rate, "channels": channels, "encoding": encoding}
        await bus.publish(AudioCaptured(robot=robot, pcm=pcm, **form))


async def test_each_robots_format_gives_the_same_text_over_nats(settings, nats, redis):
    robots = {"a": (48000, 2, "s16"), "b": (44100, 1, "f32"), "c": (8000, 1, "s16")}
    sound = np.pad(speech.spoken(PHRASE), (RATE // 4, 2 * RATE))
    settings = Settings.load(
        nats_url=nats.url, redis_url=redis.url, audio={"transcript_timeout_s": 60}
    )
    async with distributed(settings) as context, running(context, ["stt", "audio-ingest"]):
        turns, taken = await watch(context.bus, TurnEnded), await watch(context.bus, RobotTaken)
        for robot in robots:
            can = Capabilities(microphone=True)
            await context.bus.publish(RobotAnnounced(robot=robot, capabilities=can))
            await taken.next()
        await asyncio.gather(*(play(context.bus, r, sound, *form) for r, form in robots.items()))
        heard = [await turns.next(timeout=90) for _ in robots]
    assert {t.robot: speech.words(t.text) for t in heard} == dict.fromkeys(
        robots, speech.words(PHRASE)
    )


async def test_a_turn_ends_when_its_audio_stops_coming(context):
    async with running(context, ["stt", "audio-ingest"]):
        turns = await watch(context.bus, TurnEnded)
        await play(context.bus, "r", speech.spoken(PHRASE))
        assert speech.words((await turns.next(timeout=90)).text) == speech.words(PHRASE)


@pytest.mark.parametrize("reason", ["speech recognition did not answer", "the robot was lost"])
async def test_a_turn_that_cannot_end_is_dropped_with_the_reason(settings, reason):
    settings = Settings.load(audio={"transcript_timeout_s": 1})  # so as not to wait 10 s
    async with embedded(settings) as context, running(context, ["audio-ingest"]):
        turns = await watch(context.bus, TurnStarted, TurnDropped)
        await play(context.bus, "r", speech.spoken(PHRASE))
        if "lost" in reason:
            await context.bus.publish(RobotLost(robot="r"))
        started, dropped = await turns.next(), await turns.next()
    assert (dropped.turn, dropped.reason) == (started.turn, reason)


async def test_fitbots_method_without_a_model_is_refused(settings):
    async with embedded(Settings.load(audio={"end_of_turn": "llm"})) as context:
        with pytest.raises(RapportError, match=r"needs a language model: set \[llm\] url"):
            async with running(context, ["audio-ingest"]):
                pass


class Counting(Recogniser):
    """A third party's back end. Its transcript is its name and how many samples it was fed."""

    name = "local"

    def open(self, expectation, interim):
        return Count(self.name, interim)


class Cloud(Counting):
    name = "cloud"


class Count(Recognition):
    def __init__(self, name, interim):
        self.name, self.interim, self.samples = name, interim, 0

    def feed(self, samples):
        self.samples += len(samples)

    async def transcript(self):
        if self.name == "cloud" and self.samples == 300:
            raise RecognitionFailed("the link is down")
        if self.samples == 7:
            self.interim("thinking")
            await asyncio.Event().wait()
        return Transcript(f"{self.name} {self.samples}")


@pytest.fixture
async def site(monkeypatch):
    load, kinds = plugins.load, {"cloud": Cloud, "local": Counting}
    monkeypatch.setattr(plugins, "load", lambda group, name: kinds.get(name) or load(group, name))
    settings = Settings.load(stt={"recogniser": "cloud", "fallback": "local"})
    async with embedded(settings) as context:
        yield context


async def request(bus, **fields):
    await bus.publish(RecognitionRequested(robot="r", utterance="u", expect="open", **fields))


async def capture(bus, samples, pause=None):
    await bus.publish(SpeechCaptured(robot="r", utterance="u", pcm=bytes(2 * samples), pause=pause))


async def test_one_of_two_replicas_answers_every_pause_of_a_turn(site):
    async with running(site, ["stt", "stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus)
        for pause in (1, 2):
            await capture(site.bus, 100, pause)
            await words.next()
        await asyncio.sleep(0.05)
    assert [(w.pause, w.text) for w in words.seen] == [(1, "cloud 100"), (2, "cloud 200")]


async def test_another_replica_can_take_a_turn_over(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await capture(site.bus, 100)
        await capture(site.bus, 100, pause=1)
        await asyncio.sleep(0.05)
        assert not words.seen
        await request(site.bus)
        assert (await words.next()).text == "cloud 200"


async def test_the_fallback_gets_all_the_audio_of_a_failed_turn(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus)
        await capture(site.bus, 200)
        await capture(site.bus, 100, pause=1)
        assert (await words.next()).text == "local 300"


async def test_overheard_talk_never_reaches_the_cloud(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus, local=True)
        await capture(site.bus, 100, pause=1)
        assert (await words.next()).text == "local 100"


async def test_more_speech_cancels_the_work_on_the_last_pause(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus)
        await capture(site.bus, 7, pause=1)
        await words.next()
        await capture(site.bus, 93, pause=2)
        await words.next()
    assert [(w.pause, w.text) for w in words.seen] == [(None, "thinking"), (2, "cloud 100")]


async def test_a_closed_utterances_audio_is_let_go(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await capture(site.bus, 100)
        await site.bus.publish(RecognitionClosed(robot="r", utterance="u"))
        await capture(site.bus, 50, pause=1)
        await asyncio.sleep(0.05)
        await request(site.bus)
        assert (await words.next()).text == "cloud 50"


async def test_a_robots_flood_of_utterances_neither_evicts_nor_joins_anothers(site):
    async with running(site, ["stt"]):
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus)
        await capture(site.bus, 100)
        for name in ("u", *map(str, range(300))):
            await site.bus.publish(SpeechCaptured(robot="other", utterance=name, pcm=bytes(2)))
            await asyncio.sleep(0)
        await capture(site.bus, 100, pause=1)
        assert (await words.next()).text == "cloud 200"


@pytest.mark.parametrize(("level", "read"), [(Shed.OBJECTS, True), (Shed.MOOD, False)])
async def test_overload_sheds_the_voices_mood_but_not_its_words(site, level, read):
    async with running(site, ["stt"]) as (stt,):
        stt._overload.level, stt._emotion = level, Mock(**{"read.return_value": None})
        words = await watch(site.bus, SpeechTranscribed)
        await request(site.bus)
        await capture(site.bus, 100, pause=1)
        assert (await words.next()).text == "cloud 100"
        lasting = set(stt._tasks)
        await stt._follow(RecognitionClosed(robot="r", utterance="u", accepted=True))
        await asyncio.gather(*stt._tasks - lasting)
        assert stt._emotion.read.called == read
