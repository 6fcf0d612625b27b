"""Pausing a visit while a part of Rapport is away, and taking it up again."""

from dataclasses import replace

from rapport.events.robot import HearingChanged
from rapport_dialogue.flows import asking, doubts, farewell
from rapport_dialogue.inputs import Outage
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING, Question, Stage


def begin(step: Step, outage: Outage) -> None:
    robot, visit = step.robot, step.visit
    robot.hearing, robot.before_turn = False, None
    if outage.part != "link":
        if doubts.is_urgent(step):
            doubts.confirm(step)  # their answer would go unheard
        if visit.stage in HELPING or visit.leaving:
            return
        # A robot that could not hear "stop" must not lead an exercise.
        if outage.part == "hearing":  # of a microphone, the gateway has told them itself
            step.hush()
            step.halt()
            step.say(Rule.OUTAGE, "hearing_lost")
    if visit.stage is Stage.EXERCISE:
        again = step.coach.lines.render("ask_ready_again")
        visit.attempt, visit.question = None, Question(Stage.NEXT, Rule.OUTAGE, again)
    robot.outage = outage


def microphone(step: Step, event: HearingChanged) -> None:
    outage = step.robot.outage
    if not (event.working or outage):
        begin(step, Outage("microphone", step.now))
    elif event.working and outage and outage.part == "microphone":
        recover(step)


def expire(step: Step) -> None:
    """After so long, whoever stands there may be somebody else."""
    outage = step.robot.outage
    if outage and step.visit.stage in HELPING and outage.part != "link":
        step.robot.outage = None
    elif outage and step.now - outage.since >= step.coach.settings.outage_wait_s:
        step.robot.outage = None
        if outage.part == "link":
            farewell.end(step, "robot_lost")
        else:
            step.say(Rule.OUTAGE, "hearing_still_lost")
            farewell.leave(step, "robot_lost", Rule.OUTAGE)


def recover(step: Step) -> None:
    """Whatever was said meanwhile may be lost, so the open question is asked again."""
    robot, visit = step.robot, step.visit
    noticed, robot.outage = robot.outage, None
    robot.hearing, robot.before_turn, robot.active_at = False, None, step.now
    visit.prompted = False
    exercising = visit.stage is Stage.EXERCISE  # they may have said "stop", unheard
    if noticed or exercising:
        step.hush()
        step.halt()
        robot.speech, robot.pointing = (), None
    if visit.waiting or visit.leaving or robot.lost_at is not None or robot.speaking:
        return
    step.say(Rule.OUTAGE, "back_again" if noticed else "missed_a_moment")
    if exercising:
        step.ask(Stage.NEXT, Rule.OUTAGE, "ask_ready_again")
    else:
        ask_again(step)


def ask_again(step: Step) -> None:
    """In words alone: a motion that may have run is never run again."""
    asking.again(step)
    step.robot.speech = tuple(replace(sentence, still=True) for sentence in step.robot.speech)
