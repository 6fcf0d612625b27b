"""The bottom of every stack: it opens the visit, listens between tasks, and says goodbye."""

from dataclasses import dataclass
from typing import Any

from rapport.events.dialogue import Percept, VisitStarted
from rapport.events.memory import PersonAdmitted
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step, Why, acts, reply
from rapport_dialogue.safety import concerns, halting, watch

_OFFERS = 2  # at the end of the agenda; what was asked for before the PIN comes ahead of them
_OPEN: dict[str, Any] = {"expect": "open", "hints": "exercises"}


@dataclass(repr=False)
class Greeting(Skill):
    starts_on = ("goodbye", "must_go")
    needs_person = False
    wakes_on = (PersonAdmitted,)

    agenda: tuple[str, ...] = ("recording", "check_in", "news", "programme", "routine")
    """The skills that open a visit, until the person asks for something themselves."""
    completed: int = 0
    """The visit's count of exercises when it last asked whether there is anything else."""

    def proceed(self, step: Step) -> None:
        visit = step.visit
        if visit.identifying:
            if not step.stack.start("identity"):
                facts.become_guest(visit)
        elif visit.deferred and len(self.agenda) <= _OFFERS:
            step.heard, visit.deferred = visit.deferred, None
            acts.take_asides(step, step.heard)
        elif self.agenda and not visit.tasks:
            if step.opening and visit.guest and self.agenda == Greeting.agenda:
                step.say("hello", "greet")
            name, self.agenda = self.agenda[0], self.agenda[1:]
            step.stack.start(name)
        elif step.passed_over and visit.completed == self.completed:
            silent: dict[str, Any] = {"asked": 1, "due": False, "passed": True}
            self.ask(step, "talk", "anything_else", weight="open", **silent, **_OPEN)
        else:
            self.agenda, self.completed = (), visit.completed
            self.ask(step, "anything_else", "anything_else", weight="passing", **_OPEN)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        asked = not question.passed
        if (asked and heard.intent in ("no", "done", "fine")) or "that_is_all" in heard.cues:
            reply.leave(step)
        elif heard.intent == "no" and not step.follows("model_reply"):
            step.passed_over = False  # so it asks whether there is anything else
        elif asked and heard.intent == "yes":
            self.ask(step, "talk", "go_on", weight="open", **_OPEN)
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        step.passed_over = True
        if why != "passed":
            step.say("did_not_catch" if why == "unclear" else "carry_on")

    def hear(self, step: Step, heard: Heard) -> None:
        """Words that may be no goodbye, where none is likely, do not end a visit unasked."""
        likely = step.visit.asks in ("talk", "anything_else", "stopped", None)
        if heard.meaning.is_sure or heard.typed or likely or heard.has("must_go"):
            facts.note_complaints(step, heard)
            reply.leave(step)
        else:
            halting.stop(step, "unclear", "ask_carry_on")

    def dropped(self, step: Step) -> None:
        self.agenda = self.agenda if step.visit.identifying else ()

    def notice(self, step: Step, event: PersonAdmitted) -> None:
        """Staff or a badge stand in for the PIN, unless the robot is busy with somebody else."""
        visit = step.robot.visit
        if not step.coach.settings.personalised:
            return
        if visit is None:
            reply.begin(step)
        elif visit.identifying and not (visit.alert or visit.leaving or watch.has_the_floor(step)):
            step.hush()
            step.emit(VisitStarted)
            step.stack.clear()
            visit.returning, step.robot.before_turn = None, None
        else:
            return
        concerns.know(step, event.profile)
        by = Percept(source="robot", text=event.by, time=event.time)
        step.say("admitted", "admit", percepts=[by], name=step.visit.called)
