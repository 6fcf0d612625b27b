"""A participant's visit, under the condition that their study gives it."""

from rapport.events.base import new_id
from rapport.events.dialogue import Percept, VisitStarted
from rapport.events.study import ParticipantAdmitted
from rapport_dialogue.flows import identity, recording
from rapport_dialogue.rules import Rule
from rapport_dialogue.step import Step
from rapport_dialogue.visit import Trial, Visit


def admitted(step: Step, event: ParticipantAdmitted) -> None:
    if step.robot.visit:
        return
    condition, profile = event.condition, event.profile
    step.robot.visit = Visit(
        new_id(),
        step.now,
        mode=condition.mode or step.robot.mode or step.coach.settings.mode,
        guest=not condition.personalised,
        trial=Trial(event.study, event.step, profile.person, condition),
    )
    step.emit(VisitStarted)
    if condition.personalised:
        identity.know(step, profile)
        with step.citing(percepts=[Percept(source="robot", text="staff", time=event.time)]):
            step.say(Rule.ADMIT, "admitted", name=profile.name)
    else:
        # No condition may lead someone into a movement that staff have ruled out.
        step.visit.facts = tuple(fact for fact in profile.facts if fact.source == "staff")
        step.visit.concerns = profile.concerns
        step.say(Rule.GREET, "hello")
    recording.offer(step)
