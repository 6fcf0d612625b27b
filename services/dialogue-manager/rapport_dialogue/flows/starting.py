"""Offering a routine, and getting it under way."""

from rapport_dialogue import gate, reasoner
from rapport_dialogue.flows import (
    adapting,
    asking,
    concerns,
    consulting,
    facts,
    intake,
    planning,
    requests,
    talk,
    workouts,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage, Task

_BEFOREHAND = (Action.SEATED, Action.GENTLER, Action.SHORTEN)


def offer(step: Step, *, own: bool = True) -> None:
    """Their `own` latest workout comes before the site's routine."""
    visit = step.visit
    workout = workouts.latest(step) if own else None
    # As a visit begins, what is known of other people's concerns may be out of date.
    if (pause := gate.pause(step.robot)) and (pause == "concern" or step.now > visit.started):
        concerns.refuse(step)
    elif requests.take_up(step):
        return
    elif workout and (tasks := workouts.tasks(step, workout)):
        visit.offered = tasks
        step.ask(Stage.OFFER_ROUTINE, Rule.OFFER_ROUTINE, "offer_own", focus=workout.focus)
    else:
        visit.offered, name = step.coach.script, step.coach.routine.name
        step.ask(Stage.OFFER_ROUTINE, Rule.OFFER_ROUTINE, "offer_routine", routine=name)


def offered(step: Step, heard: Heard) -> None:
    visit = step.visit
    own = visit.offered != step.coach.script
    wishes = wish(step, heard)
    if "stretches" in heard.cues and own and heard.intent != "no":
        prepare(step, step.coach.script)
    elif heard.answer == "yes" or heard.intent == "continue" or (wishes and not heard.answer):
        prepare(step, visit.offered)
    elif own and (heard.answer == "no" or heard.intent == "skip"):
        offer(step, own=False)
    elif heard.answer == "no" or heard.intent in ("skip", "tired"):
        step.say(Rule.REPLY, "routine_declined")
        talk.anything_else(step)
    else:
        asking.unclear(step)


def wish(step: Step, heard: Heard) -> bool:
    """Note "yes, but sitting down" for the routine to come."""
    wishes = [action for action in reasoner.requested(heard) if action in _BEFOREHAND]
    step.visit.wishes += tuple(wishes)
    if Action.SEATED in wishes:
        facts.keep(step, heard, "preference", "posture", "seated")
    return bool(wishes)


def prepare(step: Step, tasks: tuple[Task, ...]) -> None:
    step.visit.offered, step.visit.focus = tasks, None
    consulting.warm(step, for_choices=True)
    intake.proceed(step)


def start(step: Step) -> None:
    visit = step.visit
    visit.plan, visit.unwatched = visit.offered, frozenset()
    visit.completed, visit.last_done = 0, None
    wishes, visit.wishes = visit.wishes, ()
    visit.sitting = False
    if caution := gate.caution(step.robot):
        step.say(Rule.GENTLE, f"gentle_{caution}", caution=caution)
    if Action.SEATED in wishes or step.coach.exercises.forbids("Standing", step.limits):
        adapting.sit_down(step)
    if Action.GENTLER in wishes:
        visit.plan = tuple(map(adapting.halved, visit.plan))
    if Action.SHORTEN in wishes:
        visit.plan = visit.plan[: max(1, len(visit.plan) // 2)]
    planning.check_placement(step)
