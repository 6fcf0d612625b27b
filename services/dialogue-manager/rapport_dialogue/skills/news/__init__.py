"""News and feelings get a brief reply. What there is to ask after is asked after next time."""

import re
from dataclasses import dataclass

from rapport.events.base import new_id
from rapport_dialogue import facts
from rapport_dialogue.consulting import Consulting
from rapport_dialogue.engine import Heard, Question, Step, Why
from rapport_dialogue.reasoner.option import Action, Option

FRESH_S = 6 * 3600, 45 * 86400  # news is asked after between these ages

# For a topic that is worth remembering: the words for its subject, and the value of the fact.
_KEPT = {
    "visit_coming": ("relatives", "coming"),
    "visit_past": ("relatives", "good"),
    "visit_missed": ("relatives", "bad"),
    "proud": ("relatives", "good"),
    "others_trouble": ("relatives", "bad"),
    "occasion_coming": ("occasions", "coming"),
    "occasion_past": ("occasions", "asked"),
    "pastime": ("pastimes", "good"),
}
_FEELING_LOW = ("visit_missed", "low", "worried", "others_trouble")


@dataclass(repr=False)
class News(Consulting):
    rank = 3
    needs_person = False

    opens: bool = True
    """It was started to open the visit, and by nothing that they said."""

    def hears(self, step: Step, heard: Heard) -> bool:
        question = step.visit.question
        own = step.coach.topics.skill_of(heard.topic) == self.name
        signs_in = question is not None and question.expect in ("name", "digits")
        if heard.topic == "others_trouble":
            own = any(act.whose == "other" or act.what == "remark" for act in heard.acts)
        asks_too = step.visit.underway and heard.is_question  # "it's bingo soon, can we be quick?"
        return heard.has("sad_news") or (own and not (signs_in or asks_too))

    def hear(self, step: Step, heard: Heard) -> None:
        self.opens, self.question, topic = False, None, heard.topic or ""
        if heard.has("sad_news") and topic not in _FEELING_LOW:
            self._keep(step, heard, "relatives", "bad")
            step.say("condolence")
            step.stack.begin_task()  # this is no time to offer exercise
        else:
            subject = self._keep(step, heard, *_KEPT[topic]) if topic in _KEPT else ""
            lead = step.render(f"on_{topic}", subject=subject)
            self.consult(step, heard, [Option(Action.NONE, lead)], model=topic not in _FEELING_LOW)
        visit = step.visit
        low = heard.has("sad_news") or topic in _FEELING_LOW
        step.passed_over |= low  # "is there anything else?" would be cold
        if low and not (visit.identifying or visit.underway or step.follows("listen")):
            self.ask(step, "talk", "listening", "listen", expect="open", weight="passing")
            visit.last_reply += (("listen", ""),)

    def proceed(self, step: Step) -> None:
        """Bad news is theirs to bring up, since others may be listening."""
        opens, self.opens, (least, most) = self.opens, False, FRESH_S
        news = facts.of_kind(step, "news", "coming", "good") if opens else []
        fresh = [fact for fact in news if least <= step.now - fact.time <= most]
        for fact in sorted(fresh, key=lambda fact: fact.value == "coming")[-1:]:
            kinds = (
                kind for kind in ("relatives", "occasions") if _subject(step, kind, fact.subject)
            )
            asked = fact.model_copy(update={"id": new_id(), "time": step.now, "value": "asked"})
            facts.hold(step, asked)
            step.keep(asked)
            self.ask(
                step,
                "news",
                f"ask_{fact.value}_{next(kinds, 'pastimes')}",
                "ask_news",
                percepts=[facts.recalled(fact)],
                details={"subject": fact.subject},
                expect="open",
                weight="passing",
                takes=("fine", "like", "activity"),
            )

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.is_question:
            return False
        if question.id == "talk":
            step.passed_over = heard.answer != "no"
            step.say(
                "carry_on" if heard.answer == "no" or heard.has("thanks") else "thanks_for_sharing"
            )
        else:
            step.say("glad" if heard.has("fine", "like", "thanks") else "acknowledge")
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if why != "passed":
            step.say("carry_on")

    def _keep(self, step: Step, heard: Heard, kind: str, value: str) -> str:
        """Only a subject that they named, and nothing from long ago.

        Bad news may be of somebody else's health, so it is kept only to overrule good news.
        """
        subject = _subject(step, kind, heard.masked)
        wanted = value != "bad" or facts.value(step, "news", subject) in ("good", "coming")
        if subject and wanted and not any(act.when == "long_ago" for act in heard.acts):
            facts.keep(step, heard, "news", subject, value)
        return subject


def _subject(step: Step, kind: str, text: str) -> str:
    either = "|".join(re.escape(word.strip()) for word in step.render(f"word_{kind}").split(","))
    found = re.search(rf"(?<![\w-])({either})(?![\w-])", text, re.I)
    return found[1].lower() if found else ""
