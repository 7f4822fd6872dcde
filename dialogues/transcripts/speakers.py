"""Who speaks a line: the player, the scene's character, or another that an act's `by` names."""

import unicodedata
from collections.abc import Callable, Mapping
from functools import lru_cache

from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.transcripts.transcript import OtherSpeaker, Side, Turn

Cast = Callable[[str], tuple[str, str]]
"""From a scene's id, the names of its character and its player."""
Characters = Callable[[], Mapping[str, str]]
"""Every character's name, by id. It is called only for a speaker who is not in the cast."""


def speaker_named(
    name: str, names: tuple[str, str], characters: Characters
) -> tuple[Side, OtherSpeaker | None]:
    sides: dict[str, Side] = {folded(names[0]): "character", folded(names[1]): "player"}
    sides |= {"character": "character", "player": "player"}
    if side := sides.get(folded(name)):
        return side, None
    others = [OtherSpeaker(*pair) for pair in characters().items() if pair[1] != names[0]]
    for other in others:
        if folded(name) in map(folded, other):
            return "character", other
    raise InputError(unknown("speaker", name, [*names, *(other.name for other in others)]))


@lru_cache(256)
def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("’", "'").split())


def other_speaker_id(scene: Scene, act: str) -> str:
    """Empty for an act that the scene's own character says."""
    spec = scene.domain.spec(act)
    return spec.by if spec and spec.by != scene.file.character else ""


def with_speaker(turn: Turn, game: Game, scene_id: str) -> Turn:
    """A line that was said in play, under the untranslated name of whoever says its act."""
    if turn.by == "player" or game.file.kind != "story":
        return turn
    who = other_speaker_id(game.scene(scene_id), turn.acts[0])
    return turn._replace(speaker=OtherSpeaker(who, game.character_name(who))) if who else turn
