"""Before the first task: what the camera can check of the plan from where they stand."""

from collections import Counter

from rapport_dialogue.engine import Step
from rapport_dialogue.safety import gate
from rapport_dialogue.skills.exercise.plan import Plan, halved, visible

FIRST_FRAMES_S = 3  # from a visit's start, within which a working camera has shown something


def look(step: Step, plan: Plan) -> None:
    """Fit the plan to their wishes, and see what the camera can check of it."""
    robot, wishes, plan.wishes = step.robot, plan.wishes, ()
    sees = robot.capabilities.camera and robot.camera_working
    prescribed = any(task.dose for task in plan.plan)  # nothing is put in the place of those
    if not prescribed and ("seated" in wishes or gate.must_sit(step)):
        plan.sit_down(step)
    plan.plan = tuple(map(halved, plan.plan)) if "gentler" in wishes else plan.plan
    plan.plan = plan.plan[: max(1, len(plan.plan) // 2)] if "shorter" in wishes else plan.plan
    if sees and not robot.sights and (left := step.visit.started + FIRST_FRAMES_S - step.now) > 0:
        step.wait_for(plan, "camera", "frame", left)
        return
    hidden = plan.hidden(step) if sees else []
    unseen = Counter(part for seen in robot.sights for part in seen.unseen)
    if (
        hidden
        and unseen
        and not prescribed
        and any(visible(step, task.exercise) for task in plan.plan)
    ):
        parts = step.coach.lines.listed([part for part, _ in unseen.most_common(2)])
        details = {"unseen": parts, "exercises": step.coach.names_of(hidden)}
        plan.ask(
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
    _begin(step, plan, hidden)


def place(step: Step, plan: Plan, *, keep_to_visible: bool) -> None:
    """The person may have stepped back meanwhile, so the camera is consulted afresh."""
    if keep_to_visible and any(visible(step, task.exercise) for task in plan.plan):
        for exercise in plan.hidden(step):
            other = visible(step, exercise)
            plan.swap(
                step, exercise, None if any(t.exercise == other for t in plan.plan) else other
            )
    if hidden := plan.hidden(step):
        step.say("take_word", "take_word")
    _begin(step, plan, hidden)


def _begin(step: Step, plan: Plan, hidden: list[str]) -> None:
    plan.unwatched = frozenset(hidden)
    step.say("start", "offer_routine")
    plan.go()
