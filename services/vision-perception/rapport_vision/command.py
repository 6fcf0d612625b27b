"""`rapport see`."""

from contextlib import closing, nullcontext
from pathlib import Path
from typing import Annotated

import typer

from rapport.cli.options import Config, Data, Json, complain, each_file, print_json, settings_for
from rapport.errors import RapportError
from rapport_vision.draw import Drawing
from rapport_vision.review import Review, review_file
from rapport_vision.sense import Sense


def see(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...", help="Photos or clips.")],
    mirrored: Annotated[
        bool, typer.Option("--mirrored", help="The camera flips left and right.")
    ] = False,
    exercise: Annotated[
        str | None, typer.Option(metavar="ID", help="Check this exercise too, and give its cue.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="rapport|stretchbot", help="Whose pose checks.")
    ] = None,
    draw: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Draw what was seen to this file, or into this folder."),
    ] = None,
    json: Json = False,
    data: Data = None,
    config: Config = None,
) -> None:
    """Say what photos or clips show: poses, repetitions, a fall and objects."""
    settings = settings_for(config, data=data, vision={"rules": rules})
    outs = _drawings(files, draw) if draw else {}
    with closing(Sense(settings)) as sense:
        if exercise and exercise not in sense.exercises:
            raise RapportError(
                f"no exercise {exercise!r}: choose from {', '.join(sense.exercises)}"
            )

        def work(path: Path) -> None:
            with Drawing(outs[path]) if outs else nullcontext() as drawing:
                each = drawing.add if drawing else None
                review = review_file(sense, path, mirrored=mirrored, exercise=exercise, each=each)
            for reason, count in review.skipped.items():
                complain(f"{path}: {count} of its frames skipped: {reason}")
            if json:
                _print_json(path, review)
            else:
                print(f"{path}: {_in_words(review)}", flush=True)

        each_file(files, work)


def _drawings(files: list[Path], draw: Path) -> dict[Path, Path]:
    if len(files) > 1 and not draw.is_dir():
        raise RapportError(f"{draw}: for several files, --draw takes a folder that exists")
    outs = {path: draw / path.name if draw.is_dir() else draw for path in files}
    taken = {path.resolve() for path in files}
    for out in outs.values():
        if out.resolve() in taken:
            raise RapportError(f"{out}: --draw would write over an input or another drawing")
        taken.add(out.resolve())
    return outs


def _print_json(path: Path, review: Review) -> None:
    print_json(
        file=str(path),
        present=review.present,
        poses=review.poses,
        held_s={pose: round(review.holds[pose].held_s, 2) for pose in review.poses},
        reps=review.reps,
        range_of_motion=review.range_of_motion,
        fall=review.fall_at is not None,
        fall_sure=review.fall_sure,
        objects=[thing.model_dump(exclude_none=True) for thing in review.objects],
        unseen=review.unseen,
        cue=review.now.check.cue if review.now.check else None,
    )


def _in_words(review: Review) -> str:
    parts = [
        pose if review.is_photo else f"{pose} for {review.holds[pose].held_s:.1f} s"
        for pose in review.poses
    ]
    for key, count in review.reps.items():
        if count:
            degrees = review.range_of_motion.get(key)
            parts.append(f"{key} x {count}" + (f" ({degrees:.0f} degrees)" if degrees else ""))
    if review.fall_at is not None:
        doubt = "" if review.fall_sure else " (not sure)"
        parts.append(f"a fall at {review.fall_at:.1f} s{doubt}")
    parts = parts or ["no exercise" if review.present else "nobody"]
    if review.unseen:
        parts.append(f"out of view: {', '.join(review.unseen)}")
    if review.objects:
        parts.append(f"objects: {', '.join(sorted({thing.label for thing in review.objects}))}")
    if review.now.check and review.now.check.cue:
        parts.append(f'cue: "{review.now.check.cue}"')
    return "; ".join(parts)
