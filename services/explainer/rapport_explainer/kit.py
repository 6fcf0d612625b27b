"""The parts that the service and the command both answer with, loaded and checked once."""

from collections.abc import Iterable
from copy import copy
from functools import partial

from rapport.language import Language
from rapport.llm import LanguageModel
from rapport.models import ModelStore
from rapport.settings import Settings
from rapport_explainer.case import Case
from rapport_explainer.draft import Draft
from rapport_explainer.meaning import Meaning
from rapport_explainer.phrases import Phrases
from rapport_explainer.questions import Questions
from rapport_explainer.replies import Replies
from rapport_explainer.rules import load_topics
from rapport_explainer.rulesets import COACH, RuleSet
from rapport_explainer.settings import ExplainerSettings
from rapport_explainer.writer import Writer


class Kit:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings.section(ExplainerSettings)
        self.content = settings.content()
        self.say = Phrases(self.content)
        # Most questions open plainly, so the reader is loaded only when one does not.
        language = Language(
            self.content, models=partial(ModelStore(settings).fetch, download=False)
        )
        self.questions = Questions(self.content, language)
        self.meaning = Meaning(settings)

    def lacking(self, parts: Iterable[str]) -> "Kit":
        """The same, with these parts switched off too."""
        other, without = copy(self), (*self.settings.without, *parts)
        other.settings = self.settings.model_copy(update={"without": without})
        return other

    def case(self, asked: str, rules: RuleSet, now: float) -> Case:
        return Case(
            self.questions.read(asked),
            rules,
            now,
            questions=self.questions,
            say=self.say,
            likeness=self.meaning,
            window_s=self.settings.window_s,
            without=self.settings.without,
        )

    def writer(self, model: LanguageModel | None) -> Writer | None:
        return Writer(model, self.say, self.settings) if model else None

    def replies(self, model: LanguageModel | None) -> Replies:
        return Replies(self.say, self.settings, self.writer(model))

    def unknown(self, line: str = "no_record") -> Draft:
        return Draft(reason=self.say(line), sure=False)

    def topics(self, rules: RuleSet, draft: Draft) -> dict[str, str]:
        """The rules that the four-call pipeline chooses among."""
        if "rules" in self.settings.without:
            return {}
        if any(name.startswith(f"{COACH}.") for name in draft.rules):
            return load_topics(self.content).rules
        return {name: topic.rule for name, topic in rules.topics.items()}
