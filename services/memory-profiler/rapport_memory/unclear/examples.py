"""Filed examples: what makes one valid, and how many a site may hold."""

import json
import re
import unicodedata
from collections.abc import Iterable
from sqlite3 import Connection

from rapport.errors import RapportError
from rapport.events.examples import MAX_EXAMPLE, MAX_EXAMPLES, MAX_LABEL, FiledExample, FiledReply
from rapport.language.examples import labelled
from rapport.language.numbers import MASK

Fields = tuple[str, str, FiledReply | None]

MAX_BYTES = 900_000  # of labels and texts as JSON, so that the whole list fits in one message
_MAY_BE_A_PIN = re.compile(r"\d(?:[ ,-]{0,2}\d){3,}")


def checked(label: str, text: str, reply: FiledReply | None) -> FiledExample:
    """The example as it is stored, or an error that says what to change."""
    label, text = _one_line(label).casefold(), _MAY_BE_A_PIN.sub(MASK, _one_line(text))
    if not 0 < len(label) <= MAX_LABEL:
        raise RapportError(f"it needs a label, of at most {MAX_LABEL} characters")
    is_answer = labelled(label).kind == "answer"
    if is_answer and reply is None:
        raise RapportError("the label `answer` needs a reply: yes, no or unsure")
    if reply and not is_answer:
        raise RapportError("only the label `answer` takes a reply")
    if not any(character.isalnum() for character in text):
        raise RapportError("an example needs some words")
    if len(text) > MAX_EXAMPLE:
        raise RapportError(
            f"an example has at most {MAX_EXAMPLE} characters, and this has {len(text)}; trim it"
        )
    return FiledExample(label=label, text=text, reply=reply)


def put(db: Connection, person: str, turn: str, example: FiledExample) -> None:
    """In place of the turn's earlier example, inside the caller's transaction."""
    count, size = db.execute(
        "SELECT count(*), total(length(CAST(json_array(label, text) AS BLOB))) FROM examples"
        " WHERE (person, turn) != (?, ?)",
        [person, turn],
    ).fetchone()
    if count >= MAX_EXAMPLES:
        raise RapportError(f"{MAX_EXAMPLES:,} examples are filed already; withdraw one first")
    added = json.dumps([example.label, example.text], ensure_ascii=False).encode()
    if size + len(added) > MAX_BYTES:
        raise RapportError(f"the examples would exceed {MAX_BYTES:,} bytes; withdraw some first")
    db.execute(
        "INSERT INTO examples (person, turn, label, text, reply)"
        " VALUES (:person, :turn, :label, :text, :reply)"
        " ON CONFLICT (person, turn) DO UPDATE SET label = :label, text = :text, reply = :reply",
        {"person": person, "turn": turn, **dict(example)},
    )


def take_in(db: Connection, person: str, turn: str, example: FiledExample) -> int:
    """Add one of an export, and count it. If it is refused, its turn waits to be filed again."""
    try:
        put(db, person, turn, checked(example.label, example.text, example.reply))
    except RapportError:
        return 0
    return 1


def rows(db: Connection) -> list[Fields]:
    """Every example, oldest first, in a form that is cheap to read and compare."""
    found = db.execute("SELECT label, text, reply FROM examples ORDER BY seq")
    return [tuple(row) for row in found]


def made_of(found: Iterable[Fields]) -> list[FiledExample]:
    return [FiledExample(label=label, text=text, reply=reply) for label, text, reply in found]


def of_person(db: Connection, person: str) -> dict[str, FiledExample]:
    """By the id of each one's turn."""
    found = db.execute("SELECT * FROM examples WHERE person = ?", [person])
    return {row["turn"]: FiledExample(**row) for row in found}


def _one_line(text: str) -> str:
    printable = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return " ".join("".join(printable).split())
