"""One step of deciding: a private copy of the state, and the commands that come of it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from rapport.events.base import MAX_TEXT, E, Event
from rapport.events.dialogue import Decision, DecisionMade, Percept
from rapport.events.memory import Fact
from rapport.events.robot import StopRequested
from rapport.events.speech import SpeechCancelled, SpeechRequested
from rapport.lines import sentences
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine.inputs import Heard
from rapport_dialogue.engine.skill import Skill
from rapport_dialogue.engine.stack import Stack
from rapport_dialogue.engine.visit import Kept, Robot, Sentence, Visit, Waiting
from rapport_dialogue.knowledge.things import Thing
from rapport_dialogue.reasoner.proposals import Compose

Command = Event | Compose

MAX_UNSAVED, MAX_REPEATED = 100, 6
GENTLE_PACE, CLEAR_VOLUME, MAX_VOLUME = 0.9, 1.4, 2.0
LOW_MOODS = ("sad", "fearful", "angry", "disgusted")


class Step:
    def __init__(self, coach: Coach, robot: Robot, now: float, cause: str | None) -> None:
        self.coach = coach
        self.robot = replace(robot, visit=robot.visit and robot.visit.copy())
        self.now = now
        self.commands: list[Command] = []
        self.stack = Stack(self)
        self.heard: Heard | None = None
        self.noted: list[Fact] = []
        """What the turn has told of the person."""
        self.before = robot.visit.last_reply if robot.visit else ()
        """The rule and text of each line of the reply before."""
        self.asked = robot.visit.question if robot.visit else None
        """The question that was open before this step."""
        self.opening = False
        """These words began the visit."""
        self.passed_over = False
        """A question was dropped because they spoke of something else."""
        self.failed = False
        """A skill has just been dropped for a fault, and the person has yet to be told."""
        self.clearly = False
        """The rest of the reply is louder and slower."""
        self._grounds: dict[str, Any] = {}
        self._cause = cause

    @property
    def visit(self) -> Visit:
        assert self.robot.visit is not None
        return self.robot.visit

    @property
    def adaptive(self) -> bool:
        return self.visit.mode == "adaptive"

    @property
    def mood(self) -> str | None:
        mood = self.robot.mood.estimate(self.now, self.coach.mood_weights)
        return mood if self.adaptive and mood not in ("unsure", "neutral") else None

    @property
    def mood_is_low(self) -> bool:
        return self.mood in LOW_MOODS

    def follows(self, *rules: str) -> bool:
        """Whether the reply before had a line under one of these rules."""
        return any(rule in rules for rule, _ in self.before)

    @contextmanager
    def citing(self, **grounds: Any) -> Iterator[None]:
        """Add these fields, such as `relations`, to the record of whatever is said meanwhile."""
        outer, self._grounds = self._grounds, self._grounds | grounds
        yield
        self._grounds = outer

    def emit(self, kind: type[E], **fields: Any) -> E:
        visit = self.robot.visit.id if self.robot.visit else None
        event = kind(robot=self.robot.id, visit=visit, time=self.now, cause=self._cause, **fields)
        self.commands.append(event)
        return event

    def render(self, line: str, /, **blanks: object) -> str:
        """A line that has several wordings takes them in turn."""
        uses = self.visit.uses.get(line, 0)
        if self.coach.lines.varies(line):
            self.visit.uses = {**self.visit.uses, line: uses + 1}
        return self.coach.lines.render(line, uses, **blanks)

    def say(
        self,
        line: str,
        rule: str | None = None,
        /,
        *,
        action: str | None = None,
        percepts: Sequence[Percept] = (),
        **blanks: object,
    ) -> None:
        """Say a line. `rule` is a key of kg/rules/coach.yaml, and `blanks` go into the record."""
        details = {name: str(value) for name, value in blanks.items()}
        text = self.render(line, **details)
        self.speak(text, rule, action=action, percepts=percepts, details=details)

    def speak(
        self, text: str, rule: str | None = None, *, points_at: Thing | None = None, **record: Any
    ) -> None:
        """Say `text` as it is. `record` are fields of its `Decision`."""
        decision = self.decision(rule, **record)
        if decision.rule != "count":
            self.visit.last_reply = (*self.visit.last_reply, (decision.rule, text))[-MAX_REPEATED:]
        self.voice(text, decision, points_at)

    def voice(self, text: str, decision: Decision, points_at: Thing | None = None) -> None:
        visit, text = self.visit, text[:MAX_TEXT]
        decision = decision.model_copy(update={"said": text})
        pace = min(visit.pace, GENTLE_PACE) if self.clearly or self.mood_is_low else visit.pace
        volume = min(MAX_VOLUME, visit.volume * CLEAR_VOLUME) if self.clearly else visit.volume
        for number, sentence in enumerate(sentences(text)):
            request = self.emit(SpeechRequested, text=sentence, pace=pace, volume=volume)
            self.robot.speech += (Sentence(request.id, sentence, decision, not number, points_at),)
        self.robot.active_at = self.now

    def record(self, rule: str, **details: str) -> None:
        """A decision that comes with no words."""
        decision = self.decision(rule, details=details)
        self.emit(DecisionMade, decision=decision)
        self.keep(decision)

    def decision(
        self,
        rule: str | None,
        *,
        percepts: Sequence[Percept] = (),
        details: Mapping[str, str] | None = None,
        **more: Any,
    ) -> Decision:
        grounds = {"rule": "reply", "percepts": [self.heard.percept] if self.heard else []}
        grounds |= self._grounds | {k: v for k, v in (("rule", rule), ("percepts", percepts)) if v}
        return Decision(time=self.now, said="", details=dict(details or {}), **grounds, **more)

    def hush(self) -> None:
        self.emit(SpeechCancelled)
        self.robot.speech = tuple(replace(s, cancelled=True) for s in self.robot.speech)

    def halt(self) -> None:
        """Stop the robot's body. This silences it too, so it comes before the reply."""
        if self.robot.can_move:
            self.emit(StopRequested, source="voice")
            self.robot.speech = tuple(replace(s, cancelled=True) for s in self.robot.speech)

    def wait_for(
        self, skill: Skill, on: str, request: str, seconds: float | None = None, **how: Any
    ) -> None:
        """The reply that `request` causes goes to the skill's `replied`."""
        until = self.now + (seconds or self.coach.settings.service_wait_s)
        self.visit.waiting, self.visit.undo = Waiting(skill.name, on, request, until, **how), ()

    def keep(self, item: Kept) -> None:
        """Hold it for memory-profiler, which gets it only once the person is known."""
        if not self.visit.guest:
            self.visit.unsaved = (*self.visit.unsaved, item)[-MAX_UNSAVED:]
