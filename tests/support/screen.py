"""Following a conversation on the robot's page by its questions' ids, whatever their wording."""

import contextlib

from playwright.async_api import TimeoutError as BrowserTimeout

_READY = """(before) => {
  const { status, asks, answered } = room.dataset;
  return ["listening", "asleep"].includes(status) && answered !== before && { asks };
}"""


async def last_turn(page):
    """The id of the last turn that the dialogue took in."""
    return await page.evaluate("room.dataset.answered ?? ''")


async def open_question(page, *, after=None, timeout_s=90):
    """Once the robot has finished, and has taken in a later turn than `after`. It may be ''."""
    ready = await page.wait_for_function(_READY, arg=after, polling=100, timeout=timeout_s * 1000)
    return (await ready.json_value())["asks"]


async def takes_a_turn(page, *, after, timeout_s):
    """Whether a later turn than `after` is taken in within that time."""
    with contextlib.suppress(BrowserTimeout):
        taken = "(before) => (room.dataset.answered ?? '') !== before"
        await page.wait_for_function(taken, arg=after, polling=100, timeout=timeout_s * 1000)
        return True
    return False
