"""The words that the staff read, in a message or on a page."""

from rapport.content import Content

Words = dict[str, str]


def load_words(content: Content, name: str = "alerts.yaml") -> Words:
    """A site's file need hold only the words that it changes, so an upgrade can add some."""
    return Content().prompts.load(name, Words) | content.prompts.load(name, Words)
