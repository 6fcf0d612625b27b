"""What a person's words mean, with no language model."""

from rapport.language.complaints import Complaint
from rapport.language.intents import Intent, Understanding
from rapport.language.language import Language, Report

__all__ = ["Complaint", "Intent", "Language", "Report", "Understanding"]
