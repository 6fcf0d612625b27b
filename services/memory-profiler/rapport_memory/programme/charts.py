"""What a clinician sees of one person, and of the whole home."""

from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from rapport.events.base import MAX_TEXT
from rapport.events.clinic import Chart, Overview, Screening
from rapport.knowledge.graph import spoken
from rapport_memory import concerns, facts
from rapport_memory.programme import (
    days,
    needs,
    outcomes,
    prescribing,
    progression,
    screening,
    versions,
    watch,
)
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.days import Course
from rapport_memory.settings import MemorySettings
from rapport_memory.wording import day_of

_LATEST = 30
_LOW_SHARE, _LOW_AFTER_DAYS = 0.5, 3
_OWN_KINDS = ("missed", "review")  # these are told afresh, for as long as they last


@dataclass(frozen=True)
class Charts:
    db: Connection
    catalogue: Catalogue
    settings: MemorySettings
    now: float

    @property
    def today(self) -> date:
        return day_of(self.now)

    def home(self, since: date | None = None, until: date | None = None) -> list[Overview]:
        """Everyone who has had a programme, those who most need attention first."""
        rows = [self.overview(person, since, until) for person in versions.everyone(self.db)]
        paused = "SELECT person FROM concerns WHERE pauses AND reviewed IS NULL"
        first = {row[0] for row in self.db.execute(paused)}
        return sorted(
            rows,
            key=lambda row: (row.person not in first, -len(row.attention), row.name.casefold()),
        )

    def overview(
        self, person: str, since: date | None = None, until: date | None = None
    ) -> Overview:
        """The tally is of the period, by default the last 28 days. The rest is as it stands now."""
        db = self.db
        period = course = days.recent(db, person, self.today)
        if since or until:
            period = days.load(db, person, since, until or self.today, self.today)
        plan = course.versions[-1].prescription if course.versions else None
        pains = [r.pain for r in outcomes.ratings(db, person, _LATEST) if r.pain is not None]
        return Overview(
            person=person,
            name=db.execute("SELECT name FROM people WHERE id = ?", [person]).fetchone()[0],
            prescription=plan and plan.id,
            review=plan and plan.review,
            tally=days.tally(period.days),
            last_session=days.last_exercised(db, person),
            pain=pains[-1] if pains else None,
            attention=tuple(line[:MAX_TEXT] for line in self._attention(person, course)),
            suggestions=len(progression.suggest(db, self.catalogue, person, course)),
        )

    def chart(self, person: str) -> Chart:
        db, course = self.db, days.recent(self.db, person, self.today)
        shown = course.versions[::-1][:_LATEST]
        used = {item.exercise for v in shown if v.prescription for item in v.prescription.items}
        limits = (
            f for f in facts.holding(db, person) if (f.kind, f.value) == ("restriction", "yes")
        )
        return Chart(
            overview=self.overview(person),
            prescription=shown[0].prescription if shown else None,
            exercises={exercise: self.catalogue.name(exercise) for exercise in used},
            versions=tuple(shown),
            suggestions=tuple(progression.suggest(db, self.catalogue, person, course)),
            tests=tuple(self.tests(person)[::-1][:_LATEST]),
            restrictions=tuple(spoken(fact.subject) for fact in limits)[:_LATEST],
            needs=needs.of_person(db, person),
            details=needs.details(db, person),
        )

    def tests(self, person: str) -> list[Screening]:
        """Oldest first."""
        details, norms = needs.details(self.db, person), self.catalogue.norms
        return [screening.screen(a, details, norms) for a in outcomes.assessments(self.db, person)]

    def _attention(self, person: str, course: Course) -> list[str]:
        db = self.db
        waiting = [c for c in concerns.waiting(db, person) if c.kind not in _OWN_KINDS]
        found = []
        if waiting:
            kinds = ", ".join(dict.fromkeys(each.kind for each in waiting))
            paused = "Exercise is paused. " * any(each.pauses for each in waiting)
            found.append(f"{paused}Concerns to review: {kinds}.")
        if not (plan := course.prescription):
            return found
        found += [sign.about for sign in watch.signs(db, person, self.now, self.settings)]
        tally = days.tally(day for day in course.days if day.date < self.today and not day.paused)
        if (
            tally.days_due >= _LOW_AFTER_DAYS
            and tally.sets_done < _LOW_SHARE * tally.sets_prescribed
        ):
            found.append("Under half of the sets were done in the last 28 days.")
        if ruled_out := list(prescribing.obstacles(db, self.catalogue, person, plan)):
            more = f" It leaves out {len(ruled_out) - 1} more." * (len(ruled_out) > 1)
            found.append(f"The robot leaves out {ruled_out[0]}.{more}")
        return found
