"""Whether a text speaks of a subject: by whole words, in any case, singular or plural."""

import re
import unicodedata
from collections.abc import Iterable

from rapport_memory.wording import Vocabulary

# Also splits `left_knee` and `KneeReplacement`, as rules and entities are written.
_BREAK = re.compile(r"[\W_]+|(?<=[a-z])(?=[A-Z][a-z])")


class Mentions:
    def __init__(self, terms: Iterable[str], vocabulary: Vocabulary) -> None:
        self._irregular = {
            form: line.split() for line in vocabulary.irregular for form in line.split()
        }
        phrases = filter(None, map(words_of, terms))
        self._phrases = [[self._forms(word) for word in phrase] for phrase in phrases]

    def __call__(self, text: str) -> bool:
        words = words_of(text)
        return any(
            all(word in forms for word, forms in zip(words[at:], phrase, strict=False))
            for phrase in self._phrases
            for at in range(len(words) - len(phrase) + 1)
        )

    def _forms(self, word: str) -> set[str]:
        forms = {word, f"{word}s", *self._irregular.get(word, ())}
        for one, many in (("y", "ies"), ("f", "ves"), ("fe", "ves")):
            forms |= {re.sub(f"{one}$", many, word), re.sub(f"{many}$", one, word)}
        forms.add(re.sub(r"(s|x|z|o|ch|sh)$", r"\1es", word))
        forms.add(re.sub(r"(ss|x|o|ch|sh)es$", r"\1", word))
        forms.add(re.sub(r"(?<=\w\w[^\Ws])s$", "", word))
        return forms


def words_of(text: str) -> list[str]:
    plain = "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return [word.casefold() for word in _BREAK.split(plain) if word]
