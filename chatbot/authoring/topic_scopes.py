"""Which characters and scenes a sheet's row applies to, by its `Character` and `Scene` cells."""

import re
from typing import NamedTuple

from dialogues.errors import InputError, unknown
from dialogues.files.ignored import is_backup, is_hidden
from dialogues.files.tables import keyword
from dialogues.game.folder import GameFolder

_EVERY = frozenset({"", "*", "-", "all", "any", "everyone", "everybody", "anyone", "tous"})


class TopicScope(NamedTuple):
    """Who knows a topic: everybody, one character, or one character in one scene."""

    character: str = ""
    scene: str = ""

    def overlaps(self, other: "TopicScope") -> bool:
        return all(a == b or not (a and b) for a, b in zip(self, other, strict=True))


class CastIndex:
    """Looks up characters and scenes. A cell may give several ids, names or titles, in any case."""

    def __init__(self, game: GameFolder) -> None:
        scenes = {one: game.document(game.scene_file(one)) for one in game.scene_ids}
        self.character_of = {one: file.text("character") for one, file in scenes.items()}
        self._players = {"player", "user", *(keyword(f.text("player")) for f in scenes.values())}
        files = sorted(path.name for path in game.path("characters").glob("*.yaml"))
        self._names = {
            name.removesuffix(".yaml"): game.document(f"characters/{name}").text("name")
            for name in files
            if not (is_hidden(name) or is_backup(name))
        }
        self._titles = {one: file.text("title") for one, file in scenes.items()}
        self.characters = list(self._names)

    def is_player(self, cell: str) -> bool:
        return keyword(cell) in self._players

    def scopes(self, characters: str, scenes: str) -> list[TopicScope]:
        """Empty if the cells name nobody."""
        named = _ids("character", characters, self._names)
        places = [TopicScope(self.character_of[s], s) for s in _ids("scene", scenes, self._titles)]
        if not (named and places):
            return places or [TopicScope(one) for one in named]
        in_scenes = [place.character for place in places]
        if mismatched := sorted(set(named) ^ set(in_scenes)):
            pair = f"The character {mismatched[0]!r} and the scene {scenes!r}"
            raise InputError(f"{pair} do not go together.")
        return places


def _ids(kind: str, cell: str, names: dict[str, str]) -> list[str]:
    def matches(text: str) -> list[str]:
        if text in names:
            return [text]
        wanted = keyword(text)
        by_id = [one for one in names if keyword(one) == wanted]
        return by_id or [one for one in names if wanted and keyword(names[one]) == wanted]

    found: list[str] = []
    for part in [cell] if matches(cell) else map(str.strip, re.split(r"[,;|/&\n]", cell)):
        if len(ids := matches(part)) > 1:
            raise InputError(f"{part!r} could be the {kind} {' or '.join(ids)}. Give its id.")
        if not ids and keyword(part) not in _EVERY:
            raise InputError(unknown(kind, part, names))
        found += ids
    return list(dict.fromkeys(found))
