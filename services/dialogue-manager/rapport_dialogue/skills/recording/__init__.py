"""Consent to be recorded. It is asked at each visit, and only once the PIN is behind them."""

from dataclasses import dataclass

from rapport.events.memory import Consent
from rapport_dialogue.engine import Heard, Question, Skill, Step, Why


@dataclass(repr=False)
class Recording(Skill):
    starts_on = ("no_recording",)
    is_aside = always = True
    needs_person = False

    def proceed(self, step: Step) -> None:
        if step.coach.settings.record and step.visit.person and not step.visit.alert:
            self.ask(step, "record", "ask_recording", "record", weight="consent", tries=2)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        """Only a clear yes is one."""
        if heard.consents and step.visit.person:
            step.visit.recording = Consent(time=heard.time, wording=question.text)
            step.visit.uses = {}  # so that a replay, which begins here, words its lines alike
            step.say("recording", "record")
            step.stack.finish(self)
        elif heard.answer == "no" and not (step.heard and step.heard.has("no_recording")):
            self.unanswered(step, question, "cancelled")
        return self not in step.stack

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        step.say("not_recording", "record")
        step.stack.finish(self)

    def undone(self, step: Step) -> None:
        step.visit.recording = None

    def hear(self, step: Step, heard: Heard) -> None:
        line = "recording_deleted" if step.visit.recording else "not_recording"
        step.visit.recording = step.robot.before_turn = None
        step.stack.finish(self)
        if not (step.heard and step.heard.intent == "emergency"):
            step.say(line, "record")
