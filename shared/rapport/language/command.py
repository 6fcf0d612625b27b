"""`rapport understand`."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any

import typer
from pydantic import BaseModel, ValidationError

from rapport import plugins
from rapport.cli.options import (
    BAD_INPUT,
    Config,
    Data,
    Json,
    complain,
    input_lines,
    print_json,
    settings_for,
)
from rapport.errors import RapportError
from rapport.language.acts import Act
from rapport.language.language import Language
from rapport.models import ModelStore
from rapport.settings import Settings


class Expect(StrEnum):
    OPEN = "open"
    YES_NO = "yes-no"
    DIGITS = "digits"
    NAME = "name"


class Input(StrEnum):
    TEXT = "text"
    JSONL = "jsonl"


class _Turn(BaseModel):
    text: str
    question: str | None = None


def understand(
    expect: Annotated[
        Expect | None,
        typer.Option(
            case_sensitive=False,
            help="What the robot has asked for. Default: yes-no after a question, and else open.",
        ),
    ] = None,
    input: Annotated[
        Input,
        typer.Option(
            case_sensitive=False, help="With jsonl, each line has `text` and perhaps `question`."
        ),
    ] = Input.TEXT,
    language: Annotated[str | None, typer.Option(metavar="TAG", help="Default: `locale`.")] = None,
    json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Print what each line of standard input means."""
    settings = settings_for(config, data=data, locale=language)
    reader = _language(settings)
    faults: list[str] = []
    for turn in _turns(input, faults):
        wanted = expect or (Expect.YES_NO if turn.question else Expect.OPEN)
        found = _read(reader, turn, wanted)
        if json:
            print_json(**found)
        else:
            notes = [found.get("digits"), found.get("name"), found["crisis"] and "crisis"]
            notes += [found["concern"], found["disputes"] and "disputes"]
            shown = "".join(f"  [{note}]" for note in notes if note)
            print(f"{found['intent']:10} {turn.text}{shown}", flush=True)
    if faults:
        raise typer.Exit(BAD_INPUT)


def _language(settings: Settings) -> Language:
    language = Language(settings.content(), models=ModelStore(settings).fetch)
    try:
        filed = plugins.load("stores", "examples")
    except RapportError:
        return language  # memory-profiler is not installed
    language.teach(filed(settings))
    return language


def _turns(input: Input, faults: list[str]) -> Iterator[_Turn]:
    """A bad line is named and passed over, so that the others are not lost."""
    for number, line in enumerate(input_lines(), 1):
        if input is Input.TEXT:
            yield _Turn(text=line)
        elif line.strip():
            try:
                yield _Turn.model_validate_json(line)
            except ValidationError as error:
                first = error.errors()[0]
                faults.append(": ".join([f"line {number}", *map(str, first["loc"]), first["msg"]]))
                complain(RapportError(f'{faults[-1]}; expected {{"text": ..., "question": ...}}'))


def _read(language: Language, turn: _Turn, expect: Expect) -> dict[str, Any]:
    text = turn.text
    meaning = language.understand(text, expect, turn.question or "")
    found = {
        "text": text,
        "intent": meaning.intent,
        "confidence": round(meaning.confidence, 2),
        "answer": meaning.answer,
        "crisis": meaning.crisis,
        "concern": meaning.concern,
        "disputes": meaning.has("dispute"),
        "introduction": language.introduction(text),
        "acts": [_shown(language, act) for act in meaning.acts],
    }
    if expect is Expect.DIGITS:
        found["digits"] = language.digits(text)
    elif expect is Expect.NAME:
        found["name"] = language.name(text)
    return found


def _shown(language: Language, act: Act) -> dict[str, Any]:
    shown: dict[str, Any] = {"kind": act.kind, "what": act.what or None, "words": act.words}
    if act.kind == "report":
        shown |= {"whose": act.whose, "when": act.when, "stance": act.stance}
    if parts := language.parts(act):
        shown["parts"] = [{"part": part, "side": side} for part, side in parts]
    return shown | {"confidence": round(act.confidence, 2)}
