import asyncio
import json

import pytest
from hypothesis import HealthCheck, given, strategies
from hypothesis import settings as hypothesis_settings

from rapport.knowledge import commonsense
from rapport.knowledge.commonsense import INDEX, Commonsense
from rapport.settings import Settings
from tests.support import needs
from tests.support.web_server import WebServer
from tests.unit.commonsense.dump import imported, known, row


def test_only_useful_english_edges_are_given_best_first(settings):
    rows = [
        row("flask", "AtLocation", "laboratory", 2),
        row("flask/n/wn/artifact", "UsedFor", "drinking_tea"),
        row("flask", "UsedFor", "drinking_tea", 2),
        row("hip_flask", "IsA", "flask"),
        row("flask", "RelatedTo", "bottle", 9),
        row("flask", "IsA", "/c/fr/bouteille"),
        row("flask", "IsA", "flask/n"),
        row("flask", "CapableOf", "fly", 0.2),
    ]
    imported(settings, "".join(rows))
    assert known(settings, "flask") == [
        "flask UsedFor drinking tea",
        "hip flask IsA flask",
        "flask AtLocation laboratory",
    ]
    assert {edge.source for edge in Commonsense(settings).relations("flask")} == {"conceptnet"}


def test_one_relation_does_not_crowd_out_the_rest(settings):
    kinds = "".join(row("flask", "IsA", f"kind_{n}", 4) for n in range(500))
    imported(settings, kinds + row("flask", "UsedFor", "drinking"))
    found = known(settings, "flask")
    assert len(found) == 24
    assert "flask UsedFor drinking" in found[:6]


def test_plurals_and_articles_reach_the_thing(settings):
    things = ["water_bottle", "knife", "berry", "box", "shoe", "foot", "glass", "glasses", "len"]
    lens = row("lens", "IsA", "thing") + row("lens", "UsedFor", "seeing")
    imported(settings, "".join(row(thing, "IsA", "thing") for thing in things) + lens)
    said = {
        "The Water Bottles": "water bottle",
        "WaterBottle": "water bottle",
        "some knives": "knife",
        "berries": "berry",
        "boxes": "box",
        "shoes": "shoe",
        "my feet": "foot",
        "a glass": "glass",
        "glasses": "glasses",
        "lens": "lens",
    }
    found = {term: {e.subject for e in Commonsense(settings).relations(term)} for term in said}
    assert found == {term: {thing} for term, thing in said.items()}


@hypothesis_settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(strategies.text(strategies.characters()))
def test_any_text_is_only_looked_up(settings, text):
    if not settings.data.exists():
        imported(settings, row("hip_flask", "IsA", "drinking_vessel"))
    assert Commonsense(settings).relations(text) == ()


def test_a_missing_or_damaged_index_knows_nothing_and_a_new_one_is_seen_at_once(settings):
    running = Commonsense(settings)
    assert (running.relations("flask"), settings.data.exists()) == ((), False)
    imported(settings, row("flask", "IsA", "bottle"))
    assert len(running.relations("flask")) == 1
    (settings.data / INDEX).write_bytes(b"damaged" * 999)
    assert running.relations("flask") == ()


@pytest.fixture
async def api(monkeypatch):
    monkeypatch.setattr(commonsense, "_BETWEEN_TERMS_S", 0)  # this server needs no sparing
    async with WebServer() as server:
        yield server


def asking(api, **more):
    return Settings.load(knowledge={"conceptnet_api": True, "conceptnet_url": api.url, **more})


async def test_nothing_leaves_the_box_unless_turned_on_and_never_a_sentence(api):
    await Commonsense(asking(api, conceptnet_api=False)).prefetch("flask")
    await Commonsense(asking(api)).prefetch("my knee has been hurting since Monday")
    imported(asking(api), row("flask", "IsA", "bottle"))
    await Commonsense(asking(api)).prefetch("flask")
    assert api.asked == []


async def test_recorded_replies_are_fetched_once_and_outlive_a_restart(api):
    folder = needs.data("kg/conceptnet_api")
    pages = {"0": folder / "hip_page1.json", "20": folder / "hip_page2.json"}
    api.answer = lambda path: (200, pages[path.split("=")[1].split("&")[0]].read_bytes())
    first = Commonsense(asking(api))
    await asyncio.gather(first.prefetch("a hip"), first.prefetch("Hip"))
    await Commonsense(asking(api)).prefetch("hip")
    assert [a.path for a in api.asked] == [f"/c/en/hip?offset={n}&limit=1000" for n in (0, 20)]
    assert "hip PartOf pelvis" in known(asking(api), "hips")
    await Commonsense(asking(api, cache_days=1e-12)).prefetch("hip")
    assert len(api.asked) == 4


async def test_an_unknown_term_is_not_asked_for_twice(api):
    api.answer = lambda _: (200, json.dumps({"edges": [], "error": {"status": 404}}).encode())
    for _ in range(2):
        await Commonsense(asking(api)).prefetch("teddy bear")
    assert [asked.path.split("?")[0] for asked in api.asked] == ["/c/en/teddy_bear"]


@pytest.mark.parametrize(
    "answer",
    [(502, b""), (200, b"<html>"), (200, b'{"edges": [{}]}'), (200, b" " * 2**24), None],
    ids=["down", "html", "incomplete", "huge", "silent"],
)
async def test_a_failing_api_is_left_alone_for_a_while(api, answer, monkeypatch, capsys):
    monkeypatch.setattr(commonsense, "_TIMEOUT_S", 30 if answer else 1)
    api.answer = lambda _: answer
    sense = Commonsense(asking(api))
    await sense.prefetch("flask")
    await sense.prefetch("kite")
    assert (len(api.asked), sense.relations("flask")) == (1, ())
    assert capsys.readouterr().err.count("no answer from ConceptNet") == 1
