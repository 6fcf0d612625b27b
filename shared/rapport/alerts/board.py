"""The state of every alert, worked out from its notes. No I/O and no clock."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rapport.events.alerts import AlertNote, AlertRaised, Reason

_CLOSED_KEPT = 500
_CALLS_NOTED_S = 3600  # so that an alert which is left open does not fill the journal


@dataclass(frozen=True)
class Alert:
    id: str
    robot: str
    reason: Reason
    raised: float
    key: str | None = field(repr=False)
    eased: float | None = None
    acknowledged: float | None = None
    via: str | None = None
    webhooks: Mapping[str, str] = field(default_factory=dict)
    """`sent` or `failed`, for each that has been called."""
    reached: tuple[float, str] | None = None
    """When a webhook last took it, and which, for a restarted keeper to go on from."""

    @property
    def open(self) -> bool:
        return self.acknowledged is None

    @property
    def about_a_person(self) -> bool:
        return self.reason in ("emergency", "fall")

    def shown(self) -> dict[str, Any]:
        """All but its secret, and the keeper's own bookkeeping."""
        return {name: value for name, value in vars(self).items() if name not in ("key", "reached")}

    def note(self, step: Any, time: float, via: str | None = None) -> AlertNote:
        return AlertNote(alert=self.id, robot=self.robot, time=time, step=step, via=via)

    def notes(self) -> list[AlertNote]:
        """Enough to raise it again in a journal that has lost it."""
        raised = self.note("raised", self.raised)
        notes = [raised.model_copy(update={"reason": self.reason, "key": self.key})]
        if self.eased:
            notes.append(self.note("eased", self.eased))
        if self.reached:
            notes.append(self.note("sent", *self.reached))
        return notes


def first_note(event: AlertRaised, *, to_be_sent: bool = True) -> AlertNote:
    return AlertNote(
        alert=event.id,
        robot=event.robot,
        time=event.time,
        step="raised",
        reason=event.reason,
        key=secrets.token_urlsafe(18) if to_be_sent else None,
    )


class Board:
    def __init__(self) -> None:
        self._alerts: dict[str, Alert] = {}

    def get(self, alert: str) -> Alert | None:
        return self._alerts.get(alert)

    def alerts(self) -> list[Alert]:
        """The open ones first, and the newest of each kind first."""
        return sorted(self._alerts.values(), key=lambda alert: (not alert.open, -alert.raised))

    def open_for(self, reason: Reason) -> Alert | None:
        return next((a for a in self._alerts.values() if a.open and a.reason == reason), None)

    def take(self, note: AlertNote) -> Alert | None:
        """The alert, if the note changed it. The first to ease or acknowledge it counts."""
        old = new = self._alerts.get(note.alert)
        if old is None:
            if note.step == "raised" and note.reason:
                new = Alert(note.alert, note.robot, note.reason, note.time, note.key)
        elif note.step == "eased" and old.eased is None:
            new = replace(old, eased=note.time)
        elif note.step == "acknowledged" and old.open:
            new = replace(old, acknowledged=note.time, via=note.via)
        elif note.step in ("sent", "failed") and note.via:
            new = replace(old, webhooks={**old.webhooks, note.via: note.step})
            if note.step == "sent" and note.time - old.raised < _CALLS_NOTED_S:
                new = replace(new, reached=max((note.time, note.via), old.reached or (0, "")))
        if new is None or new == old:
            return None
        self._alerts[new.id] = new
        if old is None and len(self._alerts) > _CLOSED_KEPT:
            oldest = next((alert for alert in self._alerts.values() if not alert.open), None)
            if oldest:
                del self._alerts[oldest.id]
        return new
