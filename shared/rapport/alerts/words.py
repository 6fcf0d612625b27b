"""The words that the staff read, in a message or on a page."""

from rapport.content import Content
from rapport.files import read_yaml

Words = dict[str, str]


def load_words(content: Content, name: str = "alerts.yaml") -> Words:
    """A site's file need hold only the words that it changes, so an upgrade can add some."""
    paths = dict.fromkeys([Content().prompts.path(name), *content.prompts.layers(name)])
    return {key: words for path in paths for key, words in read_yaml(path, Words).items()}
