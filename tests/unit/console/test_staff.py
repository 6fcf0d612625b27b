"""The staff's page, the acknowledge link and the API, over real sockets on loopback."""

import httpx
import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect

from rapport.events.alerts import AlertAcknowledged, AlertEased, AlertKept, AlertRaised, AlertRouted
from rapport.events.dialogue import ModeSet
from rapport.runner import embedded, running
from rapport.settings import Settings
from tests.support.browser import accessibility_faults, chromium
from tests.support.console import console
from tests.support.events import watch
from tests.support.web_server import WebServer

TOKEN = "a-token-for-the-tests"
BEARER = {"Authorization": f"Bearer {TOKEN}"}

OUT_OF_SIGHT_AND_SILENT = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  muted.hidden = false;
}"""

# Taps the page's speaker: `loudness()` is the peak of what it is putting out now.
LISTEN = """
const taps = [];
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  taps.push({ tap: connect.call(this, new AnalyserNode(this.context)), source: this });
  this.addEventListener("ended", () => (this.over = true));
  return connect.call(this, to);
};
window.sounding = () => taps.filter(({ source }) => !source.over);
window.loudness = () => Math.max(0, ...sounding().map(({ tap }) => {
  const samples = new Float32Array(tap.fftSize);
  tap.getFloatTimeDomainData(samples);
  return Math.max(...samples);
}));
"""


@pytest.fixture
async def hooks():
    async with WebServer() as server:
        yield server


@pytest.fixture
def settings(port, hooks):
    alerts = {"webhooks": [hooks.url], "console_url": f"http://127.0.0.1:{port}"}
    return Settings.load(console={"port": port, "api_token": TOKEN}, alerts=alerts)


@pytest.fixture
async def client(port):
    async with httpx.AsyncClient(base_url=f"http://127.0.0.1:{port}", trust_env=False) as client:
        yield client


@pytest.fixture
async def told(context):
    return await watch(context.bus, AlertAcknowledged, ModeSet)


@pytest.fixture
async def alert(context):
    async with running(context, ["console"]):
        await context.bus.ask(raised := AlertRaised(robot="gym", reason="fall"), AlertKept, 30)
        yield raised.id


async def still_open(client):
    return [alert["id"] for alert in (await client.get("/api/alerts", headers=BEARER)).json()]


async def test_an_alert_sounds_through_a_restart_until_acknowledged(context, told, hooks):
    async with chromium() as browser:
        await browser.add_init_script(LISTEN)
        async with console(context) as first:
            page = await first.page(browser, "/staff", "staff", name="Bea")
            await page.get_by_text("No open alerts").click()  # any touch lets a page sound
            await context.bus.publish(raised := AlertRaised(robot="gym", reason="fall"))
            await expect(page.get_by_role("article")).to_contain_text("Someone may have fallen")
            await page.wait_for_function("() => loudness() > 0.3", polling=50)
        await expect(page.get_by_text("Not connected")).to_be_visible()
        async with console(context) as second:
            await context.bus.publish(AlertEased(robot="gym", alert=raised.id))
            await expect(page.get_by_text("they are all right")).to_be_visible()
            assert await accessibility_faults(page) == []
            await page.get_by_role("button", name="Acknowledge").click()
            acknowledged = await told.next()
            assert (acknowledged.alert, acknowledged.by) == (raised.id, "Bea")
            await page.wait_for_function("() => !sounding().length", polling=50)

            await page.get_by_role("button", name="Raise a test alert").click()
            await expect(page.get_by_role("article")).to_contain_text("Webhook 1: sent")
            phone = await browser.new_page()
            await phone.goto(hooks.asked[-1].body["acknowledge_url"])
            await phone.get_by_role("button", name="Acknowledge").click()
            await expect(phone.get_by_role("heading", name="Acknowledged")).to_be_visible()
            await expect(page.get_by_text("No open alerts")).to_be_visible()

            second.site.store.remove_account(second.site.store.accounts()[0].id)
            await expect(page.get_by_text("You are signed out")).to_be_visible()


async def test_a_page_that_needed_the_broker_comes_back_by_itself(context, monkeypatch):
    async with console(context, "memory-profiler") as running, chromium() as browser:
        with monkeypatch.context() as cut:
            cut.setattr(type(context.bus), "connected", False)
            page = await running.page(browser, "/desk/people")
            await expect(page.get_by_role("main")).to_contain_text("the broker is unreachable")
            await expect(page.get_by_text("alerts cannot reach this page")).to_be_visible()
        await expect(page.get_by_text("Nobody is remembered yet")).to_be_visible()


async def test_a_link_acknowledges_only_when_posted_with_its_key(alert, client, hooks, told):
    link = (await hooks.next()).body["acknowledge_url"]
    assert "Someone may have fallen" in (await client.get(link)).text
    for wrong in (link[:-1], link + "é", link.replace(alert, "other")):
        assert (await client.post(wrong)).status_code == 404
    assert await still_open(client) == [alert]
    assert (await client.post(link)).status_code == 200
    assert ((await told.next()).alert, await still_open(client)) == (alert, [])


async def test_without_a_token_set_none_is_taken(client, port):
    settings = Settings.load(console={"port": port})
    async with embedded(settings) as context, running(context, ["console"]):
        assert (await client.get("/api/alerts", headers=BEARER)).status_code == 401


async def test_the_api_switches_the_mode_and_acknowledges(alert, client, told):
    client.headers.update(BEARER)
    await client.put("/api/robots/gym/mode", json={"mode": "scripted"})
    switched = await told.next()
    assert (switched.robot, switched.mode) == ("gym", "scripted")
    done = await client.post(f"/api/alerts/{alert}/acknowledge", json={"by": "Sam"})
    assert (done.json()["via"], (await told.next()).by) == ("api", "Sam")
    first, second = [(await client.post("/api/alerts/test")).json()["id"] for _ in range(2)]
    assert await still_open(client) == [first] == [second]
    assert (await client.post(f"/api/alerts/{first}/acknowledge")).status_code == 200


async def test_the_api_refuses_bad_input_with_its_cause(alert, client, told):
    client.headers.update(BEARER)
    for robot, mode, status, cause in [
        ("gym", "chatty", 422, "'scripted' or 'adaptive'"),
        ("a.b", "scripted", 422, "path.robot"),
        ("gym", "x" * 2**22, 413, "over 4 MiB"),
    ]:
        refused = await client.put(f"/api/robots/{robot}/mode", json={"mode": mode})
        assert (refused.status_code, cause in refused.json()["detail"]) == (status, True)
    assert (await client.post("/api/alerts/other/acknowledge")).status_code == 404
    assert told.seen == []


async def test_the_robot_learns_whether_a_desk_can_notice_its_call(port):
    async with (
        embedded(Settings.load(console={"port": port, "api_token": TOKEN})) as context,
        console(context) as up,
        connect(f"ws://127.0.0.1:{port}/api/live", additional_headers=BEARER, proxy=None),
        chromium() as browser,
    ):
        routed = await watch(context.bus, AlertRouted)
        await context.bus.publish(AlertRaised(robot="gym", reason="fall"))
        assert not (await routed.next()).reached  # a program is no desk
        page = await up.page(browser, "/staff", "staff")
        assert (await routed.next()).reached
        await expect(page.get_by_text("no webhook is set")).to_be_visible()
        await page.evaluate(OUT_OF_SIGHT_AND_SILENT)
        assert not (await routed.next()).reached
        await page.evaluate("muted.hidden = true")
        assert (await routed.next()).reached
        await page.close()
        assert not (await routed.next()).reached


async def test_a_full_disk_is_not_shown_or_sent_as_a_person_in_danger(context, hooks):
    async with console(context) as up, chromium() as browser:
        page = await up.page(browser, "/staff", "staff")
        await context.bus.publish(AlertRaised(robot="gym", reason="storage"))
        await expect(page.get_by_role("article")).to_contain_text("Nobody is in danger")
        await expect(page.get_by_role("article")).not_to_contain_text("someone is going")
        await expect(page.get_by_text("no webhook is set")).to_have_count(0)
        assert "Nobody is in danger" in (await hooks.next()).body["text"]
        assert await accessibility_faults(page) == []


@pytest.mark.parametrize("dropped", ["desk.js", "dom.js", "desk.css"])
async def test_a_page_mends_itself_when_a_change_of_network_drops_a_file(context, dropped):
    async with console(context) as up, chromium() as browser:
        await browser.route(
            f"**/static/{dropped}", lambda route: route.abort("internetdisconnected"), times=2
        )
        page = await up.page(browser, "/staff", "staff")
        await page.get_by_role("button", name="Raise a test alert").click()
        await expect(page.get_by_role("article")).to_contain_text("Test alert")
        await expect(page.get_by_role("banner")).to_have_css("position", "sticky")
