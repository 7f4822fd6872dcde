"""The story around the scenes: its lasting facts, its narration and its endings."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from dialogues.domain.conditions import Scope
from dialogues.domain.state import State
from dialogues.files.problems import Problems
from dialogues.game.declared_facts import declared_facts, entries_of
from dialogues.game.fact_words import FactWords
from dialogues.game.layers import Layer
from dialogues.game.placeholders import filled
from dialogues.game.schema import END, GameFile
from dialogues.game.speech import SpeechReader, Wording, first_holding

NARRATION = ("intro", "ending", "picture", "tint")


class Ending(NamedTuple):
    id: str
    """`end` for the game's plain `ending`."""
    title: str
    text: str
    picture: str


class Plot:
    """Its methods take the story's facts by name, as a profile stores them."""

    def __init__(self, layer: Layer, player: Callable[[], str], language: str) -> None:
        self.layer, self._player, self._language = layer, player, language
        file: GameFile = layer.file
        problems, place = Problems(), layer.place
        self.facts = declared_facts(layer, None, problems)
        self.fact_entries = entries_of(layer)
        self.targets = list(dict.fromkeys([*file.scenes, *file.endings, END]))
        """Where a scene's `next` can go."""
        reader = SpeechReader(Scope(self.facts), "", problems)
        self._passages = {
            (key, ""): reader.narration(getattr(file, key), place.at(key)) for key in NARRATION
        }
        self.conditions = {}
        """The condition of each ending that has one, in order."""
        for name, ending in file.endings.items():
            at = place.at("endings", name)
            if name in file.scenes:
                problems.add(at.error(f"A scene is also called {name!r}. Rename this ending."))
            if condition := reader.condition(ending.condition, at.at("if")):
                self.conditions[name] = condition
            self._passages["title", name] = (Wording(ending.title),)
            self._passages["text", name] = reader.narration(ending.text, at.at("text"))
            self._passages["picture", name] = reader.narration(ending.picture, at.at("picture"))
        problems.raise_any()

    def narration(self, key: str, facts: Mapping[str, object] = {}, ending: str = "") -> str:
        """The game's `intro`, `ending`, `picture` or `tint`."""
        state = State(facts=self.facts.restored(facts))
        text = first_holding(self._passages[key, ending], state)
        player = self._player() if "{" in text else ""
        return filled(text, FactWords(self.facts, self.fact_entries, state, player, self._language))

    def ending(self, facts: Mapping[str, object], chosen: str = END) -> Ending:
        """The ending that a branch has `chosen`, or else the first that holds.

        Failing those, it is the plain `ending`, or without one the last that has no condition.
        """
        endings, state = self.layer.file.endings, State(facts=self.facts.restored(facts))
        holding = [name for name, holds in self.conditions.items() if holds.holds(state)]
        plain = [] if self.layer.file.ending else [n for n in endings if n not in self.conditions]
        name = next((one for one in (chosen, *holding, *plain[-1:]) if one in endings), None)
        if name is None:
            return Ending(END, "", self.narration("ending", facts), "")
        return Ending(name, *(self.narration(k, facts, name) for k in ("title", "text", "picture")))
