"""Waking up, for whoever is there."""

import re

from rapport.events.base import new_id
from rapport.events.dialogue import Percept, VisitStarted
from rapport.events.memory import NamesRequested, PersonAdmitted
from rapport_dialogue.flows import doubts, farewell, identity, recording, requests, starting, talk
from rapport_dialogue.inputs import Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING, Stage, Visit

_TITLES = {"mr", "mrs", "ms", "miss", "dr"}
_NO_OPENING = ("stop", "goodbye", "thanks", "yes", "no", "done")


def wakes(heard: Heard) -> bool:
    """Talk in the room wakes nobody, but whoever types is addressing the robot."""
    if heard.wakes or heard.intent == "emergency":
        return True
    return heard.typed and bool(heard.name or heard.intent not in _NO_OPENING)


def begin(step: Step) -> None:
    settings = step.coach.settings
    mode = step.robot.mode or settings.mode
    step.robot.visit = Visit(new_id(), step.now, mode=mode, guest=not settings.personalised)
    step.emit(VisitStarted)
    if settings.personalised:
        step.emit(NamesRequested)


def greet(step: Step) -> None:
    if step.visit.profile:  # their goodbye was broken off
        talk.anything_else(step)
    elif step.visit.guest:
        step.say(Rule.GREET, "hello")
        step.visit.deferred = step.heard
        starting.offer(step)
    elif not (step.heard and identity.volunteered(step, step.heard)):
        requests.defer(step)
        step.ask(Stage.MET, Rule.GREET, "greet")


def is_a_newcomer(step: Step, heard: Heard) -> bool:
    """Somebody else has stepped up, and must not be written into this person's record."""
    visit = step.visit
    if visit.stage in HELPING or doubts.is_urgent(step):
        return False
    if visit.identifying:
        told = visit.stage is not Stage.MET or visit.name or visit.facts or visit.concerns
        return heard.wakes and bool(told)
    if heard.wakes:
        return True
    if visit.profile and heard.name:
        return not _is_called(visit.profile.name, heard.name)
    stranger = heard.denies("met_before") and visit.profile and visit.profile.visits
    return heard.has("someone_else") or bool(stranger)


def _is_called(own: str, name: str) -> bool:
    """Mary Lee may call herself Mary or Mrs Lee. A mere likeness may be somebody else."""
    said = set(re.findall(r"\w+", name.casefold())) - _TITLES
    return said <= set(re.findall(r"\w+", own.casefold()))


def hand_over(step: Step) -> None:
    things = step.robot.things
    if step.visit.attempt:
        step.halt()
    farewell.end(step, "handed_over")
    step.robot.things = things


def admitted(step: Step, event: PersonAdmitted) -> None:
    """Staff or a badge stand in for the PIN, unless the robot is busy with somebody else."""
    visit = step.robot.visit
    if not step.coach.settings.personalised:
        return
    if visit is None:
        begin(step)
    elif visit.identifying and not (visit.alert or visit.doubt or visit.leaving):
        step.hush()
        step.emit(VisitStarted)
        visit.waiting, step.robot.before_turn = None, None
    else:
        return
    identity.know(step, event.profile)
    with step.citing(percepts=[Percept(source="robot", text=event.by, time=event.time)]):
        step.say(Rule.ADMIT, "admitted", name=event.profile.name)
    recording.offer(step)
