"""The base of every skill."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from rapport.events.dialogue import Percept
from rapport.knowledge.repertoire import Task
from rapport.lines import sentences
from rapport_dialogue.engine.inputs import Heard
from rapport_dialogue.engine.question import Question, Why

if TYPE_CHECKING:
    from rapport_dialogue.engine.step import Step


@dataclass(frozen=True)
class Underway:
    """What a skill that leads exercise lets the others know of it."""

    exercise: str
    """The one under way, or else the next."""
    begun: bool
    last_done: str | None
    status: str = ""
    """What the camera has seen of it."""
    task: Task | None = None


@dataclass(repr=False)
class Skill:
    """A task of the conversation. Its fields are its state, which is copied and checkpointed.

    It stays on the stack for as long as it asks or waits for something.
    """

    name: ClassVar[str]
    """That of its entry point."""
    starts_on: ClassVar[tuple[str, ...]] = ()
    """Acts, and topics of its own file of words."""
    rank: ClassVar[int] = 0
    """Of two skills that would hear an act, that with the lower rank does."""
    is_aside: ClassVar[bool] = False
    """Otherwise it is a task, and an offer that it breaks into is forgotten."""
    needs_person: ClassVar[bool] = True
    """A request for it waits until the robot knows who is there, or that they are a guest."""
    always: ClassVar[bool] = False
    """It is heard even at a safety question."""
    lasts: ClassVar[tuple[str, ...]] = ()
    """The fields that outlast its time on the stack, until the visit ends."""
    guards: ClassVar[bool] = False
    """It is a part of safety, and so is never dropped for a fault."""
    notices: ClassVar[tuple[type, ...]] = ()
    """What it is told of while it is on the stack."""
    wakes_on: ClassVar[tuple[type, ...]] = ()
    """What it is told of at any time, between visits too."""

    question: Question | None = None

    def hears(self, step: "Step", heard: Heard) -> bool:
        """Whether one act of a turn is for this skill. It must change nothing."""
        return heard.has(*self.starts_on)

    def catches(self, step: "Step", heard: Heard) -> bool:
        """The same for words that no skill has heard and that answer no question."""
        return False

    def hear(self, step: "Step", heard: Heard) -> None:
        """Act on the part of the turn that it hears. It is on the stack by now."""

    def proceed(self, step: "Step") -> None:
        """It is on top with no question open: ask the next, or ask nothing and be finished."""

    def answer(self, step: "Step", question: Question, heard: Heard) -> bool:
        """Whether the words answer its question. If they do not, the engine repairs."""
        return False

    def unanswered(self, step: "Step", question: Question, why: Why) -> None:
        """Its question is closed with no answer. Take the careful branch here."""
        if why != "passed":
            step.say("leave_that")
        step.stack.finish(self)

    def undone(self, step: "Step") -> None:
        """Its last answer is taken back. Its fields are as they were; undo what lies outside."""

    def silent(self, step: "Step") -> bool:
        """Whether it deals with a silence itself."""
        return False

    def notice(self, step: "Step", event: Any) -> None:
        """One of `notices` or `wakes_on` has come."""

    def replied(self, step: "Step", reply: Any) -> None:
        """What it waits for has come, or `None` if that took too long."""

    def dropped(self, step: "Step") -> None:
        """It is taken off the stack unfinished."""

    def checkpointed(self) -> "Skill":
        """A copy without what must not be written down."""
        return self

    @property
    def underway(self) -> Underway | None:
        return None

    def ask(
        self,
        step: "Step",
        id: str,
        line: str,
        rule: str | None = None,
        *,
        action: str | None = None,
        percepts: Sequence[Percept] = (),
        details: Mapping[str, str] | None = None,
        **how: Any,
    ) -> None:
        """End the reply with a line that holds a question. `how` are fields of `Question`.

        The lines `<line>_again` and `<line>_simply` are its later wordings, if there are any.
        """
        lines, blanks = step.coach.lines, details or {}
        first = step.render(line, **blanks)
        bare = first if how.get("weight") == "consent" else sentences(first)[-1]
        again = lines.wording(line, "again", **blanks) or bare
        wordings = (first, again, lines.wording(line, "simply", **blanks) or bare)
        if step.visit.need("memory") and how.get("weight") != "consent":
            wordings = (first, wordings[2], wordings[1])  # the plainest comes sooner
        decision = step.decision(rule, action=action, percepts=percepts, details=blanks)
        self.question = Question(id, wordings, decision, **how)
