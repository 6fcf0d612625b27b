"""What the robot knows of the person. A fact comes only from their own words, or from staff."""

from rapport.events.dialogue import Percept, Workout
from rapport.events.memory import Fact
from rapport.knowledge.graph import spoken
from rapport.knowledge.lexicon import Mention
from rapport.knowledge.repertoire import CAUTION, Objection, part_of
from rapport_dialogue.engine import Heard, Step
from rapport_dialogue.engine.visit import Visit

MAX_FACTS = 300
EXERCISES = ("Stretch", "Exercise", "LibraryExercise", "Routine")

_LIMITS = ("condition", "restriction")
_DOING = (*EXERCISES, "Activity")
_SYMPATHY = {"sore": "note_sore", "better": "note_better", "healed": "glad"}
_DESCRIBED = {
    ("complaint", "sore"): "word_sore",
    ("complaint", "better"): "word_better",
    ("restriction", "yes"): "word_restriction",
    ("goal", "yes"): "word_goal",
    ("equipment", "yes"): "word_equipment",
    ("like", "yes"): "word_like",
    ("like", "no"): "word_dislike",
    ("preference", "seated"): "word_seated",
    ("preference", "aloud"): "word_aloud",
    ("preference", "more"): "word_patience",
}


def of_kind(step: Step, kind: str, *values: str) -> list[Fact]:
    return [f for f in step.visit.facts if f.kind == kind and (not values or f.value in values)]


def value(step: Step, kind: str, subject: str) -> str | None:
    return next((f.value for f in of_kind(step, kind) if f.subject == subject), None)


def complaints(step: Step) -> list[Fact]:
    return of_kind(step, "complaint", "sore", "better")


def last_complaints(visit: Visit) -> list[Fact]:
    """Those of the turn before."""
    return [f for f in visit.facts if (f.kind, f.words) == ("complaint", visit.last_said)]


def latest_workout(visit: Visit) -> Workout | None:
    return visit.workout or next(reversed(visit.profile.workouts if visit.profile else ()), None)


def what_a_guest_leaves(visit: Visit) -> str:
    """The line that says so."""
    if visit.trial:
        return "study_and_recording_kept" if visit.recording else "study_kept"
    return "nothing_kept"


def become_guest(visit: Visit) -> None:
    visit.guest, visit.unsaved = True, ()
    visit.profile = visit.trial = visit.recording = None


def recalled(fact: Fact) -> Percept:
    return Percept(source="memory", text=fact.words, time=fact.time)


def keep(step: Step, heard: Heard, kind: str, subject: str, value: str) -> Fact:
    fact = Fact(time=heard.time, kind=kind, subject=subject, value=value, words=heard.masked)
    hold(step, fact)
    step.keep(fact)
    return fact


def hold(step: Step, fact: Fact) -> None:
    """Staff's word on a subject stands beside the person's, whatever they say."""
    others = [
        old
        for old in step.visit.facts
        if (old.kind, old.subject) != (fact.kind, fact.subject) or old.source == "staff"
    ]
    kept = others if fact.value == "retracted" else [*others, fact]
    step.visit.facts = tuple(kept[-MAX_FACTS:])


def note(step: Step, heard: Heard) -> list[Fact]:
    """Keep what the turn says of their goals, level, equipment, likes and restrictions."""
    found = {}
    for mention in heard.mentions:
        if not mention.supposed and (reading := _reading(step, mention)):
            kind, said = reading
            subject = "activity" if kind == "level" else subject_of(step, mention.entity)
            found[kind, subject] = spoken(mention.entity) if kind == "level" else said
    return [
        keep(step, heard, kind, subject, said)
        for (kind, subject), said in found.items()
        if value(step, kind, subject) != said
        and (said != "no" or kind != "restriction" or value(step, kind, subject))
    ]


def note_complaints(step: Step, heard: Heard) -> list[Fact]:
    """Keep what the turn says of any part of the body, once however often this is called."""
    if noted := [fact for fact in step.noted if fact.kind == "complaint"]:
        return noted
    for complaint in heard.complaints:
        # "My knee is better" is about the left knee, if that is the one that was sore.
        meant = [fact.subject for fact in complaints(step) if part_of(fact) == complaint.part]
        if complaint.state == "healed" and not meant:
            continue  # "my knee doesn't hurt" is no news of a knee that never did
        named = step.render("word_part", side=complaint.side or "", part=complaint.part)
        if not meant or (complaint.side and meant != [complaint.part]):
            meant = [named]
        noted += [keep(step, heard, "complaint", part, complaint.state) for part in meant]
    step.noted += noted
    return noted


def sympathise(step: Step, heard: Heard) -> list[Fact]:
    """Keep the turn's complaints, and say a word about them."""
    if noted := note_complaints(step, heard):
        state = next(state for state in _SYMPATHY if any(fact.value == state for fact in noted))
        meant = [fact for fact in noted if fact.value == state]
        parts = step.coach.lines.listed([fact.subject for fact in meant])
        discreet = state != "healed" and not all(may_name(step, fact) for fact in meant)
        step.say(_SYMPATHY[state] + "_in_general" * discreet, "note_complaint", part=parts)
    return noted


def may_name(step: Step, fact: Fact) -> bool:
    """Others may be listening, so their health is put in general words unless they raised it."""
    if fact.kind not in ("complaint", "restriction") or part_of(fact) in step.visit.named:
        return True
    told_today = fact.kind == "restriction" and fact.time >= step.visit.started
    return told_today or value(step, "preference", "health") == "aloud"


def reason(step: Step, objection: Objection) -> str:
    """The words that open a sentence about what is ruled out."""
    fact = objection.fact
    if (fact.kind, fact.value) == (CAUTION, "unsupervised"):
        return step.render("word_unsupervised")
    discreet = fact.source != "staff" and not may_name(step, fact)
    return step.render("word_to_be_safe" if discreet else objection.reason, part=named(step, fact))


def say_spared(
    step: Step, objection: Objection, line: str, action: str | None = None, **details: str
) -> None:
    fact = objection.fact
    rule = "spare_complaint" if fact.kind == "complaint" else "spare_wish"
    rule = "spare_restriction" if fact.source == "staff" else rule
    details["reason"] = reason(step, objection)
    if fact.kind == CAUTION:
        rule, details["caution"] = "gentle", fact.value
    else:
        details["part"] = named(step, fact)
    with step.citing(relations=objection.relations):
        step.say(line, rule, action=action, percepts=[recalled(fact)], **details)


def subject_of(step: Step, entity: str) -> str:
    exercises = step.coach.exercises.meant_by(entity)
    return exercises[0] if len(exercises) == 1 else spoken(entity)


def named(step: Step, fact: Fact) -> str:
    """The subject, as it is spoken."""
    exercises = step.coach.exercises
    return exercises[fact.subject].name if fact.subject in exercises else spoken(fact.subject)


def described(step: Step, fact: Fact) -> str | None:
    """The fact as the end of "you told me that ...". None for what is not worth saying."""
    line = _DESCRIBED.get((fact.kind, fact.value), "word_level" if fact.kind == "level" else None)
    if fact.kind == "preference" and fact.subject in ("volume", "pace") and fact.value != "normal":
        line = "word_voice"
    entity = None if fact.subject in step.coach.exercises else step.coach.graph.named(fact.subject)
    if line == "word_restriction" and entity:
        special = {"Condition": "word_condition", "BodyPart": "word_spare"}
        line = special.get(step.coach.type_of(entity), line)
    return line and step.render(line, subject=named(step, fact), value=fact.value)


def _reading(step: Step, mention: Mention) -> tuple[str, str] | None:
    """The kind and the value of the fact that a mention gives."""
    kind, what, asked = step.coach.type_of(mention.entity), mention.what, step.visit.asks
    value = "no" if mention.denied else "yes"
    if mention.act and mention.act.kind == "question":
        return None
    if kind == "Condition":
        # To deny a pain is not to deny the condition that is named beside it.
        return ("restriction", value) if value == "yes" or what in _LIMITS else None
    if kind in (*_DOING, "Movement") and what == "restriction":
        return "restriction", value
    if mention.act and mention.act.when == "long_ago":
        return None
    if kind in _DOING and what == "like":
        return "like", value
    if kind == "Equipment" and "equipment" in (what, asked):
        return "equipment", value
    if kind == "Goal" and "goal" in (what, asked) and not mention.denied:
        return "goal", "yes"
    # "I'm not very active" denies activity, and names a level all the same.
    if kind == "Level" and (asked == "level" or what in ("activity", "remark", "condition")):
        return ("level", "") if not mention.denied or mention.entity == "Beginner" else None
    return None
