"""The numbers of one person's report."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from itertools import groupby

from rapport.events.clinic import Chart, Screening, Tally
from rapport.events.concerns import ConcernEntry
from rapport.events.programme import Rating
from rapport_memory import concerns
from rapport_memory.programme import days, outcomes, sets
from rapport_memory.programme.charts import Charts
from rapport_memory.programme.days import Course, Day
from rapport_memory.programme.sets import Unit
from rapport_memory.wording import day_of


@dataclass
class Dosed:
    """One exercise over the programme days of a period."""

    exercise: str
    unit: Unit
    sets_prescribed: int = 0
    sets_done: int = 0
    prescribed: float = 0
    seen: float = 0
    said: float = 0
    stopped: Counter[str] = field(default_factory=Counter)
    """By reason, of every try, so that pain shows though the set was done later."""

    @property
    def done(self) -> float:
        return self.seen + self.said


@dataclass(frozen=True)
class Figures:
    chart: Chart
    course: Course
    total: Tally
    weeks: Sequence[tuple[date, Tally]]
    """Each by its Monday."""
    exercises: Sequence[Dosed]
    ratings: Sequence[Rating]
    tests: Sequence[Screening]
    concerns: Sequence[ConcernEntry]


def gather(charts: Charts, person: str, since: date | None, until: date | None) -> Figures:
    db = charts.db
    course = days.load(db, person, since, until or charts.today, charts.today)

    def within(time: float) -> bool:
        return (since or date.min) <= day_of(time) <= course.until

    by_week = groupby(course.days, lambda day: day.date - timedelta(day.date.weekday()))
    return Figures(
        chart=charts.chart(person),
        course=course,
        total=days.tally(course.days),
        weeks=[(monday, days.tally(week)) for monday, week in by_week],
        exercises=dosed([day for day in course.days if day.due]),
        ratings=[each for each in outcomes.ratings(db, person) if within(each.time)],
        tests=[each for each in charts.tests(person) if within(each.assessment.time)],
        concerns=[c for c in concerns.entries(db, person) if within(c.time) or c.reviewed is None],
    )


def dosed(period: Sequence[Day]) -> list[Dosed]:
    found: dict[str, Dosed] = {}
    for day in period:
        items = day.plan.items if day.plan else ()
        for slot, place in day.slots.items():
            item, best = items[place], day.best.get(slot)
            if not (row := found.get(item.exercise)):
                row = found[item.exercise] = Dosed(item.exercise, sets.unit_of(item))
            row.sets_prescribed += 1
            row.prescribed += best.prescribed if best else sets.amount_of(item)
            if best:
                row.sets_done += best.in_full
                if best.witness == "camera":
                    row.seen += best.done
                else:
                    row.said += best.done
        for each in day.tries:
            if each.stopped and each.slot in day.slots:
                found[each.slot[0]].stopped[each.stopped] += 1
    return list(found.values())
