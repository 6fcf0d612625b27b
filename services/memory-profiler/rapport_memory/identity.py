"""Enrolling people, and knowing them again by name and PIN."""

import hashlib
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Literal

from rapport.errors import RapportError
from rapport.events.memory import EnrolmentRequested, IdentityClaimed, PinChangeRequested
from rapport.pins import is_guessable
from rapport_memory import concerns, directory, erasure, pins
from rapport_memory.database import transaction
from rapport_memory.names import spelling
from rapport_memory.settings import MemorySettings

_SAME_NAME = "Enrolled under a name that was in use, and may be that person."
_SAME_PIN = "Two people of this name chose one PIN, so neither has a PIN now. Set a new one."


@dataclass(frozen=True)
class Verdict:
    outcome: Literal["known", "enrolled", "changed", "unknown", "guessable", "unavailable"]
    person: str | None = None
    unsaid: str | None = None
    """A concern that the reply leaves out, since it would tell of another person's PIN."""


@dataclass(frozen=True)
class _Namesake:
    person: str
    name: str
    pin_hash: str
    void: bool
    locked: bool
    misses: frozenset[str]
    """The requests that were counted as misses."""


def enrol(
    db: Connection, request: EnrolmentRequested, now: float, settings: MemorySettings
) -> Verdict:
    # Made from the request's id, so that a repeat finds the person, or their erasure.
    person = hashlib.sha256(f"person {request.id}".encode()).hexdigest()[:32]
    with transaction(db):
        if directory.exists(db, person):
            return Verdict("enrolled", person)
        if erasure.is_erased(db, person):
            return Verdict("unknown")
        if is_guessable(request.pin):
            return Verdict("guessable")
        alike = directory.lookalikes(db, request.name)
        namesakes = _with_pins(db, request.name, now, settings)
        pin_hash, sharing = _try(request.pin, namesakes)
        # Each enrolment could void a namesake's PIN, so it is held to the same lock as guessing.
        if any(namesake.locked for namesake in namesakes):
            return Verdict("unavailable")
        _count_miss(db, namesakes, request.id, now)
        directory.insert(db, person, request.name, request.consent, now, pin_hash)
        if alike:
            concerns.notice(
                db,
                *(concerns.id_for(person, request.id), person, "namesake"),
                f"{_SAME_NAME} {_SAME_PIN}" if sharing else _SAME_NAME,
                now,
                robot=request.robot,
                pauses=any(c.pauses for other in alike for c in concerns.waiting(db, other)),
            )
        if sharing:
            _void(db, person, [namesake.person for namesake in sharing], request, now)
    return Verdict("enrolled", person)


def check(db: Connection, claim: IdentityClaimed, now: float, settings: MemorySettings) -> Verdict:
    with transaction(db):
        # Every check writes. So an unknown name is no quicker, and on a full disk, where a miss
        # cannot be counted, a right PIN fails as a wrong one does.
        db.execute(
            "INSERT INTO counters VALUES ('checks', 1)"
            " ON CONFLICT (name) DO UPDATE SET count = count + 1"
        )
        namesakes = _with_pins(db, claim.name, now, settings)
        right = [namesake for namesake in _try(claim.pin, namesakes)[1] if not namesake.void]
        # Anyone might pick 1234, so it proves too little together with a name that only sounds
        # alike. Several are right only if the rules for names have changed since they enrolled.
        if len(right) > 1 or is_guessable(claim.pin):
            right = [n for n in right if spelling(n.name) == spelling(claim.name)]
        if len(right) == 1 and not (right[0].locked or claim.id in right[0].misses):
            db.execute("DELETE FROM misses WHERE person = ?", [right[0].person])
            return Verdict("known", right[0].person)
        _count_miss(db, [n for n in namesakes if not n.locked], claim.id, now)
    return Verdict("unknown")


def change_pin(db: Connection, request: PinChangeRequested, now: float) -> Verdict:
    """The person's own change, at the robot."""
    person, concern = request.person, concerns.id_for(request.person, request.id)
    with transaction(db):
        if not directory.exists(db, person):
            return Verdict("unknown")
        if is_guessable(request.pin):
            return Verdict("guessable")
        if not concerns.exists(db, concern) and (sharing := _replace_pin(db, person, request.pin)):
            concerns.notice(db, concern, person, "namesake", _SAME_PIN, now, robot=request.robot)
            _void(db, person, sharing, request, now)
    return Verdict("changed", person, unsaid=concern)


def set_pin(db: Connection, person: str, pin: str) -> None:
    """A change by staff, which lifts any lock. Call it inside a transaction."""
    if is_guessable(pin) or _replace_pin(db, person, pin):
        raise RapportError(
            "that PIN is not safe; choose one that is hard to guess, unlike 1234, 1122 or a year"
        )


def _replace_pin(db: Connection, person: str, pin: str) -> list[str]:
    """Gives the namesakes who have that PIN too."""
    name = db.execute("SELECT name FROM people WHERE id = ?", [person]).fetchone()["name"]
    others = [row for row in directory.namesakes(db, name) if row["id"] != person and row["pin"]]
    pin_hash, matches = pins.try_pin(pin, [row["pin"] for row in others])
    db.execute("UPDATE people SET pin_hash = ?, void_pin = NULL WHERE id = ?", [pin_hash, person])
    db.execute("DELETE FROM misses WHERE person = ?", [person])
    return [row["id"] for row, match in zip(others, matches, strict=True) if match]


def _void(
    db: Connection,
    chooser: str,
    sharing: list[str],
    request: EnrolmentRequested | PinChangeRequested,
    now: float,
) -> None:
    """One name and PIN must not open two records, and a refusal would give the PIN away."""
    for person in (chooser, *sharing):
        voided = db.execute(
            "UPDATE people SET void_pin = pin_hash, pin_hash = NULL"
            " WHERE id = ? AND pin_hash NOT NULL",
            [person],
        )
        if voided.rowcount and person != chooser:
            concern = concerns.id_for(person, request.id)
            concerns.notice(db, concern, person, "namesake", _SAME_PIN, now, robot=request.robot)


def _try(pin: str, namesakes: list[_Namesake]) -> tuple[str, list[_Namesake]]:
    pin_hash, matches = pins.try_pin(pin, [namesake.pin_hash for namesake in namesakes])
    return pin_hash, [namesake for namesake, match in zip(namesakes, matches, strict=True) if match]


def _with_pins(db: Connection, name: str, now: float, settings: MemorySettings) -> list[_Namesake]:
    # After the clock was set back, a lock would otherwise last too long or never begin.
    db.execute("UPDATE misses SET time = ?1 WHERE time > ?1", [now])
    found = []
    for row in directory.namesakes(db, name):
        if row["pin"]:
            recent = "SELECT request, time FROM misses WHERE person = ? AND time > ?"
            misses = dict(db.execute(recent, [row["id"], now - pins.MISSES_KEPT_S]))
            locked = pins.is_locked(list(misses.values()), now, settings)
            found.append(
                _Namesake(
                    row["id"], row["name"], row["pin"], row["void"], locked, frozenset(misses)
                )
            )
    return found


def _count_miss(db: Connection, namesakes: list[_Namesake], request: str, now: float) -> None:
    db.execute("DELETE FROM misses WHERE time <= ?", [now - pins.MISSES_KEPT_S])
    db.executemany(
        "INSERT OR IGNORE INTO misses VALUES (?, ?, ?)",
        [(namesake.person, request, now) for namesake in namesakes],
    )
