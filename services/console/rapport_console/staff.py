"""Alerts: the staff's page, their routes, and the page behind a webhook's link."""

import contextlib
import secrets
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from fastapi import Body, HTTPException, Request, Response

from rapport.alerts.board import Alert
from rapport.events.base import SITE
from rapport.events.memory import Exposure, ExposureReported, MemoryWritten
from rapport.events.people import ChangeMade, StaffRequested
from rapport_console.access import Role, Routes, Who
from rapport_console.site import Part, Tab

_TOPIC = "safety"  # of kg/rules/coach.yaml
_TRIES = 6


class Alerts(Part):
    consumes = (ChangeMade, MemoryWritten)
    publishes = (StaffRequested, ExposureReported)
    tabs = (Tab("Alerts", "/staff", Role.STAFF),)

    def routes(self) -> Sequence[Routes]:
        pages, api = Routes(Role.STAFF), Routes(Role.STAFF, "/api/alerts", "alerts")
        pages.get("/staff")(self.alerts_page)
        api.get("")(self.list_alerts)
        api.post("/test")(self.raise_test)
        api.post("/{alert}/acknowledge")(self.acknowledge)
        linked = Routes(Role.ANYONE)
        linked.api_route("/ack/{alert}/{key}", methods=["GET", "POST"])(self.follow_link)
        return pages, api, linked

    async def alerts_page(self, request: Request) -> Response:
        return self.site.page(request, "staff.html")

    async def list_alerts(self, all: bool = False) -> list[dict[str, Any]]:
        """The open alerts, newest first. With `all`, the acknowledged ones follow."""
        return [alert.shown() for alert in self.site.keeper.board.alerts() if alert.open or all]

    async def raise_test(self) -> dict[str, Any]:
        """Raise a test alert, unless one is open."""
        return self._known(await self.site.keeper.test()).shown()

    async def acknowledge(
        self, alert: str, caller: Who, by: Annotated[str, Body(embed=True, max_length=100)] = ""
    ) -> dict[str, Any]:
        """Say that someone is going. A program may name them in `by`, which is not stored."""
        found = self._known(alert)
        if caller.is_program:
            await self.site.keeper.acknowledge(found, "api", by)
        else:
            if found.open and found.about_a_person:
                self.spawn(self._credit(caller.name, found))
            await self.site.keeper.acknowledge(found, "staff_page", caller.name)
        return self._known(alert).shown()

    async def follow_link(self, alert: str, key: str, request: Request) -> Response:
        """Chat programs fetch every link for a preview, so a GET only shows a button."""
        keeper = self.site.keeper
        found = keeper.board.get(alert)
        if not (found and found.key and secrets.compare_digest(found.key.encode(), key.encode())):
            return self.site.page(request, "acknowledge.html", 404, alert=None)
        if request.method == "POST":
            await keeper.acknowledge(found, "link")
        raised = f"{datetime.fromtimestamp(found.raised).astimezone():%Y-%m-%d %H:%M %Z}"
        return self.site.page(request, "acknowledge.html", alert=self._known(alert), raised=raised)

    async def _credit(self, name: str, alert: Alert) -> None:
        """Someone who has handled alerts gets shorter explanations of them."""
        handled = Exposure(id=alert.id, time=self.context.clock.now(), topic=_TOPIC, kind="alarm")
        for _ in range(_TRIES):
            with contextlib.suppress(HTTPException):
                staff = await self.ask(StaffRequested(robot=SITE, name=name), ChangeMade)
                if staff.person:
                    report = ExposureReported(robot=SITE, person=staff.person, exposures=(handled,))
                    await self.ask(report, MemoryWritten)
                return
        self.log.warning("an alert was not added to a profile", alert=alert.id)

    def _known(self, alert: str) -> Alert:
        if found := self.site.keeper.board.get(alert):
            return found
        raise HTTPException(404, "no such alert")
