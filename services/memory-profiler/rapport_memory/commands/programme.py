"""`rapport programme`."""

import typer

from rapport_memory.commands import prescribing, results

programme = typer.Typer(
    help="Prescribe exercise, and see whether it works.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
programme.command("exercises")(prescribing.exercises)
programme.command("template")(prescribing.template)
programme.command("set")(prescribing.prescribe)
programme.command("show")(prescribing.show)
programme.command("accept")(prescribing.accept)
programme.command("end")(prescribing.end)
programme.command("results")(results.results)
programme.command("test")(results.enter_test)
programme.command("tests")(results.tests)
programme.command("report")(results.report)
