"""A report in the form that was asked for."""

import json
from datetime import date, timedelta
from typing import Literal

from rapport.errors import RapportError
from rapport_memory.programme import days, sets, versions
from rapport_memory.programme.charts import Charts
from rapport_memory.reports import fhir, figures, pages, tables

Form = Literal["html", "csv", "fhir"]


def report(
    charts: Charts,
    person: str | None,
    form: Form,
    since: date | None = None,
    until: date | None = None,
) -> bytes:
    """A person's, by default of their whole programme, or the home's, of the last 28 days."""
    db = charts.db
    if person is None:
        if form == "fhir":
            raise RapportError("a FHIR bundle is of one person; give their name")
        last = until or charts.today
        first = since or last - timedelta(days.RECENT_DAYS)
        rows = charts.home(first, last) if since or until else charts.home()
        if form == "csv":
            return tables.home_csv(rows)
        return pages.home(rows, first, last, charts.today).encode()
    if form == "csv":
        name = db.execute("SELECT name FROM people WHERE id = ?", [person]).fetchone()[0]
        tried = sets.tries(db, person, versions.of_person(db, person), since, until)
        return tables.sets_csv(name, sets.counting(tried))
    found = figures.gather(charts, person, since, until)
    if form == "fhir":
        return f"{json.dumps(fhir.bundle(found, charts.catalogue), ensure_ascii=False)}\n".encode()
    return pages.person(charts, found).encode()
