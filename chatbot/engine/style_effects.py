"""What a style can really change, given the wordings that a character has."""

from collections.abc import Iterator, Sequence
from weakref import WeakKeyDictionary

from chatbot.engine.player import Player
from chatbot.engine.scene import PlayableScene
from dialogues.game.speech import Wording
from dialogues.understanding.style_requests import is_common
from dialogues.wording.neutral import NEUTRAL
from dialogues.wording.pet_phrases import recurring
from learning.online.style import SHORT, Style

_PET_PHRASES = WeakKeyDictionary[PlayableScene, dict[str, list[str]]]()


def characters_scenes(player: Player, scene: PlayableScene) -> Iterator[PlayableScene]:
    """All those that share a scene's learner."""
    game, learner = player.game, player.lessons.learner(scene)
    for scene_id in game.scene_ids:
        if game.files().setting(scene_id)[0].character == scene.setting.character:
            one = game.scene(scene_id, scene.language)
            if player.lessons.learner(one) is learner:
                yield one


def pet_phrases(scene: PlayableScene, voice: str) -> list[str]:
    """Those of the scene's character, or with a `voice` of another who speaks there."""
    known = _PET_PHRASES.setdefault(scene, {})
    if voice not in known:
        known[voice] = _find_pet_phrases(scene, voice)
    return known[voice]


def _find_pet_phrases(scene: PlayableScene, voice: str) -> list[str]:
    spoken = (one for one in scene.speech.wordings() if not _is_neutral(one))
    own = (one for one in spoken if scene.speech.other_voice(one.slot) == voice)
    return [phrase for phrase in recurring(own) if not is_common(phrase, scene.language)]


def _is_neutral(wording: Wording) -> bool:
    return wording.slot.startswith(f"{NEUTRAL}.")


class StyleEffects:
    """For one speaker, over all the scenes of a scene's character."""

    def __init__(self, player: Player, scene: PlayableScene, voice: str = "") -> None:
        self._player, self._scene, self._voice = player, scene, voice
        self.style = player.lessons.learner(scene).policy.style.of(voice)

    def shortens(self) -> bool:
        def longest(style: Style, wordings: Sequence[Wording]) -> int:
            return max(len(one.text) for one in style.candidates(wordings))

        own = (one for one in self._choices() if not _is_neutral(one[0]))
        return self.style.brief and any(
            longest(self.style, one) <= SHORT * longest(Style(), one)
            or self.style.candidates(one)[0] not in Style().candidates(one)
            for one in own
        )

    def has_details(self) -> bool:
        return any(scene.speech.has_details() for scene in self._scenes())

    def can_vary(self, tag: str) -> bool:
        """Whether some line can be said both with and without a tag."""
        tagged = (one for one in self._choices() if any(tag in wording.tags for wording in one))
        return any(len({tag in w.tags for w in self.style.candidates(one)}) > 1 for one in tagged)

    def avoided(self, keys: set[str]) -> set[str]:
        """Those of some wordings that are no longer said."""
        found = set[str]()
        for wordings in self._choices() if keys else ():
            if held := keys.intersection(one.key for one in wordings):
                found |= held.difference(one.key for one in self.style.candidates(wordings))
        return found

    def _scenes(self) -> Iterator[PlayableScene]:
        yield self._scene  # It is loaded already, and often settles the question.
        others = characters_scenes(self._player, self._scene)
        yield from (one for one in others if one.id != self._scene.id)

    def _choices(self) -> Iterator[Sequence[Wording]]:
        for scene in self._scenes():
            for wordings in scene.speech.alternatives():
                if len(wordings) > 1 and scene.speech.other_voice(wordings[0].slot) == self._voice:
                    yield wordings
