"""Passing on to the staff what they should know, and telling the person so."""

from rapport.events.concerns import ConcernRaised, PausesListed
from rapport.events.dialogue import Percept
from rapport.events.memory import Concern, ConcernKind, Profile
from rapport.language.acts import ConcernSign
from rapport_dialogue import gate
from rapport_dialogue.flows import asking, farewell, greeting, routine, talk
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

MAX_OF_A_KIND = 5  # in one visit

# The kind of concern for each sign, and whether it pauses exercise.
_SIGNS: dict[ConcernSign, tuple[ConcernKind, bool]] = {
    "fall": ("fall", True),
    "illness": ("illness", True),
    "symptom": ("symptom", True),
    "unsteady": ("symptom", False),
    "minor_illness": ("illness", False),
    "distress": ("distress", False),
}


def pass_on(
    step: Step, kind: ConcernKind, words: str, *, pauses: bool, alerted: bool = False
) -> None:
    """Send it at once, unless the staff have it already: each one takes them a review."""
    visit, robot = step.visit, step.robot
    today = [c for c in visit.concerns if c.kind == kind and c.time >= visit.started]
    as_grave = [c for c in today if c.pauses >= pauses and c.alerted >= alerted]
    one_event = kind in ("fall", "illness") or alerted
    if len(as_grave) >= MAX_OF_A_KIND or any(one_event or c.words in words for c in as_grave):
        return
    concern = Concern(time=step.now, kind=kind, words=words, pauses=pauses, alerted=alerted)
    visit.concerns += (concern,)
    robot.guest_concern |= pauses and visit.person is None
    robot.alert_concern |= alerted
    _send(step, concern)


def load(step: Step, profile: Profile) -> None:
    """What was passed on before the PIN is theirs, and is sent again as such."""
    today, step.visit.concerns = step.visit.concerns, profile.concerns
    for concern in today:
        _send(step, concern)
    step.visit.concerns += today


def claim(step: Step, name: str) -> None:
    """Someone who fails their PIN may sign in later, and must not leave a pause behind."""
    if name != step.visit.claimed:
        step.visit.claimed = name
        for concern in step.visit.concerns:
            _send(step, concern)


def listed(step: Step, pauses: PausesListed) -> None:
    if pauses.visit == step.visit.id:
        step.robot.guest_concern, step.robot.alert_concern = pauses.of_a_guest, pauses.alerted


def note(step: Step, sign: ConcernSign, words: str) -> None:
    kind, pauses = _SIGNS[sign]
    pass_on(step, kind, words, pauses=pauses)


def report(step: Step, sign: ConcernSign, said: Percept, *, parting: bool = False) -> None:
    """Pass it on, say so, and go on with whatever may still be done."""
    visit = step.visit
    note(step, sign, said.text)
    stops = bool(visit.plan and gate.pause(step.robot))
    step.halt()
    with step.citing(percepts=[said]):
        line = f"sorry_{sign}" if sign in ("unsteady", "distress") else "sorry_concern"
        step.say(Rule.CONCERN, line, action=Action.STOP if stops or visit.attempt else None)
        tell(step)
    if parting or visit.leaving:
        farewell.leave(step)
    elif visit.question is None:
        greeting.greet(step)
    elif visit.identifying or visit.stage in (Stage.FORGET, Stage.RECORD):
        asking.again(step)
    elif gate.pause(step.robot):
        refuse(step)
    elif visit.plan:
        if sign != "distress":
            visit.attempt, visit.sitting = None, False
        step.ask(Stage.GO_ON, Rule.CONCERN, "ask_go_on")
    else:
        asking.carry_on(step)


def tell(step: Step) -> None:
    visit = step.visit
    line = "passed_on" if visit.profile else "passed_on_unknown"
    step.say(Rule.CONCERN, "passed_on_in_study" if visit.trial and visit.guest else line)


def refuse(step: Step) -> None:
    """Exercise is paused. It is said in general words, since others may be listening."""
    visit = step.visit
    routine.close(step, "stopped")
    visit.plan, visit.focus, visit.deferred = (), None, None
    own = gate.pause(step.robot) == "concern"
    step.say(Rule.PAUSED, "no_more_today" if own else "paused_by_somebody")
    talk.anything_else(step)


def mention_those_of_the_robot(step: Step, profile: Profile) -> None:
    """A concern that did not come from their words is news to them."""
    since = profile.last_visit.started if profile.last_visit else 0
    if any(c.kind == "absence" and c.time > since for c in profile.concerns):
        step.say(Rule.ABSENCE, "absence")


def _send(step: Step, concern: Concern) -> None:
    """Words are kept only with consent."""
    kept = concern if step.visit.profile else concern.model_copy(update={"words": ""})
    claimed = None if step.visit.person else step.visit.claimed
    step.emit(ConcernRaised, person=step.visit.person, concern=kept, claimed=claimed)
