"""What a scenario's staff do at the desk."""

from datetime import date, timedelta

from rapport.errors import RapportError
from rapport.events import concerns, people
from rapport.events.base import SITE
from rapport.events.clinic import PrescribingRequested
from rapport.events.memory import PersonFound, PersonRequested
from rapport.events.programme import Item, Prescription
from rapport.prescriptions import DAYS, FIRST_REVIEW_DAYS
from rapport.service import Context

WAIT_S = 30


async def review_all(context: Context) -> None:
    await _find(context, "nobody")
    request = concerns.ConcernsRequested(robot=SITE)
    listed = await context.bus.ask(request, concerns.ConcernsListed, WAIT_S)
    for concern in listed.concerns:
        review = concerns.ReviewRequested(robot=SITE, concern=concern.id, by="a scenario")
        await context.bus.ask(review, people.ChangeMade, WAIT_S)


async def restrict(context: Context, name: str, subject: str) -> None:
    person = await _find_one(context, name, "restrict")
    change = people.ChangeRequested(
        robot=SITE, person=person, change="restrict", target=subject, text="In a scenario."
    )
    made = await context.bus.ask(change, people.ChangeMade, WAIT_S)
    if made.refused:
        raise RapportError(f"restrict: {made.refused}")


async def prescribe(context: Context, name: str, items: tuple[Item, ...]) -> None:
    """For every day of the week, from today."""
    person = await _find_one(context, name, "prescribe")
    today = date.fromtimestamp(context.clock.now())
    dates = {"start": today, "review": today + timedelta(FIRST_REVIEW_DAYS)}
    plan = Prescription(prescriber="a scenario", days=DAYS, items=items, **dates)
    request = PrescribingRequested(robot=SITE, people=(person,), prescription=plan, by="a scenario")
    if refused := (await context.bus.ask(request, people.ChangeMade, WAIT_S)).refused:
        raise RapportError(f"prescribe: {refused}")


async def records(context: Context, name: str) -> list[str]:
    """The export of everyone of that name."""
    return [await _export(context, person) for person in await _find(context, name)]


async def _find_one(context: Context, name: str, step: str) -> str:
    found = await _find(context, name)
    if len(found) != 1:
        raise RapportError(f"{step}: {len(found)} people are called {name}")
    return found[0]


async def _find(context: Context, name: str) -> tuple[str, ...]:
    """It is answered only after every write that was sent before it."""
    request = PersonRequested(robot=SITE, name=name)
    return (await context.bus.ask(request, PersonFound, WAIT_S)).people


async def _export(context: Context, person: str) -> str:
    whole, digest = b"", None
    while True:
        request = people.ExportRequested(robot=SITE, person=person, offset=len(whole))
        given = await context.bus.ask(request, people.ExportGiven, WAIT_S)
        if digest not in (None, given.digest):
            whole, digest = b"", None
            continue
        whole, digest = whole + given.piece, given.digest
        if len(whole) >= given.size:
            return whole.decode()
