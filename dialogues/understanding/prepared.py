"""A scene's meanings and topics, kept in the cache under a digest of the files they came from.

With them, a start parses neither the other scenes nor the topic files.
"""

from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.topics import StoredTopic
from dialogues.understanding import cache
from dialogues.understanding.classifier import PossibleMeaning, Role
from dialogues.understanding.index import MeaningTexts
from dialogues.understanding.language import language_of
from dialogues.understanding.library import Library, library_key, shared_library
from dialogues.understanding.meanings import chapter_ids, chapter_of, meanings_of, shared_entries


def prepared(game: Game, scene: Scene) -> tuple[list[PossibleMeaning], Library]:
    """All that a line can mean in a scene, and the library that it shares with its chapter."""
    language = language_of(scene.language)

    def entries() -> list[MeaningTexts]:
        return shared_entries(game, chapter_of(game, scene))

    def make() -> cache.Arrays:
        meanings, shared = meanings_of(scene, chapter_of(game, scene)), entries()
        key = library_key(shared, language)
        library = shared_library(key, language, lambda: shared)
        # Texts that the library holds are stored as their number there.
        numbers = {texts: number for number, texts in enumerate(library.entries)}
        rows = [
            (m.label, m.role, numbers.get(m.entry, m.entry), m.local, m.hidden) for m in meanings
        ]
        return {"scene": cache.as_json([key, rows, scene.topics_to_store()])}

    files = game.digest(chapter_ids(game, scene))
    arrays = cache.cached([scene.id, scene.language, language.digest, files], make)
    key, rows, topics = cache.from_json(arrays["scene"])
    scene.stored_topics = {name: StoredTopic(*row) for name, row in topics.items()}
    library, meanings = shared_library(key, language, entries), []
    for label, role, texts, local, hidden in rows:
        entry = library.entries[texts] if isinstance(texts, int) else MeaningTexts.of(texts)
        meanings.append(PossibleMeaning(label, Role(role), entry, local, hidden))
    return meanings, library
