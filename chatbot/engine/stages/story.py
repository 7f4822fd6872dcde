"""A scene of a story, ready to be played."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from chatbot.engine.stage import Item
from dialogues.domain.acts import Heard
from dialogues.domain.state import State
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.understanding.pools import pool
from dialogues.wording.describe import describe_act, describe_player_act, describe_state
from dialogues.wording.interface import later, t
from dialogues.wording.voice import Rotation, Voice
from learning.story.models import SceneModel, fingerprint
from learning.story.policies import RewardPolicy
from learning.story.situations import state_of
from learning.story.task import SceneTask

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder
    from dialogues.understanding.listener import Listener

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


class StoryStage:
    def __init__(self, game: Game, scene_id: str, model: SceneModel, rotation: Rotation) -> None:
        self._game, self._scene, self._model = game, game.scene(scene_id), model
        self.id, self.setting, self.character = scene_id, self._scene.file, self._scene.character
        self.task = SceneTask(scene_id, self._scene.goals, model.policy.bind(self._scene.goals))
        self.fingerprint = fingerprint(model.model_dump_json())
        voice = Voice(self._scene, rotation)
        self.greeting, self.words = voice.greeting, voice.words
        self._listener: Listener

    def prepare(self, encoder: "Encoder | None", corrections: Mapping[str, str]) -> None:
        # Imported here, so that the first frame does not wait for it.
        from dialogues.understanding.listener import Listener

        known = {
            text: act for text, act in corrections.items() if act in self.task.goals.player_acts
        }
        self._listener = Listener(self._game, self.id, encoder, known)

    def release(self) -> None:
        del self._listener

    def understand(self, text: str, state: State) -> Heard:
        return self._listener.hear(text, state.options)

    def take_acts(self, acts: Sequence[str], unsure: bool = False) -> Heard:
        for act in acts:
            if act not in self.task.goals.player_acts:
                raise InputError(unknown("act", act, self.task.goals.player_acts))
        return Heard.exactly(*acts, unsure=unsure)

    def panel(self, state: State) -> list[Item]:
        goals = self.setting.goals.items()
        return [Item(goal.title, name in state.told, goal.optional) for name, goal in goals]

    def suggestions(self, state: State) -> list[str]:
        goals = self.task.goals
        last = "help" if goals.missing(state.told) else "bye"
        acts = [*goals.topics(state.told)[: SUGGESTIONS - 1], last]
        return [self.player_words(act) for act in acts]

    def player_acts(self, state: State) -> list[str]:
        return list(self.task.goals.player_acts)

    def player_words(self, act: str) -> str:
        goal = self.setting.goals.get(act)
        return next(iter(goal.examples if goal else pool(self._game.language, act)), act)

    def describe_player_act(self, act: str) -> str:
        return describe_player_act(self._scene, act)

    def describe_act(self, action: str) -> str:
        return describe_act(self._scene, action)

    def describe_situation(self, situation: str) -> str:
        state = state_of(situation, self.task.goals)
        return describe_state(self._scene, state) if state else t("in a situation that is gone")

    def reasons(self, situation: str, action: str, rival: str) -> list[str]:
        goals, policy = self.task.goals, self._model.policy
        state = state_of(situation, goals)
        if state is None or not isinstance(policy, RewardPolicy):
            return []
        ours, theirs = (policy.rewards(state, act, goals) for act in (action, rival))
        edge = {name: ours.get(name, 0) - theirs.get(name, 0) for name in _REASONS}
        notable = sorted(
            (name for name in edge if edge[name] > NOTABLE_REWARD), key=edge.__getitem__
        )
        seen = situation in self._model.situations
        return [
            t("The demonstrations cover this very situation.")
            if seen
            else t("No demonstration shows this very situation, so it goes by similar ones."),
            *(t(_REASONS[name]) for name in reversed(notable)),
        ]

    def known_situations(self) -> list[str]:
        return self._model.situations
