"""Questions about earlier visits. The answer is from the record, so it cannot be invented."""

from collections.abc import Sequence

from rapport.events.dialogue import Percept, Workout
from rapport.events.memory import Memory, Profile
from rapport.events.programme import Assessment
from rapport_dialogue import facts, history
from rapport_dialogue.engine import Heard, Step

MAX_QUOTE = 300  # characters
MAX_TOLD = 4


def last_time(step: Step, profile: Profile) -> None:
    if not (last := profile.last_visit) or not history.recap(step, profile):
        step.say("first_visit", "recall")
        return
    then = [f for f in profile.facts if f.source == "person" and f.time >= last.started]
    told = [words for fact in then if (words := facts.described(step, fact))]
    listed = step.coach.lines.listed
    if told:
        step.say("you_told_me", "recall", facts=listed(told[-MAX_TOLD:]))
    if news := [fact.subject for fact in then if fact.kind == "news"]:
        step.say("we_talked_of", "recall", subjects=listed(news[-MAX_TOLD:]))
    if planned := [w.focus for w in profile.workouts if w.time >= last.started]:
        step.say("we_planned", "recall", focus=planned[-1])


def goals(step: Step) -> None:
    named = [facts.named(step, fact) for fact in facts.of_kind(step, "goal", "yes")]
    line = "your_goals" if named else "no_goal_yet"
    step.say(line, "about_you", goals=step.coach.lines.listed(named))


def progress(step: Step, profile: Profile | None) -> None:
    if step.visit.completed:
        step.say("done_today", "about_you", count=step.visit.completed)
    if profile and (kept := profile.adherence) and kept.days_due:
        step.say("adherence", "about_you", done=kept.days_done, due=kept.days_due)
    elif profile and profile.visits:
        step.say("visits_so_far", "about_you", count=profile.visits + 1)
    if not (profile and (_tests(step, profile.assessments) or history.progress(step, profile))):
        step.say("too_soon_to_tell", "about_you")


def _tests(step: Step, results: Sequence[Assessment]) -> bool:
    """The figures alone. What they mean is for a clinician to say."""
    for test, variant in dict.fromkeys((each.test, each.variant) for each in results):
        *earlier, latest = (r.score for r in results if (r.test, r.variant) == (test, variant))
        first = f"{earlier[0]:g}" if earlier else ""
        step.say(f"result_{test}", "about_you", latest=f"{latest:g}", first=first)
    return bool(results)


def recalled(step: Step, heard: Heard, memories: Sequence[Memory] | None) -> Workout | None:
    """Quote the best, or give the workout that it is. `memories` is none if they came too late."""
    visit, memory = step.visit, _best(step, heard, memories or ())
    earlier = visit.profile.workouts if visit.profile else ()
    kept = {w.id: w for w in (*earlier, visit.workout) if w and not visit.underway}
    if memory and (found := kept.get(memory.id)):
        alike = (workout for workout in kept.values() if workout.focus == found.focus)
        return found if "dated" in heard.cues else max(alike, key=lambda workout: workout.time)
    if memory is None and kept and visit.workout and "workout" in heard.cues:
        return visit.workout
    if memory:
        quote = memory.text[:MAX_QUOTE].strip()
        step.say(
            "recall_advice" if memory.kind in ("advice", "workout") else "recall_words",
            "recall",
            percepts=[Percept(source="memory", text=quote, time=memory.time)],
            when=step.coach.lines.ago(memory.time, step.now),
            quote=quote if quote.endswith((".", "!", "?")) else f"{quote}.",
        )
    else:
        step.say("cannot_explain" if memories is None else "cannot_recall", "recall")
    return None


def _best(step: Step, heard: Heard, memories: Sequence[Memory]) -> Memory | None:
    """A search returns its best however poor, so it must share the question's subject."""
    subjects = step.coach.lexicon.subjects
    about = subjects(heard.text)
    if "by_robot" in heard.cues:
        fitting = [m for m in memories if m.kind in ("advice", "workout")]
        fitting.sort(key=lambda memory: memory.kind != "workout")
    else:
        fitting = [m for m in memories if m.speaker != "robot" and m.kind in ("turn", "fact")]
        fitting = [m for m in fitting if not m.text.endswith("?")] if about else []
    return next((m for m in fitting if not about or about & subjects(m.text)), None)
