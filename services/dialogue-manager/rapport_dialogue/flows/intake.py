"""The questions before a routine or a workout. Only the one about pain must be answered."""

from rapport_dialogue import gate
from rapport_dialogue.flows import asking, complaints, concerns, facts, starting, workouts
from rapport_dialogue.inputs import Heard
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Stage

_WITH_A_NO = ("no", "continue", "goodbye", "fine", "tired")
_LINES = {
    Stage.GOAL: "ask_goal",
    Stage.LEVEL: "ask_level",
    Stage.EQUIPMENT: "ask_equipment",
    Stage.POSTURE: "ask_posture",
    Stage.HURT: "ask_hurt",
}


def proceed(step: Step) -> None:
    visit = step.visit
    if gate.pause(step.robot):
        concerns.refuse(step)
        return
    for_workout = visit.focus is not None
    missing = _for_a_workout(step) if for_workout else _for_a_routine(step)
    if stage := next((stage for stage in missing if stage not in visit.asked), None):
        visit.asked |= {stage}
        if stage is Stage.HURT:
            visit.pain = "unclear"
        step.ask(stage, Rule.INTERVIEW if for_workout else Rule.INTAKE, _LINES[stage])
    elif for_workout:
        workouts.make(step)
    else:
        starting.start(step)


def posture(step: Step, heard: Heard) -> None:
    said = {m.entity: m.stands and m.what != "restriction" for m in heard.mentions}
    sits = heard.has("sit") or "Wheelchair" in said or said.get("Standing") is False
    stands = heard.has("stand")
    if not (sits or stands):
        sits, stands = "sit" in heard.cues, "stand" in heard.cues
    facts.note(step, heard)
    if sits or stands:
        facts.keep(step, heard, "preference", "posture", "seated" if sits else "standing")
    elif not step.visit.unclear and heard.intent != "unsure":
        asking.unclear(step)
        return
    else:
        step.say(Rule.INTAKE, "seated_by_default")
        step.visit.wishes += ("SEATED_EXERCISE",)
    if noted := complaints.note(step, heard):
        complaints.acknowledge(step, noted)
    proceed(step)


def hurt(step: Step, heard: Heard) -> None:
    """Until an answer is understood, the gate lets only gentle exercises through."""
    visit = step.visit
    if facts.note(step, heard) and not heard.complaints:
        step.say(Rule.NOTE_FACT, "note_restriction")
    noted = complaints.note(step, heard)
    hedged = "usual" in heard.cues
    no = heard.meaning.sure_answer == "no" and heard.intent in _WITH_A_NO
    none = (no or (heard.intent == "fine" and heard.meaning.is_sure)) and not heard.meaning.doubt
    if any(fact.value != "healed" for fact in noted):
        complaints.acknowledge(step, noted)
        visit.pain = "known"
    elif (noted or none) and not hedged:
        visit.pain = "known"
    elif visit.unclear:
        pass
    elif hedged:
        visit.resume = visit.question
        step.ask(Stage.WHERE, Rule.UNCLEAR, "ask_hurt_usual")
        return
    elif heard.answer == "yes":
        complaints.move_on(step, ask_where=True)
        return
    else:
        step.ask(Stage.HURT, Rule.UNCLEAR, "ask_hurt_again")
        visit.unclear = 1
        return
    proceed(step)


def goal(step: Step, heard: Heard) -> None:
    facts.note(step, heard)
    step.visit.focus = workouts.focus_of(step, heard)
    proceed(step)


def level(step: Step, heard: Heard) -> None:
    noted = facts.note(step, heard)
    if not any(fact.kind == "level" for fact in noted):
        for cue, said in (("hardly", "beginner"), ("somewhat", "moderate"), ("greatly", "active")):
            if cue in heard.cues:
                facts.keep(step, heard, "level", "activity", said)
                break
    proceed(step)


def equipment(step: Step, heard: Heard) -> None:
    if not facts.note(step, heard) and (heard.answer == "no" or "hardly" in heard.cues):
        facts.keep(step, heard, "equipment", "equipment", "no")
    proceed(step)


def _for_a_routine(step: Step) -> list[Stage]:
    visit = step.visit
    known = facts.value(step, "preference", "posture") or "SEATED_EXERCISE" in visit.wishes
    must_sit = step.coach.exercises.forbids("Standing", step.limits)
    unknown = {Stage.POSTURE: not (known or must_sit), Stage.HURT: visit.pain != "known"}
    return [stage for stage, ask in unknown.items() if ask]


def _for_a_workout(step: Step) -> list[Stage]:
    visit = step.visit
    first = not (visit.workout or (visit.profile and visit.profile.workouts))
    unknown = {
        Stage.GOAL: not visit.focus and not facts.of_kind(step, "goal", "yes"),
        Stage.LEVEL: first and not facts.of_kind(step, "level"),
        Stage.EQUIPMENT: first and not facts.of_kind(step, "equipment"),
        Stage.HURT: first and not complaints.current(step),
    }
    return [stage for stage, ask in unknown.items() if ask]
