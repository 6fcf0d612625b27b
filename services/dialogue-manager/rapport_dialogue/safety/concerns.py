"""Passing on to the staff what they should know, and telling the person so."""

from rapport.events.concerns import ConcernRaised
from rapport.events.dialogue import Percept
from rapport.events.memory import Concern, ConcernKind, Profile
from rapport.language.acts import ConcernSign
from rapport_dialogue import facts
from rapport_dialogue.engine import Step
from rapport_dialogue.safety import gate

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


def know(step: Step, profile: Profile) -> None:
    """What was said before the PIN is theirs, and newer than the profile."""
    visit = step.visit
    told, passed_on = visit.facts, visit.concerns
    visit.profile, visit.facts, visit.undo = profile, profile.facts, ()
    visit.concerns = (*profile.concerns, *passed_on)
    for fact in told:
        facts.hold(step, fact)
    for concern in passed_on:
        _send(step, concern)
    step.stack.send("known")


def claim(step: Step, name: str) -> None:
    """Someone who fails their PIN may sign in later, and must not leave a pause behind."""
    if name != step.visit.claimed:
        step.visit.claimed = name
        for concern in step.visit.concerns:
            _send(step, concern)


def note(step: Step, sign: ConcernSign, words: str) -> None:
    kind, pauses = _SIGNS[sign]
    pass_on(step, kind, words, pauses=pauses)


def report(step: Step, sign: ConcernSign, said: Percept) -> None:
    """Pass it on, say so, and leave on the stack only what may still be done."""
    visit, underway = step.visit, step.visit.underway
    note(step, sign, said.text)
    paused = gate.pause(step.robot)
    step.halt()
    with step.citing(percepts=[said]):
        line = f"sorry_{sign}" if sign in ("unsteady", "distress") else "sorry_concern"
        stops = underway and (paused or underway.begun)
        step.say(line, "concern", action="STOP_ROUTINE" if stops else None)
        tell(step)
    if not paused:
        step.stack.send("distress" if sign == "distress" else "unwell")
    elif not (visit.identifying or visit.leaving or (step.heard and step.heard.has("goodbye"))):
        refuse(step)


def tell(step: Step) -> None:
    visit = step.visit
    line = "passed_on" if visit.profile else "passed_on_unknown"
    step.say("passed_on_in_study" if visit.trial and visit.guest else line, "concern")


def refuse(step: Step) -> None:
    """Exercise is paused. It is said in general words, since others may be listening."""
    own = gate.pause(step.robot) == "concern"
    step.stack.clear(keep=lambda s: bool(s.question and s.question.weight in ("consent", "safety")))
    step.visit.deferred, step.visit.undo = None, ()
    step.say("no_more_today" if own else "paused_by_somebody", "paused")


def _send(step: Step, concern: Concern) -> None:
    """Words are kept only with consent."""
    kept = concern if step.visit.profile else concern.model_copy(update={"words": ""})
    claimed = None if step.visit.person else step.visit.claimed
    step.emit(ConcernRaised, person=step.visit.person, concern=kept, claimed=claimed)
