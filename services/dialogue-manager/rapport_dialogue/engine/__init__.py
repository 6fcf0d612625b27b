"""Skills on a stack. These names are public: docs/skills.md shows how to write a skill."""

from rapport_dialogue.engine.inputs import Heard, Signal, Tick
from rapport_dialogue.engine.question import Question, Why
from rapport_dialogue.engine.skill import Skill
from rapport_dialogue.engine.step import Step

__all__ = ["Heard", "Question", "Signal", "Skill", "Step", "Tick", "Why"]
