"""What staff change of a person. Each raises `RapportError` for what they can mend."""

from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.base import MAX_TEXT
from rapport.events.memory import Fact
from rapport.events.people import AdditionRequested, ChangeRequested, Correction
from rapport_memory import badges, directory, erasure, facts, identity, order, summaries, visits
from rapport_memory.database import transaction
from rapport_memory.subjects import Subjects, body_part
from rapport_memory.summary import MAX_NOTE


class NoSuchPerson(RapportError):
    pass


def add(db: Connection, request: AdditionRequested, now: float) -> str:
    """The person's id is the request's, so a repeat adds nobody."""
    with transaction(db):
        if not (directory.exists(db, request.id) or erasure.is_erased(db, request.id)):
            if directory.find(db, request.name) and not request.namesake:
                raise RapportError("someone has that name already; say so if this is another")
            directory.insert(db, request.id, request.name, request.consent, now)
    return request.id


def staff_member(db: Connection, name: str, now: float, new: str) -> str:
    """Only someone whom a tool added, and who never came as a visitor, is taken for them."""
    consent = directory.by_operator(now)
    with transaction(db):
        for person in directory.find(db, name):
            if db.execute(
                "SELECT 1 FROM people JOIN consents ON person = id WHERE id = ?1 AND wording = ?2"
                " AND pin_hash IS NULL AND badge_hash IS NULL"
                " AND NOT EXISTS (SELECT 1 FROM visits WHERE person = ?1)",
                [person, consent.wording],
            ).fetchone():
                return person
        directory.insert(db, new, name, consent, now)
    return new


def apply(db: Connection, request: ChangeRequested, subjects: Subjects, now: float) -> str | None:
    """Gives the badge, if it made one."""
    person, badge = request.person, None
    with transaction(db):
        if not (row := db.execute("SELECT name FROM people WHERE id = ?", [person]).fetchone()):
            raise NoSuchPerson
        match request.change:
            case "pin" if request.pin:
                identity.set_pin(db, person, request.pin)
            case "badge":
                directory.set_badge(db, person, token := directory.new_token())
                badge = badges.svg(row["name"], token)
            case "no_badge":
                directory.set_badge(db, person, None)
            case "restrict":
                restrict(db, person, subjects.known(request.target), "yes", request.text, now)
            case "withdraw":
                _withdraw(db, person, _holding(db, person, request.target), request.text, now)
            case "correct" if request.correction:
                old = _holding(db, person, request.target)
                new = _corrected(old, request.correction, subjects)
                _replace(db, person, old, new, request.text, now)
            case "note":
                _set_note(db, person, request.text)
            case "strike":
                _strike(db, person, request.target)
            case _:
                raise RapportError(f"{request.change}: the new value is missing")
        directory.touch(db, person)
    erasure.scrub(db)
    return badge


def restrict(db: Connection, person: str, subject: str, value: str, note: str, now: float) -> None:
    if len(note) > MAX_TEXT:
        raise RapportError(f"the note has more than {MAX_TEXT} characters")
    fact = Fact(
        time=now, kind="restriction", subject=subject, value=value, words=note, source="staff"
    )
    enter(db, person, fact)
    directory.touch(db, person)


def _holding(db: Connection, person: str, fact: str) -> Fact:
    if found := [each for each in facts.holding(db, person) if each.id == fact]:
        return found[0]
    raise RapportError("that fact no longer holds; look at the page again")


def _corrected(old: Fact, wanted: Correction, subjects: Subjects) -> Fact:
    """It stays the person's own. As the staff's, "healed" would overrule a later "it hurts"."""
    if old.source == "staff":
        raise RapportError("lift this restriction, and enter the right one")
    subject, value = " ".join(wanted.subject.split()), " ".join(wanted.value.lower().split())
    if subject.casefold() == old.subject.casefold():
        subject = old.subject
    elif old.kind == "complaint":
        subject = body_part(subject)
    elif old.kind in ("level", "preference"):
        raise RapportError(f"the subject of a {old.kind} cannot be changed; withdraw it instead")
    elif old.kind == "news":
        subject = subject.lower()
    else:
        subject = subjects.as_said(subject)
    allowed = facts.choices(old)
    if value in ("", facts.RETRACTED) or (allowed and value not in allowed):
        raise RapportError(f"the value must be {' or '.join(allowed or ('some words',))}")
    return Fact(time=old.time, kind=old.kind, subject=subject, value=value, words=wanted.words)


def _replace(db: Connection, person: str, old: Fact, new: Fact, why: str, now: float) -> None:
    """A new value is news. Another subject was a mishearing, and takes the old fact's place."""
    if new.subject == old.subject and new.value != old.value:
        enter(db, person, new.model_copy(update={"time": now}))
        return
    said_in = db.execute("SELECT visit FROM facts WHERE person = ? AND id = ?", [person, old.id])
    visit = said_in.fetchone()["visit"]
    if new.subject != old.subject:
        _withdraw(db, person, old, why, now)
    enter(db, person, new, visit)


def _withdraw(db: Connection, person: str, fact: Fact, why: str, now: float) -> None:
    kept = fact.model_dump(include={"kind", "subject", "source"})
    enter(db, person, Fact(**kept, time=now, value=facts.RETRACTED, words=why))
    summaries.reopen(db, person)


def enter(db: Connection, person: str, fact: Fact, visit: str | None = None) -> None:
    if not visits.has_words(fact):
        raise RapportError("write some words: the note, or what the person said")
    visits.insert(db, "facts", [dict(fact)], person=person, visit=visit)
    order.place(db, "facts", person)


def _set_note(db: Connection, person: str, note: str) -> None:
    if len(note := " ".join(note.split())) > MAX_NOTE:
        raise RapportError(f"the note has more than {MAX_NOTE} characters")
    db.execute("UPDATE people SET note = ? WHERE id = ?", [note, person])
    erasure.ask_for_scrub(db)


def _strike(db: Connection, person: str, activity: str) -> None:
    gone = db.execute("DELETE FROM activities WHERE person = ? AND id = ?", [person, activity])
    if not gone.rowcount:
        raise RapportError("that exercise is no longer in their record")
    summaries.reopen(db, person)
