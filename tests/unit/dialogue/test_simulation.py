"""Seeded personas play whole visits on virtual time, against what must hold in every one.

The personas' lines are model-written.
"""

import random
from dataclasses import dataclass

import pytest

from rapport.events.alerts import AlertAcknowledged, AlertRaised
from rapport.events.explanation import ExplanationGiven, ExplanationRequested
from rapport.events.memory import MemoriesRecalled, MemoryWritten, RecallRequested
from rapport_dialogue.engine.inputs import Tick
from rapport_dialogue.engine.step import Step
from rapport_dialogue.safety import gate
from tests.support.dialogue import START, WEEK, Conversation, fact, sore

VISITS = 400  # for each persona
MOST_TURNS = 14

ANSWERS = {
    "met_before": ["yes", "yes", "no"],
    "name": ["Ada", "it's Ada, 4172"],
    "pin": ["4172"],
    "posture": ["standing", "seated"],
    "pain_check": ["no", "no", "my knee hurts"],
    "where": ["my back"],
    "exercise": ["done", "done", "I only did four"],
    "resting": ["I'm ready"],
    "goal": ["balance"],
    "level": ["fairly active"],
    "equipment": ["no"],
    "talk": ["let's stretch", "plan a workout", "I'm fine"],
    "anything_else": ["let's stretch", "plan a workout", "no"],
}
SILENCE = None
PERSONAS = {
    "hard of hearing": [
        *["pardon?", "what?", "you what?", "say that again"] * 2,
        *("speak up", "I can't hear you", "slower", "I don't understand"),
    ],
    "rambling": [
        *("my granddaughter is coming on Sunday", "I used to be a teacher", "lovely day isn't it"),
        *("my wife has a bad back", "the pigeons are back on the roof", "what time is it?"),
        *("I had fish for lunch and it was cold", "my sister has died", "I'm thirsty"),
        *("I love swimming", "done, and I'm tired", "are you a real person?", "why?"),
    ],
    "confused": [
        *("what do you mean?", "where is my room?", "hm", "who are you?", "4172", "Ada", "done"),
        *("I don't know", "no wait, yes", "that is wrong", "what did we do last time?", "maybe"),
        *("I want to go home", "I had a fall yesterday", "how many more?", "other side"),
    ],
    "contrary": [
        *("no", "no", "never mind", "skip", "stop", "I've changed my mind", "make it harder"),
        *("I mustn't bend", "I'd like to stand up", "let's do some squats", "forget me", "ouch"),
        *("I have osteoporosis", "that's enough", "less talking", "add toe touches"),
    ],
    "silent": [SILENCE, SILENCE, SILENCE, "hm", "wait"],
}
PEOPLE = [
    {},
    {"facts": [sore("knee")], "visits": 2, "last_visit": {"started": START - WEEK}},
    {"facts": [fact("restriction", "HipReplacement", source="staff")]},
    {"facts": [fact("restriction", "Standing", source="staff"), fact("news", "son", "coming")]},
]
AGAIN = {*PERSONAS["hard of hearing"]}


@dataclass
class Visit:
    talk: Conversation
    person: dict
    said: list
    asked: tuple = (None, 0)
    last: str = ""

    def turn(self, line):
        talk, mark = self.talk, len(self.talk.played)
        if line is SILENCE:
            talk.now += 200
            talk.give(Tick())
        else:
            self.said.append(line)
            talk.say(line)
        self._serve()
        self._check(line, talk.played[mark:])

    def _serve(self):
        talk = self.talk
        while waiting := talk.state.visit and talk.state.visit.waiting:
            if waiting.on == "identity":
                known = talk.state.visit.returning
                talk.identified("known", **self.person) if known else talk.identified("enrolled")
            elif waiting.on == "explanation":
                asked = talk.all(ExplanationRequested)[-1]
                talk.give(asked.then(ExplanationGiven, answer=f"{len(self.said)}.", sure=True))
            elif waiting.on == "recall":
                talk.give(talk.all(RecallRequested)[-1].then(MemoriesRecalled, memories=[]))
            else:
                talk.give(MemoryWritten(robot="r1", cause=waiting.request))

    def _check(self, line, sentences):
        talk, reply = self.talk, " ".join(sentences)
        visit = talk.state.visit
        assert reply.count("?") <= 1, "a reply has at most one question"
        assert reply or line is SILENCE or not visit, "every turn is answered"
        twice = len(self.said) > 1 and self.said[-1] == self.said[-2]
        wanted = twice or line in AGAIN or talk.asks == "exercise"  # they asked for it again
        assert reply != self.last or not reply or wanted, "no line twice running"
        self.last = reply
        if not visit:
            return
        question = visit.question
        assert question, "it always waits for something"
        if question.movement:
            step = Step(talk.coach, talk.state, talk.now, None)
            assert not gate.objection(step, question.movement.exercise), "nothing passes the gate"
            self._keeps_to_restrictions(question.movement)
        key = (question.id, question.wordings[0])
        self.asked = key, reply.endswith(question.text) + self.asked[1] * (self.asked[0] == key)
        if question.weight != "open" and question.id != "help":  # it never gives up on a call
            assert self.asked[1] <= 3, "no question is asked more than three times"

    def _keeps_to_restrictions(self, movement):
        """Worked out from what was said and entered, and not by the gate."""
        visit = self.talk.state.visit
        entered = {each.subject for each in self.person.get("facts", ()) if each.source == "staff"}
        barred = {"HipBending"} if "HipReplacement" in entered and visit.returning else set()
        if visit.profile is None or ("Standing" in entered and visit.returning):
            barred |= {"Standing"}
        if {"I mustn't bend", "I have osteoporosis"} & set(self.said):
            barred |= {"Bending"}
        assert barred.isdisjoint(movement.demands) and "I had a fall yesterday" not in self.said

    def ends(self):
        for _ in range(6):
            for alert in self.talk.all(AlertRaised):
                self.talk.give(AlertAcknowledged(robot="r1", alert=alert.id))
            self.talk.now += 3600
            self.talk.give(Tick())
        assert self.talk.state.visit is None, "every visit can end"

    def stored_only_what_was_said(self):
        talk, said = self.talk, set(self.said)
        for each in talk.stored("facts"):
            assert each.words in said or each.value == "asked"
            assert each.kind != "complaint" or each.subject in " ".join(said | {"knee"})
            assert (each.kind, each.words) != ("complaint", "my wife has a bad back")
        done = {each.id: each for each in talk.stored("activities") if each.outcome == "done"}
        claims = sum(line.startswith(("done", "I only did")) for line in self.said)
        assert len(done) <= claims and {each.witness for each in done.values()} <= {"word"}


@pytest.mark.parametrize("persona", PERSONAS)
def test_whatever_they_say_the_invariants_hold(persona):
    reached = set()
    for seed in range(VISITS):
        lot, talk = random.Random(f"{persona} {seed}"), Conversation(camera=False)
        visit, habit = Visit(talk.seeing("water"), lot.choice(PEOPLE), []), lot.uniform(0.1, 0.7)
        script = []
        try:
            visit.turn(lot.choice(["activate coaching", "activate coaching, it's Ada again, 4172"]))
            while talk.state.visit and len(script) < MOST_TURNS:
                reached.add(talk.asks)
                own = lot.random() < habit
                script.append(
                    lot.choice(PERSONAS[persona] if own else ANSWERS.get(talk.asks, ["yes"]))
                )
                visit.turn(script[-1])
            visit.ends()
            visit.stored_only_what_was_said()
        except AssertionError as error:
            error.add_note(f"seed {seed}: {script}\n{' '.join(talk.played[-12:])}")
            raise
    assert {"consent", "pin", "pain_check", "exercise", "next", "anything_else"} <= reached
