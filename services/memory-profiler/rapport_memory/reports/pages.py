"""The printable pages: each one file, with no script and nothing to fetch."""

from collections.abc import Sequence
from datetime import date
from pathlib import Path

import jinja2

from rapport.events.clinic import Overview
from rapport.prescriptions import dose_in_words
from rapport_memory.programme import needs
from rapport_memory.programme.charts import Charts
from rapport_memory.programme.screening import UNITS
from rapport_memory.reports import plots
from rapport_memory.reports.figures import Figures
from rapport_memory.wording import day_of

_PAGES = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_PAGES.globals.update(plots=plots, age=needs.age, units=UNITS)
_PAGES.filters.update(
    day=day_of,
    dose=dose_in_words,
    dated=lambda day: f"{day.day} {day:%b %Y}",
    amount=lambda number: f"{number:.1f}".removesuffix(".0"),
    of=lambda part, whole: f"{part} of {whole}" + (f" ({part / whole:.0%})" if whole else ""),
)


def person(charts: Charts, figures: Figures) -> str:
    return _PAGES.get_template("person.html").render(
        **vars(figures), today=charts.today, catalogue=charts.catalogue
    )


def home(rows: Sequence[Overview], since: date, until: date, today: date) -> str:
    return _PAGES.get_template("home.html").render(rows=rows, since=since, until=until, today=today)
