"""Repeat, say it more simply, wait, skip, cancel, take back, silence, and not understood.

It is written once, and works at every skill's questions.
"""

from dataclasses import replace

from rapport.events.memory import Turn
from rapport_dialogue.engine import reply
from rapport_dialogue.engine.inputs import Heard
from rapport_dialogue.engine.question import MAX_ASKINGS
from rapport_dialogue.engine.step import Step
from rapport_dialogue.engine.visit import copied

_SIMPLER = ("simpler", "shorter")
_REPAIRS = (*_SIMPLER, "repeat", "wait", "skip", "take_back", "dispute")
_NOT_WORTH_REPEATING = ("unclear", "silence", "voice", "slow_down", "credit_seen", "credit_word")
_HINTS = {"yes-no": "say_yes_or_no", "name": "say_name_again", "digits": "say_four_digits"}


def is_one(step: Step, heard: Heard) -> bool:
    question = step.visit.question
    takes = question.takes if question else ()
    return heard.has(*_REPAIRS) and not (heard.topic in takes or heard.meaning.has(*takes))


def undo(step: Step, heard: Heard) -> tuple[Heard, bool]:
    """Go back one answer for "no wait, seated". Gives the words that are left to answer anew."""
    visit, corrects = step.visit, "correction" in heard.cues
    meant = visit.can_undo and (corrects or heard.has("dispute")) and not heard.complaints
    before, visit.undo = visit.undo, ()
    acts = [act for act in heard.acts if corrects or not act.implied]
    anew = heard.only([act for act in acts if act.what not in _REPAIRS])
    moving = visit.question and visit.question.movement
    if not meant or (moving and not anew.acts):
        return heard, False
    if moving:
        step.halt()
    kept = {skill.name for skill in before}
    step.stack.clear(keep=lambda skill: skill.name in kept)
    visit.stack = copied(before)
    if step.asked and (again := visit.question) and step.asked.wordings[0] == again.wordings[0]:
        visit.stack[-1].question = step.asked  # its count of askings goes on
    step.stack.call(visit.stack[-1], "undone")
    return anew, True


def mend(step: Step, heard: Heard) -> None:
    visit, front, question = step.visit, step.visit.front, step.visit.question
    if front is None or question is None or visit.waiting:
        return
    if heard.has(*_SIMPLER):
        step.clearly = True
        ask_again(step, "more_simply", plainly=True)
    elif heard.has("repeat"):
        step.clearly = question.asked > 1
        repeat(step)
    elif question.weight == "safety":
        not_understood(step, heard)
    elif heard.has("dispute"):
        ask_again(step, "sorry_again")
    elif heard.has("take_back", "skip"):
        reply.give_up(step, front, "cancelled" if heard.has("take_back") else "skipped")
    else:
        visit.unhurried = True
        step.say("take_your_time")


def repeat(step: Step) -> None:
    """The last reply, in the same words up to its question."""
    visit, question = step.visit, step.visit.question
    said = tuple(line for line in step.before if line[0] not in _NOT_WORTH_REPEATING)
    said = () if visit.last_reply and all(t.count(" ") < 3 for _, t in said) else said
    if question is None or (question.weight != "open" and question.asked >= MAX_ASKINGS):
        ask_again(step)
        return
    just_asked = step.asked is not None and not step.asked.passed
    text = "" if question.movement and just_asked else " ".join(t for _, t in said).strip()
    if text:
        step.voice(text, step.decision("reply"))
        visit.last_reply = said
    if question.weight != "open" or just_asked or (question.movement and not text):
        ask_again(step, action="REPEAT_EXERCISE" if question.movement else None)
    elif not (text or visit.last_reply):
        ask_again(step)


def ask_again(
    step: Step, lead: str = "", *, plainly: bool = False, action: str | None = None
) -> None:
    front, question = step.visit.front, step.visit.question
    if front is None or question is None:
        return
    if question.weight != "open" and question.asked >= MAX_ASKINGS:
        reply.give_up(step, front, "unclear")
        return
    if lead:
        step.say(lead, "unclear")
    first, again, plain = question.wordings
    wordings = (first, plain, again) if plainly and question.asked < 2 else question.wordings
    decision = question.decision.model_copy(update={"action": action})
    front.question = replace(question, wordings=wordings, decision=decision, due=True, passed=False)


def resume(step: Step) -> None:
    """Ask again after something that was not the person's doing, so the count starts afresh."""
    front, question = step.visit.front, step.visit.question
    if front and question:
        front.question = replace(question, asked=min(question.asked, 1), due=True, passed=False)


def catch(step: Step, heard: Heard) -> bool:
    """Whether a skill has something to say to words that nobody heard."""
    question = step.visit.question
    if question and question.weight == "safety":
        return False
    for skill in sorted(step.stack.every(), key=lambda skill: skill.rank):
        if step.stack.call(skill, "catches", heard):
            caught = skill if skill in step.stack else step.stack.start(skill.name)
            step.stack.call(caught or skill, "hear", heard)
            return True
    return False


def not_understood(step: Step, heard: Heard) -> None:
    """The second try differs from the first, and the third offers the buttons."""
    front, question = step.visit.front, step.visit.question
    if front is None or question is None:
        return
    mark_unclear(step, heard)
    hint = question.hint or _HINTS.get(question.expect, "did_not_catch")
    if question.weight == "open":
        step.say(hint, "unclear")
    elif question.asked >= (1 if question.weight == "passing" else question.tries):
        reply.give_up(step, front, "unclear")
    else:
        has_buttons = question.expect == "yes-no" or step.coach.buttons(question)
        offers = question.asked > 1 and step.robot.shows and has_buttons
        ask_again(step, "use_buttons" if offers else hint)


def mark_unclear(step: Step, heard: Heard) -> None:
    """Staff may file the turn as an example. A name or a PIN is none."""
    visit = step.visit
    if visit.identifying:
        return
    mark = {"unclear": True, "question": visit.question.text if visit.question else ""}
    visit.unsaved = tuple(
        item.model_copy(update=mark)
        if isinstance(item, Turn) and (item.who, item.time) == ("user", heard.time)
        else item
        for item in visit.unsaved
    )


def silence(step: Step) -> None:
    """One prompt, and then the visit ends."""
    visit, front, question = step.visit, step.visit.front, step.visit.question
    if front is None or question is None or question.wait == "none":
        return
    settings = step.coach.settings
    slow = visit.unhurried or question.wait == "long" or not step.robot.capabilities.microphone
    patience_s = settings.typing_s if slow else settings.silence_s * visit.patience
    if step.now - step.robot.active_at < (
        settings.silence_s if question.wait == "brisk" else patience_s
    ) or step.stack.call(front, "silent"):
        return
    if visit.prompted:
        reply.leave(step, "silence", "silence")
        return
    visit.prompted, visit.last_reply = True, ()
    step.say("take_your_time", "silence")
    if question.weight == "open" or question.asked < MAX_ASKINGS:
        ask_again(step)
