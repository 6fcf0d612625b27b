"""Makes the data folder, the backup and the export beside this file. Everyone in them is invented.

They stand for what sites have on their disks, so they are never made again with newer code:

    mkdir /tmp/old && git archive c3ccf35 | tar -x -C /tmp/old
    PYTHONPATH=$(printf '%s:' /tmp/old/shared /tmp/old/services/*) python tests/formats/1/make.py
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path
from unittest import mock

import argon2

from rapport.alerts.keeper import Keeper
from rapport.events import memory as m
from rapport.events import people as p
from rapport.events import study as s
from rapport.events.alerts import AlertEased, AlertKept, AlertRaised
from rapport.events.dialogue import Decision, Workout, WorkoutItem
from rapport.events.explanation import LogEntry
from rapport.runner import embedded, running
from rapport.settings import Settings
from rapport_console.store import Store
from rapport_memory import badges, database

HERE = Path(__file__).parent
DATA = HERE / "data"
NOW, DAY = time.time(), 86400
PINS = {"Mabel": "1234", "Zoë O'Neill": "4172", "Walter": "8093", "Erasmus": "5268"}
PASSWORDS = {"Sam": "a password for Sam", "Bea": "a password for Bea"}
PASSPHRASE = "a passphrase for the fixture"
RECORDED_VISIT = "activate coaching\nyes\nWalter\n8093\nyes\nmy shoulder is sore\ngoodbye\n"


def rapport(*arguments, stdin="", **variables):
    command = [sys.executable, "-m", "rapport", *map(str, arguments), "--data", str(DATA)]
    subprocess.run(command, input=stdin, text=True, check=True, env=os.environ | variables)


class Site:
    def __init__(self, context):
        self.context = context

    async def ask(self, request, reply):
        answer = await self.context.bus.ask(request, reply, 120)
        assert not getattr(answer, "refused", None), answer.refused
        return answer

    async def enrol(self, name):
        consent = m.Consent(time=NOW - 9 * DAY, wording="May I remember you?")
        asking = m.EnrolmentRequested(robot="gym", name=name, pin=PINS[name], consent=consent)
        return (await self.ask(asking, m.IdentityChecked)).profile.person

    async def visit(self, person, days_ago, words, kind, subject, value, *, ended=True):
        at = NOW - days_ago * DAY
        item = WorkoutItem(exercise="arm_raise", name="arm raises", sets=2, reps=8)
        write = m.MemoryWriteRequested(
            robot="gym",
            visit=f"{person[:8]}-{days_ago}",
            person=person,
            started=at,
            ended=at + 300 if ended else None,
            turns=[
                m.Turn(time=at + 1, who="robot", text="How are you today?"),
                m.Turn(time=at + 5, who="user", text=words),
            ],
            facts=[m.Fact(time=at + 5, kind=kind, subject=subject, value=value, words=words)],
            activities=[m.Activity(time=at + 60, exercise="arm_raise", outcome="done", reps=8)],
            decisions=[Decision(time=at + 1, rule="greet", said="How are you today?")],
            workouts=[Workout(time=at + 30, focus="shoulders", items=[item])],
        )
        await self.ask(write, m.MemoryWritten)

    async def change(self, person, **change):
        return await self.ask(
            p.ChangeRequested(robot="site", person=person, **change), p.ChangeMade
        )

    async def people(self):
        ids = {name: await self.enrol(name) for name in PINS}
        consent = m.Consent(time=NOW, wording="The robot may remember him.", by="Ann, daughter")
        adding = p.AdditionRequested(robot="site", name="Arthur", consent=consent)
        ids["Arthur"] = (await self.ask(adding, p.ChangeMade)).person
        mabel, zoe = ids["Mabel"], ids["Zoë O'Neill"]
        await self.visit(mabel, 8, "My knee is sore.", "complaint", "knee", "sore")
        await self.visit(mabel, 5, "My knee has healed.", "complaint", "knee", "healed")
        await self.visit(mabel, 2, "My left hip aches.", "complaint", "left hip", "sore")
        await self.visit(zoe, 4, "I want better balance.", "goal", "balance", "yes")
        await self.visit(zoe, 1, "My back hurts.", "complaint", "back", "sore", ended=False)
        await self.visit(ids["Erasmus"], 3, "My wrist hurts.", "complaint", "wrist", "sore")
        await self.change(mabel, change="restrict", target="Bending", text="On Dr Lee's word.")
        await self.change(mabel, change="note", text="She likes the mornings.")
        wrong = m.IdentityClaimed(robot="gym", name="Zoë O'Neill", pin="9981")
        await self.ask(wrong, m.IdentityChecked)
        asked = m.Exposure(time=NOW, topic="safety", kind="question", question="Why did you stop?")
        report = m.ExposureReported(robot="gym", person=mabel, exposures=[asked])
        await self.ask(report, m.MemoryWritten)
        await self.ask(m.ErasureRequested(robot="site", person=ids["Erasmus"]), m.MemoryWritten)
        return ids

    async def badge(self, person):
        """The token that a camera would read from it."""
        with mock.patch.object(badges, "svg", wraps=badges.svg) as drawn:
            await self.change(person, change="badge")
        return drawn.call_args.args[1]

    async def study(self, person):
        items = [s.Item(id="easy", left="hard", right="easy"), s.Item(id="why", open=True)]
        protocol = s.Protocol(
            title="A pilot",
            consent="May we use your answers?",
            design="between",
            conditions={"adaptive": s.Condition(mode="adaptive")},
            at_end=["short"],
            questionnaires={"short": s.Questionnaire(title="Two questions", items=items)},
        )
        consent = m.Consent(time=NOW, wording=protocol.consent)
        joining = s.AssignmentRequested(
            robot="site", study="pilot", protocol=protocol, consent=consent, person=person
        )
        code = (await self.ask(joining, s.StudyChanged)).code
        measures = s.Measures(
            duration_s=300, turns=9, holds_completed=2, verifier_edits=0, questions_why=1
        )
        step = {"robot": "gym", "study": "pilot"}
        await self.ask(
            s.VisitMeasured(person=person, step=0, measures=measures, **step), m.MemoryWritten
        )
        await self.ask(s.StepRequested(code=code, step=1, action="start", **step), s.StudyChanged)
        offer = await self.ask(s.QuestionnaireRequested(robot="gym"), s.QuestionnaireOffered)
        answers = {"easy": 4, "why": "It was patient."}
        given = s.AnswersGiven(robot="gym", ticket=offer.ticket, answers=answers)
        await self.ask(given, m.MemoryWritten)

    async def journal(self, keeper):
        for name, reason in (("closed", "emergency"), ("open", "fall")):
            await self.ask(AlertRaised(id=name, robot="gym", reason=reason), AlertKept)
        await self.context.bus.publish(AlertEased(robot="gym", alert="open"))
        await keeper.acknowledge(keeper.board.get("closed"), "staff_page")
        await self.context.journal.append(LogEntry(robot="gym", text="The battery is low."))
        await asyncio.sleep(3)  # for the summaries


def accounts(mabel):
    store, hasher = Store(DATA), argon2.PasswordHasher(2, 19 * 1024, 1)
    for (name, password), role in zip(PASSWORDS.items(), ("operator", "staff"), strict=True):
        store.sign_in(store.accept(store.invite(name, role), name, hasher.hash(password)))
    store.invite("Ravi", "researcher")
    store.offer_pairing("hall", False)
    store.note_access("Sam", "read the record", mabel)
    screen = store.pair("gym", True)
    store.close()
    return screen


async def fill():
    async with (
        embedded(Settings.load(data=DATA)) as context,
        running(context, [Keeper, "memory-profiler"]) as [keeper, _],
    ):
        site = Site(context)
        ids = await site.people()
        await site.study(ids["Zoë O'Neill"])
        badge = await site.badge(ids["Arthur"])
        await site.journal(keeper)
        return ids, badge


def main():
    assert len(database.MIGRATIONS) == 2, "run this with the code of c3ccf35"
    shutil.rmtree(DATA, ignore_errors=True)
    for name in ("backup.age", "export.json"):
        (HERE / name).unlink(missing_ok=True)
    ids, badge = asyncio.run(fill())
    rapport("chat", stdin=RECORDED_VISIT, RAPPORT_DIALOGUE__RECORD="true")
    known = {"made": NOW, "ids": ids, "pins": PINS, "badge": badge, "passwords": PASSWORDS}
    known |= {"screen": accounts(ids["Mabel"]), "passphrase": PASSPHRASE}
    (HERE / "known.json").write_text(json.dumps(known, indent=1) + "\n")
    rapport("backup", HERE / "backup.age", RAPPORT_PASSPHRASE=PASSPHRASE)
    rapport("people", "export", "Mabel", HERE / "export.json")
    for empty_log in (*DATA.glob("*-wal"), *DATA.glob("*-shm")):  # left by the backup's reading
        empty_log.unlink()


if __name__ == "__main__":
    main()
