"""Calling the staff. An alert names a robot and a kind, and never a person or their words."""

from typing import Literal

from pydantic import Field

from rapport.events.base import Event, Id, Record, Text

Reason = Literal["emergency", "fall", "storage", "test"]


class AlertRaised(Event):
    """Someone at this robot needs help. Sent again, under the same id, until `AlertKept`."""

    topic = "alert.raised"
    reason: Reason
    """With `storage` nobody is in danger: what a person said cannot be saved."""


class AlertKept(Event):
    """The alert that is its `cause` is in the journal, and on its way to the staff."""

    topic = "alert.kept"


class AlertRouted(Event):
    """Whether an open alert has reached anywhere that staff may see it.

    Sent as soon as that is known, whenever it changes, and again for each repeat of the alert.
    """

    topic = "alert.routed"
    alert: Id
    reached: bool
    """A desk is open, or a webhook has taken it."""


class AlertEased(Event):
    """The person says that they are all right, or that help has come. The alert stays open."""

    topic = "alert.eased"
    alert: Id


class AlertAcknowledged(Event):
    """A member of staff has seen the alert. It may come twice, and need name no visit."""

    topic = "alert.acknowledged"
    alert: Id
    by: Text = Field("", repr=False)
    """Their name, if they gave it. It is not kept in the journal."""


class AlertNote(Record):
    """One step in the life of an alert, as the journal keeps it."""

    alert: Id
    robot: Id
    time: float
    step: Literal["raised", "eased", "sent", "failed", "acknowledged"]
    reason: Reason | None = None
    key: Id | None = Field(None, repr=False)
    """The secret of its acknowledge link. An alert that was raised without one is never sent."""
    via: Id | None = None
    """The way it was sent or acknowledged, such as `webhook_2` or `staff_page`."""
