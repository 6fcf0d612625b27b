"""The rolling summary: the latest visits in full, and the earlier ones folded into one sentence."""

import re
from collections.abc import Iterable

from rapport.events.base import Record
from rapport.events.dialogue import Workout
from rapport.events.memory import Activity, Fact
from rapport.lines import sentences
from rapport_memory.wording import Wording

MAX_SUMMARY = 800
MAX_NOTE = 200
_ROOM = MAX_SUMMARY - MAX_NOTE - 1
_FOLDED_ROOM = 180
_VISIT_ROOM = _ROOM - _FOLDED_ROOM - 1
_DROPPED_FIRST = ("asked", "stopped", "said", "workouts", "did")

Best = dict[str, tuple[int, float]]
"""For each exercise the most repetitions and seconds held, the latest exercise last."""


class Entry(Record):
    started: float
    text: str
    best: Best


class Summary(Record):
    folded: int = 0
    since: float = 0
    best: Best = {}  # noqa: RUF012  (pydantic copies it)
    latest: tuple[Entry, ...] = ()


def entry(
    wording: Wording,
    started: float,
    facts: Iterable[Fact],
    activities: Iterable[Activity],
    workouts: Iterable[Workout],
) -> Entry:
    """One visit. Where it is too long, whole items go, so no exercise or number is cut in two."""
    best: Best = {}
    stopped = []
    for done in activities:
        name = done.exercise.replace("_", " ")
        if done.outcome == "done":
            best = _merged(best, {name: (done.reps, done.held_s)})
        elif done.outcome == "stopped":
            stopped.append(name)
    said, news, asked = {}, {}, []
    for fact in facts:
        if fact.kind != "news":
            said[fact.kind, fact.subject] = wording.line("fact", **dict(fact))
        elif fact.value == "asked":
            asked.append(fact.subject.replace("_", " "))
        else:
            news[fact.subject] = wording.line("fact", **dict(fact))
    lists = {
        "said": [*news.values(), *said.values()],  # small talk is the first to go
        "asked": list(dict.fromkeys(asked)),
        "did": _doses(wording, best),
        "stopped": list(dict.fromkeys(stopped)),
        "workouts": [wording.workout(workout) for workout in workouts],
    }
    lists = {key: items[-30:] for key, items in lists.items()}
    while len(text := _visit_text(wording, started, lists)) > _VISIT_ROOM and any(lists.values()):
        # The profile has the facts and the workouts in full, and nothing else has these.
        next(lists[key] for key in _DROPPED_FIRST if lists[key]).pop(0)
    return Entry(started=started, text=text, best=best)


def roll(wording: Wording, earlier: Summary, visit: Entry) -> Summary:
    summary = earlier.model_copy(update={"latest": (*earlier.latest, visit)})
    while len(summary.latest) > 1 and len(_text(wording, summary)) > _ROOM:
        oldest = summary.latest[0]
        summary = Summary(
            folded=summary.folded + 1,
            since=summary.since if summary.folded else oldest.started,
            best=dict(list(_merged(summary.best, oldest.best).items())[-30:]),
            latest=summary.latest[1:],
        )
    return summary


def render(wording: Wording, summary: Summary, note: str, subjects: Iterable[str]) -> str:
    """The note is silent on the `subjects` of facts, where it could be out of date."""
    starts = [re.escape(subject.replace("_", " ").removesuffix("s")) for subject in subjects]
    kept = [s for s in sentences(note) if not any(re.search(rf"(?i)\b{w}", s) for w in starts if w)]
    return " ".join([_text(wording, summary), *kept]).strip()[:MAX_SUMMARY]


def _text(wording: Wording, summary: Summary) -> str:
    parts = [visit.text for visit in summary.latest]
    if summary.folded:
        doses, date = _doses(wording, summary.best), wording.date(summary.since)
        while True:
            line = wording.line("earlier", count=summary.folded, date=date, items=doses)
            if len(line) <= _FOLDED_ROOM or not doses:
                break
            doses.pop(0)
        parts.insert(0, line)
    return " ".join(parts)


def _visit_text(wording: Wording, started: float, lists: dict[str, list[str]]) -> str:
    told = (key for key in ("said", "asked", "did", "stopped") if lists[key])
    parts = [wording.line(key, items=lists[key]) for key in told]
    body = [*parts, *lists["workouts"]] or [wording.line("talked")]
    return " ".join([wording.line("visit", date=wording.date(started)), *body])


def _doses(wording: Wording, best: Best) -> list[str]:
    return [wording.dose(name, reps, held_s) for name, (reps, held_s) in best.items()]


def _merged(older: Best, newer: Best) -> Best:
    merged = dict(older)
    for name, (reps, held_s) in newer.items():
        before = merged.pop(name, (0, 0.0))
        merged[name] = max(reps, before[0]), max(held_s, before[1])
    return merged
