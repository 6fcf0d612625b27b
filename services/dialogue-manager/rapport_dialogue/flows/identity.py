"""Consent, name and PIN, in whatever order they come. Nothing personal is said before the PIN."""

from rapport.events.base import Event
from rapport.events.memory import (
    Consent,
    EnrolmentRequested,
    IdentityChecked,
    IdentityClaimed,
    PinChangeRequested,
    Profile,
)
from rapport.pins import is_guessable
from rapport_dialogue.flows import asking, concerns, facts, recording, starting
from rapport_dialogue.inputs import Heard
from rapport_dialogue.reading import PIN_LENGTH
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Question, Stage, Wait

MAX_MISSES = 3
MAX_NAME = 100

_GIVING_UP = ("no", "skip", "unsure")


def volunteered(step: Step, heard: Heard) -> bool:
    """Whether the opening words already say if the two have met."""
    _take(step, heard)
    met = heard.has("met_before") or bool(heard.name and "again" in heard.cues)
    if heard.denies("met_before"):
        step.visit.returning = False
    elif step.visit.pin or (step.visit.name and met):
        step.visit.returning = True
    else:
        return False
    _proceed(step)
    return True


def met(step: Step, heard: Heard) -> None:
    if heard.answer or heard.intent == "unsure":
        _take(step, heard)
        step.visit.returning = heard.answer == "yes"
        _proceed(step)
    elif volunteered(step, heard):
        return
    elif heard.name:
        step.ask(Stage.MET, Rule.GREET, "greet_by_name", name=heard.name[:MAX_NAME])
    else:
        asking.unclear(step)


def consent(step: Step, heard: Heard) -> None:
    if heard.consents:
        wording = step.coach.lines.render("ask_consent")
        step.visit.consent = Consent(time=heard.time, wording=wording)
        _take(step, heard)
        _proceed(step)
    elif heard.has("met_before"):
        step.visit.returning = True
        _take(step, heard)
        _proceed(step)
    elif heard.answer == "no" or heard.intent in _GIVING_UP:
        as_guest(step, Rule.GUEST, "guest")
    elif _take(step, heard):
        asking.again(step)
    else:
        asking.unclear(step)


def name(step: Step, heard: Heard) -> None:
    if step.visit.returning and heard.denies("met_before"):
        volunteered(step, heard)
    elif _take(step, heard):
        _proceed(step)
    elif heard.intent in ("no", "skip"):
        as_guest(step, Rule.GUEST, "guest")
    else:
        asking.unclear(step)


def confirm_name(step: Step, heard: Heard) -> None:
    if _take(step, heard) or heard.answer == "yes":
        step.visit.name_doubtful = False
        _proceed(step)
    elif heard.answer == "no":
        _ask_to_spell(step)
    else:
        asking.unclear(step)


def pin(step: Step, heard: Heard) -> None:
    if _take(step, heard):
        _proceed(step)
    elif not step.visit.returning and (heard.has("dispute") or heard.intent == "someone_else"):
        _ask_to_spell(step)
    elif not heard.digits and heard.intent in _GIVING_UP:
        as_guest(step, Rule.GUEST, "give_up_identity")
    else:
        asking.unclear(step)


def confirm_pin(step: Step, heard: Heard) -> None:
    """A new PIN that was misheard would lock them out, and one read back would be overheard."""
    if len(heard.digits) != PIN_LENGTH:
        pin(step, heard)
    elif heard.digits == step.visit.pin:
        _submit(step)
    elif _may_try_again(step):
        step.say(Rule.PIN, "pin_differs")
        _take(step, heard)
        _proceed(step)


def checked(step: Step, reply: IdentityChecked | None) -> None:
    """`reply` is none when memory-profiler did not answer in time."""
    visit = step.visit
    if reply is None or reply.outcome == "unavailable":
        as_guest(step, Rule.MEMORY_UNAVAILABLE, "memory_unavailable")
    elif reply.profile and reply.outcome == "known" and visit.pin and is_guessable(visit.pin):
        visit.changing_pin, visit.pin, visit.misses = reply.profile, None, 0
        step.ask(Stage.PIN, Rule.PIN, "change_pin", again="change_pin_again")
    elif reply.profile:
        if reply.outcome == "changed":
            step.say(Rule.PIN, "pin_changed")
        _welcome(step, reply.profile)
    elif _may_try_again(step):
        if reply.outcome == "guessable":
            step.ask(Stage.PIN, Rule.PIN, "pin_taken")
        else:
            step.ask(Stage.RETRY, Rule.NOT_RECOGNISED, "not_recognised")


def takes_back(step: Step, heard: Heard) -> bool:
    """Whether they think better of their consent before anything has been stored."""
    visit = step.visit
    asked = visit.identifying and (visit.consent or visit.stage is Stage.CONSENT)
    if asked and heard.has("take_back"):
        as_guest(step, Rule.GUEST, "guest")
        return True
    return False


def retry(step: Step, heard: Heard) -> None:
    if heard.denies("met_before"):
        volunteered(step, heard)
    elif _take(step, heard):
        _proceed(step)
    elif heard.answer == "yes":
        step.visit.name = None
        step.ask(Stage.NAME, Rule.NAME, "retry_name")
    elif heard.answer == "no" or heard.intent in _GIVING_UP:
        as_guest(step, Rule.GUEST, "give_up_identity")
    else:
        asking.unclear(step)


def know(step: Step, profile: Profile) -> None:
    step.visit.profile, step.visit.pin, step.visit.changing_pin = profile, None, None
    facts.load(step, profile)
    concerns.load(step, profile)


def _welcome(step: Step, profile: Profile) -> None:
    know(step, profile)
    if step.visit.returning:
        step.say(Rule.RECOGNISE, "welcome_back", name=profile.name)
    else:
        step.say(Rule.CONSENT, "enrolled")
        if any(concern.kind == "namesake" for concern in profile.concerns):
            step.say(Rule.CONSENT, "namesake")
    recording.offer(step)


def as_guest(step: Step, rule: Rule, line: str) -> None:
    """Whoever only gave up on a better PIN is known all the same."""
    if step.visit.changing_pin and line != "guest":
        step.say(Rule.PIN, "pin_unchanged")
        _welcome(step, step.visit.changing_pin)
        return
    become_guest(step)
    step.say(rule, line)
    starting.offer(step)


def become_guest(step: Step) -> None:
    visit = step.visit
    visit.guest, visit.unsaved = True, ()
    visit.profile = visit.name = visit.pin = visit.consent = None
    visit.trial = visit.recording = visit.changing_pin = None


def _take(step: Step, heard: Heard) -> bool:
    """Whether the turn held a name or a PIN."""
    visit, is_pin = step.visit, len(heard.digits) == PIN_LENGTH
    if heard.name:
        visit.name, visit.name_doubtful = heard.name[:MAX_NAME], heard.doubtful
        concerns.claim(step, visit.name)
    if is_pin:
        visit.pin, visit.pin_doubtful = heard.digits, not heard.typed
    return bool(heard.name or is_pin)


def _proceed(step: Step) -> None:
    """Ask for the first thing that is missing or doubtful."""
    visit = step.visit
    chooses = not visit.returning or visit.changing_pin
    if not visit.returning and not visit.consent:
        step.say(Rule.CONSENT, "nice_to_meet")
        step.ask(Stage.CONSENT, Rule.CONSENT, "ask_consent", again="ask_consent")
    elif not visit.name:
        both = visit.returning and not visit.pin
        step.ask(Stage.NAME, Rule.NAME, "ask_name_and_pin" if both else "ask_name")
    elif visit.name_doubtful and not visit.returning:
        step.ask(Stage.CONFIRM_NAME, Rule.NAME, "confirm_name", name=visit.name)
    elif not visit.pin and not chooses:
        step.ask(Stage.PIN, Rule.PIN, "ask_pin")
    elif not visit.pin:
        step.ask(Stage.PIN, Rule.PIN, "ask_new_pin", name=visit.name)
    elif chooses and is_guessable(visit.pin):
        visit.pin = None
        step.ask(Stage.PIN, Rule.PIN, "pin_taken")
    elif chooses and visit.pin_doubtful:
        step.ask(Stage.CONFIRM_PIN, Rule.PIN, "confirm_pin")
    else:
        _submit(step)


def _ask_to_spell(step: Step) -> None:
    step.ask(Stage.NAME, Rule.NAME, "ask_spelling")


def _may_try_again(step: Step) -> bool:
    step.visit.misses += 1
    step.visit.pin = None
    if step.visit.misses >= MAX_MISSES:
        as_guest(step, Rule.NOT_RECOGNISED, "give_up_identity")
    return step.visit.identifying


def _submit(step: Step) -> None:
    visit = step.visit
    request: Event
    if visit.changing_pin:
        request = step.emit(PinChangeRequested, person=visit.changing_pin.person, pin=visit.pin)
    elif visit.returning:
        request = step.emit(IdentityClaimed, name=visit.name, pin=visit.pin)
    else:
        request = step.emit(
            EnrolmentRequested, name=visit.name, pin=visit.pin, consent=visit.consent
        )
    # Whatever interrupts the wait comes back to a question that can be asked again.
    visit.question = Question(Stage.PIN, Rule.PIN, step.coach.lines.render("ask_pin_again"))
    step.wait_for(Wait.IDENTITY, request.id)
