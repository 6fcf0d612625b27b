"""The operator's view of the robots and the services, and what they can do to a robot."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Body, HTTPException, Request, Response, WebSocket
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, StringConstraints

from rapport.events.base import SITE, Event, Id
from rapport.events.desk import SpeechDictated, VisitClosed
from rapport.events.dialogue import Mode, ModeSet
from rapport.events.people import Moment, ProgressListed, ProgressRequested
from rapport.events.robot import RobotStopped, StopRequested
from rapport_console.access import Caller, Role, Routes, Who, caller_of
from rapport_console.attendance import ServiceView
from rapport_console.feed import feed
from rapport_console.robots import Robot, RobotView
from rapport_console.site import Part, Tab

STOP_WAIT_S = 3

_EARLIER_SHOWN = 10

Sentence = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500)]


class Stopped(BaseModel):
    stopped: list[str]
    unconfirmed: list[str]
    """Robots that are connected, and did not confirm the halt within 3 s."""


class Desk(Part):
    consumes = (RobotStopped, ProgressListed)
    publishes = (
        *(StopRequested, ModeSet),
        *(SpeechDictated, VisitClosed, ProgressRequested),
    )
    tabs = (Tab("Robots", "/desk/robots", Role.OPERATOR),)

    def routes(self) -> Sequence[Routes]:
        home, staff = Routes(Role.STAFF), Routes(Role.STAFF, "/api", "robots")
        home.get("/desk")(self.home)
        staff.websocket("/live")(self.live)
        staff.post("/stop")(self.stop_all)
        staff.post("/robots/{robot}/stop")(self.stop_robot)
        pages, api = Routes(Role.OPERATOR), Routes(Role.OPERATOR, "/api", "robots")
        pages.get("/desk/robots")(self.robots_page)
        pages.get("/desk/robots/{robot}")(self.robot_page)
        api.get("/services")(self.list_services)
        api.get("/robots")(self.list_robots)
        api.get("/robots/{robot}/timeline")(self.live_timeline)
        api.websocket("/robots/{robot}/live")(self.watch)
        api.put("/robots/{robot}/mode", status_code=202)(self.set_mode)
        api.post("/robots/{robot}/say", status_code=202)(self.say)
        api.delete("/robots/{robot}/visit", status_code=202)(self.end_visit)
        return home, staff, pages, api

    async def home(self, caller: Who) -> Response:
        return RedirectResponse(next(t.path for t in self.site.tabs if caller.may(t.role)), 303)

    async def robots_page(self, request: Request) -> Response:
        return self.site.page(request, "robots.html")

    async def robot_page(self, robot: Id, request: Request) -> Response:
        return self.site.page(request, "live.html", robot=robot)

    async def list_services(self) -> list[ServiceView]:
        """Each service's answer to the roll calls of the last 7 s."""
        return self.site.attendance.views()

    async def list_robots(self) -> list[RobotView]:
        """Every robot that has been heard of since the console started."""
        return self.site.robots.views()

    async def live_timeline(self, robot: Id, caller: Who) -> list[Moment]:
        """The visit under way, with the record behind each sentence. Empty between visits."""
        view = self.site.robots.view(robot)
        self.site.note_access(caller, f"watch a visit at {robot}", view.person)
        return self._moments(robot)

    async def stop_all(self) -> Stopped:
        """Emergency stop: every robot's speech and motion."""
        return await self._halt(SITE, {v.id for v in self.site.robots.views() if v.connected})

    async def stop_robot(self, robot: Id) -> Stopped:
        """Emergency stop of one robot."""
        return await self._halt(robot, {robot})

    async def set_mode(self, robot: Id, mode: Annotated[Mode, Body(embed=True)]) -> dict[str, str]:
        """Choose how this robot coaches, until dialogue-manager restarts."""
        await self.send(ModeSet(robot=robot, mode=mode))
        return {"robot": robot, "mode": mode}

    async def say(
        self, robot: Id, text: Annotated[Sentence, Body(embed=True)], caller: Who
    ) -> None:
        """Speak for the robot. It says this as it is; no verifier checks it."""
        view = self._answering(robot)
        self.site.note_access(caller, f"speak for {robot}", view.person)
        await self.send(SpeechDictated(robot=robot, visit=view.visit, text=text))

    async def end_visit(self, robot: Id, caller: Who) -> None:
        """The robot says goodbye, and saves the visit."""
        view = self._answering(robot)
        if view.visit is None:
            raise HTTPException(409, f"{robot} is not in a visit")
        self.site.note_access(caller, f"end a visit at {robot}", view.person)
        await self.send(VisitClosed(robot=robot, visit=view.visit))

    async def live(self, socket: WebSocket) -> None:
        keeper = self.site.keeper

        async def state(caller: Caller) -> dict[str, Any]:
            alerts = keeper.board.alerts()
            told = {
                "open": [alert.shown() for alert in alerts if alert.open],
                "earlier": [alert.shown() for alert in alerts if not alert.open][:_EARLIER_SHOWN],
                "kept": keeper.journal_works,
                "broker": self.context.bus.connected,
                "missing": self.site.attendance.missing(),
                "backups": self.site.attendance.backup_trouble(),
            }
            if caller.may(Role.OPERATOR):
                views = self.site.robots.views()
                told["robots"] = [view.model_dump(exclude={"person"}) for view in views]
                told["services"] = [view.model_dump() for view in await self.list_services()]
            for more in self.site.live:
                told |= more(caller)
            return told

        if caller_of(socket).is_program:  # nobody need be looking at what a program reads
            await feed(socket, Role.STAFF, state, keeper.next_change)
            return
        with keeper.desks.page() as answered:
            await feed(
                socket, Role.STAFF, state, keeper.next_change, lambda say: answered(say == "open")
            )

    async def watch(self, socket: WebSocket, robot: Id) -> None:
        changed = asyncio.Event()
        sent: set[str] = set()
        watched: tuple[str | None, str | None] = None, None
        known: dict[str, str | None] = {}

        def wake(which: Robot, _: Event | None) -> None:
            if which.id == robot:
                changed.set()

        def next_change() -> asyncio.Event:
            changed.clear()
            return changed

        async def learn_name(person: str) -> None:
            with contextlib.suppress(HTTPException):
                asking = ProgressRequested(robot=SITE, person=person)
                known[person] = (await self.ask(asking, ProgressListed)).name
                changed.set()

        async def state(_: Caller) -> dict[str, Any]:
            nonlocal watched, sent
            view, moments = self.site.robots.view(robot), self._moments(robot)
            if watched != (view.visit, view.person):
                watched = view.visit, view.person
                known.clear()
                if view.visit:
                    action = f"watch a visit at {robot}"
                    self.site.note_access(caller_of(socket), action, view.person)
                if view.person:
                    self.spawn(learn_name(view.person))
            new = [moment.model_dump() for moment in moments if moment.id not in sent]
            sent = {moment.id for moment in moments}
            return view.model_dump() | {"name": known.get(view.person or ""), "moments": new}

        self.site.robots.watchers.append(wake)
        try:
            await feed(socket, Role.OPERATOR, state, next_change)
        finally:
            self.site.robots.watchers.remove(wake)

    def _moments(self, robot: str) -> list[Moment]:
        found = self.site.robots.get(robot)
        return list(found.moments) if found else []

    def _answering(self, robot: str) -> RobotView:
        view = self.site.robots.view(robot)
        if view.status == "offline":
            raise HTTPException(409, f"{robot} is offline")
        return view

    async def _halt(self, robot: str, expected: set[str]) -> Stopped:
        request = StopRequested(robot=robot, source="console")
        stopped: set[str] = set()
        answered: set[str] = set()
        complete = asyncio.Event()

        async def note(answer: RobotStopped) -> None:
            if answer.cause == request.id:
                answered.add(answer.robot)
                if not answer.fault:
                    stopped.add(answer.robot)
                if answered >= expected:
                    complete.set()

        subscription = await self.context.bus.subscribe(RobotStopped, note)
        try:
            await self.send(request)
            self.log.warning("emergency stop", robot=robot)
            with contextlib.suppress(TimeoutError):
                await asyncio.wait_for(complete.wait(), STOP_WAIT_S)
        finally:
            await subscription.close()
        if not stopped:
            raise HTTPException(503, "no robot confirmed the stop; use the robot's own button")
        return Stopped(stopped=sorted(stopped), unconfirmed=sorted((expected | answered) - stopped))
