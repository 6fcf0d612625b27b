"""Puts the next task into words, and opens it as the question."""

from rapport.events import desk
from rapport.holds import Hold
from rapport.knowledge.repertoire import SEATED, UNSUPPORTED, Task
from rapport_dialogue import facts
from rapport_dialogue.engine import Question, Step
from rapport_dialogue.reasoner.option import Action
from rapport_dialogue.safety import gate
from rapport_dialogue.skills.exercise.plan import Attempt, Plan


def instruct(step: Step, plan: Plan) -> None:
    """Start the first task of the plan afresh."""
    robot, coach = step.robot, step.coach
    task = gate.dosed(robot, plan.plan[0])
    plan.plan, exercise = (task, *plan.plan[1:]), coach.exercises[task.exercise]
    _seat(step, plan, SEATED in exercise.demands)
    watched = exercise.watched and robot.capabilities.camera and robot.camera_working
    by_word = not watched or exercise.id in plan.unwatched
    paced, side = by_word and bool(task.dose), task.dose.side if task.dose else None
    plan.attempt, held = (
        Attempt(exercise.id, Hold(task.hold_s), by_word, paced=paced),
        exercise.kind == "hold",
    )
    checks = [step.render("count_with_me" if paced else "tell_when_done")] if by_word else []
    how = (*_usual_way(step, task), coach.amount(task), *checks)
    # What has not changed is said again only when an instruction has to be repeated.
    onward = plan.action == Action.NEXT and not step.visit.need("memory")
    sided = [step.render("which_side", side=side)] if side else []
    same = onward and plan.last_done and plan.last_done.exercise == task.exercise
    what = step.render("next_set") if same else exercise.instruction
    first = " ".join([*sided, what, *(() if onward and how == plan.how else how)])
    plan.question = Question(
        "exercise",
        (first, *[" ".join([*sided, exercise.instruction, *how])] * 2),
        step.decision("instruct", action=plan.action, details={"exercise": exercise.name}),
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
    plan.how, plan.then, plan.action = how, "again", None


def _seat(step: Step, plan: Plan, may_sit: bool) -> None:
    """Whoever should not stand unsupported sits for what may be done either way."""
    exercises = step.coach.exercises
    sits = may_sit and bool(
        gate.must_sit(step) or exercises.forbids(UNSUPPORTED, gate.limits(step))
    )
    cannot_stand = exercises.forbids("Standing", facts.of_kind(step, "restriction"))
    if sits and not (plan.sitting or cannot_stand):
        step.say("please_sit")
    plan.sitting = sits


def _usual_way(step: Step, task: Task) -> list[str]:
    """Where no prescription says otherwise: the safest support, and both sides."""
    coach, exercise = step.coach, step.coach.exercises[task.exercise]
    support = "" if task.dose else coach.stated(exercise.id, "support")
    sits = SEATED in exercise.demands and gate.must_sit(step)
    said = [coach.how_to_hold_on(exercise.id, support)] if support and not sits else []
    sided = coach.stated(exercise.id, "sides") and not (task.dose and task.dose.side)
    return [*said, step.render("change_sides")] if sided else said
