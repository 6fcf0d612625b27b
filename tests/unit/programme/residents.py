"""Made-up weeks of a programme, and a tally of them that shares no code with the reports."""

import random
from collections import Counter, defaultdict

from rapport.events.programme import Assessment, Rating
from tests.unit.memory.office import beside
from tests.unit.programme.clinic import SETS, at, tried

PROGRAMME_DAYS = (0, 2, 4)


class Resident:
    def __init__(self, name, keenness, ill=(), kind="illness"):
        self.name, self.keenness, self.ill, self.kind = name, keenness, ill, kind
        self.chance = random.Random(name)
        self.weeks = defaultdict(Counter)
        self.exercises = defaultdict(Counter)
        self.sets, self.pains = [], []

    async def live(self, clinic, weeks):
        self.person, plan = await clinic.patient(self.name)
        for day in range(7 * weeks):
            clinic.go_to(day)
            if self.ill and day == self.ill[0]:
                concern = await clinic.concern(self.person, "I am <b>poorly</b>", kind=self.kind)
            if day == 7 * (weeks // 2):
                items = [item.model_dump() for item in plan.items]
                items[2]["reps"] += 2
                await clinic.prescribe(self.person, items=items)
                plan = (await clinic.profile(self.person)).prescription
            if day % 7 in PROGRAMME_DAYS:
                await self._day(clinic, plan, day)
            if self.ill and day == self.ill[-1]:
                review = "UPDATE concerns SET reviewed = ?, reviewed_by = 'Jo' WHERE id = ?"
                clinic.change(review, at(day), concern.id)
            if day % 28 == 1:
                test = {"test": "chair_stand_30s", "score": 6 + day // 14, "witness": "camera"}
                await clinic.report_sets(
                    self.person, assessments=[Assessment(time=at(day), **test)]
                )
        await beside("people", "details", self.name, "--born", "1941-03-02", "--sex", "female")

    async def _day(self, clinic, plan, day):
        week, chance = self.weeks[day // 7], self.chance
        comes = day not in self.ill and chance.random() < self.keenness
        week.update(days_due=1, days_paused=day in self.ill, sets_prescribed=len(SETS))
        activities, anything = [], False
        for n, (place, number, side) in enumerate(SETS):
            item = plan.items[place]
            wanted, own = int(item.reps or item.hold_s), self.exercises[place]
            own.update(sets=1, prescribed=wanted)
            if not comes:
                continue
            witness = chance.choice(["camera", "camera", "word"])
            done = wanted if chance.random() < self.keenness else chance.randrange(wanted)
            stopped = chance.choice([None, "pain", "choice"]) if done < wanted else None
            what = (place, number, side)
            activities.append(
                tried(plan, at(day) + n, *what, done, witness=witness, stopped=stopped)
            )
            if stopped == "choice" and chance.random() < 0.5:
                done, witness = wanted, "word"
                activities.append(tried(plan, at(day, 15) + n, *what, witness=witness))
            full = done == wanted
            week.update(sets_done=full, sets_seen=full and witness == "camera")
            own.update({"full": full, "done": done, witness: done})
            self.sets.append((item.exercise, side or "", str(wanted), str(done), witness))
            anything |= done > 0
        week.update(days_done=anything)
        if comes:
            self.pains.append(chance.choice([0, 1, 1, 2]))
            rating = Rating(time=at(day), pain=self.pains[-1], effort=chance.randrange(3, 7))
            await clinic.report_sets(self.person, *activities, ratings=[rating])
