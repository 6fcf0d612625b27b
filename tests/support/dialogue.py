"""Drives the dialogue's pure core on virtual time, standing in for the voice and the camera."""

from functools import cache

from rapport.content import Content
from rapport.events import new_id
from rapport.events.concerns import ConcernRaised
from rapport.events.desk import SceneShown
from rapport.events.dialogue import CaptionShown, DecisionMade
from rapport.events.hearing import TurnEnded
from rapport.events.memory import (
    EnrolmentRequested,
    Fact,
    IdentityChecked,
    IdentityClaimed,
    MemoryWriteRequested,
    Profile,
)
from rapport.events.robot import Capabilities, RobotAnnounced
from rapport.events.vision import ExerciseCheck, PoseSeen, SeenObject
from rapport.knowledge import Graph
from rapport.knowledge.lexicon import Lexicon
from rapport.language import Language
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine.inputs import Sighted, Tick
from rapport_dialogue.knowledge.things import identify
from rapport_dialogue.loading import load_skills
from rapport_dialogue.reading import read
from rapport_dialogue.reasoner.proposals import Compose, Composed
from rapport_dialogue.settings import DialogueSettings
from rapport_dialogue.testing import Chat
from tests.support import needs, quick

START = 1_800_000_000.0
WEEK = 7 * 86400
SHIPPED = object()
"""The default embeddings. The quick tier has none, and runs only what needs none."""


@cache
def knowledge(embeddings=None, models=needs.model):
    content = Content()
    graph = Graph(content)
    kept = embeddings and embeddings.parent
    language = Language(content, embeddings, kept, models=models)
    lexicon = Lexicon(content, graph, embeddings, kept)
    for part, names in (
        (language, ("understand", "emotion", "consents", "name", "introduction", "digits")),
        (lexicon, ("resembled", "mentions", "cues", "amounts")),
    ):
        vars(part).update({name: cache(getattr(part, name)) for name in names})
    return language, graph, lexicon


@cache
def _coach(has_model, emotion, embeddings, models, settings):
    """The same few lines are read thousands of times, so their readings are kept."""
    coach = Coach(
        Content(),
        DialogueSettings(**dict(settings)),
        *knowledge(embeddings, models),
        skills=load_skills(),
        has_model=has_model,
        mood_weights={"face": 1.0} if emotion else {},
    )
    coach.topics.of = cache(coach.topics.of)
    return coach


def fact(kind, subject, value="yes", words="I said so.", **more):
    return Fact(time=START - WEEK, kind=kind, subject=subject, value=value, words=words, **more)


def sore(subject, words="It hurts."):
    return fact("complaint", subject, "sore", words)


class Conversation(Chat):
    """Its methods return what the robot was heard to say meanwhile."""

    def __init__(
        self,
        *,
        camera=True,
        has_model=False,
        emotion=True,
        embeddings=SHIPPED,
        models=needs.model,
        **own,
    ):
        if embeddings is SHIPPED:
            embeddings = None if quick.is_on() or models is None else needs.model("minilm")
        super().__init__(_coach(has_model, emotion, embeddings, models, tuple(own.items())), START)
        self.in_view = tuple(self.coach.exercises)
        self.unseen = ()
        capabilities = Capabilities(microphone=True, speaker=True, screen=True, camera=camera)
        self.give(RobotAnnounced(robot="r1", capabilities=capabilities))

    def give(self, given, play=True):
        said = super().give(given, play)
        assert self.state.broken <= {"own"}, "a built-in skill has failed"
        return said

    def say(self, *lines, turn=None, play=True):
        for line in lines:
            reply = self.give(self.hears(line, turn), play)
        return reply

    def hears(self, line, turn=None, **more):
        turn, now = turn or new_id(), self.now
        event = TurnEnded(robot="r1", time=now, turn=turn, text=line, speech_ended=now, **more)
        return read(event, self.state.visit, self.coach)

    def wait(self, seconds, pose=None, frames=False, cue="Reach higher.", present=True):
        """With `pose` or `frames`, the camera delivers ten frames a second."""
        mark = len(self.played)
        for _ in range(round(seconds * 10)):
            self.now += 0.1
            self.give(Tick())
            if pose or frames:
                self.give(self._frame(pose, cue, present))
        return " ".join(self.played[mark:])

    def identified(self, outcome, **profile):
        request = self.all((IdentityClaimed, EnrolmentRequested))[-1]
        known = outcome in ("known", "enrolled")
        found = Profile(person="p1", name="Ada", **profile) if known else None
        return self.give(request.then(IdentityChecked, outcome=outcome, profile=found))

    def as_guest(self):
        self.say("activate coaching", "no", "no")
        return self

    def as_ada(self, **profile):
        self.say("activate coaching", "yes", "Ada", "4172")
        self.identified("known", **profile)
        return self

    def stretching(self):
        self.wait(0.5, frames=True)
        self.say("yes")
        for stage, answer in (("posture", "standing"), ("pain_check", "no")):
            if self.asks == stage:
                self.say(answer)
        return self

    def seeing(self, *labels, conceptnet=lambda label: ()):
        objects = [SeenObject(label=label, score=1) for label in labels]
        self.give(Sighted(identify(objects, self.coach.graph, self.coach.lexicon, conceptnet)))
        return self

    def proposes(self, action, *clauses):
        """The language model answers the latest request, a clause at a time."""
        mark, request = len(self.played), self.all(Compose)[-1].request
        for count, clause in enumerate([*clauses, None], 1):
            self.give(Composed(request, clause, action, " ".join(clauses[:count])))
        return " ".join(self.played[mark:])

    @property
    def tasks(self):
        """What is left of the routine."""
        stack = self.state.visit.stack
        return next((skill.plan for skill in stack if skill.name == "exercise"), ())

    @property
    def has_consent(self):
        return any(skill.consent for skill in self.state.visit.stack if skill.name == "identity")

    @property
    def plan(self):
        return tuple(task.exercise for task in self.tasks)

    @property
    def decisions(self):
        return [event.decision for event in self.all(DecisionMade)]

    @property
    def movements(self):
        """The exercises that were asked for, in order."""
        attempts = (scene.attempt for scene in self.all(SceneShown))
        return [self.coach.exercises[attempt.exercise] for attempt in attempts if attempt]

    @property
    def concerns(self):
        return list({e.concern.id: e.concern for e in self.all(ConcernRaised)}.values())

    def try_to_exercise(self):
        """Ask for the stretches, and agree to all that follows. Gives the movements."""
        mark = len(self.movements)
        answers = {"posture": "standing", "pain_check": "no", "exercise": "done"}
        self.say("let's stretch")
        for _ in range(20):
            if self.state.visit and self.asks not in ("talk", "anything_else"):
                self.say(answers.get(self.asks, "yes"))
        return self.movements[mark:]

    def stored(self, field):
        return [item for write in self.all(MemoryWriteRequested) for item in getattr(write, field)]

    @property
    def rules(self):
        return [decision.rule for decision in self.decisions]

    @property
    def actions(self):
        return [caption.action for caption in self.all(CaptionShown) if caption.action]

    def _frame(self, pose, cue, present):
        expected = self.state.told_expectation["exercise"]
        matched = pose == expected
        check = expected and ExerciseCheck(
            exercise=expected, matched=matched, cue=None if matched else cue
        )
        return PoseSeen(
            robot="r1",
            time=self.now,
            present=present,
            checkable=self.in_view,
            unseen=self.unseen,
            check=check if present else None,
        )
