"""How the reports grow with the home: 50, 100 and 200 people with a year of results each.

python -m tests.benchmarks.programme_reports

It prints seconds of CPU time, and exits 1 if a person costs half as much again in the largest home.
"""

import sys
import tempfile
import time
from datetime import timedelta
from pathlib import Path

from rapport.content import Content
from rapport.events.clinic import Version
from rapport.events.programme import Prescription, Rating
from rapport_memory import activities, database, directory
from rapport_memory.programme import outcomes, sets, versions
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.charts import Charts
from rapport_memory.reports import writing
from rapport_memory.settings import MemorySettings
from tests.unit.programme.clinic import START, at, tried

SIZES = (50, 100, 200)
DAYS = [day for day in range(364) if day % 7 in (0, 2, 4)]
MOST_GROWTH = 1.5


def first_person(db, catalogue):
    template = catalogue.templates["level_1"]
    review = START + timedelta(400)
    plan = Prescription(prescriber="Benchmark", start=START, review=review, **dict(template))
    directory.insert(db, "p0", "Person 0", directory.by_operator(at(0)), at(0))
    versions.add(db, "p0", Version(id=plan.id, time=at(0), by="Benchmark", prescription=plan))
    for day in DAYS:
        visit = f"v{day}"
        db.execute(
            "INSERT INTO visits (person, id, robot, locale, started, ended, told)"
            " VALUES ('p0', ?1, 'r', 'en', ?2, ?2, ?3)",
            [visit, at(day), day + 1],
        )
        for (_, _, number, side), place in sets.slots(plan).items():
            activities.keep(db, tried(plan, at(day), place, number, side), "p0", visit)
        outcomes.keep_rating(db, Rating(time=at(day), pain=day % 2, effort=4), "p0", visit)


def copy_to(db, people):
    """Visit by visit, so that a person's rows are spread through the file as real ones are."""
    for person in people:
        directory.insert(db, person, f"Person {person}", directory.by_operator(at(0)), at(0))
    for table in ("prescriptions", "visits", "activities", "ratings"):
        names = (row["name"] for row in db.execute(f"PRAGMA table_info({table})"))
        columns = [name for name in names if name not in ("seq", "person")]
        db.execute(
            f"INSERT INTO {table} (person, {', '.join(columns)})"
            f" SELECT people.id, own.{', own.'.join(columns)} FROM {table} AS own, people"
            f" WHERE own.person = 'p0' AND people.id IN ({', '.join('?' * len(people))})"
            f" ORDER BY {'own.time,' * (table != 'visits')} people.id",
            people,
        )


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def measure(path, catalogue):
    def command(whose, **period):
        """As `rapport programme report` does, with the check of the whole file as it opens."""
        with database.connected(path) as db:
            writing.report(
                Charts(db, catalogue, MemorySettings(), at(364)), whose, "html", **period
            )

    return (
        seconds(lambda: command(None)),
        seconds(lambda: command(None, since=START)),
        seconds(lambda: command("p0")),
    )


def main():
    catalogue, have, found = Catalogue(Content()), 1, {}
    print("people     sets  home, 28 days  home, the year  one person's year")
    with tempfile.TemporaryDirectory() as folder:
        path = database.database_in(Path(folder))
        with database.connected(path) as db, database.transaction(db):
            first_person(db, catalogue)
        for size in SIZES:
            with database.connected(path) as db, database.transaction(db):
                copy_to(db, [f"p{number}" for number in range(have, size)])
                count, have = db.execute("SELECT count(*) FROM activities").fetchone()[0], size
            month, year, one = found[size] = measure(path, catalogue)
            print(f"{size:6} {count:8} {month:14.2f} {year:15.2f} {one:18.2f}", flush=True)
    growth = (found[SIZES[-1]][1] / SIZES[-1]) / (found[SIZES[0]][1] / SIZES[0])
    print(
        f"A person's year costs {growth:.2f} times as much among {SIZES[-1]} as among {SIZES[0]}."
    )
    sys.exit(growth > MOST_GROWTH)


if __name__ == "__main__":
    main()
