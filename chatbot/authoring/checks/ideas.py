"""Ideas that the notebook could not show as their author meant."""

from collections.abc import Iterator

from dialogues.errors import InputError
from dialogues.game.declared_facts import entries_of
from dialogues.game.loading import Game
from dialogues.game.schema import SceneFile


def unfit_ideas(game: Game, scene_id: str) -> Iterator[InputError]:
    """Among the story's facts and a scene's own."""
    facts = game.scene(scene_id).domain.facts
    for layer in (game.plot.layer, game.layer(game.scene_file(scene_id), SceneFile)):
        for name, entry in entries_of(layer).items():
            place = layer.place.at("facts", name, "idea")
            if entry.idea and not facts.all[facts.position(name)].boolean:
                yield place.error(
                    f"The fact {name!r} is not yes or no, so its `idea` is never shown. "
                    "Move it to a fact that is, such as {is: score >= 2}."
                )
            elif entry.idea and not entry.title:
                yield place.error(
                    f"The fact {name!r} has an `idea` but no `title`, so players see its id. "
                    "Add a `title`."
                )
