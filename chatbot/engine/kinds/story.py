"""A scene of a story, ready to be played."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from chatbot.engine.scene import Item, Listen, PlayableScene, Sources
from dialogues.domain.acts import Heard
from dialogues.domain.state import State
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.understanding.pools import pool
from dialogues.wording.describe import describe_act, describe_player_act, describe_state
from dialogues.wording.interface import Translator, later
from dialogues.wording.rotation import Rotation
from dialogues.wording.voice import Voice
from learning.story.models import SceneModel, find_model, fingerprint
from learning.story.policies import RewardPolicy
from learning.story.situations import state_of
from learning.story.task import SceneTask

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

SUGGESTIONS = 4
NOTABLE_REWARD = 0.3
_REASONS = {
    "responds in kind": later("It answers what the player just said."),
    "ignores the player": later("The next best choice would ignore the player."),
    "puts the player off": later("The next best choice would put the player off."),
    "speaks unprompted": later("The demonstrations rarely add a line unasked."),
    "talks over its own question": later("A question has just been asked."),
    "says the same twice": later("The next best choice would say the same thing twice."),
    "bonus": later("The author's bonus favours it."),
}


class Kind:
    uses_encoder = learns_from_demonstrations = True

    def __init__(self, sources: Sources) -> None:
        if sources.venues:
            raise InputError("--venues is for TownInfo. Add --game towninfo.")
        self._folder = sources.model
        self._trained: dict[str, tuple[SceneModel, SceneTask, str]] = {}
        """A scene's languages share these."""

    def scene(self, files: Game, scene_id: str, note: Callable[[str], None]) -> PlayableScene:
        scene = files.scene(scene_id)
        if scene_id not in self._trained:
            model = find_model(files, scene_id, self._folder, note)
            task = SceneTask(scene_id, scene.domain, model.policy.bind(scene.domain))
            self._trained[scene_id] = model, task, fingerprint(model.model_dump_json())
        model, task, mark = self._trained[scene_id]
        parts = StoryHearing(files, scene), StorySpeech(scene), StoryPrompts(scene)
        describe = StoryDescriptions(scene, model)
        return PlayableScene(
            scene_id, scene.language, scene.file, scene.character, task, mark, *parts, describe
        )

    def goal_titles(self, files: Game, scene_id: str) -> dict[str, str]:
        return {name: goal.title for name, goal in files.scene(scene_id).file.goals.items()}


class StoryHearing:
    def __init__(self, files: Game, scene: Scene) -> None:
        self._files, self._scene = files, scene

    def listener(self, encoder: "Encoder | None", corrections: Mapping[str, str]) -> Listen:
        # Imported here, so that the first frame does not wait for it.
        from dialogues.understanding.listener import Listener

        listener = Listener(self._files, self._scene.id, encoder, corrections)
        return lambda text, state: listener.hear(text, state.options)

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        for act in acts:
            if not self._scene.domain.heard_spec(act):
                raise InputError(unknown("act", act, self._scene.domain.names("player")))
        return Heard.exactly(*acts, unsure=unsure)


class StorySpeech:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def greeting(self, rotation: Rotation) -> str:
        return Voice(self._scene).greeting(self._scene.domain.opening(), rotation.choose).text

    def words(self, state: State, action: str, earlier: str, rotation: Rotation) -> str:
        return Voice(self._scene).say(state, action, rotation.choose, earlier).text


class StoryPrompts:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene

    def checklist(self, state: State) -> list[Item]:
        goals = self._scene.file.goals.items()
        return [Item(goal.title, name in state.told, goal.optional) for name, goal in goals]

    def suggestions(self, state: State) -> list[str]:
        domain = self._scene.domain
        last = "help" if domain.missing(state.told) else "bye"
        acts = [*domain.offers(state)[: SUGGESTIONS - 1], last]
        return [self.player_words(act) for act in acts]

    def player_acts(self, state: State) -> list[str]:
        return list(self._scene.domain.player_acts)

    def player_words(self, act: str) -> str:
        goal = self._scene.file.goals.get(act)
        return next(iter(goal.examples if goal else pool(self._scene.language, act)), act)


class StoryDescriptions:
    def __init__(self, scene: Scene, model: SceneModel) -> None:
        self._scene, self._model, self.t = scene, model, Translator(scene.language)

    def player_act(self, act: str) -> str:
        return describe_player_act(self._scene, act)

    def act(self, action: str) -> str:
        return describe_act(self._scene, action)

    def situation(self, situation: str) -> str:
        state = state_of(situation, self._scene.domain)
        return (
            describe_state(self._scene, state) if state else self.t("in a situation that is gone")
        )

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        domain, policy = self._scene.domain, self._model.policy
        state = state_of(situation, domain)
        if state is None or not isinstance(policy, RewardPolicy):
            return []
        ours, theirs = (policy.rewards(state, act, domain) for act in (action, rival))
        edge = {name: ours.get(name, 0) - theirs.get(name, 0) for name in _REASONS}
        notable = sorted(
            (name for name in edge if edge[name] > NOTABLE_REWARD), key=edge.__getitem__
        )
        seen = situation in self._model.situations
        return [
            self.t("The demonstrations cover this very situation.")
            if seen
            else self.t("No demonstration shows this very situation, so it goes by similar ones."),
            *(self.t(_REASONS[name]) for name in reversed(notable)),
        ]

    def known_situations(self) -> list[str]:
        return self._model.situations
