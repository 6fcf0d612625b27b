"""Asks memory-profiler what the dialogue would."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing

from rapport.events import memory as m
from rapport.events.base import new_id
from rapport.events.concerns import ConcernRaised, ConcernsListed, ConcernsRequested
from rapport.events.dialogue import Workout, WorkoutItem

DAY = 86400
CONSENT = m.Consent(time=1, wording="May I remember you?")


def enrolment(name="John", pin="4172"):
    return m.EnrolmentRequested(robot="r1", visit="v1", name=name, pin=pin, consent=CONSENT)


def complaint(time, value, subject="knee", words="my knee"):
    return m.Fact(time=time, kind="complaint", subject=subject, value=value, words=words)


def said(time, text):
    return m.Turn(time=time, who="user", text=text)


def workout(time, reps=10, **fields):
    item = WorkoutItem(exercise="arm_raise", name="arm raises", sets=2, reps=reps)
    return Workout(time=time, focus="shoulders", items=[item], **fields)


async def eventually(check):
    async with asyncio.timeout(30):
        while not (found := await check()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return found


class Desk:
    def __init__(self, context):
        self.context = context
        self.path = context.settings.data / "people.sqlite"

    async def ask(self, request, reply=m.IdentityChecked, timeout=30):
        return await self.context.bus.ask(request, reply, timeout)

    async def enrol(self, name="John", pin="4172"):
        return (await self.ask(enrolment(name, pin))).profile.person

    async def claim(self, name="John", pin="4172", visit="now"):
        return await self.ask(m.IdentityClaimed(robot="r1", visit=visit, name=name, pin=pin))

    async def write(self, person, visit="v1", started=100, **items):
        request = m.MemoryWriteRequested(
            robot="r1", visit=visit, person=person, started=started, **items
        )
        return await self.ask(request, m.MemoryWritten)

    async def concern(self, person, words="I had a fall", robot="r1", **fields):
        fields = {"time": self.context.clock.now(), "kind": "fall", "pauses": True} | fields
        concern = m.Concern(words=words, **fields)
        raised = ConcernRaised(robot=robot, visit="v1", person=person, concern=concern)
        assert (await self.ask(raised, m.MemoryWritten)).refused is None
        return concern

    async def concerns(self, person=None):
        request = ConcernsRequested(robot="site", person=person)
        return (await self.ask(request, ConcernsListed)).concerns

    async def visit(self, person, *words, **items):
        """A whole visit, at the time that the service's clock shows."""
        now = self.context.clock.now()
        turns = [said(now, text) for text in words]
        await self.write(person, new_id(), now, ended=now, turns=turns, **items)

    async def erase(self, person):
        return await self.ask(m.ErasureRequested(robot="r1", person=person), m.MemoryWritten)

    async def decisions(self, person, **options):
        request = m.DecisionsRequested(robot="r1", person=person, **options)
        return (await self.ask(request, m.DecisionsRecalled)).decisions

    async def exposures(self, person):
        request = m.ExposuresRequested(robot="r1", person=person)
        return (await self.ask(request, m.ExposuresRecalled)).exposures

    async def recall(self, person, question, visit="now", **options):
        request = m.RecallRequested(
            robot="r1", visit=visit, person=person, question=question, **options
        )
        return (await self.ask(request, m.MemoriesRecalled)).memories

    async def cached(self, person):
        text = await self.context.cache.get(f"profile:{person}")
        return text and m.Profile.model_validate_json(text)

    def rows(self, query):
        with closing(sqlite3.connect(self.path)) as db:
            return db.execute(query).fetchall()

    def on_disk(self):
        files = [path for path in self.path.parent.rglob("*") if path.is_file()]
        # By another process: closing a file here would drop this one's SQLite locks on it.
        return subprocess.run(["cat", *files], capture_output=True, check=False).stdout

    def stored(self):
        """Every row, without what the service works out in the background."""
        derived = {"summary", "note", "cached", "indexed", "summarised", "noted"}
        with closing(sqlite3.connect(self.path)) as db:
            db.row_factory = sqlite3.Row
            tables = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return [
                (table, {key: value for key, value in dict(row).items() if key not in derived})
                for (table,) in tables
                for row in db.execute(f"SELECT * FROM {table}")
                if table != "vectors"
            ]

    def dump(self):
        with closing(sqlite3.connect(self.path)) as db:
            return list(db.iterdump())
