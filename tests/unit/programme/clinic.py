"""Prescribes as a clinician would, and reports sessions as the dialogue would."""

import re
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from html import unescape

import yaml

from rapport.events import clinic as c
from rapport.events import memory as m
from rapport.events.base import new_id
from rapport.events.people import ChangeMade
from rapport.events.programme import Dose, Rating
from rapport.prescriptions import WrittenPrescription
from tests.unit.memory.desk import Desk
from tests.unit.memory.office import beside

START = date(2025, 3, 3)  # a Monday
WRITTEN = """\
prescriber: Duty physiotherapist
start: 2025-03-03
review: 2025-06-02
days: [mon, wed, fri]
items:
  - {exercise: knee_extension, side: each, sets: 2, reps: 10, rest_s: 60, weight_kg: 1}
  - {exercise: heel_to_toe_stand, hold_s: 10, support: two_hands}
  - {exercise: sit_to_stand, reps: 5, support: one_hand}
"""
SETS = [
    *((0, number, side) for number in (1, 2) for side in ("left", "right")),
    (1, 1, None),
    (2, 1, None),
]
"""The item, set and side of each set of that."""


def at(day, hour=10):
    """The time on that day of the programme."""
    return (datetime(START.year, START.month, START.day) + timedelta(day, hours=hour)).timestamp()


def tried(plan, time, place, number=1, side=None, done=None, **fields):
    item = plan.items[place]
    wanted = item.reps or item.hold_s
    dose = Dose(prescription=plan.id, item=place, set=number, side=side, prescribed=wanted)
    amount = {"reps" if item.reps else "held_s": wanted if done is None else done}
    outcome = "stopped" if fields.get("stopped") else "done"
    return m.Activity(
        time=time, exercise=item.exercise, outcome=outcome, dose=dose, **amount, **fields
    )


def table(html, name):
    """The text of each cell in the body of the table with that id."""
    body = re.search(f'<table id="{name}">.*?<tbody>(.*?)</tbody>', html, re.DOTALL)[1]
    rows = re.findall("<tr>(.*?)</tr>", body, re.DOTALL)
    cells = (re.findall("<t[dh][^>]*>(.*?)</t[dh]>", row, re.DOTALL) for row in rows)
    return [[unescape(re.sub("<[^>]+>", "", cell)).strip() for cell in row] for row in cells]


class Clinic(Desk):
    def __init__(self, context, folder):
        super().__init__(context)
        self.folder = folder
        self.go_to(0, 8)

    def go_to(self, day, hour=10):
        self.context.clock.set(at(day, hour))

    def change(self, statement, *values):
        with closing(sqlite3.connect(self.path, timeout=60)) as db, db:
            db.execute(statement, values)

    async def add(self, name="Mabel"):
        adding = m.PersonRequested(robot="site", name=name, create=True)
        return (await self.ask(adding, m.PersonFound)).people[0]

    async def prescribe(self, *people, text=WRITTEN, **changes):
        plan = WrittenPrescription(**yaml.safe_load(text) | changes).prescription()
        asking = c.PrescribingRequested(robot="site", people=people, prescription=plan, by="Pat")
        return (await self.ask(asking, ChangeMade)).refused

    async def patient(self, name="Mabel", **changes):
        person = await self.add(name)
        assert await self.prescribe(person, **changes) is None
        return person, (await self.profile(person)).prescription

    async def profile(self, person):
        asking = m.VisitRequested(robot="r1", person=person)
        return (await self.ask(asking, m.PersonAdmitted)).profile

    async def chart(self, person):
        return (await self.ask(c.ChartRequested(robot="site", person=person), c.ChartGiven)).chart

    async def enter(self, person, **what):
        asking = c.EntryRequested(robot="site", person=person, by="Pat", **what)
        return (await self.ask(asking, ChangeMade)).refused

    async def report_sets(self, person, *activities, **more):
        now = self.context.clock.now()
        written = await self.write(person, new_id(), now, ended=now, activities=activities, **more)
        assert written.refused is None

    async def session(self, person, plan, day, pain=0, effort=3):
        """Every set of `WRITTEN`, in full."""
        self.go_to(day)
        rating = Rating(time=at(day), pain=pain, effort=effort)
        sets = (tried(plan, at(day), *each) for each in SETS)
        await self.report_sets(person, *sets, ratings=[rating])

    async def report(self, file, *name):
        out, now = self.folder / file, self.context.clock.now()
        await beside("programme", "report", *name, "--out", out, "--at", now)
        return out.read_text("utf-8-sig")
