"""A game's stages, each built when first needed. They remember nothing of any profile."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from chatbot.engine.stage import Stage
from chatbot.engine.stages.story import StoryStage
from dialogues.files import places
from dialogues.game.loading import Game
from dialogues.wording.voice import Rotation
from learning.story.models import find_model

if TYPE_CHECKING:
    from dialogues.understanding.encoder import Encoder


class Scenery:
    def __init__(
        self,
        game: Game,
        model: Path | None = None,
        venues: Sequence[Path] = (),
        cache: Path | None = None,
    ) -> None:
        """`cache` stands in for the user's own, which a test must leave alone."""
        self.game, self._model, self._venues, self._cache = game, model, venues, cache
        self.rotation = Rotation(0)
        self._stages: dict[str, Stage] = {}
        self._prepared: dict[Stage, object] = {}

    def stage(self, scene_id: str, note: Callable[[str], None]) -> Stage:
        if scene_id not in self._stages:
            with places.cache_moved(self._cache):
                self._stages[scene_id] = self._build(scene_id, note)
        return self._stages[scene_id]

    def prepare(self, stage: Stage, encoder: "Encoder | None", meanings: Mapping[str, str]) -> None:
        if self._prepared.get(stage) != (encoder, meanings):
            # What a scene needs to understand text takes megabytes, so only one scene holds it.
            while self._prepared:
                self._prepared.popitem()[0].release()
            with places.cache_moved(self._cache):
                stage.prepare(encoder, meanings)
            self._prepared[stage] = (encoder, meanings)

    def _build(self, scene_id: str, note: Callable[[str], None]) -> Stage:
        game = self.game
        game.setting(scene_id)
        if game.file.kind == "towninfo":
            from chatbot.engine.stages.towninfo import (
                TownStage,  # A story's start need not pay for it.
            )

            return TownStage(game, self.rotation, self._model, self._venues)
        model = find_model(game, scene_id, self._model, note)
        return StoryStage(game, scene_id, model, self.rotation)
