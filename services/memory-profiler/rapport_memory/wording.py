"""The words of summaries and of searching, from prompts/<language>/memory.yaml."""

from datetime import date, datetime

from pydantic import BaseModel, ConfigDict, Field

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT
from rapport.events.dialogue import Workout
from rapport.events.memory import Fact
from rapport.lines import compile_line

_FILE = "memory.yaml"


class Vocabulary(BaseModel):
    """Each list is words with spaces between."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    lines: dict[str, str]
    note_prompt: str
    months: tuple[str, ...] = Field(min_length=12, max_length=12)
    weekdays: tuple[str, ...] = Field(min_length=7, max_length=7)
    common: str
    negations: str
    hedges: str
    reporting: str
    recalling: str
    suggesting: str
    timely: str
    joining: str = "and but"
    pronouns: str = "it"
    irregular: tuple[str, ...]


class Wording:
    def __init__(self, content: Content) -> None:
        english, path = Content().prompts.path(_FILE), content.prompts.path(_FILE)
        shipped = Content().prompts.load(_FILE, Vocabulary)
        own = path.exists() and path != english
        self.words = content.prompts.load(_FILE, Vocabulary) if own else shipped
        self._lines = {key: compile_line(english, key, text) for key, text in shipped.lines.items()}
        for key, text in self.words.lines.items() if own else ():
            line = compile_line(path, key, text)
            if key not in self._lines or line[1] - self._lines[key][1]:
                raise RapportError(f"{path}: lines.{key}: no such line, or it has no such blank")
            self._lines[key] = line

    def line(self, key: str, /, **blanks: object) -> str:
        return " ".join(self._lines[key][0].render(blanks).split())

    def date(self, time: float) -> str:
        day = local(time)
        return self.line("date", day=day.day, month=self.words.months[day.month - 1], year=day.year)

    def sentence(self, fact: Fact) -> str:
        """For staff, where the subject and the value alone would say little. Else it is empty."""
        if fact.kind not in ("preference", "news"):
            return ""
        clause = self.line("fact", **dict(fact))[: MAX_TEXT - 1]
        return f"{clause[:1].upper()}{clause[1:]}."

    def dose(self, name: str, reps: int | None, held_s: float | None, sets: int = 1) -> str:
        return self.line("dose", name=name, sets=sets, reps=reps, seconds=round(held_s or 0))

    def workout(self, workout: Workout) -> str:
        items = [self.dose(item.name, item.reps, item.hold_s, item.sets) for item in workout.items]
        return self.line("workout", focus=workout.focus, items=items)


def local(time: float) -> datetime:
    """An event may carry any number as its time, and a calendar ends."""
    return datetime.fromtimestamp(min(max(time, 0), 2.5e11))


def day_of(time: float) -> date:
    return local(time).date()
