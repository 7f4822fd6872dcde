"""Following a rename: `was:` on a goal, a scene or a character gives its earlier ids."""

import json
import re
from collections.abc import Iterable
from typing import Any

from dialogues.game.folder import GameFolder

_NOT_IDS = frozenset(
    {
        "text",
        "keywords",
        "phrase",
        "kind",
        "facts",
        "fillings",
        "events",
        "tags",
        "why",
        "shade",
        "complaint",
    }
)
"""The fields of a stored record that hold words, or names of other things than acts."""
_WORDING_KEY = re.compile(r".+\.[0-9a-f]{8}")
_INFORM = re.compile(r"(?<=inform\()[^()]+")


class Renames:
    """Old ids to new ones. An id that is still in use is never an old one."""

    def __init__(self, game: GameFolder, known: Iterable[str]) -> None:
        """Only the `known` scenes are read, unless one of them has left the game."""
        known, current = set(known), game.scene_ids
        self.scenes: dict[str, str] = {}
        self.characters: dict[str, str] = {}
        self.goals: dict[str, dict[str, str]] = {}
        """By the scene's new id."""
        self.cast: dict[str, str] = {}
        """Each scene that was read, with its character."""
        self.goal_ids: dict[str, set[str]] = {}
        for scene in (s for s in current if s in known) if known <= set(current) else current:
            file = game.document(game.scene_file(scene))
            self.cast[scene] = character = file.text("character")
            goals = file.section("goals")
            self.goal_ids[scene] = set(goals)
            self.scenes |= _old_ids({scene: file.data}, current)
            self.goals[scene] = _old_ids(goals, goals)
            own = game.document(game.character_file(scene)).data
            self.characters |= _old_ids({character: own}, ())
        in_use = set(self.cast.values())
        self.characters = {old: new for old, new in self.characters.items() if old not in in_use}

    def __bool__(self) -> bool:
        return bool(self.scenes or self.characters or any(self.goals.values()))

    def scene(self, scene: str) -> str:
        return self.scenes.get(scene, scene)

    def character(self, character: str) -> str:
        return self.characters.get(character, character)

    def record(self, value: Any, scene: str) -> Any:
        """A stored lesson or line of a scene, as JSON values, with the ids of today."""
        if isinstance(value, dict):
            kept = {k: v if k in _NOT_IDS else self.record(v, scene) for k, v in value.items()}
            return kept | ({"scene": self.scene(value["scene"])} if "scene" in value else {})
        if isinstance(value, list):
            return [self.record(item, scene) for item in value]
        return self._text(value, scene) if isinstance(value, str) else value

    def _text(self, text: str, scene: str) -> str:
        goals = self.goals.get(self.scene(scene), {})
        if text.startswith("{"):  # A situation, which is JSON of its own.
            renamed = self.record(before := json.loads(text), scene)
            return text if renamed == before else json.dumps(renamed)
        if _WORDING_KEY.fullmatch(text):
            return "+".join(self._key(key.split("."), goals) for key in text.split("+"))
        return goals.get(text) or _INFORM.sub(lambda goal: goals.get(goal[0], goal[0]), text)

    def _key(self, parts: list[str], goals: dict[str, str]) -> str:
        match parts:
            case [_, "inform", scene, goal, digest]:
                parts[2:] = self.scene(scene), goals.get(goal, goal), digest
            case [_, "hint", goal, _]:
                parts[2] = goals.get(goal, goal)
        return ".".join([self.character(parts[0]), *parts[1:]])


def _old_ids(entries: dict[str, Any], in_use: Iterable[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    for new, entry in entries.items():
        was = entry.get("was", []) if isinstance(entry, dict) else []
        found |= {str(old): new for old in (was if isinstance(was, list) else [was])}
    return {old: new for old, new in found.items() if old not in in_use}
