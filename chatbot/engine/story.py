"""The way through a game's scenes, and what has been found so far."""

from chatbot.engine.conversation import Conversation
from chatbot.engine.player import Player
from chatbot.engine.views import Finding, Recap
from chatbot.store.visits import Progress
from dialogues.errors import InputError
from dialogues.game.loading import Game
from dialogues.game.schema import END
from dialogues.wording.interface import Translator

_AFTERWARDS = ("outro", "picture", "part")


class Story:
    """Scenes played through `visit`, as from the map, leave this untouched."""

    def __init__(self, player: Player, language: str | None = None) -> None:
        self.player, self.language = player, language

    @property
    def progress(self) -> Progress:
        return self.player.progress

    @property
    def files(self) -> Game:
        return self.player.game.files(self.language)

    @property
    def under_way(self) -> bool:
        return self.progress.scene is not None

    @property
    def scene(self) -> str | None:
        """The scene to play. If it has left the game, the first one that is still to do."""
        scene, scenes = self.progress.scene, self.files.file.scenes
        return scene if scene is None or scene in scenes else self._next_in_order() or scenes[-1]

    def begin(self) -> Recap:
        """Start a new story. Lessons stay."""
        first, language = self.files.file.scenes[0], self.progress.language
        before = self.player.visits.latest()
        self.player.save_progress(Progress(scene=first, language=language, visits_before=before))
        return self._beside_project(self.files.plot.narration("intro"))

    def choose_language(self, language: str) -> None:
        self.language = self.player.game.files(language).language
        self.player.save_progress(self.progress.model_copy(update={"language": language}))

    def talk(self) -> Conversation:
        """The current scene, where it was left."""
        assert self.scene
        progress = self.progress
        visit = progress.visit if self.scene == progress.scene else None
        where = self.scene, self.language, visit, progress.opening_facts
        talk = Conversation(self.player, *where, in_story=True)
        self.follow(talk)
        return talk

    def visit(self, scene_id: str) -> Conversation:
        """A scene outside the story. It starts from the story's facts, and changes none."""
        facts = {} if self.player.options.teaching else self.progress.facts
        return Conversation(self.player, scene_id, self.language, facts=facts)

    def place_of(self, scene_id: str) -> str:
        scenes, t = self.files.file.scenes, Translator(self.files.language)
        number = scenes.index(scene_id) + 1
        return t("scene {number} of {count}", number=number, count=len(scenes))

    def follow(self, talk: Conversation) -> None:
        """Keep up with the story's conversation. Call it after anything that moves it."""
        now = {"scene": talk.scene.id, "visit": talk.visit, "facts": talk.story_facts}
        if any(getattr(self.progress, name) != value for name, value in now.items()):
            self.player.save_progress(self.progress.model_copy(update=now))

    def may_leave(self, talk: Conversation) -> bool:
        """Whether a scene that has ended is behind the player, rather than to be tried again."""
        return talk.success or (talk.done and talk.next is not None)

    def recap(self, talk: Conversation) -> Recap:
        if not self.may_leave(talk):
            return Recap()
        outro, picture, part = (
            talk.scene.plot.narration(key, talk.outcome_state) for key in _AFTERWARDS
        )
        tint = self.files.plot.narration("tint", talk.story_facts)
        recap = Recap(outro, picture, part, tint) if talk.success else Recap(outro, tint=tint)
        plot = talk.scene.plot
        return recap._replace(
            debrief=plot.debrief(talk.outcome_state) if plot.shows_debrief else None
        )

    def advance(self, talk: Conversation) -> Recap:
        """Leave a scene that is behind the player, or skip an optional one."""
        scene, scenes, left = talk.scene, self.files.file.scenes, self.may_leave(talk)
        if not (left or scene.setting.optional):
            raise InputError(talk.t("This scene cannot be skipped."))
        progress = self.progress.model_copy(deep=True)
        progress.behind = [*self._behind(progress), scene.id]
        # A branch can lead back to a scene, and then the latest visit is the one that counts.
        progress.skipped = [other for other in progress.skipped if other != scene.id]
        if not left:
            progress.skipped.append(scene.id)
        for outcomes, holds in ((progress.found, talk.success), (progress.lost, not talk.success)):
            outcomes.pop(scene.id, None)
            outcomes |= {scene.id: talk.told} if left and holds else {}
        progress.facts = progress.opening_facts = talk.story_facts
        own = {name: value for name, value in talk.facts.items() if name not in progress.facts}
        progress.scene_facts[scene.id] = own
        target = talk.next
        if target is None:
            progress.scene = self._next_in_order(progress)
        elif target in scenes:
            progress.scene, progress.behind = target, scenes[: scenes.index(target)]
        else:
            progress.scene, progress.ending = None, target
        progress.visit, progress.finished = None, progress.scene is None
        self.player.save_progress(progress)
        recap = self.recap(talk)
        return self._beside_project(recap.narration)._replace(
            part=recap.part, debrief=recap.debrief
        )

    def ending(self) -> tuple[str, Recap]:
        """Its title and its narration."""
        ending = self.files.plot.ending(self.progress.facts, self.progress.ending or END)
        recap = self._beside_project(ending.text)
        return ending.title, recap._replace(picture=ending.picture or recap.picture)

    def narration(self, scene_id: str, key: str) -> str:
        """A scene's `intro`, `outro`, `part` or `picture`, as the story now stands."""
        progress = self.progress
        facts = progress.facts | progress.scene_facts.get(scene_id, {})
        told = (progress.found | progress.lost).get(scene_id, [])
        return self.player.game.kind.narration(self.files, scene_id, key, facts, told)

    def branches(self, scene_id: str) -> list[str]:
        """The scenes and endings that a scene's `next` can lead to."""
        if not self.player.game.kind.tells_story:
            return []
        return list(dict.fromkeys(target for _, target in self.files.scene(scene_id).branches))

    def parts(self) -> list[str]:
        return list(filter(None, (self.narration(scene, "part") for scene in self._won())))

    def picture(self) -> str:
        """The project as it stands."""
        pictures = (self.narration(scene, "picture") for scene in reversed(self._won()))
        return next(filter(None, pictures), "") or self._narration("picture")

    def tint(self) -> str:
        """The picture's colour, if the game gives one."""
        return self._narration("tint")

    def findings(self) -> list[Finding]:
        """Of the scenes that the story went through. Hidden goals stay unnamed."""
        files, progress, t = self.files, self.progress, Translator(self.files.language)
        outcomes = dict.fromkeys(progress.skipped, t("skipped"))
        outcomes |= dict.fromkeys(progress.lost, t("lost"))
        outcomes |= dict.fromkeys(progress.found, t("done"))
        findings = []
        for scene in (scene for scene in files.file.scenes if scene in outcomes):
            told, won = (progress.found | progress.lost).get(scene, []), scene in progress.found
            goals = self.player.game.kind.goal_titles(files, scene).items()
            found = [title for name, title in goals if name in told]
            missed = [title for name, title in goals if name not in told]
            title = files.setting(scene)[0].title
            part = self.narration(scene, "part") if won else ""
            findings.append(Finding(title, part, won, found, missed, outcomes[scene]))
        return findings

    def _narration(self, key: str) -> str:
        return self.files.plot.narration(key, self.progress.facts)

    def _beside_project(self, narration: str) -> Recap:
        return Recap(narration, self.picture(), tint=self.tint())

    def _behind(self, progress: Progress) -> list[str]:
        return [*progress.found, *progress.skipped] if progress.behind is None else progress.behind

    def _next_in_order(self, progress: Progress | None = None) -> str | None:
        """Not simply the one after: the author may have moved scenes since the story began."""
        behind = set(self._behind(progress or self.progress))
        return next((scene for scene in self.files.file.scenes if scene not in behind), None)

    def _won(self) -> list[str]:
        return [scene for scene in self.progress.found if scene in self.files.file.scenes]
