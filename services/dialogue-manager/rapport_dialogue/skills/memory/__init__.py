"""What the robot knows of a person, told to them, and put right by them."""

from dataclasses import dataclass, replace

from rapport.events.memory import Fact, MemoriesRecalled, RecallRequested
from rapport.knowledge.repertoire import part_of
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Skill, Step
from rapport_dialogue.skills.memory import recalling

MAX_TOLD, IN_A_SENTENCE = 9, 3
_SEARCHED = 30
_WRONG = (
    *("pain", "stiff", "easing", "condition", "restriction", "goal", "like", "equipment"),
    *("activity", "dispute", "sit", "stand", "remark"),
)
_ABOUT_THEM = ("complaint", "since", "talk", "anything_else")


@dataclass(repr=False)
class Memory(Skill):
    starts_on = ("about_me", "recall", "my_goal", "my_progress", "today_so_far")
    is_aside = True
    needs_person = False

    searching: Heard | None = None

    def hears(self, step: Step, heard: Heard) -> bool:
        """Where nothing about them has just been said, "that's wrong" is a repair."""
        visit = step.visit
        about_them = step.follows("about_you", "recall", "explain", "note_complaint")
        about_them |= visit.asks in _ABOUT_THEM or bool(heard.complaints)
        disputes = heard.has("dispute") and about_them and not visit.identifying
        return heard.has(*self.starts_on) or (disputes and self not in step.stack)

    def hear(self, step: Step, heard: Heard) -> None:
        visit, profile = step.visit, step.visit.profile
        if visit.identifying:
            step.say("why_remember" if visit.returning is False else "need_pin_first", "about_you")
        elif heard.has("dispute"):
            self._dispute(step, step.heard or heard)
        elif heard.has("today_so_far"):
            line = "done_today" if visit.completed else "nothing_today"
            step.say(line, "about_you", count=visit.completed)
        elif heard.has("my_goal"):
            recalling.goals(step)
        elif heard.has("my_progress"):
            recalling.progress(step, profile)
        elif heard.has("about_me"):
            _tell(step)
        elif profile is None:
            step.say(facts.what_a_guest_leaves(visit), "recall")
        elif not step.coach.lexicon.subjects(heard.text) and not heard.cues & {"by_robot"}:
            recalling.last_time(step, profile)
        else:
            request = step.emit(
                RecallRequested, person=profile.person, question=heard.masked, limit=_SEARCHED
            )
            self.searching = replace(heard, text=heard.masked, digits="", emotion=None)
            step.wait_for(self, "recall", request.id)

    def replied(self, step: Step, reply: MemoriesRecalled | None) -> None:
        assert self.searching
        step.heard = self.searching
        if workout := recalling.recalled(step, self.searching, reply.memories if reply else None):
            step.stack.finish(self)
            step.stack.begin_task()
            step.stack.start("workout", then="show", kept=workout)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        _retract(step, heard, _meant(step, heard))
        return True

    def _dispute(self, step: Step, heard: Heard) -> None:
        question, told = step.visit.question, [fact for fact, _ in _told(step)]
        part = question.decision.details.get("part") if question else None
        asked_of = [fact for fact in facts.complaints(step) if fact.subject == part]
        asked_of = asked_of or facts.last_complaints(step.visit)
        if meant := _meant(step, heard) or asked_of or (told if len(told) == 1 else []):
            _retract(step, heard, meant)
        elif told:
            self.ask(step, "correct", "ask_correction", "correct", expect="open", takes=_WRONG)
        else:
            step.say("nothing_to_correct", "correct")


def _tell(step: Step) -> None:
    profile = step.visit.profile
    if profile:
        line = "know_visits" if profile.visits else "know_name"
        step.say(line, "about_you", name=profile.name, count=profile.visits)
    else:
        step.say(facts.what_a_guest_leaves(step.visit), "about_you")
    for source, line in (("person", "know_facts"), ("staff", "know_from_staff")):
        told = [words for fact, words in _told(step) if fact.source == source][-MAX_TOLD:]
        for at in range(0, len(told), IN_A_SENTENCE):
            listed = step.coach.lines.listed(told[at : at + IN_A_SENTENCE])
            step.say("know_more" if at else line, "about_you", facts=listed)
    if news := [fact.subject for fact in facts.of_kind(step, "news")]:
        step.say("know_news", "about_you", subjects=step.coach.lines.listed(news[-IN_A_SENTENCE:]))


def _retract(step: Step, heard: Heard, wrong: list[Fact]) -> None:
    own = [fact for fact in wrong if fact.source == "person"]
    for fact in own:
        facts.keep(step, heard, fact.kind, fact.subject, "retracted")
    # "It's my hip, not my knee" brings what is right along.
    gone = {fact.subject for fact in wrong}
    for complaint in heard.complaints:
        part = step.render("word_part", side=complaint.side or "", part=complaint.part)
        same = part in gone or (not complaint.side and part in map(part_of, wrong))
        if complaint.state == "sore" and not same:
            own.append(facts.keep(step, heard, "complaint", part, "sore"))
    step.say("corrected" if own else "staff_only" if wrong else "nothing_to_correct", "correct")
    step.stack.send("forgotten")


def _told(step: Step) -> list[tuple[Fact, str]]:
    return [(f, words) for f in step.visit.facts if (words := facts.described(step, f))]


def _meant(step: Step, heard: Heard) -> list[Fact]:
    said = {facts.subject_of(step, m.entity) for m in heard.mentions}
    said |= {m.entity for m in heard.mentions}
    if "sit" in heard.cues or "stand" in heard.cues:
        said.add("posture")
    return [
        fact
        for fact, _ in _told(step)
        if said & {fact.subject, fact.value} or (fact.kind == "complaint" and part_of(fact) in said)
    ]
