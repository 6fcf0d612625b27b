"""Forgetting what a person said on one subject, while the rest stays."""

import gzip
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from sqlite3 import Connection, Row

from rapport.events.memory import ForgettingRequested
from rapport.lines import sentences
from rapport_memory import directory, erasure, marks, recordings
from rapport_memory.database import transaction
from rapport_memory.mentions import Mentions, words_of
from rapport_memory.search import passages
from rapport_memory.unclear import examples
from rapport_memory.wording import Wording

_REPLY_S = 60  # each sentence of a reply is a turn of its own
_TELLING_WORDS = 3  # fewer, such as "not really", could be said of anything


@dataclass(frozen=True)
class Subject:
    """What is to go. It is only ever in memory: on the disk it would tell what was forgotten."""

    person: str
    mentions: Mentions
    told: frozenset[str]
    """The words in which its facts were told, as `_plain` gives them."""
    answers: frozenset[tuple[str, str]]
    """The same, each with its visit."""
    was_found: bool = False

    def is_in(self, text: str, visit: str | None = None) -> bool:
        plain = _plain(text)
        quoted = any(words in plain for words in self.told)
        return quoted or (visit, plain) in self.answers or self.mentions(text)


def forget(db: Connection, request: ForgettingRequested, wording: Wording) -> Subject | None:
    """Gives the subject, unless the person is unknown or this request has been carried out.

    The bytes go with the next `erasure.scrub`.
    """
    person, subject = request.person, None
    with transaction(db):
        if directory.exists(db, person) and not marks.has(db, "request", person, request.id):
            facts = _facts_on(db, request, wording)
            said = {(fact["visit"], _plain(fact["words"])) for fact in facts}
            subject = Subject(
                person,
                Mentions(request.terms or [fact["subject"] for fact in facts], wording.words),
                frozenset(words for _, words in said if len(words.split()) >= _TELLING_WORDS),
                frozenset(said),
            )
            subject = _with_sequels(db, subject, wording)
            is_known = bool(facts or next(_telling(db, subject, None), None))
            found = {marks.of("facts", person, fact["id"]) for fact in facts}
            # Those that have not arrived yet must stay out too.
            stored = {row["id"] for row in _rows(db, "facts", person)}
            found |= {marks.of("facts", person, fact) for fact in set(request.facts) - stored}
            visits = {request.visit, *(fact["visit"] for fact in facts)}
            found |= {marks.of("recorded visit", person, visit) for visit in visits if visit}
            _remove(db, subject, wording, {*found, marks.of("request", person, request.id)})
            subject = replace(subject, was_found=is_known)
    return subject


def _with_sequels(db: Connection, subject: Subject, wording: Wording) -> Subject:
    """And each remark that goes straight on about it, as "it kept me awake" does."""
    pronouns, sequels, told_in = set(wording.words.pronouns.split()), set(), None
    for row in _rows(db, "turns", subject.person):
        if row["who"] != "robot":
            goes_on = row["visit"] == told_in and not pronouns.isdisjoint(words_of(row["text"])[:1])
            sequels |= {(row["visit"], _plain(row["text"]))} if goes_on else set()
            told_in = row["visit"] if goes_on or subject.is_in(row["text"], row["visit"]) else None
    return replace(subject, answers=subject.answers | sequels)


def forget_again(db: Connection, subject: Subject, late: set[str], wording: Wording) -> None:
    """Of the items with these ids, which were said before the request and arrived after it."""
    with transaction(db):
        found = {
            marks.of("facts", subject.person, fact["id"])
            for fact in _rows(db, "facts", subject.person, late)
            if _is_on(fact, subject.mentions)
        }
        _remove(db, subject, wording, found, late)


def _facts_on(db: Connection, request: ForgettingRequested, wording: Wording) -> list[Row]:
    """The person's own, each with the rest of its history."""
    mentions = Mentions(request.terms, wording.words)
    own = [row for row in _rows(db, "facts", request.person) if row["source"] == "person"]
    named = {_topic(row) for row in own if row["id"] in request.facts or _is_on(row, mentions)}
    return [row for row in own if _topic(row) in named]


def _topic(fact: Row) -> tuple[str, str]:
    return fact["kind"], fact["subject"].casefold()


def _is_on(fact: Row, mentions: Mentions) -> bool:
    # The value of news names no subject: forgetting a "bad back" must leave other bad news.
    names = [fact["subject"]] if fact["kind"] == "news" else [fact["subject"], fact["value"]]
    return fact["source"] == "person" and any(map(mentions, names))


def _remove(
    db: Connection,
    subject: Subject,
    wording: Wording,
    found: set[str],
    among: set[str] | None = None,
) -> None:
    person = subject.person
    found = found | set(_telling(db, subject, among))
    reworded = {
        fact["id"]: _without(fact, subject, wording)
        for fact in _rows(db, "facts", person, among)
        if fact["source"] == "person" and subject.is_in(fact["words"])
    }
    found |= {marks.of("facts.words", person, fact) for fact in reworded}
    (note,) = db.execute("SELECT note FROM people WHERE id = ?", [person]).fetchone() or [""]
    kept_note = " ".join(s for s in sentences(note) if not subject.is_in(s))
    if not found:
        return
    vectors = _rows(db, "vectors", person)
    erasure.list_beside(db, found)
    marks.apply(db, found, person)
    # Here the subject is known, so more can stay than the marks alone would leave.
    db.executemany(
        "UPDATE facts SET words = ? WHERE person = ? AND id = ?",
        [(words, person, fact) for fact, words in reworded.items()],
    )
    db.execute("UPDATE people SET note = ? WHERE id = ?", [kept_note, person])
    left = {passage.digest for passage in passages.load(db, wording, person, None)}
    db.executemany(
        "INSERT OR IGNORE INTO vectors VALUES (?, ?, ?, ?)",
        [tuple(row) for row in vectors if row["digest"] in left],
    )
    directory.touch(db, person)
    erasure.ask_for_scrub(db)


def _telling(db: Connection, subject: Subject, among: set[str] | None) -> Iterator[str]:
    """The marks of all but facts that tells of it."""
    person, visits, replies = subject.person, set(), []
    for row in _rows(db, "decisions", person, among):
        record = json.loads(row["record"])
        if any(subject.is_in(text, row["visit"]) for text in _texts(record)):
            visits.add(row["visit"])
            replies.append((row["time"], record["said"]))
            yield marks.of("decisions", person, row["id"])
    filed = {turn: example.text for turn, example in examples.of_person(db, person).items()}
    for row in _rows(db, "turns", person, among):
        is_reply = row["who"] == "robot" and any(
            row["text"] in said and 0 <= row["time"] - time < _REPLY_S for time, said in replies
        )
        # An unclear turn may name the subject only in its question, or as staff reworded it.
        beside = (row["question"], filed.get(row["id"], ""))
        if is_reply or subject.is_in(row["text"], row["visit"]) or any(map(subject.is_in, beside)):
            visits.add(row["visit"])
            yield marks.of("turns", person, row["id"])
    for row in _rows(db, "exposures", person, among):
        if any(subject.is_in(row[part]) for part in ("topic", "question", "answer", "summary")):
            yield marks.of("exposures", person, row["id"])
    for row in _rows(db, "workouts", person, among):
        if subject.is_in(json.loads(row["record"])["focus"]):
            yield marks.of("workouts", person, row["id"])
    for row in _rows(db, "concerns", person, among):
        if subject.is_in(row["words"], row["visit"]):
            yield marks.of("concerns.words", person, row["id"])
    yield from (marks.of("recorded visit", person, visit) for visit in visits)
    # A recording begins with the profile, so that of a later visit holds the facts too.
    for row in _rows(db, "recordings", person, among):
        if _recording_tells(db, row["id"], subject):
            yield marks.of("recordings", person, row["id"])


def _recording_tells(db: Connection, recording: str, subject: Subject) -> bool:
    try:
        content = gzip.decompress(b"".join(recordings.parts(db, recording)))
        texts = {text for line in content.splitlines() for text in _texts(json.loads(line))}
    except (OSError, EOFError, ValueError, zlib.error):
        return True
    return any(map(subject.is_in, texts))


def _without(fact: Row, subject: Subject, wording: Wording) -> str:
    """Only the clauses on the fact's own subject: "it was replaced" could be of either."""
    own = Mentions(words_of(fact["subject"])[-1:], wording.words)
    joins = "|".join(map(re.escape, wording.words.joining.split()))
    clauses = re.split(rf"(?i)[,;:.!?]+(?:\s|$)|\b(?:{joins})\b", fact["words"])
    kept = [clause.strip() for clause in clauses if own(clause) and not subject.is_in(clause)]
    return ", ".join(kept) or fact["subject"]


def _rows(db: Connection, table: str, person: str, among: set[str] | None = None) -> list[Row]:
    rows = db.execute(f"SELECT * FROM {table} WHERE person = ? ORDER BY rowid", [person])
    return [row for row in rows if among is None or row["id"] in among]


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each)


def _plain(text: str) -> str:
    return f" {' '.join(words_of(text))} "
