"""Who is calling, and the routers that say whom they are for."""

import re
import secrets
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Request, Response, WebSocketException
from fastapi.routing import APIRoute
from pydantic import SecretStr
from starlette.requests import HTTPConnection

from rapport_console.store import Account, PairedScreen, Store

SESSION_COOKIE = "rapport_desk"
SCREEN_COOKIE = "rapport_screen"
SIGNED_OUT = 4401  # closes a WebSocket whose caller has lost their role

_COOKIE_S = 400 * 86400  # the longest that browsers keep one; the store decides how long it counts
_API = Account(id="", name="API token", role="operator")


class Role(StrEnum):
    ANYONE = "anyone"
    SCREEN = "screen"
    """A paired screen, and no account."""
    STAFF = "staff"
    """Any account."""
    CARER = "carer"
    """Staff, a clinician or an operator, and no researcher."""
    CLINICIAN = "clinician"
    """A clinician or an operator."""
    RESEARCHER = "researcher"
    """A researcher or an operator."""
    MONITOR = "monitor"
    """The metrics token, or an operator."""
    OPERATOR = "operator"


def _account_role(role: Role | str) -> str:
    return "staff" if role == Role.CARER else role


@dataclass(frozen=True)
class Caller:
    """One browser can be both signed in and paired, as a laptop is."""

    account: Account | None = None
    screen: PairedScreen | None = None
    is_monitor: bool = False

    @property
    def name(self) -> str:
        if self.account:
            return self.account.name
        return f"Screen of {self.screen.robot}" if self.screen else ""

    @property
    def is_program(self) -> bool:
        return self.account is _API

    def may(self, role: Role | str) -> bool:
        if role == Role.SCREEN:
            return self.screen is not None
        if self.account is None:
            return role == Role.ANYONE or (role == Role.MONITOR and self.is_monitor)
        if (role, self.account.role) == (Role.CARER, "clinician"):
            return True
        needed = _account_role(role)
        return role in (Role.ANYONE, Role.STAFF) or self.account.role in (needed, "operator")


@dataclass(frozen=True)
class Door:
    store: Store
    api_token: SecretStr | None
    metrics_token: SecretStr | None

    def caller(self, connection: HTTPConnection) -> Caller:
        scheme, _, given = connection.headers.get("authorization", "").partition(" ")
        if scheme.lower() == "bearer":
            if _is_token(given, self.api_token):
                return Caller(_API)
            return Caller(is_monitor=_is_token(given, self.metrics_token))
        session, screen = map(connection.cookies.get, (SESSION_COOKIE, SCREEN_COOKIE))
        return Caller(
            self.store.signed_in(session) if session else None,
            self.store.screen(screen) if screen else None,
        )


def _is_token(given: str, token: SecretStr | None) -> bool:
    return token is not None and secrets.compare_digest(
        given.strip().encode("latin-1"), token.get_secret_value().encode()
    )


def caller_of(connection: HTTPConnection) -> Caller:
    """As things stand now, so a WebSocket can ask again."""
    door: Door = connection.app.state.door
    return door.caller(connection)


async def _who(connection: HTTPConnection) -> Caller:
    return caller_of(connection)


Who = Annotated[Caller, Depends(_who)]


def set_cookie(request: Request, response: Response, name: str, secret: str) -> None:
    secure = request.url.scheme == "https"
    response.set_cookie(name, secret, _COOKIE_S, httponly=True, samesite="lax", secure=secure)


class Routes(APIRouter):
    """Routes for one role. The console mounts no other kind of router.

    The role is checked before the body is read. Routes under /api are in the OpenAPI document. A
    route with `{person}` in its path is entered in the access log, under its function's name.
    """

    def __init__(self, role: Role, prefix: str = "", tag: str | None = None) -> None:
        self.role = role

        class Checked(APIRoute):
            def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
                handle = super().get_route_handler()

                async def checked(request: Request) -> Response:
                    _admit(request, role, self.name)
                    return await handle(request)

                return checked

        super().__init__(
            prefix=prefix,
            tags=[tag] if tag else None,
            route_class=Checked,
            include_in_schema=prefix.startswith("/api"),
        )

    def add_api_route(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        extra: dict[str, Any] = {"x-role": self.role.value}
        if self.role is Role.ANYONE:
            extra["security"] = []
        options["openapi_extra"] = extra | (options.get("openapi_extra") or {})
        super().add_api_route(path, endpoint, **options)

    def add_api_websocket_route(
        self, path: str, endpoint: Callable[..., Any], name: str | None = None, **options: Any
    ) -> None:
        async def admit(connection: HTTPConnection) -> None:
            if not caller_of(connection).may(self.role):
                raise WebSocketException(SIGNED_OUT)

        others = options.pop("dependencies", None) or ()
        super().add_api_websocket_route(
            path, endpoint, name, dependencies=[Depends(admit), *others], **options
        )


def _admit(request: Request, role: Role, action: str) -> None:
    if role is Role.ANYONE:
        return
    caller = caller_of(request)
    if not caller.may(role):
        if role is Role.SCREEN:
            raise HTTPException(403, "only a paired screen may do this")
        if caller.account:
            raise HTTPException(403, f"this needs the role of {_account_role(role)}")
        token = "metrics_token" if role is Role.MONITOR else "api_token"
        detail = f"sign in, or send [console] {token} as a bearer token"
        raise HTTPException(401, detail, {"WWW-Authenticate": "Bearer"})
    person = request.path_params.get("person", "")
    if re.fullmatch(r"[A-Za-z0-9_-]{1,64}", person):  # anything else names nobody
        door: Door = request.app.state.door
        door.store.note_access(caller.name, action.replace("_", " "), person)
