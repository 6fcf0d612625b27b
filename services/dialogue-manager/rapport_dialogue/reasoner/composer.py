"""Runs the language model's requests, and hands their clauses back to the core."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import aclosing
from typing import Any

from rapport.llm import LanguageModel, Message, ModelFailed, clauses
from rapport.logs import logger
from rapport_dialogue.reasoner.prompting import Messages
from rapport_dialogue.reasoner.proposals import Compose, Composed, Reply, schema

MAX_TOKENS = 60

log = logger()


class Composer:
    def __init__(
        self,
        model: LanguageModel,
        spawn: Callable[[Coroutine[Any, Any, None]], asyncio.Task[None]],
        deliver: Callable[[str, Composed], Awaitable[None]],
        second_check: Callable[[str], Messages] | None = None,
    ) -> None:
        self._model, self._spawn, self._deliver = model, spawn, deliver
        self._second_check = second_check
        self._live: dict[str, tuple[str, asyncio.Task[None]]] = {}

    def begin(self, robot: str, request: Compose) -> None:
        task = self._spawn(self._run(robot, request))
        if not request.warm_only:
            self._live[robot] = request.request, task

    def keep_only(self, robot: str, request: str | None) -> None:
        """End this robot's request unless it is still the one that the dialogue waits for."""
        if robot in self._live and self._live[robot][0] != request:
            _, task = self._live.pop(robot)
            if task is not asyncio.current_task():
                task.cancel()

    async def _run(self, robot: str, request: Compose) -> None:
        if request.warm_only:
            await self._model.warm(_written(request.messages))
            return
        reply, so_far = Reply(), ""
        stream = self._model.stream(
            _written(request.messages),
            max_tokens=MAX_TOKENS,
            schema=schema(request.actions) if request.actions else None,
        )
        try:
            async with aclosing(clauses(reply.words(stream, bool(request.actions)))) as pieces:
                async for clause in pieces:
                    so_far = f"{so_far} {clause}".strip()
                    doubted = await self._doubts(so_far)
                    composed = Composed(request.request, clause, reply.action, reply.said, doubted)
                    await self._deliver(robot, composed)
                    if self._live.get(robot, ("",))[0] != request.request:
                        return
        except ModelFailed as error:
            log.warning("the language model failed", fault=str(error))
        await self._deliver(robot, Composed(request.request, None, reply.action, reply.said))

    async def _doubts(self, words: str) -> bool:
        """The optional second check. Anything but its yes counts against the words."""
        if self._second_check is None:
            return False
        verdict = self._model.stream(_written(self._second_check(words)), max_tokens=3)
        return not "".join([piece async for piece in verdict]).strip().lower().startswith("yes")


def _written(messages: Messages) -> list[Message]:
    return [{"role": role, "content": text} for role, text in messages]
