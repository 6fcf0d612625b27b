"""The person's screen: its page, and the WebSocket over which it hears of its own robot only."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Any

from fastapi import HTTPException, Request, Response, WebSocket

from rapport.alerts.words import load_words
from rapport.events import relay as r
from rapport.events.base import SITE, Event
from rapport.events.people import ProgressListed, ProgressRequested
from rapport.events.robot import FrameCaptured, TextTyped
from rapport.events.vision import PoseSeen
from rapport.lines import Lines
from rapport_console import messages
from rapport_console.access import (
    SCREEN_COOKIE,
    SIGNED_OUT,
    Role,
    Routes,
    Who,
    caller_of,
    set_cookie,
)
from rapport_console.figures import load_figures
from rapport_console.page import REFUSED, Page
from rapport_console.relay import Relay
from rapport_console.robots import Robot
from rapport_console.site import Part, Site
from rapport_console.store import PairedScreen

RECHECK_S = 2
GUARD_EVERY_S = 1
PICTURE_EVERY_S = 0.1


class Screens(Part):
    consumes = (
        *(r.RelayVoiced, r.RelayHushed, r.RelayWarningVoiced),
        *(PoseSeen, FrameCaptured, ProgressListed),
    )
    publishes = (
        *(r.RelayOpened, r.RelayClosed, r.RelayHeard, r.RelaySaw, r.RelayTyped),
        *(r.RelayWarningRequested, TextTyped, ProgressRequested),
    )

    def __init__(self, site: Site) -> None:
        super().__init__(site)
        content = site.context.settings.content()
        self._words, self._figures = load_words(content, "console.yaml"), load_figures(content)
        lines = Lines(content)
        self._words |= {key: lines.render(key) for key in ("brain_away", "hearing_lost")}
        self._relays: dict[str, Relay] = {}
        self._warning: bytes | None = None
        """The sound of `brain_away`, which a page keeps for when it has lost Rapport."""
        self._warning_parts: dict[int, bytes] = {}

    async def start(self) -> None:
        self.site.robots.watchers.append(self._show)
        await self.listen((r.RelayVoiced, r.RelayHushed), self._sound)
        await self.listen(PoseSeen, self._outline, latest=True)
        await self.listen(r.RelayWarningVoiced, self._take_warning)

    async def stop(self) -> None:
        still_open = [robot for robot, relay in self._relays.items() if relay.is_open]
        await super().stop()
        for robot in still_open:
            await self.publish(r.RelayClosed(robot=robot))

    def routes(self) -> Sequence[Routes]:
        public, paired = Routes(Role.ANYONE), Routes(Role.SCREEN)
        public.get("/")(self.screen_page)
        paired.websocket("/relay")(self.connect)
        api = Routes(Role.SCREEN, "/api", "access")
        api.get("/screen")(self.this_screen)
        return public, paired, api

    async def screen_page(self, caller: Who, request: Request) -> Response:
        """A browser that is not paired gets the form for a code."""
        if caller.screen is None:
            robot = self.site.settings.robot
            return self.site.page(request, "pair.html", words=self._words, robot=robot)
        response = self.site.page(
            request, "robot.html", words=self._words, figures=self._figures, body=caller.screen.body
        )
        set_cookie(request, response, SCREEN_COOKIE, request.cookies[SCREEN_COOKIE])
        return response

    async def this_screen(self, caller: Who) -> PairedScreen | None:
        """The robot that this screen is paired with."""
        return caller.screen

    async def connect(self, socket: WebSocket, caller: Who) -> None:
        assert caller.screen
        screen, page = caller.screen, Page(socket)
        await socket.accept()
        relay = self._relays.setdefault(
            screen.robot, Relay(self, screen.robot, self.site.settings.reconnect_s)
        )
        jobs = [self._read(page, relay, screen), page.deliver(), _while_paired(socket, page)]
        jobs.append(self._guard(page) if screen.body else self._pass_pictures(page, screen.robot))
        work = [self.spawn(job) for job in jobs]
        ends: list[asyncio.Future[Any]] = [*work, page.closing]
        try:
            await asyncio.wait(ends, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in work:
                task.cancel()
            relay.leave(page)
        await page.hang_up()

    async def _read(self, page: Page, relay: Relay, screen: PairedScreen) -> None:
        try:
            async for raw in page.messages():
                if not page.closing.done():
                    await self._take(page, relay, screen, raw)
        except messages.BadMessage as error:
            self.log.warning("page refused", fault=str(error))
            page.close(REFUSED, str(error))

    async def _take(self, page: Page, relay: Relay, screen: PairedScreen, raw: str | bytes) -> None:
        message: Event | messages.Hello | messages.Typed | messages.Ping
        if isinstance(raw, bytes):
            message = messages.read_bytes(raw, screen.robot, self.context.clock.now())
        else:
            message = messages.read_text(raw)
        if isinstance(message, messages.Hello):
            if not relay.has(page):
                self._catch_up(page, relay, self.site.robots.of(screen.robot))
            if screen.body:
                await relay.embody(page, message.capabilities)
            else:
                relay.accompany(page)
        elif not relay.has(page):
            raise messages.BadMessage("the first message must be hello")
        elif isinstance(message, messages.Ping):
            page.send(messages.PONG)
        else:
            await relay.pass_on(page, message)

    def _catch_up(self, page: Page, relay: Relay, robot: Robot) -> None:
        for event in robot.so_far():
            page.send(messages.written(event))
        self._follow_person(robot, relay)
        if relay.progress:
            page.send(relay.progress)
        if robot.offer:
            page.send(messages.offered(robot.offer))

    def _show(self, robot: Robot, event: Event | None) -> None:
        if relay := self._relays.get(robot.id):
            if event is None:
                relay.show(messages.offered(robot.offer))
            elif type(event) in messages.SHOWN:
                relay.show(messages.written(event))
            self._follow_person(robot, relay)

    def _follow_person(self, robot: Robot, relay: Relay) -> None:
        person = robot.scene.person if robot.scene else None
        if person != relay.person:
            if relay.progress:
                relay.show(messages.written(ProgressListed(robot=robot.id)))
            relay.person, relay.progress = person, None
            if person:
                asking = ProgressRequested(robot=robot.id, visit=robot.visit, person=person)
                self.spawn(self._show_progress(asking, relay))

    async def _show_progress(self, asking: ProgressRequested, relay: Relay) -> None:
        with contextlib.suppress(HTTPException):  # the visit goes on without it
            found = await self.ask(asking, ProgressListed)
            if relay.person == asking.person:
                relay.progress = messages.written(found)
                relay.show(relay.progress)

    async def _sound(self, event: Event) -> None:
        if (relay := self._relays.get(event.robot)) and relay.body:
            relay.body.send(messages.written(event))

    async def _guard(self, page: Page) -> None:
        """Hand the page its warning, and tell it when the broker is away."""
        handed = False
        while True:
            await asyncio.sleep(GUARD_EVERY_S)
            if not self.context.bus.connected:
                page.send(messages.CUT_OFF)
            elif self._warning is None:
                await self.publish(r.RelayWarningRequested(robot=SITE))
            if self._warning and not handed:
                page.send(self._warning)
                handed = True

    async def _take_warning(self, sound: r.RelayWarningVoiced) -> None:
        parts = self._warning_parts
        parts[sound.part] = sound.pcm
        if parts.keys() >= set(range(sound.parts)):
            pcm = b"".join(parts[part] for part in range(sound.parts))
            self._warning, self._warning_parts = messages.warning(pcm, sound.rate), {}

    async def _outline(self, event: PoseSeen) -> None:
        if event.visit and (relay := self._relays.get(event.robot)):
            for page in filter(None, (relay.body, *relay.companions)):
                page.send_if_idle(messages.written(event))

    async def _pass_pictures(self, page: Page, robot: str) -> None:
        """A screen beside a real robot shows that robot's camera, during a visit only."""

        async def show(frame: FrameCaptured) -> None:
            if self.site.robots.of(robot).visit:
                page.send_if_idle(messages.written(frame))
            await asyncio.sleep(PICTURE_EVERY_S)

        watching = await self.context.bus.subscribe(FrameCaptured, show, robot=robot, latest=True)
        try:
            await asyncio.Event().wait()
        finally:
            await watching.close()


async def _while_paired(socket: WebSocket, page: Page) -> None:
    while caller_of(socket).screen:  # noqa: ASYNC110  (a command may unpair it from outside)
        await asyncio.sleep(RECHECK_S)
    page.close(SIGNED_OUT, "this screen is no longer paired")
