"""The opening of a return visit: last time, progress, what hurt, and what they have done since."""

from rapport.events.dialogue import Percept
from rapport.events.memory import Profile
from rapport.knowledge.graph import spoken
from rapport_dialogue import gate
from rapport_dialogue.flows import complaints, concerns, facts, starting
from rapport_dialogue.inputs import Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

SINCE_S = 12 * 3600  # after a shorter gap, nobody is asked what they have done since

_WORKOUT = "workout"
_EXERCISES = ("Stretch", "Exercise", "LibraryExercise", "Routine")


def catch_up(step: Step, profile: Profile) -> None:
    recap(step, profile)
    _name_progress(step, profile)
    concerns.mention_those_of_the_robot(step, profile)
    go_on(step)


def recap(step: Step, profile: Profile) -> bool:
    if last := profile.last_visit:
        when = step.coach.lines.ago(last.started, step.now)
        done = step.coach.recap_of(a.exercise for a in last.activities if a.outcome == "done")
        recalled = Percept(source="memory", text=done, time=last.started)
        line = "recap_exercises" if done else "recap"
        step.say(Rule.RECAP, line, percepts=[recalled], when=when, exercises=done)
    return last is not None


def go_on(step: Step) -> None:
    visit = step.visit
    last = visit.profile and visit.profile.last_visit
    if complaints.follow_up(step):
        return
    long_enough = last and step.now - last.started >= SINCE_S
    if long_enough and not gate.pause(step.robot) and Stage.SINCE not in visit.asked:
        visit.asked |= {Stage.SINCE}
        step.ask(Stage.SINCE, Rule.ASK_SINCE, "ask_since")
    else:
        starting.offer(step)


def since(step: Step, heard: Heard) -> None:
    done = _done(step, heard)
    counted = any(e != _WORKOUT and step.coach.type_of(e) in _EXERCISES for e in done)
    if heard.intent == "continue":
        starting.offer(step)
    elif (counted and not heard.amounts) or (not done and heard.intent == "yes"):
        _report(step, heard, done)
        line = "ask_how_much" if done else "ask_which"
        step.ask(Stage.HOW_MUCH, Rule.ASK_SINCE, line, entities=" ".join(done))
    else:
        how_much(step, heard)


def how_much(step: Step, heard: Heard) -> None:
    assert step.visit.question
    asked_of = step.visit.question.details.get("entities", "").split()
    done = _done(step, heard) or (asked_of if heard.amounts else [])
    _report(step, heard, done)
    if noted := complaints.note(step, heard):
        complaints.acknowledge(step, noted)
    elif done:
        step.say(Rule.NOTE_FACT, "note_report")
    else:
        none = heard.answer == "no" or heard.denies("activity")
        step.say(Rule.REPLY, "note_no_report" if none else "acknowledge")
    go_on(step)


def _done(step: Step, heard: Heard) -> list[str]:
    kinds = (*_EXERCISES, "Activity")
    said = (m for m in heard.mentions if m.stands and m.what in ("activity", "done", "value", ""))
    done = [m.entity for m in said if step.coach.type_of(m.entity) in kinds]
    named = heard.cues & {"workout", "the_same"} and heard.has("activity", "done")
    return done or ([_WORKOUT] if named else [])


def _report(step: Step, heard: Heard, done: list[str]) -> None:
    """With several exercises, the words tell which amount is whose."""
    amounts = heard.amounts.items() if len(done) == 1 else ()
    amount = ", ".join(f"{number} {unit}" for unit, number in amounts)
    for entity in done:
        facts.keep(step, heard, "report", spoken(entity), amount or "yes")


def _name_progress(step: Step, profile: Profile) -> None:
    """Only what the camera measured, and only of an exercise that the last visit had."""
    exercises, last = step.coach.exercises, profile.last_visit
    recent = {a.exercise for a in last.activities if a.outcome == "done"} if last else set()
    measured = [p for p in profile.progress if p.exercise in recent and p.exercise in exercises]
    best = max(measured, key=lambda p: (p.latest > p.first, p.times), default=None)
    if best is None or best.times < 2:
        return
    exercise = exercises[best.exercise]
    step.say(
        Rule.PROGRESS,
        f"progress_{exercise.kind}" if best.latest > best.first else "progress_times",
        exercise=exercise.recap,
        first=f"{best.first:g}",
        latest=f"{best.latest:g}",
        times=str(best.times),
    )
