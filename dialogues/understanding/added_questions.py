"""Which lines are sure to get a scene's added topics, and which those topics must leave alone."""

from collections import Counter
from collections.abc import Callable, Iterable

from dialogues.domain import acts
from dialogues.domain.acts import Guess, Heard
from dialogues.game.scene import Scene
from dialogues.understanding.classifier import Classifier
from dialogues.understanding.meanings import MOODS, SMALL_TALK_KINDS
from dialogues.understanding.scorer import Scorer
from dialogues.understanding.text import Words, line_key

SURE_WITHOUT = 0.8
"""A goal or an act that is this likely without the added topics keeps its line."""
NEAR_ENOUGH = 0.7
"""The cosine to an added example from which a line with no other answer gets that one."""
STEM_LENGTH = 6
_ANSWERED_SHADES = (*SMALL_TALK_KINDS, *MOODS, "elsewhere")


class AddedQuestions:
    def __init__(
        self, scene: Scene, classifier: Classifier, is_reserved: Callable[[str], bool]
    ) -> None:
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
        read = classifier.language.words
        lines = [(acts.about(t.id), w) for t in heard for w in dict.fromkeys(map(read, t.examples))]
        used = Counter(word for _, words in lines for word in words)
        new = {word for word in used if classifier.times_used(word) <= used[word]}
        self._new_words = [(act, _stems(own)) for act, w in lines if (own := new.intersection(w))]
        """For each example, the stems of its words that the game's own examples never use."""

    def act_of(self, text: str) -> str:
        """The act of the added topic that has this very line as an example, or ""."""
        topic = self._by_key.get(line_key(text)) if self._by_key else None
        return acts.about(topic.id) if topic else ""

    def was_asked_here(self, text: str) -> bool:
        """Whether the line is an example of a topic that was written for this very scene."""
        topic = self._by_key.get(line_key(text))
        return bool(topic and topic.scene == self._scene.id)

    def rather_than_nothing(self, heard: Heard, line: Words, scorer: Scorer) -> Heard:
        """An added topic often has one example, too few for the classifier to be sure of it.

        So a line that would get no answer gets the topic that it is near to, or whose new words
        it holds.
        """
        unknown = heard.acts == (acts.OTHER,) and heard.shade not in _ANSWERED_SHADES
        doubted = heard.unsure and self.acts.issuperset(heard.doubts)
        if not (self.acts and (unknown or doubted)):
            return heard
        stems, likeness = _stems(line), scorer.likeness(line, sorted(self.acts - scorer.without))
        named = {act for act, words in self._new_words if words <= stems}
        fitting = [a for a, (_, cosine) in likeness.items() if a in named or cosine >= NEAR_ENOUGH]
        if not fitting:
            return heard
        act = max(fitting, key=lambda act: sum(likeness[act]))
        rivals = (Guess(a, p * (1 - NEAR_ENOUGH)) for a, p in heard.guesses[:-1] if a != act)
        return Heard((act,), (Guess(act, NEAR_ENOUGH), *rivals))

    def gives_way(self, heard: Heard, usual: Heard) -> bool:
        """Whether a reading with an added topic loses something that the `usual` one is sure of."""
        chances, specs = dict(usual.guesses), self._scene.domain.hears
        lost = (act for act in usual.acts if act not in heard.acts and act in specs)
        return not usual.unsure and any(
            act != acts.OTHER and chances.get(act, 1.0) >= SURE_WITHOUT for act in lost
        )


def _stems(words: Iterable[str]) -> set[str]:
    return {word.removesuffix("s")[:STEM_LENGTH] for word in words}
