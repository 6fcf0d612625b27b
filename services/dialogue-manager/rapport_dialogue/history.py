"""Tells a person of their earlier visits, from the record alone."""

from rapport.events.dialogue import Percept
from rapport.events.memory import Profile
from rapport_dialogue.engine import Step


def recap(step: Step, profile: Profile) -> bool:
    if last := profile.last_visit:
        when = step.coach.lines.ago(last.started, step.now)
        done = step.coach.recap_of(a.exercise for a in last.activities if a.outcome == "done")
        recalled = Percept(source="memory", text=done, time=last.started)
        line = "recap_exercises" if done else "recap"
        step.say(line, "recap", percepts=[recalled], when=when, exercises=done)
    return last is not None


def progress(step: Step, profile: Profile, *, of_last_visit: bool = False) -> bool:
    """Only what the camera measured. Whether there was anything to say."""
    exercises, last = step.coach.exercises, profile.last_visit
    recent = {a.exercise for a in last.activities if a.outcome == "done"} if last else set()
    measured = [
        each
        for each in profile.progress
        if each.exercise in exercises and (each.exercise in recent or not of_last_visit)
    ]
    best = max(measured, key=lambda p: (p.latest > p.first, p.times), default=None)
    if best is None or best.times < 2:
        return False
    exercise = exercises[best.exercise]
    step.say(
        f"progress_{exercise.kind}" if best.latest > best.first else "progress_times",
        "progress",
        exercise=exercise.recap,
        first=f"{best.first:g}",
        latest=f"{best.latest:g}",
        times=best.times,
    )
    return True
