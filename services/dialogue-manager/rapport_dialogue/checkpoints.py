"""Each robot's visit in the cache, for whichever replica holds the robot next."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

from pydantic import TypeAdapter

from rapport.cache import Cache, CacheUnavailable
from rapport.events.recording import RecordingDiscarded
from rapport.logs import logger
from rapport_dialogue.coach import Coach
from rapport_dialogue.inputs import Heard
from rapport_dialogue.outbox import Lasting
from rapport_dialogue.rules import Rule
from rapport_dialogue.visit import Question, Robot, Stage, Wait

KEEP_S = 600
KEEP_MODE_S = 86400
MAX_WRITES = 100

_WRITES = {kind.topic: kind for kind in get_args(Lasting)}

log = logger()


@dataclass(frozen=True, repr=False)
class Checkpoint:
    time: float
    robot: Robot
    writes: Sequence[tuple[str, Any]] = ()
    """The topic and the fields of what has not been acknowledged."""
    recording: RecordingDiscarded | None = None
    """What to send if the person withdraws their consent to the recording."""

    def unacknowledged(self) -> list[Lasting]:
        return [_WRITES[topic].model_validate_json(fields) for topic, fields in self.writes]


_CHECKPOINT = TypeAdapter(Checkpoint)


def checkpoint(
    coach: Coach,
    robot: Robot,
    now: float,
    writes: Sequence[Lasting] = (),
    recording: RecordingDiscarded | None = None,
) -> Checkpoint:
    """It holds no PIN and no mood, and nothing that the senses will soon say again."""
    visit = robot.visit and replace(robot.visit, pin=None, deferred=_plain(robot.visit.deferred))
    if visit:
        if visit.waiting:
            visit.waiting = replace(visit.waiting, heard=_plain(visit.waiting.heard))
        again = Question(Stage.PIN, Rule.PIN, coach.lines.render("ask_pin_again"))
        if visit.stage is Stage.CONFIRM_PIN or (
            visit.waiting and visit.waiting.on is Wait.IDENTITY
        ):
            visit.question, visit.waiting = again, None
        if visit.resume and visit.resume.stage is Stage.CONFIRM_PIN:
            visit.resume = again
    lasting = Robot(
        robot.id,
        robot.capabilities,
        visit,
        mode=robot.mode,
        answered=robot.answered,
        camera_working=robot.camera_working,
        things=robot.things,
        outage=robot.outage,
        guest_concern=robot.guest_concern,
        alert_concern=robot.alert_concern,
    )
    kept = [(write.topic, write.model_dump_json()) for write in writes[:MAX_WRITES]]
    return Checkpoint(now, lasting, kept, recording)


def _plain(heard: Heard | None) -> Heard | None:
    return heard and replace(heard, text=heard.masked, digits="", emotion=None)


def written(kept: Checkpoint) -> str:
    return _CHECKPOINT.dump_json(kept).decode()


def read(text: str) -> Checkpoint:
    kept = _CHECKPOINT.validate_json(text)
    kept.unacknowledged()
    return kept


class Checkpoints:
    """Written just after the step that changed them, so no reply waits for the cache."""

    def __init__(self, cache: Cache, current: Callable[[str], Checkpoint | None]) -> None:
        self._cache, self._current = cache, current
        self._stale: set[str] = set()
        self._absent: set[str] = set()
        self._changed = asyncio.Event()
        self._writing = asyncio.Lock()
        self._warned = False

    def touch(self, robot: str) -> None:
        self._stale.add(robot)
        self._changed.set()

    async def run(self) -> None:
        while True:
            await self._changed.wait()
            self._changed.clear()
            while self._stale:
                await self.save(self._stale.pop())

    async def save(self, robot: str) -> None:
        async with self._writing:
            try:
                await self._write(robot)
            except CacheUnavailable as error:
                if not self._warned:
                    log.warning("visits would not outlast a restart", fault=str(error))
                self._warned = True
            except ValueError:  # its message may quote the visit
                log.error("a visit cannot be written as a checkpoint", robot=robot)
            else:
                self._warned = False

    async def load(self, robot: str) -> Checkpoint | None:
        self._absent.discard(robot)
        try:
            text = await self._cache.get(f"checkpoint:{robot}")
            return read(text) if text else None
        except CacheUnavailable as error:
            log.warning("a visit in progress cannot be taken up", robot=robot, fault=str(error))
        except (ValueError, KeyError):
            log.warning("a checkpoint of another version is ignored", robot=robot)
        return None

    def forget(self, robot: str) -> None:
        self._absent.discard(robot)

    async def _write(self, robot: str) -> None:
        key, kept = f"checkpoint:{robot}", self._current(robot)
        if kept is None:
            return
        personal = kept.robot.visit or kept.writes
        if personal or kept.robot.mode:
            self._absent.discard(robot)
            await self._cache.set(key, written(kept), KEEP_S if personal else KEEP_MODE_S)
        elif robot not in self._absent:
            await self._cache.delete(key)
            self._absent.add(robot)
