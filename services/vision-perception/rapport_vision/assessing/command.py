"""`rapport assess`."""

import math
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, each_file, print_json, settings_for
from rapport.errors import RapportError
from rapport.events.programme import Test
from rapport_vision.assessing import balance, chair
from rapport_vision.assessing.footage import Footage, Unscorable
from rapport_vision.assessing.score import VARIANTS, Score
from rapport_vision.body import Body
from rapport_vision.frames import Unusable
from rapport_vision.media import read_clip, read_photo
from rapport_vision.sense import Sense

_SCORERS = {
    "chair_stand_30s": (chair.chair_stand, chair.NEEDS),
    "five_times_sit_to_stand": (chair.five_times, chair.NEEDS),
    "balance_4_stage": (balance.four_stages, balance.NEEDS),
}


def assess(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Clips, one test each.")],
    test: Annotated[Test, typer.Option(help="The test that they show.")],
    variant: Annotated[
        str | None,
        typer.Option(
            metavar="standard|hands|to_standing",
            help="A chair stand may allow hands; five times may end on standing.",
        ),
    ] = None,
    go: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help='When "go" is said. By default, as they first move.'),
    ] = None,
    json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Score a clip of a chair stand or balance test, or say why it cannot be scored."""
    if variant not in (None, *VARIANTS[test]):
        raise RapportError(f"--variant: {test} takes {' or '.join(VARIANTS[test])}")
    if go is not None and not 0 <= go < math.inf:
        raise RapportError("--go: give the seconds from the start of the clip, 0 or more")
    scorer, needs = _SCORERS[test]
    with closing(Sense(settings_for(config, data=data, vision={"detector": "none"}))) as sense:

        def work(path: Path) -> None:
            try:
                score = scorer(Footage(_skeletons(sense, path), needs), variant, go)
            except Unscorable as reason:
                raise RapportError(f"{path}: cannot be scored: {reason}") from None
            if json:
                print_json(file=str(path), **score.model_dump(exclude_none=True))
            else:
                print(f"{path}: {_in_words(score)}", flush=True)

        each_file(files, work)


def _skeletons(sense: Sense, path: Path) -> Iterator[tuple[float, Body | None, bool]]:
    if read_photo(path):
        raise Unscorable("it is a photo, and a test takes a clip")
    eye = sense.eye()
    for time, picture, _ in read_clip(path):
        try:
            sight = sense.pose_thread.submit(eye.look, picture, time).result()
        except Unusable:
            yield time, None, False
        else:
            yield time, sight.body, sight.cut


def _in_words(score: Score) -> str:
    parts = [
        f"{score.test} ({score.variant}): {score.score:g} {score.unit}",
        f"begun at {score.go_s:.1f} s",
    ]
    if score.stages_s:
        parts.append(f"held for {', '.join(f'{seconds:g}' for seconds in score.stages_s)} s")
    if score.arms_folded is False:
        parts.append("the arms were not seen to stay folded, which the published norms assume")
    return "; ".join(parts)
