"""What the coach knows before any visit, checked at start-up."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.mood import Channel
from rapport.exercises import load_exercises
from rapport.knowledge import Graph
from rapport.knowledge.lexicon import Lexicon
from rapport.knowledge.repertoire import Repertoire, Task
from rapport.language import Language
from rapport.lines import Lines, sentences
from rapport_dialogue.knowledge.topics import Buttons, Topics, words_beside
from rapport_dialogue.reasoner.prompting import Prompts
from rapport_dialogue.reasoner.verifier import Verifier
from rapport_dialogue.settings import DialogueSettings

if TYPE_CHECKING:
    from rapport_dialogue.engine import Question, Skill

COUNTED_AHEAD = 20
TEMPO_S = 5.0  # for one repetition, where the graph states none


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def _id_alone(value: Any) -> Any:
    return {"exercise": value} if isinstance(value, str) else value


class _Item(_Entry):
    exercise: str
    hold_s: float | None = Field(None, gt=0, le=600)
    reps: int | None = Field(None, ge=1, le=200)


class Routine(_Entry):
    name: str
    exercises: tuple[Annotated[_Item, BeforeValidator(_id_alone)], ...] = Field(
        min_length=1, max_length=100
    )


class Coach:
    def __init__(
        self,
        content: Content,
        settings: DialogueSettings,
        language: Language,
        graph: Graph,
        lexicon: Lexicon,
        *,
        skills: Mapping[str, type["Skill"]],
        has_model: bool = False,
        mood_weights: Mapping[Channel, float],
    ) -> None:
        """The first of `skills` lies at the bottom of every visit's stack."""
        self.settings = settings
        self.skills, self.root = skills, next(iter(skills))
        self.language = language
        self.graph = graph
        self.lexicon = lexicon
        self.has_model = has_model
        self.mood_weights = mood_weights
        owners = [(name, each) for name, skill in skills.items() for each in skill.__mro__[:-1]]
        self.words = words_beside(owners, content.prompts.shipped.name)
        self.lines = Lines(content, {path: words.lines for path, (_, words) in self.words.items()})
        self.topics = Topics(self.words, lexicon)
        self._choices = {k: v for _, words in self.words.values() for k, v in words.choices.items()}
        self._choices |= content.prompts.load("choices.yaml", dict[str, Buttons])
        self.exercises = Repertoire(graph, load_exercises(content))
        self.prompts = Prompts(content)
        self.verifier = Verifier(content, graph, lexicon, self.exercises)
        self.levels = {level: _amounts(graph, level) for level in graph.of_type("Level")}
        file = f"routines/{settings.routine}.yaml"
        self.routine = content.kg.load(file, Routine)
        for item in self.routine.exercises:
            if item.exercise not in self.exercises:
                path = content.kg.path(file)
                raise RapportError(f"{path}: exercises: no exercise {item.exercise!r}")
        self.script = tuple(self.task(i.exercise, i.hold_s, i.reps) for i in self.routine.exercises)

    def task(self, exercise: str, hold_s: float | None = None, reps: int | None = None) -> Task:
        usual = self.exercises[exercise]
        return Task(exercise, hold_s or usual.hold_s, reps or usual.reps)

    def buttons(self, question: "Question") -> tuple[str, ...]:
        return self._choices.get(question.buttons or question.id, ())

    def stated(self, exercise: str, relation: str) -> str:
        """What the graph states of an exercise, such as its `tempo_s`."""
        return "".join(self.graph.targets(self.exercises[exercise].entity or "", relation)[:1])

    def how_to_hold_on(self, exercise: str, support: str) -> str:
        line = f"support_{support}"
        return self.lines.render(own if (own := f"{line}_{exercise}") in self.lines else line)

    def tempo_s(self, exercise: str) -> float:
        return float(self.stated(exercise, "tempo_s") or TEMPO_S)

    def unit(self, exercise: str) -> str:
        return self.stated(exercise, "counts")

    def type_of(self, entity: str) -> str:
        return self.graph.entities[entity].type

    def names_of(self, exercises: Iterable[str]) -> str:
        return self.lines.listed(list(dict.fromkeys(self.exercises[e].name for e in exercises)))

    def recap_of(self, exercises: Iterable[str]) -> str:
        """An exercise that has left kg/ since it was stored is passed over."""
        known = (self.exercises[name].recap for name in exercises if name in self.exercises)
        return self.lines.listed(list(dict.fromkeys(known)))

    def amount(self, task: Task) -> str:
        if self.exercises[task.exercise].kind == "hold":
            return self.lines.render("hold_for", seconds=f"{task.hold_s:g}")
        return self.lines.render(
            "do_steps" if self.unit(task.exercise) else "do_reps", count=task.reps
        )

    def foreseen(self) -> tuple[str, ...]:
        """The sentences that are the same for everyone, those of the usual visit first."""
        rare = {key for _, words in self.words.values() if not words.ahead for key in words.lines}
        leads = self.graph.of_type("PhysicalState", "MentalState", "Action")
        lines = [
            *self.lines.fixed(without=rare),
            self.lines.render("offer_routine", routine=self.routine.name),
            *(self.exercises[task.exercise].instruction for task in self.script),
            *map(self.amount, self.script),
            *(self.lines.render("count", count=n) for n in range(1, COUNTED_AHEAD + 1)),
            *filter(None, (self.graph.entities[name].about for name in leads)),
        ]
        return tuple(dict.fromkeys(sentence for line in lines for sentence in sentences(line)))


def _amounts(graph: Graph, level: str) -> dict[str, Any]:
    amounts = {}
    for unit, most in (("sets", 10), ("reps", 200)):
        number = "".join(graph.targets(level, unit))
        if not (number.isdecimal() and 1 <= int(number) <= most):
            where = f"{graph.origin(level)}: {level}.relations.{unit}"
            raise RapportError(f"{where}: expected a number from 1 to {most}")
        amounts[unit] = int(number)
    return amounts
