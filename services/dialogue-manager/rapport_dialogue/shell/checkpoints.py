"""Each robot's visit in the cache, for whichever replica holds the robot next."""

import asyncio
import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, get_args

from pydantic import PydanticUserError, TypeAdapter, ValidationError
from pydantic_core import PydanticSerializationError

from rapport.cache import Cache, CacheUnavailable
from rapport.events.recording import RecordingDiscarded
from rapport.logs import logger
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine import Heard, Skill
from rapport_dialogue.engine.visit import Robot
from rapport_dialogue.shell.outbox import Lasting

KEEP_S = 600
KEEP_MODE_S = 86400
MAX_WRITES = 100

_WRITES = {kind.topic: kind for kind in get_args(Lasting)}
_PLACES = ("stack", "idle")
_LASTING = (
    *("broken", "mode", "answered", "camera_working", "things", "outage"),
    *("guest_concern", "alert_concern"),
)
_OF_ANY_RELEASE = (
    *("id", "started", "profile", "guest", "trial", "recording"),
    *("facts", "concerns", "alert", "unsaved"),
)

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
_state_of: Callable[[Any], TypeAdapter[Skill]] = cache(TypeAdapter)


def checkpoint(
    robot: Robot,
    now: float,
    writes: Sequence[Lasting] = (),
    recording: RecordingDiscarded | None = None,
) -> Checkpoint:
    """It holds no PIN and no mood, and nothing that the senses will soon say again."""
    if visit := robot.visit:
        waiting = visit.waiting and replace(visit.waiting, rest=_plain(visit.waiting.rest))
        visit = replace(
            visit,
            stack=tuple(skill.checkpointed() for skill in visit.stack),
            undo=(),
            deferred=_plain(visit.deferred),
            waiting=None if waiting and waiting.on == "identity" else waiting,
        )
    lasting = Robot(robot.id, robot.capabilities, visit, **{n: getattr(robot, n) for n in _LASTING})
    kept = [(write.topic, write.model_dump_json()) for write in writes[:MAX_WRITES]]
    return Checkpoint(now, lasting, kept, recording)


def _plain(heard: Heard | None) -> Heard | None:
    return heard and replace(heard, text=heard.masked, digits="", emotion=None)


def written(kept: Checkpoint) -> str:
    """A lab's skill whose state cannot be written is left out."""
    visit, skills = kept.robot.visit, dict[str, list[object]]()
    for place in _PLACES if visit else ():
        skills[place] = []
        for skill in getattr(visit, place):
            with suppress(PydanticUserError, PydanticSerializationError):
                state = _state_of(type(skill)).dump_python(skill, mode="json")
                skills[place].append((skill.name, state))
    bare = replace(kept.robot, visit=visit and replace(visit, stack=(), idle=()))
    fields = _CHECKPOINT.dump_python(replace(kept, robot=bare), mode="json")
    return json.dumps(fields | {"skills": skills})


def read(text: str, coach: Coach) -> Checkpoint:
    """A visit that has no skills, as one from an earlier release, is kept only to be ended."""
    fields = json.loads(text)
    if "skills" not in fields and (old := fields["robot"]["visit"]):
        fields["robot"]["visit"] = {name: old[name] for name in _OF_ANY_RELEASE if name in old}
    kept = _CHECKPOINT.validate_json(json.dumps(fields))
    kept.unacknowledged()
    for place, states in fields.get("skills", {}).items():
        skills: list[Skill] = []
        for name, state in states:
            with suppress(KeyError, ValidationError):  # it has been uninstalled, or changed
                skills.append(_state_of(coach.skills[name]).validate_json(json.dumps(state)))
        rooted = place != "stack" or (skills and skills[0].name == coach.root)
        setattr(kept.robot.visit, place, tuple(skills) if rooted else ())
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

    async def load(self, robot: str, coach: Coach) -> Checkpoint | None:
        self._absent.discard(robot)
        try:
            text = await self._cache.get(f"checkpoint:{robot}")
            return read(text, coach) if text else None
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
