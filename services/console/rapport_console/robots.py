"""What the console knows of each robot and its visit. Nothing of a visit outlasts it."""

import asyncio
import statistics
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from pydantic import BaseModel

from rapport.events import dialogue as d
from rapport.events.base import SITE, Event
from rapport.events.desk import Attempt, SceneShown
from rapport.events.hearing import TurnEnded
from rapport.events.people import Moment
from rapport.events.robot import Capabilities, HearingChanged, RobotAnnounced, RobotLost, TextTyped
from rapport.events.speech import SpeechRequested, SpeechStarted
from rapport.service import Context, Service

MAX_ROBOTS = 200
MAX_MOMENTS = 1000

_SILENT_S = 10  # announcements and the status are repeated every 2 s
_CAPTIONS = 6
_DELAYS = 50
_LATEST = (d.StatusChanged, d.ExpectationSet, d.WorkoutShown, SceneShown)


class RobotView(BaseModel):
    id: str
    status: d.Status | Literal["offline"]
    connected: bool
    """A robot that is connected and `offline` has no dialogue-manager."""
    capabilities: Capabilities
    mode: d.Mode | None
    visit: str | None
    person: str | None
    attempt: Attempt | None
    reply_ms: int | None
    """From the end of a turn to the first sound: the median of the last 50 replies."""
    slowest_ms: int | None


@dataclass
class Robot:
    id: str
    capabilities: Capabilities = field(default_factory=Capabilities)
    visit: str | None = None
    moments: deque[Moment] = field(default_factory=lambda: deque(maxlen=MAX_MOMENTS))
    offer: str | None = None
    _latest: dict[type[Event], Event] = field(default_factory=dict)
    _captions: deque[d.CaptionShown] = field(default_factory=lambda: deque(maxlen=_CAPTIONS))
    _ended: str | None = None
    _heard_at: dict[type[Event], float] = field(default_factory=dict)
    _delays: deque[float] = field(default_factory=lambda: deque(maxlen=_DELAYS))
    _turn_ended: float | None = None
    _reply: str | None = None

    @property
    def scene(self) -> SceneShown | None:
        scene = self._latest.get(SceneShown)
        return scene if isinstance(scene, SceneShown) else None

    def so_far(self) -> list[Event]:
        """What a screen that joins in the middle of a visit has to be told."""
        return [*self._latest.values(), *self._captions]

    def take(self, event: Event, now: float) -> bool:
        """False for what comes after its visit, and would stay up for the next person."""
        self._heard_at[type(event)] = now
        self._time_the_reply(event)
        over = event.visit is not None and event.visit == self._ended
        if isinstance(event, RobotAnnounced):
            self.capabilities = event.capabilities
        elif isinstance(event, RobotLost):
            self._heard_at.pop(RobotAnnounced, None)
        elif isinstance(event, d.VisitEnded):
            self._enter(None)
            self._ended = event.visit
        elif over or (event.visit is None and isinstance(event, d.WorkoutShown)):
            return isinstance(event, d.CaptionShown | d.StatusChanged | d.ExpectationSet)
        elif isinstance(event, (*_LATEST, d.VisitStarted, d.CaptionShown, d.DecisionMade)):
            if event.visit or isinstance(event, d.StatusChanged):
                self._enter(event.visit)
            self._keep(event)
        return True

    def view(self, now: float) -> RobotView:
        def recent(kind: type[Event]) -> bool:
            return kind in self._heard_at and now - self._heard_at[kind] < _SILENT_S

        told, scene, delays = self._latest.get(d.StatusChanged), self.scene, self._delays
        alive = recent(RobotAnnounced) and recent(d.StatusChanged)
        return RobotView(
            id=self.id,
            status=told.status if alive and isinstance(told, d.StatusChanged) else "offline",
            connected=recent(RobotAnnounced),
            capabilities=self.capabilities,
            mode=scene.mode if scene else None,
            visit=self.visit,
            person=scene.person if scene else None,
            attempt=scene.attempt if scene else None,
            reply_ms=round(1000 * statistics.median(delays)) if delays else None,
            slowest_ms=round(1000 * max(delays)) if delays else None,
        )

    def _enter(self, visit: str | None) -> None:
        """The end of the visit before may not have been heard."""
        if visit != self.visit:
            self.visit = visit
            self.moments.clear()
            self._captions.clear()
            self._latest.pop(d.WorkoutShown, None)
            if scene := self.scene:
                self._latest[SceneShown] = SceneShown(robot=self.id, mode=scene.mode)

    def _keep(self, event: Event) -> None:
        if isinstance(event, _LATEST):
            self._latest[type(event)] = event
        elif event.visit and isinstance(event, d.CaptionShown):
            self._captions.append(event)
            if event.who == "user":
                self.moments.append(Moment(id=event.id, time=event.time, text=event.text))
        elif event.visit and isinstance(event, d.DecisionMade):
            self.moments.append(Moment.of(event.decision))

    def _time_the_reply(self, event: Event) -> None:
        match event:
            case TurnEnded():
                self._turn_ended = None if event.over_speech else event.speech_ended
                self._reply = None
            case TextTyped():
                self._turn_ended, self._reply = event.time, None
            case SpeechRequested() if self._turn_ended is not None:
                self._reply = self._reply or event.id
            case SpeechStarted() if self._turn_ended is not None and event.request == self._reply:
                self._delays.append(max(0.0, event.time - self._turn_ended))
                self._turn_ended = None
            case d.StatusChanged(status="asleep" | "listening") if not self._reply:
                self._turn_ended = None  # it was not answered


Watcher = Callable[[Robot, Event | None], None]


class Robots(Service):
    name = "console"
    consumes = (
        *(*_LATEST, RobotAnnounced, RobotLost, d.VisitStarted, d.VisitEnded),
        *(d.CaptionShown, d.DecisionMade, d.HoldProgressed, HearingChanged),
        *(TurnEnded, TextTyped, SpeechRequested, SpeechStarted),
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._robots: dict[str, Robot] = {}
        self.visits = 0
        self.watchers: list[Watcher] = []
        """Each is called with a robot's events in order, and with None when its offer changes."""

    async def start(self) -> None:
        await self.listen(self.consumes, self._take)

    def get(self, robot: str) -> Robot | None:
        return self._robots.get(robot)

    def of(self, robot: str) -> Robot:
        if robot not in self._robots and len(self._robots) >= MAX_ROBOTS:
            gone = next((view.id for view in self.views() if not view.connected), None)
            del self._robots[gone or next(iter(self._robots))]
        return self._robots.setdefault(robot, Robot(robot))

    def view(self, robot: str) -> RobotView:
        return (self.get(robot) or Robot(robot)).view(asyncio.get_running_loop().time())

    def views(self) -> list[RobotView]:
        return [self.view(robot) for robot in sorted(self._robots)]

    def offer(self, robot: str, path: str | None) -> None:
        """Have this robot's screens show one of the console's pages between visits, until None."""
        state = self.of(robot)
        state.offer = path
        self._tell(state, None)

    async def _take(self, event: Event) -> None:
        if event.robot != SITE:
            robot = self.of(event.robot)
            self.visits += isinstance(event, d.VisitStarted)
            if robot.take(event, asyncio.get_running_loop().time()):
                self._tell(robot, event)

    def _tell(self, robot: Robot, event: Event | None) -> None:
        for watcher in list(self.watchers):
            watcher(robot, event)
