"""The tracker: leads the plan from one task to the next."""

from typing import Literal

from rapport.events.dialogue import Percept
from rapport.events.memory import Activity
from rapport.holds import Hold
from rapport_dialogue import gate
from rapport_dialogue.flows import asking, concerns, facts, offers, planning, talk
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action
from rapport_dialogue.repertoire import SEATED, UNSUPPORTED, Exercise
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Attempt, Question, Stage


def begin(step: Step) -> None:
    step.say(Rule.OFFER_ROUTINE, "start")
    instruct(step, action=Action.START)


def instruct(step: Step, action: str | None = Action.NEXT) -> None:
    """Start the first task of the plan afresh, or end the routine if none is left."""
    visit, robot, lines = step.visit, step.robot, step.coach.lines
    if gate.pause(robot):
        concerns.refuse(step)
        return
    planning.spare(step)
    if not visit.plan:
        visit.attempt = None
        line = "routine_done" if visit.completed else "nothing_left"
        step.ask(Stage.TALK, Rule.FINISH, line, action=Action.END)
        return
    task = gate.dosed(robot, visit.plan[0])
    visit.plan, exercise = (task, *visit.plan[1:]), step.coach.exercises[task.exercise]
    _seat(step, exercise)
    watched = exercise.watched and robot.capabilities.camera and robot.camera_working
    by_word = not watched or exercise.id in visit.unwatched
    visit.attempt = Attempt(exercise.id, Hold(task.hold_s), by_word)
    how = (step.coach.amount(task), *([lines.render("tell_when_done")] if by_word else []))
    # What has not changed is said again only when an instruction has to be repeated.
    onward = action == Action.NEXT
    what = lines.render("next_set") if onward and visit.last_done == task else exercise.instruction
    text, visit.how = " ".join([what, *(() if onward and how == visit.how else how)]), how
    details = {"exercise": exercise.name}
    step.speak(Rule.INSTRUCT, text, action=action, details=details)
    step.expect(Question(Stage.EXERCISE, Rule.INSTRUCT, "", details))


def _seat(step: Step, exercise: Exercise) -> None:
    """What may be done either way is done on a chair by whoever should not stand unsupported."""
    visit, exercises = step.visit, step.coach.exercises
    objections = [exercises.forbids(way, step.limits) for way in ("Standing", UNSUPPORTED)]
    sits = SEATED in exercise.demands and any(objections)
    cannot_stand = exercises.forbids("Standing", facts.of_kind(step, "restriction"))
    if sits and not (visit.sitting or cannot_stand):
        step.say(Rule.REPLY, "please_sit")
    visit.sitting = sits


def close(step: Step, outcome: Literal["done", "skipped", "stopped"]) -> None:
    """Record how the current task ended, and take it off the plan."""
    visit = step.visit
    if not (attempt := visit.attempt):
        return
    task, done = visit.plan[0], outcome == "done"
    counts = step.coach.exercises[task.exercise].kind == "reps"
    step.keep(
        Activity(
            time=step.now,
            exercise=attempt.exercise,
            outcome=outcome,
            held_s=round(attempt.hold.held_s, 1),
            reps=task.reps if done and counts and attempt.by_word else attempt.reps,
            witness="word" if attempt.by_word else "camera",
        )
    )
    visit.attempt, visit.plan, visit.last_done = None, visit.plan[1:], task if done else None
    visit.completed += done


def credit_first(step: Step, heard: Heard) -> None:
    """In "I've done it, and I'm thirsty", the rest is taken between two exercises."""
    visit, lines = step.visit, step.coach.lines
    assert visit.attempt
    name = step.coach.exercises[visit.attempt.exercise].name
    close(step, "done")
    step.say(Rule.CREDIT_WORD, "exercise_done", percepts=[heard.percept], exercise=name)
    planning.spare(step)
    if visit.plan:
        step.expect(Question(Stage.NEXT, Rule.ASK_NEXT, lines.render("ask_next")))
    else:
        step.say(Rule.FINISH, "routine_over", action=Action.END)
        step.expect(Question(Stage.ANYTHING_ELSE, Rule.REPLY, lines.render("anything_else")))


def credit(step: Step, rule: Rule, percepts: list[Percept]) -> None:
    visit, exercises = step.visit, step.coach.exercises
    assert visit.attempt
    done = exercises[visit.attempt.exercise]
    line = "exercise_done_again" if visit.completed % 2 else "exercise_done"
    close(step, "done")
    step.say(rule, line, percepts=percepts, exercise=done.name)
    planning.spare(step)
    following = exercises[visit.plan[0].exercise] if visit.plan else None
    other_side = following and following.recap == done.recap and following is not done
    if other_side or not offers.volunteer(step):
        # Between two sets there is always a pause, in which the camera's count starts afresh.
        if following and (following is done or not (other_side or visit.quiet)):
            step.ask(Stage.NEXT, Rule.ASK_NEXT, "ask_next_set" if following is done else "ask_next")
        else:
            instruct(step)


def skip(step: Step) -> None:
    exercise = step.coach.exercises[step.visit.plan[0].exercise]
    step.visit.attempt = step.visit.attempt or Attempt(exercise.id, Hold(1), by_word=True)
    close(step, "skipped")
    planning.swap(step, exercise.id, None)
    step.say(Rule.SKIP, "exercise_skipped", action=Action.SKIP, exercise=exercise.name)
    instruct(step)


def abandon(step: Step) -> None:
    close(step, "stopped")
    step.visit.plan = ()
    step.say(Rule.STOP, "routine_ended", action=Action.STOP)
    talk.anything_else(step)


def rest(step: Step) -> None:
    paused = step.visit.stage is Stage.RESTING
    step.ask(Stage.RESTING, Rule.OFFER_REST, "resting", action=None if paused else Action.PAUSE)


def carry_on(step: Step) -> None:
    instruct(step, action=None if step.visit.attempt else Action.NEXT)


def during_exercise(step: Step, heard: Heard) -> None:
    attempt = step.visit.attempt
    assert attempt
    if attempt.by_word and heard.has("done"):
        credit(step, Rule.CREDIT_WORD, [heard.percept])
    elif heard.intent == "skip":
        skip(step)
    elif heard.intent == "wait":
        rest(step)
    elif attempt.by_word and _goes_on(heard):
        step.say(Rule.TAKE_WORD, "tell_when_done")  # "okay" only says that they have heard
    elif heard.intent == "done" and not attempt.hold.held_s:
        step.say(Rule.NOT_SEEN, "not_seen_yet", exercise=step.coach.names_of([attempt.exercise]))
    elif not talk.off_topic(step, heard) and attempt.by_word:
        step.not_understood()
        step.say(Rule.UNCLEAR, "done_or_skip")
    # Other talk goes unanswered while the camera watches: people mutter as they stretch.


def ready(step: Step, heard: Heard) -> None:
    if heard.intent == "skip":
        skip(step)
    elif heard.answer == "no" or heard.intent in ("wait", "unsure"):
        rest(step)
    elif _goes_on(heard):
        carry_on(step)
    else:
        asking.unclear(step)


def try_again(step: Step, heard: Heard) -> None:
    if heard.answer == "no" or heard.intent in ("skip", "tired"):
        skip(step)
    elif heard.answer == "yes" or heard.intent == "continue":
        instruct(step, action=Action.REPEAT)
    else:
        asking.unclear(step)


def resting(step: Step, heard: Heard) -> None:
    if _goes_on(heard):
        carry_on(step)
    elif heard.intent == "skip":
        skip(step)
    elif not talk.off_topic(step, heard):
        rest(step)


def go_on(step: Step, heard: Heard) -> None:
    if heard.intent == "wait":
        rest(step)
    elif heard.answer == "no" or heard.intent == "tired":
        abandon(step)
    elif _goes_on(heard):
        step.say(Rule.REPLY, "carry_on")
        carry_on(step)
    elif heard.intent == "skip":
        skip(step)
    else:
        asking.unclear(step)


def _goes_on(heard: Heard) -> bool:
    back = heard.has("met_before")  # "I'm back"
    return heard.answer == "yes" or heard.intent in ("continue", "done", "fine") or back
