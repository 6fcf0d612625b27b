"""Leads a plan from one task to the next."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from rapport.events import desk
from rapport.events.dialogue import Percept
from rapport.events.vision import CameraChanged, PoseSeen
from rapport.holds import Hold
from rapport.knowledge.repertoire import SEATED, UNSUPPORTED, Task
from rapport_dialogue import facts
from rapport_dialogue.engine import Heard, Question, Signal, Step, Tick, Why, repair
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import concerns, gate
from rapport_dialogue.skills.exercise import adapting, pacing, questions, watching
from rapport_dialogue.skills.exercise.plan import Attempt, Plan, halved, keep, visible

FIRST_FRAMES_S = 3  # from a visit's start, within which a working camera has shown something

_GOES_ON = ("conditional", "continue", "done", "fine", "met_before")
_RESTING: dict[str, Any] = {"expect": "open", "weight": "open", "wait": "long"}
_RESTING |= {"takes": _GOES_ON, "hint": "still_resting"}
# The id, line and rule of the question for each value of `then`.
_QUESTIONS = {
    "next": ("next", "ask_next", "ask_next"),
    "again": ("next", "ask_ready_again", "ask_next"),
    "try_again": ("next", "ask_ready_again", "ask_next"),
    "pain": ("go_on", "ask_other_stretches", "pain"),
    "go_on": ("go_on", "ask_go_on", "concern"),
}


@dataclass(repr=False)
class Exercise(Plan):
    notices = (Signal, PoseSeen, CameraChanged, Tick)

    wishes: tuple[str, ...] = ()
    how: tuple[str, ...] = ()
    """What was last said of how long to hold, and who checks it."""
    sitting: bool = False
    """They have been asked to sit down, and not to stand since."""
    may_offer: bool = False
    prepared: str = ""
    """What they were last told to get ready."""
    asks_how: bool = True
    """It ends by asking how they feel."""

    def proceed(self, step: Step) -> None:
        if self.then == "over":
            return
        if gate.pause(step.robot):
            concerns.refuse(step)
            return
        if self.then == "look":
            self._look(step)
        if self.then == "look":
            return
        if self.then in ("go", "next"):
            self.spare(step)
        may_offer, self.may_offer = self.may_offer, False
        if not self.plan:
            self._end(step)
        elif may_offer and step.stack.start("needs", volunteers=True):
            return
        elif self.then in ("go", "next") and self.plan[0].prepare not in ("", self.prepared):
            self.then, self.prepared = "go", self.plan[0].prepare
            details, takes = {"what": self.prepared}, (*_GOES_ON, "equipment")
            self.ask(
                step,
                "prepare",
                "prepare",
                "programme",
                details=details,
                wait="long",
                takes=takes,
            )
        elif self.then == "go":
            self._instruct(step)
        elif self.then == "timed_rest":
            details = {"seconds": f"{self.plan[0].rest_s:g}"}
            how: dict[str, Any] = _RESTING | {"wait": "none", "details": details}
            self.ask(step, "resting", "timed_rest", "programme", **how)
        elif self.then in ("how_it_went", "how_many"):
            held = step.coach.exercises[self.plan[0].exercise].kind == "hold"
            amount = f"{self.plan[0].hold_s:g}" if held else str(self.plan[0].reps)
            how = {"expect": "open" if self.then == "how_many" else "yes-no", "tries": 2}
            how |= {"details": {"amount": amount}, "takes": ("done", "time", "tired", "easier")}
            self.ask(
                step, self.then, f"{self.then}_{'held' if held else 'reps'}", "take_word", **how
            )
        elif self.then == "rest":
            self.ask(step, "resting", "resting", "offer_rest", action=Action.PAUSE, **_RESTING)
        else:
            id, line, rule = _QUESTIONS[self.then]
            same = self.last_done and self.last_done.exercise == self.plan[0].exercise
            line = "ask_next_set" if line == "ask_next" and same else line
            self.ask(step, id, line, rule, takes=(*_GOES_ON, *["tired"] * (id == "go_on")))

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        goes_on = heard.answer == "yes" or heard.has(*_GOES_ON)
        if question.movement:
            return self._during(step, question, heard, goes_on)
        if question.id in ("how_it_went", "how_many"):
            return self._told(step, question, heard)
        if question.id == "prepare" and goes_on and heard.answer != "no" and not _amounts(heard):
            self.go(action=self.action)
        elif question.id == "prepare" and heard.denies("equipment"):
            self.then = "rest"
            self.ask(step, "resting", "not_to_hand", "programme", **_RESTING)
        elif heard.has("done") and _amounts(heard) and self.last:
            self._correct(step, heard)
            self.question = replace(question, passed=True)
        elif question.id == "talk":
            if not facts.sympathise(step, heard):
                if heard.intent not in ("fine", "tired", "yes"):
                    return False
                step.say("well_earned" if heard.intent == "tired" else "glad")
        elif question.id == "placement" and (goes_on or heard.answer):
            self._place(step, keep_to_visible=heard.answer != "no")
        elif heard.answer == "no" or heard.has("tired"):
            after = {"go_on": Action.STOP, "try_again": Action.SKIP}.get(question.id, Action.PAUSE)
            if question.id == "resting":
                return False
            adapting.perform(step, self, after)
        elif goes_on or heard.has("again"):
            if question.id == "go_on":
                step.say("carry_on")
            adapting.perform(
                step, self, Action.REPEAT if question.id == "try_again" else Action.NEXT
            )
        elif heard.intent == "unsure" and question.id == "next":
            self.go("rest")
        else:
            return False
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if question.id == "talk":
            super().unanswered(step, question, why)
        elif question.id in ("how_it_went", "how_many"):  # what is not known is not credited
            self.close(step, "stopped")
            step.say("leave_that")
            self.go("next", Action.NEXT)
        elif question.id == "placement" and why != "cancelled":
            self._place(step, keep_to_visible=False)
        elif why == "cancelled" and question.movement:
            step.halt()
            self.go("go_on")
        elif why == "cancelled" or (question.id == "go_on" and why != "skipped"):
            adapting.perform(step, self, Action.STOP)
        else:
            adapting.perform(step, self, Action.SKIP if why == "skipped" else Action.PAUSE)

    def hears(self, step: Step, heard: Heard) -> bool:
        if not (self.plan and step.stack.is_in_front(self)):
            return False
        exercises = step.coach.exercises
        named = {name for mention in heard.mentions for name in exercises.meant_by(mention.entity)}
        about_this = heard.has("how_to", "purpose") and named <= {self.plan[0].exercise}
        kinds = {step.coach.type_of(mention.entity) for mention in heard.mentions}
        vague = about_this and (named or kinds <= {"BodyPart", "Complaint"})
        return bool(vague) or heard.has("harder", "stand", "other_side", *questions.ASKED)

    def hear(self, step: Step, heard: Heard) -> None:
        if not self.plan:
            step.say("for_something_harder" if heard.has("harder") else "routine_over", "finish")
        elif heard.has("other_side"):
            adapting.other_side(step, self)
        elif heard.has("harder"):
            adapting.harder(step, self)
        elif heard.has("stand"):
            adapting.stand(step, heard)
        else:
            questions.answer(step, self, heard)

    def notice(self, step: Step, event: Signal | PoseSeen | CameraChanged | Tick) -> None:
        waiting = step.visit.waiting
        if not self.plan:
            return
        if isinstance(event, Signal):
            self._signalled(step, event.what)
        elif isinstance(event, Tick):
            watching.tick(step, self)
            pacing.tick(step, self)
        elif waiting and waiting.on == "camera":
            step.visit.waiting = None
        elif isinstance(event, CameraChanged):
            if not event.working:
                watching.go_by_word(step, self, event.reason)
        elif saw := watching.pose(step, self, event):
            step.visit.last_reply = ()
            self._credit(step, "credit_seen", saw)

    def dropped(self, step: Step) -> None:
        self.close(step, "stopped", "unwell" if gate.pause(step.robot) else "choice")

    def _signalled(self, step: Step, what: str) -> None:
        self.may_offer = False
        if what == "pain" and (attempt := self.attempt):
            name = step.coach.exercises[attempt.exercise].name
            step.say("pain_halt", "pain", action=Action.STOP, exercise=name)
            self.close(step, "stopped", "pain")
            self.leave_out(step, self.sides(step, attempt.exercise), "pain")
            self.go("pain")
        elif what == "pain":
            step.say("pain_wait", "pain", action=Action.STOP)
            self.go("pain")
        elif what == "ruled_out":  # safety sees to a movement that is under way
            if not self.attempt and self.then != "look":
                self.spare(step)
                self.question = self.question if self.plan else None
        elif what in ("unwell", "distress"):
            self.attempt = None if what == "unwell" else self.attempt
            self.sitting &= what != "unwell"
            self.go("go_on")
        elif what == Action.STOP or step.stack.is_in_front(self):
            if what == "resume" and self.then == "again" and not self.question:
                self.go()
            adapting.perform(step, self, what)
            self.sitting |= what == Action.SEATED

    def _look(self, step: Step) -> None:
        """Fit the plan to their wishes, and see what the camera can check of it."""
        robot, wishes, self.wishes = step.robot, self.wishes, ()
        sees = robot.capabilities.camera and robot.camera_working
        prescribed = any(task.dose for task in self.plan)  # nothing is put in the place of those
        if not prescribed and ("seated" in wishes or gate.must_sit(step)):
            self.sit_down(step)
        self.plan = tuple(map(halved, self.plan)) if "gentler" in wishes else self.plan
        self.plan = self.plan[: max(1, len(self.plan) // 2)] if "shorter" in wishes else self.plan
        if (
            sees
            and not robot.sights
            and (left := step.visit.started + FIRST_FRAMES_S - step.now) > 0
        ):
            step.wait_for(self, "camera", "frame", left)
            return
        hidden = self.hidden(step) if sees else []
        unseen = Counter(part for seen in robot.sights for part in seen.unseen)
        if (
            hidden
            and unseen
            and not prescribed
            and any(visible(step, task.exercise) for task in self.plan)
        ):
            parts = step.coach.lines.listed([part for part, _ in unseen.most_common(2)])
            details = {"unseen": parts, "exercises": step.coach.names_of(hidden)}
            self.ask(
                step,
                "placement",
                "offer_visible",
                "placement",
                details=details,
                takes=("continue",),
            )
            return
        if hidden and not (prescribed and robot.sights):
            step.say("out_of_sight", "take_word")
        self._begin(step, hidden)

    def _place(self, step: Step, *, keep_to_visible: bool) -> None:
        """The person may have stepped back meanwhile, so the camera is consulted afresh."""
        if keep_to_visible and any(visible(step, task.exercise) for task in self.plan):
            for exercise in self.hidden(step):
                other = visible(step, exercise)
                self.swap(
                    step, exercise, None if any(t.exercise == other for t in self.plan) else other
                )
        if hidden := self.hidden(step):
            step.say("take_word", "take_word")
        self._begin(step, hidden)

    def _begin(self, step: Step, hidden: list[str]) -> None:
        self.unwatched = frozenset(hidden)
        step.say("start", "offer_routine")
        self.go()

    def _instruct(self, step: Step) -> None:
        """Start the first task of the plan afresh."""
        robot, coach = step.robot, step.coach
        task = gate.dosed(robot, self.plan[0])
        self.plan, exercise = (task, *self.plan[1:]), coach.exercises[task.exercise]
        self._seat(step, SEATED in exercise.demands)
        watched = exercise.watched and robot.capabilities.camera and robot.camera_working
        by_word = not watched or exercise.id in self.unwatched
        paced, side = by_word and bool(task.dose), task.dose.side if task.dose else None
        self.attempt, held = (
            Attempt(exercise.id, Hold(task.hold_s), by_word, paced=paced),
            exercise.kind == "hold",
        )
        checks = [step.render("count_with_me" if paced else "tell_when_done")] if by_word else []
        how = (*_usual_way(step, task), coach.amount(task), *checks)
        # What has not changed is said again only when an instruction has to be repeated.
        onward = self.action == Action.NEXT and not step.visit.need("memory")
        sided = [step.render("which_side", side=side)] if side else []
        same = onward and self.last_done and self.last_done.exercise == task.exercise
        what = step.render("next_set") if same else exercise.instruction
        first = " ".join([*sided, what, *(() if onward and how == self.how else how)])
        self.question = Question(
            "exercise",
            (first, *[" ".join([*sided, exercise.instruction, *how])] * 2),
            step.decision("instruct", action=self.action, details={"exercise": exercise.name}),
            expect="open",
            weight="open",
            takes=("done", "continue"),
            hint="done_or_skip",
            wait="long" if by_word and not paced else "none",
            buttons="by_word" if by_word else "",
            hints="exercises",
            movement=desk.Attempt(
                exercise=exercise.id,
                name=exercise.name,
                demands=exercise.demands,
                side=side,
                hold_s=task.hold_s if held else None,
                reps=None if held else task.reps,
            ),
        )
        self.how, self.then, self.action = how, "again", None

    def _seat(self, step: Step, may_sit: bool) -> None:
        """Whoever should not stand unsupported sits for what may be done either way."""
        exercises = step.coach.exercises
        sits = may_sit and bool(
            gate.must_sit(step) or exercises.forbids(UNSUPPORTED, gate.limits(step))
        )
        cannot_stand = exercises.forbids("Standing", facts.of_kind(step, "restriction"))
        if sits and not (self.sitting or cannot_stand):
            step.say("please_sit")
        self.sitting = sits

    def _during(self, step: Step, question: Question, heard: Heard, goes_on: bool) -> bool:
        attempt, self.question = self.attempt, question
        assert attempt
        name = step.coach.names_of([attempt.exercise])
        is_whole = heard is step.heard and len(heard.acts) == 1
        if is_whole and heard.text.endswith("?") and heard.acts[0].kind in ("report", "unclear"):
            repair.ask_again(step, action=Action.REPEAT)  # "both of them?" is no claim to be done
        elif heard.has("done") and (attempt.by_word or attempt.doubted or _amounts(heard)):
            self.attempt = replace(attempt, by_word=True)
            self._credit(step, "credit_word", heard.percept, heard)
        elif heard.has("done"):
            self.attempt = replace(attempt, doubted=True)
            partly = attempt.hold.held_s or attempt.reps
            step.say("nearly_there" if partly else "not_seen_yet", "not_seen", exercise=name)
        elif attempt.by_word and (heard.answer == "no" or heard.denies("done")):
            step.say("take_your_time")
        elif attempt.by_word and goes_on:  # "okay" only says that they have heard
            if heard is step.heard:
                step.say("glad" if heard.has("fine") else "go_ahead", "take_word")
        else:  # talk goes unanswered while the camera watches: people mutter as they stretch
            return not (attempt.by_word or heard.is_question)
        return True

    def _credit(self, step: Step, rule: str, percept: Percept, heard: Heard | None = None) -> None:
        assert self.attempt
        exercises = step.coach.exercises
        done, line = exercises[self.attempt.exercise], "exercise_done"
        line += "_again" * (self.completed % 2)
        self.close(step, "done")
        if heard and _amounts(heard):
            self._correct(step, heard)
        else:
            step.say(line, rule, percepts=[percept], exercise=done.name)
        if f"after_{done.id}" in step.coach.lines and rule == "credit_seen":
            step.say(f"after_{done.id}")
        self.spare(step)
        following = exercises[self.plan[0].exercise] if self.plan else done
        dose = self.plan[0].dose if self.plan else None
        turns_round = bool(
            dose and dose.side == "right" and following is done and not self.plan[0].rest_s
        )
        other_side = turns_round or (following.recap == done.recap and following is not done)
        # Between two sets there is always a pause, in which the camera's count starts afresh.
        pauses = not other_side and (following is done or not step.visit.quiet)
        rests = bool(self.plan and self.plan[0].rest_s and following is done)
        self.go("timed_rest" if rests else "next" if pauses else "go", Action.NEXT)
        self.may_offer = not (other_side or rests)

    def _told(self, step: Step, question: Question, heard: Heard) -> bool:
        """After a set that the robot only counted, their word says how much of it was done."""
        assert self.attempt
        held = step.coach.exercises[self.attempt.exercise].kind == "hold"
        if heard.number:
            amounts = {"seconds" if held else "count": round(heard.number)}
            self._credit(step, "credit_word", heard.percept, replace(heard, amounts=amounts))
        elif heard.number == 0 or (question.id == "how_many" and heard.answer == "no"):
            self.unanswered(step, question, "skipped")
        elif heard.answer == "no" or heard.has("tired", "easier") or heard.denies("done"):
            self.go("how_many")
        elif question.id == "how_it_went" and (heard.answer == "yes" or heard.has("done")):
            self._credit(step, "credit_word", heard.percept)
        else:
            return False
        return True

    def _correct(self, step: Step, heard: Heard) -> None:
        """What they say that they did is what is stored."""
        assert self.last
        amounts, exercise = _amounts(heard), step.coach.exercises[self.last.exercise]
        old, self.last = (
            self.last,
            self.last.corrected(witness="word", outcome="done", stopped=None, **amounts),
        )
        step.visit.unsaved = tuple(item for item in step.visit.unsaved if item != old)
        keep(step, self.last)
        line = "note_seconds" if "held_s" in amounts else "note_reps"
        step.say(line, "credit_word", exercise=exercise.name, count=next(iter(amounts.values())))

    def _end(self, step: Step) -> None:
        line, rule = "routine_done" if self.completed else "nothing_left", "finish"
        if self.then == "pain":
            line, rule = "ended_by_pain", "pain"
        self.attempt, self.then = None, "over"
        if not self.asks_how:
            return
        takes = ("done", "fine", "tired", "stiff", "easing", "pain")
        self.ask(
            step,
            "talk",
            line,
            rule,
            action=Action.END,
            expect="open",
            weight="passing",
            takes=takes,
        )


def _usual_way(step: Step, task: Task) -> list[str]:
    """Where no prescription says otherwise: the safest support, and both sides."""
    coach, exercise = step.coach, step.coach.exercises[task.exercise]
    support = "" if task.dose else coach.stated(exercise.id, "support")
    sits = SEATED in exercise.demands and gate.must_sit(step)
    said = [coach.how_to_hold_on(exercise.id, support)] if support and not sits else []
    sided = coach.stated(exercise.id, "sides") and not (task.dose and task.dose.side)
    return [*said, step.render("change_sides")] if sided else said


def _amounts(heard: Heard) -> dict[str, int]:
    """As fields of an `Activity`."""
    if seconds := heard.amounts.get("seconds"):
        return {"held_s": seconds}
    count = heard.amounts.get("reps") or heard.amounts.get("count")
    return {"reps": count} if count else {}
