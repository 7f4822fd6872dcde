"""Which lines are sure to get a scene's added topics, and which those topics must leave alone."""

from collections.abc import Callable

from dialogues.domain import acts
from dialogues.domain.acts import Heard
from dialogues.game.scene import Scene
from dialogues.understanding.text import line_key

SURE_WITHOUT = 0.8
"""A goal or an act that is this likely without the added topics keeps its line."""


class AddedQuestions:
    def __init__(self, scene: Scene, is_reserved: Callable[[str], bool]) -> None:
        self._scene = scene
        heard = [topic for topic in scene.added_topics if topic.is_heard_in(scene.language)]
        self.acts = frozenset(acts.about(topic.id) for topic in heard)
        self.unheard = {acts.about(topic.id) for topic in scene.added_topics} - self.acts
        """Those of other languages, and those that were withdrawn."""
        self._by_key = {
            line_key(text): topic
            for topic in heard
            for text in topic.examples
            if not is_reserved(text)
        }

    def act_of(self, text: str) -> str:
        """The act of the added topic that has this very line as an example, or ""."""
        topic = self._by_key.get(line_key(text)) if self._by_key else None
        return acts.about(topic.id) if topic else ""

    def was_asked_here(self, text: str) -> bool:
        """Whether the line is an example of a topic that was written for this very scene."""
        topic = self._by_key.get(line_key(text))
        return bool(topic and topic.scene == self._scene.id)

    def gives_way(self, heard: Heard, usual: Heard) -> bool:
        """Whether a reading with an added topic loses something that the `usual` one is sure of."""
        chances, specs = dict(usual.guesses), self._scene.domain.hears
        lost = (act for act in usual.acts if act not in heard.acts and act in specs)
        return not usual.unsure and any(
            act != acts.OTHER and chances.get(act, 1.0) >= SURE_WITHOUT for act in lost
        )
