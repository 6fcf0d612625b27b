"""One language's reader and slots, put together."""

from collections.abc import Iterable
from pathlib import Path

from rapport.content import Content
from rapport.errors import RapportError
from rapport.events.examples import FiledExample
from rapport.events.mood import Emotion
from rapport.language import model_file
from rapport.language.acts import Act, Side
from rapport.language.body import Body, Complaint
from rapport.language.examples import Example, labelled
from rapport.language.layers import Layers, Models
from rapport.language.names import Names
from rapport.language.numbers import Numbers
from rapport.language.phrases import Phrases
from rapport.language.turns import TurnCues
from rapport.language.understanding import Understanding
from rapport.language.words import BREAK, Words, tidy
from rapport.models import ModelStore
from rapport.settings import Settings

_OVER_A_NAME = 0.95


def installed(name: str) -> Path:
    return ModelStore(Settings.load()).fetch(name, download=False)


def encoder_of(settings: Settings) -> str:
    """The model that reads the language of these settings."""
    return settings.content().prompts.load(model_file.FILE, model_file.ModelFile).encoder


class Language:
    """Reads a person's words. Robots and threads may share one.

    `models` finds the reader's encoder, when a turn first needs it. Without it, or if that fails,
    only the phrases of phrases.yaml are understood. `embeddings` is the folder of the `minilm`
    model, for `emotion`, whose examples' vectors are kept in the folder `cache`.
    """

    def __init__(
        self,
        content: Content,
        embeddings: Path | None = None,
        cache: Path | None = None,
        *,
        models: Models | None = installed,
    ) -> None:
        self._words = words = Words(content)
        self._body, self._cues, self._numbers = Body(words), TurnCues(words), Numbers(words)
        self._phrases = Phrases(content, words, self._body, lambda text: self._names.is_plain(text))
        self._layers = Layers(content, words, self._phrases, models)
        self._forgetting = words.compile(words.file.forgetting, "forgetting")
        self._names = Names(content, words, self._numbers, self._is_a_phrase)
        self._emotions = None
        if embeddings:
            from rapport.language.emotions import Emotions  # needs numpy and onnxruntime
            from rapport.language.meaning import Embedder

            self._emotions = Emotions(content, words, Embedder(embeddings, cache))

    def load(self) -> str | None:
        """Load the reader now. If it cannot be, this says why."""
        self._layers.reader()
        return self._layers.fault

    def understand(self, text: str, expect: str = "open", question: str = "") -> Understanding:
        """The turn's acts. `question` is what the robot asked. Safety wins whatever is expected."""
        text, asked = " ".join(tidy(text).split()), expect == "yes-no"
        acts = self._layers.read(text, " ".join(tidy(question).split()), asked)
        if (
            expect == "name"
            and (name := self.name(text))
            and self._names.only_identifies(text, name)
        ):
            # A bare name may sound like anything to the reader, so only a sure alarm outweighs it.
            grave = [act for act in acts if act.is_grave and act.confidence >= _OVER_A_NAME]
            acts = [*grave, Act("social", "introduction", text)]
        if self._names.is_denied(text) and not any(act.what == "someone_else" for act in acts):
            acts.append(Act("report", "someone_else", text))
        return Understanding.of(acts, asked)

    def teach(self, filed: Iterable[FiledExample]) -> None:
        """Take the examples that staff have filed, in place of those given before."""
        taught = []
        for each in filed:
            try:
                taught.append(Example((labelled(each.label, each.text),), reply=each.reply))
            except RapportError:
                continue  # filed under a release that knew the label
        self._layers.teach(taught)

    def emotion(self, text: str) -> dict[Emotion, float] | None:
        """The words channel of mood. `None` without embeddings, or if the line gives no hint."""
        plain = self._words.plain(text)
        return self._emotions.of(plain) if self._emotions and plain else None

    def is_wake(self, text: str) -> bool:
        return self._cues.is_wake(self._words.plain(text))

    def is_backchannel(self, text: str) -> bool:
        """Whether it only shows that the person is listening: "mm-hm", "okay"."""
        return self._cues.is_backchannel(self._words.plain(text))

    def is_courtesy(self, text: str) -> bool:
        """Only a "please" or a "thank you", which changes nothing in the answer before it."""
        return self._cues.is_courtesy(self._words.plain(text))

    def is_unfinished(self, text: str) -> bool:
        """Whether the words stop short, whatever full stop the recogniser put after them."""
        return self._cues.is_unfinished(text, self._words.plain(text))

    def digits(self, text: str) -> str:
        return self._numbers.digits(text)

    def mask_digits(self, text: str) -> str:
        """The text with four dots in place of each run of numbers."""
        return self._numbers.mask(text)

    def name(self, text: str, heard: str | None = None) -> str | None:
        """The answer to "what is your name?". `heard` is the name that "double T" would correct."""
        return self._names.find(text, heard)

    def introduction(self, text: str) -> str | None:
        """A name that was not asked for, so only where the words leave no doubt that it is one."""
        return self._names.introduced(text)

    def parts(self, said: str | Act) -> list[tuple[str, Side | None]]:
        """The parts of the body that a text names, or that an act is about."""
        return self._body.subjects(said) if isinstance(said, Act) else self._body.parts(said)

    def complaints(
        self, said: str | Understanding, about: str | None = None, asked: bool = False
    ) -> list[Complaint]:
        """`about` is the part that was asked after, which "it's much better" then refers to.

        `asked` is whether the question was what hurts, so that "just my knee" is a complaint.
        """
        if isinstance(said, str):
            file = self._layers.file
            question = file.how_is_it if about else file.what_hurts if asked else ""
            said = self.understand(said, question=question)
        return self._body.complaints(said.acts, about, asked)

    def corrected(self, act: Act, part: str, side: Side | None) -> tuple[str, Side | None] | None:
        """The part that a `take_back` puts in the place of this one, if it does."""
        return self._body.corrected(act, (part, side))

    def is_crisis(self, text: str) -> bool:
        """Whether it speaks of suicide, self-harm or an overdose. Its intent is `emergency`."""
        return self.understand(text).crisis

    def disputes(self, text: str) -> bool:
        """Whether it says that the robot has something wrong: "I never said that"."""
        return self.understand(text).has("dispute")

    def consents(self, text: str, name: str | None = None) -> bool:
        """Whether it is a plain yes with nothing beside it but their `name` or a PIN.

        No model and no example has a say in this.
        """
        clauses = self._phrases.clauses(tidy(text), asked=True)
        acts = [act for clause in clauses for act in clause.acts or ()]
        return self._phrases.replied(acts) == "yes" and all(
            self._phrases.only_assents(clause) or self._names.only_identifies(clause.words, name)
            for clause in clauses
        )

    def to_forget(self, act: Act) -> str:
        """The subject of a `forget_that`. It is empty for "forget what I just said"."""
        plain = self._words.plain(act.words)
        return " ".join(self._forgetting.sub(" ", plain).replace(BREAK, " ").split())

    def _is_a_phrase(self, text: str) -> bool:
        return any(clause.acts for clause in self._phrases.clauses(text, asked=True))
