"""The ideas that a game teaches, and which of them a player has grasped.

An idea is a yes-or-no fact with an `idea`. It is grasped while the fact holds.
"""

from collections.abc import Iterator, Mapping

from chatbot.engine.conversation import Conversation
from chatbot.engine.loaded_game import LoadedGame
from chatbot.engine.player import Player
from chatbot.engine.views import PlayerIdea
from chatbot.store.visits import Progress
from dialogues.domain.facts import Facts
from dialogues.domain.state import Value
from dialogues.files.text import printable
from dialogues.game.act_schema import FactEntry
from dialogues.game.declared_facts import entries_of
from dialogues.game.schema import SceneFile


def ideas_of(player: Player, language: str | None = None) -> list[PlayerIdea]:
    """Every idea of the game: the story's, then each scene's as it stood at the scene's end."""
    return ideas_in(player.game, player.progress, language)


def ideas_in(game: LoadedGame, progress: Progress, language: str | None) -> list[PlayerIdea]:
    if not game.kind.tells_story:
        return []
    files = game.files(language)
    facts = files.plot.facts
    ideas = list(
        _ideas(files.plot.fact_entries, facts, facts.named(facts.restored(progress.facts)))
    )
    for scene in files.file.scenes:
        entries = entries_of(files.layer(files.scene_file(scene), SceneFile))
        if any(entry.idea for entry in entries.values()):
            facts, stored = files.scene(scene).domain.facts, progress.scene_facts.get(scene, {})
            ideas += _ideas(entries, facts, stored | facts.fitted(stored), scene)
    return ideas


def grasped_in(talk: Conversation) -> list[PlayerIdea]:
    """The ideas that hold in a conversation as it now stands."""
    if not talk.game.kind.tells_story:
        return []
    scene = talk.game.files(talk.scene.language).scene(talk.scene.id)
    ideas = _ideas(scene.fact_entries, scene.domain.facts, talk.facts, scene.id)
    return [idea for idea in ideas if idea.known]


def _ideas(
    entries: Mapping[str, FactEntry], facts: Facts, values: Mapping[str, Value], scene: str = ""
) -> Iterator[PlayerIdea]:
    for name, entry in entries.items():
        if entry.idea and (fact := facts.all[facts.position(name)]).boolean:
            words = printable(entry.title or name), printable(entry.idea)
            idea_id = name if fact.lasting else f"{scene}.{name}"
            yield PlayerIdea(idea_id, *words, known=bool(values.get(name)))
