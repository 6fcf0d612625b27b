"""`rapport programme results`, `test`, `tests` and `report`."""

import time
from datetime import date, datetime
from pathlib import Path
from sqlite3 import Connection
from typing import Annotated

import typer
from pydantic import ValidationError

from rapport.cli.options import Config, Data, Json, settings_for
from rapport.errors import RapportError, first_fault
from rapport.events.clinic import Screening
from rapport.events.programme import Assessment
from rapport.prescriptions import TESTS
from rapport.settings import Settings
from rapport_memory import erasure
from rapport_memory.commands import office
from rapport_memory.commands.office import At, By, Who, minute, one, opened, say, tell
from rapport_memory.database import transaction
from rapport_memory.directory import SHORT_ID
from rapport_memory.private_files import write_private
from rapport_memory.programme import outcomes, sets, versions
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.charts import Charts
from rapport_memory.reports import tables, writing
from rapport_memory.settings import MemorySettings
from rapport_memory.wording import day_of

Since = Annotated[str | None, typer.Option(metavar="DATE", help="The first day, as 2026-11-02.")]
Until = Annotated[str | None, typer.Option(metavar="DATE", help="The last day.")]

_FORMS: dict[str, writing.Form] = {".html": "html", ".htm": "html", ".csv": "csv", ".json": "fhir"}
_AHEAD_S = 3 * 365 * 86400
_SCREENING = "This is screening, not a diagnosis."


def results(
    name: Who,
    every: Annotated[bool, typer.Option("--all", help="Every try, not only the best.")] = False,
    since: Since = None,
    until: Until = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """List each prescribed set that a person has tried, oldest first."""
    with opened(settings_for(config, data=data), reads=True) as db:
        person, name = one(db, name)
        tried = sets.tries(db, person, versions.of_person(db, person), *_period(since, until))
    for each in tried if every else sets.counting(tried):
        what = f"{each.exercise}, set {each.set}" + (f", {each.side}" if each.side else "")
        line = f"{minute(each.time)}  {what}: {each.done:g} of {each.prescribed:g}"
        line += " s" * (each.unit == "seconds")
        line += (", seen" if each.witness == "camera" else ", said") * bool(each.done)
        line += f", stopped ({each.stopped})" * bool(each.stopped)
        tell(json, line, **tables.set_fields(each))
    if not tried:
        say(f"{name} has tried no prescribed set{' then' * bool(since or until)}.", aside=True)


def enter_test(
    name: Who,
    test: Annotated[str, typer.Argument(help=", ".join(TESTS))],
    scores: Annotated[
        list[float],
        typer.Argument(metavar="SCORE...", help="Stands, seconds, or the seconds of each stage."),
    ],
    variant: Annotated[str, typer.Option(help="`hands`, or `to_standing`.")] = "standard",
    chair_cm: Annotated[float | None, typer.Option(help="The height of the seat.")] = None,
    on: Annotated[str | None, typer.Option(metavar="DATE", help="Default: today.")] = None,
    by: By = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Type in an outcome test, and see it beside its norm."""
    settings, now, day = settings_for(config, data=data), time.time(), office.day("--on", on)
    staged = test == "balance_4_stage"
    if test in TESTS and not staged and len(scores) > 1:
        raise RapportError(f"{test} has one score")
    try:
        typed = Assessment.model_validate(
            {
                "time": datetime(day.year, day.month, day.day, 12).timestamp() if day else now,
                "test": test,
                "variant": variant,
                "score": 0 if staged else scores[0],
                "stages_s": scores if staged else (),
                "chair_cm": chair_cm,
                "witness": "staff",
                "stood_by": office.author(by),
            }
        )
    except ValidationError as error:
        raise RapportError(first_fault(error)) from None
    with opened(settings) as db, transaction(db):
        person, charts = one(db, name)[0], _charts(db, settings, now)
        outcomes.enter(db, person, typed, now)
        [entered] = [each for each in charts.tests(person) if each.assessment.id == typed.id]
    _tell_test(json, entered)
    say(_SCREENING, aside=True)


def tests(
    name: Who,
    remove: Annotated[
        str | None, typer.Option(metavar="ID", help="First remove this one, as a mistake.")
    ] = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """List a person's outcome tests beside their norms, oldest first."""
    settings = settings_for(config, data=data)
    with opened(settings, reads=remove is None) as db:
        person, name = one(db, name)
        if remove is not None:
            with transaction(db):
                ids = {each.id[:SHORT_ID]: each.id for each in outcomes.assessments(db, person)}
                outcomes.remove(db, person, ids.get(remove, remove))
            erasure.scrub(db)
        found = _charts(db, settings, time.time()).tests(person)
    for each in found:
        _tell_test(json, each)
    say(_SCREENING if found else f"{name} has no outcome test.", aside=True)


def report(
    out: Annotated[
        Path,
        typer.Option(metavar="FILE", help="A page (.html), a table (.csv) or FHIR R4 (.json)."),
    ],
    name: Annotated[str | None, typer.Argument(help="Default: the whole home.")] = None,
    since: Since = None,
    until: Until = None,
    at: At = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Write a person's report, or the home's table of who needs attention."""
    settings = settings_for(config, data=data)
    if not (form := _FORMS.get(out.suffix.lower())):
        raise RapportError(f"{out}: end the name in .html, .csv or .json, which is FHIR")
    with opened(settings, reads=True) as db, db:
        db.execute("BEGIN")
        person, name = (None, None) if name is None else one(db, name)
        charts = _charts(db, settings, office.moment(at) if at else _latest_moment(db))
        content = writing.report(charts, person, form, *_period(since, until))
    write_private(out, content, [out] if out.is_file() else [])
    line = f"Wrote the report on {name or 'the whole home'} to {out}."
    tell(json, line, person=name, file=str(out))


def _charts(db: Connection, settings: Settings, now: float) -> Charts:
    return Charts(db, Catalogue(settings.content()), settings.section(MemorySettings), now)


def _latest_moment(db: Connection) -> float:
    """Now, unless there are results from later, as after `chat --at`. None is left out unsaid."""
    now = time.time()
    query = "SELECT max(time) FROM activities WHERE prescription NOT NULL AND time < ?"
    latest: float = db.execute(query, [now + _AHEAD_S]).fetchone()[0] or now
    if day_of(latest) > day_of(now):
        say(f"Some results are dated after today, so it runs to {day_of(latest)}.", aside=True)
    return max(now, latest)


def _period(since: str | None, until: str | None) -> tuple[date | None, date | None]:
    first, last = office.day("--since", since), office.day("--until", until)
    if first and last and first > last:
        raise RapportError(f"--since {first} is after --until {last}")
    return first, last


def _tell_test(json: bool, test: Screening) -> None:
    result = test.assessment
    line = f"{result.id[:SHORT_ID]}  {minute(result.time)[:10]}  {test.name}: {test.result}."
    beside = test.model_dump(include={"reading", "flagged", "limit"})
    tell(json, f"{line} {test.reading}", **result.model_dump(mode="json"), **beside)
