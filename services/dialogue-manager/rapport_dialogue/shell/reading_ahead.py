"""Work for the reader that no reply waits for: partial transcripts, and filed examples."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

from rapport.events.examples import ExamplesListed
from rapport.events.hearing import SpeechTranscribed
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine.visit import Robot, Visit
from rapport_dialogue.reading import understood


class ReadingAhead:
    def __init__(self, coach: Coach, spawn: Callable[[Coroutine[Any, Any, None]], object]) -> None:
        self._coach, self._spawn = coach, spawn
        self._reading: set[str] = set()
        self._teaching = asyncio.Lock()

    def take(self, event: ExamplesListed | SpeechTranscribed, robot: Robot | None) -> None:
        if isinstance(event, ExamplesListed):
            self._spawn(self._teach(event))
        elif robot and robot.visit and event.pause is not None and robot.id not in self._reading:
            # The words so far, at a pause. If the turn ends there, they have been read already.
            self._reading.add(robot.id)
            self._spawn(self._read(robot.id, event.text, robot.visit))

    async def _teach(self, listed: ExamplesListed) -> None:
        async with self._teaching:  # in order, so that the latest list stands
            await asyncio.to_thread(self._coach.language.teach, listed.examples)

    async def _read(self, robot: str, text: str, visit: Visit) -> None:
        try:
            await asyncio.to_thread(understood, text, visit, self._coach)
        finally:
            self._reading.discard(robot)
