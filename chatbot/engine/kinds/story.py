"""A scene of a story, ready to be played."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING

from chatbot.engine.scene import Listening, PlayableScene, ScenePlot, Sources, SpeechContext
from chatbot.engine.views import ChecklistItem, Debrief, MarkedWord
from dialogues.domain.acts import BYE, HELP, Heard, about, topic_of
from dialogues.domain.specs import ActSpec
from dialogues.domain.state import Counts, State, Value
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.game.placeholders import filled
from dialogues.game.scene import Scene
from dialogues.game.schema import Character
from dialogues.game.speech import Wording
from dialogues.understanding.pools import pool
from dialogues.wording.describe import describe_act, describe_player_act, describe_state
from dialogues.wording.interface import Translator, later
from dialogues.wording.neutral import NEUTRAL
from dialogues.wording.voice import Pick, Utterance, Voice, neutral_replies
from learning.offline.fingerprints import fingerprint
from learning.offline.model_to_play import find_model
from learning.offline.models import SceneModel
from learning.offline.situations import state_of
from learning.offline.variables import ANSWER, PURSUE
from learning.online.story_problem import StoryProblem

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

SUGGESTIONS = 4
_REASONS = {
    ANSWER: later("It answers what the player just said."),
    PURSUE: later("It is a step towards what the character wants."),
    "bonus": later("The author's bonus favours it."),
}


class StoryKind:
    learns_from_demonstrations = tells_story = True

    def __init__(self, sources: Sources) -> None:
        if sources.venues:
            raise InputError("--venues is for TownInfo. Add --game towninfo.")
        self._folder = sources.model
        self._trained: dict[str, tuple[SceneModel, StoryProblem, str]] = {}
        """A scene's languages share these."""

    def scene(self, files: Game, scene_id: str, note: Callable[[str], None]) -> PlayableScene:
        scene = files.scene(scene_id)
        if scene_id not in self._trained:
            model = find_model(files, scene_id, self._folder, note)
            behaviour = model.policy.bind(scene.domain)
            problem = StoryProblem(scene_id, behaviour)
            self._trained[scene_id] = model, problem, fingerprint(model.model_dump_json())
        model, problem, mark = self._trained[scene_id]
        parts = StoryHearing(files, scene), StorySpeech(files, scene), StoryPrompts(scene)
        return PlayableScene(
            scene_id,
            scene.language,
            scene.file,
            scene.character,
            problem,
            mark,
            *parts,
            StoryDescriptions(scene, model, discreet=False),
            StoryDescriptions(scene, model, discreet=True),
            StoryPlot(scene),
        )

    def goal_titles(self, files: Game, scene_id: str) -> dict[str, str]:
        scene = files.scene(scene_id)
        return _goal_titles(scene, scene.domain.opening())

    def narration(
        self, files: Game, scene_id: str, key: str, facts: Mapping[str, object], told: Sequence[str]
    ) -> str:
        text = getattr(files.setting(scene_id)[0], key)
        if isinstance(text, str) and "{" not in text:
            return text  # The title screen need not wait for the whole scene to be read.
        scene = files.scene(scene_id)
        return scene.narration(key, StoryPlot(scene).opening(facts)._replace(told=frozenset(told)))


class StoryHearing:
    def __init__(self, files: Game, scene: Scene) -> None:
        self._files, self._scene = files, scene

    def listener(self, encoder: "Encoder | None", patience: float) -> Listening:
        # Imported here, so that the first frame does not wait for it.
        from dialogues.understanding.listener import Listener

        return Listener(self._files, self._scene.id, encoder, patience=patience)

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        for act in acts:
            if not self._scene.domain.heard_spec(act):
                raise InputError(unknown("act", act, self._scene.domain.names("player")))
        return Heard.exactly(*acts, unsure=unsure)

    def with_values(self, heard: Heard, values: Sequence[Mapping[str, object]]) -> Heard:
        fillings = map(self._scene.domain.filling, heard.acts, values)
        return replace(heard, fillings=tuple(fillings))


class StorySpeech:
    def __init__(self, files: Game, scene: Scene) -> None:
        self._scene, self._voice = scene, Voice(scene, files)

    def greeting(self, state: State, pick: Pick) -> Utterance:
        return self._voice.greeting(state, pick)

    def say(self, state: State, action: str, pick: Pick, context: SpeechContext) -> Utterance:
        return self._voice.say(state, action, pick, *context)

    def act_of(self, state: State, action: str) -> str:
        return self._scene.domain.act_of(state, action)

    def action_of(self, state: State, act: str) -> str:
        domain = self._scene.domain
        if not domain.spec(act):
            raise InputError(unknown("act", act, domain.actions))
        return domain.action_of(state, act)

    def other_speaker(self, act: str) -> Character | None:
        speaker = self._scene.speaker(act)
        return None if speaker is self._scene.character else speaker

    def other_voice(self, key: str) -> str:
        voice = key.partition(".")[0]
        return "" if voice in (self._scene.file.character, NEUTRAL) else voice

    def wordings(self) -> Iterator[Wording]:
        scene = self._scene
        for speech in (*scene.speeches.values(), *(t.speech for t in scene.topics.values())):
            yield from speech.wordings
        for wordings in (*scene.hints.values(), *scene.replies.values(), *scene.asks.values()):
            yield from wordings
        for reply, wordings in neutral_replies(scene.language).items():
            if all(own.condition for own in scene.replies.get(reply, ())):
                yield from wordings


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


class StoryPrompts:
    """None of these names a hidden goal, or an answer to the character's question."""

    def __init__(self, scene: Scene) -> None:
        self._scene, self._domain = scene, scene.domain
        labels = {act: getattr(entry, "label", "") for act, entry in scene.hears.items()}
        self._labels = {act: label for act, label in labels.items() if label}

    def checklist(self, state: State) -> list[ChecklistItem]:
        goals, titles = self._scene.file.goals, _goal_titles(self._scene, state).items()
        return [
            ChecklistItem(title, name in state.told, goals[name].optional) for name, title in titles
        ]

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


def _goal_titles(scene: Scene, state: State) -> dict[str, str]:
    goals, values = scene.file.goals.items(), scene.values(state)
    return {name: filled(goal.title, values) for name, goal in goals if not goal.hidden}


class StoryDescriptions:
    def __init__(self, scene: Scene, model: SceneModel, discreet: bool) -> None:
        self._scene, self._model, self.t = scene, model, Translator(scene.language)
        self._discreet = discreet

    def player_act(self, act: str) -> str:
        return describe_player_act(self._scene, act, self._discreet)

    def act(self, action: str) -> str:
        return describe_act(self._scene, action, self._discreet)

    def situation(self, situation: str) -> str:
        if state := state_of(situation, self._scene.domain):
            return describe_state(self._scene, state, self._discreet)
        return self.t("in a situation that is gone")

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        domain = self._scene.domain
        if (state := state_of(situation, domain)) is None:
            return []
        notable = self._model.policy.bind(domain).reasons(state, action, rival)
        seen = situation in self._model.situations
        return [
            self.t("The demonstrations cover this very situation.")
            if seen
            else self.t("No demonstration shows this very situation, so it goes by similar ones."),
            *(self.t(_REASONS[name]) for name in notable),
        ]

    def known_situations(self) -> list[str]:
        return self._model.situations


KIND = StoryKind
