"""`rapport programme exercises`, `template`, `set`, `show`, `accept` and `end`."""

from collections.abc import Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import Annotated

import typer
import yaml

from rapport.cli.options import Config, Data, Json, print_json, settings_for
from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT, SITE, new_id
from rapport.events.clinic import Chart, ProgressionAccepted, Version
from rapport.files import read_yaml
from rapport.prescriptions import FIRST_REVIEW_DAYS, WrittenPrescription, dose_in_words
from rapport_memory.commands import office
from rapport_memory.commands.office import At, By, Who, counted, one, opened, say, tell
from rapport_memory.database import transaction
from rapport_memory.programme import prescribing, progression, versions
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.charts import Charts
from rapport_memory.settings import MemorySettings
from rapport_memory.wording import day_of


def exercises(config: Config = None, json: Json = False) -> None:
    """List the exercises that can be prescribed."""
    for each in Catalogue(settings_for(config).content()).offered():
        takes = ("reps" if each.kind == "reps" else "hold_s") + ", side" * each.sided
        tell(json, f"{each.id:30} {takes:14} {each.name}", **dict(each))


def template(
    name: Annotated[str | None, typer.Argument(help="Default: list them.")] = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Print a prescription to edit, which starts today, or list the templates."""
    templates = Catalogue(settings_for(config).content()).templates
    if name is None:
        for key, each in templates.items():
            tell(
                json, f"{key:12} {each.name}. {each.about}", id=key, **each.model_dump(mode="json")
            )
        return
    if not (found := templates.get(name)):
        raise RapportError(f"there is no template {name!r}; they are {', '.join(templates)}")
    today = date.today()
    written = {
        "prescriber": office.login(),
        "start": today.isoformat(),
        "review": (today + timedelta(FIRST_REVIEW_DAYS)).isoformat(),
        **found.model_dump(mode="json", include={"days", "items"}, exclude_defaults=True),
    }
    text = yaml.safe_dump(written, sort_keys=False, default_flow_style=None, width=200)
    if json:
        print_json(**written)
    else:
        say(f"# {found.name}. {found.about}")
        print(text, end="")


def prescribe(
    names: Annotated[list[str], typer.Argument(metavar="NAME...", help="Their names, or ids.")],
    file: Annotated[Path, typer.Argument(help="The prescription, in YAML.")],
    by: By = None,
    at: At = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Give one or more people a prescription. If it is refused for one, nobody's changes."""
    settings, now = settings_for(config, data=data), office.moment(at)
    written, catalogue = read_yaml(file, WrittenPrescription), Catalogue(settings.content())
    plan = written.prescription()
    version = Version(
        id=plan.id, time=now, by=office.author(by), note=written.note, prescription=plan
    )
    with opened(settings) as db:
        with transaction(db):
            people = dict(one(db, name) for name in names)
            try:
                prescribing.prescribe(db, catalogue, list(people), version)
            except RapportError as error:
                raise RapportError(f"{file}: {error}") from None
        for person, name in people.items():
            saved = versions.of_person(db, person)
            line = f"{name} has version {len(saved)}: {counted(len(plan.items), 'exercise')}"
            line += f" on {', '.join(plan.days)}, from {plan.start}."
            tell(json, line, id=saved[-1].id, person=name, person_id=person, version=len(saved))
            begins, theirs = versions.timeline(saved)[-1]
            if begins < day_of(now):
                say(f"Its days since {begins} count as due.", aside=True)
            for why in prescribing.obstacles(db, catalogue, person, theirs or plan):
                say(f"For now the robot will leave out {why}.", aside=True)
    if plan.review < day_of(now):
        say(f"The review date, {plan.review}, has passed.", aside=True)


def show(
    name: Who,
    every: Annotated[bool, typer.Option("--all", help="Every version, oldest first.")] = False,
    at: At = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Show a person's prescription, what needs attention, and any step up that is suggested."""
    settings = settings_for(config, data=data)
    catalogue = Catalogue(settings.content())
    with opened(settings, reads=True) as db:
        person, name = one(db, name)
        saved = versions.of_person(db, person)
        charts = Charts(db, catalogue, settings.section(MemorySettings), office.moment(at))
        chart = charts.chart(person)
    if not saved:
        say(f"{name} has no programme. `rapport programme set` gives them one.", aside=True)
    for number, version in list(enumerate(saved, 1))[0 if every else -1 :]:
        latest = number == len(saved)
        if json:
            fields = version.model_dump(mode="json")
            fields |= fields.pop("prescription") or {"ended": True}
            if latest:
                fields |= chart.overview.model_dump(mode="json", include={"tally", "attention"})
                fields["suggestions"] = [s.model_dump(mode="json") for s in chart.suggestions]
            print_json(person=name, version=number, **fields)
        else:
            for line in (*_version(name, number, version), *(_standing(chart) if latest else ())):
                say(line)


def accept(
    name: Who,
    item: Annotated[int, typer.Argument(min=1, help="Its number in `rapport programme show`.")],
    by: By = None,
    at: At = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """Accept the step up that is suggested for one item."""
    settings = settings_for(config, data=data)
    with opened(settings) as db, transaction(db):
        person, name = one(db, name)
        if not (plan := versions.latest(db, person)):
            raise RapportError(f"{name} has no programme")
        wanted = ProgressionAccepted(
            robot=SITE, person=person, prescription=plan.id, item=item - 1, by=office.author(by)
        )
        progression.accept(db, Catalogue(settings.content()), wanted, office.moment(at))
        saved = versions.of_person(db, person)
    tell(json, saved[-1].note, id=saved[-1].id, person=name, version=len(saved))


def end(
    name: Who,
    note: Annotated[str, typer.Option(metavar="TEXT", help="Why.")] = "",
    by: By = None,
    at: At = None,
    data: Data = None,
    config: Config = None,
    json: Json = False,
) -> None:
    """End a person's programme. Its versions and results stay."""
    settings = settings_for(config, data=data)
    if len(note) > MAX_TEXT:
        raise RapportError(f"the note has more than {MAX_TEXT} characters")
    version = Version(id=new_id(), time=office.moment(at), by=office.author(by), note=note)
    with opened(settings) as db, transaction(db):
        person, name = one(db, name)
        prescribing.prescribe(db, Catalogue(settings.content()), [person], version)
    tell(json, f"{name}'s programme has ended.", person=name, ended=True)


def _version(name: str, number: int, version: Version) -> Iterator[str]:
    yield f"{name}, version {number}, saved by {version.by} at {office.minute(version.time)}"
    if version.note:
        yield f"  {version.note}"
    if not (plan := version.prescription):
        yield "  The programme was ended."
        return
    yield f"  Prescribed by {plan.prescriber} for {', '.join(plan.days)}"
    yield f"  From {plan.start}, with a review on {plan.review}"
    for place, item in enumerate(plan.items, 1):
        yield f"  {place:2}. {item.exercise}: {dose_in_words(item)}"


def _standing(chart: Chart) -> Iterator[str]:
    tally = chart.overview.tally
    yield (
        f"Last 28 days: exercise on {tally.days_done} of {counted(tally.days_due, 'day')},"
        f" and {tally.sets_done} of {counted(tally.sets_prescribed, 'set')} in full"
    )
    yield from (f"Needs attention: {why}" for why in chart.overview.attention)
    for step in chart.suggestions:
        yield f"Suggested for item {step.item + 1} ({step.exercise}): {step.change}"
        yield f"  {step.evidence}"
