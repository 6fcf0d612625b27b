"""A yes-no question as the statement that a yes would make.

The encoder was made to judge whether two statements agree, and reads an implied answer best so.
"""

import re

from rapport.language.model_file import Statements


def statement(question: str, rules: Statements) -> str:
    """For "Do you like your room?" it is "i like my room", with a full stop."""
    text = question.casefold().rstrip("?. ")
    for pattern, replacement in rules.rewrites.items():
        text = pattern.sub(replacement, text)
    return re.sub(r"[\w']+", lambda word: rules.persons.get(word[0], word[0]), text) + "."
