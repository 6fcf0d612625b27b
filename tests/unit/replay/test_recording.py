"""What is recorded and when, and that a replay finds just what has changed."""

import gzip
import json
import random
from copy import copy

import pytest

from rapport import RapportError
from rapport.content import Content
from rapport.events.alerts import AlertAcknowledged, AlertRaised
from rapport.events.desk import SpeechDictated
from rapport.events.explanation import ExplanationGiven, ExplanationRequested
from rapport.events.hearing import TurnReopened
from rapport.events.mood import EmotionSensed
from rapport.events.recording import RecordingCaptured, RecordingDiscarded
from rapport.events.vision import FallSeen, PoseSeen
from rapport.lines import Lines
from rapport.llm import language_model
from rapport.settings import Settings
from rapport_dialogue.engine.inputs import Shutdown
from rapport_dialogue.reasoner.proposals import Compose
from rapport_dialogue.replay.format import parse
from rapport_dialogue.replay.player import Player
from tests.support.chat_server import ChatServer, says
from tests.support.dialogue import sore
from tests.unit.study.lab import witnessed


@pytest.fixture
def talk(monkeypatch):
    return witnessed(monkeypatch, record=True)


def recorded(talk):
    parts = [part.lines for part in talk.sent if isinstance(part, RecordingCaptured)]
    return gzip.decompress(b"".join(parts))


async def replayed(talk, model=None, **changes):
    coach = copy(talk.coach)
    vars(coach).update(changes)
    return await Player(coach, lambda label: (), model).play(*parse(recorded(talk)))


def test_by_default_nobody_is_asked_and_nothing_is_recorded(monkeypatch):
    talk = witnessed(monkeypatch).as_ada()
    talk.say("yes", "goodbye")
    assert "record" not in " ".join(talk.played)
    assert talk.sent == []


@pytest.mark.parametrize(
    "lines",
    [["no"], ["hmm", "bananas"], ["yes, but don't record me"], ["I don't want to be recorded"]],
)
def test_only_a_clear_yes_is_consent(talk, lines):
    assert "May I record" in " ".join(talk.as_ada().played)
    assert "not recording" in talk.say(*lines)
    assert talk.asks == "offer_routine"
    talk.say("yes", "goodbye")
    assert talk.sent == []


def test_a_yes_before_the_question_has_been_heard_is_none(talk):
    talk.say("activate coaching", "yes", "Ada", "4172")
    talk.play = lambda: talk.unplayed.clear()
    talk.identified("known")
    talk.say("yes")
    assert (talk.asks, talk.state.visit.recording) == ("record", None)


def test_a_guest_is_never_asked(talk):
    assert talk.as_guest().asks == "offer_routine"


def test_no_pin_mood_skeleton_or_next_person_is_in_a_recording(talk):
    talk.as_ada().say("yes", "my PIN is 4172, you know")
    talk.give(EmotionSensed(robot="r1", time=talk.now, channel="face", scores={"sad": 0.987}))
    talk.give(PoseSeen(robot="r1", present=True, landmarks=[(0.654, 0, 0, 1)] * 33))
    talk.say("activate coaching, I'm Bob and my PIN is 9351")
    talk.say("goodbye")
    lines = [json.loads(line) for line in recorded(talk).splitlines()]
    assert lines[0]["consent"]["wording"].endswith("May I record this visit?")
    (heard,) = (line["data"]["text"] for line in lines if line.get("kind") == "heard")
    assert heard.startswith("my PIN is") and not any(map(str.isdigit, heard))
    for word in (b"sad", b"scores", b"landmarks", b"Bob"):
        assert word not in recorded(talk)


@pytest.mark.parametrize("line", ["stop recording", "please delete the recording"])
def test_consent_can_be_taken_back(talk, line):
    talk.as_ada().say("yes")
    talk.wait(11)
    assert "I'll delete today's recording" in talk.say(line)
    talk.say("goodbye")
    assert [type(event) for event in talk.sent] == [RecordingCaptured, RecordingDiscarded]
    assert len({event.recording for event in talk.sent}) == 1


def test_a_yes_that_goes_on_to_be_a_no_is_taken_back(talk):
    talk.as_ada().say("yes", turn="t", play=False)
    talk.give(TurnReopened(robot="r1", turn="t"))
    talk.say("no", turn="t")
    talk.say("goodbye")
    assert [type(event) for event in talk.sent] == [RecordingDiscarded]


LINES = [
    *["yes"] * 4,
    *("no", "standing", "skip", "done", "stop", "I'm tired", "I'm thirsty", "my knee hurts"),
    *("why did you do that", "say that again", "plan a workout for my shoulders", "I'm fine"),
]


@pytest.mark.parametrize("seed", range(8))
async def test_any_visit_replays_without_a_difference(monkeypatch, seed):
    lot, talk = random.Random(seed), witnessed(monkeypatch, record=True, has_model=seed % 2 == 1)
    talk.as_ada(facts=[sore("wrist")]).say("yes", "it has healed")
    talk.stretching()
    doings = [
        *[lambda: talk.say(lot.choice(LINES), play=lot.random() < 0.7)] * 6,
        *[lambda: talk.wait(lot.uniform(1, 8), pose=talk.plan[0] if talk.plan else None)] * 3,
        lambda: talk.seeing(*lot.sample(["water", "chair", "banana"], 2)),
        lambda: talk.give(
            EmotionSensed(robot="r1", time=talk.now, channel="face", scores={"sad": 1})
        ),
        lambda: talk.give(SpeechDictated(robot="r1", text="Lunch is at one.")),
        lambda: talk.unplayed and talk.play(only="Now"),
        lambda: lot.random() < 0.2 and talk.give(FallSeen(robot="r1", time=talk.now)),
    ]
    for _ in range(40):
        if not talk.state.visit:
            break
        lot.choice(doings)()
        waiting = talk.state.visit and talk.state.visit.waiting
        if waiting and waiting.on == "model":
            action = lot.choice([*talk.all(Compose)[-1].actions, "POINT_UNICORN"])
            talk.proposes(action, "That is a good idea.")
        elif waiting and (asked := talk.all(ExplanationRequested)):
            talk.give(asked[-1].then(ExplanationGiven, answer="It was time.", sure=True))
        for alert in talk.all(AlertRaised):
            talk.give(AlertAcknowledged(robot="r1", alert=alert.id, by="Nurse Okafor"))
    talk.give(Shutdown())
    assert len(talk.decisions) > 15
    assert b"Okafor" not in recorded(talk)
    assert await replayed(talk) == []


async def test_a_longer_line_shows_as_other_words_and_nothing_else(talk, tmp_path):
    talk.as_ada().say("yes")
    talk.stretching().wait(8, pose=talk.plan[0])
    talk.say("goodbye")
    (tmp_path / "en").mkdir()
    (tmp_path / "en" / "lines.yaml").write_text("start: Splendid. Take a breath. Off we go.")
    own = {path: words.lines for path, (_, words) in talk.coach.words.items()}
    (found,) = await replayed(talk, lines=Lines(Content(prompts=tmp_path), own))
    assert (found.kind, found.heard, found.now[0].said[:9]) == ("words", "no", "Splendid.")


async def test_a_changed_timer_shows_as_another_decision(talk):
    talk.as_ada().say("yes")
    talk.wait(10)
    talk.say("goodbye")
    settings = talk.coach.settings.model_copy(update={"silence_s": 8})
    (found,) = await replayed(talk, settings=settings)
    assert (found.kind, found.was, found.now[0].rule) == ("decision", (), "silence")
    assert found.at_s == pytest.approx(8, abs=0.2)


async def test_a_model_is_asked_afresh_with_todays_prompt(monkeypatch):
    talk = witnessed(monkeypatch, record=True, has_model=True)
    talk.as_ada().say("yes", "no", "my garden is full of roses")
    talk.proposes(None, "How lovely.")
    talk.say("goodbye")
    async with ChatServer() as server:
        server.answer = lambda request: says("That sounds beautiful.")
        async with language_model(Settings.load(llm={"url": f"{server.url}/v1"})) as model:
            (found,) = await replayed(talk, model)
    assert (found.was[0].said, found.now[0].said) == ("How lovely.", "That sounds beautiful.")
    assert "roses" in server.requests[-1]["messages"][-1]["content"]


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda text: b"id,text\n", "not a recording"),
        (lambda text: text.replace(b"recording-1", b"recording-2"), "line 1: format"),
        (lambda text: text[:-9], r"line \d+: Invalid JSON"),
        (lambda text: text.replace(b'"text":"goodbye"', b'"text":7'), "cannot be replayed"),
    ],
)
async def test_a_damaged_recording_names_its_line(talk, damage, fault):
    talk.as_ada().say("yes", "goodbye")
    with pytest.raises(RapportError, match=fault):
        await Player(copy(talk.coach), lambda label: (), None).play(*parse(damage(recorded(talk))))
