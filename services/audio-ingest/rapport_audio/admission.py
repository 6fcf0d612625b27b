"""Which sounds are no turn."""

import re

from rapport.content import Content
from rapport.events.dialogue import Expect, ExpectationSet
from rapport.language import Language
from rapport_audio.endpoint import STOPS
from rapport_audio.own_speech import unsaid

_LEAST_ECHO = 3  # words; fewer may well be an answer that repeats the question's


class Admission:
    def __init__(self, language: Language, content: Content) -> None:
        self.language = language
        answers = content.prompts.load("early_answers.yaml", list[str])
        self._answers = {word.lower() for word in answers}

    def reason_to_drop(self, text: str, expect: Expect, said: str, reopens: bool) -> str | None:
        """`said` is what the robot was saying over it. `reopens` is whether it follows a turn."""
        if not text:
            return "no words"
        if said and len(text.split()) >= _LEAST_ECHO and not unsaid(text, said):
            return "echo"
        if said and expect == "open" and self._only_numbers(text) and self._only_numbers(said):
            return "counting along"
        if (said or reopens) and self.language.is_backchannel(text):
            answers = expect == "yes-no" and self._answers & set(re.findall(r"\w+", text.lower()))
            return None if answers and not reopens else "backchannel"
        return None

    def is_scrap(self, text: str, asked: ExpectationSet, follows: bool) -> bool:
        """A lone word that means nothing here.

        If it `follows` hard on their last turn, it is the end of that, whatever it sounds like:
        what is left of "please" passes for a yes.
        """
        if follows:
            return self.language.understand(text).intent not in (*STOPS, "pain")
        words = re.findall(r"[\w']+", text.casefold())
        return (
            len(words) == 1
            and asked.expect != "name"
            and words[0] not in map(str.casefold, asked.hints)
            and not self.language.digits(text)
            and self.language.understand(text, asked.expect).intent == "other"
        )

    def _only_numbers(self, text: str) -> bool:
        return all(map(self.language.digits, text.split()))
