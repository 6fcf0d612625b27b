"""The desk's Access page: who may sign in, which screens are paired, and who looked at whom."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated

import segno
from fastapi import HTTPException, Query, Request, Response
from pydantic import BaseModel

from rapport.events.base import SITE, Id
from rapport.spreadsheets import as_csv
from rapport_console import tls
from rapport_console.access import Role, Routes, Who
from rapport_console.site import Part, Tab
from rapport_console.store import (
    INVITATION_S,
    PAIRING_S,
    Access,
    Account,
    AccountName,
    Job,
    PairedScreen,
)

_SHOWN = 30


class Invitation(BaseModel):
    name: AccountName
    role: Job


class Pairing(BaseModel):
    robot: Id
    body: bool = True
    """False for a screen beside a real robot: its microphone, camera and speaker stay off."""


class Link(BaseModel):
    link: str
    code: str
    qr: str
    """The link, as the data URL of a picture."""
    expires_s: int


class Accounts(Part):
    tabs = (Tab("Access", "/desk/access", Role.OPERATOR),)

    def routes(self) -> Sequence[Routes]:
        pages, api = Routes(Role.OPERATOR), Routes(Role.OPERATOR, "/api", "access")
        pages.get("/desk/access")(self.access_page)
        api.get("/accounts")(self.list_accounts)
        api.delete("/accounts/{account}", status_code=204)(self.remove_account)
        api.post("/invitations")(self.invite)
        api.get("/screens")(self.list_screens)
        api.delete("/screens/{screen}", status_code=204)(self.unpair)
        api.post("/pairings")(self.offer_pairing)
        api.get("/accesses")(self.list_accesses)
        api.get("/accesses.csv", response_class=Response)(self.export_accesses)
        return pages, api

    async def access_page(self, request: Request) -> Response:
        store, certificate = self.site.store, self.site.certificate
        return self.site.page(
            request,
            "access.html",
            accounts=store.accounts(),
            screens=store.screens(),
            accesses=store.accesses(limit=_SHOWN),
            robots=self.site.robots.views(),
            usual=self.site.settings.robot,
            https=next(iter(tls.addresses(self.site.settings)), None),
            fingerprint=certificate and certificate.fingerprint,
        )

    async def list_accounts(self) -> list[Account]:
        """Everyone who can sign in."""
        return self.site.store.accounts()

    async def remove_account(self, account: Id, caller: Who) -> None:
        """They are signed out at once. Nobody can remove their own account."""
        if not (found := [each for each in self.site.store.accounts() if each.id == account]):
            raise HTTPException(404, "no such account")
        if caller.account and caller.account.id == account:
            raise HTTPException(409, "another operator has to remove your account")
        self.site.note_access(caller, f"remove the account of {found[0].name}")
        self.site.store.remove_account(account)

    async def invite(self, wanted: Invitation, caller: Who, request: Request) -> Link:
        """A one-time link to set a password. For a name in use, it resets password and role."""
        own = self.site.store.credentials(wanted.name)
        if own and own[0] == caller.account and wanted.role != "operator":
            raise HTTPException(409, "another operator has to change your role")
        self.site.note_access(caller, f"invite {wanted.name} as {wanted.role}")
        code = self.site.store.invite(wanted.name, wanted.role)
        return self._link(request, "/sign-in#invite=", code, INVITATION_S)

    async def list_screens(self) -> list[PairedScreen]:
        """The paired screens."""
        return self.site.store.screens()

    async def unpair(self, screen: Id) -> None:
        """Its page is cut off within seconds."""
        if not self.site.store.unpair(screen):
            raise HTTPException(404, "no such screen")

    async def offer_pairing(self, wanted: Pairing, caller: Who, request: Request) -> Link:
        """A one-time code that makes a browser this robot's screen."""
        if wanted.robot == SITE:
            raise HTTPException(422, f"robot: `{SITE}` stands for all robots; choose another id")
        self.site.note_access(caller, f"pair a screen with {wanted.robot}")
        code = self.site.store.offer_pairing(wanted.robot, wanted.body)
        return self._link(request, "/#pair=", code, PAIRING_S)

    async def list_accesses(
        self, person: Id | None = None, limit: Annotated[int, Query(ge=1, le=10_000)] = 100
    ) -> list[Access]:
        """Who read or changed people's data, newest first."""
        return self.site.store.accesses(person, limit)

    async def export_accesses(self) -> Response:
        """The whole access log, for a spreadsheet."""
        rows = [list(Access.model_fields)]
        for each in self.site.store.accesses():
            time = datetime.fromtimestamp(each.time).astimezone().isoformat(timespec="seconds")
            rows.append([time, each.who, each.action, each.person or ""])
        headers = {"Content-Disposition": 'attachment; filename="accesses.csv"'}
        return Response(as_csv(rows), headers=headers, media_type="text/csv")

    def _link(self, request: Request, path: str, code: str, expires_s: int) -> Link:
        """By an address that another device can reach, where there is one."""
        here = str(request.base_url).rstrip("/")
        secure = [] if here.startswith("https:") else tls.addresses(self.site.settings)
        link = f"{secure[0] if secure else here}{path}{code}"
        qr = segno.make_qr(link).svg_data_uri(scale=5, light="#fff")
        return Link(link=link, code=code, qr=qr, expires_s=expires_s)
