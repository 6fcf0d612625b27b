"""Consent, name and PIN, in whatever order they come. Nothing personal is said before the PIN."""

from dataclasses import dataclass, replace
from typing import Any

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
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Signal, Skill, Step, Why
from rapport_dialogue.engine.inputs import PIN_LENGTH
from rapport_dialogue.safety import concerns
from rapport_dialogue.safety.watch import MAX_NAME

MAX_MISSES = 3

_GIVING_UP = ("no", "skip", "unsure")
_EXPECTS = {"name": "name", "pin": "digits"}


@dataclass(repr=False)
class Identity(Skill):
    is_aside = True
    needs_person = False
    notices = (Signal,)

    consent: Consent | None = None
    called: str | None = None
    name_doubtful: bool = False
    pin: str | None = None
    pin_doubtful: bool = False
    ask_pin_again: bool = False
    """Their PIN was sent, or was not kept, and no answer came of it."""
    misses: int = 0
    changing_pin: Profile | None = None
    """They are known, and are choosing a better PIN first."""

    def proceed(self, step: Step) -> None:
        """Ask for the first thing that is missing or doubtful."""
        visit = step.visit
        if not visit.identifying:
            return
        if step.opening and step.heard and visit.returning is None:
            self._volunteered(step, step.heard)
        chooses, name = not visit.returning or self.changing_pin, self.called or ""
        if visit.returning is None:
            self._ask(step, "met_before", "greet_by_name" if name else "greet", "greet", name=name)
        elif not visit.returning and not self.consent:
            if not step.follows("consent"):
                step.say("nice_to_meet", "consent")
            self.ask(step, "consent", "ask_consent", "consent", weight="consent")
        elif not name:
            both = visit.returning and not self.pin
            self._ask(step, "name", "ask_name_and_pin" if both else "ask_name", "name")
        elif self.name_doubtful and not visit.returning:
            self._ask(step, "confirm_name", "confirm_name", "name", name=name)
        elif self.ask_pin_again:
            self.pin, self.ask_pin_again = None, False
            self._ask(step, "pin", "ask_pin_again")
        elif not self.pin:
            self._ask(step, "pin", "ask_new_pin" if chooses else "ask_pin", name=name)
        elif chooses and is_guessable(self.pin):
            self.pin = None
            self._ask(step, "pin", "pin_taken")
        elif chooses and self.pin_doubtful:
            self._ask(step, "pin", "confirm_pin")
        else:
            self._submit(step)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        visit, asked = step.visit, question.id
        if self.consent and heard.has("take_back") and not (heard.name or heard.digits):
            self._as_guest(step, "guest")
        elif asked == "met_before" and (heard.answer or heard.intent == "unsure"):
            self._take(step, heard)
            visit.returning = heard.answer == "yes"
        elif asked == "met_before" or (visit.returning and heard.denies("met_before")):
            return self._volunteered(step, heard)
        elif asked == "consent":
            return self._consents(step, question, heard)
        elif asked == "pin" and self.pin and len(heard.digits) == PIN_LENGTH:
            self._confirm_pin(step, heard)
        elif self._take(step, heard) or (asked == "confirm_name" and heard.answer == "yes"):
            self.name_doubtful &= asked != "confirm_name"
        elif (asked == "confirm_name" and heard.answer == "no") or (
            not visit.returning and heard.has("dispute", "someone_else")
        ):
            self._ask(step, "name", "ask_spelling", "name")
        elif asked == "retry" and heard.answer == "yes":
            self.called = None
            self._ask(step, "name", "retry_name", "name")
        elif heard.intent in _GIVING_UP and not heard.digits and asked != "confirm_name":
            self._as_guest(step, "guest" if asked == "name" else "give_up_identity")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        declined = why in ("skipped", "cancelled") and not self.changing_pin
        self._as_guest(step, "guest" if declined else "give_up_identity")

    def undone(self, step: Step) -> None:
        step.visit.guest = False
        if self.question and self.question.id == "met_before":
            step.visit.returning = None

    def hears(self, step: Step, heard: Heard) -> bool:
        about_the_pin = step.visit.asks == "pin" and heard.has("what_a_pin_is", "poor_memory")
        return about_the_pin or (self in step.stack and heard.has("guest", "forgot_pin"))

    def hear(self, step: Step, heard: Heard) -> None:
        if heard.has("guest", "forgot_pin"):
            self._as_guest(step, "forgot_pin" if heard.has("forgot_pin") else "guest")
        else:
            step.say(f"on_{heard.topic}", "pin")

    def notice(self, step: Step, event: Signal) -> None:
        if event.what == "alert" and self.pin:
            self.pin, self.question = None, None
        elif event.what == "guest":
            self._as_guest(step, "guest")

    def replied(self, step: Step, reply: IdentityChecked | None) -> None:
        pin, self.pin, self.ask_pin_again = self.pin, None, False
        if reply is None or reply.outcome == "unavailable":
            self._as_guest(step, "memory_unavailable", "memory_unavailable")
        elif reply.profile and reply.outcome == "known" and pin and is_guessable(pin):
            self.changing_pin, self.misses = reply.profile, 0
            self._ask(step, "pin", "change_pin")
        elif reply.profile:
            if reply.outcome == "changed":
                step.say("pin_changed", "pin")
            self._welcome(step, reply.profile)
        elif self._may_try_again(step):
            if reply.outcome == "guessable":
                self._ask(step, "pin", "pin_taken")
            else:
                self._ask(step, "retry", "not_recognised", "not_recognised")

    def checkpointed(self) -> "Identity":
        if self.pin is None:
            return self
        held = self.question is not None and self.question.id != "pin"
        question, again = (self.question, False) if held else (None, True)
        return replace(self, pin=None, question=question, ask_pin_again=again)

    def _ask(self, step: Step, id: str, line: str, rule: str = "pin", **details: str) -> None:
        how: dict[str, Any] = {"expect": _EXPECTS.get(id, "yes-no"), "details": details}
        how["takes"] = ("introduction", *(("take_back", "dispute") if self.consent else ()))
        how["hints"] = "names" if line in ("ask_name_and_pin", "retry_name") else ""
        how["buttons"] = {"greet": "met", "confirm_pin": line}.get(line, "")
        self.ask(step, id, line, rule, **how)

    def _volunteered(self, step: Step, heard: Heard) -> bool:
        """Whether the words give a name, or say if the two have met."""
        took = self._take(step, heard)
        met = heard.has("met_before") or bool(heard.name and "again" in heard.cues)
        if heard.denies("met_before"):
            step.visit.returning = False
        elif self.pin or met:
            step.visit.returning = True
        return took or step.visit.returning is not None

    def _consents(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.consents:
            self.consent = Consent(time=heard.time, wording=question.text)
        elif heard.has("met_before"):
            step.visit.returning = True
        elif heard.answer == "no" or (heard.intent == "unsure" and question.asked > 1):
            self._as_guest(step, "guest")
            return True
        self._take(step, heard)
        return bool(self.consent or step.visit.returning)

    def _confirm_pin(self, step: Step, heard: Heard) -> None:
        """A new PIN that was misheard would lock them out, and one read back would be overheard."""
        if heard.digits == self.pin:
            self.pin_doubtful = False
        elif self._may_try_again(step):
            step.say("pin_differs", "pin")
            self._take(step, heard)

    def _take(self, step: Step, heard: Heard) -> bool:
        """Whether the turn held a name or a PIN."""
        is_pin = len(heard.digits) == PIN_LENGTH
        if heard.name:
            self.called, self.name_doubtful = heard.name[:MAX_NAME], heard.doubtful
            concerns.claim(step, self.called)
        if is_pin:
            self.pin, self.pin_doubtful = heard.digits, not heard.typed
        return bool(heard.name or is_pin)

    def _may_try_again(self, step: Step) -> bool:
        self.misses, self.pin = self.misses + 1, None
        if self.misses >= MAX_MISSES:
            self._as_guest(step, "give_up_identity", "not_recognised")
        return step.visit.identifying

    def _submit(self, step: Step) -> None:
        request: Event
        if self.changing_pin:
            request = step.emit(PinChangeRequested, person=self.changing_pin.person, pin=self.pin)
        elif step.visit.returning:
            request = step.emit(IdentityClaimed, name=self.called, pin=self.pin)
        else:
            request = step.emit(
                EnrolmentRequested, name=self.called, pin=self.pin, consent=self.consent
            )
        self.ask_pin_again = True
        step.wait_for(self, "identity", request.id, heeds="urgent")

    def _welcome(self, step: Step, profile: Profile) -> None:
        step.stack.finish(self)
        concerns.know(step, profile)
        if step.visit.returning:
            step.say("welcome_back", "recognise", name=step.visit.called)
            return
        step.say("enrolled", "consent")
        if any(concern.kind == "namesake" for concern in profile.concerns):
            step.say("namesake", "consent")

    def _as_guest(self, step: Step, line: str, rule: str = "guest") -> None:
        """Whoever only gave up on a better PIN is known all the same."""
        if self.changing_pin and line != "guest":
            step.say("pin_unchanged", "pin")
            self._welcome(step, self.changing_pin)
        else:
            step.stack.finish(self)
            facts.become_guest(step.visit)
            step.say(line, rule)
