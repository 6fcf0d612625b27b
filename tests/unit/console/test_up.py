"""`rapport up` as a user runs it: every service, the real models, and Chromium as the robot."""

import asyncio
import base64
import contextlib
import json
import re
import signal
import socket
import time

import numpy as np
import pytest
from playwright.async_api import expect

from rapport.sound import to_pcm
from tests.support import needs, speech
from tests.support.browser import accessibility_faults, chromium
from tests.support.cli import COMMAND, rapport
from tests.support.screen import last_turn, open_question, takes_a_turn
from tests.support.servers import free_port

# A microphone that hears what `speak` plays, and a camera that sees the photo given to `show`.
# `audibleS` adds up the seconds in which the page itself put out sound.
ROOM = """
const start = AudioBufferSourceNode.prototype.start;
let air, microphone, photo;
const decoded = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
window.show = async (jpeg) => void (photo = await createImageBitmap(new Blob([decoded(jpeg)])));
window.speak = (pcm) => {
  const samples = Float32Array.from(new Int16Array(decoded(pcm).buffer), (each) => each / 32768);
  const buffer = air.createBuffer(1, samples.length, 16000);
  buffer.copyToChannel(samples, 0);
  const mouth = new AudioBufferSourceNode(air, { buffer });
  mouth.connect(microphone);
  start.call(mouth);
  return new Promise((spoken) => (mouth.onended = () => spoken()));
};
// Inside the page's own audio graph: a stream from another would drop samples on a loaded machine.
AudioContext.prototype.createMediaStreamSource = function () {
  air = this;
  microphone = new GainNode(air);
  const silence = new ConstantSourceNode(air, { offset: 0 });
  silence.connect(microphone);
  silence.start();
  return microphone;
};
const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (ask) navigator.mediaDevices.getUserMedia = async ({ audio }) => {
  if (audio) return ask({ audio });
  const canvas = document.createElement("canvas");
  setInterval(() => {
    Object.assign(canvas, { width: photo.width, height: photo.height });
    canvas.getContext("2d").drawImage(photo, 0, 0);
  }, 200);
  return canvas.captureStream();
};
window.audibleS = 0;
AudioBufferSourceNode.prototype.start = function (...when) {
  const tap = new AnalyserNode(this.context);
  this.connect(tap);
  this.addEventListener("ended", () => {
    const played = new Float32Array(tap.fftSize);
    tap.getFloatTimeDomainData(played);
    if (played.some((sample) => Math.abs(sample) > 0.02)) window.audibleS += this.buffer.duration;
  });
  start.apply(this, when);
};
"""
SKELETON_IS_DRAWN = """() => overlay.getContext("2d")
  .getImageData(0, 0, overlay.width, overlay.height).data.some(Boolean)"""
# It shows for four seconds, which polling from outside can miss on a loaded machine.
NOTE_PART_OF_A_HOLD = """() => new MutationObserver(() => {
  const bar = document.querySelector("[role=progressbar]");
  if (bar?.checkVisibility() && /[1-4]\\/5/.test(bar.textContent)) window.heldInPart = true;
}).observe(document.body, { subtree: true, childList: true, characterData: true })"""
ONE_STRETCH = "name: one gentle stretch\nexercises: [arms_overhead]\n"

# What the visitor says when the robot has asked this: a person's recordings, or else synthesised.
YES, NO = ("commands/gsc_yes",), ("commands/gsc_no",)
ANSWERS = {
    **dict.fromkeys(("met_before", "pain_check", "doubt"), NO),
    **dict.fromkeys(("consent", "confirm_name", "retry", "offer_routine", "placement"), YES),
    "name": "My name is Arthur.",
    "pin": tuple(f"digits/gsc_{digit}" for digit in ("four", "one", "seven", "two")),
    "posture": "Standing, please.",
    "since": "Very well, thank you.",
}
RETURNING = ANSWERS | {"met_before": "Yes, we have."}
UNHEARD_S, REST_OF_TURN_S = 40, 10


def voiced(answer):
    if isinstance(answer, str):
        return speech.spoken(answer)
    takes = (needs.data(f"speech/{word}_439c84f4_nohash_1.flac") for word in answer)
    return np.concatenate([speech.sound(take) for take in takes])


@contextlib.asynccontextmanager
async def started(tmp_path):
    """Gives the two links that it prints."""
    (tmp_path / "kg" / "routines").mkdir(parents=True)
    (tmp_path / "kg" / "routines" / "stretch.yaml").write_text(ONE_STRETCH)
    (tmp_path / "up.toml").write_text(
        f"kg = '{tmp_path / 'kg'}'\n[dialogue]\nsilence_s = 60\n[gateway]\npace = 1.6\n"
    )
    arguments = "up", "--port", str(free_port()), "--config", tmp_path / "up.toml"
    with (tmp_path / "errors").open("w") as errors:
        up = await asyncio.create_subprocess_exec(
            *COMMAND, *arguments, stdout=asyncio.subprocess.PIPE, stderr=errors
        )
    try:
        yield [re.search(r"http\S+", (await up.stdout.readline()).decode())[0] for _ in range(2)]
        up.send_signal(signal.SIGINT)
        assert await up.wait() == 0
    finally:
        if up.returncode is None:
            up.kill()
            await up.wait()
    assert "Traceback" not in (tmp_path / "errors").read_text()


class Visitor:
    """Like a person, they answer what was asked, and again if the robot did not catch it."""

    def __init__(self, page):
        self.page = page
        page.on("websocket", lambda socket: socket.on("framereceived", self._note))

    def _note(self, message):
        """pytest shows the conversation if the test fails."""
        if isinstance(message, str) and json.loads(message).get("type") in ("caption", "ended"):
            print(time.strftime("%X"), message)

    async def says(self, text):
        sound = to_pcm(await asyncio.to_thread(voiced, text))
        await self.page.evaluate("speak", base64.b64encode(sound).decode())

    async def stands(self, photo):
        jpeg = needs.data(f"vision/poses/{photo}.jpg").read_bytes()
        await self.page.evaluate("show", base64.b64encode(jpeg).decode())

    async def talks_until(self, *questions, answers=ANSWERS):
        """Answers each open question by its id, until the robot waits at one of these."""
        for _ in range(25):
            asks = await open_question(self.page)
            if asks in questions:
                return
            if asks not in answers:
                break
            await self.is_answered(answers[asks])
        said = await self.page.locator("#captions").inner_text()
        pytest.fail(f"at {asks!r}, and not at {questions}:\n{said}")

    async def is_answered(self, text):
        """Returns when the robot has finished its reply to the whole of it."""
        page = self.page
        asked, before = await open_question(page), await last_turn(page)
        for _ in range(4):
            await self.says(text)
            if await takes_a_turn(page, after=before, timeout_s=UNHEARD_S):
                break
        else:
            pytest.fail(f"no reply to {text!r}")
        # A turn that was cut at a pause is reopened, and until its rest has been recognised the
        # robot listens at the same question again.
        while True:
            taken = await last_turn(page)
            if await open_question(page) != asked:
                return
            if not await takes_a_turn(page, after=taken, timeout_s=REST_OF_TURN_S):
                return

    async def wakes_the_robot(self):
        for _ in range(3):
            await self.is_answered("Activate coaching.")
            if await open_question(self.page):
                return
        pytest.fail("the robot did not wake")

    async def says_goodbye(self):
        for _ in range(3):
            await self.is_answered("Goodbye.")
            if not await open_question(self.page):
                break
        await expect(self.page.get_by_text("Say “activate coaching”")).to_be_visible()


async def test_a_whole_spoken_visit_from_the_printed_links(tmp_path):
    needs.model("en_US-john-medium")
    async with started(tmp_path) as (screen_link, desk_link), chromium() as browser:
        await browser.add_init_script(ROOM)
        page = await browser.new_page()
        visitor = Visitor(page)
        await page.goto(screen_link)
        await expect(page.get_by_role("button", name="Switch on")).to_be_visible()
        await visitor.stands("standing_11")
        await page.get_by_role("button", name="Switch on").click()
        await expect(page.get_by_text("Say “activate coaching”")).to_be_visible()
        await expect(page.get_by_role("img", name="Your picture")).to_be_visible()

        await visitor.wakes_the_robot()
        await visitor.talks_until("exercise")
        await page.wait_for_function(SKELETON_IS_DRAWN, polling=200)
        await page.evaluate(NOTE_PART_OF_A_HOLD)
        await visitor.stands("arms_overhead_01")
        await page.wait_for_function("() => window.heldInPart", polling=200, timeout=90_000)
        await expect(page.locator("#room")).not_to_have_attribute("data-asks", "exercise")
        await visitor.says_goodbye()
        assert await page.evaluate("audibleS") > 5

        await page.goto(desk_link)
        await page.get_by_label("Your name").fill("Sam")
        await page.get_by_label("Choose a password").fill("three plain words")
        assert await accessibility_faults(page) == []
        await page.get_by_role("button", name="Create the account").click()
        await expect(page.locator(".delay")).to_have_text(re.compile(r"\d\.\d\d s"))
        await page.get_by_role("button", name="Sign out").click()
        await page.wait_for_url("**/sign-in")
        await page.goto(page.url.replace("/sign-in", "/desk/people"))
        await page.get_by_role("textbox", name="Name").fill("Sam")
        await page.get_by_role("textbox", name="Password").fill("three plain words")
        await page.get_by_role("button", name="Sign in").click()
        await page.get_by_role("table").get_by_role("link").click()
        await page.locator("a[href*='/visits/']").click()
        timeline = page.locator("#timeline")
        await expect(timeline).to_contain_text(re.compile("done, . s, seen by the camera"))
        assert not re.search("4172|seven", await timeline.text_content(), re.IGNORECASE)


async def test_a_fall_that_is_mentioned_aloud_pauses_exercise_until_the_desk_reviews_it(tmp_path):
    async def comes_back():
        await visitor.says_goodbye()
        await visitor.wakes_the_robot()

    needs.model("en_US-john-medium")
    async with started(tmp_path) as (screen_link, desk_link), chromium() as browser:
        await browser.add_init_script(ROOM)
        page, desk = await browser.new_page(), await browser.new_page()
        visitor = Visitor(page)
        await desk.goto(desk_link)
        await desk.get_by_label("Your name").fill("Sam")
        await desk.get_by_label("Choose a password").fill("three plain words")
        await desk.get_by_role("button", name="Create the account").click()
        await expect(desk.get_by_role("link", name="Concerns")).to_be_visible()
        await page.goto(screen_link)
        await expect(page.get_by_role("button", name="Switch on")).to_be_visible()
        await visitor.stands("standing_11")
        await page.get_by_role("button", name="Switch on").click()
        await expect(page.get_by_text("Say “activate coaching”")).to_be_visible()

        await visitor.wakes_the_robot()
        await visitor.talks_until("offer_routine")
        await visitor.is_answered("I had a fall yesterday.")
        await visitor.talks_until("anything_else")
        await comes_back()
        await visitor.talks_until("anything_else", answers=RETURNING)
        await expect(page.get_by_role("log")).to_contain_text("until the staff have checked")

        await desk.get_by_role("link", name="Concerns").click()
        await expect(desk.get_by_role("main")).to_contain_text("had a fall yesterday")
        await desk.screenshot(path=tmp_path / "concerns.png")
        await desk.get_by_role("button", name="Review").click()
        await expect(desk.get_by_role("main")).to_contain_text("No concern is waiting")
        await comes_back()
        await visitor.talks_until("exercise", answers=RETURNING)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "is in use: choose another with --port"),
        (["--port", "99999"], "port: Input should be less than or equal to 65535"),
        (["--port", "FREE", "--robot", "toaster://x"], "'toaster' is not among the robots"),
    ],
)
def test_a_bad_start_gives_one_line_before_any_model_is_needed(tmp_path, arguments, message):
    no_models = {"RAPPORT_OFFLINE": 1, "RAPPORT_MODEL_CACHE": tmp_path, "RAPPORT_MODELS": tmp_path}
    arguments = [free_port() if argument == "FREE" else argument for argument in arguments]
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = rapport("up", "--port", taken.getsockname()[1], *arguments, env=no_models)
    [line] = done.stderr.splitlines()
    assert done.returncode == 2
    assert message in line
