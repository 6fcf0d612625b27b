"""Gives a recording to the core, on the recording's clock, and compares the decisions."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from typing import Literal

from rapport.errors import RapportError, one_line
from rapport.events.base import new_id
from rapport.events.robot import TextTyped
from rapport.llm import LanguageModel
from rapport.mood import Mood
from rapport_dialogue.coach import Coach
from rapport_dialogue.core import Input, decide
from rapport_dialogue.engine.inputs import Heard, Tick
from rapport_dialogue.engine.visit import Robot, Trial, Visit
from rapport_dialogue.knowledge.things import LookUp, identify
from rapport_dialogue.reading import read
from rapport_dialogue.reasoner.composer import Composer
from rapport_dialogue.reasoner.proposals import Compose, Composed
from rapport_dialogue.replay import moments
from rapport_dialogue.replay.format import Choice, Moment, Opening, choices


@dataclass(frozen=True)
class Difference:
    kind: Literal["words", "decision"]
    """With `words`, the same rule and action were put another way."""
    at_s: float
    """Since the recording began."""
    heard: str
    """What the person had said last."""
    was: tuple[Choice, ...]
    now: tuple[Choice, ...]


Timed = list[tuple[float, Choice]]


class Player:
    """A `model` is asked afresh. Without one, the recorded model's words are verified anew."""

    def __init__(self, coach: Coach, look_up: LookUp, model: LanguageModel | None) -> None:
        self._coach, self._look_up, self._model = coach, look_up, model
        self._made: Timed = []
        self._asked: list[Compose] = []

    async def play(self, opening: Opening, recorded: Sequence[Moment]) -> list[Difference]:
        coach = self._coach
        coach.has_model, coach.mood_weights = opening.has_model or bool(self._model), {"face": 1}
        self._state, self._now, self._made = self._at_the_question(opening), opening.time, []
        self._give(self._yes(opening))
        for number, moment in enumerate(recorded, 2):
            if self._state.visit is None:
                break
            self._now = moment.time
            try:
                await self._take(moment)
            except (KeyError, TypeError, ValueError) as error:
                cause = one_line(error)[:100]
                raise RapportError(f"line {number}: cannot be replayed ({cause})") from error
        return differences(opening, recorded, self._made)

    async def _take(self, moment: Moment) -> None:
        given = moments.revived(moment.kind, moment.data, self._state, self._coach, self._look_up)
        mood = Mood().sensed("face", {"sad": 1}, moment.time) if moment.low_mood else Mood()
        self._state = replace(self._state, mood=mood)
        if given is not None and not (self._model and isinstance(given, Composed)):
            self._give(given)
        while self._asked and self._model:
            await self._compose(self._model, self._asked.pop())
        # More or longer lines take no more time than the old ones, so the person's turns still fit.
        while not moment.speaking and self._state.speech:
            sentence = self._state.speech[0]
            if not sentence.cancelled:
                self._give(moments.started(self._state, sentence))
            self._give(moments.finished(self._state, sentence, 0 if sentence.cancelled else 1))

    def _give(self, given: Input) -> None:
        before = self._state
        self._state, commands = decide(self._coach, before, given, self._now)
        self._made += [(self._now, each) for each in choices(before, self._state, commands)]
        self._asked = [c for c in commands if isinstance(c, Compose) and not c.warm_only]

    async def _compose(self, model: LanguageModel, request: Compose) -> None:
        async def deliver(name: str, composed: Composed) -> None:
            self._give(composed)
            waiting = self._state.visit and self._state.visit.waiting
            composer.keep_only(name, waiting.request if waiting else None)

        check = self._coach.prompts.second_check if self._coach.settings.second_check else None
        async with asyncio.TaskGroup() as tasks:
            composer = Composer(model, tasks.create_task, deliver, check)
            composer.begin(self._state.id, request)

    def _at_the_question(self, opening: Opening) -> Robot:
        coach, condition = self._coach, opening.condition
        visit = Visit(
            new_id(),
            opening.started,
            stack=(coach.skills[coach.root](),),
            mode=opening.mode,
            patience=opening.patience,
            quiet=opening.quiet,
            profile=opening.profile,
            guest=opening.profile is None,
            facts=opening.facts,
            concerns=opening.profile.concerns if opening.profile else (),
            trial=Trial("replay", 0, new_id(), condition) if condition else None,
        )
        robot = Robot(
            opening.robot,
            opening.capabilities,
            visit,
            active_at=opening.time,
            camera_working=opening.camera_working,
            things=identify(opening.objects, coach.graph, coach.lexicon, self._look_up),
        )
        return replace(decide(coach, robot, Tick(), opening.time)[0], speech=())

    def _yes(self, opening: Opening) -> Heard:
        typed = TextTyped(robot=opening.robot, time=opening.time, text="yes")
        heard = read(typed, self._state.visit, self._coach)
        meaning = replace(heard.meaning, intent="yes", answer="yes")
        return replace(heard, meaning=meaning, consents=True, typed=opening.typed)


def differences(opening: Opening, recorded: Sequence[Moment], now: Timed) -> list[Difference]:
    was = [(opening.time, choice) for choice in opening.choices]
    was += [(moment.time, choice) for moment in recorded for choice in moment.choices]
    turns = [(m.time, str(m.data.get("text", ""))) for m in recorded if m.kind == "heard"]

    def difference(kind: Literal["words", "decision"], old: Timed, new: Timed) -> Difference:
        time = min(time for time, _ in (*old, *new))
        heard = next((text for at, text in reversed(turns) if at <= time), "")
        sides = (tuple(choice for _, choice in side) for side in (old, new))
        return Difference(kind, round(time - opening.time, 1), heard, *sides)

    # A decision is the same one if it has the same rule and action, in reply to the same turn.
    old_keys, new_keys = (
        [(sum(at <= time for at, _ in turns), c.rule, c.action) for time, c in side]
        for side in (was, now)
    )
    found = []
    for tag, a, b, c, d in SequenceMatcher(None, old_keys, new_keys, autojunk=False).get_opcodes():
        if tag != "equal":
            found.append(difference("decision", was[a:b], now[c:d]))
            continue
        for old, new in zip(was[a:b], now[c:d], strict=True):
            if old[1] != new[1]:
                found.append(difference("words", [old], [new]))
    return found
