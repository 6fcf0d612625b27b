"""The turns that were not understood, at the desk, and the examples that staff file from them."""

from collections.abc import Sequence
from typing import Annotated

from fastapi import HTTPException, Query, Request, Response
from pydantic import BaseModel

from rapport.events import examples as e
from rapport.events.base import SITE, Event, Id, Text
from rapport.events.people import ChangeMade
from rapport_console import act_names
from rapport_console.access import Caller, Role, Routes, Who
from rapport_console.site import Part, Tab

Offset = Annotated[int, Query(ge=0, le=10**9, description="How many to leave out first.")]


class UnclearListing(BaseModel):
    turns: tuple[e.UnclearTurn, ...]
    waiting: int
    filed: int
    """How many there are of each in all."""


class Filing(BaseModel):
    label: Text
    """An act of docs/acts.md, such as `pain denied`."""
    text: Text | None = None
    """By default, the turn's own words."""
    reply: e.FiledReply | None = None
    """For the label `answer`."""


class Unclear(Part):
    consumes = (e.UnclearListed, ChangeMade)
    publishes = (e.UnclearRequested, e.FilingRequested, e.DismissalRequested, e.WithdrawalRequested)
    tabs = (Tab("Not understood", "/desk/unclear", Role.CARER),)

    def routes(self) -> Sequence[Routes]:
        pages, api = Routes(Role.CARER), Routes(Role.CARER, "/api/unclear", "unclear")
        pages.get("/desk/unclear")(self.unclear_page)
        api.get("")(self.list_unclear)
        api.put("/{turn}/example", status_code=204)(self.file_example)
        api.delete("/{turn}/example", status_code=204)(self.withdraw_example)
        api.post("/{turn}/dismiss", status_code=204)(self.dismiss_turn)
        return pages, api

    async def unclear_page(
        self, request: Request, caller: Who, filed: bool = False, offset: Offset = 0
    ) -> Response:
        listing = await self.list_unclear(caller, filed, offset)
        total = listing.filed if filed else listing.waiting
        if offset >= total > 0:  # the last turn of the last page has been dealt with
            offset = (total - 1) // e.PAGE * e.PAGE
            listing = await self.list_unclear(caller, filed, offset)
        return self.site.page(
            request,
            "unclear.html",
            listing=listing,
            filed=filed,
            offset=offset,
            total=total,
            page=e.PAGE,
            longest=e.MAX_EXAMPLE,
            names=act_names,
        )

    async def list_unclear(
        self, caller: Who, filed: bool = False, offset: Offset = 0
    ) -> UnclearListing:
        """Up to 25 of the turns that wait, or of those that are filed, the latest first."""
        asking = e.UnclearRequested(robot=SITE, filed=filed, offset=offset)
        listed = await self.ask(asking, e.UnclearListed)
        for person in {turn.person for turn in listed.turns}:
            self.site.note_access(caller, "read unclear turns", person)
        return UnclearListing(turns=listed.turns, waiting=listed.waiting, filed=listed.filed)

    async def file_example(self, turn: Id, caller: Who, filing: Filing) -> None:
        """File the turn as an example, in place of any earlier one. Robots use it at once."""
        asking = e.FilingRequested(robot=SITE, turn=turn, **dict(filing))
        await self._change(caller, "file an example", turn, asking)

    async def withdraw_example(self, turn: Id, caller: Who) -> None:
        """Remove the turn's example. The turn waits again."""
        asking = e.WithdrawalRequested(robot=SITE, turn=turn)
        await self._change(caller, "withdraw an example", turn, asking)

    async def dismiss_turn(self, turn: Id, caller: Who) -> None:
        """Take the turn off the list. It stays in its visit."""
        asking = e.DismissalRequested(robot=SITE, turn=turn)
        await self._change(caller, "dismiss an unclear turn", turn, asking)

    async def _change(self, caller: Caller, action: str, turn: str, request: Event) -> None:
        found = (await self.ask(e.UnclearRequested(robot=SITE, turn=turn), e.UnclearListed)).turns
        if not found:
            raise HTTPException(404, "that turn is no longer stored")
        self.site.note_access(caller, action, found[0].person)
        if refused := (await self.ask(request, ChangeMade)).refused:
            raise HTTPException(422, refused)
