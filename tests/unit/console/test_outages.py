"""The person's screen in Chromium, when it is the robot and loses a part of Rapport."""

import asyncio
import contextlib

import pytest
from playwright.async_api import expect

from rapport.content import Content
from rapport.events.desk import Attempt, SceneShown
from rapport.events.dialogue import ExpectationSet, StatusChanged
from rapport.events.relay import RelayHeard
from rapport.events.robot import HearingChanged, RobotAnnounced
from rapport.lines import Lines
from rapport.runner import distributed, running
from rapport.settings import Settings
from tests.support import needs
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console
from tests.support.events import watch

BRAIN_AWAY, HEARING_LOST = map(Lines(Content()).render, ("brain_away", "hearing_lost"))
VISIT = {"robot": "browser", "visit": "v"}

# Notes what the page plays and says, and gives it a cloud voice ahead of a local one.
LISTEN = """
Object.assign(window, { played: [], said: [], kinds: [], tracks: [] });
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...at) {
  const peak = this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b), 0);
  if (this.context.state === "running" && peak > 0.1) played.push(this.buffer.duration);
  return start.apply(this, at);
};
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => kinds.push(new Uint8Array(data.slice(0, 1))[0]));
  }
};
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  const stream = await open(wanted);
  tracks.push(...stream.getAudioTracks());
  return stream;
};
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [false, true].map((localService) => ({ localService, lang: "en-GB" }));
speechSynthesis.speak = ({ text, voice }) => said.push([text, voice.localService]);
"""  # noqa: E501
HAS_ITS_SOUND = "() => kinds.includes(3)"
PLAYED_ITS_SOUND = "() => played.some((seconds) => seconds > 5)"


@pytest.fixture
def voice():
    needs.model("en_US-ljspeech-medium")
    return "auto"


@pytest.fixture
def settings(port, voice):
    return Settings.load(console={"port": port}, gateway={"voice": voice})


class Exercising:
    """A dialogue in mid-exercise, the gateway and the console, each of which can be lost."""

    def __init__(self, context):
        self.context = context
        self.parts = {name: contextlib.AsyncExitStack() for name in ("console", "gateway")}

    async def answer(self, _):
        hold = Attempt(exercise="toe_touch", name="toe touch", hold_s=30)
        await self.context.bus.publish(ExpectationSet(expect="open", **VISIT))
        await self.context.bus.publish(StatusChanged(status="listening", **VISIT))
        await self.context.bus.publish(SceneShown(mode="adaptive", attempt=hold, **VISIT))

    async def start_gateway(self):
        await self.parts["gateway"].enter_async_context(running(self.context, ["robot-gateway"]))

    @contextlib.asynccontextmanager
    async def on_screen(self, **devices):
        self.dialogue = await self.context.bus.subscribe(RobotAnnounced, self.answer)
        async with self.parts["gateway"], self.parts["console"], chromium(**devices) as browser:
            await browser.add_init_script(LISTEN)
            await self.start_gateway()
            up = await self.parts["console"].enter_async_context(console(self.context))
            page = await up.screen(browser)
            await expect(page.get_by_role("progressbar")).to_be_visible()
            yield page


async def is_told_to_stop(page, words=BRAIN_AWAY):
    await expect(page.get_by_role("alert")).to_have_text(words)
    await expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)
    await expect(page.get_by_role("progressbar")).to_be_hidden()
    await expect(page.locator("#figure")).to_be_hidden()


@pytest.mark.parametrize("lost", ["console", "gateway"])
async def test_the_page_ends_the_exercise_and_speaks_by_itself(context, lost):
    visit = Exercising(context)
    async with visit.on_screen(devices=False) as page:
        await page.wait_for_function(HAS_ITS_SOUND, polling=100, timeout=120_000)
        assert await page.evaluate("played") == []
        await visit.parts[lost].aclose()
        await is_told_to_stop(page)
        await page.wait_for_function(PLAYED_ITS_SOUND, polling=100)
        assert await page.evaluate("said") == []
        assert await accessibility_faults(page) == []


async def test_with_nats_stopped_the_page_speaks_and_later_goes_on(port, voice, nats, redis):
    urls = {"nats_url": nats.url, "redis_url": redis.url}
    given = Settings.load(console={"port": port}, **urls)
    async with distributed(given) as context, Exercising(context).on_screen(devices=False) as page:
        await page.wait_for_function(HAS_ITS_SOUND, polling=100, timeout=120_000)
        await asyncio.to_thread(nats.stop)
        await is_told_to_stop(page)
        await page.wait_for_function(PLAYED_ITS_SOUND, polling=100)
        await asyncio.to_thread(nats.start)
        await expect(page.get_by_role("heading", level=1)).to_have_text("Your turn")
        await expect(page.get_by_text(BRAIN_AWAY)).to_be_hidden()


async def test_without_the_dialogue_the_page_leaves_the_speaking_to_the_gateway(context):
    visit = Exercising(context)
    async with visit.on_screen(devices=False) as page:
        await page.wait_for_function(HAS_ITS_SOUND, polling=100, timeout=120_000)
        await visit.dialogue.close()
        await is_told_to_stop(page)
        heard_out = "() => played.reduce((a, b) => a + b, 0) > 4"
        await page.wait_for_function(heard_out, polling=100)
        assert not await page.evaluate(PLAYED_ITS_SOUND)


@pytest.mark.parametrize("voice", ["none"])
async def test_a_page_that_has_no_sound_uses_only_a_local_voice(context):
    visit = Exercising(context)
    async with visit.on_screen(devices=False) as page:
        await visit.parts["console"].aclose()
        await is_told_to_stop(page)
        await page.wait_for_function("() => said.length", polling=100)
        assert await page.evaluate("said") == [[BRAIN_AWAY, True]]


@pytest.mark.parametrize("voice", ["none"])
async def test_an_unplugged_microphone_ends_the_exercise_and_leaves_the_buttons(context):
    seen = await watch(context.bus, RelayHeard, HearingChanged)
    async with Exercising(context).on_screen() as page:
        await seen.next(RelayHeard)
        await page.evaluate("tracks.forEach((track) => track.dispatchEvent(new Event('ended')))")
        await is_told_to_stop(page, HEARING_LOST)
        await expect(page.get_by_role("button", name="Yes")).to_be_visible()
        assert not seen.all(HearingChanged)[-1].working
