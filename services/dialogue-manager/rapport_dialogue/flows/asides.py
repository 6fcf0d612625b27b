"""What may be said at any question, which is then asked again."""

from rapport_dialogue import reasoner
from rapport_dialogue.flows import (
    asking,
    complaints,
    correcting,
    explaining,
    facts,
    farewell,
    forgetting,
    identity,
    recalling,
    routine,
)
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

_FOLLOW_UPS = ("tell_more", "shorter", "knew_that")
INTENTS = (
    *("goodbye", "why", "repeat", "slower", "forget_me", "forget_that", "wait", "less_talk"),
    *("more_talk", "privacy", "about_me", "recall", "guest", "forgot_pin", *_FOLLOW_UPS),
)


def handle(step: Step, heard: Heard) -> bool:
    visit, intent = step.visit, heard.intent
    topic, visit.topic = visit.topic, None
    follows_up = intent in _FOLLOW_UPS and topic is Rule.EXPLAIN
    if visit.stage is Stage.HURT and heard.answer == "no" and "that_is_all" in heard.cues:
        return False
    if visit.stage is Stage.HURT and intent == "repeat":
        if visit.unclear >= asking.MAX_UNCLEAR - 1:
            return False  # it has been asked enough, and has a careful way out
        visit.unclear += 1
    if intent == "goodbye" and _may_be_misheard(step, heard):
        asking.put_off(step)
        step.ask(Stage.STOPPED, Rule.UNCLEAR, "ask_carry_on")
    elif intent == "goodbye":
        complaints.note(step, heard)
        farewell.leave(step)
    elif follows_up or intent == "why":
        explaining.explain(step, heard)
    elif intent == "repeat" and (Action.REPEAT not in reasoner.requested(heard) or visit.attempt):
        asking.again(step, action=Action.REPEAT)
    elif intent == "forget_me" and visit.stage is not Stage.FORGET:
        forgetting.request(step)
    elif identity.takes_back(step, heard):
        pass
    elif intent == "forget_that":
        forgetting.one_thing(step, heard)
    elif intent in ("guest", "forgot_pin") and visit.identifying:
        identity.as_guest(step, Rule.GUEST, intent)
    elif intent == "about_me":
        correcting.tell(step)
    elif intent == "recall":
        recalling.ask(step, heard)
    elif heard.has("dispute") and correcting.can_be_meant(step, topic):
        correcting.dispute(step, heard)
    elif intent == "wait" and not visit.plan:
        step.say(Rule.REPLY, "take_your_time")
    else:
        return _manner(step, heard)
    return True


def _may_be_misheard(step: Step, heard: Heard) -> bool:
    """Words that may be no goodbye, where none is likely, do not end a visit unasked."""
    likely = step.visit.stage in (Stage.TALK, Stage.ANYTHING_ELSE, Stage.STOPPED, None)
    return not heard.meaning.is_sure and not heard.typed and not likely


def _manner(step: Step, heard: Heard) -> bool:
    """How the robot talks, and replies that are always the same."""
    visit = step.visit
    if heard.intent == "slower":
        visit.patience = facts.PATIENCE
        facts.keep(step, heard, "preference", "patience", "more")
        step.say(Rule.SLOW_DOWN, "slower")
    elif heard.intent in ("less_talk", "more_talk"):
        visit.quiet = heard.intent == "less_talk"
        if not visit.mode_is_fixed:
            visit.mode = "scripted" if visit.quiet else "adaptive"
        step.say(Rule.MODE, heard.intent, mode=visit.mode)
        if visit.quiet and visit.plan and visit.stage in (Stage.NEXT, Stage.OFFER_THING):
            routine.carry_on(step)
            return True
    elif heard.has("may_name", "may_not_name"):
        way = "private" if heard.has("may_not_name") else "aloud"
        facts.keep(step, heard, "preference", "health", way)
        if way == "private":
            visit.named = frozenset()
        step.say(Rule.NOTE_FACT, f"health_{way}")
    elif heard.intent == "privacy":
        step.say(Rule.CONSENT, visit.what_a_guest_leaves if visit.guest else "privacy")
    elif heard.intent == "forgot_pin":
        step.say(Rule.PIN, "reset_pin")
    elif heard.intent == "sad_news":
        step.say(Rule.REPLY, "condolence")
        if not visit.identifying and not visit.plan:
            step.ask(Stage.TALK, Rule.REPLY, "listening")
            return True
    else:
        return False
    asking.carry_on(step)
    return True
