"""The concerns that a programme raises: missed days, a rising pain score, a passed review date."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from rapport.events.memory import ConcernKind
from rapport.events.programme import Rating
from rapport_memory import concerns, directory
from rapport_memory.database import transaction
from rapport_memory.programme import days, outcomes, versions
from rapport_memory.settings import MemorySettings
from rapport_memory.wording import day_of

_COMPARED = 3  # earlier pain scores
_RATINGS = 20
_SEVERE_PAIN = 7
_SLIGHT_PAIN = 2  # scores up to this come and go


class Sign(NamedTuple):
    kind: ConcernKind
    cause: str
    """It stays the same for as long as the same thing is the matter."""
    about: str


def signs(db: Connection, person: str, now: float, settings: MemorySettings) -> Iterator[Sign]:
    """What is the matter with their programme now, whether or not staff have been told."""
    saved, today = versions.of_person(db, person), day_of(now)
    if not (plan := versions.to_deliver(saved, today)):
        return
    last = days.last_exercised(db, person)
    # Days before it was entered could not have been offered.
    entered = day_of(saved[0].time)
    since = max(
        entered if entered <= today else date.min,
        last or date.min,
        today - timedelta(days.RECENT_DAYS),
    )
    missed = days.missed_in_a_row(days.load(db, person, since, today, today))
    if settings.missed_days and len(missed) >= settings.missed_days:
        about = f"Missed {len(missed)} programme day{'s' * (len(missed) > 1)} in a row"
        yield Sign("missed", str(last), f"{about}, from {missed[0]} to {missed[-1]}.")
    if rise := _pain_rise(outcomes.ratings(db, person, _RATINGS), settings.pain_rise):
        yield rise
    review = (saved[-1].prescription or plan).review
    if today > review:
        yield Sign("review", str(review), f"The programme was due for review on {review}.")


def notice(db: Connection, person: str, now: float, settings: MemorySettings) -> None:
    """Raise each once, and not while one of its kind still waits for a review."""
    for sign in list(signs(db, person, now, settings)):
        concern = concerns.id_for(person, sign.kind, sign.cause)
        waiting = {each.kind for each in concerns.waiting(db, person)}
        if concerns.exists(db, concern) or sign.kind in waiting:
            continue
        with transaction(db):
            if directory.exists(db, person):
                concerns.notice(db, concern, person, sign.kind, sign.about, now)


def notice_all(db: Connection, now: float, settings: MemorySettings) -> None:
    for person in versions.everyone(db):
        notice(db, person, now, settings)


def _pain_rise(ratings: Sequence[Rating], points: int) -> Sign | None:
    """The latest score is above the one before, and enough above the lowest of late."""
    scored = [(each, each.pain) for each in ratings if each.pain is not None][-_COMPARED - 1 :]
    if not (points and scored):
        return None
    *earlier, latest = (pain for _, pain in scored)
    if not earlier:
        about = f"Pain was {latest} out of 10 the first time that they rated it."
        return Sign("pain", scored[0][0].id, about) if latest >= _SEVERE_PAIN else None
    if latest <= max(earlier[-1], _SLIGHT_PAIN) or latest - min(earlier) < points:
        return None
    rating, before = scored[-1][0], ", ".join(map(str, earlier))
    about = f"Pain rose to {latest} out of 10 on {day_of(rating.time)}, after {before}."
    return Sign("pain", rating.id, about)
