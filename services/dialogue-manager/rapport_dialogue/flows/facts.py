"""What the robot knows of the person. A fact comes only from their own words, or from staff."""

from rapport.events.dialogue import Percept
from rapport.events.memory import Fact, Profile
from rapport.knowledge.graph import spoken
from rapport.knowledge.lexicon import Mention
from rapport_dialogue.inputs import Heard
from rapport_dialogue.repertoire import Objection, part_of
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

PATIENCE = 1.6  # the factor on waits, for someone who asked for more time
MAX_FACTS = 300

_LIMITS = ("condition", "restriction")
_DOING = ("Stretch", "Exercise", "LibraryExercise", "Routine", "Activity")


def load(step: Step, profile: Profile) -> None:
    """What was said today, before the PIN, is newer than the profile."""
    today, step.visit.facts = step.visit.facts, profile.facts
    for fact in today:
        _hold(step, fact)
    if value(step, "preference", "patience"):
        step.visit.patience = PATIENCE


def of_kind(step: Step, kind: str, *values: str) -> list[Fact]:
    return [f for f in step.visit.facts if f.kind == kind and (not values or f.value in values)]


def value(step: Step, kind: str, subject: str) -> str | None:
    return next((f.value for f in of_kind(step, kind) if f.subject == subject), None)


def recalled(fact: Fact) -> Percept:
    return Percept(source="memory", text=fact.words, time=fact.time)


def keep(step: Step, heard: Heard, kind: str, subject: str, value: str) -> Fact:
    fact = Fact(time=heard.time, kind=kind, subject=subject, value=value, words=heard.masked)
    _hold(step, fact)
    step.keep(fact)
    return fact


def may_name(step: Step, fact: Fact) -> bool:
    """Others may be listening, so their health is put in general words unless they raised it."""
    if fact.kind not in ("complaint", "restriction") or part_of(fact) in step.visit.named:
        return True
    told_today = fact.kind == "restriction" and fact.time >= step.visit.started
    return told_today or value(step, "preference", "health") == "aloud"


def reason(step: Step, objection: Objection) -> str:
    """The words that open a sentence about what is ruled out."""
    fact = objection.fact
    discreet = fact.source != "staff" and not may_name(step, fact)
    line = "word_to_be_safe" if discreet else objection.reason
    return step.coach.lines.render(line, part=named(step, fact))


def note_restrictions(step: Step, heard: Heard) -> None:
    """These count at any question, and before anything else is done about the turn."""
    if not heard.has("dispute"):
        step.restrictions = _note(step, heard, only=("restriction", "yes"))


def note(step: Step, heard: Heard) -> list[Fact]:
    """Keep what the turn says of their goals, level, equipment, likes and restrictions."""
    return [*step.restrictions, *_note(step, heard)]


def _note(step: Step, heard: Heard, only: tuple[str, str] | None = None) -> list[Fact]:
    found = {}
    for mention in heard.mentions:
        reading = None if mention.supposed else _reading(step, mention)
        if reading and only in (None, reading):
            kind, said = reading
            is_level = kind == "level"
            subject = "activity" if is_level else subject_of(step, mention.entity)
            found[kind, subject] = spoken(mention.entity) if is_level else said
    return [
        keep(step, heard, kind, subject, said)
        for (kind, subject), said in found.items()
        if value(step, kind, subject) != said
        and (said != "no" or kind != "restriction" or value(step, kind, subject))
    ]


def subject_of(step: Step, entity: str) -> str:
    exercises = step.coach.exercises.meant_by(entity)
    return exercises[0] if len(exercises) == 1 else spoken(entity)


def named(step: Step, fact: Fact) -> str:
    """The subject, as it is spoken."""
    exercises = step.coach.exercises
    return exercises[fact.subject].name if fact.subject in exercises else spoken(fact.subject)


def described(step: Step, fact: Fact) -> str | None:
    """The fact as the end of "you told me that ...". None for what is not worth saying."""
    line = {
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
    }.get((fact.kind, fact.value), "word_level" if fact.kind == "level" else None)
    entity = None if fact.subject in step.coach.exercises else step.coach.graph.named(fact.subject)
    if line == "word_restriction" and entity:
        special = {"Condition": "word_condition", "BodyPart": "word_spare"}
        line = special.get(step.coach.type_of(entity), line)
    return line and step.coach.lines.render(line, subject=named(step, fact), value=fact.value)


def _hold(step: Step, fact: Fact) -> None:
    """Staff's word on a subject stands beside the person's, whatever they say."""
    others = [
        old
        for old in step.visit.facts
        if (old.kind, old.subject) != (fact.kind, fact.subject) or old.source == "staff"
    ]
    kept = others if fact.value == "retracted" else [*others, fact]
    step.visit.facts = tuple(kept[-MAX_FACTS:])


def _reading(step: Step, mention: Mention) -> tuple[str, str] | None:
    """The kind and the value of the fact that a mention gives."""
    kind, what, stage = step.coach.type_of(mention.entity), mention.what, step.visit.stage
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
    if kind == "Equipment" and (what == "equipment" or stage is Stage.EQUIPMENT):
        return "equipment", value
    if kind == "Goal" and (what == "goal" or stage is Stage.GOAL) and not mention.denied:
        return "goal", "yes"
    # "I'm not very active" denies activity, and names a level all the same.
    if kind == "Level" and (stage is Stage.LEVEL or what in ("activity", "remark", "condition")):
        return ("level", "") if not mention.denied or mention.entity == "Beginner" else None
    return None
