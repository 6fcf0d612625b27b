"""Which names sound alike. Keys are never stored, so the rules can improve."""

import re
import unicodedata

import jellyfish

_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "\u0131": "i"}
)
# Spellings that Metaphone reads by the rules for ordinary words, wrongly for names.
_RESPELLINGS = [
    (re.compile(pattern), sound)
    for pattern, sound in [
        (r"^sean$", "shawn"),
        (r"^geoff", "jeff"),
        (r"^thom", "tom"),
        (r"^ther", "ter"),
        (r"ch(?=[rl])", "k"),
        (r"(?<=^ni)ch(?=ol)|(?<=^za)ch", "k"),
        (r"(?<=[aeiou])h(?![aeiouy])", ""),
        (r"eigh", "ee"),
        (r"a[uw]", "au"),
        (r"^stew", "stu"),
        (r"(?<=[^aeiou])y", "i"),
        (r"([^aeiou])\1", r"\1"),
    ]
]
_VOWELS = {"ai": "a", "ay": "a", "ae": "a", "ea": "ee", "ei": "ee", "ie": "ee", "oe": "o"}
_TITLES = ("mr", "mrs", "ms", "miss", "dr")
_ENOUGH_CONSONANTS = 4


def sound_key(name: str) -> str:
    """The same for Jon and John, or Zoë and Zoe; not for John and Jane."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else _gap(c) for c in folded).split()
    return "".join(map(_word_key, words)) or folded


def spelling(name: str) -> str:
    """The same for Zoë and ZOE, but not for Mary and Marie."""
    parts = unicodedata.normalize("NFKD", name.casefold().translate(_LETTERS))
    return "".join(c for c in parts if c.isalnum())


def word_keys(name: str) -> set[str]:
    """The sound of each of its words, less any title."""
    words = [word for word in name.split() if word.casefold().rstrip(".") not in _TITLES]
    return {sound_key(word) for word in words or [name]}


def _gap(character: str) -> str:
    return "" if character in "'\u2019" else " "


def _word_key(word: str) -> str:
    parts = unicodedata.normalize("NFD", word.translate(_LETTERS))
    plain = "".join(c for c in parts if not unicodedata.combining(c))
    if not (plain.isascii() and plain.isalpha()):
        return word
    for pattern, sound in _RESPELLINGS:
        plain = pattern.sub(sound, plain)
    consonants = jellyfish.metaphone(plain)
    ending = "a" if plain.endswith("a") else "o" if plain.endswith("o") else ""
    # Metaphone drops vowels, and in a short name they are what tells Tim from Tom.
    first = re.search(r"[aeiou]+y?", plain)
    if first is None or len(consonants) >= _ENOUGH_CONSONANTS:
        return (consonants or plain) + ending
    return f"{consonants}{_VOWELS.get(first[0], first[0])}{ending}"
