"""A quiz of three questions. Repeating, stopping and calling for help are Rapport's own work."""

from dataclasses import dataclass

from rapport_dialogue.engine import Heard, Question, Skill, Step, Why

ANSWERS = {"quiz_heart": "yes", "quiz_bones": "no", "quiz_balance": "yes"}


@dataclass
class Quiz(Skill):
    starts_on = ("quiz",)

    asked: int = 0
    right: int = 0

    def proceed(self, step: Step) -> None:
        if self.asked < len(ANSWERS):
            self.ask(step, "quiz", list(ANSWERS)[self.asked])
        else:
            step.say("quiz_score", right=self.right, asked=self.asked)

    def answer(self, step: Step, question: Question, heard: Heard) -> bool:
        if heard.answer is None:
            return False
        right = heard.answer == list(ANSWERS.values())[self.asked]
        step.say("quiz_right" if right else "quiz_wrong")
        self.asked, self.right = self.asked + 1, self.right + right
        return True

    def unanswered(self, step: Step, question: Question, why: Why) -> None:
        if why == "skipped":
            self.asked += 1
        else:
            super().unanswered(step, question, why)
