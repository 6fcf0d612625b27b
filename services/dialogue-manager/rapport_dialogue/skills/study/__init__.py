"""Begins a participant's visit, under the condition that their study gives it."""

from dataclasses import dataclass

from rapport.events.dialogue import Percept
from rapport.events.study import ParticipantAdmitted
from rapport_dialogue.engine import Skill, Step, reply
from rapport_dialogue.engine.visit import Trial
from rapport_dialogue.safety import concerns


@dataclass(repr=False)
class Study(Skill):
    wakes_on = (ParticipantAdmitted,)

    def notice(self, step: Step, event: ParticipantAdmitted) -> None:
        if step.robot.visit:
            return
        profile = event.profile
        reply.begin(step, Trial(event.study, event.step, profile.person, event.condition))
        if event.condition.personalised:
            concerns.know(step, profile)
            by = Percept(source="robot", text="staff", time=event.time)
            step.say("admitted", "admit", percepts=[by], name=profile.name)
        else:
            # No condition may lead someone into a movement that staff have ruled out.
            step.visit.facts = tuple(fact for fact in profile.facts if fact.source == "staff")
            step.visit.concerns = profile.concerns
            step.say("hello", "greet")
