"""A WebSocket that keeps a page of the desk up to date."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import WebSocket, WebSocketDisconnect

from rapport_console.access import SIGNED_OUT, Caller, Role, caller_of

REPEAT_EVERY_S = 2  # the page takes silence for a lost link
_SETTLE_S = 0.05


async def feed(
    socket: WebSocket,
    role: Role,
    state: Callable[[Caller], Awaitable[dict[str, Any]]],
    next_change: Callable[[], asyncio.Event],
    answered: Callable[[str | None], None] = lambda _: None,
) -> None:
    """Send the state at each change, until the page leaves or its caller loses `role`."""

    async def hear() -> None:
        while (message := await socket.receive())["type"] != "websocket.disconnect":
            answered(message.get("text"))

    async def tell() -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):
            while (caller := caller_of(socket)).may(role):
                change = next_change()
                await socket.send_json(await state(caller))
                with contextlib.suppress(TimeoutError):
                    async with asyncio.timeout(REPEAT_EVERY_S):
                        await change.wait()
                    await asyncio.sleep(_SETTLE_S)
            await socket.close(SIGNED_OUT)

    await socket.accept()
    work = [asyncio.create_task(tell()), asyncio.create_task(hear())]
    try:
        done, _ = await asyncio.wait(work, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
    finally:
        for task in work:
            task.cancel()
