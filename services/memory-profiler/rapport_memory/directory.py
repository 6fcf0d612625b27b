"""Who is there: adding people, and finding them by name, id or badge."""

import hashlib
import secrets
import unicodedata
from sqlite3 import Connection, Row

from rapport.events.base import new_id
from rapport.events.memory import Consent
from rapport_memory.database import transaction
from rapport_memory.names import sound_key, word_keys

SHORT_ID = 8
BADGE_PREFIX = "rapport:"


def insert(
    db: Connection,
    person: str,
    name: str,
    consent: Consent,
    now: float,
    pin_hash: str | None = None,
) -> None:
    db.execute(
        "INSERT INTO people (id, name, pin_hash, enrolled) VALUES (?, ?, ?, ?)",
        [person, name, pin_hash, now],
    )
    add_consent(db, person, consent)


def add_consent(db: Connection, person: str, consent: Consent) -> None:
    db.execute(
        "INSERT INTO consents (person, time, wording, proxy) SELECT :person, :time, :wording, :by"
        " WHERE NOT EXISTS (SELECT 1 FROM consents WHERE person = :person AND time = :time)",
        {"person": person, **consent.model_dump()},
    )


def by_operator(now: float) -> Consent:
    return Consent(
        time=now, wording="Added by an operator's tool; nobody was asked.", by="operator"
    )


def exists(db: Connection, person: str) -> bool:
    return bool(db.execute("SELECT 1 FROM people WHERE id = ?", [person]).fetchone())


def touch(db: Connection, person: str) -> None:
    """Every change that shows in a profile must call this, or the cached one is believed."""
    db.execute("UPDATE people SET revision = random() WHERE id = ?", [person])


def find(db: Connection, wanted: str) -> list[str]:
    """By id, by its first characters, or by name in any case. Not by sound: a tool may erase."""
    people = db.execute("SELECT id, name FROM people ORDER BY enrolled").fetchall()
    key = plain(wanted)
    by_id = [row["id"] for row in people if len(key) >= SHORT_ID and row["id"].startswith(key)]
    return by_id or [row["id"] for row in people if plain(row["name"]) == key]


def namesakes(db: Connection, name: str) -> list[Row]:
    """Everyone whose name sounds like this one."""
    key = sound_key(name)
    people = db.execute(
        "SELECT id, name, coalesce(pin_hash, void_pin) AS pin, pin_hash IS NULL AS void FROM people"
    )
    return [row for row in people if sound_key(row["name"]) == key]


def find_or_add(db: Connection, name: str, now: float) -> list[str]:
    with transaction(db):
        if not (found := find(db, name)):
            found = [new_id()]
            insert(db, found[0], name, by_operator(now), now)
    return found


def new_token() -> str:
    return secrets.token_hex(16)


def set_badge(db: Connection, person: str, token: str | None) -> None:
    """Their earlier badge stops working."""
    db.execute("UPDATE people SET badge_hash = ? WHERE id = ?", [token and _hash(token), person])


def wearer(db: Connection, token: str) -> str | None:
    row = db.execute("SELECT id FROM people WHERE badge_hash = ?", [_hash(token)]).fetchone()
    return row["id"] if row else None


def _hash(token: str) -> str:
    # 128 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def plain(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def lookalikes(db: Connection, name: str) -> list[str]:
    """The ids of everyone who may be the person of this name: Dora and Mrs Lee may be Dora Lee."""
    own, key = word_keys(name), sound_key(name)
    people = [(row["id"], row["name"]) for row in db.execute("SELECT id, name FROM people")]
    return [
        person
        for person, other in people
        if sound_key(other) == key or own <= word_keys(other) or word_keys(other) <= own
    ]
