"""The way through a game's scenes, and what has been found so far."""

from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.world import World
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.wording.interface import t


class Finding(NamedTuple):
    """One scene, in the ending's summary."""

    title: str
    part: str
    won: bool
    found: list[str]
    missed: list[str]


class Story:
    """Scenes played through `World.talk` alone, as from the map, leave this untouched."""

    def __init__(self, world: World) -> None:
        self._world = world
        self.progress = world.visits.progress()

    @property
    def under_way(self) -> bool:
        return self.progress.scene is not None

    @property
    def scene(self) -> str | None:
        """The scene to play. If it has left the game, the first one that is still to do."""
        progress, scenes = self.progress, self._world.game.file.scenes
        if progress.scene is None or progress.scene in scenes:
            return progress.scene
        return next(
            (s for s in scenes if s not in (*progress.found, *progress.skipped)), scenes[-1]
        )

    def begin(self) -> None:
        """Start a new story. Lessons stay."""
        self._save(Progress(scene=self._world.game.file.scenes[0], language=self.progress.language))

    def choose_language(self, language: str) -> None:
        self._save(self.progress.model_copy(update={"language": language}))

    def talk(self) -> Conversation:
        """The current scene, where it was left."""
        assert self.scene
        visit = self.progress.visit if self.scene == self.progress.scene else None
        talk = self._world.talk(self.scene, visit)
        self.follow(talk)
        return talk

    def follow(self, talk: Conversation) -> None:
        """Remember which visit to resume. Call it after anything that may restart the scene."""
        if (self.progress.scene, self.progress.visit) != (talk.stage.id, talk.visit):
            self._save(
                self.progress.model_copy(update={"scene": talk.stage.id, "visit": talk.visit})
            )

    def advance(self, talk: Conversation) -> None:
        """Leave a scene that is won, or skip an optional one."""
        if not (talk.success or talk.stage.setting.optional):
            raise InputError(t("This scene cannot be skipped."))
        progress, scenes = self.progress.model_copy(deep=True), self._world.game.file.scenes
        if talk.success:
            progress.found[talk.stage.id] = talk.told
        else:
            progress.skipped.append(talk.stage.id)
        progress.scene = next(iter(scenes[scenes.index(talk.stage.id) + 1 :]), None)
        progress.visit, progress.finished = None, progress.scene is None
        self._save(progress)

    def parts(self) -> list[str]:
        settings = (self._world.game.setting(scene)[0] for scene in self._won())
        return [setting.part for setting in settings if setting.part]

    def picture(self) -> str:
        """The project as it stands."""
        game = self._world.game
        pictures = (game.setting(scene)[0].picture for scene in reversed(self._won()))
        return next(filter(None, pictures), game.file.picture)

    def findings(self) -> list[Finding]:
        game, findings = self._world.game, []
        for scene in game.file.scenes:
            setting, told = game.setting(scene)[0], self.progress.found.get(scene, [])
            goals = game.scene(scene).file.goals if game.file.kind == "story" else {}
            found = [goal.title for name, goal in goals.items() if name in told]
            missed = [goal.title for name, goal in goals.items() if name not in told]
            won = scene in self.progress.found
            findings.append(Finding(setting.title, setting.part, won, found, missed))
        return findings

    def _won(self) -> list[str]:
        return [scene for scene in self._world.game.file.scenes if scene in self.progress.found]

    def _save(self, progress: Progress) -> None:
        self._world.visits.save_progress(progress)
        self.progress = progress
