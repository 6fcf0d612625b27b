"""`rapport people`."""

import typer

from rapport_memory.commands import access, looking, moving, needs, restrictions

people = typer.Typer(
    help="See, move, protect and erase what is remembered of people.",
    no_args_is_help=True,
    rich_markup_mode=None,
)
people.command("list")(looking.everyone)
people.command("show")(looking.show)
people.command("recall")(looking.recall)
people.command("export")(moving.export)
people.command("import")(moving.take_in)
people.command("forget")(moving.forget)
people.command("add")(access.add)
people.command("pin")(access.pin)
people.command("badge")(access.badge)
people.command("visit")(access.visit)
people.command("restrict")(restrictions.restrict)
people.command("unrestrict")(restrictions.unrestrict)
people.command("needs")(needs.needs)
people.command("details")(needs.details)
