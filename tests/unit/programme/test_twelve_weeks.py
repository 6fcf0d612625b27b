"""Residents talk their way through twelve weeks, and the report is held against their own tally.

The dialogue's core, the reader and memory-profiler are real. Time is virtual.
"""

import csv
import random
from collections import Counter, defaultdict

from rapport.events.concerns import ConcernRaised
from rapport.events.memory import MemoryWriteRequested, MemoryWritten, PersonAdmitted
from tests.support.dialogue import Conversation
from tests.unit.programme.clinic import at, table

WEEKS, DAYS = 12, (0, 2, 4)
# What `clinic.WRITTEN` prescribes for a day: exercise, side and amount.
DAY = [
    *[("knee_extension", "left", 10), ("knee_extension", "right", 10)] * 2,
    ("heel_to_toe_stand", "", 10),
    ("sit_to_stand", "", 5),
]


class Resident:
    def __init__(self, name, keenness, trouble="", unwell=()):
        self.name, self.keenness, self.trouble, self.unwell = name, keenness, trouble, unwell
        self.chance = random.Random(name)
        self.weeks, self.sets, self.pains = defaultdict(Counter), [], []

    async def live(self, clinic):
        person, _ = await clinic.patient(self.name)
        for day in range(7 * WEEKS):
            clinic.go_to(day)
            if day % 7 in DAYS:
                talk = Conversation(camera=False)
                talk.now = at(day)
                profile = await clinic.profile(person)
                talk.give(PersonAdmitted(robot="r1", by="badge", profile=profile))
                self._visit(talk, day)
                for write in talk.all((MemoryWriteRequested, ConcernRaised)):
                    assert (await clinic.ask(write, MemoryWritten)).refused is None
            if self.unwell and day == self.unwell[-1]:
                clinic.change("UPDATE concerns SET reviewed = ?, reviewed_by = 'Jo'", at(day))

    def _visit(self, talk, day):
        week = self.weeks[day // 7]
        week.update(days_due=1, sets_prescribed=len(DAY))
        if talk.asks == "since":
            talk.say("nothing")
        if day in self.unwell:
            talk.say(self.trouble if day == self.unwell[0] else "let's do my programme")
            assert talk.movements == []
        elif self.chance.random() > self.keenness:
            talk.say("no")
        else:
            talk.say("yes", "no")
            self._session(talk, week)
        talk.say("goodbye")

    def _session(self, talk, week):
        for exercise, side, amount in DAY:
            talk.now += 20
            while talk.asks != "exercise":
                talk.say("I'm ready")
            keen = self.chance.random() < self.keenness
            done = amount if keen else self.chance.randrange(2, amount)
            unit = (
                "held it for {} seconds, done" if exercise == "heel_to_toe_stand" else "only did {}"
            )
            talk.say("done" if keen else "I " + unit.format(done))
            week.update(sets_done=keen)
            self.sets.append((exercise, side, str(amount), str(done), "word"))
        week.update(days_done=1)
        self.pains.append(self.chance.choice([0, 1, 2]))
        talk.say("5", str(self.pains[-1]))


async def test_every_number_of_the_report_matches_what_they_did(clinic):
    residents = [
        Resident("Keen", 0.95),
        Resident("Ill", 0.8, "I've been in hospital for three weeks", range(14, 27)),
        Resident("Fell", 0.6, "I had a fall yesterday", range(56, 69)),
    ]
    for each in residents:
        clinic.go_to(0, 8)
        await each.live(clinic)
    for each in residents:
        page = await clinic.report("page.html", each.name)
        assert [[row[1], row[3].partition(" (")[0]] for row in table(page, "weeks")] == [
            [
                f"{int(week['days_done'])} of {week['days_due']}",
                f"{int(week['sets_done'])} of {week['sets_prescribed']}",
            ]
            for week in each.weeks.values()
        ]
        assert f"latest {each.pains[-1]}, highest {max(each.pains)}" in page
        assert each.trouble.replace("'", "&#39;") in page
        listed = csv.DictReader((await clinic.report("sets.csv", each.name)).splitlines())
        keys = ("exercise", "side", "prescribed", "done", "witness")
        assert sorted(tuple(row[key] for key in keys) for row in listed) == sorted(each.sets)
