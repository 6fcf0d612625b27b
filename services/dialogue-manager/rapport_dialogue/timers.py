"""What happens because time has passed."""

from rapport_dialogue.flows import (
    asking,
    consulting,
    doubts,
    explaining,
    farewell,
    forgetting,
    helping,
    identity,
    recalling,
    watching,
)
from rapport_dialogue.inputs import Composed
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import HELPING, Stage, Wait, Waiting

STALLED_S = 45  # no sentence or turn lasts this long, so its closing event was lost


def tick(step: Step) -> None:
    robot, visit = step.robot, step.visit
    quiet_s = step.now - robot.active_at
    if robot.lost_at is not None:
        if step.now - robot.lost_at >= step.coach.settings.link_wait_s:
            farewell.end(step, "robot_lost")
    elif robot.outage:
        return
    elif visit.waiting:
        if step.now >= visit.waiting.until:
            _give_up_waiting(step, visit.waiting)
    elif robot.speech or robot.hearing:
        if quiet_s >= STALLED_S:
            robot.speech, robot.hearing = (), False
    elif visit.stage in HELPING:
        helping.tick(step, quiet_s >= _patience_s(step))
    elif visit.stage is Stage.EXERCISE and visit.attempt and not visit.attempt.by_word:
        watching.tick(step)
    elif quiet_s >= _patience_s(step):
        _silence(step)


def _give_up_waiting(step: Step, waiting: Waiting) -> None:
    if waiting.on is Wait.MODEL:
        consulting.composed(step, Composed(waiting.request, None))
        return
    step.visit.waiting = None
    if waiting.on is Wait.IDENTITY:
        identity.checked(step, None)
    elif waiting.on is Wait.ERASURE:
        forgetting.erased(step, None)
    elif waiting.on is Wait.FORGETTING:
        forgetting.forgot_one_thing(step, None)
    elif waiting.on is Wait.RECALL:
        recalling.recalled(step, waiting, None)
    else:
        explaining.explained(step, None)


def _patience_s(step: Step) -> float:
    settings, visit = step.coach.settings, step.visit
    typing = not visit.spoken and visit.stage not in HELPING
    unhurried = typing or visit.stage in (Stage.RESTING, Stage.EXERCISE)
    if visit.doubt and visit.doubt.about == "floor":
        return settings.silence_s
    if unhurried or not step.robot.capabilities.microphone:
        return settings.typing_s
    return settings.silence_s * visit.patience


def _silence(step: Step) -> None:
    visit = step.visit
    if doubts.is_urgent(step) or (visit.doubt and visit.prompted):
        doubts.confirm(step)
    elif visit.prompted:
        farewell.leave(step, "silence", Rule.SILENCE)
    else:
        visit.prompted = True
        step.say(Rule.SILENCE, "take_your_time")
        asking.again(step)
