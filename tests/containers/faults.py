"""The fault matrix. The tests check what comes of it, and tests/benchmarks/faults.py times it."""

import asyncio
import json
import time
from dataclasses import dataclass

from rapport.events.alerts import AlertKept, AlertRaised
from rapport.events.dialogue import CaptionShown, VisitEnded, VisitStarted
from rapport.events.robot import MotionStarted
from rapport_sim.figure import POSES
from tests.containers.visitor import HELP, NAME

REPLICATED = (
    *("dialogue-manager", "audio-ingest", "robot-gateway", "vision-perception"),
    *("stt", "explainer"),
)
DEAF, AWAY, BACK = "can't hear you just now", "gone wrong", "back with you"
SILENT_OUTAGE_S = 8  # long enough for the dialogue to notice


@dataclass
class Row:
    fault: str
    told_s: float | None = None
    """From the fault to the robot's saying what is wrong."""
    start_s: float | None = None
    """From starting or reconnecting the part to its first report."""
    resumed_s: float | None = None
    """From starting or reconnecting the part to the robot's next words. None if it never paused."""
    repeats: int = 0


async def _away(stack, visitor, part, *, tells=None, meanwhile=None, cut=False):
    """Takes a part away during an instruction, and brings it back."""
    row = Row(f"{part} {'cut off' if cut else 'killed'}")
    row.repeats += await visitor.carry_on()
    mark, began = visitor.mark, time.time()
    await asyncio.to_thread(stack.disconnect if cut else stack.kill, part)
    if tells:
        row.told_s = await visitor.hears(tells, mark) - began
    if meanwhile:
        await meanwhile(row)
    elif not tells:
        await asyncio.sleep(SILENT_OUTAGE_S)
    mark, began = visitor.mark, time.time()
    await asyncio.to_thread(stack.reconnect if cut else stack.start, part)
    reporter = "dialogue-manager" if part in ("nats", "redis") else part
    row.start_s = (
        await visitor.until(lambda: visitor.reported(reporter, began), "it is back") - began
    )
    if not meanwhile:
        row.resumed_s = await visitor.hears(BACK, mark) - began
        await visitor.silence()
    return row


async def each_part_in_turn(stack, visitor):
    """Yields a row for each fault. The stack has one of everything, and a language model."""

    async def goes_on(row):
        await visitor.silence()
        row.repeats += await visitor.stop()

    async def asks_why(row):
        await goes_on(row)
        mark, began = visitor.mark, time.time()
        await visitor.type("why did you stop?", "can't reach my record")
        row.told_s = visitor.said("can't reach my record", mark) - began

    yield await _hang_the_model(stack, visitor)
    yield await _away(stack, visitor, "audio-ingest", tells=DEAF)
    yield await _away(stack, visitor, "stt", tells=DEAF)
    yield await _away(stack, visitor, "dialogue-manager", tells=AWAY)
    yield await _away(stack, visitor, "robot-gateway")
    yield await _away(stack, visitor, "nats")
    yield await _away(stack, visitor, "dialogue-manager", tells=AWAY, cut=True)
    yield await _away(stack, visitor, "memory-profiler", meanwhile=goes_on)
    yield await _away(stack, visitor, "redis", meanwhile=goes_on)
    yield await _away(stack, visitor, "explainer", meanwhile=asks_why)
    await visitor.type("why did you stop?", "because I heard")
    yield await _away(stack, visitor, "vision-perception", tells="my camera", meanwhile=goes_on)
    await is_watched_again(visitor)
    yield await _lose_all_that_carries_an_alert(stack, visitor)


async def _hang_the_model(stack, visitor):
    """It stays hung, so the services that restart later meet it too."""
    await asyncio.to_thread(stack.pause, "llm")
    await visitor.carry_on()
    await visitor.silence()
    mark, signs, began = visitor.mark, len(visitor.observer.signs), time.time()
    await visitor.body.write("how much water should I drink?")
    row = Row("language model hung", told_s=await visitor.hears("sip water", mark) - began)
    await visitor.silence()
    assert ("status", "processing") in visitor.observer.signs[signs:]
    assert ("rule", "model_reply") not in visitor.observer.signs[signs:]
    row.repeats = await visitor.stop()
    return row


async def is_watched_again(visitor):
    await visitor.until(lambda: visitor.holder("vision-perception"), "vision has the robot")
    await asyncio.sleep(3)
    await visitor.carry_on()
    mark = len(visitor.observer.signs)
    visitor.body.show([POSES["arms_overhead"]])
    credit = ("rule", "credit_seen")
    await visitor.until(lambda: credit in visitor.observer.signs[mark:], "the hold is credited")
    await visitor.silence()


async def _lose_all_that_carries_an_alert(stack, visitor):
    """The cry meets no dialogue, and then the alert meets no console and loses its sender."""
    await asyncio.to_thread(stack.kill, "console")
    await asyncio.to_thread(stack.kill, "dialogue-manager")
    await visitor.speak(HELP)
    await asyncio.to_thread(stack.start, "dialogue-manager")
    await visitor.until(lambda: visitor.seen.all(AlertRaised), "the staff are called")
    await visitor.silence()
    await asyncio.to_thread(stack.kill, "dialogue-manager")
    began = time.time()
    for part in ("console", "dialogue-manager"):
        await asyncio.to_thread(stack.start, part)
    [kept, *_] = await visitor.until(lambda: visitor.seen.all(AlertKept), "the alert is kept")
    start_s = await visitor.until(lambda: visitor.reported("console", began), "it is back") - began
    return Row("console killed, during a call for help", None, start_s, kept.time - began)


async def one_of_each_pair(stack, visitor):
    """Yields a row for each loss. The stack has two replicas of each, and three brokers."""

    async def lose(name, fault, *arguments):
        """The person speaks at once, into the gap: a yes, or during an exercise a stop."""
        exercising = name in ("dialogue-manager cut off", "audio-ingest killed")
        if exercising:
            await visitor.carry_on()
            await visitor.silence()
        began, mark = time.time(), visitor.mark
        await asyncio.to_thread(fault, *arguments)
        row = Row(name)
        if not exercising:
            row.repeats = await visitor.carry_on()
            await visitor.silence()
        row.repeats += await visitor.stop()
        row.resumed_s = visitor.said("", mark) - began
        return row

    replica = await asyncio.to_thread(_holder, stack, visitor, "dialogue-manager")
    yield await lose("dialogue-manager cut off", stack.disconnect, "dialogue-manager", replica)
    await asyncio.to_thread(stack.reconnect, "dialogue-manager", replica)
    began = time.time()

    def stands_by():
        later = (report for report in visitor.reports.seen if report.time > began)
        return any(r.service == "dialogue-manager" and r.standby for r in later)

    await visitor.until(stands_by, "the replica that was cut off gives way")
    for service in REPLICATED:
        replica = await asyncio.to_thread(_holder, stack, visitor, service)
        yield await lose(f"{service} killed", stack.kill, service, replica)
    await visitor.type("why did you stop?", "because I heard")
    yield await lose("nats killed", stack.kill, "nats")
    await is_watched_again(visitor)


def _holder(stack, visitor, service):
    """The replica that has the robot, or the first where they share the work."""
    if service in ("stt", "explainer"):
        return 1
    instance = visitor.holder(service).instance
    [replica] = [number for number in (1, 2) if instance in stack.logs(service, number)]
    return replica


async def check_that_nothing_was_lost(stack, visitor):
    seen = visitor.seen
    assert len(seen.all(VisitStarted)) == 1
    assert not seen.all(VisitEnded)
    assert 0 < len(seen.all(MotionStarted)) <= visitor.instructions
    alerts = {alert.id for alert in seen.all(AlertRaised)}
    assert alerts == {kept.cause for kept in seen.all(AlertKept)}

    spoken = [caption.text for caption in seen.all(CaptionShown) if caption.who == "user"]
    for _ in range(30):
        export = await asyncio.to_thread(stack.inside, "memory-profiler", *_EXPORT)
        [visit] = json.loads(export)["visits"]
        stored = [turn["text"] for turn in visit["turns"] if turn["speaker"] == "user"]
        if stored == spoken:
            break
        await asyncio.sleep(1)
    assert stored == spoken
    assert await asyncio.to_thread(stack.refusals) == []


_EXPORT = ("rapport", "people", "export", NAME)
