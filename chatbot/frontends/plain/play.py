"""`play --plain`: the story, or one scene."""

from collections.abc import Sequence

from chatbot.engine.conversation import Conversation
from chatbot.engine.lines import Line
from chatbot.engine.story import Story
from chatbot.engine.world import World
from chatbot.frontends.plain.console import Command, Console, show
from dialogues.errors import InputError
from dialogues.wording.interface import later, t


class PlayConsole(Console):
    def __init__(self, world: World, scene: str | None) -> None:
        self._story = None if scene else Story(world)
        talk = world.talk(scene) if scene else self._resume(world)
        super().__init__(talk)
        if self._story:
            self.commands["next"] = Command(
                self._next, "", later("move on, or skip an optional scene")
            )
            self.commands["new"] = Command(self._new, "", later("start a new story"))
        show(
            t("Type what you want to say. /cue -2 frowns at a line, and /help lists the commands.")
        )
        self.enter(talk)

    def say(self, text: str) -> None:
        # The farewell stays open to cues until the player moves on.
        if self.talk.done:
            self._next("")
        if text and self.running:
            super().say(text)

    def report(self, lines: Sequence[Line], echo: bool = False) -> None:
        if self._story:
            self._story.follow(self.talk)
        super().report(lines, echo)

    def ended(self) -> None:
        if not self.talk.success:
            show(t("The scene ended with something still to find. Press Enter to try again."))
        else:
            show(t("Scene complete. You can still give a cue; press Enter to move on."))

    def _resume(self, world: World) -> Conversation:
        assert self._story
        if not self._story.under_way:
            self._story.begin()
            show(world.game.file.title, world.game.file.intro)
        return self._story.talk()

    def _new(self, _: str) -> None:
        assert self._story
        self._story.begin()
        show(self.talk.world.game.file.intro)
        self.enter(self._story.talk())

    def _next(self, _: str) -> None:
        talk, story, setting = self.talk, self._story, self.talk.stage.setting
        if talk.done and not talk.success:
            self.report(talk.restart())
            return
        if story:
            story.advance(talk)
        elif not talk.done:
            raise InputError(t("This scene cannot be skipped."))
        if talk.success:
            show(setting.outro, t("You now have: {part}", part=setting.part) * bool(setting.part))
        if story and story.under_way:
            self.enter(story.talk())
            return
        self.running = False
        if story:
            show(talk.world.game.file.ending, t("What you found:"))
            for finding in story.findings():
                show(f"- {finding.title}: {', '.join(finding.found) or t('skipped')}")
