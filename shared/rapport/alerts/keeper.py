"""Keeps alerts in the journal, and calls the staff until one of them acknowledges."""

import asyncio
import contextlib
from collections import deque
from typing import ClassVar

from rapport.alerts.board import Alert, Board, first_note
from rapport.alerts.desks import Desks
from rapport.alerts.settings import AlertSettings
from rapport.alerts.webhooks import Webhooks
from rapport.alerts.words import load_words
from rapport.errors import RapportError
from rapport.events.alerts import (
    AlertAcknowledged,
    AlertEased,
    AlertKept,
    AlertNote,
    AlertRaised,
    AlertRouted,
)
from rapport.events.base import SITE, Event
from rapport.service import Context, Service

POLL_S = 1.0
_ALL_FAILED_S = 10
_STILL_WAITING_S = 600  # a robot may not have heard of an acknowledgement as recent as this
_MERGED_KEPT = 200


class Keeper(Service):
    """The board changes first and the journal follows, so a full disk silences no alert.

    The journal is also read every second, because `rapport alerts` writes to it from another
    process, which in an embedded run has no other way in.
    """

    name = "alerts"
    consumes = (AlertRaised, AlertEased, AlertAcknowledged)
    publishes = (AlertKept, AlertRouted, AlertAcknowledged)
    sends: ClassVar[bool] = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.settings.section(AlertSettings)
        self.words = load_words(context.settings.content())
        self.board = Board()
        self.journal_works = True
        self.desks = Desks(self._wake_watchers)
        self.webhooks = Webhooks(self._settings, self.words)
        self._routed: dict[str, bool] = {}
        self._merged: dict[str, tuple[str, str]] = {}
        """A `storage` alert that came while one was open: its robot, and the open one's id."""
        self._unwritten: deque[AlertNote] = deque()
        self._unanswered: dict[str, AlertRaised] = {}
        self._calls: dict[str, asyncio.Task[None]] = {}
        self._last_read: tuple[int, AlertNote] | None = None
        self._due, self._changed = asyncio.Event(), asyncio.Event()
        self._syncing = asyncio.Lock()

    async def start(self) -> None:
        await self._sync()
        await self.listen(self.consumes, self._on_event)
        self.spawn(self._follow_journal())
        self.spawn(self._follow_routes())

    async def stop(self) -> None:
        await super().stop()
        if self._unwritten:
            with contextlib.suppress(RapportError):
                await self._write()

    def next_change(self) -> asyncio.Event:
        """It is set when the board next changes."""
        return self._changed

    async def acknowledge(self, alert: Alert, via: str, by: str = "") -> None:
        if self._note(alert.note("acknowledged", self.context.clock.now(), via)):
            await self._tell_acknowledged(alert, by)
        await self._sync()

    async def test(self) -> str:
        """Raise a test, unless one is open already. Returns its id."""
        if alert := self.board.open_for("test"):
            return alert.id
        event = AlertRaised(robot=SITE, time=self.context.clock.now(), reason="test")
        self._note(first_note(event, to_be_sent=self.sends))
        return event.id

    async def _on_event(self, event: Event) -> None:
        if isinstance(event, AlertRaised):
            alert = self._take(event)
            self._unanswered[event.id] = event
            self._due.set()
            if alert and alert.open and (reached := self._reached(alert)) is not None:
                self._routed.setdefault(alert.id, reached)
                await self.publish(event.then(AlertRouted, alert=event.id, reached=reached))
        elif isinstance(event, AlertEased) and (alert := self.board.get(event.alert)):
            self._note(alert.note("eased", event.time))
        elif isinstance(event, AlertAcknowledged) and (alert := self.board.get(event.alert)):
            self._note(alert.note("acknowledged", event.time, "event"))

    def _take(self, event: AlertRaised) -> Alert | None:
        """A site has one disk, so one open alert stands for every write that fails."""
        if self._standing_for(event.id) is None:
            if event.reason == "storage" and (first := self.board.open_for("storage")):
                self._merged[event.id] = event.robot, first.id
                if len(self._merged) > _MERGED_KEPT:
                    del self._merged[next(iter(self._merged))]
            else:
                self._note(first_note(event, to_be_sent=self.sends))
        return self._standing_for(event.id)

    def _standing_for(self, raised: str) -> Alert | None:
        return self.board.get(self._merged[raised][1] if raised in self._merged else raised)

    def _raised_as(self, alert: Alert) -> list[tuple[str, str]]:
        """Each robot that waits for news of it, with the id that it knows."""
        others = [(by, raised) for raised, (by, into) in self._merged.items() if into == alert.id]
        return [(alert.robot, alert.id), *others]

    async def _tell_acknowledged(self, alert: Alert, by: str = "") -> None:
        for robot, raised in self._raised_as(alert):
            await self.publish(AlertAcknowledged(robot=robot, alert=raised, by=by))

    def _webhooks_for(self, alert: Alert) -> list[str]:
        return self.webhooks.names if self.sends and alert.key else []

    def _reached(self, alert: Alert) -> bool | None:
        """None while it rests with a webhook that has not answered yet."""
        outcomes = {alert.webhooks.get(name) for name in self._webhooks_for(alert)}
        at_desk = self.desks.any_open or (self.desks.between_pages and self._routed.get(alert.id))
        if at_desk or "sent" in outcomes:
            return True
        return None if None in outcomes else False

    async def _follow_routes(self) -> None:
        while True:
            change = self.next_change()
            for known in [alert.id for alert in self.board.alerts() if alert.open]:
                await self._tell_route(known)
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL_S):  # a desk that falls silent wakes nobody
                    await change.wait()

    async def _tell_route(self, known: str) -> None:
        alert = self.board.get(known)
        if not (alert and alert.open and self.context.bus.connected):
            self._routed.pop(known, None)  # so that it is told again when the broker is back
            return
        reached = self._reached(alert)
        if reached is not None and reached != self._routed.get(known):
            self._routed[known] = reached
            for robot, raised in self._raised_as(alert):
                await self.publish(AlertRouted(robot=robot, alert=raised, reached=reached))

    def _note(self, note: AlertNote) -> bool:
        alert = self.board.take(note)
        if alert:
            # Not its reason: that someone fell is for the staff, and a log is read by others.
            self.log.info(f"alert {note.step}", alert=alert.id, robot=alert.robot, via=note.via)
            self._unwritten.append(note)
            self._due.set()
            self._act_on(alert)
        return alert is not None

    def _act_on(self, alert: Alert) -> None:
        self._wake_watchers()
        if not alert.open:
            self._routed.pop(alert.id, None)
            if call := self._calls.pop(alert.id, None):
                call.cancel()
        elif self._webhooks_for(alert) and alert.id not in self._calls:
            self._calls[alert.id] = self.spawn(self._call_staff(alert))

    def _wake_watchers(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call_staff(self, alert: Alert) -> None:
        names, next_after_s = self.webhooks.names, self._settings.next_after_s
        if alert.reached and alert.reached[1] in names:
            # After a restart, those who were called last get the rest of their time.
            since, after = (
                self.context.clock.now() - alert.reached[0],
                names.index(alert.reached[1]),
            )
            names = names[after + 1 :] + names[: after + 1]
            await asyncio.sleep(next_after_s - since if since >= 0 else 0)
        while True:
            reached = False
            for name in names:
                fault = await self.webhooks.send(name, self.board.get(alert.id) or alert)
                self._note(
                    alert.note("failed" if fault else "sent", self.context.clock.now(), name)
                )
                if fault:
                    self.log.warning("webhook failed", alert=alert.id, via=name, cause=fault)
                else:
                    reached = True
                    await asyncio.sleep(next_after_s)
            if not reached:
                await asyncio.sleep(min(_ALL_FAILED_S, next_after_s))

    async def _follow_journal(self) -> None:
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(POLL_S):
                    await self._due.wait()
            self._due.clear()
            await self._sync()

    async def _sync(self) -> None:
        async with self._syncing:
            worked = self.journal_works
            try:
                await self._write()
                await self._read()
            except Exception as error:  # the next try may work, and the alerts go on meanwhile
                self.journal_works = False
                if worked:
                    self.log.error("alerts are not being kept", cause=str(error))
            else:
                self.journal_works = True
            if worked != self.journal_works:
                self._wake_watchers()

    async def _write(self) -> None:
        while self._unwritten or self._unanswered:
            if self._unwritten:
                await self.context.journal.note_alert(self._unwritten[0])
                self._unwritten.popleft()
            else:
                event = self._unanswered.pop(next(iter(self._unanswered)))
                await self.publish(event.then(AlertKept))
                if (alert := self._standing_for(event.id)) and not alert.open:
                    await self.publish(event.then(AlertAcknowledged, alert=event.id))

    async def _new_notes(self) -> list[tuple[int, AlertNote]]:
        """The last one is read again, to notice a journal that has come back without it."""
        last, read = self._last_read, self.context.journal.alert_notes
        notes = [found async for found in read(last[0] - 1 if last else 0)]
        if last and notes[:1] == [last]:
            self._last_read = notes[-1]
            return notes[1:]
        if last:
            notes = [found async for found in read(0)]
            stored = {note.alert for _, note in notes if note.step == "raised"}
            for alert in self.board.alerts():
                if alert.open and alert.id not in stored:
                    self._unwritten.extend(alert.notes())
        self._last_read = notes[-1] if notes else None
        return notes

    async def _read(self) -> None:
        # All are taken before any is acted on, or every old alert would be sent again at start-up.
        notes = await self._new_notes()
        before = {note.alert: self.board.get(note.alert) for _, note in notes}
        for _, note in notes:
            self.board.take(note)
        for known, old in before.items():
            if (alert := self.board.get(known)) and alert != old:
                self._act_on(alert)
                closed = alert.acknowledged if old is None or old.open else None
                if closed and (old or self.context.clock.now() - closed < _STILL_WAITING_S):
                    await self._tell_acknowledged(alert)


class SilentKeeper(Keeper):
    """For simulations: what it keeps is never sent to a webhook, not even by a later keeper."""

    sends = False
