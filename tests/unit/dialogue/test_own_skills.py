"""A lab's skill that goes wrong, and a checkpoint that another release wrote."""

import json
import threading
from copy import copy
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from rapport import plugins
from rapport.events.dialogue import VisitEnded
from rapport.events.memory import MemoryWriteRequested
from rapport_dialogue.engine import Skill
from rapport_dialogue.engine.inputs import Outage, Recovered
from rapport_dialogue.loading import load_skills
from rapport_dialogue.shell.checkpoints import checkpoint, read, written
from tests.support.dialogue import Conversation


def fail():
    raise KeyError("my private words")


def spin():
    while True:
        pass


def with_skill(fault=None, hook=None):
    def maybe(name):
        if name == hook:
            fault()

    @dataclass
    class Own(Skill):
        name = "own"
        answers: list[str] = field(default_factory=list)

        def hears(self, step, heard):
            maybe("hears")
            return heard.has("workout")

        def proceed(self, step):
            maybe("proceed")
            self.ask(step, "own", "ask_carry_on")

        def answer(self, step, question, heard):
            step.say("glad")
            self.answers.append(heard.answer)
            maybe("answer")
            return True

        def dropped(self, step):
            maybe("dropped")

    talk = Conversation(camera=False, skill_wait_s=0.2 if fault is spin else 10).as_ada()
    talk.coach = copy(talk.coach)
    talk.coach.skills = {**talk.coach.skills, "own": Own}
    return talk


@pytest.mark.parametrize("fault", [fail, spin])
@pytest.mark.parametrize("hook", ["hears", "proceed", "answer"])
def test_a_skill_that_raises_or_hangs_is_dropped_and_the_visit_goes_on(fault, hook, capsys):
    talk = with_skill(fault, hook)
    talk.say("plan a workout", *["yes"] * (hook == "answer"))
    assert talk.state.broken == {"own"} and "glad" not in " ".join(talk.played)
    assert ("skill_failed" in talk.rules) is (hook != "hears")
    talk.say("never mind")
    assert talk.try_to_exercise()
    for thread in threading.enumerate():
        if thread.name == "skill":
            thread.join(30)
            assert not thread.is_alive()
    assert "private" not in "".join(capsys.readouterr())


def test_a_call_for_help_is_not_lost_with_a_skill_that_fails_as_it_is_dropped():
    talk = with_skill(fail, "dropped")
    assert "calling for help" in talk.say("plan a workout", "help me")
    assert talk.alerts == ["emergency"]


def test_its_lists_are_copied_and_checkpointed_and_its_lines_have_a_reason():
    talk = with_skill()
    talk.say("plan a workout", "yes")
    before = talk.state
    talk.say("no")
    assert before.visit.front.answers == ["yes"] and talk.rules[-1] == "skill"
    kept = read(written(checkpoint(talk.state, talk.now)), talk.coach)
    assert kept.robot.visit.front.answers == ["yes", "no"]


def test_a_skill_that_has_been_uninstalled_is_left_out_of_a_visit_that_is_taken_up():
    talk = with_skill()
    talk.say("plan a workout")
    text, talk.coach = written(checkpoint(talk.state, talk.now)), Conversation().coach
    talk.state = read(text, talk.coach).robot
    talk.give(Recovered())
    assert talk.asks == "anything_else"


@pytest.mark.parametrize("loaded", [fail, lambda: int])
def test_a_skill_that_cannot_be_loaded_leaves_the_others(monkeypatch, loaded):
    names, load = plugins.names("skills"), plugins.load
    monkeypatch.setattr(plugins, "names", lambda kind: [*names, "own"])
    monkeypatch.setattr(plugins, "load", lambda kind, n: loaded() if n == "own" else load(kind, n))
    assert set(load_skills()) >= set(names) and "own" not in load_skills()


def test_a_visit_that_the_last_release_checkpointed_ends_politely_and_loses_nothing():
    talk = Conversation()
    text = Path(__file__).with_name("checkpoint_format_1.json").read_text()
    assert json.loads(text)["robot"]["visit"]["attempt"]
    talk.state = read(text, talk.coach).robot
    talk.state.outage = Outage("link", talk.now)
    assert "Goodbye" in talk.give(Recovered())
    assert [ended.reason for ended in talk.all(VisitEnded)] == ["restarted"]
    assert talk.all(MemoryWriteRequested)[-1].ended
    assert "I like walking" in [turn.text for turn in talk.stored("turns")]
