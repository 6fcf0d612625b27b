"""One message to one webhook. A URL may hold a secret, so a webhook is named by its number."""

import asyncio
from datetime import datetime

import httpx

from rapport.alerts.board import Alert
from rapport.alerts.settings import AlertSettings
from rapport.alerts.words import Words


class Webhooks:
    def __init__(self, settings: AlertSettings, words: Words) -> None:
        self._settings, self._words = settings, words
        self._urls = {f"webhook_{n}": url for n, url in enumerate(settings.webhooks, 1)}
        self.names = list(self._urls)

    async def send(self, name: str, alert: Alert) -> str | None:
        """Why it failed, if it did."""
        try:
            url, message = self._urls[name].get_secret_value(), self._message(alert)
            # Loading the certificates takes tens of milliseconds.
            client = await asyncio.to_thread(httpx.AsyncClient, timeout=None)
            async with (
                client,
                asyncio.timeout(self._settings.timeout_s),
                client.stream("POST", url, json=message) as response,
            ):
                return None if response.is_success else f"HTTP {response.status_code}"
        except Exception as error:  # nothing may end the calling, and its text may quote the URL
            return type(error).__name__

    def _message(self, alert: Alert) -> dict[str, object]:
        console = self._settings.console_url
        link = f"{console.rstrip('/')}/ack/{alert.id}/{alert.key}" if console else None
        raised = datetime.fromtimestamp(alert.raised).astimezone()
        words = self._words
        sentences = [
            f"{words[alert.reason]}.",
            f"{words['robot']} {alert.robot}, {raised:%Y-%m-%d %H:%M %Z}.",
            words["storage_advice"] if alert.reason == "storage" else "",
            words["eased"] if alert.eased else "",
            f"{words['acknowledge']}: {link}" if link else "",
        ]
        return {
            "text": " ".join(filter(None, sentences)),
            "id": alert.id,
            "robot": alert.robot,
            "reason": alert.reason,
            "raised": alert.raised,
            "eased": alert.eased,
            "acknowledge_url": link,
        }
