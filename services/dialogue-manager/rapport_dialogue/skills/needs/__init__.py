"""Sees to a need or a wish, by an object in view, a rest, or a change to the routine.

An offer that is refused is not made again for the same need.
"""

from dataclasses import dataclass

from rapport.events.dialogue import Percept
from rapport.events.robot import MotionFinished
from rapport_dialogue.consulting import Consulting
from rapport_dialogue.engine import Heard, Question, Step, Why, repair
from rapport_dialogue.knowledge.things import Thing
from rapport_dialogue.reasoner.option import Action, Option
from rapport_dialogue.skills.needs.options import for_need, options

EXERTION = 2  # tasks done, after which a drink is worth offering
_ASIDE_M = 0.25  # nearer to the robot's midline, a thing is "in front of me"
_MOOD = "mood"
_AT_ONCE = (
    None,
    "NeedsToilet",
    "Interruption",
)  # nobody is asked if they would like a rest for these
_TAKES = ("wait", "tired", "continue", "fine", "skip", "done")


@dataclass(repr=False)
class Needs(Consulting):
    rank = 4
    lasts = ("refused", "settled")
    wakes_on = (MotionFinished,)

    offer: Option | None = None
    volunteers: bool = False
    """It is started between two exercises, to see if there is anything to offer unasked."""
    refused: frozenset[tuple[str, str | None]] = frozenset()
    settled: frozenset[str] = frozenset()
    """What has been offered unasked, or taken."""

    def hears(self, step: Step, heard: Heard) -> bool:
        found = options(step, heard, self.refused)
        first, turn = next((option for option in found if option.sure), None), step.heard or heard
        if first is None:  # a model may judge words that only resemble a need
            return bool(found) and step.coach.has_model and step.adaptive
        # The need may be only a reason for the answer or the command beside it.
        answered = any(act.kind == "answer" and not act.implied for act in turn.acts)
        if answered and self.question and self.offer and first.need == self.offer.need:
            return False  # "good idea, I'm parched"
        commanded = bool(step.visit.underway) and turn.has("skip", "wait") and turn != heard
        return bool(first.thing or not first.need or not (answered or commanded))

    def hear(self, step: Step, heard: Heard) -> None:
        found, self.question = options(step, heard, self.refused), None
        sure = [option for option in found if option.sure]
        unsure = [option for option in found if option.action != Action.NONE]
        stock = Option(Action.NONE, "" if step.visit.underway else step.render("acknowledge"))
        self.consult(step, heard, sure or [*unsure, stock], model=not sure or bool(sure[0].need))

    def act(self, step: Step, option: Option) -> None:
        if option.thing or (option.action == Action.PAUSE and option.need not in _AT_ONCE):
            self._offer(step, option)
        elif option.action != Action.NONE:
            step.stack.send(option.action)

    def proceed(self, step: Step) -> None:
        """Once a visit each: a rest for a low mood, and what the graph gives for exertion."""
        volunteers, self.volunteers = self.volunteers, False
        if volunteers and step.mood_is_low and _MOOD not in self.settled:
            self.settled |= {_MOOD}
            mood = Percept(source="mood", text="mood prompted a question", time=step.now)
            with step.citing(percepts=[mood]):
                self._offer(step, Option(Action.PAUSE, "", need=_MOOD), "mood_rest")
        elif volunteers and step.visit.completed >= EXERTION and "Exertion" not in self.settled:
            gone = self.settled | {action for action, _ in self.refused}
            found = (o for o in for_need(step, "Exertion", self.refused) if o.action not in gone)
            if (option := next((o for o in found if o.thing), None)) and option.thing:
                self.settled |= {"Exertion"}
                seen = Percept(source="camera", text=option.thing.label, time=step.now)
                with step.citing(relations=option.relations, percepts=[seen]):
                    step.speak(option.lead, "volunteer_thing", details={"thing": seen.text})
                    self._offer(step, option, "volunteer_thing")

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        declined = heard.answer == "no" or heard.intent in ("continue", "fine", "skip")
        if heard.answer == "yes" or (not declined and heard.intent in ("wait", "tired", "thanks")):
            self._accepted(step)
        elif declined or heard.intent in ("unsure", "done"):
            self.unanswered(step, question, "cancelled")
            step.stack.send(Action.NEXT if heard.intent == "continue" else "resume")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        assert self.offer
        self.refused |= {(self.offer.action, self.offer.need)}
        if why != "passed":
            step.say("leave_that" if why == "unclear" else "carry_on")

    def notice(self, step: Step, event: MotionFinished) -> None:
        robot, visit = step.robot, step.robot.visit
        if visit is None or robot.pointing is None or robot.pointing[0] != event.request:
            return
        thing, robot.pointing = robot.pointing[1], None
        waits_for_it = visit.asks in ("offer_thing", "resting") and not visit.waiting
        if event.outcome in ("refused", "failed") and waits_for_it:
            step.say("cannot_point", "offer_thing", thing=thing.label, place=_place(step, thing))
            repair.resume(step)

    def _offer(self, step: Step, option: Option, rule: str | None = None) -> None:
        self.offer, thing = option, option.thing
        if thing is None:
            action = None if rule else Action.PAUSE
            rule = rule or "offer_rest"
            self.ask(
                step, "offer_rest", "offer_rest", rule, action=action, weight="offer", takes=_TAKES
            )
            return
        details, rule = {"thing": thing.label}, rule or "offer_thing"
        points = step.robot.capabilities.arm and thing.position is not None
        place = step.render("word_there") if points else _place(step, thing)
        text = step.render("point", place=place, **details)
        step.speak(text, rule, action=option.action, details=details, points_at=thing)
        if option.need:
            self.ask(
                step,
                "offer_thing",
                "offer_thing",
                rule,
                details=details,
                weight="offer",
                takes=_TAKES,
            )
        else:
            self._accepted(step)

    def _accepted(self, step: Step) -> None:
        assert self.offer
        self.settled |= {self.offer.action}
        if step.visit.underway:
            step.stack.send(Action.PAUSE)
        else:
            step.say("take_your_time")


def _place(step: Step, thing: Thing) -> str:
    if not thing.position:
        return step.render("word_nearby")
    leftward = thing.position[1]
    side = "word_my_left" if leftward > 0 else "word_my_right"
    return step.render(side if abs(leftward) > _ASIDE_M else "word_before_me")
