"""Turning a character's acts into words."""

import random
from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache

from dialogues.domain.acts import PLAYER_ACTS, goal_of
from dialogues.domain.state import State, after_character
from dialogues.files import places
from dialogues.files.yamlfile import read_yaml
from dialogues.game.loading import Scene
from dialogues.game.schema import PLACEHOLDER


class Rotation:
    """Picks the least recently used of some wordings. The seed sets their first order."""

    def __init__(self, seed: int) -> None:
        self.restart(seed)

    def restart(self, seed: int) -> None:
        self._seed = seed
        self._uses: Counter[tuple[str, ...]] = Counter()

    def pick(self, wordings: Sequence[str], **values: str) -> str:
        """The next wording, with its {values} filled in and any other braces left alone."""
        key = tuple(wordings)
        wording = _shuffled(key, self._seed)[self._uses[key] % len(key)]
        self._uses[key] += 1
        return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), wording)


@lru_cache(4096)
def _shuffled(wordings: tuple[str, ...], seed: int) -> list[str]:
    return random.Random(f"{seed} {wordings[0]}").sample(wordings, len(wordings))


@cache
def default_replies(language: str) -> dict[str, list[str]]:
    path = places.LANGUAGES / language / "replies.yaml"
    return read_yaml(path).data if path.is_file() else default_replies("en")


class Voice:
    """One character in one scene."""

    def __init__(self, scene: Scene, rotation: Rotation) -> None:
        self._scene, self._rotation = scene, rotation

    def greeting(self) -> str:
        return self._reply("greet")

    def words(self, state: State, act: str, earlier: str) -> str:
        """The line for an act chosen in `state`. `earlier` is the text of the last turn."""
        if goal := goal_of(act):
            return self._pick(self._scene.file.goals[goal].replies)
        missing = self._scene.goals.missing(state.told)
        match act:
            case "greet":
                return self._reply("greet_again")
            case "help" | "other" if not missing:
                return self._reply(f"{act}_done")
            case "help" | "other":
                key: str = "help_leaving" if act == "help" and "bye" in state.pending else act
                return self._reply(key, hint=self._hint(missing[0]), topic=self._list(missing[:1]))
            case "clarify" if state.unsure and state.options == ("bye",):
                return self._reply("clarify_leaving")
            case "offer" | "clarify":
                options = after_character(state, act, self._scene.goals).options
                listed = self._list([goal for goal in options if goal not in PLAYER_ACTS])
                several = "_between" if act == "clarify" and len(options) > 1 else ""
                key = act + (several if listed else "_nothing")
                return self._reply(key, topic=listed, topics=listed)
            case "ack" if state.pending in (("thanks",), ("no",)):
                return self._reply(f"ack_{state.pending[0]}")
            case "quit" if missing:
                return self._reply("quit_early")
        return self._reply(act, line=earlier)

    def _hint(self, name: str) -> str:
        goal = self._scene.file.goals[name]
        return self._pick(goal.hints) if goal.hints else self._reply("hint", topic=goal.topic)

    def _list(self, names: Sequence[str]) -> str:
        *firsts, last = [self._scene.file.goals[name].topic for name in names] or [""]
        return f"{', '.join(firsts)} {self._reply('or')} {last}" if firsts else last

    def _reply(self, key: str, **values: str) -> str:
        scene = self._scene
        own = scene.file.replies.get(key) or scene.character.replies.get(key)
        wordings = own or default_replies(scene.language).get(key) or default_replies("en")[key]
        return self._pick(wordings, **values)

    def _pick(self, wordings: Sequence[str], **values: str) -> str:
        return self._rotation.pick(wordings, player=self._scene.file.player, **values)
