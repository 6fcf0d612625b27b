"""Puts a coach together from a site's settings. This loads models, so keep it off the loop."""

from rapport import plugins
from rapport.errors import RapportError, one_line
from rapport.knowledge import Graph
from rapport.knowledge.commonsense import imported_files
from rapport.knowledge.lexicon import Lexicon
from rapport.language import Language
from rapport.language.meaning import Embedder
from rapport.logs import logger
from rapport.models import ModelStore
from rapport.mood import MoodSettings
from rapport.settings import Settings
from rapport_dialogue import safety
from rapport_dialogue.coach import Coach
from rapport_dialogue.engine import Skill
from rapport_dialogue.settings import DialogueSettings

ROOT = "greeting"
_FIRST = ("identity", "routine", "exercise")  # their lines are synthesised ahead of the rest


def load_skills() -> dict[str, type[Skill]]:
    """Those of the entry point `rapport.skills`, and safety's, which no package can replace."""
    skills: dict[str, type[Skill]] = {}
    names = sorted(plugins.names("skills"))
    for name in sorted(names, key=lambda name: (name != ROOT, name not in _FIRST)):
        try:
            skills[name] = skill = plugins.load("skills", name)
            if not (isinstance(skill, type) and issubclass(skill, Skill)):
                raise RapportError(f"{skill!r} is no subclass of Skill")
            skill.name = name
            skill()
        except Exception as error:  # a lab's fault must not take the coach away
            if name == ROOT:
                raise
            skills.pop(name, None)
            logger().error("a skill cannot be loaded", skill=name, cause=one_line(error))
    return skills | {skill.name: skill for skill in safety.SKILLS}


def load_coach(settings: Settings) -> Coach:
    """Without its models it still stops, calls for help, and takes a plain yes or no."""
    content, store = settings.content(), ModelStore(settings)
    graph = Graph(content, imported_files(settings))
    try:
        Embedder(embeddings := store.fetch("minilm"))
    except RapportError as error:
        logger().warning("needs and mood are known only by set words", cause=str(error))
        embeddings = None
    language = Language(content, embeddings, settings.model_cache, models=store.fetch)
    language.load()
    return Coach(
        content,
        settings.section(DialogueSettings),
        language,
        graph,
        Lexicon(content, graph, embeddings, settings.model_cache),
        skills=load_skills(),
        mood_weights=settings.section(MoodSettings).weights if settings.emotion else {},
    )
