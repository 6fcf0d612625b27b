"""A language model's part of the summary: what else the person talked about, if they did say it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from rapport.lines import sentences
from rapport.llm import LanguageModel
from rapport_memory import directory
from rapport_memory.database import bookkeep
from rapport_memory.summary import MAX_NOTE
from rapport_memory.wording import Vocabulary

_PROMPT_CHARS = 800
_FEWEST_WORDS = 4  # shorter turns are answers to the robot, and mean nothing alone


@dataclass(frozen=True)
class Task:
    person: str
    visit: str
    earlier: str
    said: Sequence[str]
    """By the person. The model never sees the robot's turns, so it cannot take advice for fact."""


def next_task(db: Connection) -> Task | None:
    row = db.execute(
        "SELECT person, visits.id, note FROM visits JOIN people ON people.id = person"
        " WHERE NOT noted AND summarised ORDER BY told LIMIT 1"
    ).fetchone()
    if row is None:
        return None
    turns = db.execute(
        "SELECT text FROM turns WHERE person = ? AND visit = ? AND who = 'user' ORDER BY time, seq",
        [row["person"], row["id"]],
    ).fetchall()
    said, room = [], _PROMPT_CHARS
    for (text,) in reversed(turns):
        if len(text.split()) >= _FEWEST_WORDS and len(text) <= room:
            said.append(text)
            room -= len(text)
    return Task(row["person"], row["id"], row["note"], said[::-1])


def finish(db: Connection, task: Task, note: str) -> None:
    """Without a new note, the earlier one stays."""

    def store() -> None:
        done = "UPDATE visits SET noted = 1 WHERE person = ? AND id = ?"
        turns = "SELECT text FROM turns WHERE person = ? AND visit = ?"
        # They may have had some of it forgotten while the model wrote.
        stands = set(task.said) <= {row[0] for row in db.execute(turns, [task.person, task.visit])}
        if stands and db.execute(done, [task.person, task.visit]).rowcount and note:
            change = "UPDATE people SET note = ? WHERE id = ? AND note = ?"
            db.execute(change, [note, task.person, task.earlier])
            directory.touch(db, task.person)

    bookkeep(db, store)


async def write(model: LanguageModel, words: Vocabulary, task: Task) -> str:
    """Raises `ModelFailed`."""
    lines = "\n".join(f"- {' '.join(text.split())}" for text in task.said)
    messages = [
        {"role": "system", "content": words.note_prompt},
        {"role": "user", "content": f"Old note: {task.earlier or '-'}\nThey said:\n{lines}"},
    ]
    reply = [piece async for piece in model.stream(messages, max_tokens=70, background=True)]
    return checked("".join(reply), task, words)


def checked(reply: str, task: Task, words: Vocabulary) -> str:
    """The sentences that have support, then as much of the earlier note as fits."""
    sources = [s for text in task.said for s in sentences(text) if not s.endswith("?")]
    earlier = sentences(task.earlier) if task.earlier else []
    proposed = [s for s in sentences(reply) if re.fullmatch(r"[\w ,'\u2019-]+[.!]", s)]
    new = [s for s in proposed if any(_supports(source, s, words) for source in sources)]
    # An earlier sentence gives way to a new one on the same matter.
    matters = {stem for sentence in new for stem in _stems(sentence, words)}
    note = ""
    for sentence in [*new, *(s for s in earlier if len(matters & {*_stems(s, words)}) < 2)]:
        if sentence not in note and len(note) + len(sentence) < MAX_NOTE:
            note = f"{note} {sentence}".strip()
    return note


def _supports(source: str, claim: str, words: Vocabulary) -> bool:
    """The claim is a run of the source's words, unbroken, and as negative as the source is.

    Picking words here and there would let "my sister has a dog" support "they have a dog", so the
    run starts where a clause does.
    """
    claimed = _stems(claim, words)
    if len(claimed) < 2 or _negations(source, words) != _negations(claim, words):
        return False
    starts = [
        0,
        *(m.end() for m in re.finditer(r"(?i)[,;:] |\b(?:and|but|so) (?=i\b|my\b)", source)),
    ]
    return any(_stems(source[start:], words)[: len(claimed)] == claimed for start in starts)


def _stems(text: str, words: Vocabulary) -> list[str]:
    idle = {*words.common.split(), *words.reporting.split(), *words.negations.split()}
    idle -= set(words.hedges.split())
    roots = {form: line.split()[0] for line in words.irregular for form in line.split()}
    plain = (word for word in _words(text) if word not in idle)
    return [re.sub(r"(?<=\w\w)(?:ing|ed|es|s|e)$", "", roots.get(word, word)) for word in plain]


def _negations(text: str, words: Vocabulary) -> int:
    return sum(word in words.negations.split() for word in _words(text))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"n['\u2019]t\b", " not", text.lower()))
