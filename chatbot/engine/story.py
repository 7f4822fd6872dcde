"""The way through a game's scenes, and what has been found so far."""

from typing import NamedTuple

from chatbot.engine.conversation import Conversation
from chatbot.engine.player import Player
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.wording.interface import Translator


class Finding(NamedTuple):
    """One scene, in the ending's summary."""

    title: str
    part: str
    won: bool
    found: list[str]
    missed: list[str]
    outcome: str
    """A word for how it went."""


class Recap(NamedTuple):
    """What has just happened, beside the project as it now stands."""

    narration: str = ""
    picture: str = ""
    part: str = ""
    tint: str = ""
    """The picture's colour, if the game gives one."""


class Ending(NamedTuple):
    title: str
    recap: Recap
    findings: list[Finding]


class Story:
    """Scenes played in a bare `Conversation`, as from the map, leave this untouched."""

    def __init__(self, player: Player, language: str | None = None) -> None:
        self.player, self.language = player, language
        self.progress = player.visits.progress()

    @property
    def files(self) -> Game:
        return self.player.game.files(self.language)

    @property
    def under_way(self) -> bool:
        return self.progress.scene is not None

    @property
    def scene(self) -> str | None:
        """The scene to play. If it has left the game, the first one that is still to do."""
        progress, scenes = self.progress, self.files.file.scenes
        if progress.scene is None or progress.scene in scenes:
            return progress.scene
        return next(
            (s for s in scenes if s not in (*progress.found, *progress.skipped)), scenes[-1]
        )

    def begin(self) -> Recap:
        """Start a new story. Lessons stay."""
        self._save(Progress(scene=self.files.file.scenes[0], language=self.progress.language))
        return Recap(self.files.file.intro, self.files.file.picture)

    def next_language(self) -> str:
        """Empty if the game has only one."""
        languages, now = self.files.languages, self.files.language
        return languages[(languages.index(now) + 1) % len(languages)] if languages[1:] else ""

    def choose_language(self, language: str) -> None:
        self.language = self.player.game.files(language).language
        self._save(self.progress.model_copy(update={"language": language}))

    def talk(self) -> Conversation:
        """The current scene, where it was left."""
        assert self.scene
        visit = self.progress.visit if self.scene == self.progress.scene else None
        talk = Conversation(self.player, self.scene, self.language, visit)
        self.follow(talk)
        return talk

    def follow(self, talk: Conversation) -> None:
        """Remember which visit to resume. Call it after anything that may restart the scene."""
        if (self.progress.scene, self.progress.visit) != (talk.scene.id, talk.visit):
            self._save(
                self.progress.model_copy(update={"scene": talk.scene.id, "visit": talk.visit})
            )

    def may_leave(self, talk: Conversation) -> bool:
        """Whether a scene that has ended is behind the player, rather than to be tried again."""
        return talk.success

    def recap(self, talk: Conversation) -> Recap:
        setting = talk.scene.setting
        return Recap(setting.outro, setting.picture, setting.part) if talk.success else Recap()

    def ending(self) -> Ending:
        return Ending("", Recap(self.files.file.ending, self.picture()), self.findings())

    def advance(self, talk: Conversation) -> Recap:
        """Leave a scene that is won, or skip an optional one."""
        if not (talk.success or talk.scene.setting.optional):
            raise InputError(talk.t("This scene cannot be skipped."))
        progress, scenes = self.progress.model_copy(deep=True), self.files.file.scenes
        if talk.success:
            progress.found[talk.scene.id] = talk.told
        else:
            progress.skipped.append(talk.scene.id)
        progress.scene = next(iter(scenes[scenes.index(talk.scene.id) + 1 :]), None)
        progress.visit, progress.finished = None, progress.scene is None
        self._save(progress)
        return self.recap(talk)._replace(picture=self.picture())

    def parts(self) -> list[str]:
        settings = (self.files.setting(scene)[0] for scene in self._won())
        return [setting.part for setting in settings if setting.part]

    def picture(self) -> str:
        """The project as it stands."""
        game = self.files
        pictures = (game.setting(scene)[0].picture for scene in reversed(self._won()))
        return next(filter(None, pictures), game.file.picture)

    def findings(self) -> list[Finding]:
        game, findings, t = self.files, [], Translator(self.files.language)
        for scene in game.file.scenes:
            setting, told = game.setting(scene)[0], self.progress.found.get(scene, [])
            goals = self.player.game.kind.goal_titles(game, scene)
            found = [title for name, title in goals.items() if name in told]
            missed = [title for name, title in goals.items() if name not in told]
            won = scene in self.progress.found
            findings.append(
                Finding(
                    setting.title,
                    setting.part,
                    won,
                    found,
                    missed,
                    t("done") if won else t("skipped"),
                )
            )
        return findings

    def _won(self) -> list[str]:
        return [scene for scene in self.files.file.scenes if scene in self.progress.found]

    def _save(self, progress: Progress) -> None:
        self.player.visits.save_progress(progress)
        self.progress = progress
