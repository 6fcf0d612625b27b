"""What the console's parts share, and what a part is."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import jinja2
from fastapi import HTTPException, Request
from fastapi.responses import HTMLResponse

from rapport.alerts.keeper import Keeper
from rapport.events.base import E, Event
from rapport.events.memory import PACES, VOLUMES
from rapport.prescriptions import TESTS, dose_in_words
from rapport.service import Context, Service
from rapport_console.access import Caller, Role, Routes, caller_of
from rapport_console.attendance import Attendance
from rapport_console.guard import RELOAD_SCRIPT
from rapport_console.robots import Robots
from rapport_console.settings import ConsoleSettings
from rapport_console.store import Store
from rapport_console.tls import Certificate

MEMORY_WAIT_S = 10

_PAGES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def _local(seconds: float, form: str) -> str:
    try:
        return format(datetime.fromtimestamp(seconds), form).lstrip("0")
    except (ValueError, OverflowError, OSError):  # an imported turn may carry any number
        return "?"


_PAGES.globals["reload_script"] = RELOAD_SCRIPT
_PAGES.globals |= {"tests": TESTS, "volumes": VOLUMES, "paces": PACES}
_PAGES.filters["day"] = lambda seconds: _local(seconds, "%d %b %Y")
_PAGES.filters["when"] = lambda seconds: _local(seconds, "%d %b %Y, %H:%M")
_PAGES.filters["dated"] = lambda day: f"{day.day} {day:%b %Y}"
_PAGES.filters["dose"] = dose_in_words
_PAGES.filters["spaced"] = lambda key: key.replace("_", " ")


@dataclass(frozen=True)
class Tab:
    """An entry in the desk's menu, for those who have its role."""

    title: str
    path: str
    role: Role


class Site:
    def __init__(self, context: Context) -> None:
        self.context = context
        self.settings = context.settings.section(ConsoleSettings)
        self.keeper = Keeper(context)
        self.robots = Robots(context)
        self.attendance = Attendance(context)
        self.tabs: list[Tab] = []
        self.live: list[Callable[[Caller], dict[str, Any]]] = []
        """Each gives more keys for the state that every open page of the desk is sent."""
        self.certificate: Certificate | None = None
        self.local_code = secrets.token_urlsafe(12)
        """Pairs any browser on this machine as the robot, for as long as the console runs."""

    @cached_property
    def store(self) -> Store:
        return Store(self.context.settings.data)

    def page(
        self, request: Request, template: str, status: int = 200, /, **values: Any
    ) -> HTMLResponse:
        """A template also gets `caller`, `tabs`, `path`, `locale`, `alert_words` and `webhooks`."""
        caller = caller_of(request)
        html = _PAGES.get_template(template).render(
            caller=caller,
            tabs=[tab for tab in self.tabs if caller.may(tab.role)],
            path=request.url.path,
            locale=self.context.settings.locale,
            alert_words=self.keeper.words,
            webhooks=len(self.keeper.webhooks.names),
            **values,
        )
        return HTMLResponse(html, status)

    def note_access(self, caller: Caller, action: str, person: str | None = None) -> None:
        """Call it before people's data is read or changed. Put no name or words in `action`."""
        self.store.note_access(caller.name, action, person)


class Part(Service):
    """Some routes and the events behind them. parts.py lists them."""

    name = "console"
    tabs: ClassVar[tuple[Tab, ...]] = ()

    def __init__(self, site: Site) -> None:
        super().__init__(site.context)
        self.site = site

    def routes(self) -> Sequence[Routes]:
        """Called once, after `start`."""
        return ()

    async def start(self) -> None:
        """Most parts subscribe to nothing but the reply to each request."""

    async def send(self, event: Event) -> None:
        """Publish, or answer 503 if the broker is away."""
        self._need_broker()
        await self.publish(event)

    async def ask(
        self,
        request: Event,
        reply: type[E],
        whom: str = "memory-profiler",
        wait_s: float = MEMORY_WAIT_S,
    ) -> E:
        """The reply that `request` causes, or 503."""
        if type(request) not in self.publishes or reply not in self.consumes:
            raise TypeError(f"{type(self).__name__} does not declare {request.topic} and its reply")
        self._need_broker()
        stamped = request.model_copy(update={"time": self.context.clock.now()})
        try:
            return await self.context.bus.ask(stamped, reply, wait_s)
        except TimeoutError:
            raise HTTPException(503, f"{whom} did not answer") from None

    def _need_broker(self) -> None:
        if not self.context.bus.connected:
            raise HTTPException(503, "the broker is unreachable")
