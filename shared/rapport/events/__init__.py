"""Typed events, the only coupling between services. docs/events.md is generated from them.

Each topic is a public module: `alerts`, `clinic`, `concerns`, `desk`, `dialogue`, `examples`,
`explanation`, `hearing`, `memory`, `mood`, `people`, `programme`, `recording`, `relay`, `robot`,
`speech`, `study`, `system` and `vision`.
"""

from rapport.events.base import SITE, Event, Record, new_id

__all__ = ["SITE", "Event", "Record", "new_id"]
