"""The real client library, anonymous, against the loopback server in cloud.py."""

import asyncio

import google.auth
import pytest
from grpc import StatusCode

from rapport import RapportError
from rapport.recognition import Expectation, RecognitionFailed, Transcript
from rapport.settings import Settings
from rapport.sound import read_audio
from rapport_stt import google_api, google_phrase
from rapport_stt.fallback import WithFallback
from rapport_stt.google import GoogleRecogniser
from rapport_stt.google_settings import GoogleSettings
from tests.support import needs
from tests.unit.google_speech.cloud import Cloud, speech, text

ONE_API = pytest.mark.parametrize("cloud", ["v2"], indirect=True)


@pytest.fixture(autouse=True)
def _no_search_for_credentials(monkeypatch):
    monkeypatch.setattr(google.auth, "default", lambda *_, **__: pytest.fail("it went looking"))


@pytest.fixture(params=["v1", "v2"])
async def cloud(request):
    cloud = Cloud(request.param)
    await cloud.start()
    yield cloud
    await cloud.stop()


@pytest.fixture
async def start(cloud):
    started = []

    async def start(kind=GoogleRecogniser, **options):
        # The server shares this process's event loop, so a busy machine would miss the deadline.
        table = {"api": cloud.api, "endpoint": cloud.endpoint, "project": "gym", "deadline_s": 60}
        table |= {"credentials": None, **options}
        started.append(kind(Settings.load(google=table, stt={"recogniser": "google"})))
        await started[-1].start()
        return started[-1]

    yield start
    for recogniser in started:
        await recogniser.stop()


async def hear(recogniser, samples, *expectation):
    turn = recogniser.open(Expectation(*expectation), lambda _: None)
    try:
        turn.feed(samples)
        return await turn.transcript()
    finally:
        await turn.close()


async def until(check):
    async with asyncio.timeout(30):
        while not check():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def test_words_come_while_the_person_speaks_and_in_full_at_the_pause(start, cloud):
    interims = []
    turn = (await start()).open(Expectation(), interims.append)
    for n in range(1, 6):
        turn.feed(speech([n]))
        await until(lambda n=n: len(interims) == n)
    assert interims == [text(range(1, n + 1)) for n in range(1, 6)]
    assert await turn.transcript() == Transcript(text(range(1, 6)), 0.75)
    assert cloud.limits_hit == []


async def test_silence_gives_no_text(start):
    assert (await hear(await start(), speech([0, 0]))).text == ""


async def test_a_person_who_goes_on_after_a_pause_loses_nothing(start):
    turn = (await start()).open(Expectation(), lambda _: None)
    turn.feed(speech([4, 1]))
    waiting = asyncio.create_task(turn.transcript())
    await asyncio.sleep(0)
    waiting.cancel()
    turn.feed(speech([7]))
    assert (await turn.transcript()).text == text([4, 1, 7])
    turn.feed(speech([2]))
    assert (await turn.transcript()).text == text([4, 1, 7, 2])


@pytest.mark.parametrize("answered", [True, False])
async def test_a_pin_said_a_digit_at_a_time_reaches_google_whole(start, cloud, answered):
    turn = (await start()).open(Expectation("digits"), lambda _: None)
    for digit in (4, 1, 7):
        turn.feed(speech([digit]))
        waiting = asyncio.create_task(turn.transcript())
        await (waiting if answered else asyncio.sleep(0))
        waiting.cancel()
    turn.feed(speech([2]))
    assert (await turn.transcript()).text == text([4, 1, 7, 2])
    assert [4, 1, 7, 2] in cloud.finished
    await turn.close()


async def test_no_word_is_lost_or_doubled_across_the_stream_limit(start, cloud):
    cloud.limit_s = 1.35  # in the middle of the fifth word, and after the fourth's interim result
    words = range(1, 16)
    assert (await hear(await start(), speech(words))).text == text(words)
    assert cloud.limits_hit.count("length") >= 3
    assert set(cloud.limits_hit) == {"length"}


async def test_no_word_is_lost_after_google_gives_up_on_a_quiet_stream(start, cloud):
    cloud.idle_s = 0.3
    turn = (await start()).open(Expectation(), lambda _: None)
    turn.feed(speech([1, 2, 3, 4]))
    await until(lambda: "idle" in cloud.limits_hit)
    cloud.idle_s = 10
    turn.feed(speech([5]))
    assert (await turn.transcript()).text == text(range(1, 6))


async def test_no_stream_stays_open_through_a_long_quiet(start, cloud, monkeypatch):
    monkeypatch.setattr(google_phrase, "IDLE_S", 0.1)
    turn = (await start()).open(Expectation(), lambda _: None)
    turn.feed(speech([1]))
    await until(lambda: cloud.openings and not cloud.open_streams)
    turn.feed(speech([2]))
    assert (await turn.transcript()).text == text([1, 2])
    assert (len(cloud.openings), cloud.limits_hit) == (2, [])


@ONE_API
async def test_a_whole_recording_is_sent_at_googles_pace(start, cloud, monkeypatch):
    monkeypatch.setattr(google_phrase, "AHEAD_S", 0.2)
    cloud.ahead_s = 2.5
    words = range(1, 13)
    assert (await hear(await start(), speech(words))).text == text(words)


@pytest.mark.parametrize("trouble", [StatusCode.UNAVAILABLE, StatusCode.INTERNAL, "end"])
async def test_a_passing_trouble_is_ridden_out(start, cloud, trouble):
    cloud.troubles = [trouble, trouble]
    assert (await hear(await start(), speech(range(1, 9)))).text == text(range(1, 9))
    assert len(cloud.openings) == 3


@ONE_API
@pytest.mark.parametrize(
    ("status", "streams"),
    [
        (StatusCode.UNAVAILABLE, 3),
        (StatusCode.UNAUTHENTICATED, 1),
        (StatusCode.PERMISSION_DENIED, 1),
        (StatusCode.INVALID_ARGUMENT, 1),
        (StatusCode.RESOURCE_EXHAUSTED, 1),
    ],
)
async def test_a_lasting_trouble_fails_the_turn_and_spares_the_next(start, cloud, status, streams):
    cloud.troubles = [status] * 9
    recogniser = await start(rest_s=3600)
    for _ in range(2):
        with pytest.raises(RecognitionFailed, match="As ordered"):
            await hear(recogniser, speech([1]))
    assert len(cloud.openings) == streams


async def test_google_is_tried_again_after_its_rest(start, cloud):
    cloud.troubles = [StatusCode.RESOURCE_EXHAUSTED]
    recogniser = await start(rest_s=0)
    with pytest.raises(RecognitionFailed):
        await hear(recogniser, speech([1]))
    assert (await hear(recogniser, speech([2]))).text == text([2])


async def test_a_hung_stream_is_given_up_at_the_deadline_and_closed(start, cloud):
    cloud.troubles = ["hang"]
    turn = (await start(deadline_s=0.2)).open(Expectation(), lambda _: None)
    turn.feed(speech([1]))
    await until(lambda: cloud.openings)
    with pytest.raises(RecognitionFailed, match=r"no answer within 0\.2 s"):
        await turn.transcript()
    await until(lambda: not cloud.open_streams)


@ONE_API
async def test_whisper_hears_the_whole_turn_when_google_cannot_be_reached(start, cloud):
    clip = next(row for row in needs.labels("speech/commands") if row["text"] == "yes")
    for name in WithFallback.models(Settings.load()):
        needs.model(name)
    recogniser = await start(WithFallback)
    await cloud.stop()
    heard = await hear(recogniser, read_audio(clip["path"]), "yes-no")
    assert heard.text.lower().strip(".!") == "yes"


async def test_hints_follow_the_expectation_within_googles_limits(start, cloud):
    recogniser = await start()
    await hear(recogniser, speech([1]), "yes-no", ("toe touch", "$MONEY", "x" * 101))
    assert cloud.hints() == ["yes", "no", "toe touch", "MONEY"]
    await hear(recogniser, speech([1]), "digits")
    assert cloud.hints() == (["$OOV_CLASS_DIGIT_SEQUENCE"] if cloud.api == "v1" else [])
    many = tuple(f"{n} {'é' * 90}" for n in range(500))
    assert (await hear(recogniser, speech([1]), "open", many)).text == text([1])
    assert cloud.hints()[:20] == list(many[:20])


async def test_peoples_names_leave_the_site_only_if_the_operator_says_so(start, cloud):
    await hear(await start(), speech([1]), "name", ("Mabel",))
    assert cloud.hints() == []
    await hear(await start(send_names=True), speech([1]), "name", ("Mabel",))
    assert cloud.hints() == ["Mabel"]


@ONE_API
@pytest.mark.parametrize("content", ["", "[]", '{"type": "authorized_user", "secret": "hunter2"}'])
async def test_a_file_that_is_not_a_key_is_named_and_not_quoted(start, tmp_path, content):
    (tmp_path / "key.json").write_text(content)
    with pytest.raises(RapportError, match=r"key\.json: not the JSON key file of a [\w ]+$"):
        await start(credentials=tmp_path / "key.json")


@ONE_API
async def test_without_a_key_only_loopback_is_allowed(start, monkeypatch):
    monkeypatch.setattr(google_api, "is_loopback", lambda _: False)
    with pytest.raises(RapportError, match=r"\[google\] credentials: name the key file"):
        await start()


def test_the_location_chooses_the_address():
    def address(**options):
        return google_api.endpoint(GoogleSettings(**options))

    assert address() == "speech.googleapis.com:443"
    assert address(api="v2", location="eu") == "eu-speech.googleapis.com:443"
    assert google_api.is_loopback(address(endpoint="[::1]:9000"))
    assert not google_api.is_loopback(address())
