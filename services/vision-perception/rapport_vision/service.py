"""The vision-perception service."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from rapport.events.base import E, Event
from rapport.events.dialogue import ExpectationSet, VisitEnded
from rapport.events.memory import BadgeSeen
from rapport.events.mood import EmotionSensed
from rapport.events.robot import FrameCaptured, RobotAnnounced
from rapport.events.vision import (
    CameraChanged,
    FallResent,
    FallSeen,
    Landmark,
    LandmarksCaptured,
    ObjectsSeen,
    PoseSeen,
)
from rapport.overload import Overload, Shed
from rapport.service import Context, Service
from rapport.settings import Settings
from rapport_vision import others
from rapport_vision.badges import Showings, read_badge
from rapport_vision.body import Body
from rapport_vision.emotion import FaceEmotion
from rapport_vision.eye import Eye, Sight
from rapport_vision.frames import Unusable, decode
from rapport_vision.objects.inventory import Inventory
from rapport_vision.pacing import Pacing
from rapport_vision.sense import Sense
from rapport_vision.watch import Watch

_TICK_S = 0.25
_ABANDONED_S = 600  # a visit whose end was never heard
_MAX_ROBOTS = 1024
_NO_FRAMES = "no frames are arriving"


@dataclass
class _Visit:
    """A visit, or the time between two, when only falls are watched for.

    `heard_at` and `usable_at` are the event loop's times, which no scenario or camera can move.
    """

    expectation: ExpectationSet
    eye: Eye
    watch: Watch
    inventory: Inventory
    pacing: Pacing
    heard_at: float
    usable_at: float
    has_camera: bool = False
    working: bool = True
    busy: bool = False
    fault: str | None = None
    face_read_at: float = -math.inf
    company: others.Company = field(default_factory=others.Company)
    aside: asyncio.Task[None] | None = None  # a look for objects or others, or at the face

    @property
    def asleep(self) -> bool:
        return self.expectation.visit is None


class VisionPerception(Service):
    """Poses, repetitions, falls and objects for each robot in a visit, and falls between visits."""

    name = "vision-perception"
    leased = True
    consumes = (ExpectationSet, VisitEnded, RobotAnnounced, FrameCaptured, LandmarksCaptured)
    publishes = (
        PoseSeen,
        FallSeen,
        FallResent,
        ObjectsSeen,
        CameraChanged,
        EmotionSensed,
        BadgeSeen,
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._visits: dict[str, _Visit] = {}
        self._robots: dict[str, tuple[ExpectationSet, Showings]] = {}
        self._loop = asyncio.get_running_loop()
        self._loaded = False
        self._overload = Overload(context.settings, self.name)

    @classmethod
    def models(cls, settings: Settings) -> Sequence[str]:
        return ("pose",)

    async def start(self) -> None:
        self._sense = await asyncio.to_thread(Sense, self.context.settings, mood=True)
        self._loaded = True
        await self.listen((ExpectationSet, VisitEnded, RobotAnnounced), self._on_news)
        await self.listen(FrameCaptured, self._on_frame, latest=True)
        await self.listen(LandmarksCaptured, self._on_landmarks)
        self.spawn(self._mind_cameras())
        self.spawn(self._overload.watch())

    async def stop(self) -> None:
        await super().stop()
        for robot in list(self._visits):
            self._end(robot)
        if self._loaded:
            await asyncio.to_thread(self._sense.close)

    async def let_go(self, robot: str) -> None:
        self._robots.pop(robot, None)
        if robot in self._visits:
            self._end(robot)

    def is_busy(self, robot: str) -> bool:
        return robot in self._visits and not self._visits[robot].asleep

    async def _on_news(self, event: Event) -> None:
        visit = self._visits.get(event.robot)
        if isinstance(event, ExpectationSet):
            await self._expect(event)
        elif visit and isinstance(event, RobotAnnounced):
            visit.has_camera |= event.capabilities.camera
        elif visit and event.visit == visit.expectation.visit:
            await self._expect(event.then(ExpectationSet, visit=None, expect="wake"))

    async def _expect(self, event: ExpectationSet) -> None:
        settings = self._sense.settings
        _, showings = self._robots.pop(event.robot, (None, Showings()))
        self._robots[event.robot] = event, showings
        if len(self._robots) > _MAX_ROBOTS:
            del self._robots[next(iter(self._robots))]
        visit, before = self._visits.get(event.robot), None
        if visit and visit.expectation.visit != event.visit:
            visit, before = None, self._visits.pop(event.robot)
        known = visit.expectation.exercise if visit else None
        if event.exercise not in (None, known, *self._sense.exercises):
            self.log.warning("no such exercise in kg/exercises", exercise=event.exercise)
        if visit:
            visit.expectation, visit.heard_at = event, self._loop.time()
            visit.watch.expect(event.exercise, event.side)
        elif event.visit:
            sleeper = next((robot for robot, v in self._visits.items() if v.asleep), None)
            if sleeper and len(self._visits) >= settings.max_visits:
                self._end(sleeper)
            if len(self._visits) >= settings.max_visits:
                self.log.warning("not watching this robot: [vision] max_visits is reached")
                return
            visit = self._begin(event, before)
            if visit.inventory.objects:
                await self._tell(visit, ObjectsSeen, objects=visit.inventory.objects)
        elif before and settings.falls_between_visits:
            self._begin(event, before)

    def _begin(self, event: ExpectationSet, before: _Visit | None = None) -> _Visit:
        """The floor, and a fall under way, outlast the start or the end of a visit."""
        eye, watch = (
            (before.eye, before.watch) if before else (self._sense.eye(), self._sense.watch())
        )
        watch.expect(None)
        watch.expect(event.exercise, event.side)
        robot, now = event.robot, self._loop.time()
        inventory = self._sense.inventory(robot)
        visit = self._visits[robot] = _Visit(event, eye, watch, inventory, Pacing(robot), now, now)
        return visit

    def _watched(self, robot: str) -> _Visit | None:
        """A sleeping robot takes a place when its camera shows something, if one is free."""
        expectation, _ = self._robots.get(robot, (None, None))
        settings = self._sense.settings
        free = robot not in self._visits and len(self._visits) < settings.max_visits
        if free and expectation and expectation.visit is None and settings.falls_between_visits:
            self._begin(expectation)
        return self._visits.get(robot)

    def _end(self, robot: str) -> None:
        del self._visits[robot]

    async def _on_frame(self, frame: FrameCaptured) -> None:
        if self._sense.settings.badges and frame.robot in self._robots:
            expectation, showings = self._robots[frame.robot]
            if not expectation.exercise and showings.take_turn(frame.time):
                self.spawn(self._read_badge(expectation, showings, frame))
        visit = self._watched(frame.robot)
        if visit is None or not visit.pacing.admits(
            frame,
            shedding=self._overload.sheds(Shed.FRAME_RATE),
            asleep=visit.asleep,
            exercise=visit.expectation.exercise is not None,
        ):
            return
        visit.has_camera = visit.busy = True
        try:
            with self._overload.working():
                sight = await asyncio.wrap_future(
                    self._sense.pose_thread.submit(self._look, visit, frame)
                )
        except Unusable as reason:
            if visit.fault != str(reason):
                self.log.warning("frame skipped", reason=str(reason))
            visit.fault = str(reason)
            return
        finally:
            visit.busy = False
        await self._report(visit, frame, sight.body, sight.landmarks, cut=sight.cut)
        if not visit.asleep and self._visits.get(frame.robot) is visit:
            self._look_aside(visit, frame, sight)

    def _look_aside(self, visit: _Visit, frame: FrameCaptured, sight: Sight) -> None:
        if visit.aside and not visit.aside.done():
            return
        sheds, company = self._overload.sheds, visit.company
        faces = None if sheds(Shed.MOOD) else self._sense.faces
        uncounted = abs(sight.time - company.counted_at) >= others.EVERY_S
        if sight.body and uncounted and not visit.expectation.exercise:
            company.counted_at = sight.time
            visit.aside = self.spawn(self._count_others(company, sight, sight.body))
        elif not sheds(Shed.OBJECTS) and visit.inventory.is_due(sight.time, sight.cells):
            visit.aside = self.spawn(self._find_objects(visit, frame, sight))
        elif faces and sight.body and abs(sight.time - visit.face_read_at) >= faces.every_s:
            visit.face_read_at = sight.time
            visit.aside = self.spawn(self._read_face(visit, frame, sight, faces))

    def _look(self, visit: _Visit, frame: FrameCaptured) -> Sight:
        picture, scale = decode(frame.jpeg)
        return visit.eye.look(picture, frame.time, mirrored=frame.mirrored, scale=scale)

    async def _on_landmarks(self, event: LandmarksCaptured) -> None:
        if visit := self._watched(event.robot):
            visit.has_camera = True
            body = Body(event.landmarks, event.aspect)
            await self._report(visit, event, body if any(body.in_view) else None, event.landmarks)

    async def _report(
        self,
        visit: _Visit,
        source: Event,
        body: Body | None,
        landmarks: tuple[Landmark, ...],
        *,
        cut: bool = False,
    ) -> None:
        visit.heard_at = visit.usable_at = self._loop.time()
        visit.fault = None
        if not visit.working:
            visit.working = True
            await self._tell(visit, CameraChanged, cause=source.id, working=True)
        reading = visit.watch.see(source.time, body, cut=cut)
        # The visit may have begun or ended while this frame was looked at.
        if reading.fall and (now := self._visits.get(source.robot)):
            sure = reading.fall.sure
            await self._tell(now, FallSeen, cause=source.id, time=source.time, sure=sure)
        await self._tell(
            visit,
            PoseSeen,
            cause=source.id,
            time=source.time,
            present=body is not None,
            poses=reading.poses,
            checkable=reading.checkable,
            unseen=reading.unseen,
            check=reading.check,
            others=visit.company.others,
            landmarks=landmarks,
        )

    async def _read_badge(
        self, expectation: ExpectationSet, showings: Showings, frame: FrameCaptured
    ) -> None:
        token = None
        try:
            token = await asyncio.wrap_future(self._sense.object_thread.submit(read_badge, frame))
        finally:
            new = showings.is_new(token)
        if new:
            await self.publish(expectation.then(BadgeSeen, cause=frame.id, token=token))

    async def _count_others(self, company: others.Company, sight: Sight, person: Body) -> None:
        count = self._sense.pose_thread.submit(
            others.count_others, self._sense.networks, sight.picture, person
        )
        company.take(await asyncio.wrap_future(count))

    async def _find_objects(self, visit: _Visit, frame: FrameCaptured, sight: Sight) -> None:
        station = self._sense.room.station(frame.robot)
        found = await asyncio.wrap_future(
            self._sense.object_thread.submit(self._sense.finder.find, sight, station)
        )
        visit.inventory.take(sight.time, sight.cells, found)
        objects = visit.inventory.objects
        await self._tell(visit, ObjectsSeen, cause=frame.id, time=frame.time, objects=objects)

    async def _read_face(
        self, visit: _Visit, frame: FrameCaptured, sight: Sight, faces: FaceEmotion
    ) -> None:
        if (head := sight.head) is not None:
            scores = await asyncio.wrap_future(self._sense.object_thread.submit(faces.read, head))
            if scores:
                await self._tell(
                    visit,
                    EmotionSensed,
                    cause=frame.id,
                    time=frame.time,
                    channel="face",
                    scores=scores,
                )

    async def _mind_cameras(self) -> None:
        while True:
            await asyncio.sleep(_TICK_S)
            for robot, visit in list(self._visits.items()):
                now = self._loop.time()
                silent = now - visit.usable_at > self._sense.settings.camera_timeout_s
                if now - visit.heard_at > _ABANDONED_S and self._visits.get(robot) is visit:
                    self._end(robot)
                elif silent and visit.has_camera and visit.working and not visit.busy:
                    visit.working = False
                    reason = visit.fault or _NO_FRAMES
                    await self._tell(visit, CameraChanged, working=False, reason=reason)

    async def _tell(self, visit: _Visit, kind: type[E], **fields: Any) -> None:
        """Publish within the visit, unless it has ended meanwhile. Between visits, only falls."""
        if visit.asleep and kind is not FallSeen:
            return
        if self._visits.get(visit.expectation.robot) is visit:
            await self.publish(visit.expectation.then(kind, **fields))
