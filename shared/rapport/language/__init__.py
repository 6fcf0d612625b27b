"""What a person's words mean, with no generative model."""

from rapport.language.acts import Act
from rapport.language.body import Complaint
from rapport.language.language import Language
from rapport.language.understanding import Intent, Understanding

__all__ = ["Act", "Complaint", "Intent", "Language", "Understanding"]
