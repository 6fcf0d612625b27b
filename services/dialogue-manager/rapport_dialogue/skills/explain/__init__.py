"""Puts "why did you do that?" to the explainer, and speaks its answer."""

from dataclasses import dataclass

from rapport.events.explanation import (
    ExplanationContinued,
    ExplanationGiven,
    ExplanationRequested,
    FollowUp,
)
from rapport_dialogue.engine import Heard, Skill, Step

_FOLLOW_UPS: dict[str, FollowUp] = {
    "tell_more": "more",
    "no_help": "more",
    "shorter": "shorter",
    "simpler": "shorter",
    "knew_that": "knew",
}
_OF_THE_RECORD = ("what_happened", "whether", "rule")
# The line for "how sure are you?", by the rule of what it asks about.
_SURENESS = {
    "model_reply": "sure_of_model",
    "advise": "sure_of_advice",
    "credit_seen": "sure_of_camera",
    "cue": "sure_of_camera",
    "progress": "sure_of_camera",
    "recap": "sure_of_record",
    "recall": "sure_of_record",
    "about_you": "sure_of_record",
}


@dataclass(repr=False)
class Explain(Skill):
    starts_on = ("why", "how_sure", "no_help")
    is_aside = True
    lasts = ("sure", "went_on")
    needs_person = False

    sure: bool = False
    """Its last answer came from the record."""
    went_on: bool = False
    """It has said more, since the last answer did not help."""

    def hears(self, step: Step, heard: Heard) -> bool:
        follows_up = step.follows("explain") and heard.has(*_FOLLOW_UPS)
        return follows_up or heard.has(*self.starts_on)

    def catches(self, step: Step, heard: Heard) -> bool:
        return heard.has(*_OF_THE_RECORD)

    def hear(self, step: Step, heard: Heard) -> None:
        visit, sights, follows = step.visit, step.robot.sights, step.follows("explain")
        if heard.has("how_sure"):
            lines = [line for rule, line in _SURENESS.items() if step.follows(rule)]
            step.say("sure_of_record" if follows and self.sure else (*lines, "sure_of_nothing")[0])
            return
        if heard.has("no_help") and (self.went_on or not follows):
            step.say("sorry_no_help")
            return
        self.went_on = heard.has("no_help")
        follow_up = next((way for what, way in _FOLLOW_UPS.items() if heard.has(what)), None)
        request = step.emit(
            ExplanationRequested,
            question=heard.masked,
            person=visit.profile.person if visit.profile else None,
            follow_up=None if heard.has("why") else follow_up,
            strangers=2 * sum(seen.others > 0 for seen in sights) > len(sights),
            stream=True,
            without=visit.trial.condition.without if visit.trial else (),
        )
        self._await(step, request.id)

    def replied(self, step: Step, reply: ExplanationContinued | ExplanationGiven | None) -> None:
        if isinstance(reply, ExplanationContinued):
            step.speak(reply.text, "explain", decided_by="model")
            self._await(step, reply.cause or "")
            return
        self.sure = bool(reply and reply.sure)
        if reply is None:
            step.say("cannot_explain", "explain")
        elif reply.rest:
            step.speak(reply.rest, "explain", decided_by=reply.written_by)

    def _await(self, step: Step, request: str) -> None:
        settings = step.coach.settings
        seconds = settings.service_wait_s + settings.model_wait_s * step.coach.has_model
        step.wait_for(self, "explanation", request, seconds)
