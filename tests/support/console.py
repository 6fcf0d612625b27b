"""A running console, and callers of each role."""

import contextlib

import httpx
from websockets.asyncio.client import connect

from rapport.runner import running
from rapport_console.access import SCREEN_COOKIE, SESSION_COOKIE


class Console:
    """Accounts and pairings are put straight into its store; test_access.py tests the ways in."""

    def __init__(self, service, others):
        self.service, self.site, self.others = service, service.site, others
        self.url = self.site.settings.address

    def cookies(self, role, *, name=None, robot="browser", body=True):
        """`role` is `screen`, an account's role, or None for a stranger."""
        store = self.site.store
        if role in (None, "screen"):
            return {SCREEN_COOKIE: store.pair(robot, body)} if role else {}
        name = name or f"The {role}"
        known = store.credentials(name)
        account = known[0] if known else store.accept(store.invite(name, role), name, "no password")
        return {SESSION_COOKIE: store.sign_in(account)}

    def client(self, role="operator", **who):
        return httpx.AsyncClient(
            base_url=self.url,
            cookies=self.cookies(role, **who),
            headers={"Origin": self.url},
            trust_env=False,
            verify=False,  # plain HTTP, and loading the authorities takes longer than a request
            timeout=60,
        )

    def socket(self, path, role, *, origin=..., **who):
        cookies = "; ".join(f"{k}={v}" for k, v in self.cookies(role, **who).items())
        return connect(
            self.url.replace("http", "ws") + path,
            origin=self.url if origin is ... else origin,
            additional_headers={"Cookie": cookies} if cookies else None,
            proxy=None,
        )

    async def page(self, browser, path, role="operator", **who):
        """A new tab of a `tests.support.browser.chromium`, which keeps the role."""
        cookies = self.cookies(role, **who).items()
        await browser.add_cookies([{"name": k, "value": v, "url": self.url} for k, v in cookies])
        page = await browser.new_page()
        await page.goto(self.url + path)
        return page

    async def screen(self, browser, **who):
        """The person's screen, switched on."""
        page = await self.page(browser, "/", "screen", **who)
        if who.get("body", True):
            await page.get_by_role("button", name="Switch on").click()
        return page


@contextlib.asynccontextmanager
async def console(context, *others):
    """The console after these other services. Its settings need a free `[console] port`."""
    async with running(context, [*others, "console"]) as services:
        yield Console(services[-1], services[:-1])
