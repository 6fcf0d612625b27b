"""What `rapport people show` prints."""

from collections.abc import Iterator

from rapport.events.concerns import ConcernEntry
from rapport.events.dialogue import Decision
from rapport_memory.archive import Archive, Visit
from rapport_memory.commands.office import counted, minute
from rapport_memory.concerns import KeptConcern
from rapport_memory.directory import SHORT_ID
from rapport_memory.wording import Wording

_LATEST = 3


def lines(person: Archive, wording: Wording, whole: bool) -> Iterator[str]:
    yield f"{person.name} ({person.id})"
    shown = person.visits if whole else person.visits[-_LATEST:]
    more = f" (the latest {len(shown)} of {len(person.visits)}; --all shows the rest)"
    sections = {
        "Consent": [
            f'{minute(c.time)}  {f"by {c.by}" if c.by else "their own"}: "{c.wording}"'
            for c in person.consents
        ],
        "Concerns": _concerns(person),
        "Summary": [person.summary] if person.summary else [],
        "Facts": _facts(person, wording),
        "Progress, by camera (repetitions, or seconds held)": [
            f"{p.exercise}: first {p.first:.3g}, latest {p.latest:.3g}, {counted(p.times, 'visit')}"
            for p in person.progress
        ],
        "Programme (`rapport programme show`, `results` and `tests` have the rest)": [
            f"{minute(v.time)}  {'saved' if v.prescription else 'ended'} by {v.by}"
            for v in person.programme.versions
        ],
        "Details": [f"{key}: {value}" for key, value in person.programme.details if value],
        "Workouts": [
            f"{minute(workout.time)}  {wording.workout(workout)}"
            for visit in person.visits
            for workout in visit.workouts
        ],
        "What they know of the robot": _exposures(person, whole),
        f"Visits{more * (len(shown) < len(person.visits))}": (
            line for visit in shown for line in _visit(visit, wording)
        ),
    }
    for title, section in sections.items():
        if body := list(section):
            yield from ("", title, *(f"  {line}" for line in body))


def heading(concern: ConcernEntry | KeptConcern) -> str:
    parts = [concern.kind, "staff were called" * concern.alerted]
    if concern.reviewed is None:
        parts += ["not reviewed", "exercise is paused" * concern.pauses]
    return ", ".join(filter(None, parts))


def particulars(concern: ConcernEntry | KeptConcern) -> Iterator[str]:
    if concern.words:
        yield f'"{concern.words}"'
    if concern.about:
        yield concern.about
    if concern.reviewed is not None:
        note = f": {concern.note}" if concern.note else "."
        yield f"Reviewed by {concern.reviewed_by}, {minute(concern.reviewed)}{note}"


def _concerns(person: Archive) -> Iterator[str]:
    for concern in person.concerns:
        yield f"{minute(concern.time)}  {heading(concern)} ({concern.id[:SHORT_ID]})"
        yield from (f"  {line}" for line in particulars(concern))


def _facts(person: Archive, wording: Wording) -> Iterator[str]:
    times = {fact.id: fact.time for fact in person.facts}
    topic = None
    for fact in sorted(person.facts, key=lambda fact: (fact.kind, fact.subject.casefold())):
        if topic != (topic := (fact.kind, fact.subject.casefold())):
            yield f"{fact.kind}: {fact.subject}"
        state = f"{fact.state} {minute(times[fact.by])}" if fact.by else fact.state
        state = "" if fact.state == "retraction" else f" [{state}]"
        told = wording.sentence(fact) or fact.value
        yield f'  {minute(fact.time)}  {told}{state}  {fact.source}: "{fact.words}"'


def _exposures(person: Archive, whole: bool) -> Iterator[str]:
    for topic in sorted({met.topic for met in person.exposures}):
        every = [met for met in person.exposures if met.topic == topic]
        yield f"{topic}: {counted(len(every), 'time')}"
        for met in every if whole else every[-_LATEST:]:
            yield f"  {minute(met.time)}  {met.kind}"
            parts = {"asked": met.question, "answer": met.answer, "log": met.summary}
            yield from (f"    {label}: {text}" for label, text in parts.items() if text)


def _visit(visit: Visit, wording: Wording) -> Iterator[str]:
    until = "under way" if visit.ended is None else f"until {minute(visit.ended)[-5:]}"
    yield f"{minute(visit.started)} at {visit.robot}, {until}"
    # A decision has the whole of a reply, and each of its sentences is also a turn.
    decided = "\n".join(decision.said for decision in visit.decisions)
    events = [(d.time, list(_decision(d))) for d in visit.decisions]
    for turn in visit.turns:
        if turn.speaker != "robot" or turn.text not in decided:
            events.append((turn.time, [f"{turn.speaker}{' (advice)' * turn.advice}: {turn.text}"]))
    for done in visit.activities:
        dose = wording.dose(done.exercise, done.reps, done.held_s)
        events.append((done.time, [f"{done.outcome}: {dose} (witness: {done.witness})"]))
    for _, told in sorted(events, key=lambda event: (event[0], not event[1][0].startswith("user"))):
        yield from (f"  {line}" for line in told)


def _decision(decision: Decision) -> Iterator[str]:
    yield f"robot: {decision.said}"
    details = "".join(f", {key}={value}" for key, value in decision.details.items())
    action = f", action {decision.action}" if decision.action else ""
    yield f"    rule {decision.rule}, decided by {decision.decided_by}{action}{details}"
    yield from (f"    from {percept.source}: {percept.text}" for percept in decision.percepts)
    yield from (f"    {r.source}: {r.subject} {r.relation} {r.object}" for r in decision.relations)
    if proposal := decision.proposal:
        yield f'    proposed: {proposal.action or "no action"}, "{proposal.said}"'
    yield from (f'    check {e.check}: "{e.before}" became "{e.after}"' for e in decision.edits)
