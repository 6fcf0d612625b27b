"""Who may connect, and how much they may send."""

import base64
import hashlib
import ipaddress
from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import urlsplit

from fastapi import HTTPException
from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MAX_BODY_BYTES = 4 * 2**20
RELOAD_SCRIPT = (Path(__file__).parent / "templates" / "reload.js").read_text(encoding="utf-8")
"""The one script that is inside the pages, because it must run when the others did not arrive."""

_RELOAD_HASH = base64.b64encode(hashlib.sha256(RELOAD_SCRIPT.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data: blob:; base-uri 'none';"
        f" script-src 'self' 'sha256-{_RELOAD_HASH}'; frame-ancestors 'self'; form-action 'self'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def host_allowed(host: str, allowed: Collection[str]) -> bool:
    """Another site can point a name of its own at this machine, so unknown names are refused."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        if name != "localhost" and name not in map(str.lower, allowed):
            ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def same_origin(origin: str, host: str) -> bool:
    """A browser lets any site open a WebSocket, and says in `Origin` which site it was."""
    return origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}")


@dataclass(frozen=True)
class Guard:
    """Around every route: the host's name, the origin, the body's size and protective headers."""

    app: ASGIApp
    hosts: Collection[str]
    published: str | None = None
    """The origin under which a proxy publishes the console, if it rewrites `Host`."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if scope["path"].startswith("/static/"):
                    headers.setdefault("Cache-Control", "no-cache")
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        if not (refusal := self._refusal(scope)):
            await self.app(scope, _limited(receive), protected)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await JSONResponse({"detail": refusal}, 403)(scope, receive, protected)

    def _refusal(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not host_allowed(host, self.hosts):
            return "unknown host name: add it to [console] allowed_hosts"
        if scope.get("method") in ("GET", "HEAD"):
            return None
        # A browser sends its cookies on any site's behalf.
        has_token = headers.get("authorization", "").lower().startswith("bearer ")
        is_browser = origin is not None or ("cookie" in headers and not has_token)
        if is_browser and not (origin and (same_origin(origin, host) or origin == self.published)):
            return "the Origin header must be this console's address"
        return None


def _limited(receive: Receive) -> Receive:
    size = 0

    async def counted() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            raise HTTPException(413, f"the body is over {MAX_BODY_BYTES // 2**20} MiB")
        return message

    return counted


@dataclass
class Allowance:
    """A token bucket. It saves up for `burst_s`, so a backlog after a stall is no offence."""

    per_second: float
    burst_s: float = 15
    _used: float = field(default=0.0, init=False)
    _at: float = field(default=0.0, init=False)

    def spend(self, amount: float, now: float) -> bool:
        self._used = max(0.0, self._used - (now - self._at) * self.per_second) + amount
        self._at = now
        return self._used <= self.per_second * self.burst_s


class Tries:
    """Guesses at a secret. Each key has some to begin with, and earns one back now and then."""

    def __init__(self, at_first: int, every_s: float) -> None:
        self._every_s, self._saved_s = every_s, (at_first - 1) * every_s
        self._full_at: dict[str, float] = {}

    def wait_s(self, key: str, now: float) -> float:
        return max(0.0, self._full_at.get(key, now) - self._saved_s - now)

    def spend(self, key: str, now: float) -> None:
        self._full_at = {other: at for other, at in self._full_at.items() if at > now}
        self._full_at[key] = self._full_at.get(key, now) + self._every_s

    def refund(self, key: str) -> None:
        if key in self._full_at:
            self._full_at[key] -= self._every_s
