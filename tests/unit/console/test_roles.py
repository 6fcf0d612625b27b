"""Every route of the console, tried by every kind of caller."""

import re

import pytest
from fastapi import APIRouter
from fastapi.routing import iter_route_contexts
from starlette.routing import Mount
from websockets.exceptions import InvalidStatus

from rapport.settings import Settings
from rapport_console import web

TOKEN = "a-token-for-the-tests"
EVERYONE = {None, "screen", "staff", "clinician", "researcher", "operator"}

# Who may call what, stated apart from the code. Any route that is not here is the operator's.
ALLOWED = {
    r"GET (/|/health|/sign-in|/rapport\.crt)": EVERYONE,
    r"(GET|POST) /ack/\{alert\}/\{key\}": EVERYONE,
    r"(POST|DELETE) /api/session|POST /api/(screen|invitations/(check|accept))": EVERYONE,
    r"WS /relay|GET /api/screen|\w+ (/api/screen)?/questionnaire": {"screen"},
    r"GET (/desk|/staff|/api/openapi\.json)|WS /api/live|\w+ /api/alerts.*|POST /api.*/stop": {
        *("staff", "clinician", "researcher", "operator")
    },
    r"\w+ /(api|desk)/(concerns|unclear|standing-by).*": {"staff", "clinician", "operator"},
    r"\w+ /(api|desk)/programmes.*": {"clinician", "operator"},
    r"\w+ (/api)?/studies.*": {"researcher", "operator"},
}


@pytest.fixture
def settings(port):
    return Settings.load(console={"port": port, "api_token": TOKEN})


@pytest.fixture
def routes(alone):
    """Each method and path that the application serves, with those who may call it."""
    found = []
    for each in iter_route_contexts(alone.service.app.routes):
        if isinstance(each.original_route, Mount):
            assert each.path == "/static"
            continue
        for method in each.methods or ["WS"]:
            rules = (
                who for rule, who in ALLOWED.items() if re.fullmatch(rule, f"{method} {each.path}")
            )
            found.append((method, re.sub(r"\{\w+\}", "x", each.path), next(rules, {"operator"})))
    assert {("WS", "/relay"), ("DELETE", "/api/people/x")} <= {route[:2] for route in found}
    return found


def refuses(response):
    to_sign_in = response.headers.get("location", "").startswith("/sign-in")
    return response.status_code in (401, 403) or to_sign_in


async def socket_refuses(opening):
    try:
        async with opening:
            return False
    except InvalidStatus as error:
        return error.response.status_code == 403


@pytest.mark.parametrize("role", sorted(EVERYONE, key=str))
async def test_every_route_admits_its_roles_and_no_other(alone, routes, role, monkeypatch):
    # So that a route which lets the caller in answers 503 at once, and waits for no service.
    monkeypatch.setattr(type(alone.site.context.bus), "connected", False)
    wrong = []
    for method, path, allowed in routes:
        if method == "WS":
            refused = await socket_refuses(alone.socket(path, role))
        else:
            async with alone.client(role) as client:
                response = await client.request(method, path, content=b"{")
            assert response.status_code != 500, (method, path)
            refused = refuses(response)
        if refused == (role in allowed):
            wrong.append(f"{method} {path}")
    assert wrong == []


async def test_no_route_takes_a_wrong_token_or_a_made_up_cookie(alone, routes):
    screen = next(iter(alone.cookies("screen").values()))
    async with alone.client(None) as client:
        for method, path, allowed in routes:
            if method != "WS" and None not in allowed:
                for header in (
                    {"Authorization": f"Bearer {TOKEN}x"},
                    {"Authorization": f"Basic {TOKEN}"},
                    {"Authorization": "Bearer"},
                    {"Cookie": f"rapport_desk={screen}; rapport_screen=x"},
                ):
                    assert refuses(await client.request(method, path, headers=header)), path


@pytest.mark.parametrize("origin", [None, "null", "http://127.0.0.1:1", "http://other.test"])
async def test_no_route_acts_for_another_sites_page(alone, routes, origin):
    async with alone.client("operator") as client:
        client.cookies.update(alone.cookies("screen"))
        del client.headers["Origin"]
        for method, path, allowed in routes:
            if method == "WS":
                role = "screen" if "screen" in allowed else "operator"
                assert await socket_refuses(alone.socket(path, role, origin=origin)), path
            elif method != "GET":
                headers = {"Origin": origin} if origin else {}
                response = await client.request(method, path, headers=headers)
                assert (response.status_code, "Origin" in response.text) == (403, True), path


async def test_openapi_describes_every_route_of_the_api_with_its_role(alone, routes):
    async with alone.client(None) as client:
        asked = await client.get("/api/openapi.json", headers={"Authorization": f"Bearer {TOKEN}"})
    described = {
        (method.upper(), re.sub(r"\{\w+\}", "x", path))
        for path, methods in asked.json()["paths"].items()
        for method, operation in methods.items()
        if operation["x-role"]
    }
    served = {(m, path) for m, path, _ in routes if path.startswith("/api/") and m != "WS"}
    assert served - described == {("GET", "/api/openapi.json")}


async def test_a_router_that_names_no_role_is_not_mounted(alone):
    with pytest.raises(TypeError, match="names its role"):
        web.application(alone.site, [APIRouter()])
