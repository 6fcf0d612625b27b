"""The time, the robot itself, what it cannot do, and whatever no other skill has a use for."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

from rapport_dialogue.consulting import FREE_TALK, Consulting
from rapport_dialogue.engine import Heard, Step, repair, reply
from rapport_dialogue.reasoner.option import Action, Option

MAX_REMARKS = 6  # in a row, with nothing understood in any: that is a radio, not a person
MAX_SEEN = 4
_ADRIFT = 3  # such remarks, after which it says what they might ask for
_SHORTEST_REMARK = 3  # words; at a question, fewer are more likely a misheard answer

# The line for an act that has no topic.
_LINES = {
    "time": "on_the_time",
    "robot": "on_abilities",
    "errand": "cannot_do",
    "thing": "cannot_fetch",
    "trivia": "cannot_answer",
    "thanks": "welcome",
    "greeting": "hello_again",
    "fine": "glad",
    "progress": "nothing_under_way",
    "tell_more": "nothing_more",
    "advice": "cannot_advise",
    "how_to": "cannot_advise",
    "purpose": "cannot_advise",
}
_POLITE = ("thanks", "greeting")


@dataclass(repr=False)
class SmallTalk(Consulting):
    starts_on = ("time", "robot", "errand", "trivia")
    rank = 5
    lasts = ("remarks", "last")
    needs_person = False

    remarks: int = 0
    last: str = ""
    """The latest of them."""

    def hears(self, step: Step, heard: Heard) -> bool:
        return heard.has(*self.starts_on) or step.coach.topics.skill_of(heard.topic) == self.name

    def catches(self, step: Step, heard: Heard) -> bool:
        """At a question, words that were not understood are for repair."""
        question = step.visit.question
        if question is None or question.id in FREE_TALK:
            return step.coach.has_model or not heard.meaning.is_unclear or heard.is_question
        if heard.is_question and any(act.kind == "question" for act in heard.acts):
            return True
        answers = any(act.kind in ("answer", "unclear") for act in heard.acts)
        strict = step.visit.identifying or question.tries < 3 or question.weight == "consent"
        stray = strict or answers or len(heard.masked.split()) < _SHORTEST_REMARK
        return heard.has(*_POLITE) or not stray

    def hear(self, step: Step, heard: Heard) -> None:
        own = step.coach.topics.skill_of(heard.topic) == self.name
        lines = [line for what, line in _LINES.items() if heard.has(what)]
        if own or heard.has("time", "robot", "errand", "thing"):  # no model is asked for a fact
            line = f"on_{heard.topic}" if own else lines[0]
            if heard.has("a_chat"):
                step.stack.begin_task()
                step.passed_over = True
            step.say(line, "small_talk", **_facts(step))
            return
        self.remarks = self.remarks + 1 if not lines and self.last == step.visit.last_said else 1
        self.last = heard.masked
        if self.remarks > MAX_REMARKS and not heard.typed and not step.coach.has_model:
            reply.leave(step, "unheard", "unclear")
            return
        if not lines and step.visit.asks not in FREE_TALK:
            repair.mark_unclear(step, heard)
        bare = all(act.kind == "answer" for act in heard.acts)
        other = "cannot_answer" if heard.is_question else "carry_on" if bare else "acknowledge"
        if other != "cannot_answer" and step.visit.asks == "exercise":
            other = "easy_does_it"
        adrift = self.remarks % _ADRIFT == 0 and step.visit.asks in FREE_TALK
        lead = " ".join(map(step.render, [(*lines, other)[0], *["what_we_can_do"] * adrift]))
        self.consult(step, heard, [Option(Action.NONE, lead)])


def _facts(step: Step) -> dict[str, Any]:
    """What the lines may tell of the clock and of the robot. A flag is a word or nothing."""
    now, robot, lines = datetime.fromtimestamp(step.now), step.robot, step.coach.lines
    camera = robot.capabilities.camera and robot.camera_working
    return {
        "time": lines.render("word_time", hour=now.hour, minute=now.minute),
        "date": lines.render("word_date", now=now),
        "camera": "yes" if camera else "",
        "person": "yes" if camera and robot.sights and robot.sights[-1].present else "",
        "things": lines.listed([thing.label for thing in robot.things[:MAX_SEEN]]),
    }
