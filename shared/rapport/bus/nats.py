"""The bus on NATS."""

import asyncio
import contextlib
import itertools
import re
from dataclasses import dataclass, field
from typing import Self

import nats.errors
from nats.aio.client import Client
from nats.aio.msg import Msg

from rapport import metrics
from rapport.addresses import without_secrets
from rapport.bus.base import Bus, Detach
from rapport.bus.guards import Fences, Throttle
from rapport.bus.inbox import Put
from rapport.errors import RapportError, one_line
from rapport.events.wire import Message
from rapport.logs import logger
from rapport.waiting import cancellable

log = logger()

_FLUSH_S = 2
_arrivals = itertools.count()


@dataclass
class _NumberedMsg(Msg):
    # nats-py queues each subject apart, so the order across subjects is noted as they are parsed.
    arrival: int = field(default_factory=lambda: next(_arrivals))


class _Client(Client):
    msg_class = _NumberedMsg


class NatsBus(Bus):
    def __init__(self, client: Client) -> None:
        super().__init__()
        self.client = client
        self._fences = Fences()

    @classmethod
    async def connect(cls, url: str, *, name: str = "rapport", timeout: float = 5) -> Self:
        """Fail after `timeout` seconds at first; once connected, reconnect for ever."""
        client = _Client()
        bus = cls(client)
        faults: list[Exception] = []
        established = False

        async def on_error(error: Exception) -> None:
            if established and not client.is_reconnecting:
                log.warning("broker error", fault=one_line(error))
            # A server that refuses also hangs up, and a later try may see only the reset.
            if not (faults and isinstance(error, ConnectionResetError)):
                faults[:] = [error]

        async def on_lost() -> None:
            if established and not client.is_closed:
                metrics.BROKER.set(0)
                log.warning("broker lost; reconnecting")

        async def on_back() -> None:
            bus.links += 1
            metrics.BROKER.set(1)
            log.info("broker is back")

        user = re.search(r"://([A-Za-z0-9_-]+):[^@,]*@", url)
        connecting = client.connect(
            [server.strip() for server in url.split(",")],
            name=name,
            # A user of the broker is allowed only the replies under its own name.
            inbox_prefix=f"_INBOX.{user[1] if user else name}",
            max_reconnect_attempts=-1,
            reconnect_time_wait=1,
            ping_interval=1,
            max_outstanding_pings=4,
            error_cb=on_error,
            disconnected_cb=on_lost,
            reconnected_cb=on_back,
        )
        try:
            await asyncio.wait_for(connecting, timeout)
        except (OSError, ValueError, nats.errors.Error) as error:
            with contextlib.suppress(Exception):
                await client.close()
            cause = one_line(faults[0] if faults else error)
            raise RapportError(
                f"cannot reach NATS at {without_secrets(url)}: {cause}; "
                "start nats-server -js, or set RAPPORT_NATS_URL"
            ) from None
        established = True
        metrics.BROKER.set(1)
        return bus

    @property
    def connected(self) -> bool:
        return self.client.is_connected

    async def send(self, message: Message) -> None:
        if self.client.is_reconnecting:
            return  # kept for later, it would be stale audio or a command that is no longer meant
        with cancellable(), contextlib.suppress(nats.errors.OutboundBufferLimitError):
            await self.client.publish(
                message.subject, message.body, headers=dict(message.headers) or None
            )

    async def close(self) -> None:
        await super().close()
        with contextlib.suppress(OSError, nats.errors.Error):
            await self.client.close()

    async def _attach(self, patterns: list[str], group: str | None, put: Put) -> Detach:
        throttle, clock = Throttle(), asyncio.get_running_loop().time

        async def take(received: Msg) -> None:
            assert isinstance(received, _NumberedMsg)
            message = Message(received.subject, received.data, received.headers or {})
            if throttle.admits(message, clock()) and self._fences.admits(message, clock()):
                put(received.arrival, message)

        async def detach() -> None:
            with cancellable():
                for subscription in attached:
                    with contextlib.suppress(nats.errors.Error):
                        await subscription.unsubscribe()

        attached = []
        try:
            with cancellable():
                for pattern in patterns:
                    attached.append(await self.client.subscribe(pattern, group or "", take))
                if self.connected:
                    await self._flush()
        except BaseException:
            await detach()
            raise
        return detach

    async def _flush(self) -> None:
        # Twice, because nats-py writes a flush's ping ahead of the commands that it buffers.
        with contextlib.suppress(nats.errors.Error):  # a new link will subscribe again
            await self.client.flush(_FLUSH_S)
            await self.client.flush(_FLUSH_S)
