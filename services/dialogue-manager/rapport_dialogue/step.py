"""One step of deciding: a private copy of the state, and the commands that come of it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Literal

from rapport.events.base import MAX_TEXT, E, Event
from rapport.events.dialogue import Decision, DecisionMade, Percept
from rapport.events.memory import Fact, Turn
from rapport.events.robot import StopRequested
from rapport.events.speech import SpeechCancelled, SpeechRequested
from rapport.lines import sentences
from rapport_dialogue import gate
from rapport_dialogue.coach import Coach
from rapport_dialogue.inputs import Compose, Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.things import Thing
from rapport_dialogue.visit import Kept, Question, Robot, Sentence, Stage, Visit, Wait, Waiting

Command = Event | Compose

MAX_UNSAVED = 100
GENTLE_PACE = 0.9
LOW_MOODS = ("sad", "fearful", "angry", "disgusted")


class Step:
    def __init__(self, coach: Coach, robot: Robot, now: float, cause: str | None) -> None:
        self.coach = coach
        self.robot = replace(robot, visit=robot.visit and replace(robot.visit))
        self.now = now
        self.commands: list[Command] = []
        self.heard: Heard | None = None
        self.restrictions: list[Fact] = []
        """Those that the turn has just told of."""
        self._grounds: dict[str, Any] = {}
        self._cause = cause

    @property
    def visit(self) -> Visit:
        assert self.robot.visit is not None
        return self.robot.visit

    @property
    def limits(self) -> tuple[Fact, ...]:
        """What any exercise that is chosen, named or led must be checked against."""
        return gate.limits(self.robot)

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

    def say(
        self,
        rule: Rule,
        line: str,
        *,
        action: str | None = None,
        percepts: Sequence[Percept] = (),
        **details: str,
    ) -> str:
        """Say a line of lines.yaml. `details` fill its blanks and go into the record."""
        text = self.coach.lines.render(line, **details)
        self.speak(rule, text, action=action, percepts=percepts, details=details)
        return text

    def ask(
        self,
        stage: Stage,
        rule: Rule,
        line: str,
        *,
        again: str | None = None,
        action: str | None = None,
        percepts: Sequence[Percept] = (),
        **details: str,
    ) -> None:
        """Say a line that ends in a question. Its last sentence, or `again`, repeats it."""
        text = self.say(rule, line, action=action, percepts=percepts, **details)
        repeat = self.coach.lines.render(again, **details) if again else sentences(text)[-1]
        self.expect(Question(stage, rule, repeat, details, tuple(percepts)))

    def not_understood(self) -> None:
        """Mark the turn for staff, who may file it as an example. A name or a PIN is none."""
        visit, heard = self.visit, self.heard
        if heard and not visit.identifying:
            mark = {"unclear": True, "question": visit.question.text if visit.question else ""}
            visit.unsaved = tuple(
                item.model_copy(update=mark)
                if isinstance(item, Turn) and (item.who, item.time) == ("user", heard.time)
                else item
                for item in visit.unsaved
            )

    def expect(self, question: Question) -> None:
        self.visit.question = question
        self.visit.unclear = 0

    def speak(
        self,
        rule: Rule,
        text: str,
        *,
        action: str | None = None,
        percepts: Sequence[Percept] = (),
        details: Any = (),
        points_at: Thing | None = None,
        decided_by: Literal["rules", "model"] = "rules",
    ) -> None:
        """Say `text` as it is."""
        text = text[:MAX_TEXT]
        decision = self._decision(rule, percepts, details).model_copy(
            update={"said": text, "action": action, "decided_by": decided_by}
        )
        pace = GENTLE_PACE if self.visit.patience > 1 or self.mood_is_low else 1.0
        for number, sentence in enumerate(sentences(text)):
            request = self.emit(SpeechRequested, text=sentence, pace=pace)
            queued = Sentence(request.id, sentence, decision, number == 0, points_at)
            self.robot.speech += (queued,)
        self.robot.active_at = self.now

    def record(self, rule: Rule, **details: str) -> None:
        """A decision that comes with no words."""
        decision = self._decision(rule, (), details)
        self.emit(DecisionMade, decision=decision)
        self.keep(decision)

    def _decision(self, rule: Rule, percepts: Sequence[Percept], details: Any) -> Decision:
        grounds = dict(self._grounds)
        usual = grounds.pop("percepts", [self.heard.percept] if self.heard else [])
        return Decision(
            time=self.now,
            rule=rule,
            said="",
            details=dict(details),
            percepts=tuple(percepts or usual),
            **grounds,
        )

    def hush(self) -> None:
        self.emit(SpeechCancelled)
        self.robot.speech = tuple(replace(s, cancelled=True) for s in self.robot.speech)

    def halt(self) -> None:
        """Stop the robot's body. This silences it too, so it comes before the reply."""
        if self.robot.can_move:
            self.emit(StopRequested, source="voice")
            self.robot.speech = tuple(replace(s, cancelled=True) for s in self.robot.speech)

    def wait_for(self, on: Wait, request: str, **held: Any) -> None:
        settings = self.coach.settings
        seconds = settings.model_wait_s if on is Wait.MODEL else settings.service_wait_s
        if on is Wait.EXPLANATION and self.coach.has_model:
            seconds += settings.model_wait_s
        self.visit.waiting = Waiting(on, request, self.now + seconds, **held)

    def keep(self, item: Kept) -> None:
        """Hold it for memory-profiler, which gets it only once the person is known."""
        if not self.visit.guest:
            self.visit.unsaved = (*self.visit.unsaved, item)[-MAX_UNSAVED:]
