"""The skills of a visit, the latest on top. Every call to a skill goes through here."""

import ctypes
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rapport_dialogue.engine.inputs import Signal
from rapport_dialogue.engine.skill import Skill
from rapport_dialogue.engine.visit import is_built_in

if TYPE_CHECKING:
    from rapport_dialogue.engine.step import Step


class SkillFailed(Exception):
    """The step is thrown away, and decided again without this skill."""

    def __init__(self, skill: str, hook: str) -> None:
        super().__init__(f"{skill}.{hook}")
        self.skill, self.hook = skill, hook


class Stack:
    def __init__(self, step: "Step") -> None:
        self._step = step

    def __iter__(self) -> Iterator[Skill]:
        """From the top down."""
        visit = self._step.robot.visit
        return reversed(visit.stack if visit else ())

    def __contains__(self, skill: object) -> bool:
        return any(each is skill for each in self)

    def get(self, name: str) -> Skill | None:
        return next((each for each in self if each.name == name), None)

    def every(self, wanted: Callable[[type[Skill]], bool] = bool) -> Iterator[Skill]:
        """Each skill that works: those on the stack from the top down, and then the rest."""
        stacked, broken = list(self), self._step.robot.broken
        yield from (each for each in stacked if wanted(type(each)))
        for name, kind in self._step.coach.skills.items():
            if wanted(kind) and name not in broken and all(name != s.name for s in stacked):
                yield self._idle(name)

    def is_in_front(self, skill: Skill) -> bool:
        """Whether nothing that needs an answer lies above it."""
        for each in self:
            if each is skill or (each.question and not each.question.is_optional):
                return each is skill
        return False

    def start(self, name: str, **state: Any) -> Skill | None:
        """Put a skill on top, in place of itself if it is there. None if it has failed."""
        if name in self._step.robot.broken:
            return None
        if old := self.get(name):
            self.drop(old)
        return self.push(replace(self._idle(name), **state))

    def push(self, skill: Skill) -> Skill:
        visit = self._step.visit
        visit.idle = tuple(each for each in visit.idle if each.name != skill.name)
        visit.stack += (skill,)
        return skill

    def finish(self, skill: Skill) -> None:
        visit = self._step.visit
        if skill in self and skill is not visit.stack[0]:
            visit.stack = tuple(each for each in visit.stack if each is not skill)
            self._rest(skill)

    def drop(self, skill: Skill) -> None:
        """The skill at the bottom stays, since the visit may yet go on."""
        self.finish(skill)
        skill.question, visit = None, self._step.visit
        if visit.waiting and visit.waiting.skill == skill.name:
            visit.waiting = None
        self.call(skill, "dropped")

    def clear(self, keep: Callable[[Skill], bool] = lambda skill: False) -> None:
        for skill in self:
            if not keep(skill):
                self.drop(skill)

    def begin_task(self) -> None:
        """The person has asked for something, so what was only on offer is forgotten."""
        visit = self._step.visit
        visit.tasks, visit.stack[0].question = visit.tasks + 1, None
        self.clear(keep=lambda skill: not (skill.question and skill.question.is_optional))

    def send(self, what: str) -> None:
        self.tell(Signal(what))

    def tell(self, event: object) -> None:
        for skill in self.every(lambda kind: isinstance(event, kind.notices + kind.wakes_on)):
            if skill in self or isinstance(event, skill.wakes_on):
                self.call(skill, "notice", event)
                if skill not in self and self._step.robot.visit and not self.get(skill.name):
                    self._rest(skill)

    def call(self, skill: Skill, hook: str, *given: object) -> Any:
        step, method = self._step, getattr(skill, hook)
        if skill.guards:
            return method(step, *given)
        try:
            if is_built_in(skill) or getattr(type(skill), hook) is getattr(Skill, hook):
                return method(step, *given)
            with step.citing(rule="skill"):
                return _within(step.coach.settings.skill_wait_s, lambda: method(step, *given))
        except SkillFailed:
            raise
        except Exception as error:
            raise SkillFailed(skill.name, hook) from error

    def _rest(self, skill: Skill) -> None:
        if lasting := {name: getattr(skill, name) for name in skill.lasts}:
            others = (each for each in self._step.visit.idle if each.name != skill.name)
            self._step.visit.idle = (*others, type(skill)(**lasting))

    def _idle(self, name: str) -> Skill:
        visit = self._step.robot.visit
        kept = (each for each in (visit.idle if visit else ()) if each.name == name)
        return next(kept, None) or self._step.coach.skills[name]()


def _within(seconds: float, work: Callable[[], Any]) -> Any:
    """A lab's code runs on a thread, so that one that hangs can be left behind."""
    outcome: Future[Any] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error if isinstance(error, Exception) else RuntimeError(error))

    thread = threading.Thread(target=run, daemon=True, name="skill")
    thread.start()
    try:
        return outcome.result(seconds)
    finally:
        if not outcome.done():  # an endless loop would take a core for ever
            ended = ctypes.py_object(SystemExit)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread.ident or 0), ended)
