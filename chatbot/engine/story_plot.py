"""A story scene's facts, events, narration and branches, as the log uses them."""

from collections.abc import Iterable, Mapping, Sequence

from chatbot.engine.scene import ScenePlot
from chatbot.engine.views import Debrief
from dialogues.domain.acts import Heard
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import Counts, State, Value
from dialogues.game.placeholders import filled
from dialogues.game.scene import Scene


class StoryPlot(ScenePlot):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.file, scene.domain.opening())
        self._scene, self._domain = scene, scene.domain
        self.lasting = [f.name for f in scene.domain.facts if f.lasting and not f.worked_out]
        self.shows_debrief = any(goal.debrief for goal in scene.file.goals.values())

    def opening(self, facts: Mapping[str, object]) -> State:
        return self._opening._replace(facts=self._domain.facts.restored(facts))

    def facts(self, state: State) -> dict[str, Value]:
        return self._domain.facts.named(state.facts)

    def fitted(self, stored: Mapping[str, object]) -> dict[str, Value]:
        return self._domain.facts.fitted(stored)

    def changed(self, state: State, facts: Mapping[str, object]) -> State:
        return state._replace(facts=self._domain.facts.changed(state.facts, facts))

    def changes(self, before: State, after: State) -> dict[str, Value]:
        if before.facts == after.facts:
            return {}
        values = zip(self._domain.facts, before.facts, after.facts, strict=True)
        return {
            fact.name: fact.shown(new)
            for fact, old, new in values
            if new != old and not fact.worked_out
        }

    def as_recorded(self, before: State, after: State, changes: Mapping[str, object]) -> State:
        facts = self.changed(before, self.fitted(changes)).facts if changes else before.facts
        return after if facts == after.facts else after._replace(facts=facts)

    def forbidden(self, state: State, heard: Heard) -> tuple[str, ...]:
        return self._domain.forbidden_in(state, heard)

    def heard_events(
        self, heard: Heard, forbidden: Sequence[str], before: State, after: State
    ) -> tuple[str, ...]:
        specs = map(self._domain.heard_spec, self._domain.acts_done(heard, forbidden, after))
        return self._events(specs, before.times_heard)

    def said_events(self, act: str, before: State) -> tuple[str, ...]:
        return self._events([self._domain.spec(act)], before.times_said)

    def narration(self, key: str, state: State) -> str:
        return self._scene.narration(key, state)

    def next(self, state: State) -> str | None:
        return self._scene.next(state)

    def debrief(self, state: State) -> Debrief:
        debrief, values = Debrief([], []), self._scene.values(state)
        for name, goal in self._scene.file.goals.items():
            if entry := goal.debrief or ("" if goal.hidden else goal.title):
                (debrief.found if name in state.told else debrief.missed).append(
                    filled(entry, values)
                )
        return debrief

    def _events(self, specs: Iterable[ActSpec | None], earlier: Counts) -> tuple[str, ...]:
        due = (spec for spec in specs if spec and self._domain.takes_effect(spec, earlier))
        return tuple(spec.event for spec in due if spec.event)
