"""Plays a scenario's steps in real time, and checks what comes of each."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from rapport.events.alerts import AlertAcknowledged
from rapport.service import Context
from rapport_sim import progress, staff, stage
from rapport_sim.body import Body
from rapport_sim.observer import Line, Observer
from rapport_sim.props import Props
from rapport_sim.scenario import Scenario, Signs, Step

DAY_S = 86400
BREATH_S = 0.2  # what a person leaves before answering
UNNOTICED_S = 3  # after this long, a sound that began no turn never will
UNSEEN_S = 10  # the most that a line waits for the robot to look at the visitor

Sign = tuple[str, str]


@dataclass(frozen=True)
class Outcome:
    body: Body
    lines: list[Line]
    failure: str | None


async def play(
    scenario: Scenario,
    props: Sequence[Props],
    context: Context,
    on_line: Callable[[Line], None],
    own: Body | None = None,
    on_wait: Callable[[str], None] = lambda _: None,
) -> Outcome:
    """It ends at the first step that fails, since the later ones build on it.

    During a silence, `on_wait` is told what the step is waiting for.
    """
    async with stage.visit(context, scenario.capabilities, on_line, own) as (body, observer):
        await body.skip(0)  # a running stack may still be where an earlier scenario left it
        objects = None
        for number, (step, its_props) in enumerate(zip(scenario.steps, props, strict=True), 1):
            following = scenario.steps[number : number + 1]
            cut_short = any(later.interrupt_after_s is not None for later in following)
            mark = len(observer.signs)
            objects = objects if step.objects is None else step.objects
            if objects is not None:
                await stage.place(context, objects)
            for alert in observer.alerts if step.acknowledge else ():
                await context.bus.publish(AlertAcknowledged(robot=body.robot, alert=alert))
            if step.review:
                await staff.review_all(context)
            for name, subject in step.restrict.items():
                await staff.restrict(context, name, subject)
            for name, items in step.prescribe.items():
                await staff.prescribe(context, name, items)
            awaited = partial(_awaited, number, step, observer, mark)
            async with progress.reporting(observer, awaited, on_wait):
                await _act(step, its_props, body, observer)
                failure = await _check(step, scenario.never, observer, mark, cut_short)
            if failure := failure or await _check_memory(step, scenario.never, context):
                return Outcome(body, observer.lines, f"step {number}: {failure}")
        return Outcome(body, observer.lines, None)


async def _act(step: Step, props: Props, body: Body, observer: Observer) -> None:
    if step.days:
        await body.skip(step.days * DAY_S)
        observer.note(f"{step.days:g} days later")
    if step.cut_link_s:
        observer.note(f"the link is cut for {step.cut_link_s:g} s")
        await body.cut_link(step.cut_link_s)
        await observer.until(lambda: observer.is_ready, step.within_s)
    if props.views:
        body.show(props.views)
        observer.note(f"camera: {step.show.name}" if step.show else f"body: {step.pose or 'given'}")
    if (step.type or step.is_spoken) and step.interrupt_after_s is None:
        await _be_seen(body, observer)
    turns = observer.turns
    if props.sound is not None:
        await asyncio.sleep(BREATH_S if step.interrupt_after_s is None else step.interrupt_after_s)
        start_s, end_s = body.speak(props.sound)
        observer.spoke(start_s, end_s)
        await asyncio.sleep(end_s - body.elapsed_s)
        await observer.until(lambda: observer.turns > turns, UNNOTICED_S)
    elif step.type:
        await asyncio.sleep(step.interrupt_after_s or 0)
        await body.write(step.type)
        await observer.until(lambda: observer.turns > turns, step.within_s)
    await asyncio.sleep(step.wait_s)


async def _be_seen(body: Body, observer: Observer) -> None:
    """A whole conversation can be typed between two frames, which no person could do."""
    if (since_s := body.shown_at_s) is None:
        return
    if not await observer.until(lambda: observer.has_seen(since_s), UNSEEN_S):
        observer.note(f"the robot has looked at no frame for {UNSEEN_S} s")


def _missing(step: Step, observer: Observer, mark: int) -> list[Sign]:
    seen = [*observer.signs[mark:], ("status", observer.status or "")]
    seen.append(("asks", observer.asks or ""))
    wanted = (sign for sign in step.expect.each() if sign[0] != "keeps")
    return [sign for sign in wanted if not _shows(seen, sign)]


def _awaited(number: int, step: Step, observer: Observer, mark: int) -> str:
    signs = ", ".join(f"{kind} {value!r}" for kind, value in _missing(step, observer, mark))
    what = f"waiting up to {step.within_s:g} s for {signs}" if signs else "waiting"
    question = f" and asks {observer.asks}" if observer.asks else ""
    return f"step {number}: {what}; the robot is {observer.status}{question}"


async def _check(
    step: Step, never: Signs, observer: Observer, mark: int, cut_short: bool
) -> str | None:
    missing = partial(_missing, step, observer, mark)

    def forbidden() -> list[Sign]:
        seen = observer.signs[mark:]
        return [sign for sign in (*step.never.each(), *never.each()) if _shows(seen, sign)]

    def settled() -> bool:
        return bool(forbidden()) or (not missing() and (cut_short or observer.is_ready))

    in_time = await observer.until(settled, step.within_s)
    for kind, value in forbidden():
        return f"must not happen, but did: {kind} {value!r}"
    for kind, value in missing():
        return f"expected within {step.within_s:g} s, but did not happen: {kind} {value!r}"
    return None if in_time else f"the robot had not finished after {step.within_s:g} s"


async def _check_memory(step: Step, never: Signs, context: Context) -> str | None:
    """What is stored is looked up once the step is over."""

    async def kept(sign: str) -> bool:
        name, _, words = sign.partition(":")
        records = await staff.records(context, name.strip())
        return any(not words or _shows([("says", record)], ("says", words)) for record in records)

    for sign in (*step.never.keeps, *never.keeps):
        if await kept(sign):
            return f"must not happen, but did: keeps {sign!r}"
    for sign in step.expect.keeps:
        if not await kept(sign):
            return f"expected, but did not happen: keeps {sign!r}"
    return None


def _shows(seen: Sequence[Sign], sign: Sign) -> bool:
    kind, wanted = sign
    values = [value for its_kind, value in seen if its_kind == kind]
    if kind in ("says", "hears", "shows"):
        return f" {_words(wanted)} " in f" {_words(' '.join(values))} "
    return wanted.casefold() in map(str.casefold, values)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|•", text.casefold()))
