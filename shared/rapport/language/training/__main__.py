"""Fits a language's adapters, and writes them beside its examples."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from rapport.errors import RapportError
from rapport.language.model_file import ADAPTER, FILE, REPLY_ADAPTER, ModelFile
from rapport.language.training.course import Course
from rapport.models import ModelStore
from rapport.settings import Settings


def train(
    sets: Annotated[Path | None, typer.Option(help="The folder of the public sets.")] = None,
    steps: Annotated[
        int, typer.Option(min=0, help="For acts, of about 640 tokens each. 0 keeps that adapter.")
    ] = 5500,
    reply_steps: Annotated[int, typer.Option(min=0, help="The same for implied answers.")] = 520,
    adding: Annotated[
        str | None,
        typer.Option(help="Go on from the present adapter for acts, with these example files new."),
    ] = None,
) -> None:
    """Write the adapters of the `locale` setting, into the `prompts` folder if one is set."""
    settings = Settings.load()
    prompts = settings.content().prompts
    file = prompts.load(FILE, ModelFile)
    encoder, out = ModelStore(settings).fetch(file.encoder), prompts.site or prompts.shipped
    if steps:
        Course(prompts, file, encoder, sets).acts(out / ADAPTER, steps, adding)
        print(f"Wrote {out / ADAPTER}")
    if reply_steps:
        Course(prompts, file, encoder, sets).replies(out / REPLY_ADAPTER, reply_steps)
        print(f"Wrote {out / REPLY_ADAPTER}")


if __name__ == "__main__":
    try:
        typer.run(train)
    except RapportError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
