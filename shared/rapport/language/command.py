"""`rapport understand`."""

from enum import StrEnum
from typing import Annotated

import typer

from rapport import logs
from rapport.cli.options import Config, Data, Json, input_lines, print_json, settings_for
from rapport.errors import RapportError
from rapport.language.language import Language
from rapport.models import ModelStore


class Expect(StrEnum):
    OPEN = "open"
    YES_NO = "yes-no"
    DIGITS = "digits"
    NAME = "name"


def understand(
    expect: Annotated[
        Expect, typer.Option(case_sensitive=False, help="What the robot has asked for.")
    ] = Expect.OPEN,
    json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Print the intent of each line of standard input."""
    settings = settings_for(config, data=data)
    try:
        embeddings = ModelStore(settings).fetch("minilm")
    except RapportError as error:
        logs.logger().warning("only the patterns are used", cause=str(error))
        embeddings = None
    language = Language(settings.content(), embeddings, settings.model_cache)
    for text in input_lines():
        meaning, report = language.understand(text, expect), language.concern(text)
        asked_for: dict[str, str | None] = {}
        if expect is Expect.DIGITS:
            asked_for["digits"] = language.digits(text)
        elif expect is Expect.NAME:
            asked_for["name"] = language.name(text)
        if json:
            print_json(
                text=text,
                intent=meaning.intent,
                confidence=round(meaning.confidence, 2),
                answer=meaning.answer,
                crisis=language.is_crisis(text),
                concern=report and report.sign,
                disputes=language.disputes(text),
                introduction=language.introduction(text),
                **asked_for,
            )
        else:
            found = "".join(f"  [{value}]" for value in asked_for.values() if value)
            found += "  [crisis]" * language.is_crisis(text)
            found += f"  [{report.sign}]" if report else ""
            found += "  [disputes]" * language.disputes(text)
            print(f"{meaning.intent:10} {text}{found}", flush=True)
