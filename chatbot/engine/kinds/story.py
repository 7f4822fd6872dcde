"""A scene of a story, ready to be played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import chain
from typing import TYPE_CHECKING

from chatbot.engine.scene import Listening, PlayableScene, Sources, SpeechContext
from chatbot.engine.story_descriptions import StoryDescriptions
from chatbot.engine.story_plot import StoryPlot
from chatbot.engine.story_prompts import StoryPrompts, goal_titles
from dialogues.domain.acts import Heard
from dialogues.domain.state import State
from dialogues.errors import InputError, unknown
from dialogues.game.loading import Game
from dialogues.game.scene import Scene
from dialogues.game.schema import Character
from dialogues.game.speech import Speech, Wording
from dialogues.wording.neutral import NEUTRAL
from dialogues.wording.voice import Pick, Utterance, Voice, neutral_replies
from learning.offline.fingerprints import fingerprint
from learning.offline.model_to_play import find_model
from learning.offline.models import SceneModel, Version1Policy
from learning.online.owed import may_need
from learning.online.story_problem import StoryProblem

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder

MAX_SCENES_READ = 40


class StoryKind:
    learns_from_demonstrations = tells_story = True

    def __init__(self, sources: Sources) -> None:
        if sources.venues:
            raise InputError("--venues is for TownInfo. Add --game towninfo.")
        self._folder = sources.model
        self._trained: dict[str, tuple[SceneModel, StoryProblem, str]] = {}
        """A scene's languages share these."""
        self._with_topics: dict[str, tuple[object, StoryProblem]] = {}
        """The same for each scene's latest added topics."""

    def scene(self, files: Game, scene_id: str, note: Callable[[str], None]) -> PlayableScene:
        model, problem, mark = self._trained_scene(files.original, scene_id, note)
        if added := (scene := files.scene(scene_id)).added_topics:
            kept = self._with_topics.get(scene_id)
            if not kept or kept[0] != added:
                kept = added, self._problem(files.original, scene, model, note)
                self._with_topics[scene_id] = kept
            problem = kept[1]
        return playable(files, scene_id, model, problem, mark)

    def _problem(
        self, files: Game, scene: Scene, model: SceneModel, note: Callable[[str], None]
    ) -> StoryProblem:
        later = cache(partial(self._needed_elsewhere, files, scene.id, note))
        policy = model.policy
        if isinstance(policy, Version1Policy):  # Migrated with added topics, it would ignore them.
            policy = policy.as_rules(scene.original.domain)
        return StoryProblem(scene.id, policy.bind(scene.domain), later)

    def _trained_scene(
        self, files: Game, scene_id: str, note: Callable[[str], None]
    ) -> tuple[SceneModel, StoryProblem, str]:
        if scene_id not in self._trained:
            model = find_model(files, scene_id, self._folder, note)
            problem = self._problem(files, files.scene(scene_id), model, note)
            mark = fingerprint(model.model_dump_json())
            # The choices are half of a model, and only the next training reads them.
            self._trained[scene_id] = model.model_copy(update={"choices": {}}), problem, mark
        return self._trained[scene_id]

    def _needed_elsewhere(
        self, files: Game, scene_id: str, note: Callable[[str], None], fact: str
    ) -> bool:
        """A scene that cannot be read may need anything, and so may a very long game."""
        others = [other for other in files.file.scenes if other != scene_id]
        try:
            return len(others) > MAX_SCENES_READ or any(
                may_need(files.scene(other).domain, fact)
                and self._trained_scene(files, other, note)[1].owed.needs(fact)
                for other in others
            )
        except InputError:
            return True

    def goal_titles(self, files: Game, scene_id: str) -> dict[str, str]:
        scene = files.scene(scene_id)
        return goal_titles(scene, scene.domain.opening())

    def narration(
        self, files: Game, scene_id: str, key: str, facts: Mapping[str, object], told: Sequence[str]
    ) -> str:
        text = getattr(files.setting(scene_id)[0], key)
        if isinstance(text, str) and "{" not in text:
            return text  # The title screen need not wait for the whole scene to be read.
        scene = files.scene(scene_id)
        return scene.narration(key, StoryPlot(scene).opening(facts)._replace(told=frozenset(told)))


def playable(
    files: Game,
    scene_id: str,
    model: SceneModel,
    problem: StoryProblem | None = None,
    mark: str = "",
) -> PlayableScene:
    """`mark` is the model's fingerprint, which only a scene that is to learn from cues needs."""
    scene = files.scene(scene_id)
    problem = problem or StoryProblem(scene_id, model.policy.bind(scene.domain))
    return PlayableScene(
        scene_id,
        scene.language,
        scene.file,
        scene.character,
        problem,
        mark,
        StoryHearing(files, scene),
        StorySpeech(files, scene),
        StoryPrompts(scene),
        StoryDescriptions(scene, model, problem.policy, discreet=False),
        StoryDescriptions(scene, model, problem.policy, discreet=True),
        StoryPlot(scene),
    )


class StoryHearing:
    def __init__(self, files: Game, scene: Scene) -> None:
        # Not `files`, whose other scenes' added topics may be replaced while this one lives.
        self._files, self._scene = files.original, scene

    def listener(self, encoder: "Encoder | None", patience: float) -> Listening:
        # Imported here, so that the first frame does not wait for it.
        from dialogues.understanding.listener import Listener

        return Listener(self._files, self._scene, encoder, patience=patience)

    def listener_from(self, earlier: Listening) -> Listening:
        from dialogues.understanding.listener import Listener

        assert isinstance(earlier, Listener)
        return earlier.with_topics_of(self._scene)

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
        self._scene, self._voice = scene, Voice(scene, files.original)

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
        for speech in self._speeches():
            yield from speech.wordings
        for wordings in self._general_replies():
            yield from wordings

    def alternatives(self) -> Iterator[Sequence[Wording]]:
        """Topics come last and one at a time, since building them all takes a while."""
        for wordings in chain(self._general_replies(), self._sets_of_speeches()):
            yield [one for one in wordings if one.condition]
            yield [one for one in wordings if not one.condition]

    def has_details(self) -> bool:
        return any(speech.more for speech in self._speeches())

    def _speeches(self) -> Iterator[Speech]:
        yield from self._scene.speeches.values()
        yield from (topic.speech for topic in self._scene.topics.values())

    def _sets_of_speeches(self) -> Iterator[Sequence[Wording]]:
        for speech in self._speeches():
            brief = () if speech.in_order else speech.brief
            if not speech.in_order:
                yield (*speech.replies, *brief)
            if speech.again:
                yield (*speech.again, *brief)

    def _general_replies(self) -> Iterator[Sequence[Wording]]:
        scene = self._scene
        yield from (*scene.hints.values(), *scene.replies.values(), *scene.asks.values())
        for reply, wordings in neutral_replies(scene.language).items():
            if all(own.condition for own in scene.replies.get(reply, ())):
                yield wordings


KIND = StoryKind
