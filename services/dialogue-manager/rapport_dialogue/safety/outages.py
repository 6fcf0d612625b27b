"""Pausing a visit while a part of Rapport is away, and taking it up again."""

from dataclasses import replace

from rapport.events.robot import HearingChanged
from rapport_dialogue.engine import Step, repair, reply
from rapport_dialogue.engine.inputs import Outage
from rapport_dialogue.safety import doubting


def begin(step: Step, outage: Outage) -> None:
    robot, visit = step.robot, step.visit
    robot.hearing, robot.before_turn = False, None
    if outage.part != "link":
        if (doubt := doubting.open_doubt(step)) and doubting.is_urgent(step):
            doubt.confirm(step)  # their answer would go unheard
        if step.stack.get("helping") or visit.leaving:
            return
        # A robot that could not hear "stop" must not lead an exercise.
        if outage.part == "hearing":  # of a microphone, the gateway has told them itself
            step.hush()
            step.halt()
            step.say("hearing_lost", "outage")
    _end_movement(step)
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
    if outage and step.stack.get("helping") and outage.part != "link":
        step.robot.outage = None
    elif outage and step.now - outage.since >= step.coach.settings.outage_wait_s:
        step.robot.outage = None
        if outage.part == "link":
            reply.end(step, "robot_lost")
        else:
            step.say("hearing_still_lost", "outage")
            reply.leave(step, "robot_lost", "outage")


def recover(step: Step) -> None:
    """Whatever was said meanwhile may be lost, so the open question is asked again."""
    robot, visit = step.robot, step.visit
    noticed, robot.outage = robot.outage, None
    robot.hearing, robot.before_turn, robot.active_at = False, None, step.now
    visit.prompted = False
    if _end_movement(step) or noticed:  # they may have said "stop", unheard
        step.hush()
        step.halt()
        robot.speech, robot.pointing = (), None
    if visit.waiting or visit.leaving or robot.lost_at is not None or robot.speaking:
        return
    if not visit.stack:
        end_politely(step)
        return
    step.say("back_again" if noticed else "missed_a_moment", "outage")
    ask_again(step)


def end_politely(step: Step) -> None:
    """The visit was checkpointed by another release, and its skills cannot be taken up."""
    step.stack.start(step.coach.root)
    if step.visit.alert and not step.visit.alert.acknowledged:
        step.stack.start("helping")
    else:
        step.say("restarted", "outage")
        reply.leave(step, "restarted")


def ask_again(step: Step) -> None:
    """In words alone: a motion that may have run is never run again."""
    repair.resume(step)
    reply.close(step)
    step.robot.speech = tuple(replace(sentence, still=True) for sentence in step.robot.speech)


def _end_movement(step: Step) -> bool:
    front, question = step.visit.front, step.visit.question
    if moving := bool(front and question and question.movement):
        assert front
        front.question = None
    return moving
