"""What a person asks for or tells of their own accord: a need, a change, advice, a fact."""

from rapport.events.memory import Fact
from rapport_dialogue import advice, gate, reasoner
from rapport_dialogue.flows import adapting, asking, consulting, facts, routine, workouts
from rapport_dialogue.inputs import Heard
from rapport_dialogue.options import Action, Option
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import INTAKE, Question, Stage

# These ask about the person, so a statement there is the answer, and only a question is not.
_ABOUT_THEM = INTAKE | {Stage.COMPLAINT, Stage.SINCE, Stage.HOW_MUCH}
_CLOSED = (Stage.FORGET, Stage.RECORD, Stage.WHERE, Stage.CORRECT)
_OFFERS = (Stage.OFFER_THING, Stage.OFFER_REST)


def is_one(step: Step, heard: Heard) -> bool:
    return not step.visit.identifying and any(o.sure for o in reasoner.options(step, heard))


def defer(step: Step) -> bool:
    """Keep a request that comes before the robot knows whom it is for."""
    heard = step.heard
    if not (heard and step.visit.identifying):
        return False
    needs = any(m.stands and step.coach.type_of(m.entity) in reasoner.NEEDS for m in heard.mentions)
    wanted = needs or heard.wants_a_workout or bool(heard.is_question and heard.mentions)
    if wanted:
        step.visit.deferred = heard
    return wanted


def take_up(step: Step) -> bool:
    visit = step.visit
    heard, visit.deferred = visit.deferred, None
    if heard is None:
        return False
    step.heard = heard
    visit.question = Question(Stage.ANYTHING_ELSE, Rule.REPLY, "")
    return handle(step, heard)


def handle(step: Step, heard: Heard) -> bool:
    visit = step.visit
    if visit.identifying or visit.stage in _CLOSED:
        return False
    if visit.stage in _ABOUT_THEM:
        asks = heard.is_question and not reasoner.requested(heard)
        asks |= visit.stage not in INTAKE and heard.has("workout")
        needs = [o for o in reasoner.options(step, heard) if o.sure and o.thing]
        if needs and not heard.answer and not heard.complaints and not reasoner.requested(heard):
            consulting.decide(step, heard, needs)
            return True
        return asks and about_fitness(step, heard)
    noted = facts.note(step, heard)
    if visit.plan:
        changed = _ruled_out(step, noted) or adapting.raise_effort(step, heard)
        return changed or _adapt(step, heard) or _advise(step, heard)
    return about_fitness(step, heard) or _noted(step, heard, noted) or _adapt(step, heard)


def about_fitness(step: Step, heard: Heard) -> bool:
    if step.visit.identifying:
        return False
    return _refer(step, heard) or workouts.handle(step, heard) or _advise(step, heard)


def _refer(step: Step, heard: Heard) -> bool:
    """No model is asked for a diagnosis or a dose."""
    medicine = heard.is_question and any(m.entity == "Medicine" for m in heard.mentions)
    if refers := medicine or heard.has("medical"):
        step.say(Rule.REFER, "refer")
        asking.carry_on(step)
    return refers


def _advise(step: Step, heard: Heard) -> bool:
    if step.visit.plan and _refer(step, heard):
        return True
    answer = advice.answer(step, heard)
    if answer is None:
        return False
    if answer.focus and not step.visit.plan:
        step.visit.focus = answer.focus
    option = Option(Action.NONE, answer.text, answer.relations, advice=True)
    consulting.decide(step, heard, [option], model=not answer.exact)
    return True


def _adapt(step: Step, heard: Heard) -> bool:
    visit = step.visit
    options = [option for option in reasoner.options(step, heard) if option.sure]
    if not options:
        return False
    first = options[0]
    asked_for = first.need is None
    if visit.stage in _OFFERS and visit.offer:
        if heard.answer == "no":
            visit.refused |= {(visit.offer.action, visit.offer.need)}
        same = first.need == visit.offer.need and (visit.offer.thing or not first.thing)
        if same or (not asked_for and heard.answer == "yes"):
            return False
    if not asked_for and _answers(step, heard, first):
        return False
    consulting.decide(step, heard, options, model=not asked_for)
    return True


def _answers(step: Step, heard: Heard, first: Option) -> bool:
    """The need is only a reason for the answer or the command beside it."""
    stage = step.visit.stage
    if heard.intent == "skip" or (heard.intent == "wait" and not first.thing):
        return bool(step.visit.plan)
    if stage is Stage.RESTING:
        return not first.thing and first.action in (Action.PAUSE, Action.NONE)
    if stage in (Stage.OFFER_ROUTINE, Stage.GO_ON, Stage.STOPPED, Stage.WORKOUT):
        return heard.answer == "no" or (heard.answer == "yes" and not first.thing)
    return False


def _ruled_out(step: Step, noted: list[Fact]) -> bool:
    """Whether what they have just said changes the routine."""
    visit = step.visit
    if not any(fact.value == ("no" if fact.kind == "like" else "yes") for fact in noted):
        return False
    if gate.objection(step.coach.exercises, step.robot, visit.plan[0].exercise):
        routine.instruct(step, action=None)
    elif any(fact.kind == "restriction" for fact in noted):
        step.say(Rule.NOTE_FACT, "note_restriction")
        asking.carry_on(step)
    else:
        return False
    return True


def _noted(step: Step, heard: Heard, noted: list[Fact]) -> bool:
    staff = [f.subject for f in facts.of_kind(step, "restriction", "yes") if f.source == "staff"]
    lifted = heard.denies("restriction", "condition") and any(
        m.entity in staff or facts.subject_of(step, m.entity) in staff for m in heard.mentions
    )
    if not (noted or lifted):
        return False
    restricted = any(fact.kind == "restriction" and fact.value == "yes" for fact in noted)
    line = "staff_only" if lifted else "note_restriction" if restricted else "note_fact"
    step.say(Rule.NOTE_FACT, line)
    if any(fact.kind == "goal" for fact in noted):
        step.visit.focus = workouts.focus_of(step, heard)
        workouts.offer(step)
    elif heard.answer:
        return False
    else:
        asking.carry_on(step)
    return True
