"""Suggesting a step up, with its evidence. Only a clinician's acceptance applies one."""

from collections.abc import Iterator, Sequence
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.base import new_id
from rapport.events.clinic import ProgressionAccepted, Suggestion, Version
from rapport.events.programme import Item, Prescription, Rating
from rapport.prescriptions import SUPPORTS, dose_in_words
from rapport_memory import concerns, facts
from rapport_memory.programme import days, outcomes, prescribing, sets
from rapport_memory.programme.catalogue import Catalogue
from rapport_memory.programme.days import Course, Day
from rapport_memory.programme.rules import Progression, Step
from rapport_memory.programme.sets import Slot, Try
from rapport_memory.wording import day_of

_HOLDING_BACK = ("fall", "symptom", "illness", "pain")
_RATINGS = 60


def suggest(db: Connection, catalogue: Catalogue, person: str, course: Course) -> list[Suggestion]:
    plan, rules = course.prescription, catalogue.progression
    sessions = [day for day in course.days if day.tries][-rules.sessions :]
    if not plan or plan.id != course.versions[-1].id or len(sessions) < rules.sessions:
        return []
    if (course.until - sessions[-1].date).days > rules.within_days:
        return []
    if any(c.pauses or c.kind in _HOLDING_BACK for c in concerns.waiting(db, person)):
        return []
    if not (felt := _felt(sessions, outcomes.ratings(db, person, _RATINGS), rules)):
        return []
    holding, slots, found = facts.holding(db, person), sets.slots(plan), []
    plans = {version.id: version.prescription for version in course.versions}
    for place, item in enumerate(plan.items):
        own = [slot for slot, at in slots.items() if at == place]
        done = [day.best[slot] for day in sessions for slot in own if slot in day.best]
        if len(done) < len(own) * len(sessions) or not all(each.in_full for each in done):
            continue
        if not all(_was_of(item, plans.get(key), own[0]) for key in {t.prescription for t in done}):
            continue
        steps = (step for step in _steps(item, catalogue) if not catalogue.obstacle(step, holding))
        if harder := next(steps, None):
            found.append(
                Suggestion(
                    item=place,
                    exercise=catalogue.name(item.exercise),
                    harder=harder,
                    change=f"from {dose_in_words(item)} to {dose_in_words(harder)}",
                    evidence=f"{_completed(done, sessions)} {felt}",
                )
            )
    return found


def accept(db: Connection, catalogue: Catalogue, wanted: ProgressionAccepted, now: float) -> None:
    """Inside the caller's transaction. It is a new version, of which they are the prescriber."""
    course = days.recent(db, wanted.person, day_of(now))
    plan = course.prescription
    offered = {each.item: each for each in suggest(db, catalogue, wanted.person, course)}
    if not (plan and plan.id == wanted.prescription and wanted.item in offered):
        raise RapportError("that suggestion no longer stands; look at the programme again")
    step = offered[wanted.item]
    items = tuple(step.harder if at == step.item else item for at, item in enumerate(plan.items))
    version = Version(
        id=new_id(),
        time=now,
        by=wanted.by,
        note=f"Stepped up the {step.exercise}, {step.change}. {step.evidence}",
        prescription=plan.model_copy(update={"items": items, "prescriber": wanted.by}),
    )
    prescribing.prescribe(db, catalogue, [wanted.person], version)


def _was_of(item: Item, plan: Prescription | None, slot: Slot) -> bool:
    """Whether that version had the same dose, so that its sets are evidence for this one."""
    place = sets.slots(plan).get(slot) if plan else None
    return plan is not None and place is not None and plan.items[place] == item


def _felt(sessions: Sequence[Day], ratings: Sequence[Rating], rules: Progression) -> str | None:
    """Their ratings in words, if all was well. Pain that nobody asked about is not well."""
    if any(each.stopped in ("pain", "unwell") for day in sessions for each in day.tries):
        return None
    since = [each for each in ratings if day_of(each.time) >= sessions[0].date]
    pains = [each.pain for each in since if each.pain is not None]
    efforts = [each.effort for each in since if each.effort is not None]
    if not pains or max(pains) > rules.most_pain or max(efforts, default=0) > rules.most_effort:
        return None
    effort = f"effort {', '.join(map(str, efforts))}" if efforts else "effort not given"
    return f"Pain {', '.join(map(str, pains))}; {effort} (out of 10)."


def _completed(done: Sequence[Try], sessions: Sequence[Day]) -> str:
    seen = sum(each.witness == "camera" for each in done)
    dates = ", ".join(str(day.date) for day in sessions)
    return f"All {len(done)} sets done in full on {dates}: {seen} seen, {len(done) - seen} said."


def _steps(item: Item, catalogue: Catalogue) -> Iterator[Item]:
    """Each changes one thing. An exercise that takes no weight and no support is a warm-up."""
    rules = catalogue.progression
    supports = [each for each in SUPPORTS if each in catalogue.allows(item.exercise, "support")]
    takes_weight = bool(item.weight_kg or catalogue.allows(item.exercise, "weights"))
    if not (supports or takes_weight):
        return
    changes: list[dict[str, object]] = []
    if item.reps:
        changes.append({"reps": int(_up(item.reps, rules.reps))})
    elif item.hold_s:
        changes.append({"hold_s": _up(item.hold_s, rules.hold_s)})
    if takes_weight:
        changes.append({"sets": int(_up(item.sets, rules.sets))})
        changes.append({"weight_kg": _up(item.weight_kg or 0, rules.weight_kg)})
    elif item.support in supports[:-1]:
        less = supports[supports.index(item.support) + 1]
        changes.append({"support": less, "supervised": item.supervised or less == "none"})
    for change in changes:
        if (harder := item.model_copy(update=change)) != item:
            yield harder


def _up(amount: float, step: Step) -> float:
    return max(amount, min(amount + step.by, step.up_to))
