"""What helps a player to know what to say in a story's scene."""

from collections.abc import Iterator
from itertools import chain

from chatbot.engine.views import ChecklistItem, MarkedWord
from dialogues.domain.acts import BYE, HELP, about, topic_of
from dialogues.domain.state import State
from dialogues.game.placeholders import filled
from dialogues.game.scene import Scene
from dialogues.understanding.pools import pool
from dialogues.wording.describe import describe_player_act
from dialogues.wording.interface import Translator

SUGGESTIONS = 4


class StoryPrompts:
    """None of these names a hidden goal, or an answer to the character's question."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._domain = scene, scene.domain
        labels = {act: getattr(entry, "label", "") for act, entry in scene.hears.items()}
        self._labels = {act: label for act, label in labels.items() if label}

    def checklist(self, state: State) -> list[ChecklistItem]:
        goals, titles = self._scene.file.goals, goal_titles(self._scene, state).items()
        return [
            ChecklistItem(title, name in state.told, goals[name].optional) for name, title in titles
        ]

    def goals_met(self, state: State) -> bool:
        return self._domain.won(state)

    def suggestions(self, state: State) -> list[str]:
        last = BYE if self._domain.won(state) else HELP
        acts = [*self._domain.offers(state)[: SUGGESTIONS - 1], last]
        return [self.player_words(act, state) for act in acts]

    def actions(self, state: State) -> dict[str, str]:
        possible = (act for act in self._labels if self._domain.can_hear(state, act))
        return {act: filled(self._labels[act], self._scene.values(state)) for act in possible}

    def advice(self, state: State) -> str:
        t, items = Translator(self._scene.language), self.checklist(state)
        if state.done or not all(item.done or item.optional for item in items):
            return ""
        if self._domain.won(state):
            return t("Say goodbye when ready.")
        return t("There is more to this than asking. See what you can find out, or do.")

    def mentions(self, text: str, state: State) -> list[MarkedWord]:
        # Imported here, so that the first frame does not wait for it.
        from dialogues.understanding.glossary import explainable

        return [MarkedWord(*span) for span in explainable(self._scene, text, state)]

    def player_acts(self, state: State) -> Iterator[str]:
        """For a teacher, who may see everything. Topics come last, and may be thousands."""
        domain = self._domain
        acts = chain(domain.hears, map(about, domain.topics))
        return (act for act in acts if domain.can_hear(state, act))

    def player_words(self, act: str, state: State | None = None) -> str:
        scene = self._scene
        values = scene.values(state or self._domain.opening())
        if act in self._labels:
            return f"({filled(self._labels[act], values)})"
        if topic := topic_of(act) and scene.topics.get(topic_of(act)):
            return topic.examples[0] if topic.examples else f"{topic.title}?"
        entry = scene.file.goals.get(act) or scene.hears.get(act)
        examples = (entry and entry.examples) or pool(scene.language, act)
        return filled(examples[0], values) if examples else f"({describe_player_act(scene, act)})"


def goal_titles(scene: Scene, state: State) -> dict[str, str]:
    goals, values = scene.file.goals.items(), scene.values(state)
    return {name: filled(goal.title, values) for name, goal in goals if not goal.hidden}
