"""Puts a coach together from a site's settings. This loads models, so keep it off the loop."""

from rapport.errors import RapportError
from rapport.knowledge import Graph
from rapport.knowledge.commonsense import imported_files
from rapport.knowledge.lexicon import Lexicon
from rapport.language import Language
from rapport.language.meaning import Embedder
from rapport.logs import logger
from rapport.models import ModelStore
from rapport.mood import MoodSettings
from rapport.settings import Settings
from rapport_dialogue.coach import Coach
from rapport_dialogue.settings import DialogueSettings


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
        mood_weights=settings.section(MoodSettings).weights if settings.emotion else {},
    )
